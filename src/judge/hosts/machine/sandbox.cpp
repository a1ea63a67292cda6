#include "judge/hosts/machine/sandbox.hpp"

#include <algorithm>

#include "base/environment.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

bool holds(const fs::path& folder, const fs::path& path) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

// Whether a user's own files may be in it.
bool is_personal(const fs::path& folder) {
  std::error_code unknown;
  const fs::path real = fs::weakly_canonical(folder, unknown);
  return holds(real, fs::weakly_canonical(environment("HOME"), unknown)) ||
         holds(real, fs::current_path(unknown)) || holds(real, fs::temp_directory_path(unknown)) ||
         real.filename() == ".local";
}

// Of /etc, only what runtimes read.
bool is_runtime_setting(std::string_view name) {
  const auto prefixes = {"alternatives", "ld.so", "localtime", "java",  "mono",
                         "python",       "pypy",  "kotlin",    "dotnet"};
  return std::any_of(prefixes.begin(), prefixes.end(),
                     [&](const char* prefix) { return name.starts_with(prefix); });
}

}  // namespace

Sandbox::Sandbox(std::string bubblewrap) : bubblewrap_(std::move(bubblewrap)) {
  for (const char* folder : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store",
                             "/sys/devices/system/cpu"})
    reveal(folder);
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc", unreadable)) {
    if (is_runtime_setting(entry.path().filename().string())) reveal(entry.path());
  }
  for (const std::string_view folder : split(environment("LD_LIBRARY_PATH"), ':')) {
    if (folder.starts_with('/') && !is_personal(folder)) reveal(folder);
  }
}

void Sandbox::reveal(const fs::path& path) {
  std::error_code missing;
  if (fs::exists(path, missing)) revealed_.insert(fs::absolute(path).lexically_normal());
}

// Each link on the way may be in another installation, as a virtual environment's python is.
void Sandbox::reveal_tool(const fs::path& program) {
  constexpr int kMostLinks = 16;
  std::error_code error;
  fs::path path = program;
  for (int links = 0; links < kMostLinks && !error; ++links) {
    for (const fs::path& folder :
         {path.parent_path(), fs::weakly_canonical(path.parent_path(), error)}) {
      const bool is_bin = folder.filename() == "bin" || folder.filename() == "shims";
      const fs::path installation = is_bin ? folder.parent_path() : folder;
      if (installation == "/" || installation == "/etc/alternatives") continue;
      if (!is_personal(installation)) {
        reveal(installation);
        continue;
      }
      reveal(folder / path.filename());
      for (const char* part : {"lib", "lib64", "libexec", "include", "pyvenv.cfg"}) {
        if (is_bin) reveal(installation / part);
      }
    }
    path = (path.parent_path() / fs::read_symlink(path, error)).lexically_normal();
  }
}

Spawn Sandbox::around(Spawn command, const fs::path& writable) const {
  Arguments arguments = {
      bubblewrap_, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc",
      "--dev",     "/dev",          "--tmpfs",           "/tmp"};
  fs::path last;
  for (const fs::path& path : revealed_) {
    if (!last.empty() && holds(last, path)) continue;
    last = path;
    arguments.insert(arguments.end(), {"--ro-bind", path.string(), path.string()});
    for (auto file = concealed_->upper_bound(path); file != concealed_->end() && holds(path, *file);
         ++file)
      arguments.insert(arguments.end(), {"--ro-bind", "/dev/null", file->string()});
  }
  arguments.insert(arguments.end(),
                   {"--bind", writable.string(), writable.string(), "--remount-ro", "/proc",
                    "--remount-ro", "/", "--chdir", command.folder.string(), "--"});
  command.arguments.insert(command.arguments.begin(), arguments.begin(), arguments.end());
  command.is_isolated = true;
  return command;
}

std::optional<std::string> Sandbox::fault() const {
  constexpr Limits kLimits = {10, 1024, 1U << 20U};
  const ScratchFolder folder;
  const Streams streams("/dev/null", folder.path());
  Spawn trial = around({{"/bin/sh", "-c", ":"}, {}, folder.path()}, folder.path());
  trial.is_isolated = false;  // Here bubblewrap's own failure is an answer, and no error.
  if (Process(trial, streams, kLimits).finish([] { return false; }).outcome.succeeded())
    return std::nullopt;
  return printable(trimmed(streams.errors.content(300), kWhiteSpace));
}

}  // namespace tessera::judge
