#include "judge/problems/ready/problem.hpp"

#include <cmath>

#include "base/error.hpp"
#include "judge/problems/folder/json.hpp"
#include "judge/problems/kit/number_answer.hpp"
#include "judge/problems/ready/explain.hpp"
#include "judge/problems/ready/shrink.hpp"
#include "messages/library.hpp"
#include "messages/problems.hpp"
#include "messages/report.hpp"
#include "read/decoder.hpp"

namespace tessera::judge::ready {
namespace {

constexpr int kSmallSize = 8;
constexpr int kStepsInAReport = 12;
constexpr int kMostSteps = 20'000;
// A report draws no larger grid, and nothing draws one of more cells than a quarter of a picture.
constexpr int kCellsInAReport = 900;

// About the side of a grid that takes so much text.
int size_of(const Input& input) {
  return static_cast<int>(std::sqrt(static_cast<double>(input.size()) / 4)) + 1;
}

// With one kind of line end and of space, whatever the encoding.
std::string cleaned(std::string_view bytes) {
  read::Decoder decoder({[bytes](std::uint64_t offset, char* buffer, std::size_t most) {
    return bytes.copy(buffer, most, static_cast<std::size_t>(offset));
  }});
  std::string text(read::Decoder::room_for(bytes.size() + 1), '\0');
  text.resize(decoder.decode(text.data(), bytes.size() + 1));
  return text;
}

StoredInput read_stored(const Solver& solver, std::string_view bytes) {
  const Reading reading = solver.read(cleaned(bytes));
  if (const std::optional<Fault>& fault = reading.fault) {
    throw Error(fault->line == 0
                    ? fault->cause
                    : msg::at_line_and_column(fault->line, fault->column, fault->cause),
                fault->cause, fault->line, fault->column);
  }
  const Input input = solver.rules.form.text_of(reading.values);
  const bool is_as_given = solver.rules.form.is_function
                               ? folder::compact_json(bytes) == trimmed(input, "\n")
                               : tidied(bytes) == tidied(input);
  return {input, is_as_given, reading.stated_answer};
}

void grade(bool is_function, bool is_one_number, std::string_view output, Run& run) {
  if (is_one_number)
    return grade_number(
        output, integer_in(run.input.substr(0, run.input.find_first_of(" \n"))).value_or(0), run);
  if (run.failed()) return;
  // A number too many is as likely a misreading as a debug print, so only other text is noise.
  const bool has_only_numbers =
      output.find_first_not_of("0123456789\r\n") == std::string_view::npos;
  if (!is_function)
    return (has_only_numbers ? grade_result : grade_text)(
        output, run, [&](std::string_view text) { return word_difference(text, run.expected); });
  grade_result(
      folder::compact_json(output).value_or(std::string(output)), run,
      [&](std::string_view json) { return folder::json_difference(json, run.expected, {}); });
}

Oracle oracle_of(const std::shared_ptr<const Solver>& solver) {
  const Rules& rules = solver->rules;
  const bool is_function = rules.form.is_function;
  return {.read_stored = [=](std::string_view text) { return read_stored(*solver, text); },
          .why_illegal =
              [=](const Input& input) {
                const std::optional<Fault> fault = solver->read(input).fault;
                return fault ? std::optional(fault->cause) : std::nullopt;
              },
          .size_of = size_of,
          .answer = [=](const Input& input) { return solver->solve(input).answer; },
          .grade = [is_function, is_one_number = !is_function && !rules.prints_lines](
                       std::string_view output,
                       Run& run) { grade(is_function, is_one_number, output, run); },
          .is_hard =
              [=](const Input& input, int slowdown) {
                return solver->rules.hard_work > 0 &&
                       solver->solve(input).work * slowdown > solver->rules.hard_work;
              },
          .printed =
              [=](const Input& input) {
                const std::string answer = solver->solve(input).answer;
                return answer.empty() ? answer : answer + '\n';
              }};
}

draw::Picture process_of(const Solver& solver, const Input& input, Locale locale, int steps,
                         int most_cells) {
  const Solved solved = solver.solve(input);
  draw::Picture picture = {.locale = locale,
                           .heading = solved.answer.empty()
                                          ? msg::got_nothing().in(locale)
                                          : printable(replaced(solved.answer, "\n", " "), 60),
                           .legend = solver.message("legend").in(locale)};
  for (const Part& part : solver.rules.form.parts()) {
    if (part.fields.empty() && solved.values[part.name].values().count() > most_cells)
      return picture;
  }
  Story story(picture, steps);
  solver.rules.solve(solved.values, story);
  if (std::ssize(picture.panels.at(0).marks) > most_cells) picture.panels.clear();
  return picture;
}

ProblemStatement statement_of(const Solver& solver) {
  ProblemStatement statement = {solver.message("title"), solver.message("rules"),
                                solver.message("input"), solver.rules.form.limits(),
                                Input(solver.rules.example)};
  for (const int promise : solver.facts("promise_"))
    statement.limits.push_back(solver.message(promise));
  return statement;
}

}  // namespace

Problem make_problem(Rules rules) {
  const auto solver = std::make_shared<const Solver>(std::move(rules));
  const auto suite = std::make_shared<Suite>(solver);
  const Form& form = solver->rules.form;
  std::vector<std::string_view> names;
  for (const Part& part : form.parts()) {
    if (!part.is_implied) names.push_back(part.name);
  }
  return {.terms = {.seconds = solver->rules.seconds,
                    .slow_languages_get_more_time = !form.is_function,
                    .memory_mib = solver->rules.memory_mib,
                    .is_function = form.is_function,
                    .argument_names = names,
                    .answer_is_a_number = false,
                    .small_size = kSmallSize},
          .tests = {[=](std::uint64_t seed) { return suite->stream(seed); },
                    [=](const std::vector<Input>& inputs) { return suite->unmet_goals(inputs); }},
          .oracle = oracle_of(solver),
          .shrinker = {.repeated = shrink_steps(form),
                       .runs_if_small = 400,
                       .runs_if_large = 1500,
                       .seconds = 5},
          .explainer = {
              models_of(solver),
              [=](const Inquiry& inquiry) {
                return explain(*solver, suite->aimed(inquiry.seed), inquiry);
              },
              [=](const Input& input, Locale locale) {
                return process_of(*solver, input, locale, kStepsInAReport, kCellsInAReport);
              },
              [=](const Input& input, Locale locale) {
                return process_of(*solver, input, locale, kMostSteps, draw::kMaxPictureCells / 4);
              },
              /*explains_crashes=*/true},
          .statement = statement_of(*solver)};
}

}  // namespace tessera::judge::ready
