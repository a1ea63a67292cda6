// What a trace of statements shows: who wrote a wrong cell, and moves that are in no function.
#include "judge/problems/kit/statements.hpp"

#include "judge/problems/slide/blame.hpp"

namespace tessera::judge::slide {
namespace {

// A line is taken to see whole moves if this share of the changes between its visits are right.
constexpr int kPercentRightAtALoop = 50;
constexpr int kFewestRightSteps = 3;

Matrix matrix_of(const Rows& rows) {
  Matrix matrix(static_cast<int>(rows.size()), static_cast<int>(rows.size()));
  for (const Cell cell : matrix.positions()) {
    matrix[cell] = static_cast<std::uint64_t>(
        rows[static_cast<std::size_t>(cell.row)][static_cast<std::size_t>(cell.column)]);
  }
  return matrix;
}

// The board that a statement names as a whole, as in `queue.append(board)` or `next.grid`.
std::vector<Position> boards_named(const BoardTrace& traced, const Moment& moment,
                                   std::string_view text) {
  std::vector<Position> boards;
  for (const Variable& variable : moment.variables) {
    const std::string_view name = word_after(variable.name, 0);
    const std::vector<std::size_t> uses = find_words(text, name);
    const auto is_whole = [&](std::size_t at) {
      const std::string_view rest = text.substr(at + name.size());
      return !rest.starts_with('[') &&
             (!rest.starts_with('.') ||
              (name != variable.name && text.substr(at).starts_with(variable.name)));
    };
    if (const std::optional<Position> board = traced.board_in(variable.value);
        board && std::any_of(uses.begin(), uses.end(), is_whole))
      boards.push_back(*board);
  }
  return boards;
}

class InlineMoves {
 public:
  InlineMoves(const BoardTrace& traced, const Outline& outline)
      : traced_(traced),
        positions_(traced.positions()),
        moments_(traced.trace().moments),
        outline_(outline),
        lines_(split(outline.source, '\n')) {}

  // Each board that is put in a queue must be one move from the last that was taken out.
  std::optional<Finding> at_a_queue() {
    std::set<Position> queued = {Positions::kStart};
    std::optional<Position> taken;
    std::optional<Position> last;
    bool went_back = true;  // Whether a variable has been given the taken board since the last put.
    std::size_t since = 0;
    for (std::size_t i = 0; i + 1 < moments_.size(); ++i) {
      const std::string_view text = text_at(i);
      if (contains(text, "=") &&
          contains_any(text, {".pop", ".poll(", ".front(", ".top(", ".shift("})) {
        for (const Position board :
             boards_named(traced_, moments_[i + 1], text.substr(0, text.find('=')))) {
          if (queued.contains(board))
            std::tie(taken, last, since) = std::tuple(board, std::nullopt, i);
        }
      }
      const std::vector<Position> given = boards_named(traced_, moments_[i], text);
      if (!taken || given.size() != 1 ||
          !contains_any(text,
                        {".append(", ".push(", ".add(", ".offer(", ".emplace(", ".push_back("})) {
        went_back = went_back || (taken && holds(i, *taken));
        continue;
      }
      if (!positions_.is_legal(*taken, given[0])) {
        if (last && !went_back && positions_.is_legal(*last, given[0]))
          return stale(i, *taken, *last);
        return went_back || !last ? std::optional(wrong({since, i + 1}, *taken, given[0]))
                                  : std::nullopt;
      }
      queued.insert(*(last = given[0]));
      went_back = false;
      since = i;
    }
    return std::nullopt;
  }

  // With no queue, the loop over a sequence of moves sees a board after each whole move.
  std::optional<Finding> at_a_loop() {
    std::map<std::pair<int, std::string>, Visits> loops;
    for (std::size_t i = 0; i < moments_.size(); ++i) {
      if (!has_word(text_at(i), "for")) continue;
      for (const Variable& variable : moments_[i].variables) {
        if (const std::optional<Position> board = traced_.board_in(variable.value))
          count(loops[{moments_[i].line, variable.name}], i, *board);
      }
    }
    const Visits* best = nullptr;
    for (const auto& [where, visits] : loops) {
      if (visits.right >= kFewestRightSteps &&
          100 * visits.right >= kPercentRightAtALoop * visits.steps &&
          (best == nullptr || visits.right > best->right))
        best = &visits;
    }
    if (best == nullptr || !best->wrong) return std::nullopt;
    return wrong(best->wrong_moments, best->wrong->from, best->wrong->to);
  }

 private:
  struct Visits {
    std::optional<Position> board;
    std::size_t moment = 0;
    int steps = 0;
    int right = 0;
    std::optional<Change> wrong;  // The first step to a board that no moves give.
    Range wrong_moments;
  };

  void count(Visits& visits, std::size_t moment, Position to) const {
    const std::optional<Position> from = std::exchange(visits.board, to);
    const std::size_t earlier = std::exchange(visits.moment, moment);
    if (!from || !positions_.distance(*from) || positions_.alike(*from, to) ||
        positions_.is_start(to))
      return;
    ++visits.steps;
    if (positions_.is_one_move(*from, to)) {
      visits.right += is_part_of_a_move(positions_, *from, to) &&
                              traced_.board(*from).count(0) == traced_.board(to).count(0)
                          ? 0
                          : 1;
    } else if (!visits.wrong && !positions_.distance(to)) {
      visits.wrong = {0, *from, to};
      visits.wrong_moments = {earlier, moment + 1};
    }
  }

  [[nodiscard]] std::string_view text_at(std::size_t moment) const {
    const auto line = static_cast<std::size_t>(moments_[moment].line);
    return line >= 1 && line <= lines_.size() ? lines_[line - 1] : "";
  }

  [[nodiscard]] bool holds(std::size_t moment, Position board) const {
    const std::vector<Variable>& all = moments_[moment].variables;
    return std::any_of(all.begin(), all.end(), [&](const Variable& one) {
      return one.role != Role::kGlobal && !contains(one.name, "[") &&
             traced_.board_in(one.value) == board && !is_unchanged(one);
    });
  }

  // The input is often kept as it was read, which says nothing of where a move starts.
  [[nodiscard]] bool is_unchanged(const Variable& variable) const {
    return std::all_of(moments_.begin(), moments_.end(), [&](const Moment& moment) {
      return std::none_of(moment.variables.begin(), moment.variables.end(),
                          [&](const Variable& one) {
                            return one.name == variable.name && one.value != variable.value;
                          });
    });
  }

  [[nodiscard]] Finding stale(std::size_t moment, Position right, Position used) const {
    const int line = moments_[moment].line;
    Finding finding = stale_board_finding(place_of(traced_.trace(), moments_[moment].call), line,
                                          traced_.board(right), traced_.board(used));
    point_at(finding, outline_, line);
    return finding;
  }

  [[nodiscard]] Finding wrong(Range moments, Position from, Position to) const {
    Finding finding =
        wrong_move_finding(traced_, {moments_[moments.first].call, from, to}, {}, 0, 0);
    name_the_writer(finding, traced_, outline_, moments);
    return finding;
  }

  const BoardTrace& traced_;
  const Positions& positions_;
  const std::vector<Moment>& moments_;
  const Outline& outline_;
  std::vector<std::string_view> lines_;
};

}  // namespace

// The wrong board may be turned back or copied afterwards, so the variable that has it first is
// the one that it was made in.
void name_the_writer(Finding& finding, const BoardTrace& traced, const Outline& outline,
                     Range moments) {
  const Matrix yours = matrix_of(finding.exhibits.at(1).rows);
  std::vector<Write> writes = writes_in(traced.trace());
  const auto board_of = [&](std::optional<std::size_t> value) {
    return value ? traced.board_in(*value) : std::nullopt;
  };
  std::erase_if(writes,
                [&](const Write& one) { return !moments.has(one.moment) || !board_of(one.after); });
  const Position made = traced.positions().intern(yours);
  const auto last = std::find_if(writes.begin(), writes.end(), [&](const Write& one) {
    return traced.positions().alike(board_of(one.after).value_or(0), made);
  });
  if (last == writes.end()) return;
  unsigned symmetry = 0;
  const auto seen = [&](std::optional<std::size_t> value) {
    return traced.board(board_of(value).value_or(0)).image(symmetry);
  };
  while (seen(last->after) != yours) ++symmetry;
  const std::optional<Cell> cell =
      finding.exhibits.size() > 2
          ? std::optional(wrong_cell(matrix_of(finding.exhibits[0].rows), yours,
                                     matrix_of(finding.exhibits[2].rows)))
          : std::nullopt;
  const auto writer =
      std::find_if(std::make_reverse_iterator(last + 1), writes.rend(), [&](const Write& one) {
        return cell && one.variable == last->variable && board_of(one.before) &&
               seen(one.before)[*cell] != seen(one.after)[*cell];
      });
  const bool wrote_the_cell = writer != writes.rend();
  const int line = wrote_the_cell ? writer->line : last->line;
  point_at(finding, outline, line);
  finding.details.push_back(
      (wrote_the_cell ? msg::last_to_change_cell : msg::last_to_change_board)(line));
}

std::optional<Finding> inline_finding(const BoardTrace& traced, const Outline& outline) {
  InlineMoves moves(traced, outline);
  if (std::optional<Finding> finding = moves.at_a_queue()) return finding;
  return contains_any(outline.source, {".popleft", ".poll(", ".front(", ".shift("}) ||
                 traced.search() != 0
             ? std::nullopt
             : moves.at_a_loop();
}

}  // namespace tessera::judge::slide
