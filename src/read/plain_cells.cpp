#include "read/plain_cells.hpp"

#include "read/pack_kernel.hpp"

namespace tessera::read {

CellStyle::CellStyle(std::string_view text) {
  const bool drawn = text[0] != '0' && text[0] != '1';
  zero_ = drawn ? '.' : '0';
  one_ = drawn ? '#' : '1';
  if (!drawn && text.size() >= 4 && is_one_of(text[1], " ,;\t"))
    separator_ = text.substr(1, text[2] == ' ' ? 2 : 1);
}

std::size_t CellStyle::take(std::string_view text, BitString& bits) const {
  if (!separator_.empty()) return take_separated(text, bits);
  std::size_t at =
      text.size() < 64 ? 0 : pack_kernel_for(best_instruction_set())(text, zero_, one_, bits);
  // Fewer than 64 are left.
  std::uint64_t word = 0;
  int count = 0;
  for (; at < text.size() && (text[at] == zero_ || text[at] == one_); ++at)
    word |= std::uint64_t{text[at] == one_ ? 1U : 0U} << count++;
  bits.append(word, count);
  return at;
}

bool CellStyle::take_last(std::string_view text, BitString& bits) const {
  if (!text.starts_with(zero_) && !text.starts_with(one_)) return false;
  bits.append(text[0] == one_ ? 1 : 0, 1);
  return true;
}

std::size_t CellStyle::take_separated(std::string_view text, BitString& bits) const {
  const std::size_t stride = bytes_a_cell();
  const char first = separator_.front();
  const char last = separator_.back();
  std::size_t at = 0;
  for (int count = 64; count == 64;) {
    std::uint64_t word = 0;
    for (count = 0; count < 64 && at + stride <= text.size(); ++count, at += stride) {
      const unsigned bit = static_cast<unsigned char>(text[at]) ^ unsigned { '0' };
      if (bit > 1 || text[at + 1] != first || text[at + stride - 1] != last) break;
      word |= std::uint64_t{bit} << count;
    }
    bits.append(word, count);
  }
  return at;
}

std::string_view take_plain_cells(std::string_view list, Text& into) {
  if (!into.alphabet.packs_rows || list.empty()) return {};
  const CellStyle style(list);
  if (style.separator().empty() || style.separator()[0] == ';') return {};
  return list.substr(0, style.take(list, into.cells));
}

}  // namespace tessera::read
