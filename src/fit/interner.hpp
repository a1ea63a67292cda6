// Numbers distinct strings of words. Keys are compared whole, so a hash collision costs only time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/random.hpp"

namespace tessera::fit {

using Key = std::span<const std::uint64_t>;

class Interner {
 public:
  static constexpr std::uint32_t kAbsent = UINT32_MAX;

  static std::uint32_t hash(Key key) {
    std::uint64_t hash = key.size();
    for (const std::uint64_t word : key) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 32U;
    }
    return static_cast<std::uint32_t>(scramble(hash));
  }

  [[nodiscard]] std::uint32_t size() const {
    return static_cast<std::uint32_t>(starts_.size() - 1);
  }

  [[nodiscard]] std::uint32_t find(Key key, std::uint32_t hash) const {
    for (std::size_t at = hash;; ++at) {
      const Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.id == kAbsent) return kAbsent;
      if (slot.hash == hash && std::equal(key.begin(), key.end(), words_.data() + starts_[slot.id],
                                          words_.data() + starts_[slot.id + 1])) {
        return slot.id;
      }
    }
  }

  // The key must be absent. Its number is size() before the call.
  std::uint32_t add(Key key, std::uint32_t hash) {
    const std::uint32_t id = size();
    if (std::size_t{2} * id >= slots_.size()) {
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
        if (slot.id != kAbsent) place(slot);
      }
    }
    place({hash, id});
    words_.insert(words_.end(), key.begin(), key.end());
    starts_.push_back(words_.size());
    return id;
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t id = kAbsent;
  };

  void place(const Slot& slot) {
    std::size_t at = slot.hash;
    while (slots_[at & (slots_.size() - 1)].id != kAbsent) ++at;
    slots_[at & (slots_.size() - 1)] = slot;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::vector<std::uint64_t> words_;
  std::vector<std::size_t> starts_ = {0};
};

}  // namespace tessera::fit
