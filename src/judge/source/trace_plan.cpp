#include "judge/source/tracing.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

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

// One of the user's functions.
struct Span {
  const Entry* entry = nullptr;
  std::string_view name;
  std::int64_t key = 0;  // How the tracer knows it.
  int first_line = 0;
  int last_line = 0;
};

// A function runs from the line of its name to the line of its last instruction.
std::vector<Span> spans_by_address(const DebugInfo& info, std::string_view code,
                                   const LinesAt& lines_at) {
  std::vector<Span> spans;
  std::vector<std::string> ends;
  for (const Entry& entry : info.entries()) {
    const std::optional<std::int64_t> address = info.number(entry, Attribute::kLowPc);
    if (entry.tag != Tag::kFunction || !address || !info.has_callers_frame(entry)) continue;
    const std::string_view name = word_after(info.name(entry), 0);
    if (name.empty() || name == "operator" || !has_word(code, name)) continue;
    spans.push_back({&entry, name, *address,
                     static_cast<int>(info.number(entry, Attribute::kLine).value_or(0))});
    const std::int64_t end = *address + info.number(entry, Attribute::kHighPc).value_or(1) - 1;
    std::array<char, 16> digits{};
    ends.emplace_back(digits.data(), std::to_chars(digits.data(), &digits.back(), end, 16).ptr);
  }
  const std::vector<int> lines = lines_at(ends);
  for (std::size_t i = 0; i < spans.size(); ++i) spans[i].last_line = lines[i];
  std::erase_if(spans, [](const Span& span) { return span.last_line == 0; });
  return spans;
}

// Where hooks were inserted, each gives the offset of its function's body.
std::vector<Span> spans_by_brackets(const DebugInfo& info, std::string_view code) {
  std::vector<Span> spans;
  for (const Function& function : find_functions(code)) {
    for (const Entry& entry : info.entries()) {
      if (entry.tag == Tag::kFunction && info.number(entry, Attribute::kLowPc) &&
          info.number(entry, Attribute::kLine) == function.first_line && !function.name.empty() &&
          info.name(entry) == function.name) {
        spans.push_back({&entry, function.name, static_cast<std::int64_t>(function.open),
                         function.first_line, function.last_line});
      }
    }
  }
  return spans;
}

class Planner {
 public:
  Planner(const DebugInfo& info, std::string_view code, std::vector<Span> spans)
      : info_(info), code_(code), spans_(std::move(spans)) {}

  std::string plan() {
    for (const Entry& entry : info_.entries()) {
      const std::optional<DebugInfo::Location> place = info_.location(entry);
      const std::string_view name = info_.name(entry);
      if (entry.tag == Tag::kVariable && place && !place->in_frame && !name.empty() &&
          has_word(code_, name))
        add_variable("global", entry, *place);
    }
    const std::size_t globals = plan_.size();
    for (const Span& span : spans_) {
      // A constructor starts with its object unset.
      const bool constructs = has_word(code_, concat("struct ", span.name)) ||
                              has_word(code_, concat("class ", span.name));
      if (!constructs) add_function(span);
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

  // The variable that each `return` of a function gives, if there is one.
  [[nodiscard]] std::string_view result_of(const Span& function) const {
    std::set<std::string_view> names;
    for (const std::size_t at : value_returns(code_)) {
      const int line = line_at(code_, at);
      const auto is_lambdas = [&](const Function& body) {
        return body.name.empty() && body.open < at && at < body.close;
      };
      if (function.first_line <= line && line <= function.last_line &&
          std::none_of(bodies_.begin(), bodies_.end(), is_lambdas))
        names.insert(returned_name(code_, at));
    }
    return names.size() == 1 ? *names.begin() : "";
  }

  void add_function(const Span& span) {
    const Entry& entry = *span.entry;
    plan_ += concat("function ", span.name, ' ', span.key, ' ', span.first_line, ' ',
                    span.last_line, '\n');
    for (const Entry* parameter : info_.children(entry, Tag::kParameter))
      add_local("arg", *parameter, entry);
    for (const Entry* variable : info_.children(entry, Tag::kVariable))
      add_local("local", *variable, entry);
    add_blocks(entry);
    // A result is out of reach in a register, so it is read from the variable that is returned.
    const std::string_view result = result_of(span);
    if (result.empty()) return;
    for (const Tag tag : {Tag::kParameter, Tag::kVariable}) {
      for (const Entry* local : info_.children(entry, tag)) {
        if (info_.name(*local) == result) add_local("gives", *local, entry);
      }
    }
  }

  // Only their lists, since numbers in blocks are many and mostly counters.
  void add_blocks(const Entry& outer) {
    for (const Entry* block : info_.children(outer, Tag::kBlock)) {
      for (const Entry* variable : info_.children(*block, Tag::kVariable)) {
        if (!is_integer(info_.type_of(*variable)) && !info_.name(*variable).starts_with("__"))
          add_local("inner", *variable, outer);
      }
      add_blocks(*block);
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
    // Two blocks may each have a variable of one name.
    const std::string name =
        concat(info_.name(entry), role == "inner" ? concat('#', place.offset) : "");
    follow(info_.type_of(entry),
           {role, name, concat('o', place.offset, place.is_pointed_to ? " d" : "")});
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
      if (path.dimensions > 0 || path.role != "global")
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
  std::vector<Span> spans_;
  std::vector<Function> bodies_ = find_functions(code_);
  std::string plan_;
};

}  // namespace

std::string trace_plan(const DebugInfo& info, std::string_view code, Hooks hooks,
                       const LinesAt& lines_at) {
  return Planner(info, code,
                 hooks == Hooks::kCompilers ? spans_by_address(info, code, lines_at)
                                            : spans_by_brackets(info, code))
      .plan();
}

}  // namespace tessera::judge
