#include "judge/problems/slide/problem.hpp"

#include "judge/problems/kit/generators.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/coverage.hpp"
#include "judge/problems/slide/generate.hpp"
#include "judge/problems/slide/model.hpp"

namespace tessera::judge::slide {
namespace {

// Cells that the usual search moves in about a quarter of a second of compiled code.
constexpr Budget kHardWork = 100'000'000;
constexpr int kSmallSide = 4;

Input further_board(int side, int moves, const std::vector<Matrix>& sharp_boards, Random& random) {
  const int style = random.between(0, 19);
  const Matrix sharp = random.pick(sharp_boards);
  if (style == 0)
    return text_of(
        stuck_board(side, {random.between(0, side - 1), random.between(0, side - 1)}, random));
  // Ten moves on a larger random board could be slow for any program.
  const bool may_be_random = moves == kEasyMoves || side <= kSmallSide;
  if (sharp.rows() <= side && (style < 10 || !may_be_random))
    return text_of(variation_of(sharp, side, random));
  return text_of(random_board(may_be_random ? side : kSmallSide, random));
}

// Most are small: those are quick in any language, and show more mistakes than large ones.
int further_side(Random& random, bool small) {
  constexpr std::array kSmallSides = {2, 3, 3, 3, 4, 4, 4, 4, 4, 4};
  const int share = small ? 0 : random.between(0, 99);
  if (share < 64) return random.pick(kSmallSides);
  return share < 94 ? random.between(5, 7) : random.between(8, kLargestSide);
}

Generators generators(int moves, const std::vector<Matrix>& aimed,
                      const std::vector<Matrix>& sharp) {
  std::vector<Test> small_tests = edge_tests();
  for (const Matrix& board : aimed) small_tests.push_back({"aimed", text_of(board)});
  for (const Matrix& board : sharp) {
    if (board.rows() < kLargestSide) small_tests.push_back({"sharp", text_of(board)});
  }
  const auto seeded = [=](Random& random) {
    std::vector<Test> tests =
        random_tests({{3, 3}, {4, 4}, {5, 4}, {6, 2}, {7, 1}, {8, 1}, {11, 1}},
                     [&](int side) { return further_board(side, moves, sharp, random); });
    for (const Matrix& board : sharp) {
      if (board.rows() == kLargestSide) tests.push_back({"large-sharp", text_of(board)});
    }
    for (Test& test : large_tests(moves, random)) tests.push_back(std::move(test));
    return tests;
  };
  const auto further = [=](Random& random, bool small) {
    return further_board(further_side(random, small), moves, sharp, random);
  };
  Generators all = {small_tests, seeded, further};
  // Five moves need no cuts, whose rare faults are what more tests would find.
  if (moves == kEasyMoves) all.further_tests = 256;
  return all;
}

}  // namespace

Problem make_problem(int moves, std::string_view aimed, std::string_view sharp) {
  const Format<Matrix> format = {text_of, parse, side_of, read_any, why_illegal, evenly_spaced};
  Problem problem = {
      .terms = {.small_size = kSmallSide},
      .oracle = format.oracle([=](const Matrix& board) { return best_tile(board, moves); }),
      .shrinker = make_shrinker(format),
      .explainer = {make_models(moves)}};
  problem.tests.unmet_goals = [=](const std::vector<Input>& inputs) {
    return unmet_goals(inputs, moves);
  };
  problem.oracle.is_hard = [=](const Input& input, int slowdown) {
    return moves > kEasyMoves && usual_search_exceeds(parse(input), moves, kHardWork / slowdown);
  };
  problem.explainer.explain = [=](const Inquiry& inquiry) { return explain(moves, inquiry); };
  problem.explainer.proof = [=](const Input& input, Locale locale) {
    const Matrix board = parse(input);
    return draw::picture_of_moves(to_board(board), best_moves(board, moves), locale);
  };
  problem.statement = {Message::of(moves == kEasyMoves ? "2048 (Easy)" : "2048 (Hard)"),
                       msg::rules_of_slide(moves),
                       msg::input_of_slide(),
                       {msg::limit_range("N", 1, kLargestSide), msg::limits_of_slide()},
                       "3\n2 2 4\n0 8 0\n0 0 16\n"};
  supply_inputs(problem, generators(moves, read_any(aimed), read_any(sharp)));
  return problem;
}

}  // namespace tessera::judge::slide
