// Rules that no recorded program reaches, on traces that are written here.
#include <gtest/gtest.h>

#include "judge/problems/slide/blame.hpp"
#include "judge/problems/slide/board.hpp"
#include "tessera/slide.hpp"

namespace tessera::judge {
namespace {

// play() calls move() on a global board for 20 sequences of 5 moves, and may reset it for each.
slide::BoardTrace sequences_played(bool resets) {
  const Input input = "4\n2 0 2 4\n2 0 2 8\n0 16 0 0\n0 0 32 0\n";
  Board board = slide::to_board(slide::parse(input));
  const auto global = [&] {
    return concat("global\tboard\t[[", Matrix::of(board).joined(',', "],["), "]]\n");
  };
  std::string log = global() + "call\tplay\t10\t20\t30\n";
  for (std::size_t move = 0; move < 100; ++move) {
    if (resets && move % 5 == 0) board = slide::to_board(slide::parse(input));
    log += global() + "call\tmove\t1\t9\t12\n";
    board = apply_moves(board, std::string_view("LURD").substr(move % 4, 1));
    log += global() + "back\n";
  }
  Trace trace = parse_trace(log + "back\n");
  trace.run.input = input;
  return {trace, 5};
}

TEST(Rules, ALoopThatNeverResetsItsBoardIsBlamed) {
  const std::vector<Finding> findings = slide::step_findings(sequences_played(false), 5);
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].text.in(Locale::kEnglish),
            "play() keeps moving one board, and never goes back to the input (lines 10-20)");
  EXPECT_TRUE(slide::step_findings(sequences_played(true), 5).empty());
}

// One row moves left. Cell for cell, the result is nearer to a move down.
TEST(Rules, TilesThatStayInTheirRowsWereMovedSideways) {
  Trace trace = parse_trace(
      "call\tmove\t1\t9\t12\narg\tboard\t[[4,0,2],[2,0,2],[4,0,2]]\n"
      "back\ngives\t\t[[4,2,0],[2,0,2],[4,0,2]]\n");
  trace.run.input = "3\n4 0 2\n2 0 2\n4 0 2\n";
  const slide::BoardTrace traced(trace, 5);
  EXPECT_EQ(slide::intent_of(traced, traced.changes().at(0)).value_or(slide::Intent{}).direction,
            slide::kLetters.find('L'));
}

TEST(Rules, AHelperThatDoesNoPartOfAMoveIsBlamedAmongSeveral) {
  // slide() closes the gaps, rightly, and then merge() doubles tiles that have no partner.
  const auto call = [](std::string_view name, std::string_view from, std::string_view inner,
                       std::string_view to) {
    return concat("call\t", name, "\t1\t9\t12\narg\tboard\t", from, '\n', inner, "back\ngives\t\t",
                  to, '\n');
  };
  const std::string_view start = "[[0,2,2],[0,4,8],[0,0,16]]";
  const std::string_view slid = "[[2,2,0],[4,8,0],[16,0,0]]";
  const std::string_view merged = "[[4,0,0],[8,0,0],[32,0,0]]";
  Trace trace = parse_trace(call(
      "move", start, call("slide", start, "", slid) + call("merge", slid, "", merged), merged));
  trace.run.input = "3\n0 2 2\n0 4 8\n0 0 16\n";
  const slide::BoardTrace traced(trace, 5);
  EXPECT_EQ(
      slide::wrong_move_finding(traced, traced.changes().at(0)).place.value_or(Place{}).function,
      "merge");
}

TEST(Rules, AFindingCountsOnlyIfItRecurs) {
  const std::vector<Finding> all = {{FindingKind::kStaleBoard, Message::of("once")},
                                    {FindingKind::kWrongMove, Message::of("first")},
                                    {FindingKind::kWrongMove, Message::of("second")}};
  const std::vector<Finding> kept = recurring(all, &Finding::kind);
  ASSERT_EQ(kept.size(), 1U);
  EXPECT_EQ(kept[0].text, Message::of("first"));
}

}  // namespace
}  // namespace tessera::judge
