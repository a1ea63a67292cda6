// Finds compilers and runtimes where Windows users have them.
#include <set>

#include "base/environment.hpp"
#include "judge/hosts/machine/system.hpp"
#include "judge/hosts/windows/api.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;
using Folders = std::vector<fs::path>;

// `rest` below each folder of `parent` whose name starts so, the last name first.
void add_each(Folders& folders, const fs::path& parent, std::string_view start, const char* rest) {
  std::error_code missing;
  const std::set<fs::path, std::greater<>> entries(fs::directory_iterator(parent, missing), {});
  for (const fs::path& entry : entries) {
    if (entry.filename().string().starts_with(start)) folders.push_back(entry / rest);
  }
}

// Where installers put a tool without adding it to the PATH.
Folders usual_folders(std::string_view name) {
  const fs::path programs = environment("ProgramFiles");
  const fs::path own = environment("LOCALAPPDATA");
  const fs::path drive = concat(environment("SystemDrive"), '/');
  Folders folders;
  if (name == "javac") {
    if (!environment("JAVA_HOME").empty())
      folders.push_back(fs::path(trimmed(environment("JAVA_HOME"), "\" ")) / "bin");
    for (const char* maker : {"Java", "Eclipse Adoptium", "Microsoft", "Zulu", "Amazon Corretto"})
      add_each(folders, programs / maker, "", "bin");
    add_each(folders, fs::path(environment("USERPROFILE")) / ".jdks", "", "bin");  // IntelliJ's.
  } else if (name == "python3") {
    folders = {environment("SystemRoot"), own / "Programs/Python/Launcher"};
    add_each(folders, own / "Programs/Python", "Python3", "");
    add_each(folders, own / "Microsoft/WindowsApps", "PythonSoftwareFoundation.", "");
  } else if (name == "g++" || name == "gcc" || name == "addr2line") {
    folders = {drive / "msys64/ucrt64/bin", drive / "msys64/mingw64/bin", drive / "mingw64/bin",
               drive / "MinGW/bin", programs / "CodeBlocks/MinGW/bin"};
  } else if (name == "node") {
    folders = {programs / "nodejs"};
  }
  return folders;
}

}  // namespace

std::optional<std::string> find_tool(std::string_view name) {
  const bool is_python = name == "python3";
  Folders folders;
  for (const std::string_view folder : split(environment("PATH"), ';')) {
    // The python.exe there may only open the Store. A real one has a folder of its own below.
    const bool is_stub = is_python && lower_case(trimmed(folder, "\"\\/")).ends_with("windowsapps");
    if (!folder.empty() && !is_stub) folders.emplace_back(trimmed(folder, "\""));
  }
  const std::vector<std::string> files =
      is_python ? Arguments{"python.exe", "python3.exe", "py.exe"}
                : Arguments{concat(name, ".exe"), concat(name, ".bat"), concat(name, ".cmd")};
  for (const Folders& places : {folders, usual_folders(name)}) {
    for (const std::string& file : files) {
      for (const fs::path& folder : places) {
        if ((GetFileAttributesW((folder / file).c_str()) & FILE_ATTRIBUTE_DIRECTORY) == 0)
          return fs::absolute(folder / file).generic_string();
      }
    }
  }
  return std::nullopt;
}

}  // namespace tessera::judge
