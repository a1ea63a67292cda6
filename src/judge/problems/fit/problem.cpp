#include "judge/problems/fit/problem.hpp"

#include "judge/problems/fit/generate.hpp"
#include "judge/problems/kit/generators.hpp"

namespace tessera::judge::fit {
namespace {

constexpr int kSmallSide = 4;

std::vector<Test> seeded_tests(Random& random) {
  std::vector<Test> tests = random_tests(
      {{3, 6}, {4, 10}, {5, 12}, {6, 12}, {7, 8}, {8, 6}, {10, 5}, {13, 3}, {17, 2}, {25, 1}},
      [&](int side) { return text_of(random_puzzle(side, random)); });
  for (Test& test : large_tests(random)) tests.push_back(std::move(test));
  return tests;
}

Input further_input(Random& random, bool small) {
  const int most = small ? kSmallSide : random.percent(90) ? 9 : 20;
  return text_of(random_puzzle(random.between(kSmallestSide, most), random));
}

draw::Picture proof(const Input& input, Locale locale) {
  const Puzzle puzzle = parse(input);
  return draw::picture_of_fit(to_bit_grid(puzzle.board), to_bit_grid(puzzle.table), {}, locale);
}

}  // namespace

Problem make_problem(std::string_view aimed) {
  const Format<Puzzle> format = {text_of, parse, side_of, read_any, why_illegal, without_spaces};
  Problem problem = {.terms = {.seconds = 10,
                               .slow_languages_get_more_time = false,
                               .is_function = true,
                               .parameters = {{"game_board", 2}, {"table", 2}},
                               .argument_names = {"game_board", "table"},
                               .small_size = kSmallSide},
                     .oracle = format.oracle(most_filled),
                     .shrinker = make_shrinker(format),
                     .explainer = {make_models(), explain, proof}};
  problem.statement = {msg::title_84021(),
                       msg::rules_of_fit(),
                       msg::input_of_fit(),
                       {msg::limit_range("N", kSmallestSide, kLargestSide), msg::limits_of_fit()},
                       "[[[0,0,1],[1,0,1],[1,1,1]],[[0,0,0],[0,1,0],[1,1,0]]]\n"};
  std::vector<Test> small_tests = edge_tests();
  for (const Puzzle& puzzle : read_any(aimed)) small_tests.push_back({"aimed", text_of(puzzle)});
  supply_inputs(problem, {small_tests, seeded_tests, further_input});
  return problem;
}

}  // namespace tessera::judge::fit
