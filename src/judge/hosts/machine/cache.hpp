// What is built once and serves every later check: in the user's folder for caches.
// A check works without it, so nothing here throws.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::judge {

class CacheEntry {
 public:
  // It is another entry whenever the tool or any of the `inputs` changes.
  CacheEntry(std::string_view kind, const std::string& tool,
             const std::vector<std::string>& inputs);

  // Its folder, if it has been stored, is whole, and no file that it depends on has changed.
  [[nodiscard]] std::optional<std::filesystem::path> find() const;
  [[nodiscard]] bool can_store() const;
  // Copies a file or a folder into it, whole or not at all, and drops long unused entries.
  void store(const std::filesystem::path& built,
             std::vector<std::filesystem::path> depends_on = {}) const;

 private:
  std::filesystem::path path_;  // Empty if there is no folder for a cache.
};

}  // namespace tessera::judge
