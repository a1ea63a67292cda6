// What a machine needs of its operating system. hosts/posix and hosts/windows each supply it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "judge/hosts/host.hpp"

namespace tessera::judge {

// As judges give, so that deep recursion is no crash.
inline constexpr std::uint64_t kStackBytes = std::uint64_t{256} << 20U;

// Files. On failure these set errno, and give -1, false or an empty path.

// As open(), for bytes, and not to be inherited. Unless it `waits`, a named pipe opens at once.
int open_descriptor(const std::filesystem::path& path, int flags, bool waits = true);
// Several threads may call it at once.
std::int64_t read_at(int descriptor, char* buffer, std::size_t size, std::uint64_t offset);
// Also for a process that has the file open, whose next write then follows the text.
bool set_content(int descriptor, std::string_view text);
// With a new name, for this user alone.
std::filesystem::path make_private_folder(const std::filesystem::path& parent);
// Whatever a program has done to it.
void remove_folder(const std::filesystem::path& folder);
void link_or_copy(const std::filesystem::path& target, const std::filesystem::path& place);
// It differs after each save. Nothing if there is no such file.
std::optional<std::int64_t> time_of_change(const std::filesystem::path& path);

// Places.

std::filesystem::path temporary_folder();
std::filesystem::path cache_folder();  // Empty if there is none.
std::filesystem::path own_program();
const char* null_device();
// The full path of an installed program, with / between its parts.
std::optional<std::string> find_tool(std::string_view name);

// Text.

// Nothing if it is not that.
std::optional<std::string> from_cp949(const std::string& bytes);

// Processes.

// This process's own, after `first`.
Environment with_users_environment(Environment first);
// The little that a program needs to run in `work`.
Environment plain_environment(const std::string& work);
Arguments in_shell(const std::string& command);
// The program, or a copy, whose main thread gets kStackBytes. Only one of `own_folder` is changed.
std::string with_judges_stack(const std::string& program, const std::filesystem::path& own_folder);

struct Spawn;
struct Streams;

// One started command, with all that it starts. None of them outlives this object or the judge.
class Child {
 public:
  struct Usage {
    double cpu_seconds = 0;
    std::uint64_t peak_bytes = 0;
    std::size_t processes = 0;
  };

  Child() = default;
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  virtual ~Child() = default;

  // Whether it has ended or replied within that time.
  virtual bool wait(int milliseconds) = 0;
  // Of all its processes. Nothing until it has started.
  virtual std::optional<Usage> look() = 0;
  // Whether it was running at the last look, or only waiting for a core.
  [[nodiscard]] virtual bool is_awake() const = 0;
  // Ends what is left, and fills in the outcome and the cause. Throws if it never started.
  virtual Execution stop() = 0;

  // These are for a warm runtime.
  virtual void request() = 0;
  // Nothing if it has not replied.
  virtual std::optional<std::string> reply() = 0;
  // Of the command's own process so far, without its children.
  virtual Usage own_usage() = 0;
};

std::unique_ptr<Child> start_child(const Spawn& command, const Streams& streams,
                                   const Limits& limits);

}  // namespace tessera::judge
