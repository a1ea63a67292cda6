// The moves that led to a node, as the search made them: in two bits each, with no directions.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

namespace tessera::slide {

// Which of a node's two moves, and whether the move after it is on the other axis.
struct Step {
  unsigned side = 0;
  bool turns = false;
};

class Route {
 public:
  // The route of a root, which is about to move sideways or not.
  explicit Route(bool sideways = false) : recent_(kEmpty << 2U | code_of({0, sideways})) {}

  [[nodiscard]] Route then(Step step) const {
    const std::uint64_t code = code_of(step);
    if (recent_ < kFull) return {recent_ << 2U | code, earlier_};
    return {kEmpty << 2U | code, std::make_shared<const Route>(*this)};
  }

  // The moves up to the node, and the first of its own two.
  [[nodiscard]] std::string moves() const;

 private:
  // A leading 1 marks where the steps start.
  static constexpr std::uint64_t kEmpty = 1;
  static constexpr std::uint64_t kFull = std::uint64_t{1} << 62U;

  static constexpr std::uint64_t code_of(Step step) { return step.side | (step.turns ? 2U : 0U); }

  Route(std::uint64_t recent, std::shared_ptr<const Route> earlier)
      : recent_(recent), earlier_(std::move(earlier)) {}

  std::uint64_t recent_;
  std::shared_ptr<const Route> earlier_;
};

}  // namespace tessera::slide
