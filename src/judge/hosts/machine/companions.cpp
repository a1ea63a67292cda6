#include "judge/hosts/machine/companions.hpp"

#include <utility>
#include <vector>

#include "base/text.hpp"
#include "base/utf16.hpp"
#include "judge/hosts/machine/file.hpp"
#include "judge/languages/language.hpp"
#include "judge/source/code.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

bool may_be_included(const fs::path& path) {
  const std::string extension = path.extension().string();
  return find_language(extension) != nullptr || extension.starts_with(".h") ||
         has_word("inc inl ipp tpp tcc def", trimmed(extension, "."));
}

// What `import a.b, c` and `from .a import b` may mean. `here` is the importing file's folder.
void add_modules(std::string_view statement, const fs::path& root, const fs::path& here,
                 std::vector<fs::path>& paths) {
  const auto add = [&](fs::path path, std::string_view dotted) {
    for (const std::string_view part : split(dotted, '.')) {
      paths.insert(paths.end(), {(path /= part) / "__init__.py", path.string() + ".py"});
    }
    return path;
  };
  const auto first_word = [](std::string_view text) {
    return trimmed(text, " \t\r(").substr(0, trimmed(text, " \t\r(").find_first_of(" \t)"));
  };
  fs::path base = root;
  if (const std::size_t at = find_word(statement, "from"); at != kNowhere) {
    std::string_view package = first_word(statement.substr(at + 4));
    for (bool is_first = true; package.starts_with('.'); package.remove_prefix(1))
      base = std::exchange(is_first, false) ? here : base.parent_path();
    base = add(base, package);
  }
  for (const std::string_view module : split(line_after(statement, "import "), ','))
    add(base, first_word(module));
}

// Java finds a class in the file of its name, with no import.
std::vector<fs::path> classes_named_in(const fs::path& file, const std::string& code) {
  std::vector<fs::path> paths;
  std::error_code unreadable;
  for (const fs::path& other : fs::directory_iterator(file.parent_path(), unreadable)) {
    const std::string name = other.stem().string();
    if (other.extension() == ".java" && has_word(code, name) && !has_word(code, "class " + name) &&
        fs::is_regular_file(other, unreadable) && is_only_a_module(other))
      paths.push_back(other);
  }
  return paths;
}

// What a file may include, import or require. A name that is a full path starts with "//".
std::vector<fs::path> files_named_in(const fs::path& file, const fs::path& root) {
  std::vector<fs::path> paths;
  const std::string text = replaced(from_unicode(read_file(file, kMaxSourceBytes)), "'", "\"");
  if (file.extension() == ".java") return classes_named_in(file, text);
  for (const std::string_view line : split(text, '\n')) {
    if (!contains_any(line, {"include", "import", "require", "from"})) continue;
    for (const std::string_view statement : split(line, ';'))
      add_modules(statement, root, file.parent_path(), paths);
    const std::vector<std::string_view> parts = split(line, '"');
    for (std::size_t i = 1; i < parts.size(); i += 2) {
      if (!contains(parts[i - 1], "include") && !parts[i].starts_with('.')) continue;
      const std::string path = parts[i].starts_with('/') ? concat('/', parts[i])
                                                         : (file.parent_path() / parts[i]).string();
      paths.insert(paths.end(), {path, path + ".js", path + "/index.js"});
    }
  }
  return paths;
}

}  // namespace

bool is_only_a_module(const fs::path& file) {
  const std::string code = code_only(from_unicode(read_file(file, kMaxSourceBytes)));
  return contains_any(code, {"(", "=", "{"}) && !has_word(code, "main") &&
         !has_word(code, "solution") &&
         (file.extension() == ".java" ||
          !contains_any(code, {"input(", "stdin", "open(0", "readFileSync", "readline"}));
}

Companions companions_of(const fs::path& file, bool stays_in_its_folder,
                         const std::set<fs::path>& hidden) {
  std::error_code error;
  const fs::path source = fs::absolute(file);
  const std::string own_folder = (fs::weakly_canonical(source.parent_path(), error) / "").string();
  Companions found;
  for (std::vector<fs::path> unread = {source}; !unread.empty();) {
    const fs::path includer = unread.back();
    unread.pop_back();
    for (const fs::path& named : files_named_in(includer, source.parent_path())) {
      const fs::path path = named.lexically_normal();
      const fs::path real = fs::canonical(path, error);
      if (error || !fs::is_regular_file(real) || path == source.lexically_normal()) continue;
      const bool is_near = !named.string().starts_with("//") &&
                           (!stays_in_its_folder || real.string().starts_with(own_folder));
      if (!is_near || !may_be_included(real) || hidden.contains(real)) {
        found.withheld.insert(path);
      } else if (found.shown.insert(path).second) {
        unread.push_back(path);
      }
    }
  }
  return found;
}

}  // namespace tessera::judge
