#include "judge/problems/fit/explain.hpp"

#include <algorithm>

#include "judge/problems/fit/dissect.hpp"
#include "judge/problems/fit/follow.hpp"
#include "judge/problems/fit/locate.hpp"
#include "judge/problems/fit/puzzle.hpp"
#include "judge/problems/fit/question.hpp"
#include "judge/problems/grid/number_answer.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::fit {
namespace {

Message why_too_high(const Puzzle& puzzle, std::uint64_t got) {
  const std::uint64_t holes = puzzle.board.count(kHole);
  const std::uint64_t pieces = puzzle.table.count(kPiece);
  return got > std::min(holes, pieces) ? msg::high_more_than_there_is(holes, pieces)
                                       : msg::high_no_spare_fits();
}

// A loop that goes on after a match skips entries if it also removes them, but the cause is that it
// goes on.
bool contradicts(const Report& report, std::string_view diagnosis) {
  return diagnosis == "removes-while-iterating" &&
         (report.has_finding("piece-used-twice") || report.has_finding("hole-used-twice"));
}

}  // namespace

void explain(Runner& runner, Tracer& tracer, Report& report) {
  const Run failure = report.failure.value_or(Run{});
  const std::optional<std::int64_t> got = integer_in(failure.answer.value_or(""));
  if (!got) return report.evidence.push_back(why_no_number(failure));

  Questioning answers = question(runner);
  const std::optional<Message> constant = constant_answer(runner, failure);
  if (constant) {
    report.evidence.push_back(*constant);
    if (*got != 0) answers = {};  // It places nothing, whatever its answers suggest.
  }
  const bool is_unexplained = answers.findings.empty() && !constant;
  if (std::optional<Finding> own = is_unexplained ? dissect(failure, runner) : std::nullopt) {
    answers.findings.push_back(std::move(*own));
    answers.failed = answers.telling = {failure.input};
  }
  report.questions = std::move(answers.table);
  report.findings = std::move(answers.findings);
  // The same puzzles transposed are second examples.
  std::vector<Input> failed = {failure.input};
  for (const Input& input : answers.failed) {
    failed.insert(failed.end() - 1, {input, text_of(parse(input).image(Matrix::kTranspose))});
  }
  for (const Run& run : runner.history()) {
    if (run.failed() && run.answer && side_of(run.input) == 9 && failed.size() < 12 &&
        std::find(failed.begin(), failed.end(), run.input) == failed.end())
      failed.insert(failed.end() - 1, run.input);
  }
  const std::optional<Finding> shape = wrong_shape(answers.passed, failed, tracer);
  // A wrong shape would lead the search for their places astray.
  for (std::size_t i = 0; i < report.findings.size() && !shape; ++i)
    locate(report.findings[i], answers.telling[i], answers.passed, tracer);
  if (shape) report.findings.insert(report.findings.begin(), *shape);

  if (report.diagnosis && contradicts(report, *report.diagnosis)) report.diagnosis.reset();
  if (report.findings.empty() && !report.diagnosis && !report.questions.empty())
    report.evidence.push_back(msg::questions_show_nothing());
  report.evidence.push_back(
      failure.too_low ? msg::low_misses_placement(failure.expected)
                      : why_too_high(parse(failure.input), static_cast<std::uint64_t>(*got)));
}

}  // namespace tessera::judge::fit
