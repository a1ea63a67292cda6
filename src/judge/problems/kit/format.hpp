// A problem works on its own type of case, and the core on text. A Format joins the two.
#pragma once

#include "base/error.hpp"
#include "judge/problems/kit/number_answer.hpp"
#include "messages/problems.hpp"

namespace tessera::judge {

template <typename Case>
struct Format {
  Input (*text_of)(const Case&);
  Case (*parse)(const Input&);  // Of a text that text_of made.
  int (*size_of)(const Input&);
  // Reads any form that people write. There is at least one case, and it need not be legal.
  std::vector<Case> (*read_any)(std::string_view);
  // It should share no code with the generators, so that it can check them.
  std::optional<Message> (*why_illegal)(const Case&);
  // The text less the white space that no solution would notice.
  std::string (*essence)(std::string_view);

  [[nodiscard]] StoredInput read_stored(std::string_view text) const {
    const std::vector<Case> cases = read_any(text);
    if (cases.size() > 1) throw Error(msg::several_cases(cases.size()));
    if (const std::optional<Message> cause = why_illegal(cases[0])) throw Error(*cause);
    const Input input = text_of(cases[0]);
    return {input, essence(text) == essence(input)};
  }

  // For a problem whose answer is the whole number that `solve` gives for a case.
  template <typename Solve>
  [[nodiscard]] Oracle oracle(Solve solve) const {
    return {.read_stored = [*this](std::string_view text) { return read_stored(text); },
            .why_illegal = [*this](const Input& input) { return why_illegal(parse(input)); },
            .size_of = size_of,
            .answer = [*this, solve](const Input& input) { return concat(solve(parse(input))); },
            .grade = [*this](std::string_view output,
                             Run& run) { grade_number(output, size_of(run.input), run); }};
  }

  ShrinkStep step(std::vector<Case> (*simpler)(const Case&)) const {
    return [*this, simpler](const Input& input) {
      std::vector<Input> inputs;
      for (const Case& one : simpler(parse(input))) {
        if (!why_illegal(one)) inputs.push_back(text_of(one));
      }
      return inputs;
    };
  }
};

}  // namespace tessera::judge
