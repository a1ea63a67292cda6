// Bit strings in 64-bit words, lowest bit first. Each ends in a spare word of zeros, so that any
// 64 bits can be fetched without a bounds test.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace tessera {

constexpr std::size_t words_for(std::uint64_t bits) {
  return static_cast<std::size_t>(bits / 64 + 2);
}

// The lowest `count` bits, from none to all 64.
constexpr std::uint64_t low_bits(int count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

inline std::uint64_t bits_at(const std::uint64_t* words, std::uint64_t first) {
  const auto shift = static_cast<unsigned>(first % 64);
  const std::uint64_t* word = words + first / 64;
  return word[0] >> shift | word[1] << 1U << (63 - shift);
}

class BitString {
 public:
  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] const std::uint64_t* words() const { return words_.data(); }

  // Appends up to 64 bits; those above `count` must be 0.
  void append(std::uint64_t bits, int count) {
    const auto word = static_cast<std::size_t>(size_ / 64);
    const auto shift = static_cast<unsigned>(size_ % 64);
    if (words_.size() < word + 3) words_.resize(word + 3 + std::min<std::size_t>(word, 512), 0);
    words_[word] |= bits << shift;
    words_[word + 1] = bits >> 1U >> (63 - shift);
    size_ += static_cast<std::uint64_t>(count);
  }

  void append_zeros(std::uint64_t count) {
    size_ += count;
    if (words_.size() < words_for(size_)) words_.resize(words_for(size_), 0);
  }

  void append_from(const BitString& other, std::uint64_t first, std::uint64_t count) {
    for (std::uint64_t done = 0; done < count; done += 64) {
      const auto step = static_cast<int>(std::min<std::uint64_t>(64, count - done));
      append(bits_at(other.words(), first + done) & low_bits(step), step);
    }
  }

  // Adds `count` bits for the caller to write, and returns the word that holds the first of them.
  // Memory is touched only where it is written. truncate() must come next.
  std::uint64_t* lend(std::uint64_t count) {
    append(0, 0);
    const auto first = static_cast<std::size_t>(size_ / 64);
    words_.resize(words_for(size_ += count));
    return &words_[first];
  }

  void truncate(std::uint64_t size) {
    if (size > size_ || words_.empty()) return;
    const auto word = static_cast<std::size_t>(size / 64);
    words_[word] &= low_bits(static_cast<int>(size % 64));
    words_.resize(word + 1);
    words_.push_back(0);
    size_ = size;
  }

  // Some of the bits as words of their own.
  [[nodiscard]] std::vector<std::uint64_t> copy(std::uint64_t first, std::uint64_t count) const {
    std::vector<std::uint64_t> words(words_for(count));
    const std::uint64_t* source = words_.data() + first / 64;
    const auto whole = static_cast<std::size_t>(count / 64);
    for (std::size_t i = 0; i < whole; ++i) words[i] = bits_at(source + i, first % 64);
    if (count % 64 != 0)
      words[whole] = bits_at(source + whole, first % 64) & low_bits(static_cast<int>(count % 64));
    return words;
  }

 private:
  // Leaves the words of a plain resize() as they are.
  template <typename Word>
  struct Unfilled : std::allocator<Word> {
    template <typename Other>
    struct rebind {  // NOLINT(readability-identifier-naming)
      using other = Unfilled<Other>;
    };
    void construct(Word* /*word*/) {}
    void construct(Word* word, Word value) { *word = value; }
  };

  std::vector<std::uint64_t, Unfilled<std::uint64_t>> words_;
  std::uint64_t size_ = 0;
};

}  // namespace tessera
