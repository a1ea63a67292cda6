// The calls that a program made in one run, with the numbers and lists that it held.
//
// A tracer writes a line for each event, with tabs between the fields:
//
//   global NAME VALUE            a list outside the call has this value from now on
//   call NAME FIRST LAST FROM    a function, its lines, and the line that calls it
//   back                         the innermost call returns
//   arg NAME VALUE               after either of those two: an argument, at that moment
//   local NAME VALUE             after `back`: a variable of its own; only in the outer calls
//   gives NAME VALUE             after `back`: the result, or a part of it
//   at LINE                      a statement starts; a `local` follows for each variable in reach
//   print LINE BYTES             that line prints, after so many bytes of output
//   cut                          the trace ends early, at one of the limits of tracer_settings
//
// An event is a `call` or a `back`. If EVENTS is 0, it writes only `print`. It writes `at` only
// once STEPS_AFTER events have passed, and at most STEPS of them.
//
// Functions are the user's own that have a name and statements, less constructors. A value is an
// integer, or lists of them as in JSON; a boolean is 0 or 1, and an object is traced field by
// field, as `a.b`. A list that can grow is left out while it is longer than the limit. A fixed
// array may be far larger than what it holds, so it may be cut to its first WIDTH items. Strings,
// fractions and single numbers outside a call are not traced. tests/languages/conformance/ holds
// every tracer to this.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/core/executor.hpp"
#include "judge/core/finding.hpp"

namespace tessera::judge {

struct Value {
  std::optional<std::int64_t> number;
  std::vector<Value> items;

  // 0 for a number, 1 for a list of them, and so on. It goes by the first item.
  [[nodiscard]] int depth() const {
    return number ? 0 : 1 + (items.empty() ? 0 : items[0].depth());
  }
};

struct Variable {
  enum class Role : std::uint8_t { kArgument, kGlobal, kLocal, kResult };

  Role role = Role::kArgument;
  std::string name;
  std::size_t value = 0;  // In Trace::values. Equal values have one index.
};

struct Call {
  Place place;
  int called_from = 0;
  std::size_t parent = 0;
  std::vector<std::size_t> children;
  std::vector<Variable> before;
  std::vector<Variable> after;  // Empty if it never returned.
  bool returned = false;
  int first_event = 0;  // The numbers of its `call` and its `back`, from 1.
  int last_event = 0;

  // What it returned; null if that was nothing.
  [[nodiscard]] const Variable* result() const {
    return !after.empty() && after.back().role == Variable::Role::kResult ? &after.back() : nullptr;
  }
};

// The variables in reach as a statement starts.
struct Moment {
  int line = 0;  // 0 as the call returns; they are then in Call::after.
  std::size_t call = 0;
  std::vector<Variable> variables;
};

struct Print {
  int line = 0;
  std::size_t offset = 0;
};

struct Trace {
  Run run;
  std::vector<Call> calls;  // In order of starting. The first is the program's top level.
  std::vector<Value> values;
  std::vector<Moment> moments;
  std::vector<Print> prints;
  std::string output;
  bool complete = true;

  [[nodiscard]] const std::string& function(std::size_t call) const {
    return calls[call].place.function;
  }
  // The nearest call around this one that is of the same function; 0 if there is none.
  [[nodiscard]] std::size_t recursion_parent(std::size_t call) const;
};

// TESSERA_TRACE=WIDTH EVENTS BYTES SECONDS LONGEST_LIST OUTER_CALLS STEPS_AFTER STEPS, for a
// tracer's environment.
std::string tracer_settings(TraceExtent extent);

// It passes over lines that it does not know.
Trace parse_trace(std::string_view log);

}  // namespace tessera::judge
