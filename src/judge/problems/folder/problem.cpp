#include "judge/problems/folder/problem.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/threads.hpp"
#include "judge/hosts/notes.hpp"
#include "judge/problems/folder/candidates.hpp"
#include "judge/problems/folder/compare.hpp"
#include "judge/problems/folder/json.hpp"
#include "messages/judge.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::folder {
namespace {

// So that two seeds share no generated input, and each fits a generator's int.
constexpr std::uint64_t kInputsASeed = 10'000;
constexpr std::uint64_t kSeeds = 200'000;
constexpr std::size_t kMostGeneratedInputs = 3000;
constexpr std::size_t kShortInput = 2000;

// Remembers what a slow function gave, for every solution of a class.
template <typename Key, typename Value>
class Memo {
 public:
  template <typename Make>
  Value get(const Key& key, const Make& make) {
    if (const std::lock_guard lock(mutex_); known_.contains(key)) return known_.at(key);
    Value value = make();
    const std::lock_guard lock(mutex_);
    return known_.emplace(key, std::move(value)).first->second;
  }

 private:
  std::mutex mutex_;
  std::map<Key, Value> known_;
};

// Strict validators want no space at a line's end, and one line end at the text's.
Input tidied(std::string_view text) {
  Input input;
  for (const std::string_view line :
       split(text.substr(0, text.find_last_not_of(kWhiteSpace) + 1), '\n'))
    input += concat(line.substr(0, line.find_last_not_of(kWhiteSpace) + 1), '\n');
  return input;
}

// An output as testcase.ac's checkers get it, with no line end after the last line.
std::string unended(std::string_view output) {
  std::string text = tidied(output);
  if (!text.empty()) text.pop_back();
  return text;
}

Message how_it_ended(const Execution& execution) {
  const Outcome& outcome = execution.outcome;
  const Message end = outcome.end == Outcome::End::kExited      ? msg::exit_code(outcome.code)
                      : outcome.end == Outcome::End::kSignalled ? execution.signal_cause
                                                                : msg::helper_over_limit();
  // A driver keeps a crash's message in its notes.
  const std::vector<std::string_view> noted = Notes(execution.driver_log).all("error");
  const std::string_view said = noted.empty() ? trimmed(execution.errors, kWhiteSpace) : noted[0];
  return Message::joined({end, Message::of(printable(said, 200))}, said.empty() ? "" : " ");
}

std::string excerpt(const Input& input) {
  return printable(replaced(tidied(input.substr(0, 400)), "\n", " / "), 120);
}

// Runs the problem's own programs: its generators, validator, reference and checker.
class Setter {
 public:
  explicit Setter(Parts parts) : parts_(std::move(parts)) {}

  [[nodiscard]] const Parts& parts() const { return parts_; }

  // The fixed inputs come first, and then the generators take turns.
  [[nodiscard]] Input numbered_input(std::uint64_t seed, std::size_t number) const {
    return inputs_.get({seed, number}, [&] {
      if (number < parts_.fixed.size()) return fixed_input(parts_.fixed[number]);
      const std::size_t index = number - parts_.fixed.size();
      const Helper& generator = parts_.generators[index % parts_.generators.size()];
      const std::uint64_t own_seed =
          (seed - 1) % kSeeds * kInputsASeed + index / parts_.generators.size() + 1;
      return made_by(*generator.program, concat(generator.name, ' ', own_seed),
                     {std::to_string(own_seed)});
    });
  }

  // The input as solutions get it. `source` says where it came from.
  [[nodiscard]] Input accepted(Input input, const std::string& source) const {
    if (parts_.terms.is_function) {
      const std::optional<std::string> json = compact_json(input);
      if (!json || !json->starts_with('['))
        throw SetterError(msg::input_is_no_list(source, excerpt(input)));
      input = *json + '\n';
    }
    const std::optional<Message> objection = objection_to(input);
    if (!objection) return input;
    Input tidy = tidied(input);
    if (tidy != input && !objection_to(tidy)) return tidy;
    throw SetterError(msg::input_refused(parts_.validator.name, source, *objection));
  }

  // For a guess made in shrinking, which is also of no use if the reference cannot answer it.
  [[nodiscard]] std::optional<Message> why_illegal(const Input& input) const {
    // Guesses recur from round to round. Only short ones are worth their memory.
    const auto ask = [&] { return objection_to(input); };
    const std::optional<Message> objection =
        input.size() < kShortInput ? objections_.get(input, ask) : ask();
    return objection ? objection : reference_on(input).fault;
  }

  // The limit was set on another machine, so an input that strains the reference here proves
  // nothing.
  [[nodiscard]] bool is_hard(const Input& input, int slowdown) const {
    const int own = parts_.reference.program->build().allowance.slowdown;
    return reference_on(input).seconds * slowdown / own > parts_.terms.seconds / 2;
  }

  [[nodiscard]] std::string answer(const Input& input) const {
    const Answer answer = reference_on(input);
    if (answer.fault)
      throw SetterError(
          msg::reference_failed(parts_.reference.name, excerpt(input), *answer.fault));
    return answer.text;
  }

  void grade(std::string_view output, Run& run) const {
    if (run.failed()) return;
    run.answer = digest(output);
    if (std::optional<Message> difference = difference_on(run.input, output, run.expected)) {
      run.verdict = Verdict::kWrongAnswer;
      run.cause = std::move(*difference);
    }
  }

  [[nodiscard]] Explanation explain(const Run& failure) const {
    Messages evidence = {failure.cause};
    if (parts_.has_several_answers && !parts_.checker.program)
      evidence.push_back(msg::no_checker());
    if (!parts_.validator.program) evidence.push_back(msg::no_validator());
    return {.evidence = evidence};
  }

 private:
  struct Answer {
    std::string text;
    double seconds = 0;
    std::optional<Message> fault;
  };

  [[nodiscard]] Limits helper_limits() const {
    return {std::max(20.0, 10 * parts_.terms.seconds),
            std::max<std::uint64_t>(4096, parts_.terms.memory_mib), parts_.terms.output_bytes};
  }

  [[nodiscard]] Unwanted cancelled() const {
    return [this] { return parts_.cancel->load(); };
  }

  [[nodiscard]] Execution invoke(Executor& program, const Invocation& invocation) const {
    Execution execution = program.invoke(invocation, helper_limits(), cancelled());
    if (*parts_.cancel) throw Interrupted();
    return execution;
  }

  [[nodiscard]] Answer reference_on(const Input& input) const {
    return answers_.get(input, [&] {
      const Execution execution =
          parts_.reference.program->run(input, helper_limits(), cancelled());
      if (*parts_.cancel) throw Interrupted();
      if (!execution.outcome.succeeded()) return Answer{.fault = how_it_ended(execution)};
      if (!parts_.terms.is_function)
        return Answer{unended(execution.output), execution.outcome.cpu_seconds};
      const std::optional<std::string> json = compact_json(execution.result.value_or(""));
      return json ? Answer{*json, execution.outcome.cpu_seconds}
                  : Answer{.fault = msg::result_is_no_json()};
    });
  }

  [[nodiscard]] std::optional<Message> objection_to(const Input& input) const {
    if (!parts_.validator.program) return std::nullopt;
    const Execution execution = invoke(*parts_.validator.program, {.input = input});
    return execution.outcome.succeeded() ? std::nullopt : std::optional(how_it_ended(execution));
  }

  [[nodiscard]] Input made_by(Executor& maker, const std::string& name,
                              std::vector<std::string> arguments) const {
    Execution execution = invoke(maker, {std::move(arguments)});
    if (!execution.outcome.succeeded())
      throw SetterError(msg::generator_failed(name, how_it_ended(execution)));
    return accepted(std::move(execution.output), name);
  }

  [[nodiscard]] Input fixed_input(const FixedInput& fixed) const {
    Input input =
        fixed.maker ? made_by(*fixed.maker, fixed.name, {}) : accepted(fixed.input, fixed.name);
    if (!fixed.answer || (parts_.has_several_answers && !parts_.checker.program)) return input;
    if (const std::optional<Message> difference =
            difference_on(input, answer(input), *fixed.answer))
      throw SetterError(msg::reference_disagrees(parts_.reference.name, fixed.name, *difference));
    return input;
  }

  [[nodiscard]] std::optional<Message> difference_on(const Input& input, std::string_view output,
                                                     const std::string& expected) const {
    if (!parts_.checker.program) {
      return parts_.terms.is_function ? json_difference(output, expected, parts_.tolerance)
                                      : first_difference(output, expected, parts_.tolerance);
    }
    const Execution execution = invoke(
        *parts_.checker.program,
        {.files = {{"given", input}, {"printed", unended(output)}, {"right", unended(expected)}}});
    const Outcome& outcome = execution.outcome;
    if (outcome.succeeded()) return std::nullopt;
    // An interpreter also exits with 1 when the checker itself crashes.
    const Notes notes(execution.driver_log);
    const std::vector<std::string_view> errors = notes.all("error");
    const auto is_exit = [](std::string_view error) { return error.starts_with("SystemExit"); };
    const bool crashed = notes.has("frame") && std::none_of(errors.begin(), errors.end(), is_exit);
    if (outcome.end != Outcome::End::kExited || outcome.code > 2 || crashed)
      throw SetterError(
          msg::checker_failed(parts_.checker.name, excerpt(input), how_it_ended(execution)));
    return msg::checker_says(
        printable(trimmed(execution.errors + execution.output, kWhiteSpace), 300));
  }

  Parts parts_;
  mutable Memo<std::pair<std::uint64_t, std::size_t>, Input> inputs_;
  mutable Memo<Input, Answer> answers_;
  mutable Memo<Input, std::optional<Message>> objections_;
};

TestStream stream_of(const std::shared_ptr<const Setter>& setter, std::uint64_t seed) {
  const Parts& parts = setter->parts();
  auto take = [setter, seed, next = std::size_t{0}](std::size_t count, int threads) mutable {
    std::vector<Test> tests(count);
    run_jobs(count, threads, [&](std::size_t index, std::size_t /*worker*/) {
      tests[index].input = setter->numbered_input(seed, next + index);
    });
    next += count;
    return tests;
  };
  return {.take = take,
          .suite = parts.fixed.size() + (parts.generators.empty() ? 0 : kMostGeneratedInputs),
          .seconds = parts.budget_seconds};
}

Oracle oracle_of(const std::shared_ptr<const Setter>& setter) {
  return {.read_stored =
              [=](std::string_view text) {
                return StoredInput{setter->accepted(Input(text), setter->parts().terms.id), true};
              },
          .why_illegal = [=](const Input& input) { return setter->why_illegal(input); },
          .size_of = [](const Input& input) { return static_cast<int>(input.size()); },
          .answer = [=](const Input& input) { return setter->answer(input); },
          .grade = [=](std::string_view output, Run& run) { setter->grade(output, run); },
          .is_hard = [=](const Input& input,
                         int slowdown) { return setter->is_hard(input, slowdown); }};
}

// The format is not known, so most guesses are wasted, and only a validator can tell which.
Shrinker shrinker_of(const Parts& parts) {
  Shrinker shrinker = {
      .tests_to_compare = 200, .runs_if_small = 3000, .runs_if_large = 3000, .seconds = 8};
  if (parts.validator.program)
    shrinker.repeated = parts.terms.is_function ? json_shrink_steps() : text_shrink_steps();
  return shrinker;
}

}  // namespace

std::unique_ptr<Problem> make_problem(Parts parts) {
  const auto setter = std::make_shared<const Setter>(std::move(parts));
  return std::make_unique<Problem>(Problem{
      setter->parts().terms,
      {.stream = [=](std::uint64_t seed) { return stream_of(setter, seed); }},
      oracle_of(setter),
      shrinker_of(setter->parts()),
      {.explain = [=](const Inquiry& inquiry) { return setter->explain(inquiry.failure); }}});
}

}  // namespace tessera::judge::folder
