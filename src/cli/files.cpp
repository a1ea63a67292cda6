#include "cli/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "grid/text.hpp"
#include "judge/process/file.hpp"
#include "tessera/error.hpp"

namespace tessera::cli {

namespace fs = std::filesystem;

void replace_files(const std::vector<OutputFile>& files) {
  std::vector<std::pair<fs::path, fs::path>> renames;
  std::string failing;
  try {
    for (const auto& [path, content] : files) {
      failing = path;
      const fs::file_status status = fs::status(path);
      if (fs::exists(status) && access(path.c_str(), W_OK) != 0)
        throw std::system_error(errno, std::generic_category());
      // A pipe or a device cannot be replaced, only written to.
      if (fs::exists(status) && !fs::is_regular_file(status)) {
        judge::write_file(path, content, O_TRUNC);
        continue;
      }
      const fs::path target = fs::weakly_canonical(path);  // A link stays a link.
      const fs::path staged =
          target.parent_path() / concat(".tessera-", getpid(), '-', renames.size());
      judge::write_file(staged, content);
      renames.emplace_back(staged, target);
      if (fs::exists(status)) fs::permissions(staged, status.permissions());
    }
    for (const auto& [staged, target] : renames) {
      failing = target.string();
      fs::rename(staged, target);
    }
  } catch (const std::system_error& error) {
    for (const auto& rename : renames) unlink(rename.first.c_str());
    throw std::system_error(error.code(), failing + ": cannot write it");
  }
}

void refuse_to_overwrite(const std::string& output, const std::string& input) {
  std::error_code missing;
  if (!output.empty() && !input.empty() &&
      fs::equivalent(output, input == "-" ? "/dev/stdin" : input, missing) &&
      fs::is_regular_file(output)) {
    throw InputError(output + " is also an input; choose another name for the output");
  }
}

}  // namespace tessera::cli
