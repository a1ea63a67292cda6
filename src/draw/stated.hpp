// What to say of the answer that a case's text states. Nothing, if it is right.
#pragma once

#include <cstdint>
#include <optional>

#include "base/message.hpp"
#include "tessera/fit.hpp"
#include "tessera/slide.hpp"

namespace tessera::draw {

// `solution` is the board's under `options`, whose limits bound each further search.
std::optional<Message> remark_on_stated(std::uint64_t stated, const Board& board,
                                        const SlideOptions& options, const SlideSolution& solution);

// `filled` is the answer under `options`.
std::optional<Message> remark_on_stated(std::uint64_t stated, const BitGrid& board,
                                        const BitGrid& table, const FitOptions& options,
                                        std::uint64_t filled);

}  // namespace tessera::draw
