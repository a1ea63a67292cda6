#include "judge/hosts/posix/companions.hpp"

#include <vector>

#include "base/text.hpp"
#include "judge/hosts/posix/file.hpp"
#include "judge/source/code.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

// What `#include "a.h"`, `import a, b` and `from a import b` may mean.
std::vector<std::string> files_named_in(std::string_view line) {
  line = trimmed(line, " \t\r");
  if (line.starts_with('#') && trimmed(line.substr(1)).starts_with("include")) {
    const std::string_view rest = line_after(line, "\"");
    const std::string name(rest.substr(0, rest.find('"')));
    const std::string extension = fs::path(name).extension();
    return extension.starts_with(".h") || extension == ".inc" ? std::vector{name}
                                                              : std::vector<std::string>();
  }
  std::vector<std::string> names;
  if (!line.starts_with("import ") && !line.starts_with("from ")) return names;
  const bool is_from = line.starts_with("from ");
  const std::string_view first = trimmed(line.substr(line.find(' ')));
  const std::string package = replaced(std::string(first.substr(0, first.find(' '))), ".", "/");
  if (is_from) names = {package + ".py", package + "/__init__.py"};
  for (std::string_view module : split(line_after(line, "import "), ',')) {
    module = trimmed(module);
    const std::string path = (is_from ? package + '/' : "") +
                             replaced(std::string(module.substr(0, module.find(' '))), ".", "/");
    names.insert(names.end(), {path + ".py", path + "/__init__.py"});
  }
  return names;
}

}  // namespace

std::set<fs::path> companions_of(const fs::path& source, const std::set<fs::path>& hidden) {
  std::error_code error;
  const fs::path folder = fs::absolute(source).parent_path();
  const std::string real_folder = (fs::weakly_canonical(folder, error) / "").string();
  std::set<fs::path> found;
  for (std::vector<fs::path> unread = {fs::absolute(source)}; !unread.empty();) {
    const fs::path file = unread.back();
    unread.pop_back();
    const std::string text = read_file(file, kMaxSourceBytes);
    for (const std::string_view line : split(text, '\n')) {
      for (const std::string& name : files_named_in(line)) {
        const fs::path path =
            ((name.ends_with(".py") ? folder : file.parent_path()) / name).lexically_normal();
        const fs::path real = fs::canonical(path, error);
        if (!error && real.string().starts_with(real_folder) && fs::is_regular_file(real) &&
            !hidden.contains(real) && found.insert(path).second)
          unread.push_back(path);
      }
    }
  }
  return found;
}

}  // namespace tessera::judge
