#include "judge/problems/folder/problem.hpp"

#include <set>

#include "judge/problems/folder/candidates.hpp"
#include "judge/problems/folder/json.hpp"
#include "judge/problems/folder/stream.hpp"
#include "messages/judge.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::folder {
namespace {

// Stands in for a reference. It fails on any input but a fixed one, so no other is ever judged.
class StoredAnswers final : public Executor {
 public:
  explicit StoredAnswers(const Parts& parts) : build_({.returns_result = parts.terms.is_function}) {
    for (const FixedInput& fixed : parts.fixed) {
      const std::optional<std::string> answer = fixed.read_answer();
      if (!answer || !fixed.read) throw SetterError(msg::sample_has_no_answer(fixed.name));
      if (parts.terms.is_function && !compact_json(*answer))
        throw SetterError(msg::sample_answer_is_no_json(fixed.name));
      const auto [first, is_new] = answers_.emplace(key_of(fixed.read()), fixed.read_answer);
      if (!is_new && !parts.checker.program &&
          tidied(first->second().value_or("")) != tidied(*answer))
        throw SetterError(msg::sample_contradicts_another(fixed.name));
    }
  }

  [[nodiscard]] const Build& build() const override { return build_; }
  Execution run(const Input& input, const Limits& /*limits*/,
                const Unwanted& /*unwanted*/) override {
    const auto found = answers_.find(key_of(input));
    const std::optional<std::string> answer =
        found == answers_.end() ? std::nullopt : found->second();
    if (!answer) return {.cause = msg::answer_unknown()};
    return {.outcome = {Outcome::End::kExited}, .output = *answer, .result = answer};
  }

 private:
  // Setter::accepted may tidy an input.
  [[nodiscard]] std::uint64_t key_of(const Input& input) const {
    return fingerprint(build_.returns_result ? compact_json(input).value_or(input) : tidied(input));
  }

  Build build_;
  std::map<std::uint64_t, decltype(FixedInput::read_answer)> answers_;
};

// For a function of one argument, [10] may be the list of its arguments, or a list of one number.
// It is the latter if another sample, such as [4,3], can only be so and has lists as deep.
void add_outer_lists(Parts& parts) {
  std::set<std::size_t> bare_depths;
  for (const FixedInput& fixed : parts.fixed) {
    if (!parts.takes_one_argument || !fixed.read) continue;
    if (const Input text = fixed.read(); list_length(text).value_or(0) > 1)
      bare_depths.insert(list_depth(text));
  }
  for (FixedInput& fixed : parts.fixed) {
    if (!fixed.read) continue;
    fixed.read_answer = [read = fixed.read_answer] {
      const std::optional<std::string> text = read();
      return text ? std::optional(std::string(without_label(*text))) : std::nullopt;
    };
    fixed.read = [read = fixed.read, bare_depths, takes_one = parts.takes_one_argument] {
      const Input text = read();
      return as_argument_list(
          text, takes_one && (list_length(text) != 1 || bare_depths.contains(list_depth(text))));
    };
  }
}

Oracle oracle_of(const std::shared_ptr<const Setter>& setter) {
  return {
      .read_stored =
          [=](std::string_view text) {
            return StoredInput{setter->accepted(Input(text), setter->parts().terms.id), true};
          },
      .why_illegal = [=](const Input& input) { return setter->why_illegal(input); },
      .size_of = [](const Input& input) { return static_cast<int>(input.size()); },
      .answer = [=](const Input& input) { return setter->answer(input); },
      .grade = [=](std::string_view output, Run& run) { setter->grade(output, run); },
      .is_hard = [=](const Input& input, int slowdown) { return setter->is_hard(input, slowdown); },
      .printed = [=](const Input& input) { return setter->printed(input); },
      .confirms = [=](const Run& run) { return setter->confirms(run); },
      .earns = [=](const Message& remark) { return setter->earns(remark); }};
}

// The format is not known, so most guesses are wasted, and only a validator can tell which.
Shrinker shrinker_of(const Parts& parts) {
  Shrinker shrinker = {
      .tests_to_compare = 200, .runs_if_small = 3000, .runs_if_large = 3000, .seconds = 8};
  if (parts.validator.program && !parts.reference.name.empty())
    shrinker.repeated = parts.terms.is_function ? json_shrink_steps() : text_shrink_steps();
  return shrinker;
}

}  // namespace

std::unique_ptr<Problem> make_problem(Parts parts) {
  parts.terms.answer_is_a_number = false;
  parts.terms.small_size = 200;
  if (parts.checker.program || parts.tolerance) parts.terms.comparison = Comparison::kWords;
  if (parts.terms.is_function) add_outer_lists(parts);
  if (!parts.reference.program) {
    if (!parts.generators.empty()) throw SetterError(msg::generator_needs_reference());
    parts.reference.program = std::make_unique<StoredAnswers>(parts);
  } else if (!parts.validator.program && !(parts.is_kattis_package && parts.generators.empty())) {
    parts.terms.caveats.push_back(msg::no_validator());
  }
  const auto setter = std::make_shared<const Setter>(std::move(parts));
  const auto explain = [setter](const Inquiry& /*inquiry*/) {
    Messages evidence;
    if (setter->parts().has_several_answers && !setter->parts().checker.program)
      evidence.push_back(msg::no_checker());
    return Explanation{.evidence = evidence};
  };
  return std::make_unique<Problem>(
      Problem{setter->parts().terms,
              {.stream = [=](std::uint64_t seed) { return stream_of(setter, seed); }},
              oracle_of(setter),
              shrinker_of(setter->parts()),
              {.explain = explain}});
}

}  // namespace tessera::judge::folder
