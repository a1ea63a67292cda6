// Lines to grids: the rules that both puzzles share. Each puzzle adds its own for lone numbers.
#pragma once

#include <cstdint>
#include <exception>
#include <map>
#include <optional>
#include <vector>

#include "read/cases.hpp"
#include "read/scanner.hpp"

namespace tessera::read {

class Assembler {
 public:
  Assembler(ByteSource source, std::string_view name, const Alphabet& alphabet,
            std::size_t grids_a_case);
  Assembler(const Assembler&) = delete;
  Assembler& operator=(const Assembler&) = delete;
  virtual ~Assembler() = default;

  // Reads the whole text, which has at least one grid.
  Grids run();

 protected:
  // Whether the puzzle has a use for the counts that a text starts with.
  [[nodiscard]] virtual bool reads_counts(const Line& line) const = 0;
  // The first line is a number, rows, or such a text.
  virtual void take_data() = 0;
  virtual std::optional<std::uint64_t> number_at(std::size_t index) = 0;
  virtual bool is_size(std::size_t index, std::uint64_t number) = 0;
  // May lower the standing of a list for what it holds.
  virtual void rank(Grid& /*list*/) const {}
  // Last, with the grids that count.
  virtual void finish() = 0;

  std::size_t past_titles(std::size_t index);
  // Whether something stands between the number at `index` and the grid below it.
  bool is_set_apart(std::size_t index);
  [[nodiscard]] bool awaits_answer() const;

  void take_answer(std::uint64_t value);
  void take_text(const Grid* above = nullptr);
  void take_sized(const Place& size, std::uint64_t rows, std::uint64_t width);
  void take_unsized();
  Grid& start_grid(const Place& place, std::uint64_t width);
  [[noreturn]] void fail(const Place& place, const Message& cause);
  // For a text that lacks a grid, which may be one that was left out.
  [[noreturn]] void fail_for_lack(const Place& place, const Message& cause);

  Cursor cursor_;
  Text text_;
  Scanner lines_;
  std::deque<Grid> grids_;

 private:
  void take_labelled_answer();
  void take_names(const Line& line);
  void take_list();
  void take_rows(Grid& grid, std::uint64_t most);
  void drop_lists_that_do_not_count();
  void attach_answers();

  std::optional<std::uint64_t> leading_answer_;
  Naming naming_;                   // Of the grids to come.
  std::vector<Role> header_roles_;  // From a header that names both, for every case below it.
  std::size_t named_on_line_ = 0;
  std::map<Standing, std::exception_ptr> first_defects_;
};

}  // namespace tessera::read
