// Zip files, as learning platforms hand them out.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

namespace tessera::judge {

// What all the zips of one run may still unpack to.
struct UnpackingLimit {
  static constexpr std::uint64_t kMib = 512;
  static constexpr std::uint64_t kFiles = 20'000;

  std::uint64_t bytes = kMib << 20U;
  std::uint64_t files = kFiles;
};

// Writes plain files alone, and none outside the folder. It leaves out a path if any part of it
// `is_unwanted`. Throws InputError, which calls the zip by `name`.
void unpack(const std::filesystem::path& zip, const std::string& name,
            const std::filesystem::path& folder, UnpackingLimit& limit,
            const std::function<bool(const std::string&)>& is_unwanted);

}  // namespace tessera::judge
