// A command in a job object, which ends all its processes when it is closed.
#include "judge/hosts/windows/api.hpp"
// These come after windows.h.
#include <psapi.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <map>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "judge/hosts/machine/process.hpp"
#include "messages/host.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): ntdll has it, and no header declares it.
extern "C" LONG WINAPI NtGetNextThread(HANDLE process, HANDLE thread, ACCESS_MASK access,
                                       ULONG attributes, ULONG flags, HANDLE* next);

namespace tessera::judge {
namespace {

constexpr double kTicksASecond = 1e7;
constexpr std::size_t kMostProcesses = 256;
// No thread's state is to be had cheaply, so a program is awake if it got this share of a core in
// the last stretch of time.
constexpr double kShareOfOneAwake = 0.03;
constexpr double kSecondsOfAStretch = 0.5;

// As the C library splits a command line again.
std::string quoted(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\"&^=;,") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t slashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(slashes + 1, '\\');
    slashes = c == '\\' ? slashes + 1 : 0;
    text += c;
  }
  return text.append(slashes, '\\') + '"';
}

// cmd.exe takes what follows /c as it is, within one pair of quotes.
std::wstring command_line(const Arguments& arguments) {
  std::string line = quoted(replaced(arguments[0], "/", "\\"));
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    const bool is_raw = arguments[0].ends_with("cmd.exe") && arguments[i - 1] == "/c";
    line += ' ' + (is_raw ? concat('"', arguments[i], '"') : quoted(arguments[i]));
  }
  return wide(line);
}

// A compiler's own programs find their libraries through the PATH.
std::wstring environment_block(Environment variables, const std::string& program) {
  std::sort(variables.begin(), variables.end(), [](const std::string& a, const std::string& b) {
    return lower_case(a) < lower_case(b);
  });
  std::string block;
  for (std::string& one : variables) {
    if (lower_case(one).starts_with("path="))
      one.insert(5, std::filesystem::path(program).parent_path().make_preferred().string() + ';');
    block += one + '\0';
  }
  return wide(block + '\0');
}

std::uint64_t ticks_in(const FILETIME& time) {
  return std::uint64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime;
}

std::uint64_t peak_bytes_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(process, &memory, sizeof memory);
  return memory.PeakWorkingSetSize;
}

// An exit code such as 0xC0000005 is a crash. It gets the number of the signal that is like it.
Execution ending_of(DWORD code) {
  constexpr DWORD kAborted = 0xC0000409;
  const auto crash = [](int signal, const Message& cause) {
    return Execution{{Outcome::End::kSignalled, signal}, cause};
  };
  switch (code) {
    case STATUS_ACCESS_VIOLATION: return crash(SIGSEGV, msg::segmentation_fault());
    case STATUS_STACK_OVERFLOW: return crash(SIGSEGV, msg::stack_overflowed());
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return crash(SIGFPE, msg::divided_by_zero());
    case kAborted: return crash(SIGABRT, msg::aborted());
    default: break;
  }
  if (code >> 28U != 0xC) return {{Outcome::End::kExited, static_cast<int>(code)}};
  std::string digits;
  for (const unsigned shift : {24U, 16U, 8U, 0U})
    digits += hex_byte(static_cast<unsigned char>(code >> shift));
  return crash(SIGILL, msg::crashed_with_status("0x" + digits));
}

// The judge's end of one of a warm runtime's pipes. Nothing here waits.
class Pipe {
 public:
  Pipe(const std::string& name, DWORD direction)
      : event_(CreateEventW(nullptr, TRUE, FALSE, nullptr)),
        pipe_(CreateNamedPipeW(wide(name).c_str(),
                               direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                               PIPE_REJECT_REMOTE_CLIENTS, 1, kBytes, kBytes, 0, nullptr)) {
    work_.hEvent = event_.get();
    ConnectNamedPipe(pipe_.get(), &work_);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    DWORD count = 0;
    if (CancelIoEx(pipe_.get(), &work_) != 0)
      GetOverlappedResult(pipe_.get(), &work_, &count, TRUE);
  }

  // It is set once the other side has connected, and after that whenever a read or a write is done.
  [[nodiscard]] HANDLE event() const { return event_.get(); }
  void write() { WriteFile(pipe_.get(), "\n", 1, nullptr, &work_); }
  void read() { ReadFile(pipe_.get(), line_.data(), kBytes, nullptr, &work_); }
  std::optional<std::string> line() {
    DWORD count = 0;
    if (GetOverlappedResult(pipe_.get(), &work_, &count, FALSE) == 0 || count == 0)
      return std::nullopt;
    return std::string(line_.data(), count);
  }

 private:
  static constexpr DWORD kBytes = 64;

  Handle event_;
  Handle pipe_;
  OVERLAPPED work_{};
  std::array<char, kBytes> line_{};
};

class Job final : public Child {
 public:
  Job(const Spawn& command, const Streams& streams)
      : program_(command.arguments.at(0)), job_(CreateJobObjectW(nullptr, nullptr)) {
    Environment variables = command.environment;
    if (!command.warm_folder.empty()) {
      const std::string name = concat(R"(\\.\pipe\)", command.warm_folder.filename().string(), '-');
      requests_.emplace(name + "requests", PIPE_ACCESS_OUTBOUND);
      replies_.emplace(name + "replies", PIPE_ACCESS_INBOUND);
      variables.push_back("TESSERA_WARM=" + name);
    }
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    limits.BasicLimitInformation.ActiveProcessLimit = kMostProcesses;
    SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    start(command, streams, environment_block(std::move(variables), program_));
  }
  ~Job() override { end(); }

  bool wait(int milliseconds) override {
    if (requests_ && replies_ && is_request_due_) {
      // A new runtime must first open both pipes.
      const std::array both = {requests_->event(), replies_->event()};
      if (WaitForMultipleObjects(2, both.data(), TRUE, static_cast<DWORD>(milliseconds)) ==
          WAIT_TIMEOUT)
        return WaitForSingleObject(process_.get(), 0) != WAIT_TIMEOUT;
      is_request_due_ = false;
      replies_->read();
      requests_->write();
    }
    const std::array either = {process_.get(), replies_ ? replies_->event() : nullptr};
    return WaitForMultipleObjects(replies_ ? 2 : 1, either.data(), FALSE,
                                  static_cast<DWORD>(milliseconds)) != WAIT_TIMEOUT;
  }

  std::optional<Usage> look() override {
    const Usage usage = own_usage();
    if (stretch_.seconds() > kSecondsOfAStretch) {
      is_awake_ = usage.cpu_seconds - std::exchange(seconds_before_stretch_, usage.cpu_seconds) >
                  kShareOfOneAwake * std::exchange(stretch_, {}).seconds();
    }
    return usage;
  }

  [[nodiscard]] bool is_awake() const override { return is_awake_; }

  Execution stop() override {
    const Usage usage = own_usage();
    end();
    DWORD code = 0;
    GetExitCodeProcess(process_.get(), &code);
    if (code == STATUS_DLL_NOT_FOUND)
      throw Error(msg::cannot_start(program_, msg::library_missing()));
    Execution ended = ending_of(code);
    ended.outcome.cpu_seconds = usage.cpu_seconds;
    ended.outcome.peak_bytes = usage.peak_bytes;
    return ended;
  }

  void request() override { is_request_due_ = true; }
  std::optional<std::string> reply() override {
    return replies_ && !is_request_due_ ? replies_->line() : std::nullopt;
  }

  // No runtime forks here, so the whole job is the runtime's own.
  Usage own_usage() override {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
    QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &account,
                              sizeof account, nullptr);
    auto ticks = static_cast<std::uint64_t>(account.TotalUserTime.QuadPart +
                                            account.TotalKernelTime.QuadPart);
    struct {
      DWORD assigned;
      DWORD count;
      std::array<ULONG_PTR, kMostProcesses> ids;
    } list{};
    QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::uint64_t bytes = 0;
    for (DWORD i = 0; i < list.count; ++i) {
      const Handle process(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE,
                                       static_cast<DWORD>(list.ids[i])));
      bytes += peak_bytes_of(process.get());
      if (ticks == 0) time_threads(process.get());
    }
    if (ticks == 0) {
      for (const auto& [thread, own] : thread_ticks_) ticks += own;
    }
    return {static_cast<double>(ticks) / kTicksASecond,
            std::max(bytes, peak_bytes_of(process_.get())), list.count};
  }

 private:
  void start(const Spawn& command, const Streams& streams, std::wstring environment) {
    // Other threads start commands too, so each names the handles that it is to inherit.
    std::array handles = {handle_of(streams.input.get()), handle_of(streams.output.get()),
                          handle_of(streams.errors.get())};
    for (HANDLE one : handles) SetHandleInformation(one, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
    std::vector<char> room(bytes);
    STARTUPINFOEXW setup = {{.cb = sizeof setup,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = handles[0],
                             .hStdOutput = handles[1],
                             .hStdError = handles[2]},
                            reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data())};
    InitializeProcThreadAttributeList(setup.lpAttributeList, 1, 0, &bytes);
    UpdateProcThreadAttribute(setup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              static_cast<void*>(handles.data()), sizeof handles, nullptr, nullptr);
    // Children inherit this, so no dialog waits for a click.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    // In a group of its own it is spared Ctrl-C, which would look like its own failure.
    const DWORD flags = CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT |
                        EXTENDED_STARTUPINFO_PRESENT | CREATE_NEW_PROCESS_GROUP |
                        (GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0);
    PROCESS_INFORMATION started{};
    const bool has_started =
        CreateProcessW(nullptr, command_line(command.arguments).data(), nullptr, nullptr, TRUE,
                       flags, environment.data(), command.folder.c_str(), &setup.StartupInfo,
                       &started) != 0;
    process_.reset(started.hProcess);
    const Handle thread(started.hThread);
    const bool is_held = has_started && AssignProcessToJobObject(job_.get(), process_.get()) != 0;
    const int cause = last_errno();
    DeleteProcThreadAttributeList(setup.lpAttributeList);
    if (has_started && !is_held) TerminateProcess(process_.get(), 1);
    if (!is_held) throw Error(msg::cannot_start(program_, system_cause(cause)));
    ResumeThread(thread.get());
  }

  // Wine keeps no time for a job, but it does for each thread that is alive.
  void time_threads(HANDLE process) {
    Handle thread;
    for (HANDLE next = nullptr;
         NtGetNextThread(process, thread.get(), THREAD_QUERY_INFORMATION, 0, 0, &next) == 0;) {
      thread.reset(next);
      std::array<FILETIME, 4> times{};
      GetThreadTimes(next, times.data(), &times[1], &times[2], &times[3]);
      std::uint64_t& known = thread_ticks_[{GetThreadId(next), ticks_in(times[0])}];
      known = std::max(known, ticks_in(times[2]) + ticks_in(times[3]));
    }
  }

  void end() {
    TerminateJobObject(job_.get(), 1);
    WaitForSingleObject(process_.get(), INFINITE);
  }

  std::string program_;
  Handle job_;
  Handle process_;
  std::optional<Pipe> requests_;
  std::optional<Pipe> replies_;
  bool is_request_due_ = false;
  std::map<std::pair<DWORD, std::uint64_t>, std::uint64_t> thread_ticks_;  // By id and start.
  Stopwatch stretch_;
  double seconds_before_stretch_ = 0;
  bool is_awake_ = true;
};

}  // namespace

std::unique_ptr<Child> start_child(const Spawn& command, const Streams& streams,
                                   const Limits& /*limits*/) {
  return std::make_unique<Job>(command, streams);
}

}  // namespace tessera::judge
