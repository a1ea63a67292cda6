#include "judge/store/sources.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "base/error.hpp"
#include "judge/hosts/machine/companions.hpp"
#include "judge/languages/language.hpp"
#include "judge/store/zip.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

constexpr int kDeepestZip = 3;

// What editors, build tools and package managers leave in a project.
bool is_tool_folder(const std::string& name) {
  const auto names = {"__MACOSX",      "__pycache__", "node_modules",
                      "site-packages", "CMakeFiles",  "venv"};
  return name.starts_with('.') || name.starts_with("cmake-build-") ||
         std::find(names.begin(), names.end(), name) != names.end();
}

bool ends_in(const fs::path& path, std::string_view extensions) {
  const std::string extension = lower_case(path.extension().string());
  return extension.size() > 1 &&
         contains(concat(' ', extensions, ' '), concat(' ', extension.substr(1), ' '));
}

bool is_zip(const fs::path& path) { return ends_in(path, "zip"); }

bool is_source(const fs::path& path) {
  return find_language(path.filename().string()) != nullptr ||
         ends_in(path, "go rb swift php scala ts pas lua hs dart r pl ipynb");
}

bool holds_code(const fs::path& path) {
  constexpr std::size_t kFirstBytes = 16384;
  return contains_any(
      decoded(read_file(path, kFirstBytes)),
      {"input(", "print(", "stdin", "#include", " main(", "solution(", "console.log"});
}

// The parts of one person's project.
bool is_usual_folder(const std::string& name) {
  return contains(
      " src test tests data docs img images bin out build target lib gradle x64 debug release ",
      concat(' ', lower_case(name), ' '));
}

// Python finds its own module of this name first.
bool is_named_as_a_library(const fs::path& path) {
  return contains(
             " math heapq queue string random copy bisect collections itertools time re array ",
             concat(' ', path.stem().string(), ' ')) &&
         !is_only_a_module(path);
}

// Why a file that seems to be someone's work is none that can be judged.
std::optional<Message> obstacle_in(const fs::path& path, const std::string& name, bool is_loose) {
  if (ends_in(path, "7z rar egg alz tar gz tgz bz2 xz")) return msg::archive_unread(name);
  if (ends_in(path, "txt rtf") && find_language(path.stem().string()) != nullptr)
    return msg::source_misnamed(name, path.stem().extension().string());
  if (is_loose && ends_in(path, "pdf doc docx hwp hwpx rtf png jpg jpeg exe"))
    return msg::no_source_file(name);
  if (is_loose && (!path.has_extension() || ends_in(path, "txt bak")) && holds_code(path))
    return msg::source_misnamed(name, ".py, .cpp, .java, ...");
  return std::nullopt;
}

// By their readable names.
std::multimap<std::string, fs::path> entries_of(const fs::path& folder, std::error_code& error) {
  std::multimap<std::string, fs::path> entries;
  for (const fs::path& entry : fs::directory_iterator(folder, error)) {
    std::error_code missing;
    if (!is_tool_folder(entry.filename().string()) && !fs::exists(entry / "pyvenv.cfg", missing))
      entries.emplace(readable_name(entry.filename()), entry);
  }
  return entries;
}

class Search {
 public:
  Search(Sources& found, const std::vector<std::string>& own_folders)
      : found_(found), own_folders_(own_folders) {}

  void add_argument(const std::string& argument) {
    argument_ = argument;
    name_ = readable_name(argument);
    std::error_code missing;
    const bool is_folder = fs::is_directory(argument, missing);
    if (!is_folder && !is_zip(argument)) return found_.all.push_back({name_, argument, argument});
    const std::size_t before = found_.all.size();
    is_folder ? add_folder(argument, "", true) : add_zip(argument, "", true);
    if (found_.all.size() == before) throw Error(msg::no_sources(name_));
  }

  // A file that another uses is part of that one. Loose files may be different students', so one
  // of those must also be no program itself.
  void drop_modules() {
    std::map<fs::path, std::set<fs::path>> uses;
    const auto key_of = [](const Source& one) {
      return fs::absolute(one.location).lexically_normal();
    };
    for (const Source& one : found_.all) {
      try {
        if (!one.was_named() && !one.obstacle)
          uses[key_of(one)] = companions_of(one.location, true, {}).shown;
      } catch (const Error&) {  // NOLINT(bugprone-empty-catch): its own row will name the cause.
      }
    }
    std::set<fs::path> modules;
    for (const auto& [user, used] : uses) {
      for (const fs::path& one : used) {
        if (uses.contains(one) && (!uses.at(one).contains(user) || is_only_a_module(one)) &&
            !is_only_a_module(user))
          modules.insert(one);
      }
    }
    std::erase_if(found_.all, [&](const Source& one) {
      if (one.was_named()) return false;
      return one.location.filename() == "__init__.py" ||
             (modules.contains(key_of(one)) && !is_named_as_a_library(one.location) &&
              (!loose_.contains(one.location) || is_only_a_module(one.location)));
    });
  }

 private:
  [[nodiscard]] std::string name_of(const std::string& inner) const {
    return inner.empty() ? name_ : concat(name_, name_.ends_with('/') ? "" : "/", inner);
  }

  void add(const fs::path& path, const std::string& inner, std::optional<Message> obstacle = {}) {
    const bool can_be_typed = zips_open_ == 0 && is_utf8(path.string());
    found_.all.push_back({name_of(inner), path, can_be_typed ? path.generic_string() : argument_,
                          inner, std::move(obstacle)});
  }

  [[nodiscard]] bool is_own(const fs::path& folder) const {
    return std::any_of(own_folders_.begin(), own_folders_.end(), [&](const std::string& own) {
      std::error_code missing;
      return fs::equivalent(folder, own, missing);
    });
  }

  void add_zip(const fs::path& zip, const std::string& inner, bool is_top) {
    const fs::path folder = found_.unpacked.emplace_back().path();
    if (zips_open_ == kDeepestZip) throw Error(msg::bad_zip(name_of(inner)));
    unpack(zip, name_of(inner), folder, limit_, is_tool_folder);
    ++zips_open_;
    add_folder(folder, inner, is_top);
    --zips_open_;
  }

  // The top of a class has an entry for each student. A zip may wrap it in one more folder.
  void add_folder(const fs::path& folder, const std::string& inner, bool is_top) {
    std::error_code error;
    const std::multimap<std::string, fs::path> entries = entries_of(folder, error);
    if (error) {
      throw Error(msg::cannot_read_folder(name_of(inner), system_cause(error.value())));
    }
    // Elsewhere, a folder that holds no source itself, but a student's folder, is a class too.
    const auto is_a_source = [](const auto& entry) { return is_source(entry.second); };
    const auto is_a_student = [](const auto& entry) {
      std::error_code missing;
      return !is_usual_folder(entry.first) && fs::is_directory(entry.second, missing) &&
             !files_to_watch(entry.second).empty();
    };
    const bool is_class = is_top || (std::none_of(entries.begin(), entries.end(), is_a_source) &&
                                     std::any_of(entries.begin(), entries.end(), is_a_student));
    for (const auto& [name, path] : entries) {
      const std::string own = concat(inner, inner.empty() ? "" : "/", name);
      if (is_top) loose_.insert(path);
      try {
        add_entry(path, own, is_class, is_top && entries.size() == 1 && zips_open_ > 0);
      } catch (const Error& fault) {
        add(path, own, fault.message());
      }
    }
  }

  // A link is not followed: a student's could lead to the reference.
  void add_entry(const fs::path& path, const std::string& inner, bool is_loose, bool wraps) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    const std::size_t before = found_.all.size();
    if (fs::is_directory(status)) {
      add_folder(path, inner, wraps);
      if (is_loose && !wraps && found_.all.size() == before && !is_own(path) &&
          !is_usual_folder(path.filename().string()))
        add(path, inner, msg::no_sources(name_of(inner)));
    } else if (!fs::is_regular_file(status)) {
      if (is_source(path)) found_.remarks.push_back(msg::link_passed_over(name_of(inner)));
    } else if (is_zip(path)) {
      add_zip(path, inner, false);
      if (found_.all.size() == before) add(path, inner, msg::no_sources(name_of(inner)));
    } else if (auto obstacle = obstacle_in(path, name_of(inner), is_loose);
               obstacle || is_source(path)) {
      add(path, inner, std::move(obstacle));
    }
  }

  Sources& found_;
  const std::vector<std::string>& own_folders_;
  std::string argument_;
  std::string name_;
  std::set<fs::path> loose_;  // The files at the top of a class.
  UnpackingLimit limit_;
  int zips_open_ = 0;
};

}  // namespace

std::string readable_name(const fs::path& path) {
  std::string name;
  for (const fs::path& part : path) {  // Each may be in another encoding.
    const bool is_joined = name.empty() || name.ends_with('/') || part.has_root_directory();
    name += (is_joined ? "" : "/") + decoded(part.generic_string());
  }
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
  return composed ? reinterpret_cast<const char*>(composed.get()) : name;
}

Sources sources_in(const std::vector<std::string>& paths,
                   const std::vector<std::string>& own_folders) {
  Sources found;
  Search search(found, own_folders);
  for (const std::string& path : paths) search.add_argument(path);
  search.drop_modules();
  return found;
}

std::vector<fs::path> files_to_watch(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(path, error); entry != fs::end(entry);
       entry.increment(error)) {
    if (is_tool_folder(entry->path().filename().string())) {
      entry.disable_recursion_pending();
    } else if (is_source(*entry) || is_zip(*entry)) {
      files.push_back(*entry);
    }
  }
  return files;
}

}  // namespace tessera::judge
