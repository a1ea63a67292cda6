// Explains a wrong answer to fit: questions show the symptoms, and traces their places.
#include "judge/problems/fit/follow.hpp"
#include "judge/problems/fit/problem.hpp"
#include "judge/problems/fit/question.hpp"
#include "judge/problems/kit/findings.hpp"
#include "judge/problems/kit/statements.hpp"

namespace tessera::judge::fit {
namespace {

constexpr std::size_t kMostFailuresToTrace = 12;

Message why_too_high(const Puzzle& puzzle, std::uint64_t got) {
  const std::uint64_t holes = puzzle.board.count(kHole);
  const std::uint64_t pieces = puzzle.table.count(kPiece);
  return got > std::min(holes, pieces) ? msg::high_more_than_there_is(holes, pieces)
                                       : msg::high_no_spare_fits();
}

// A loop that goes on after a match skips entries if it also removes them, but the cause is that it
// goes on.
bool refutes(const std::vector<Finding>& findings, std::string_view mistake) {
  return mistake == "removes-while-iterating" &&
         has_kind(findings, {FindingKind::kPieceUsedTwice, FindingKind::kHoleUsedTwice});
}

// Each symptom's example and its transpose, other failed questions, and the counterexample last.
std::vector<Input> failures_to_trace(const Questioning& answers, const Inquiry& inquiry) {
  std::vector<Input> failed = {inquiry.failure.input};
  for (const Symptom& symptom : answers.symptoms) {
    const Input transposed = text_of(parse(symptom.smallest).image(Matrix::kTranspose));
    failed.insert(failed.end() - 1, {symptom.smallest, transposed});
  }
  for (const Run& run : inquiry.runner.history()) {
    if (run.failed() && run.answer && side_of(run.input) == kQuestionSide &&
        failed.size() < kMostFailuresToTrace &&
        std::find(failed.begin(), failed.end(), run.input) == failed.end())
      failed.insert(failed.end() - 1, run.input);
  }
  return failed;
}

// A piece or a hole that is used twice shows where the total grows twice.
void locate_adding(Finding& finding, const Run& example, Prober& prober) {
  const bool repeats =
      finding.is_one_of({FindingKind::kPieceUsedTwice, FindingKind::kHoleUsedTwice});
  if (!repeats && finding.kind != FindingKind::kWrongCount) return;
  const std::optional<AnswerLines> answer = answer_lines(prober, example);
  if (!answer || (repeats && (answer->runs == 0 || answer->runs == 1))) return;
  finding.details.resize(1);  // The function needs no sentence of its own.
  point_at(finding, prober.outline(), *answer);
}

}  // namespace

Explanation explain(const Inquiry& inquiry) {
  const auto& [failure, diagnosis, runner, tracer, prober, seed] = inquiry;
  const std::optional<std::int64_t> got = integer_in(failure.answer.value_or(""));
  if (!got) return {.evidence = {why_no_number(failure)}};
  Explanation result;
  Questioning answers = question(runner);
  if (const std::optional<Message> constant = constant_answer(inquiry)) {
    result.evidence.push_back(*constant);
    // Such a constant is right on some questions only by chance.
    if (got > 0) answers = {};
  } else if (answers.symptoms.empty()) {
    if (const std::optional<Finding> own = dissect(failure, runner))
      answers.symptoms.push_back({*own, failure.input, failure.input});
  }
  // A fault that errs to the same side as the counterexample is the likelier to explain it.
  std::stable_partition(answers.symptoms.begin(), answers.symptoms.end(), [&](const Symptom& one) {
    return inquiry.runner.run(one.smallest).too_low == inquiry.failure.too_low;
  });
  const std::optional<Finding> shape =
      wrong_shape(answers.passed, failures_to_trace(answers, inquiry), tracer, prober.outline());
  if (shape) result.findings.push_back(*shape);
  for (Symptom& symptom : answers.symptoms) {
    // A wrong shape would lead the search for a place astray.
    if (!shape) locate(symptom.finding, symptom.largest, answers.passed, tracer);
    if (!shape) locate_adding(symptom.finding, runner.run(symptom.smallest), prober);
    result.findings.push_back(std::move(symptom.finding));
  }
  result.questions = std::move(answers.table);
  result.refutes_diagnosis = diagnosis && refutes(result.findings, *diagnosis);
  if (result.findings.empty() && !diagnosis && !result.questions.empty())
    result.evidence.push_back(msg::questions_show_nothing());
  if (!failure.too_low && result.findings.empty())
    result.evidence.push_back(why_too_high(parse(failure.input), static_cast<std::uint64_t>(*got)));
  return result;
}

}  // namespace tessera::judge::fit
