// From a function down to a statement: which one wrote a value, and which makes the answer.
#pragma once

#include "judge/core/prober.hpp"
#include "judge/core/trace.hpp"

namespace tessera::judge {

// A statement gives a variable a new value.
struct Write {
  int line = 0;
  std::size_t moment = 0;             // The one at which it shows.
  std::string variable;               // A name, made unique to its call unless it is global.
  std::optional<std::size_t> before;  // In Trace::values, as is the next.
  std::size_t after = 0;
};

// In order, in a trace with statements.
std::vector<Write> writes_in(const Trace& trace);

// The statements that change the variable which the program prints or returns.
struct AnswerLines {
  std::string name;
  std::vector<int> lines;
  std::int64_t runs = 0;  // How often they run in all.
};

// On this run. Nothing unless the answer is one variable, which plain statements work out.
std::optional<AnswerLines> answer_lines(Prober& prober, const Run& run);

// Sets the finding's line, and its place unless that has the line already.
void point_at(Finding& finding, const Outline& outline, int line);
// At the first of the lines, with a sentence that tells how often they run.
void point_at(Finding& finding, const Outline& outline, const AnswerLines& answer);

}  // namespace tessera::judge
