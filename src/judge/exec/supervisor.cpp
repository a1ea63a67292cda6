#include "judge/exec/supervisor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <memory>
#include <optional>
#include <system_error>
#include <thread>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "judge/exec/family.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace tessera::judge {
namespace {

using End = Outcome::End;
using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// As judges give, so that deep recursion is no crash.
constexpr rlim_t kStackBytes = rlim_t{256} << 20U;
constexpr double kSecondsBetweenLooks = 0.02;
// A program that waits only for a busy CPU gets this many times the wall limit.
constexpr double kPatienceWhenRunnable = 4;
constexpr int kCannotExecute = 127;

// In memory that the judge and the supervisor share.
struct Shared {
  std::atomic<bool> cancel = false;
  std::atomic<pid_t> group = 0;
  Outcome outcome{.code = SIGKILL};
};

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_for(const Command& command) {
  std::vector<std::string> all = command.environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view inherited = *entry;
    const auto replaces = [&](const std::string& own) {
      return own.starts_with(inherited.substr(0, inherited.find('=') + 1));
    };
    if (std::none_of(command.environment.begin(), command.environment.end(), replaces))
      all.emplace_back(inherited);
  }
  return all;
}

template <typename Resource>
void set_limit(Resource resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

bool redirect(int descriptor, const std::filesystem::path& path, int flags) {
  const int opened = open(path.c_str(), flags, 0600);
  return opened == descriptor ||
         (opened >= 0 && dup2(opened, descriptor) >= 0 && close(opened) == 0);
}

[[noreturn]] void become(const Command& command, const Limits& limits) {
  setpgid(0, 0);
  for (const int number : {SIGPIPE, SIGXFSZ, SIGINT, SIGTERM, SIGHUP}) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  set_limit(RLIMIT_CPU, static_cast<rlim_t>(std::min(limits.cpu_seconds, 1e9)) +
                            2);  // Should the supervisor die.
  set_limit(RLIMIT_FSIZE, limits.output_bytes);
  set_limit(RLIMIT_STACK, kStackBytes);
  set_limit(RLIMIT_CORE, 0);
  const std::vector<std::string> environment = environment_for(command);
  if (chdir(command.folder.c_str()) == 0 && redirect(STDIN_FILENO, command.input, O_RDONLY) &&
      redirect(STDOUT_FILENO, command.output, O_WRONLY | O_CREAT | O_APPEND) &&
      redirect(STDERR_FILENO, command.errors, O_WRONLY | O_CREAT | O_APPEND)) {
    execve(command.arguments[0].c_str(), pointers_to(command.arguments).data(),
           pointers_to(environment).data());
  }
  _exit(kCannotExecute);
}

class Supervisor {
 public:
  Supervisor(const Command& command, const Limits& limits, Shared& shared, pid_t judge)
      : command_(command), limits_(limits), shared_(shared), judge_(judge) {}

  void run() {
    setsid();  // Away from the terminal's Ctrl-C: the judge passes that on.
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    child_ = fork();
    if (child_ == 0) become(command_, limits_);
    if (child_ < 0) return;
    setpgid(child_, child_);
    shared_.group = child_;
    std::optional<End> stopped = watch();
    kill_family();
    if (!stopped) stopped = passed_limit();
    outcome_.end = stopped.value_or(WIFEXITED(status_) ? End::kExited : End::kSignalled);
    outcome_.code = WIFEXITED(status_) ? WEXITSTATUS(status_) : WTERMSIG(status_);
    if (outcome_.end == End::kSignalled && outcome_.code == SIGXFSZ)
      outcome_.end = End::kOutputLimit;
    shared_.outcome = outcome_;
  }

 private:
  // Collects the processes that have ended. False once none is left.
  bool reap() {
    while (true) {
      int status = 0;
      rusage usage{};
      const pid_t ended = wait4(-1, &status, WNOHANG, &usage);
      if (ended <= 0) return ended == 0;
      for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
        reaped_seconds_ +=
            static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
      }
#ifdef __APPLE__
      usage.ru_maxrss /= 1024;
#endif
      note_usage(reaped_seconds_, static_cast<std::uint64_t>(usage.ru_maxrss) * 1024);
      if (ended != child_) continue;
      status_ = status;
      child_ended_ = true;
    }
  }

  void note_usage(double cpu_seconds, std::uint64_t bytes) {
    outcome_.cpu_seconds = std::max(outcome_.cpu_seconds, cpu_seconds);
    outcome_.peak_bytes = std::max(outcome_.peak_bytes, bytes);
  }

  [[nodiscard]] std::optional<End> passed_limit() const {
    for (const auto* path : {&command_.output, &command_.errors}) {
      struct stat status = {};
      if (stat(path->c_str(), &status) == 0 &&
          static_cast<std::uint64_t>(status.st_size) >= limits_.output_bytes) {
        return End::kOutputLimit;
      }
    }
    if (outcome_.peak_bytes > limits_.memory_mib << 20U) return End::kMemoryLimit;
    if (outcome_.cpu_seconds > limits_.cpu_seconds) return End::kCpuLimit;
    return std::nullopt;
  }

  // Until the command ends by itself, or has to be stopped.
  std::optional<End> watch() {
    const Clock::time_point start = Clock::now();
    double last_look = 0;
    double last_progress = 0;
    while (reap() && !child_ended_) {
      if (shared_.cancel || getppid() != judge_) return End::kCancelled;
      const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
      std::this_thread::sleep_for(seconds < 0.1 ? 500us : 4ms);
      if (seconds < last_look + kSecondsBetweenLooks) continue;
      last_look = seconds;
      const Family family = find_descendants();
      const double cpu_seconds = reaped_seconds_ + family.cpu_seconds;
      if (family.any_running || cpu_seconds > outcome_.cpu_seconds + 0.015) last_progress = seconds;
      note_usage(cpu_seconds, family.resident_bytes);
      if (family.members.size() > limits_.processes) return End::kProcessLimit;
      if (const std::optional<End> limit = passed_limit()) return limit;
      const bool runnable = seconds - last_progress < 0.25;
      if (seconds > limits_.wall_seconds() * (runnable ? kPatienceWhenRunnable : 1))
        return End::kWallLimit;
    }
    return std::nullopt;
  }

  void kill_family() {
    killpg(child_, SIGKILL);
    if (!child_ended_) kill(child_, SIGKILL);
    // One that has changed its user cannot be killed, so the attempts are bounded.
    for (int attempt = 0; attempt < 5000 && reap(); ++attempt) {
      for (const pid_t member : find_descendants().members) kill(member, SIGKILL);
      std::this_thread::sleep_for(1ms);
    }
  }

  const Command& command_;
  const Limits& limits_;
  Shared& shared_;
  pid_t judge_;
  pid_t child_ = 0;
  bool child_ended_ = false;
  int status_ = 0;
  double reaped_seconds_ = 0;
  Outcome outcome_;
};

}  // namespace

Outcome supervise(const Command& command, const Limits& limits,
                  const std::function<bool()>& cancelled) {
  void* page =
      mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED) throw std::bad_alloc();
  const auto unmap = [](Shared* shared) { munmap(shared, sizeof(Shared)); };
  const std::unique_ptr<Shared, decltype(unmap)> shared(new (page) Shared, unmap);
  std::signal(SIGCHLD, SIG_DFL);  // If it was inherited as ignored, no exit status would be kept.
  const pid_t judge = getpid();
  const pid_t supervisor = fork();
  if (supervisor == 0) {
    try {
      Supervisor(command, limits, *shared, judge).run();
    } catch (...) {
      _exit(1);  // The judge's stack is not this process's to unwind.
    }
    _exit(0);
  }
  int status = 0;
  for (int waits = 0; supervisor > 0 && waitpid(supervisor, &status, WNOHANG) == 0; ++waits) {
    if (cancelled()) shared->cancel = true;
    std::this_thread::sleep_for(waits < 200 ? 500us : 4ms);
  }
  if (shared->group == 0 && !cancelled())
    throw std::system_error(EAGAIN, std::generic_category(), "cannot start a process");
  if (status != 0 && shared->group != 0) killpg(shared->group, SIGKILL);
  return shared->outcome;
}

}  // namespace tessera::judge
