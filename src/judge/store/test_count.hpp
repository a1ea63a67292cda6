// How many further tests a program gets depends on its speed. The count is kept in the cache, so
// that a seed repeats its run even for a program near a threshold, and on a busier day.
#pragma once

#include <cstddef>
#include <optional>

#include "judge/core/executor.hpp"
#include "judge/core/problem.hpp"
#include "judge/hosts/machine/cache.hpp"

namespace tessera::judge {

class TestCountMemo {
 public:
  TestCountMemo(const Problem& problem, const Build& build, bool sanitized);

  [[nodiscard]] std::optional<std::size_t> recall() const;
  void keep(std::size_t count) const;

 private:
  CacheEntry entry_;
};

}  // namespace tessera::judge
