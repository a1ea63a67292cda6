// Isolation by bubblewrap: a command sees the system read-only, what is revealed to it, and its own
// folder. It has no network, and sees no other process.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "judge/hosts/machine/process.hpp"

namespace tessera::judge {

class Sandbox {
 public:
  using Paths = std::set<std::filesystem::path>;

  explicit Sandbox(std::string bubblewrap);

  // Why it cannot be used on this machine, in bubblewrap's words.
  [[nodiscard]] std::optional<std::string> fault() const;

  // Read-only.
  void reveal(const std::filesystem::path& path);
  // A compiler or runtime, with the rest of its installation.
  void reveal_tool(const std::filesystem::path& program);

  // These real paths look empty even inside a folder that is revealed. A whole class shares them.
  void conceal(std::shared_ptr<const Paths> files) { concealed_ = std::move(files); }

  [[nodiscard]] Spawn around(Spawn command, const std::filesystem::path& writable) const;

 private:
  std::string bubblewrap_;
  std::shared_ptr<const Paths> concealed_ = std::make_shared<const Paths>();
  Paths revealed_;  // Sorted, so a folder comes before what it holds.
};

}  // namespace tessera::judge
