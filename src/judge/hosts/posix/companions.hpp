// The files beside a source that it needs to build: the headers and modules that it names.
#pragma once

#include <filesystem>
#include <set>

namespace tessera::judge {

inline constexpr std::size_t kMaxSourceBytes = std::size_t{16} << 20U;

// They are found to any depth, in the source's folder or below it. None of `hidden` is among them.
std::set<std::filesystem::path> companions_of(const std::filesystem::path& source,
                                              const std::set<std::filesystem::path>& hidden);

}  // namespace tessera::judge
