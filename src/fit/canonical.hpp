// One key for all the orientations of a shape that the options allow.
#pragma once

#include <span>
#include <vector>

#include "fit/interner.hpp"
#include "fit/patch.hpp"
#include "tessera/fit.hpp"

namespace tessera::fit {

constexpr bool allows(const FitOptions& options, Orientation orientation) {
  return (options.rotate || orientation.turns == 0) && (options.flip || !orientation.flipped);
}

struct CanonicalShape {
  Key key;  // Valid until the next call.
  std::uint32_t cells = 0;
  std::uint8_t orientations = 0;  // A bit for each that takes the shape to the key's form.
};

class Canonicaliser {
 public:
  explicit Canonicaliser(const FitOptions& options) : options_(options) {}

  // Linear in the patches, not in the shape's bounding box, which may be mostly empty.
  CanonicalShape operator()(std::span<const Patch> patches);
  // A solid rectangle's key is its size alone, which no other shape's is.
  CanonicalShape rectangle(int height, int width);

 private:
  struct Box {
    int top;
    int left;
    int height;
    int width;
  };

  static Box box_of(std::span<const Patch> patches);
  CanonicalShape least_form(std::span<const Patch> patches, const Box& box, std::uint32_t cells);
  void encode(std::span<const Patch> patches, const Box& box, Orientation orientation);
  void collect_connected(std::size_t first, std::size_t across, std::size_t count);

  FitOptions options_;
  std::vector<std::uint64_t> squares_;  // The bounding box, 8x8 cells a word. All 0 between calls.
  std::vector<std::uint64_t> key_;
  std::vector<std::uint64_t> least_key_;
};

}  // namespace tessera::fit
