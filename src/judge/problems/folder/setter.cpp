#include "judge/problems/folder/setter.hpp"

#include <algorithm>

#include "judge/hosts/notes.hpp"
#include "judge/problems/folder/json.hpp"
#include "messages/judge.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::folder {
namespace {

// So that two seeds share no generated input, and each fits a generator's int.
constexpr std::uint64_t kInputsASeed = 10'000;
constexpr std::uint64_t kSeeds = 200'000;

// The exit codes of validators in Kattis and BAPCtools.
constexpr int kKattisYes = 42;
constexpr int kKattisNo = 43;

bool exits_with(const Execution& execution, int code) {
  return execution.outcome.end == Outcome::End::kExited && execution.outcome.code == code;
}

// By exit code 1 or 2, as testlib's checkers do, or by an `assert`, as online-judge-tools' do.
bool refuses(const Execution& checker) {
  const Notes notes(checker.driver_log);
  const std::string error(notes.last("error").value_or(""));
  if (contains(error, "AssertionError") ||
      (checker.outcome.end == Outcome::End::kSignalled && contains(checker.errors, "Assertion ")))
    return true;
  // An interpreter also exits with 1 when the checker itself crashes.
  const bool crashed = notes.has("frame") && !error.starts_with("SystemExit");
  return !crashed && (exits_with(checker, 1) || exits_with(checker, 2));
}

std::size_t length_of_input(const Input& input) { return input.size(); }

Message how_it_ended(const Execution& execution) {
  const Outcome& outcome = execution.outcome;
  const Message end = outcome.end == Outcome::End::kExited      ? msg::exit_code(outcome.code)
                      : outcome.end == Outcome::End::kSignalled ? execution.cause
                                                                : msg::helper_over_limit();
  // A driver keeps a crash's message in its notes.
  const std::vector<std::string_view> noted = Notes(execution.driver_log).all("error");
  const std::string_view said = noted.empty() ? trimmed(execution.errors, kWhiteSpace) : noted[0];
  return Message::joined({end, Message::of(printable(said, 200))}, said.empty() ? "" : " ");
}

std::string excerpt(const Input& input) {
  return printable(replaced(tidied(input.substr(0, 400)), "\n", " / "), 120);
}

}  // namespace

Input Setter::fixed_input(std::size_t index) const {
  const auto make = [&, &fixed = parts_.fixed[index]] {
    Input input =
        fixed.maker ? made_by(*fixed.maker, fixed.name, {}) : accepted(fixed.read(), fixed.name);
    const std::optional<std::string> stored = fixed.read_answer();
    if (!stored || (parts_.has_several_answers && !parts_.checker.program)) return input;
    const Run run = {.input = input, .expected = answer(input)};
    std::optional<Message> difference = difference_on(input, run.expected, *stored);
    if (difference && !confirms(run)) difference = difference_on(input, answer(input), *stored);
    if (difference)
      throw SetterError(msg::reference_disagrees(parts_.reference.name, fixed.name, *difference));
    return input;
  };
  return inputs_.get(~std::uint64_t{index}, make, length_of_input);
}

Input Setter::generate(std::uint64_t seed, std::size_t number) const {
  const Helper& generator = parts_.generators[number % parts_.generators.size()];
  const std::uint64_t own_seed =
      (seed - 1) % kSeeds * kInputsASeed + number / parts_.generators.size() + 1;
  std::vector<std::string> arguments = generator.arguments;
  arguments.push_back(std::to_string(own_seed));
  std::string command = generator.name;
  for (const std::string& argument : arguments) command += ' ' + argument;
  return made_by(*generator.program, command, std::move(arguments));
}

Input Setter::generated_input(std::uint64_t seed, std::size_t number) const {
  return inputs_.get(
      seed % kSeeds * kInputsASeed + number, [&] { return generate(seed, number); },
      length_of_input);
}

Input Setter::accepted(Input input, const std::string& source) const {
  if (parts_.terms.is_function) {
    std::optional<std::string> json = compact_json(input);
    if (!json || !json->starts_with('[')) json = compact_json(as_argument_list(input, false));
    if (!json) throw SetterError(msg::input_is_no_list(source, excerpt(input)));
    input = *json + '\n';
  }
  const std::optional<Message> objection = objection_to(input);
  if (!objection) return input;
  // Strict validators want no space at a line's end, and one line end at the text's.
  Input tidy = tidied(input) + '\n';
  if (tidy != input && !objection_to(tidy)) return tidy;
  throw SetterError(msg::input_refused(parts_.validator.name, source, *objection));
}

// A guess made in shrinking is also of no use if the reference cannot answer it.
std::optional<Message> Setter::why_illegal(const Input& input) const {
  const std::optional<Message> objection = objections_.get(
      fingerprint(input), [&] { return objection_to(input); },
      [](const auto& /*one*/) { return 0U; });
  return objection ? objection : reference_on(input).fault;
}

// The limit was set on another machine, so an input that strains the reference here proves nothing.
bool Setter::is_hard(const Input& input, int slowdown) const {
  const int own = parts_.reference.program->build().allowance.slowdown;
  return reference_on(input).seconds * slowdown / own > parts_.terms.seconds / 2;
}

std::string Setter::printed(const Input& input) const {
  return text_of(reference_on(input), input);
}

std::string Setter::text_of(Answer answer, const Input& input) const {
  if (answer.fault)
    throw SetterError(msg::reference_failed(parts_.reference.name, excerpt(input), *answer.fault));
  return std::move(answer.text);
}

void Setter::grade(std::string_view output, Run& run) const {
  if (run.failed()) return;
  const Difference difference = [&](std::string_view text) {
    return difference_on(run.input, text, run.expected);
  };
  (parts_.terms.is_function ? grade_result : grade_text)(output, run, difference);
}

bool Setter::confirms(const Run& run) const {
  const auto fresh_answer = [&] {
    return tidied(text_of(ask_reference(run.input, true), run.input));
  };
  const auto agree = [&](const std::string& one, const std::string& other) {
    if (one == other || (parts_.has_several_answers && !parts_.checker.program)) return true;
    return (parts_.checker.program || parts_.tolerance) && !difference_on(run.input, one, other);
  };
  if (const auto refusal = parts_.checker.program
                               ? difference_on(run.input, run.expected, run.expected)
                               : std::nullopt)
    throw SetterError(
        msg::checker_refuses_reference(parts_.checker.name, excerpt(run.input), *refusal));
  const std::string fresh = fresh_answer();
  if (agree(fresh, run.expected)) return true;
  if (!agree(fresh_answer(), fresh))
    throw SetterError(msg::reference_unsteady(parts_.reference.name, excerpt(run.input)));
  parts_.reference.program->stop_shortcuts();
  answers_.clear();
  return false;
}

bool Setter::earns(const Message& remark) const {
  const std::lock_guard lock(mutex_);
  return std::find(remarks_.begin(), remarks_.end(), remark) != remarks_.end();
}

Limits Setter::limits() const {
  return {std::max(20.0, 10 * parts_.terms.seconds),
          std::max<std::uint64_t>(4096, parts_.terms.memory_mib), parts_.terms.output_bytes};
}

Execution Setter::invoke(Executor& program, const Invocation& invocation) const {
  Execution execution =
      program.invoke(invocation, limits(), [this] { return parts_.cancel->load(); });
  if (*parts_.cancel) throw Interrupted();
  return execution;
}

Setter::Answer Setter::ask_reference(const Input& input, bool afresh) const {
  const auto run = afresh ? &Executor::run_afresh : &Executor::run;
  Execution execution =
      (*parts_.reference.program.*run)(input, limits(), [this] { return parts_.cancel->load(); });
  if (*parts_.cancel) throw Interrupted();
  for (const Message& remark : execution.remarks) {
    // A problem with no use for its input may well be solved by a function of that name.
    if (remark == msg::solution_is_not_called() &&
        (input.starts_with('[') || execution.output.empty()))
      throw SetterError(parts_.terms.with_flag(msg::reference_needs_call(parts_.reference.name),
                                               msg::flag_call()));
    if (earns(remark)) continue;
    const std::lock_guard lock(mutex_);
    remarks_.push_back(remark);
  }
  if (!execution.outcome.succeeded()) return {.fault = how_it_ended(execution)};
  if (!parts_.terms.is_function)
    return {std::move(execution.output), execution.outcome.cpu_seconds};
  const std::optional<std::string> json = compact_json(execution.result.value_or(""));
  return json ? Answer{*json, execution.outcome.cpu_seconds}
              : Answer{.fault = msg::result_is_no_json()};
}

Setter::Answer Setter::reference_on(const Input& input) const {
  return answers_.get(
      fingerprint(input), [&] { return ask_reference(input, false); },
      [](const Answer& one) { return one.text.size(); });
}

std::optional<Message> Setter::objection_to(const Input& input) const {
  if (!parts_.validator.program) return std::nullopt;
  const Execution execution = invoke(*parts_.validator.program, {.input = input});
  if (execution.outcome.succeeded() || exits_with(execution, kKattisYes)) return std::nullopt;
  return how_it_ended(execution);
}

Input Setter::made_by(Executor& maker, const std::string& name,
                      std::vector<std::string> arguments) const {
  Execution execution = invoke(maker, {std::move(arguments)});
  if (!execution.outcome.succeeded())
    throw SetterError(msg::generator_failed(name, how_it_ended(execution)));
  return accepted(std::move(execution.output), name);
}

Execution Setter::ask_checker(const Input& input, std::string_view output,
                              const std::string& expected) const {
  Invocation invocation = {
      .arguments = {"given", "printed", "right"},
      .files = {{"given", input}, {"printed", tidied(output)}, {"right", tidied(expected)}}};
  if (parts_.is_kattis_package) {
    invocation.arguments = parts_.checker.arguments;
    invocation.arguments.insert(invocation.arguments.begin(), {"given", "right", "./"});
    invocation.input = output;
  }
  return invoke(*parts_.checker.program, invocation);
}

std::optional<Message> Setter::difference_on(const Input& input, std::string_view output,
                                             const std::string& expected) const {
  if (!parts_.checker.program) {
    if (parts_.terms.is_function) return json_difference(output, expected, parts_.tolerance);
    if (parts_.ignores_case &&
        !word_difference(lower_case(output), lower_case(expected), parts_.tolerance))
      return std::nullopt;
    return word_difference(output, expected, parts_.tolerance);
  }
  const int yes = parts_.is_kattis_package ? kKattisYes : 0;
  const Execution execution = ask_checker(input, output, expected);
  if (exits_with(execution, yes)) return std::nullopt;
  if (parts_.is_kattis_package ? exits_with(execution, kKattisNo) : refuses(execution)) {
    const std::string said = execution.errors + execution.output;
    const std::optional<std::string_view> error = Notes(execution.driver_log).last("error");
    return msg::checker_says(printable(
        error && contains(*error, "AssertionError") ? *error : trimmed(said, kWhiteSpace), 300));
  }
  // If it takes the right answer, it was this program's output that it could not read.
  if (exits_with(ask_checker(input, expected, expected), yes))
    throw Error(msg::checker_failed_on_output(parts_.checker.name, excerpt(Input(output)),
                                              excerpt(input), how_it_ended(execution)));
  throw SetterError(
      msg::checker_failed(parts_.checker.name, excerpt(input), how_it_ended(execution)));
}

}  // namespace tessera::judge::folder
