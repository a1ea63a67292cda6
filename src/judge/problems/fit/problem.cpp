#include "judge/problems/fit/problem.hpp"

#include "assets/aimed_84021_txt.hpp"
#include "judge/problems/fit/explain.hpp"
#include "judge/problems/fit/generate.hpp"
#include "judge/problems/fit/mistakes.hpp"
#include "judge/problems/fit/shrink.hpp"
#include "judge/problems/grid/number_answer.hpp"
#include "judge/problems/grid/square_problem.hpp"

namespace tessera::judge::fit {
namespace {

std::string without_spaces(std::string text) {
  std::erase_if(text, [](char c) { return kWhiteSpace.find(c) != std::string_view::npos; });
  return text;
}

class FitProblem : public Problem {
 public:
  explicit FitProblem(std::string id)
      : Problem({.id = std::move(id),
                 .seconds = 10,
                 .slow_languages_get_more_time = false,
                 .is_function = true,
                 .parameters = {{"game_board", 2}, {"table", 2}},
                 .further_tests = 2048,
                 .small_size = 4}) {}

  [[nodiscard]] std::vector<Test> aimed_tests() const override {
    std::vector<Test> tests = edge_tests();
    for (const Puzzle& puzzle : read_any(assets::aimed_84021_txt))
      tests.push_back({"aimed", text_of(puzzle)});
    return smallest_first(*this, std::move(tests));
  }

  [[nodiscard]] std::vector<Test> seeded_tests(std::uint64_t seed) const override {
    Random random(seed);
    std::vector<Test> tests = random_tests(
        {{3, 6}, {4, 10}, {5, 12}, {6, 12}, {7, 8}, {8, 6}, {10, 5}, {13, 3}, {17, 2}, {25, 1}},
        [&](int side) { return text_of(random_puzzle(side, random)); });
    for (Test& test : large_tests(random)) tests.push_back(std::move(test));
    return tests;
  }

  Input further_input(Random& random, bool small) const override {
    const int most = small ? terms().small_size : random.percent(90) ? 9 : 20;
    return text_of(random_puzzle(random.between(kSmallestSide, most), random));
  }

  [[nodiscard]] StoredInput read_stored(std::string_view text) const override {
    const Input input = text_of(only_legal_case(read_any(text), fit::why_illegal));
    return {input, without_spaces(std::string(text)) == without_spaces(input)};
  }

  [[nodiscard]] std::optional<Message> why_illegal(const Input& input) const override {
    return fit::why_illegal(parse(input));
  }

  [[nodiscard]] int size_of(const Input& input) const override { return side_of(input); }

  [[nodiscard]] std::string answer(const Input& input) const override {
    return std::to_string(most_filled(parse(input)));
  }

  void grade(std::string_view output, Run& run) const override {
    grade_number(output, size_of(run.input), run);
  }

  [[nodiscard]] ShrinkPlan shrink_plan() const override { return fit::shrink_plan(); }

  [[nodiscard]] const Models* models() const override { return models_.get(); }

  void explain(Runner& runner, Tracer& tracer, Report& report) const override {
    fit::explain(runner, tracer, report);
  }

  [[nodiscard]] std::optional<draw::Picture> proof(const Input& input,
                                                   Locale locale) const override {
    const Puzzle puzzle = parse(input);
    return draw::picture_of_fit(to_bit_grid(puzzle.board), to_bit_grid(puzzle.table), {}, locale);
  }

 private:
  std::unique_ptr<Models> models_ = make_models();
};

}  // namespace

std::unique_ptr<Problem> make_problem(std::string id) {
  return std::make_unique<FitProblem>(std::move(id));
}

}  // namespace tessera::judge::fit
