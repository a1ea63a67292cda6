#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/random.hpp"

namespace tessera {
namespace {

// Control characters, and the marks that break a line or reorder the text around them.
bool steers_display(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c <= 0x9F) || c == 0x61C || c == 0x200E || c == 0x200F ||
         (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

std::string made_safe(std::string_view text, std::size_t max_characters, bool keep_lines) {
  std::string safe;
  for (std::size_t characters = 0; !text.empty(); ++characters) {
    if (characters == max_characters) return safe + "...";
    const auto [value, bytes] = first_code_point(text);
    if (keep_lines && value == '\n') {
      safe += '\n';
    } else if (value == '\t' || value == '\n') {
      safe += ' ';
    } else if (bytes != 0 && !steers_display(value)) {
      safe += text.substr(0, bytes);
    } else if (!text.starts_with("\r\n")) {
      safe += '?';
    }
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return safe;
}

}  // namespace

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](std::string_view part) { return contains(text, part); });
}

std::string_view trimmed(std::string_view text, std::string_view set) {
  while (!text.empty() && set.find(text.front()) != std::string_view::npos) text.remove_prefix(1);
  while (!text.empty() && set.find(text.back()) != std::string_view::npos) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;
       done = at + from.size())
    result.append(text, done, at - done).append(to);
  return done == 0 ? std::move(text) : std::move(result.append(text, done));
}

std::uint64_t fingerprint(std::string_view text) {
  std::uint64_t hash = scramble(text.size());
  while (!text.empty()) {
    std::uint64_t word = 0;
    text.remove_prefix(text.copy(reinterpret_cast<char*>(&word), sizeof word));
    hash = scramble(hash + word);
  }
  return hash;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
  }
  return parts;
}

std::optional<std::int64_t> integer_in(std::string_view text) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::string hex_byte(unsigned char byte) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  return {kDigits[byte / 16U], kDigits[byte % 16U]};
}

CodePoint first_code_point(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t bytes = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (lead < 0xC2 || lead > 0xF4 || text.size() < bytes) return {};
  char32_t value = lead & (0x7FU >> bytes);
  for (const char byte : text.substr(1, bytes - 1)) {
    const auto trail = static_cast<unsigned char>(byte);
    if ((trail & 0xC0U) != 0x80) return {};
    value = value << 6U | (trail & 0x3FU);
  }
  constexpr std::array<char32_t, 3> kLeast = {0x80, 0x800, 0x10000};
  if (value < kLeast[bytes - 2] || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000))
    return {};
  return {value, bytes};
}

void append_utf8(std::string& text, char32_t code_point) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  unsigned trails = 1U + (code_point >= 0x800 ? 1U : 0U) + (code_point >= 0x10000 ? 1U : 0U);
  text += static_cast<char>(0xFF80U >> trails | code_point >> (6 * trails));
  while (trails-- > 0) text += static_cast<char>(0x80U | (code_point >> (6 * trails) & 0x3FU));
}

bool is_utf8(std::string_view text) {
  for (std::size_t bytes = 1; !text.empty() && bytes != 0; text.remove_prefix(bytes))
    bytes = first_code_point(text).bytes;
  return text.empty();
}

std::string printable(std::string_view text, std::size_t max_characters) {
  return made_safe(text, max_characters, false);
}

std::string printable_lines(std::string_view text, std::size_t max_characters) {
  return made_safe(text, max_characters, true);
}

}  // namespace tessera
