// The proof of a fit answer, from a census that the caller also needs for something else.
#pragma once

#include <functional>

#include "fit/census.hpp"

namespace tessera::fit {

// The census must list every shape, and be of this table under these options.
void for_each_placement(const Census& census, const BitGrid& table, const FitOptions& options,
                        const std::function<void(const Placement&)>& visit);

}  // namespace tessera::fit
