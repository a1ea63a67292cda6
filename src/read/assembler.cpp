#include "read/assembler.hpp"

#include <algorithm>
#include <utility>

#include "messages/library.hpp"
#include "read/damage.hpp"

namespace tessera::read {

Assembler::Assembler(ByteSource source, std::string_view name, const Alphabet& alphabet,
                     std::size_t grids_a_case)
    : cursor_(std::move(source), name),
      text_{.alphabet = alphabet, .name = name, .grids_a_case = grids_a_case},
      lines_(cursor_, text_) {}

Grids Assembler::run() {
  while (!lines_[0].is(Line::Kind::kEnd)) {
    switch (const Line& line = lines_[0]; line.kind) {
      case Line::Kind::kAnswer: take_answer(line.value.value_or(0)); break;
      case Line::Kind::kAnswerLabel: take_labelled_answer(); break;
      case Line::Kind::kList: take_list(); break;
      default: line.is(Line::Kind::kText) && !reads_counts(line) ? take_text() : take_data();
    }
  }
  drop_lists_that_do_not_count();
  if (grids_.empty()) fail_for_lack({}, msg::no_grid());
  finish();
  attach_answers();
  std::stable_sort(text_.remarks.begin(), text_.remarks.end(),
                   [](const Remark& a, const Remark& b) { return a.line < b.line; });
  if (text_.remarks_left_out > 0)
    text_.remarks.push_back({0, msg::more_remarks(text_.remarks_left_out)});
  return {std::move(text_.cells), std::move(grids_), std::move(text_.remarks),
          cursor_.source().threads};
}

// A damaged row just ahead is the likelier cause of whatever does not add up.
void Assembler::fail(const Place& place, const Message& cause) {
  for (std::size_t i = 0; i < 2; ++i) {
    const Line& line = lines_[past_titles(i)];
    if (line.is(Line::Kind::kText) && !reads_counts(line)) text_.fail(line.place, line.fault);
  }
  text_.fail(place, cause);
}

void Assembler::fail_for_lack(const Place& place, const Message& cause) {
  if (text_.remarks.empty()) text_.fail(place, cause);
  text_.fail(place, msg::with_remark(cause, text_.remarks[0].line, text_.remarks[0].message));
}

std::size_t Assembler::past_titles(std::size_t index) {
  while (lines_[index].is_title()) ++index;
  return index;
}

bool Assembler::is_set_apart(std::size_t index) {
  const Line& next = lines_[index + 1];
  return next.is_title() || next.after_blank || next.is(Line::Kind::kList);
}

bool Assembler::awaits_answer() const {
  return !grids_.empty() && grids_.size() % text_.grids_a_case == 0 && !grids_.back().answer;
}

void Assembler::take_answer(std::uint64_t value) {
  std::optional<std::uint64_t>& answer = grids_.empty() ? leading_answer_ : grids_.back().answer;
  if (!answer) answer = value;
  lines_.pop();
}

void Assembler::take_labelled_answer() {
  const std::optional<std::uint64_t> own = lines_[0].value;
  const std::optional<std::uint64_t> next = number_at(1);
  const bool takes_next = next && awaits_answer() && !(own && is_size(1, *next));
  if (takes_next || !own) lines_.pop();
  if (takes_next || own) take_answer(takes_next ? *next : own.value_or(0));
}

// Every line of text passes here.
void Assembler::take_text(const Grid* above) {
  const Line& line = lines_[0];
  Neighbours rows;
  if (above != nullptr && !line.after_blank) rows = {.width = above->width, .above = above->rows};
  if (rows.above == 0 || rows.above >= rows.width) rows = {lines_[1].block.full_width()};
  for (std::size_t i = 1;
       line.likeness.look == Likeness::Look::kUnclear && rows.below < rows.width &&
       lines_[i].continues_rows() && lines_[i].block.full_width() == rows.width;
       ++i)
    rows.below += lines_[i].block.rows;
  if (rows.above + rows.below == 0 && above != nullptr && !line.after_blank)
    rows = {.width = above->width, .above = above->rows};
  const Verdict verdict = verdict_on(line.likeness, rows);
  if (verdict == Verdict::kDamagedRow)
    text_.fail(line.place, line.is_title() ? msg::damaged_row(line.fault) : line.fault);
  if (verdict == Verdict::kDoubtfulTitle)
    text_.remark(line.place.line, msg::title_could_be_row(line.fault));
  take_names(line);
  lines_.pop();
}

void Assembler::take_names(const Line& line) {
  const Naming& named = line.naming;
  const bool has_firm_names = !naming_.roles.empty() && !naming_.in_passing;
  if (named.roles.empty() || (named.in_passing && has_firm_names)) return;
  // A header row may have been pasted one cell a line.
  const bool continues = has_firm_names && named.is_bare && naming_.roles.size() == 1 &&
                         named.roles != naming_.roles && line.place.line == named_on_line_ + 1;
  if (!continues) naming_.roles.clear();
  naming_.roles.insert(naming_.roles.end(), named.roles.begin(), named.roles.end());
  naming_.in_passing = named.in_passing;
  named_on_line_ = line.place.line;
  if (naming_.roles.size() == 2) header_roles_ = naming_.roles;
}

Grid& Assembler::start_grid(const Place& place, std::uint64_t width) {
  if (naming_.roles.empty() && grids_.size() % 2 == 0) naming_.roles = header_roles_;
  Grid& grid = grids_.emplace_back();
  grid.line = place.line;
  grid.width = static_cast<std::uint32_t>(std::min<std::uint64_t>(width, UINT32_MAX));
  if (!naming_.roles.empty()) {
    grid.role = naming_.roles.front();
    grid.named_in_passing = std::exchange(naming_.in_passing, false);
    if (!grid.named_in_passing) grid.standing = Standing::kNamed;
    naming_.roles.erase(naming_.roles.begin());
  }
  return grid;
}

// Moves up to `most` rows of the first line into the grid.
void Assembler::take_rows(Grid& grid, std::uint64_t most) {
  Line& line = lines_[0];
  Block& block = line.block;
  const std::uint64_t rows = std::min(block.rows, most);
  if (block.full_width() != grid.width)
    fail(line.place, msg::cells_mismatch(block.full_width(), grid.width));
  if (const auto limit = text_.alphabet.limit_passed(grid.rows + rows, grid.width))
    text_.fail({grid.line, 1, {}}, *limit);
  // A grid's cells must be in one piece. They mostly are; else they are copied to the end.
  const std::uint64_t bits = text_.cell_bits();
  const std::uint64_t held = std::uint64_t{grid.rows} * grid.width;
  if (grid.rows == 0) grid.first = block.first;
  if (block.width != grid.width || block.first != grid.first + held) {
    if (grid.first + held != text_.cell_count()) {
      const std::uint64_t from = std::exchange(grid.first, text_.cell_count());
      text_.cells.append_from(text_.cells, from * bits, held * bits);
    }
    for (std::uint64_t row = 0; row < rows; ++row) {
      text_.cells.append_zeros(block.lead * bits);
      text_.cells.append_from(text_.cells, (block.first + row * block.width) * bits,
                              block.width * bits);
      text_.cells.append_zeros(block.trail * bits);
    }
  }
  grid.rows += static_cast<std::uint32_t>(rows);
  block.first += rows * block.width;
  block.rows -= rows;
  line.place = {line.place.line + static_cast<std::size_t>(rows), 1, {}};
  line.after_blank = false;
  line.written.clear();
  if (block.rows == 0) lines_.pop();
}

void Assembler::take_list() {
  const Line& line = lines_[0];
  const bool is_stray = line.naming.standing > Standing::kOtherName;
  const Naming names_to_come = naming_;
  take_names(line);
  Grid& grid = start_grid(line.place, line.block.width);
  if (is_stray) naming_ = line.naming.roles.empty() ? names_to_come : naming_;
  if (is_stray || grid.standing != Standing::kNamed) grid.standing = line.naming.standing;
  if (line.defect) first_defects_.emplace(grid.standing, line.defect);
  take_rows(grid, UINT64_MAX);
  rank(grid);
}

void Assembler::take_sized(const Place& size, std::uint64_t rows, std::uint64_t width) {
  if (rows == 0 || width == 0) fail(size, msg::size_is_zero());
  if (const auto limit = text_.alphabet.limit_passed(rows, width)) text_.fail(size, *limit);
  while (lines_[0].is_title()) take_text();
  if (const Line& list = lines_[0]; list.is(Line::Kind::kList)) {
    if (list.defect) std::rethrow_exception(list.defect);
    take_names(list);
  }
  Grid& grid = start_grid(size, width);
  if (lines_[0].is(Line::Kind::kList)) take_rows(grid, UINT64_MAX);
  while (grid.rows < rows) {
    Line& line = lines_[0];
    if (width == 1 && line.is(Line::Kind::kNumber)) line.block = {}, text_.make_row(line);
    if (line.is(Line::Kind::kRows)) {
      Block& block = line.block;
      block.trail -=
          std::min(block.trail, block.full_width() - std::min(width, block.full_width()));
      take_rows(grid, rows - grid.rows);
    } else if (line.is(Line::Kind::kText) && line.likeness.look == Likeness::Look::kComment) {
      lines_.pop();
    } else if (line.is(Line::Kind::kText) && !reads_counts(line) &&
               (!line.is_title() || line.likeness.width == width)) {
      text_.fail(line.place, line.is_title() ? msg::damaged_row(line.fault) : line.fault);
    } else {
      break;
    }
  }
  if (grid.rows != rows) fail(size, msg::rows_mismatch(grid.rows, rows));
}

void Assembler::take_unsized() {
  const Block first = lines_[0].block;
  // Where the rows below agree with each other, the first is the odd one.
  if (const Line& below = lines_[1];
      first.rows == 1 && below.continues_rows() && below.block.full_width() != first.full_width()) {
    const bool agree =
        below.block.rows > 1 ||
        (lines_[2].continues_rows() && lines_[2].block.full_width() == below.block.full_width());
    if (agree)
      fail(lines_[0].place, msg::first_row_differs(first.full_width(), below.block.full_width()));
  }
  Grid& grid = start_grid(lines_[0].place, first.full_width());
  do {
    take_rows(grid, UINT64_MAX);
    // A comment between the rows of a square that is not yet whole does not end it.
    if (const Line& next = lines_[0];
        next.is_title() && next.likeness.look == Likeness::Look::kComment && !next.after_blank &&
        next.naming.roles.empty() && lines_[1].continues_rows() &&
        grid.rows + lines_[1].block.rows <= grid.width)
      lines_.pop();
  } while (lines_[0].continues_rows() && (grid.width <= 9 || !number_at(0)));
  if (lines_[0].is(Line::Kind::kText)) return take_text(&grid);
  // A number right below could be a row that lost its other cells.
  const Line& next = lines_[0];
  if (!next.is(Line::Kind::kNumber) || next.after_blank || grid.rows == grid.width) return;
  if (const std::size_t bad = next.written.find_first_not_of("01");
      text_.alphabet.packs_rows && next.written.size() == grid.width && bad != kNowhere) {
    text_.fail({next.place.line, next.place.column + bad, next.place.excerpt},
               msg::neither_bit_nor_size(next.written[bad]));
  }
  if (grid.rows < grid.width || lines_[1].is(Line::Kind::kRows))
    fail(next.place, msg::cells_mismatch(1, grid.width));
}

// Lists with other names do not count once the puzzle's own names give whole cases, and lists in
// text do not count beside any other grid.
void Assembler::drop_lists_that_do_not_count() {
  std::map<Standing, std::size_t> counts;
  for (const Grid& grid : grids_) ++counts[grid.standing];
  const std::size_t named = counts[Standing::kNamed];
  const std::size_t firm = named + counts[Standing::kUnnamed];
  const bool whole_without_others = named >= text_.grids_a_case && firm % text_.grids_a_case == 0;
  const Standing least = whole_without_others                      ? Standing::kUnnamed
                         : firm + counts[Standing::kOtherName] > 0 ? Standing::kOtherName
                                                                   : Standing::kInText;
  for (const auto& [standing, defect] : first_defects_) {
    if (standing <= least) std::rethrow_exception(defect);
  }
  std::size_t kept = 0;
  for (const Grid& grid : grids_) {
    if (grid.standing <= least) {
      grids_[kept++] = grid;
    } else if (grid.rows > 0 || grid.standing == Standing::kOtherName) {
      text_.remark(grid.line, grid.standing == Standing::kInText ? msg::list_in_string()
                                                                 : msg::list_has_other_name());
    }
    if (grid.standing > least && grid.standing != Standing::kInText && kept > 0 &&
        !grids_[kept - 1].answer)
      grids_[kept - 1].answer = grid.answer;
  }
  grids_.resize(kept);
}

// Afterwards the first grid of each case has its answer.
void Assembler::attach_answers() {
  // As in {"answer": 16, "board": ...}, each answer may stand before its case.
  if (leading_answer_ && !grids_.back().answer) {
    for (Grid& grid : grids_) leading_answer_ = std::exchange(grid.answer, leading_answer_);
  }
  for (std::size_t i = 0; i < grids_.size(); ++i) {
    Grid& first = grids_[i - i % text_.grids_a_case];
    if (!first.answer) first.answer = grids_[i].answer;
  }
}

}  // namespace tessera::read
