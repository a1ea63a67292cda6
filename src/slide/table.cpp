#include "slide/table.hpp"

#include <algorithm>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "grid/access.hpp"

namespace tessera::slide {
namespace {

constexpr int kFirstSegmentBits = 6;
constexpr std::uint64_t kFirstBuckets = std::uint64_t{1} << kFirstSegmentBits;
constexpr std::size_t kHugePage = std::size_t{2} << 20U;

std::size_t segment_of(std::uint64_t index) {
  return static_cast<std::size_t>(level_of(index >> kFirstSegmentBits));
}

}  // namespace

Table::Table(std::uint64_t max_bytes)
    : max_buckets_(std::max(kFirstBuckets, tile_of(level_of(max_bytes / sizeof(Bucket))))) {}

void Table::start_round() {
  if (buckets_ == 0) {
    if (!add_segment(0, kFirstBuckets)) throw std::bad_alloc();
    buckets_ = kFirstBuckets;
  }
  ++round_;
  claims_ = 0;
}

Table::Bucket& Table::bucket(std::uint64_t index) {
  const std::size_t segment = segment_of(index);
  const std::uint64_t first = tile_of(static_cast<int>(segment)) << kFirstSegmentBits;
  return segments_[segment].get()[index - first];
}

bool Table::add_segment(std::size_t segment, std::uint64_t buckets) {
  const auto bytes = static_cast<std::size_t>(buckets * sizeof(Bucket));
  const std::align_val_t alignment{bytes >= kHugePage ? kHugePage : alignof(Bucket)};
  void* memory = operator new(bytes, alignment, std::nothrow);
  if (memory == nullptr) return false;
#ifdef MADV_HUGEPAGE
  if (bytes >= kHugePage) madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  segments_[segment] = {static_cast<Bucket*>(memory), Free{alignment}};
  std::uninitialized_default_construct_n(segments_[segment].get(), buckets);
  return true;
}

Table::Bucket& Table::home(const Fingerprint& print) {
  return bucket(print.low & (buckets_.load(std::memory_order_acquire) - 1));
}

void Table::prefetch(const Fingerprint& print) { __builtin_prefetch(&home(print), 1); }

bool Table::claim(const Fingerprint& print, int moves_left) {
  Bucket& found = home(print);
  if (found.busy.exchange(true, std::memory_order_acquire)) return true;
  if (found.round != round_) {
    found.round = round_;
    found.moves_left = {};
  }
  const auto high = static_cast<std::uint32_t>(print.high);
  bool is_new = true;
  // The entry with the fewest moves left saves the least work; ties fall at random.
  std::size_t way = (print.high >> 32U) % kWays;
  for (std::size_t other = 0; other < kWays; ++other) {
    if (found.low[other] == print.low && found.high[other] == high) {
      is_new = found.moves_left[other] < moves_left;
      way = other;
      break;
    }
    if (found.moves_left[other] < found.moves_left[way]) way = other;
  }
  if (is_new) {
    found.low[way] = print.low;
    found.high[way] = high;
    found.moves_left[way] = static_cast<std::uint16_t>(moves_left);
  }
  found.busy.store(false, std::memory_order_release);
  return is_new;
}

void Table::note_claims(std::uint64_t claims) {
  const std::uint64_t total = claims_ += claims;
  const auto crowded = [&] { return total > buckets_ * kWays / 2 && buckets_ < max_buckets_; };
  if (!crowded()) return;
  const std::unique_lock lock(growing_, std::try_to_lock);
  while (lock.owns_lock() && crowded()) grow();
}

// One more bit of the fingerprint splits each bucket in two.
void Table::grow() {
  const std::uint64_t old_buckets = buckets_;
  if (!add_segment(segment_of(old_buckets), old_buckets)) {
    max_buckets_ = old_buckets;
    return;
  }
  for (std::uint64_t index = 0; index < old_buckets; ++index) {
    Bucket& from = bucket(index);
    Bucket& to = bucket(index + old_buckets);
    if (from.busy.exchange(true, std::memory_order_acquire)) continue;
    to.round = from.round;
    to.low = from.low;
    to.high = from.high;
    for (std::size_t way = 0; way < kWays; ++way) {
      if ((from.low[way] & old_buckets) != 0) std::swap(from.moves_left[way], to.moves_left[way]);
    }
    from.busy.store(false, std::memory_order_release);
  }
  buckets_.store(2 * old_buckets, std::memory_order_release);
}

bool Table::overrun() const { return claims_ > 4 * kWays * max_buckets_; }

}  // namespace tessera::slide
