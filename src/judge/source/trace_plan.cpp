#include "judge/source/trace_plan.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "judge/source/code.hpp"
#include "judge/source/functions.hpp"

namespace tessera::judge {
namespace {

using Attribute = DebugInfo::Attribute;
using Entry = DebugInfo::Entry;
using Tag = DebugInfo::Tag;

constexpr int kMostDimensions = 3;
constexpr int kMostSteps = 8;
constexpr std::int64_t kComplexEncoding = 3;
constexpr std::int64_t kFloatEncoding = 4;

// WebAssembly passes a struct by an address that is not in the frame, so a variable is made for it.
constexpr std::string_view kAddressPrefix = "tessera_at_";

std::string address_variables(std::string_view parameters) {
  std::string variables;
  const std::string list = replaced(replaced(concat(parameters, ','), "<", "{"), ">", "}");
  for (std::size_t start = 0, end = 0; (end = find_outside_brackets(list, ",", start)) != kNowhere;
       start = end + 1) {
    const std::string_view whole = std::string_view(list).substr(start, end - start);
    const std::string_view parameter = trimmed(whole.substr(0, whole.find('=')), kWhiteSpace);
    const std::string_view name = last_word(parameter);
    const std::string_view type =
        trimmed(parameter.substr(0, parameter.size() - name.size()), kWhiteSpace);
    const bool may_be_a_struct =
        type.ends_with('}') ||
        (!last_word(type).empty() &&
         !has_word("const struct int long short char bool signed unsigned", last_word(type)));
    if (may_be_a_struct && !name.empty() && !is_digit(name[0]))
      variables += concat("const void* ", kAddressPrefix, name, " = &", name, ';');
  }
  return variables;
}

// The variable that a `return` gives, if it gives just that.
std::string_view returned_name(std::string_view code, std::size_t at) {
  const std::string_view name = word_after(code, at);
  const std::size_t end = code.find(';', at);
  return !name.empty() && !is_digit(name[0]) && trimmed(code.substr(at, end - at)) == name ? name
                                                                                           : "";
}

class Planner {
 public:
  Planner(const DebugInfo& info, std::string_view code, Hooks hooks)
      : info_(info), code_(code), hooks_(hooks), functions_(find_functions(code)) {}

  std::string plan() {
    for (const Entry& entry : info_.entries()) {
      const std::optional<DebugInfo::Location> place = info_.location(entry);
      const std::string_view name = info_.name(entry);
      if (entry.tag == Tag::kVariable && place && !place->in_frame && !name.empty() &&
          has_word(code_, name))
        add_variable("global", entry, *place);
    }
    const std::size_t globals = plan_.size();
    for (const Entry& entry : info_.entries()) {
      if (entry.tag == Tag::kFunction) add_function(entry);
    }
    return plan_.size() == globals ? "" : plan_;
  }

 private:
  // Where a walk through a variable has got to.
  struct Path {
    std::string_view role;
    std::string name;
    std::string steps;
    int dimensions = 0;
    int length = 0;

    [[nodiscard]] Path then(const std::string& step, int more_dimensions = 0) const {
      return {role, name, concat(steps, ' ', step), dimensions + more_dimensions, length + 1};
    }
  };

  void add_function(const Entry& entry) {
    const std::optional<std::int64_t> address = info_.number(entry, Attribute::kLowPc);
    const std::int64_t line = info_.number(entry, Attribute::kLine).value_or(0);
    const auto function =
        std::find_if(functions_.begin(), functions_.end(), [&](const Function& one) {
          return !one.name.empty() && one.first_line == line && info_.name(entry) == one.name;
        });
    if (!address || function == functions_.end() ||
        (hooks_ == Hooks::kCompilers && !info_.has_callers_frame(entry)))
      return;
    const auto key =
        hooks_ == Hooks::kCompilers ? *address : static_cast<std::int64_t>(function->open);
    plan_ += concat("function ", function->name, ' ', key, ' ', function->first_line, ' ',
                    function->last_line, '\n');
    for (const Entry* parameter : info_.children(entry, Tag::kParameter))
      add_local("arg", *parameter, entry);
    for (const Entry* variable : info_.children(entry, Tag::kVariable))
      add_local("local", *variable, entry);
    // A result is out of reach in a register, so it is read from the variable that is returned.
    const std::string_view result =
        function->returns.empty() ? "" : returned_name(code_, function->returns.back());
    const auto gives_it = [&](std::size_t at) { return returned_name(code_, at) == result; };
    if (result.empty() ||
        !std::all_of(function->returns.begin(), function->returns.end(), gives_it))
      return;
    for (const Tag tag : {Tag::kParameter, Tag::kVariable}) {
      for (const Entry* local : info_.children(entry, tag)) {
        if (info_.name(*local) == result) add_local("gives", *local, entry);
      }
    }
  }

  void add_local(std::string_view role, const Entry& entry, const Entry& function) {
    std::optional<DebugInfo::Location> place = info_.location(entry);
    for (const Entry* variable : info_.children(function, Tag::kVariable)) {
      if (place || info_.name(*variable) != concat(kAddressPrefix, info_.name(entry))) continue;
      place = info_.location(*variable);
      if (place) place->is_pointed_to = true;
    }
    if (place && place->in_frame) add_variable(role, entry, *place);
  }

  void add_variable(std::string_view role, const Entry& entry, DebugInfo::Location place) {
    follow(info_.type_of(entry), {role, std::string(info_.name(entry)),
                                  concat('o', place.offset, place.is_pointed_to ? " d" : "")});
  }

  // 0 if it is a variable.
  [[nodiscard]] std::int64_t count_of(const Entry& range) const {
    return info_.number(range, Attribute::kCount)
        .value_or(info_.number(range, Attribute::kUpperBound).value_or(-1) + 1);
  }

  [[nodiscard]] std::int64_t size_of(const Entry* type) const {
    if (type == nullptr) return 0;
    if (type->tag == Tag::kPointer) return info_.pointer_bytes();
    if (type->tag != Tag::kArray) return info_.number(*type, Attribute::kByteSize).value_or(0);
    std::int64_t size = size_of(info_.type_of(*type));
    for (const Entry* range : info_.children(*type, Tag::kSubrange)) size *= count_of(*range);
    return size;
  }

  [[nodiscard]] bool is_integer(const Entry* type) const {
    if (type == nullptr || type->tag != Tag::kBaseType) return false;
    const std::optional<std::int64_t> encoding = info_.number(*type, Attribute::kEncoding);
    return encoding != kFloatEncoding && encoding != kComplexEncoding;
  }

  static bool is_record(const Entry* type) {
    return type != nullptr && (type->tag == Tag::kStructure || type->tag == Tag::kClass);
  }

  void follow(const Entry* type, const Path& path) {
    if (type == nullptr || path.dimensions > kMostDimensions || path.length > kMostSteps) return;
    const Entry* inner = info_.type_of(*type);
    if (is_integer(type)) {
      if (path.dimensions > 0 || path.role == "arg" || path.role == "gives")
        finish(path.then(concat('i', size_of(type))));
    } else if (type->tag == Tag::kReference || type->tag == Tag::kRvalueReference ||
               (type->tag == Tag::kPointer && is_record(inner))) {
      follow(inner, path.then("d"));
    } else if (type->tag == Tag::kPointer && size_of(inner) > 1) {
      follow(inner, path.then(concat("d a", size_of(inner), ",0"), 1));
    } else if (type->tag == Tag::kArray) {
      follow_array(*type, path);
    } else if (is_record(type)) {
      follow_record(*type, path);
    }
  }

  void follow_array(const Entry& type, Path path) {
    std::int64_t stride = size_of(&type);
    if (stride <= 0) return;  // Its length is a variable.
    for (const Entry* range : info_.children(type, Tag::kSubrange)) {
      const std::int64_t count = count_of(*range);
      path = path.then(concat('a', stride /= count, ',', count), 1);
    }
    follow(info_.type_of(type), path);
  }

  void follow_record(const Entry& type, const Path& path) {
    const std::string_view name = info_.name(type);
    if (const auto parameters = info_.children(type, Tag::kTypeParameter);
        name.starts_with("vector<")) {
      const Entry* item = parameters.empty() || name.starts_with("vector<bool")
                              ? nullptr
                              : info_.type_of(*parameters[0]);
      if (size_of(item) > 0) follow(item, path.then(concat('v', size_of(item)), 1));
      return;
    }
    std::vector<const Entry*> members = info_.children(type, Tag::kMember);
    std::erase_if(members, [&](const Entry* member) {
      const std::string_view own = info_.name(*member);
      return !info_.number(*member, Attribute::kMemberLocation) ||
             (own.starts_with('_') && own != "_M_elems" && own != "__elems_");
    });
    const auto is_int = [&](const Entry* member) {
      return is_integer(info_.type_of(*member)) && size_of(info_.type_of(*member)) == 4;
    };
    // A cell, as a pair or a struct of two numbers.
    if (path.dimensions > 0 && members.size() == 2 && is_int(members[0]) && is_int(members[1]))
      return finish(path.then("a4,2 i4"));
    for (const Entry* member : members) {
      Path field =
          path.then(concat('o', info_.number(*member, Attribute::kMemberLocation).value_or(0)));
      field.name += concat('.', info_.name(*member));
      follow(info_.type_of(*member), field);
    }
  }

  void finish(const Path& path) {
    plan_ += concat(path.role, ' ', path.name, ' ', path.steps, '\n');
  }

  const DebugInfo& info_;
  std::string_view code_;
  Hooks hooks_;
  std::vector<Function> functions_;
  std::string plan_;
};

void mark_prints(std::string_view code, std::string_view name, Insertions& edits) {
  const bool is_stream = name == "cout";
  for (std::size_t at = find_word(code, name); at != kNowhere; at = find_word(code, name, at + 1)) {
    const std::size_t end = at + name.size();
    const std::size_t start = code.substr(0, at).ends_with("std::") ? at - 5 : at;
    const bool declares = last_word(trimmed(code.substr(0, start))) == "int";
    if (declares || !trimmed(code.substr(end), kWhiteSpace).starts_with(is_stream ? "<<" : "("))
      continue;
    const std::string flush =
        is_stream ? concat(code.substr(start, end - start), ".flush(), ") : "";
    // The call goes round the whole of a function's call, since its name may be overloaded.
    const std::size_t close =
        is_stream ? end : find_outside_brackets(code, ")", code.find('(', end) + 1);
    if (close == kNowhere) continue;
    edits.add(start, concat('(', flush, "tessera_printing(__LINE__), "));
    edits.add(close, ")");
  }
}

}  // namespace

std::string trace_plan(const DebugInfo& info, std::string_view code, Hooks hooks) {
  return Planner(info, code, hooks).plan();
}

std::string native_source_for_tracing(const std::string& source, Hooks hooks) {
  const std::string code = code_only(source);
  Insertions edits;
  for (const Function& function : find_functions(code)) {
    const bool is_hooked = hooks == Hooks::kInserted && !function.name.empty() &&
                           !has_word(function.modifiers, "constexpr");
    if (is_hooked) {
      edits.add(function.open + 1,
                concat(address_variables(function.parameters),
                       "tessera_depth tessera_frame __attribute__((cleanup(tessera_unwind))) = "
                       "tessera_enter(",
                       function.open, ", __builtin_frame_address(0));"));
      edits.add(function.close, ";tessera_leave(&tessera_frame);");
    }
    for (const std::size_t at : function.returns) {
      // Copied and not moved, the variable still has its value when the function ends.
      const std::string_view name = returned_name(code, at);
      if (name.empty() || name == "NULL" || name == "nullptr") continue;
      edits.add(at, is_hooked ? " tessera_leave(&tessera_frame)," : " (void)0,");
    }
  }
  for (const std::string_view name : {"cout", "printf", "puts", "putchar"})
    mark_prints(code, name, edits);
  return edits.applied_to(source);
}

}  // namespace tessera::judge
