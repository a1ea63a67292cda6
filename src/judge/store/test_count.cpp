#include "judge/store/test_count.hpp"

#include <fstream>

#include "judge/hosts/machine/file.hpp"

namespace tessera::judge {

// A command has no source, and may be another program tomorrow, so nothing is kept for it.
TestCountMemo::TestCountMemo(const Problem& problem, const Build& build, bool sanitized)
    : entry_("count", build.source.empty() ? "" : own_program().string(),
             {problem.terms.id, build.source, sanitized ? "sanitized" : ""}) {}

std::optional<std::size_t> TestCountMemo::recall() const {
  const std::optional<std::filesystem::path> folder = entry_.find();
  std::size_t count = 0;
  if (folder && std::ifstream(*folder / "count") >> count) return count;
  return std::nullopt;
}

void TestCountMemo::keep(std::size_t count) const {
  const ScratchFolder folder;
  write_file(folder / "count", std::to_string(count));
  entry_.store(folder / "count");
}

}  // namespace tessera::judge
