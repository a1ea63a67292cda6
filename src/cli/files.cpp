#include "cli/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "base/error.hpp"
#include "judge/exec/file.hpp"
#include "messages/cli.hpp"
#include "messages/library.hpp"

namespace tessera::cli {

namespace fs = std::filesystem;

namespace {

void write_or_throw(const fs::path& path, std::string_view content, int flags = O_CREAT | O_EXCL) {
  if (const int error = judge::try_to_write(path, content, flags); error != 0)
    throw std::system_error(error, std::generic_category());
}

}  // namespace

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
        write_or_throw(path, content, O_TRUNC);
        continue;
      }
      const fs::path target = fs::weakly_canonical(path);  // A link stays a link.
      const fs::path staged =
          target.parent_path() / concat(".tessera-", getpid(), '-', renames.size());
      write_or_throw(staged, content);
      renames.emplace_back(staged, target);
      if (fs::exists(status)) fs::permissions(staged, status.permissions());
    }
    for (const auto& [staged, target] : renames) {
      failing = target.string();
      fs::rename(staged, target);
    }
  } catch (const std::system_error& error) {
    for (const auto& rename : renames) unlink(rename.first.c_str());
    throw Error(msg::cannot_write(failing, system_cause(error.code().value())));
  }
}

void refuse_to_overwrite(const std::string& output, const std::string& input) {
  std::error_code missing;
  if (!output.empty() && !input.empty() &&
      fs::equivalent(output, input == "-" ? "/dev/stdin" : input, missing) &&
      fs::is_regular_file(output)) {
    throw Error(msg::output_is_input(output));
  }
}

}  // namespace tessera::cli
