#include "judge/hosts/posix/cache.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <thread>

#include "base/environment.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::hours kUnusedFor(24 * 30);

fs::path cache_folder() {
  if (const std::string_view own = environment("XDG_CACHE_HOME"); own.starts_with('/'))
    return fs::path(own) / "tessera";
  const std::string_view home = environment("HOME");
  return home.starts_with('/') ? fs::path(home) / ".cache/tessera" : fs::path();
}

void drop_unused(const fs::path& folder) {
  std::error_code ignored;
  for (fs::directory_iterator entry(folder, ignored); entry != fs::end(entry);
       entry.increment(ignored)) {
    if (fs::file_time_type::clock::now() > entry->last_write_time(ignored) + kUnusedFor && !ignored)
      fs::remove_all(*entry, ignored);
  }
}

}  // namespace

CacheEntry::CacheEntry(std::string_view kind, const std::string& tool,
                       const std::vector<std::string>& inputs) {
  struct stat status = {};
  if (cache_folder().empty() || stat(tool.c_str(), &status) != 0) return;
  std::string key = concat(tool, '\n', status.st_mtime, '\n', status.st_size);
  for (const std::string& input : inputs) key += '\n' + input;
  std::uint64_t hash = 0;
  for (const char c : key) hash = scramble(hash + static_cast<unsigned char>(c));
  path_ = cache_folder() / concat(kind, '-', hash);
}

std::optional<fs::path> CacheEntry::find() const {
  std::error_code ignored;
  if (path_.empty() || !fs::is_directory(path_, ignored)) return std::nullopt;
  fs::last_write_time(path_, fs::file_time_type::clock::now(), ignored);
  return path_;
}

bool CacheEntry::can_store() const {
  std::error_code ignored;
  if (!path_.empty()) fs::create_directories(path_.parent_path(), ignored);
  return !path_.empty() && access(path_.parent_path().c_str(), W_OK) == 0;
}

void CacheEntry::store(const fs::path& built) const {
  if (!can_store()) return;
  drop_unused(path_.parent_path());
  const fs::path staged = concat(path_.string(), '.', getpid(), '-',
                                 std::hash<std::thread::id>()(std::this_thread::get_id()));
  std::error_code error;
  fs::create_directory(staged, error);
  if (!error) fs::copy(built, staged / built.filename(), fs::copy_options::recursive, error);
  if (!error) fs::rename(staged, path_, error);
  if (error) fs::remove_all(staged, error);
}

}  // namespace tessera::judge
