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
constexpr std::ptrdiff_t kProbesToConfirm = 4;

struct Placed {
  Matrix shape;
  Cell at = kUsual;
};

struct Probe {
  std::vector<Placed> holes;
  std::vector<Placed> pieces;
  unsigned turns = 0;  // That take the first piece to the first hole.
  std::int64_t expected = 0;
  std::optional<std::int64_t> got;  // Nothing if it gave no number.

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
  // Those that it got to.
  Probes ask(Probes probes) {
    std::vector<Input> inputs;
    inputs.reserve(probes.size());
    for (const Probe& probe : probes) inputs.push_back(text_of(probe.puzzle()));
    if (timeouts_ >= kMostTimeouts) return {};
    if (runner_.run_until(inputs, &Run::timed_out)) ++timeouts_;
    Probes answered;
    for (std::size_t i = 0; i < probes.size() && runner_.has_run(inputs[i]); ++i) {
      const Run run = runner_.run(inputs[i]);
      probes[i].expected = integer_in(run.expected).value_or(0);
      probes[i].got = integer_in(run.answer.value_or(""));
      answered.push_back(std::move(probes[i]));
    }
    return answered;
  }

  using Test = std::function<bool(const Probe&)>;

  // Adds a row to the table, with how many of the probes it `holds` on.
  void tabulate(const Message& text, const Probes& asked, const Test& holds = &Probe::is_right) {
    if (!asked.empty()) result_.table.push_back({text, only(asked, holds).size(), asked.size()});
  }

  // The same probes, with the hole and the piece far from where they were and from each other.
  Probes ask_apart(Probes probes) {
    for (Probe& probe : probes)
      std::tie(probe.holes[0].at, probe.pieces[0].at) = std::pair(kElsewhere, kApart);
    return ask(std::move(probes));
  }

  // Those with one hole and one piece that fail. None, if the fault does not recur in another
  // layout.
  Probes confirmed(const Probes& asked, const Test& fails) {
    Probes failed = only(asked, fails);
    const Probes some(failed.begin(), failed.begin() + std::min<std::ptrdiff_t>(
                                                           kProbesToConfirm, std::ssize(failed)));
    return !works_apart_ || !only(ask_apart(some), fails).empty() ? failed : Probes();
  }

  // `contrast` tells what it gets right, which is why this is the fault.
  void report(FindingKind kind, const Message& text, const Probes& failed,
              const Message& contrast = {}) {
    if (failed.empty()) return;
    const Probe& example = failed[0];
    const Puzzle puzzle = example.puzzle();
    // Where positions do not matter, the shapes alone say it.
    const bool whole = kind == FindingKind::kPositionMatters;
    const auto shown = [&](const Matrix& grid) {
      return whole ? grid : in_a_box(grid.positions_other_than(0));
    };
    const Message answers = msg::probe_answers(example.expected, example.got.value_or(0));
    const Finding finding = {
        kind,
        text,
        std::nullopt,
        {contrast == Message() ? answers : Message::joined({answers, contrast}, " ")},
        {shape_exhibit("holes", msg::holes(), shown(inverted(puzzle.board))),
         shape_exhibit("pieces", msg::pieces(), shown(puzzle.table))}};
    result_.symptoms.push_back({finding, text_of(puzzle), text_of(failed.back().puzzle())});
  }

  static bool is_wrong(const Probe& probe) { return probe.got && !probe.is_right(); }
  static bool is_accepted(const Probe& probe) { return probe.got > 0; }
  static bool is_repeat(const Probe& probe) {
    return probe.got > probe.expected && probe.got.value_or(0) % probe.expected == 0;
  }

  void ask_own_holes() {
    for (const Probe& misfit : ask({{{{drawn("#")}}, {{drawn("###")}}}}))
      nothing_ = std::min<std::int64_t>(0, misfit.got.value_or(0));
    Probes probes;
    for (const Matrix& shape : sample_shapes()) probes.push_back({{{shape}}, {{shape}}});
    probes = ask(std::move(probes));
    placed_ = only(probes, is_placed_);
    right_ = only(probes, std::mem_fn(&Probe::is_right));
    for (const Probe& probe : only(right_, [](const Probe& one) { return one.expected >= 4; }))
      result_.passed.push_back(text_of(probe.puzzle()));
    const Probes apart = ask_apart(right_.empty() ? probes : Probes{right_[0], right_.back()});
    works_apart_ =
        right_.empty() ? !only(apart, is_placed_).empty() : only(apart, is_wrong).empty();
    const Probes missed = confirmed(probes, is_miss_);
    if (!missed.empty() || placed_.size() == probes.size())
      tabulate(msg::asks_own_hole(), probes, is_placed_);
    const auto places = [&](const Run& run) { return integer_in(run.answer.value_or("")) > 0; };
    report(FindingKind::kNeverMatches,
           std::any_of(runner_.history().begin(), runner_.history().end(), places)
               ? msg::sometimes_no_match()
               : msg::never_matches(),
           missed);
    if (missed.empty())
      report(FindingKind::kPositionMatters, msg::position_matters(), only(probes, is_miss_),
             msg::places_it_apart());

    tabulate(msg::asks_count(), placed_);
    const Probes miscounted = confirmed(placed_, is_wrong);
    // A shape that looks the same when turned may be counted at each such turn.
    const Probes at_each_turn = only(miscounted, [](const Probe& probe) {
      return is_repeat(probe) && probe.holes[0].shape.image(2) == probe.holes[0].shape;
    });
    counts_at_each_turn_ = !miscounted.empty() && at_each_turn.size() == miscounted.size();
    if (counts_at_each_turn_) {
      report(FindingKind::kPieceUsedTwice, msg::counted_at_each_turn(), at_each_turn);
    } else {
      report(FindingKind::kWrongCount, msg::wrong_count(), miscounted);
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
    probes = ask(std::move(probes));
    tabulate(msg::asks_turns(), probes, is_placed_);
    const Probes missed = confirmed(probes, is_miss_);
    // For a shape that a half turn leaves alone, one turn and three are the same.
    std::set<unsigned> turns;
    for (const Probe& probe : missed) {
      if (probe.holes[0].shape.image(2) != probe.holes[0].shape) turns.insert(probe.turns);
    }
    Messages degrees;
    for (const unsigned turn : turns.empty() ? std::set{1U} : turns)
      degrees.push_back(Message::of(concat(90 * turn, "°")));
    report(FindingKind::kTurnMissed, msg::turn_missed(Message::joined(degrees, ", ")), missed,
           msg::placed_unturned());
  }

  void ask_other_shapes() {
    Probes mirrors;
    Probes others;
    // One that places nothing refuses nothing either.
    const std::vector<Matrix> shapes = placed_.empty() ? std::vector<Matrix>() : sample_shapes();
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
    tabulate(msg::asks_mirror(), mirrors = ask(mirrors), is_miss_);
    tabulate(msg::asks_other_shape(), others = ask(others), is_miss_);
    const Probes wrong_others = confirmed(others, is_accepted);
    // One that cannot tell shapes apart at all takes mirror images too.
    if (wrong_others.empty())
      report(FindingKind::kMirrorAccepted, msg::mirror_accepted(), confirmed(mirrors, is_accepted));
    report(FindingKind::kOtherShapeAccepted, msg::other_shape_accepted(), wrong_others);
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
    tabulate(msg::asks_position(), probes = ask(probes));
    const Probes moved = only(probes, is_wrong);
    const auto is_inside = [](const Probe& probe) {
      return probe.holes[0].at == kElsewhere || probe.pieces[0].at == kElsewhere;
    };
    const Probes inside = only(moved, is_inside);
    anywhere_ = inside.empty();
    report(FindingKind::kPositionMatters, msg::position_matters(), anywhere_ ? moved : inside,
           msg::right_at_usual_place());
  }

  void ask_neighbours() {
    const Matrix dot = drawn("#");
    Probes near;
    Probes far;
    for (const Probe& own : tells_shapes_apart_ ? right_ : Probes()) {
      if (own.expected == 1) continue;
      const Matrix& shape = own.holes[0].shape;
      for (const Cell at : cells_near(shape)) {
        near.push_back({{own.holes[0], {dot, at}}, own.pieces});
        near.push_back({own.holes, {own.pieces[0], {dot, at}}});
      }
      if (own.expected != 4 && cells_near(shape).empty()) continue;
      // The single cell is found after the shape, and then before it.
      far.push_back({{own.holes[0], {dot, kApart}}, own.pieces});
      far.push_back({own.holes, {own.pieces[0], {dot, kApart}}});
      if (anywhere_) {
        far.push_back({{{shape, kApart}, {dot}}, own.pieces});
        far.push_back({own.holes, {{shape, kApart}, {dot}}});
      }
      // A second pair, which comes first on one side and last on the other.
      if (anywhere_ && right_[0].expected == 1)
        far.push_back({{own.holes[0], {dot, kApart}}, {{dot}, {own.pieces[0].shape, kApart}}});
    }
    tabulate(msg::asks_near(), near = ask(near));
    tabulate(msg::asks_far(), far = ask(far));
    if (only(far, std::mem_fn(&Probe::is_right)).size() == far.size())
      report(FindingKind::kNeighbourDisturbs, msg::neighbour_disturbs(), only(near, is_wrong),
             msg::right_if_far());
    report(FindingKind::kNeighbourDisturbs, msg::other_shape_disturbs(), only(far, is_wrong),
           msg::right_alone());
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
    tabulate(msg::asks_piece_once(), more_holes = ask(more_holes));
    tabulate(msg::asks_hole_once(), more_pieces = ask(more_pieces));
    if (!counts_at_each_turn_)
      report(FindingKind::kPieceUsedTwice, msg::piece_used_twice(), only(more_holes, is_repeat));
    report(FindingKind::kHoleUsedTwice, msg::hole_used_twice(), only(more_pieces, is_repeat));
  }

  Runner& runner_;
  Questioning result_;
  Probes placed_;             // A piece in its own hole, where it places that.
  Probes right_;              // The same, where it answers rightly.
  std::int64_t nothing_ = 0;  // Its answer where nothing fits, if that is below 0.
  Test is_placed_ = [this](const Probe& probe) { return probe.got > nothing_; };
  Test is_miss_ = [this](const Probe& probe) { return probe.got && probe.got <= nothing_; };
  bool works_apart_ = false;
  bool counts_at_each_turn_ = false;
  bool tells_shapes_apart_ = true;
  bool anywhere_ = true;  // A shape that is moved, but not to an edge, is still placed.
  int timeouts_ = 0;
};

}  // namespace

Questioning question(Runner& runner) { return Questioner(runner).run(); }

}  // namespace tessera::judge::fit
