#pragma once

#include <string_view>

namespace tessera {

/// The release, such as "1.2.3".
std::string_view version() noexcept;

/// The vector instructions that the solvers use on this CPU, such as "AVX2".
std::string_view instruction_set() noexcept;

}  // namespace tessera
