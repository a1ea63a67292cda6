#include "judge/core/trace.hpp"

#include <algorithm>
#include <unordered_map>

namespace tessera::judge {
namespace {

using Role = Variable::Role;

constexpr int kDeepestList = 5;

Value take_value(std::string_view& text, int depth) {
  Value value;
  if (!text.starts_with('[') || depth == kDeepestList) {
    const std::string_view digits = text.substr(0, text.find_first_of(",]"));
    value.number = integer_in(digits).value_or(0);
    text.remove_prefix(digits.size());
    return value;
  }
  for (text.remove_prefix(1); !text.empty() && text[0] != ']';) {
    value.items.push_back(take_value(text, depth + 1));
    if (text.starts_with(',')) text.remove_prefix(1);
  }
  text.remove_prefix(std::min<std::size_t>(1, text.size()));
  return value;
}

int small_number(std::string_view text) { return static_cast<int>(integer_in(text).value_or(0)); }

class TraceParser {
 public:
  Trace parse(std::string_view log) {
    trace_.calls.emplace_back();
    for (const std::string_view line : split(log, '\n')) {
      if (!line.empty()) take(split(line, '\t'));
    }
    return std::move(trace_);
  }

 private:
  void take(const std::vector<std::string_view>& fields) {
    const std::string_view key = fields[0];
    if (key == "call" && fields.size() == 5) {
      begin({{printable(fields[1], 60), small_number(fields[2]), small_number(fields[3])},
             small_number(fields[4]),
             open_});
    } else if (key == "back" && open_ != 0) {
      end();
    } else if (key == "at" && fields.size() == 2) {
      trace_.moments.push_back({small_number(fields[1]), open_, globals_});
      is_at_a_statement_ = true;
    } else if (key == "cut") {
      trace_.complete = false;
    } else if (fields.size() != 3) {
      return;
    } else if (key == "print") {
      trace_.prints.push_back(
          {small_number(fields[1]), static_cast<std::size_t>(small_number(fields[2]))});
    } else if (key == "global") {
      std::erase_if(globals_, [&](const Variable& old) { return old.name == fields[1]; });
      globals_.push_back(variable(Role::kGlobal, fields));
    } else if (key == "local" && is_at_a_statement_) {
      trace_.moments.back().variables.push_back(variable(Role::kLocal, fields));
    } else if (key == "arg" || key == "local" || key == "gives") {
      Call& call = trace_.calls[last_];
      (call.returned ? call.after : call.before)
          .push_back(variable(key == "arg"     ? Role::kArgument
                              : key == "local" ? Role::kLocal
                                               : Role::kResult,
                              fields));
    }
  }

  void begin(Call call) {
    call.before = globals_;
    call.first_event = ++events_;
    is_at_a_statement_ = false;
    last_ = trace_.calls.size();
    trace_.calls[open_].children.push_back(last_);
    trace_.calls.push_back(std::move(call));
    open_ = last_;
  }

  void end() {
    last_ = open_;
    Call& call = trace_.calls[last_];
    call.after = globals_;
    call.returned = true;
    call.last_event = ++events_;
    is_at_a_statement_ = false;
    if (!trace_.moments.empty()) trace_.moments.push_back({0, last_});
    open_ = call.parent;
  }

  Variable variable(Role role, const std::vector<std::string_view>& fields) {
    const auto [known, is_new] = value_indices_.emplace(fields[2], trace_.values.size());
    if (std::string_view text = fields[2]; is_new) trace_.values.push_back(take_value(text, 0));
    return {role, std::string(fields[1]), known->second};
  }

  Trace trace_;
  std::vector<Variable> globals_;
  std::unordered_map<std::string_view, std::size_t> value_indices_;
  int events_ = 0;
  bool is_at_a_statement_ = false;
  std::size_t open_ = 0;
  std::size_t last_ = 0;  // The call that the last `call` or `back` was about.
};

}  // namespace

std::size_t Trace::recursion_parent(std::size_t call) const {
  std::size_t outer = calls[call].parent;
  while (outer != 0 && function(outer) != function(call)) outer = calls[outer].parent;
  return outer;
}

std::string tracer_settings(TraceExtent extent) {
  constexpr int kMostBytes = 10 << 20;
  // On a slow machine, the start of a trace is better than none. The judge waits longer than this.
  constexpr int kMostSeconds = 6;
  constexpr int kLongestList = 64;
  constexpr int kOuterCalls = 3;
  constexpr int kMostSteps = 3000;
  return concat("TESSERA_TRACE=", extent.width, ' ', extent.events, ' ', kMostBytes, ' ',
                kMostSeconds, ' ', kLongestList, ' ', kOuterCalls, ' ', extent.steps_after, ' ',
                kMostSteps);
}

Trace parse_trace(std::string_view log) { return TraceParser().parse(log); }

}  // namespace tessera::judge
