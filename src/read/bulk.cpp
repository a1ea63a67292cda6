#include "read/bulk.hpp"

#include <algorithm>
#include <atomic>
#include <string>
#include <vector>

#include "base/threads.hpp"
#include "tessera/grid.hpp"

namespace tessera::read {
namespace {

// A job's text stays in the second-level cache.
constexpr std::uint64_t kCellsAJob = std::uint64_t{1} << 16U;

// Cells count from the start of the run. Jobs end where words of the result do.
class Run {
 public:
  Run(const RowForm& form, const ByteSource& source, std::uint64_t offset, std::uint64_t rows,
      BitString& bits)
      : form_(form),
        source_(source),
        offset_(offset),
        phase_(bits.size() % 64),
        cells_(rows * form.width),
        good_cells_(cells_),
        words_(bits.lend(cells_)) {}

  // Returns how many rows have the form.
  std::uint64_t read() {
    const auto jobs = static_cast<std::size_t>((phase_ + cells_ + kCellsAJob - 1) / kCellsAJob);
    std::vector<Buffers> buffers(1);
    read_job(0, buffers[0]);
    if (good_cells_ == cells_) {
      buffers.resize(static_cast<std::size_t>(resolve_threads(source_.threads)));
      run_jobs(jobs - 1, static_cast<int>(buffers.size()),
               [&](std::size_t job, std::size_t worker) { read_job(job + 1, buffers[worker]); });
    }
    return good_cells_ / form_.width;
  }

 private:
  struct alignas(64) Buffers {
    std::string text;
    BitString bits;
  };

  [[nodiscard]] std::uint64_t offset_of(std::uint64_t cell) const {
    return cell / form_.width * form_.bytes + cell % form_.width * form_.style.bytes_a_cell();
  }

  void read_job(std::uint64_t job, Buffers& buffers) {
    std::uint64_t cell = std::max(job * kCellsAJob, phase_) - phase_;
    const std::uint64_t end = std::min((job + 1) * kCellsAJob - phase_, cells_);
    if (cell >= good_cells_) return;
    const auto bytes = static_cast<std::size_t>(offset_of(end) - offset_of(cell));
    buffers.text.resize(std::max(bytes, buffers.text.size()));
    std::string_view text(buffers.text.data(),
                          source_.read(offset_ + offset_of(cell), buffers.text.data(), bytes));
    BitString& bits = buffers.bits;
    bits.truncate(0);
    if (job == 0) bits.append(words_[0], static_cast<int>(phase_));
    while (cell < end) {
      const std::uint64_t left_in_row = form_.width - cell % form_.width;
      const std::uint64_t count = std::min(left_in_row, end - cell);
      if (!take(text, count, count == left_in_row, bits)) break;
      cell += count;
    }
    std::copy_n(bits.words(), (bits.size() + 63) / 64, words_ + job * kCellsAJob / 64);
    for (std::uint64_t good = good_cells_; cell < end && cell < good;)
      good_cells_.compare_exchange_weak(good, cell);
  }

  // Takes that many cells of one row off the text, and the row's end if it comes with them.
  bool take(std::string_view& text, std::uint64_t cells, bool ends_row, BitString& bits) const {
    const CellStyle& style = form_.style;
    const auto bytes =
        static_cast<std::size_t>((ends_row ? cells - 1 : cells) * style.bytes_a_cell());
    const auto last =
        static_cast<std::size_t>(ends_row ? form_.bytes - offset_of(form_.width - 1) : 0);
    if (text.size() < bytes + last) return false;
    const std::string_view row = text.substr(0, bytes + last);
    text.remove_prefix(row.size());
    // With no separators the last cell is like the others, and completes a vector.
    const std::size_t whole = ends_row && style.separator().empty() ? bytes + 1 : bytes;
    if (style.take(row.substr(0, whole), bits) != whole) return false;
    return !ends_row ||
           ((whole > bytes || style.take_last(row.substr(bytes), bits)) &&
            row.find_first_not_of(' ', bytes + 1) == row.size() - 1 && row.back() == '\n');
  }

  const RowForm& form_;
  const ByteSource& source_;
  std::uint64_t offset_;
  std::uint64_t phase_;  // The bits of the first word that are in use.
  std::uint64_t cells_;
  std::atomic<std::uint64_t> good_cells_;  // No cell before this is known to break the form.
  std::uint64_t* words_;
};

}  // namespace

void read_in_bulk(const RowForm& form, Cursor& cursor, Text& into) {
  // Rows that are mostly padding would make a job's text too long.
  constexpr std::uint64_t kMostBytesACell = 8;
  const std::optional<std::uint64_t> offset = cursor.source_offset();
  const ByteSource& source = cursor.source();
  Block& block = into.staged.back().block;
  const std::uint64_t most_rows = BitGrid::kMaxCells / form.width;
  if (!offset || *offset >= source.size || block.rows >= most_rows ||
      form.bytes > kMostBytesACell * form.width)
    return;
  const std::uint64_t rows_left = (source.size - *offset) / form.bytes;
  if (rows_left == 0) return;

  const std::uint64_t before = into.cells.size();
  const std::uint64_t rows =
      Run(form, source, *offset, std::min(rows_left, most_rows - block.rows), into.cells).read();
  into.cells.truncate(before + rows * form.width);
  block.rows += rows;
  cursor.jump(*offset + rows * form.bytes, static_cast<std::size_t>(rows));
}

}  // namespace tessera::read
