#include "judge/problems/fit/question.hpp"

#include <set>

#include "judge/problems/fit/shapes.hpp"
#include "messages/findings.hpp"

namespace tessera::judge::fit {
namespace {

constexpr Cell kUsual = {1, 1};
constexpr Cell kApart = {5, 5};
constexpr Cell kBeside = {kUsual.row, kApart.column};
constexpr Cell kElsewhere = {2, 4};  // Neither the usual place nor an edge.
constexpr int kMostTimeouts = 2;

struct Placed {
  Matrix shape;
  Cell at = kUsual;
};

struct Probe {
  std::vector<Placed> holes;
  std::vector<Placed> pieces;
  unsigned turns = 0;  // That take the first piece to the first hole.
  std::int64_t expected = 0;
  std::int64_t got = 0;

  [[nodiscard]] Puzzle puzzle() const {
    const auto grid = [](const std::vector<Placed>& shapes) {
      Matrix cells(kQuestionSide, kQuestionSide);
      for (const auto& [shape, at] : shapes) stamp(cells, shape, at);
      return cells;
    };
    return from_shapes(grid(holes), grid(pieces));
  }
  [[nodiscard]] bool is_right() const { return got == expected; }
};

using Probes = std::vector<Probe>;

template <typename Test>
Probes only(Probes probes, Test test) {
  std::erase_if(probes, [&](const Probe& probe) { return !test(probe); });
  return probes;
}

// Smallest first, each in every way that it can lie.
std::vector<Matrix> sample_shapes() {
  std::vector<Matrix> shapes;
  for (const char* rows :
       {"#", "##", "###", "##/#.", "##/##", "###/.#.", "###/#..", "##./.##", "###/##.", "###/#.#",
        "###/#../#..", ".##/##./.#.", "###/##./#..", "###/#.#/#.."}) {
    for (unsigned turns = 0; turns < Matrix::kTurns; ++turns) {
      const Matrix shape = drawn(rows).image(turns);
      if (std::find(shapes.begin(), shapes.end(), shape) == shapes.end()) shapes.push_back(shape);
    }
  }
  return shapes;
}

// Cells in or at the corner of the shape's box that do not touch it.
Cells cells_near(const Matrix& shape) {
  Cells near;
  for (int row = -1; row <= shape.rows(); ++row) {
    for (int column = -1; column <= shape.columns(); ++column) {
      const bool is_diagonal = shape.has(row - 1, column - 1) || shape.has(row - 1, column + 1);
      if (!touches(shape, {row, column}) &&
          (shape.contains(row, column) || (is_diagonal && shape.count(1) == 2)))
        near.push_back({kUsual.row + row, kUsual.column + column});
    }
  }
  return near;
}

class Questioner {
 public:
  explicit Questioner(Runner& runner) : runner_(runner) {}

  Questioning run() {
    ask_own_holes();
    ask_turns();
    ask_other_shapes();
    ask_positions();
    ask_neighbours();
    ask_repeats();
    return std::move(result_);
  }

 private:
  // Those that it answers with a number.
  Probes ask(Probes probes) {
    std::vector<Input> inputs;
    inputs.reserve(probes.size());
    for (const Probe& probe : probes) inputs.push_back(text_of(probe.puzzle()));
    if (timeouts_ >= kMostTimeouts) return {};
    if (runner_.run_until(inputs, &Run::timed_out)) ++timeouts_;
    Probes answered;
    for (std::size_t i = 0; i < probes.size() && runner_.has_run(inputs[i]); ++i) {
      const Run run = runner_.run(inputs[i]);
      const std::optional<std::int64_t> got = integer_in(run.answer.value_or(""));
      probes[i].expected = integer_in(run.expected).value_or(0);
      probes[i].got = got.value_or(0);
      if (got) answered.push_back(std::move(probes[i]));
    }
    return answered;
  }

  // Adds a row to the table, and gives the probes that the program failed.
  template <typename Fails>
  Probes tabulate(const Message& text, const Probes& asked, Fails fails) {
    Probes failed = only(asked, fails);
    if (!asked.empty()) result_.table.push_back({text, asked.size() - failed.size(), asked.size()});
    return failed;
  }

  void report(FindingKind kind, const Message& text, const Probes& failed, const Message& advice) {
    if (failed.empty()) return;
    const Probe& example = failed[0];
    const Puzzle puzzle = example.puzzle();
    // Where positions do not matter, the shapes alone say it.
    const bool whole = kind == FindingKind::kPositionMatters;
    const auto shown = [&](const Matrix& grid) {
      return whole ? grid : in_a_box(grid.positions_other_than(0));
    };
    const Finding finding = {
        kind,
        text,
        std::nullopt,
        {Message::joined({msg::probe_answers(example.expected, example.got), advice}, " ")},
        {shape_exhibit("holes", msg::holes(), shown(inverted(puzzle.board))),
         shape_exhibit("pieces", msg::pieces(), shown(puzzle.table))}};
    result_.symptoms.push_back({finding, text_of(puzzle), text_of(failed.back().puzzle())});
  }

  static bool is_miss(const Probe& probe) { return probe.got == 0; }
  static bool is_wrong(const Probe& probe) { return !probe.is_right(); }

  void ask_own_holes() {
    Probes probes;
    for (const Matrix& shape : sample_shapes()) probes.push_back({{{shape}}, {{shape}}});
    probes = ask(std::move(probes));
    placed_ = only(probes, [](const Probe& probe) { return !is_miss(probe); });
    right_ = only(probes, [](const Probe& probe) { return probe.is_right(); });
    for (const Probe& probe : only(right_, [](const Probe& one) { return one.expected >= 4; }))
      result_.passed.push_back(text_of(probe.puzzle()));
    const Probes missed = tabulate(msg::asks_own_hole(), probes, is_miss);
    report(FindingKind::kNeverMatches,
           missed.size() == probes.size() ? msg::never_matches() : msg::sometimes_no_match(),
           missed, msg::never_matches_advice());

    // A shape that looks the same when turned may be counted at each such turn.
    const Probes miscounted = tabulate(msg::asks_count(), placed_, is_wrong);
    const Probes at_each_turn = only(miscounted, [](const Probe& probe) {
      return probe.got > probe.expected && probe.got % probe.expected == 0 &&
             probe.holes[0].shape.image(2) == probe.holes[0].shape;
    });
    counts_at_each_turn_ = !miscounted.empty() && at_each_turn.size() == miscounted.size();
    if (counts_at_each_turn_) {
      report(FindingKind::kPieceUsedTwice, msg::counted_at_each_turn(), at_each_turn,
             msg::stop_turning_advice());
    } else {
      report(FindingKind::kWrongCount, msg::wrong_count(), miscounted, msg::wrong_count_advice());
    }
  }

  void ask_turns() {
    Probes probes;
    for (const Probe& own : placed_) {
      for (unsigned turns = 1; turns < Matrix::kTurns; ++turns) {
        const Matrix piece = own.holes[0].shape.image(Matrix::kTurns - turns);
        const bool is_new = turns == 1 || own.holes[0].shape.image(2) != own.holes[0].shape;
        if (is_new && piece != own.holes[0].shape) probes.push_back({own.holes, {{piece}}, turns});
      }
    }
    const Probes missed = tabulate(msg::asks_turns(), ask(probes), is_miss);
    // For a shape that a half turn leaves alone, one turn and three are the same.
    std::set<unsigned> turns;
    for (const Probe& probe : missed) {
      if (probe.holes[0].shape.image(2) != probe.holes[0].shape) turns.insert(probe.turns);
    }
    Messages degrees;
    for (const unsigned turn : turns.empty() ? std::set{1U} : turns)
      degrees.push_back(Message::of(concat(90 * turn, "°")));
    report(FindingKind::kTurnMissed, msg::turn_missed(Message::joined(degrees, ", ")), missed,
           msg::turn_missed_advice());
  }

  void ask_other_shapes() {
    Probes mirrors;
    Probes others;
    const std::vector<Matrix> shapes = sample_shapes();
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      const Matrix& hole = shapes[i];
      const Matrix mirror = hole.image(i % 2 == 0 ? Matrix::kTranspose : Matrix::kTurns);
      if (!is_image_of(hole, mirror)) mirrors.push_back({{{hole}}, {{mirror}}});
      // The next shapes are of its size or a cell larger, and so the likeliest to be confused.
      for (const std::size_t step : {std::size_t{2}, std::size_t{4}, shapes.size() - 4}) {
        const Matrix& piece = shapes[(i + step) % shapes.size()];
        if (!is_image_of(hole, piece, Matrix::kSymmetries)) others.push_back({{{hole}}, {{piece}}});
      }
    }
    const auto is_accepted = [](const Probe& probe) { return probe.got > 0; };
    const Probes wrong_mirrors = tabulate(msg::asks_mirror(), ask(mirrors), is_accepted);
    const Probes wrong_others = tabulate(msg::asks_other_shape(), ask(others), is_accepted);
    // One that cannot tell shapes apart at all takes mirror images too.
    if (wrong_others.empty())
      report(FindingKind::kMirrorAccepted, msg::mirror_accepted(), wrong_mirrors,
             msg::mirror_advice());
    report(FindingKind::kOtherShapeAccepted, msg::other_shape_accepted(), wrong_others,
           msg::other_shape_advice());
    tells_shapes_apart_ = wrong_others.empty();
  }

  void ask_positions() {
    Probes probes;
    for (std::size_t i = 0; i < right_.size(); i += 3) {
      const Matrix& shape = right_[i].holes[0].shape;
      const int bottom = kQuestionSide - shape.rows();
      const int right = kQuestionSide - shape.columns();
      for (const Cell at : {kElsewhere, Cell{0, 1}, Cell{1, 0}, Cell{bottom, 1}, Cell{1, right}}) {
        probes.push_back({{{shape, at}}, {{shape}}});
        probes.push_back({{{shape}}, {{shape, at}}});
      }
    }
    const Probes moved = tabulate(msg::asks_position(), ask(probes), is_wrong);
    const auto is_inside = [](const Probe& probe) {
      return probe.holes[0].at == kElsewhere || probe.pieces[0].at == kElsewhere;
    };
    const Probes inside = only(moved, is_inside);
    anywhere_ = inside.empty();
    report(FindingKind::kPositionMatters, msg::position_matters(), anywhere_ ? moved : inside,
           anywhere_ ? msg::edge_advice() : msg::origin_advice());
  }

  void ask_neighbours() {
    const Matrix dot = drawn("#");
    Probes near;
    Probes far;
    for (const Probe& own : tells_shapes_apart_ ? right_ : Probes()) {
      if (own.expected == 1) continue;
      for (const Cell at : cells_near(own.holes[0].shape)) {
        near.push_back({{own.holes[0], {dot, at}}, own.pieces});
        near.push_back({own.holes, {own.pieces[0], {dot, at}}});
      }
      if (own.expected != 4) continue;
      far.push_back({{own.holes[0], {dot, kApart}}, own.pieces});
      far.push_back({own.holes, {own.pieces[0], {dot, kApart}}});
      // A second pair, which comes first on one side and last on the other.
      if (anywhere_ && right_[0].expected == 1)
        far.push_back({{own.holes[0], {dot, kApart}}, {{dot}, {own.pieces[0].shape, kApart}}});
    }
    const Probes wrong_near = tabulate(msg::asks_near(), ask(near), is_wrong);
    const Probes wrong_far = tabulate(msg::asks_far(), ask(far), is_wrong);
    if (wrong_far.empty())
      report(FindingKind::kNeighbourDisturbs, msg::neighbour_disturbs(), wrong_near,
             msg::neighbour_advice());
    report(FindingKind::kNeighbourDisturbs, msg::other_shape_disturbs(), wrong_far,
           msg::other_shape_disturbs_advice());
  }

  void ask_repeats() {
    Probes more_holes;
    Probes more_pieces;
    for (std::size_t i = 0; i < right_.size(); i += 3) {
      const Probe& own = right_[i];
      const Matrix& shape = own.holes[0].shape;
      // Three copies, since removing from a list in a loop skips the second. Turned copies, since a
      // loop over turns may go on after a match.
      for (const std::vector<Placed>& several :
           {std::vector<Placed>{{shape}, {shape, kApart}},
            {{shape}, {shape.image(1), kApart}},
            {{shape.image(1)}, {shape.image(1), kApart}, {shape.image(1), kBeside}},
            {{shape}, {shape, kApart}, {shape, kBeside}}}) {
        more_holes.push_back({several, own.pieces});
        more_pieces.push_back({own.holes, several});
      }
    }
    const auto is_repeat = [](const Probe& probe) {
      return probe.got > probe.expected && probe.got % probe.expected == 0;
    };
    const Probes piece_twice = tabulate(msg::asks_piece_once(), ask(more_holes), is_repeat);
    const Probes hole_twice = tabulate(msg::asks_hole_once(), ask(more_pieces), is_repeat);
    if (!counts_at_each_turn_)
      report(FindingKind::kPieceUsedTwice, msg::piece_used_twice(), piece_twice,
             msg::piece_twice_advice());
    report(FindingKind::kHoleUsedTwice, msg::hole_used_twice(), hole_twice,
           msg::hole_twice_advice());
  }

  Runner& runner_;
  Questioning result_;
  Probes placed_;  // A piece in its own hole, where it answers more than 0.
  Probes right_;   // The same, where it answers rightly.
  bool counts_at_each_turn_ = false;
  bool tells_shapes_apart_ = true;
  bool anywhere_ = true;  // A shape that is moved, but not to an edge, is still placed.
  int timeouts_ = 0;
};

}  // namespace

Questioning question(Runner& runner) { return Questioner(runner).run(); }

}  // namespace tessera::judge::fit
