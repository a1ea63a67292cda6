#include "judge/problems/slide/problem.hpp"

#include <cstdlib>

#include "assets/aimed_12094_txt.hpp"
#include "assets/aimed_12100_txt.hpp"
#include "assets/sharp_12094_txt.hpp"
#include "assets/sharp_12100_txt.hpp"
#include "judge/problems/grid/number_answer.hpp"
#include "judge/problems/grid/square_problem.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/explain.hpp"
#include "judge/problems/slide/generate.hpp"
#include "judge/problems/slide/mistakes.hpp"
#include "judge/problems/slide/needs.hpp"
#include "judge/problems/slide/shrink.hpp"

namespace tessera::judge::slide {
namespace {

// Cells that the usual search moves in about a quarter of a second of compiled code.
constexpr Budget kHardWork = 100'000'000;

constexpr int kSmallSide = 4;

// The text less the white space that no solution would notice.
std::string evenly_spaced(std::string_view text) {
  std::string kept;
  for (const std::string_view line : split(text, '\n')) {
    const std::string spaced = replaced(replaced(std::string(line), "\t", " "), "\r", " ");
    for (const std::string_view word : split(spaced, ' ')) {
      if (!word.empty()) kept += concat(word, ' ');
    }
    kept += '\n';
  }
  return kept.erase(kept.find_last_not_of('\n') + 1);
}

class SlideProblem : public Problem {
 public:
  SlideProblem(std::string id, int moves)
      : Problem({.id = std::move(id), .further_tests = 2048, .small_size = kSmallSide}),
        moves_(moves),
        sharp_(read_any(moves == kEasyMoves ? assets::sharp_12100_txt : assets::sharp_12094_txt)),
        models_(make_models(moves)) {}

  [[nodiscard]] std::vector<Test> aimed_tests() const override {
    std::vector<Test> tests = edge_tests();
    for (const Matrix& board :
         read_any(moves_ == kEasyMoves ? assets::aimed_12100_txt : assets::aimed_12094_txt))
      tests.push_back({"aimed", text_of(board)});
    for (const Matrix& board : sharp_) {
      if (board.rows() < kLargestSide) tests.push_back({"sharp", text_of(board)});
    }
    return smallest_first(*this, std::move(tests));
  }

  [[nodiscard]] std::vector<Test> seeded_tests(std::uint64_t seed) const override {
    Random random(seed);
    std::vector<Test> tests =
        random_tests({{3, 3}, {4, 4}, {5, 4}, {6, 2}, {7, 1}, {8, 1}, {11, 1}},
                     [&](int side) { return text_of(further_board(side, random)); });
    for (const Matrix& board : sharp_) {
      if (board.rows() == kLargestSide) tests.push_back({"large-sharp", text_of(board)});
    }
    for (Test& test : large_tests(moves_, random)) tests.push_back(std::move(test));
    return tests;
  }

  // Most are small: those are quick in any language, and show more mistakes than large ones.
  Input further_input(Random& random, bool small) const override {
    constexpr std::array kSmallSides = {2, 3, 3, 3, 4, 4, 4, 4, 4, 4};
    const int share = small ? 0 : random.between(0, 99);
    return text_of(further_board(share < 64   ? random.pick(kSmallSides)
                                 : share < 94 ? random.between(5, 7)
                                              : random.between(8, kLargestSide),
                                 random));
  }

  [[nodiscard]] Messages untested_needs(const std::vector<Input>& inputs) const override {
    std::vector<Matrix> boards;
    boards.reserve(inputs.size());
    for (const Input& input : inputs) boards.push_back(parse(input));
    return slide::untested_needs(boards, moves_);
  }

  [[nodiscard]] StoredInput read_stored(std::string_view text) const override {
    const Input input = text_of(only_legal_case(read_any(text), slide::why_illegal));
    return {input, evenly_spaced(text) == evenly_spaced(input)};
  }

  [[nodiscard]] std::optional<Message> why_illegal(const Input& input) const override {
    return slide::why_illegal(parse(input));
  }

  [[nodiscard]] int size_of(const Input& input) const override {
    return static_cast<int>(std::strtol(input.c_str(), nullptr, 10));
  }

  [[nodiscard]] bool is_hard(const Input& input, int slowdown) const override {
    return moves_ > kEasyMoves && usual_search_exceeds(parse(input), moves_, kHardWork / slowdown);
  }

  [[nodiscard]] std::string answer(const Input& input) const override {
    return std::to_string(best_tile(parse(input), moves_));
  }

  void grade(std::string_view output, Run& run) const override {
    grade_number(output, size_of(run.input), run);
  }

  [[nodiscard]] ShrinkPlan shrink_plan() const override { return slide::shrink_plan(); }

  [[nodiscard]] const Models* models() const override { return models_.get(); }

  void explain(Runner& runner, Tracer& tracer, Report& report) const override {
    std::vector<Input> aimed = inputs_of(aimed_tests());
    std::erase_if(aimed, [&](const Input& input) { return size_of(input) > kSmallSide; });
    slide::explain(moves_, aimed, runner, tracer, report);
  }

  [[nodiscard]] std::optional<draw::Picture> proof(const Input& input,
                                                   Locale locale) const override {
    const Matrix board = parse(input);
    return draw::picture_of_moves(to_board(board), best_moves(board, moves_), locale);
  }

 private:
  [[nodiscard]] Matrix further_board(int side, Random& random) const {
    const int style = random.between(0, 19);
    const Matrix sharp = random.pick(sharp_);
    if (style == 0)
      return stuck_board(side, {random.between(0, side - 1), random.between(0, side - 1)}, random);
    // Ten moves on a larger random board could be slow for any program.
    const bool may_be_random = moves_ == kEasyMoves || side <= kSmallSide;
    if (sharp.rows() <= side && (style < 10 || !may_be_random))
      return variation_of(sharp, side, random);
    return random_board(may_be_random ? side : kSmallSide, random);
  }

  int moves_;
  // Boards with few best move strings, which together test every need. `./dev aim` finds them.
  std::vector<Matrix> sharp_;
  std::unique_ptr<Models> models_;
};

}  // namespace

std::unique_ptr<Problem> make_problem(std::string id, int moves) {
  return std::make_unique<SlideProblem>(std::move(id), moves);
}

}  // namespace tessera::judge::slide
