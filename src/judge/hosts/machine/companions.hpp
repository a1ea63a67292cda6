// The files of the user's that a source includes or imports, which isolation must let it see.
#pragma once

#include <filesystem>
#include <set>
#include <string_view>

namespace tessera::judge {

inline constexpr std::size_t kMaxSourceBytes = std::size_t{16} << 20U;

struct Companions {
  std::set<std::filesystem::path> shown;
  // They are no source files, are named by a full path, or belong to the problem or to others.
  std::set<std::filesystem::path> withheld;
};

// They are found to any depth. `hidden` has real paths.
Companions companions_of(const std::filesystem::path& file, bool stays_in_its_folder,
                         const std::set<std::filesystem::path>& hidden);

// Whether a source defines things, and neither has an entry point nor reads input.
bool is_only_a_module(const std::filesystem::path& file);

}  // namespace tessera::judge
