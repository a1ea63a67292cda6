#include "judge/hosts/machine/cache.hpp"

#include <unistd.h>

#include <chrono>
#include <fstream>
#include <sstream>
#include <thread>

#include "base/text.hpp"
#include "judge/hosts/machine/system.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::hours kUnusedFor(24 * 30);

// An entry's file `stamps` has a line of this form for each file that it holds or depends on. One
// as large as a precompiled header would take too long to read, so only its size counts.
std::string stamp_of(const fs::path& file, const fs::path& entry) {
  constexpr std::uintmax_t kMostBytesRead = std::uintmax_t{32} << 20U;
  std::error_code missing;
  const std::uintmax_t bytes = fs::file_size(entry / file, missing);
  std::ostringstream content;
  if (bytes <= kMostBytesRead) content << std::ifstream(entry / file, std::ios::binary).rdbuf();
  return concat(bytes, '-', fingerprint(content.str()), ' ', file.string());
}

bool is_current(const fs::path& entry) {
  std::ifstream stamps(entry / "stamps");
  std::string line;
  while (std::getline(stamps, line) && line == stamp_of(line.substr(line.find(' ') + 1), entry))
    continue;
  return line == "end";
}

void drop_unused(const fs::path& folder) {
  std::error_code ignored;
  for (fs::directory_iterator entry(folder, ignored); entry != fs::end(entry);
       entry.increment(ignored)) {
    const fs::path stamps = entry->path() / "stamps";
    const auto used =
        fs::last_write_time(fs::exists(stamps, ignored) ? stamps : entry->path(), ignored);
    if (!ignored && fs::file_time_type::clock::now() > used + kUnusedFor) remove_folder(*entry);
  }
}

}  // namespace

CacheEntry::CacheEntry(std::string_view kind, const std::string& tool,
                       const std::vector<std::string>& inputs) {
  const std::optional<std::int64_t> changed = time_of_change(tool);
  if (cache_folder().empty() || !changed) return;
  std::error_code unknown;
  std::string key = concat(tool, '\n', *changed, '\n', fs::file_size(tool, unknown));
  for (const std::string& input : inputs) key += '\n' + input;
  path_ = cache_folder() / concat(kind, '-', fingerprint(key));
}

std::optional<fs::path> CacheEntry::find() const {
  std::error_code ignored;
  if (path_.empty() || !is_current(path_)) return std::nullopt;
  fs::last_write_time(path_ / "stamps", fs::file_time_type::clock::now(), ignored);
  return path_;
}

bool CacheEntry::can_store() const {
  std::error_code ignored;
  if (!path_.empty()) fs::create_directories(path_.parent_path(), ignored);
  return !path_.empty() && access(path_.parent_path().string().c_str(), W_OK) == 0;
}

void CacheEntry::store(const fs::path& built, std::vector<fs::path> depends_on) const {
  if (!can_store()) return;
  drop_unused(path_.parent_path());
  const fs::path staged = concat(path_.string(), '.', getpid(), '-',
                                 std::hash<std::thread::id>()(std::this_thread::get_id()));
  std::error_code error;
  fs::create_directory(staged, error);
  if (!error) fs::copy(built, staged / built.filename(), fs::copy_options::recursive, error);
  if (error) return remove_folder(staged);
  for (fs::recursive_directory_iterator file(staged, error); file != fs::end(file);
       file.increment(error)) {
    if (file->is_regular_file(error)) depends_on.push_back(file->path().lexically_relative(staged));
  }
  std::string stamps;
  for (const fs::path& file : depends_on) stamps += stamp_of(file, staged) + '\n';
  std::ofstream(staged / "stamps") << stamps << "end\n";
  if (!error && !is_current(path_)) remove_folder(path_);
  if (!error) fs::rename(staged, path_, error);
  if (error) remove_folder(staged);
}

}  // namespace tessera::judge
