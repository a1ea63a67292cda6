// Tessera's whole public API.
//
// Every function may be called from several threads at once, leaves its arguments alone, and
// reports bad input by throwing tessera::InputError.
#pragma once

#include "tessera/error.hpp"    // IWYU pragma: export
#include "tessera/fit.hpp"      // IWYU pragma: export
#include "tessera/grid.hpp"     // IWYU pragma: export
#include "tessera/read.hpp"     // IWYU pragma: export
#include "tessera/slide.hpp"    // IWYU pragma: export
#include "tessera/version.hpp"  // IWYU pragma: export
