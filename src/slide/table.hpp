// The positions that a round of search has taken on, with the moves that were left.
//
// Why it cannot lie: an entry holds 96 bits of fingerprint, and is read and written only under its
// bucket's lock, so none is ever torn. Whatever goes wrong otherwise (a busy lock, an eviction, an
// entry in transit while the table grows) reads as "new", which only repeats work.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <new>

#include "slide/kernel.hpp"

namespace tessera::slide {

class Table {
 public:
  // It starts at a few KiB and doubles as it fills, up to `max_bytes`.
  explicit Table(std::uint64_t max_bytes);

  // Forgets everything. No other call may be under way.
  void start_round();

  // False if the position is already taken on with at least as many moves left.
  bool claim(const Fingerprint& print, int moves_left);

  // Starts to fetch what claim() will read.
  void prefetch(const Fingerprint& print);

  // Tells the table of more successful claims, so that it grows in time. Callers count in batches,
  // which keeps threads off a shared counter.
  void note_claims(std::uint64_t claims);

  // Whether this round has claimed several times what the table can ever hold.
  [[nodiscard]] bool overrun() const;

 private:
  static constexpr std::size_t kWays = 4;

  struct alignas(64) Bucket {
    std::array<std::uint64_t, kWays> low{};
    std::array<std::uint32_t, kWays> high{};
    std::array<std::uint16_t, kWays> moves_left{};  // 0 marks a free entry.
    std::uint32_t round = 0;
    std::atomic<bool> busy = false;
  };

  struct Free {
    std::align_val_t alignment;
    void operator()(Bucket* buckets) const { operator delete(buckets, alignment); }
  };

  Bucket& bucket(std::uint64_t index);
  Bucket& home(const Fingerprint& print);
  bool add_segment(std::size_t segment, std::uint64_t buckets);
  void grow();

  // Each doubling adds a segment, so that buckets never move while other threads use them.
  std::array<std::unique_ptr<Bucket, Free>, 48> segments_;
  std::atomic<std::uint64_t> buckets_ = 0;
  std::atomic<std::uint64_t> max_buckets_;
  std::uint32_t round_ = 0;
  alignas(64) std::atomic<std::uint64_t> claims_ = 0;
  std::mutex growing_;
};

}  // namespace tessera::slide
