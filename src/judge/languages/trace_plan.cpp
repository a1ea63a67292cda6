#include "judge/languages/trace_plan.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "judge/languages/functions.hpp"
#include "judge/languages/source.hpp"

namespace tessera::judge {
namespace {

using Entry = DebugInfo::Entry;

constexpr int kMostDimensions = 3;
constexpr int kMostSteps = 8;

// The variable that a `return` gives, if it gives just that.
std::string_view returned_name(std::string_view code, std::size_t at) {
  const std::string_view name = word_after(code, at);
  const std::size_t end = code.find(';', at);
  return !name.empty() && !is_digit(name[0]) && trimmed(code.substr(at, end - at)) == name ? name
                                                                                           : "";
}

class Planner {
 public:
  Planner(const DebugInfo& info, std::string_view code)
      : info_(info), code_(code), functions_(find_functions(code)) {}

  std::string plan() {
    for (const Entry& entry : info_.entries()) {
      const std::string address(line_after(info_.text(entry, "location"), "(DW_OP_addr: "));
      const std::string_view name = info_.text(entry, "name");
      if (entry.tag == "variable" && !address.empty() && !name.empty() && has_word(code_, name))
        add_variable("global", entry, concat('o', std::strtoll(address.c_str(), nullptr, 16)));
    }
    const std::size_t globals = plan_.size();
    for (const Entry& entry : info_.entries()) {
      if (entry.tag == "subprogram") add_function(entry);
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
    const std::optional<std::int64_t> address = info_.number(entry, "low_pc");
    const std::int64_t line = info_.number(entry, "decl_line").value_or(0);
    const auto function =
        std::find_if(functions_.begin(), functions_.end(), [&](const Function& one) {
          return !one.name.empty() && one.first_line == line &&
                 info_.text(entry, "name") == one.name;
        });
    if (!address || function == functions_.end() ||
        !contains(info_.text(entry, "frame_base"), "call_frame_cfa"))
      return;
    plan_ += concat("function ", function->name, ' ', *address, ' ', function->first_line, ' ',
                    function->last_line, '\n');
    for (const Entry* parameter : info_.children(entry, "formal_parameter"))
      add_local("arg", *parameter);
    for (const Entry* variable : info_.children(entry, "variable")) add_local("local", *variable);
    // A result is out of reach in a register, so it is read from the variable that is returned.
    const std::string_view result =
        function->returns.empty() ? "" : returned_name(code_, function->returns.back());
    const auto gives_it = [&](std::size_t at) { return returned_name(code_, at) == result; };
    if (result.empty() ||
        !std::all_of(function->returns.begin(), function->returns.end(), gives_it))
      return;
    for (const std::string_view tag : {"formal_parameter", "variable"}) {
      for (const Entry* local : info_.children(entry, tag)) {
        if (info_.text(*local, "name") == result) add_local("gives", *local);
      }
    }
  }

  void add_local(std::string_view role, const Entry& entry) {
    const std::string location(line_after(info_.text(entry, "location"), "(DW_OP_fbreg: "));
    if (location.empty()) return;
    add_variable(role, entry,
                 concat('o', std::strtoll(location.c_str(), nullptr, 10),
                        contains(location, "DW_OP_deref") ? " d" : ""));
  }

  void add_variable(std::string_view role, const Entry& entry, const std::string& start) {
    follow(info_.type_of(entry), {role, std::string(info_.text(entry, "name")), start});
  }

  [[nodiscard]] std::int64_t size_of(const Entry* type) const {
    if (type == nullptr) return 0;
    if (type->tag != "array_type") return info_.number(*type, "byte_size").value_or(0);
    std::int64_t size = size_of(info_.type_of(*type));
    for (const Entry* range : info_.children(*type, "subrange_type"))
      size *= info_.number(*range, "upper_bound").value_or(-1) + 1;
    return size;
  }

  [[nodiscard]] bool is_integer(const Entry* type) const {
    return type != nullptr && type->tag == "base_type" &&
           !contains(info_.text(*type, "encoding"), "float");
  }

  static bool is_record(const Entry* type) {
    return type != nullptr && (type->tag == "structure_type" || type->tag == "class_type");
  }

  void follow(const Entry* type, const Path& path) {
    if (type == nullptr || path.dimensions > kMostDimensions || path.length > kMostSteps) return;
    const Entry* inner = info_.type_of(*type);
    if (is_integer(type)) {
      if (path.dimensions > 0 || path.role == "arg" || path.role == "gives")
        finish(path.then(concat('i', size_of(type))));
    } else if (type->tag.ends_with("reference_type") ||
               (type->tag == "pointer_type" && is_record(inner))) {
      follow(inner, path.then("d"));
    } else if (type->tag == "pointer_type" && size_of(inner) > 1) {
      follow(inner, path.then(concat("d a", size_of(inner), ",0"), 1));
    } else if (type->tag == "array_type") {
      follow_array(*type, path);
    } else if (is_record(type)) {
      follow_record(*type, path);
    }
  }

  void follow_array(const Entry& type, Path path) {
    std::int64_t stride = size_of(&type);
    if (stride <= 0) return;  // Its length is a variable.
    for (const Entry* range : info_.children(type, "subrange_type")) {
      const std::int64_t count = info_.number(*range, "upper_bound").value_or(0) + 1;
      path = path.then(concat('a', stride /= count, ',', count), 1);
    }
    follow(info_.type_of(type), path);
  }

  void follow_record(const Entry& type, const Path& path) {
    const std::string_view name = info_.text(type, "name");
    if (const auto parameters = info_.children(type, "template_type_param");
        name.starts_with("vector<")) {
      const Entry* item = parameters.empty() || name.starts_with("vector<bool")
                              ? nullptr
                              : info_.type_of(*parameters[0]);
      if (size_of(item) > 0) follow(item, path.then(concat('v', size_of(item)), 1));
      return;
    }
    std::vector<const Entry*> members = info_.children(type, "member");
    std::erase_if(members, [&](const Entry* member) {
      const std::string_view own = info_.text(*member, "name");
      return !info_.number(*member, "data_member_location") ||
             (own.starts_with('_') && own != "_M_elems");
    });
    const auto is_int = [&](const Entry* member) {
      return is_integer(info_.type_of(*member)) && size_of(info_.type_of(*member)) == 4;
    };
    // A cell, as a pair or a struct of two numbers.
    if (path.dimensions > 0 && members.size() == 2 && is_int(members[0]) && is_int(members[1]))
      return finish(path.then("a4,2 i4"));
    for (const Entry* member : members) {
      Path field =
          path.then(concat('o', info_.number(*member, "data_member_location").value_or(0)));
      field.name += concat('.', info_.text(*member, "name"));
      follow(info_.type_of(*member), field);
    }
  }

  void finish(const Path& path) {
    plan_ += concat(path.role, ' ', path.name, ' ', path.steps, '\n');
  }

  const DebugInfo& info_;
  std::string_view code_;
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

std::string trace_plan(const DebugInfo& info, std::string_view code) {
  return Planner(info, code).plan();
}

std::string native_source_for_tracing(const std::string& source) {
  const std::string code = code_only(source);
  Insertions edits;
  for (const Function& function : find_functions(code)) {
    for (const std::size_t at : function.returns) {
      // Copied and not moved, the variable still has its value when the function ends.
      const std::string_view name = returned_name(code, at);
      if (name.empty() || name == "NULL" || name == "nullptr") continue;
      edits.add(at, " (void)0,");
    }
  }
  for (const std::string_view name : {"cout", "printf", "puts", "putchar"})
    mark_prints(code, name, edits);
  return edits.applied_to(source);
}

}  // namespace tessera::judge
