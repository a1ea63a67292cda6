// A command under a supervisor.
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <ctime>

#include "base/error.hpp"
#include "judge/hosts/machine/process.hpp"
#include "judge/hosts/posix/supervisor.hpp"
#include "messages/host.hpp"
#include "messages/library.hpp"

namespace tessera::judge {
namespace {

using End = Outcome::End;

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::shared_ptr<Ending> shared_ending() {
  void* page =
      mmap(nullptr, sizeof(Ending), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED) throw std::bad_alloc();
  return {new (page) Ending, [](Ending* ending) { munmap(ending, sizeof(Ending)); }};
}

// Open at both ends, so that neither side waits for the other.
Descriptor named_pipe(const std::filesystem::path& path) {
  mkfifo(path.c_str(), 0600);
  return Descriptor::open(path, O_RDWR | O_CREAT);
}

class Supervised final : public Child {
 public:
  Supervised(const Spawn& command, const Streams& streams, const Limits& limits)
      : program_(command.arguments.at(0)),
        streams_(streams),
        wrappers_(command.is_isolated ? 2 : 0),
        ending_(shared_ending()) {
    Environment environment = command.environment;
    const bool is_warm = !command.warm_folder.empty();
    if (is_warm) {
      requests_ = named_pipe(command.warm_folder / "requests");
      replies_ = named_pipe(command.warm_folder / "replies");
      environment.push_back(concat("TESSERA_WARM=", command.warm_folder.string(), '/'));
    }
    const std::vector<char*> argument_pointers = pointers_to(command.arguments);
    const std::vector<char*> environment_pointers = pointers_to(environment);
    const Launch launch = {
        argument_pointers.data(),
        environment_pointers.data(),
        command.folder.c_str(),
        {streams.input.get(), streams.output.get(), streams.errors.get()},
        // Should the judge stop watching.
        is_warm ? RLIM_INFINITY : static_cast<rlim_t>(std::min(limits.cpu_seconds, 1e9)) + 2,
        limits.output_bytes};
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
      throw Error(msg::cannot_open("socket", system_cause(errno)));
    lifeline_ = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    std::signal(SIGCHLD, SIG_DFL);  // If it was inherited as ignored, no exit status would be kept.
    const pid_t supervisor = fork();
    if (supervisor == 0) run_supervisor(launch, theirs.get(), tree_, *ending_);
    if (supervisor < 0) throw Error(msg::cannot_start(program_, system_cause(errno)));
    supervisor_ = supervisor;
  }
  ~Supervised() override { end(); }

  bool wait(int milliseconds) override {
    std::array<pollfd, 2> ends = {{{lifeline_.get(), POLLIN, 0}, {replies_.get(), POLLIN, 0}}};
    return poll(ends.data(), ends.size(), milliseconds) > 0;
  }

  std::optional<Usage> look() override {
    if (!ending_->has_started) return {};  // It still has the memory of the judge that it copies.
    tree_.look(supervisor_);
    const std::size_t all = tree_.members().size();
    return Usage{tree_.cpu_seconds(), tree_.resident_bytes(), all - std::min(all, wrappers_)};
  }

  [[nodiscard]] bool is_awake() const override { return tree_.any_awake(); }

  Execution stop() override {
    end();
    if (ending_->start_error != 0)
      throw Error(msg::cannot_start(program_, system_cause(ending_->start_error)));
    const int status = ending_->status;
    Outcome outcome = {WIFEXITED(status) ? End::kExited : End::kSignalled,
                       WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
                       ending_->cpu_seconds, ending_->peak_bytes};
    if (wrappers_ > 0 && outcome.end == End::kExited) read_sandbox_exit(outcome);
    if (outcome.end != End::kSignalled) return {outcome};
    if (outcome.code == SIGXFSZ) outcome.end = End::kOutputLimit;
    return {outcome, is_bad_access(outcome)
                         ? msg::segmentation_fault()
                         : msg::ended_by_signal(outcome.code, strsignal(outcome.code))};
  }

  void request() override {
    if (write(requests_.get(), "\n", 1) != 1) end();
  }

  std::optional<std::string> reply() override {
    pollfd readable = {replies_.get(), POLLIN, 0};
    std::array<char, 64> line{};
    if (poll(&readable, 1, 0) != 1 || read(replies_.get(), line.data(), line.size() - 1) <= 0)
      return std::nullopt;
    return line.data();
  }

  Usage own_usage() override {
    Usage usage;
#ifdef __linux__
    clockid_t clock = 0;
    timespec time{};
    if (wrappers_ > 0 && own_process_ == 0) {
      tree_.look(supervisor_);
      if (tree_.members().size() > wrappers_) own_process_ = tree_.members()[wrappers_].id;
    }
    const pid_t id = wrappers_ > 0 ? own_process_ : ending_->group.load();
    if (id == 0 || clock_getcpuclockid(id, &clock) != 0 || clock_gettime(clock, &time) != 0)
      return usage;
    usage.cpu_seconds = static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    usage.peak_bytes = peak_resident_bytes(id);
#endif
    return usage;
  }

 private:
  void end() {
    if (supervisor_ == 0) return;
    shutdown(lifeline_.get(), SHUT_WR);
    int status = 0;
    while (waitpid(supervisor_, &status, 0) < 0 && errno == EINTR) continue;
    supervisor_ = 0;
    // The command may have killed its supervisor.
    if (status != 0 && ending_->group != 0) killpg(ending_->group, SIGKILL);
  }

  // Like a shell, bubblewrap reports a signal as 128 plus its number.
  void read_sandbox_exit(Outcome& outcome) const {
    constexpr int kSignalBase = 128;
    constexpr int kLastSignal = 31;
    if (outcome.code == 1 && streams_.errors.content(7) == "bwrap: ") {
      throw Error(msg::cannot_start(program_,
                                    printable(trimmed(streams_.errors.content(300), kWhiteSpace))));
    }
    if (outcome.code <= kSignalBase || outcome.code > kSignalBase + kLastSignal) return;
    outcome.end = End::kSignalled;
    outcome.code -= kSignalBase;
  }

  std::string program_;
  const Streams& streams_;
  std::size_t wrappers_;
  pid_t own_process_ = 0;
  std::shared_ptr<Ending> ending_;
  ProcessTree tree_;
  Descriptor requests_;
  Descriptor replies_;
  Descriptor lifeline_;
  pid_t supervisor_ = 0;
};

}  // namespace

std::unique_ptr<Child> start_child(const Spawn& command, const Streams& streams,
                                   const Limits& limits) {
  return std::make_unique<Supervised>(command, streams, limits);
}

}  // namespace tessera::judge
