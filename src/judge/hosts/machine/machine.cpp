#include "judge/hosts/machine/machine.hpp"

#include <algorithm>

#include "base/platform.hpp"
#include "base/stopwatch.hpp"
#include "judge/hosts/machine/cache.hpp"
#include "judge/hosts/machine/file.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;
using End = Outcome::End;

constexpr std::size_t kMostToolBytes = std::size_t{64} << 20U;
// An unwanted test may finish within this, which is cheaper than starting another warm runtime.
constexpr double kPatienceSeconds = 0.2;

// The files that a rule for make names, less those in the build folder.
std::vector<fs::path> files_outside(const std::string& folder, std::string rule) {
  for (const auto& [escape, meaning] :
       {std::pair("\\\n", " "), {" ", "\n"}, {"\\\n", " "}, {"\\#", "#"}, {"$$", "$"}})
    rule = replaced(std::move(rule), escape, meaning);
  std::vector<fs::path> files;
  for (const std::string_view name : split(rule, '\n')) {
    if (fs::path(name).is_absolute() && !name.starts_with(folder)) files.emplace_back(name);
  }
  return files;
}

}  // namespace

// On Windows, what a command wrote is made as it would be on a judge, with our own form of paths.
std::string Machine::plain(std::string text) const {
  if (!kOnWindows) return text;
  if (!is_utf8(text)) text = from_cp949(text).value_or(text);
  return replaced(replaced(std::move(text), "\r\n", "\n"), (folder_ / "").string(), path_of(""));
}

Reply Machine::reply_from(const RunFolder& folder, Execution ended, const Command& command) const {
  const Streams& streams = folder.streams();
  const std::uint64_t most = command.limits.output_bytes;
  const bool read_input = streams.input.was_read();
  ended.output = plain(streams.output.content(most));
  ended.errors = plain(streams.errors.content(most));
  ended.driver_log = plain(folder.notes(most));
  const bool may_have_written = ended.output.empty() && contains(ended.driver_log, "named-a-file");
  return {std::move(ended), read_input,
          may_have_written ? plain(folder.written_to_files(command.input, most)) : ""};
}

Machine::Machine(std::optional<Sandbox> sandbox, Furnish furnish)
    : furnish_(std::move(furnish)), sandbox_(std::move(sandbox)) {
  reveal(folder_.path());
}

void Machine::put(std::string_view name, std::string_view content) {
  fs::create_directories((folder_ / name).parent_path());
  write_file(folder_ / name, content, O_CREAT | O_TRUNC);
}

std::string Machine::get(std::string_view name) {
  return read_file(folder_ / name, kMostToolBytes);
}

Arguments Machine::list(const std::string& folder) const {
  Arguments paths;
  for (const fs::directory_entry& file : fs::directory_iterator(folder))
    paths.push_back(file.path().generic_string());
  return paths;
}

std::optional<std::string> Machine::find(std::string_view tool) {
  std::optional<std::string> path = find_tool(tool);
  if (path) share(*path);
  return path;
}

void Machine::share(const std::string& path) {
  std::error_code missing;
  if (fs::is_directory(path, missing)) return reveal(path);
  const std::lock_guard lock(mutex_);
  if (sandbox_ && !missing) sandbox_->reveal_tool(path);
}

void Machine::reveal(const fs::path& path) {
  const std::lock_guard lock(mutex_);
  if (sandbox_) sandbox_->reveal(path);
}

Spawn Machine::isolated(Spawn spawn, const fs::path& writable) {
  const std::lock_guard lock(mutex_);
  return sandbox_ ? sandbox_->around(std::move(spawn), writable) : spawn;
}

Reply Machine::run(const Command& command, const Unwanted& unwanted) {
  if (command.kind == Command::Kind::kRun) return run_fresh(command, unwanted);
  if (command.kind == Command::Kind::kWarmRun) return run_warm(command, unwanted);
  if (const std::lock_guard lock(mutex_); !command.makes.empty())
    with_stacks_.erase(path_of(command.makes));
  return command.made_from ? run_tool_once(command, unwanted) : run_tool(command, unwanted);
}

// Tools keep the user's environment, which a version manager needs.
Reply Machine::run_tool(const Command& command, const Unwanted& unwanted) {
  const ScratchFolder logs(folder_.path());
  const Streams streams(null_device(), logs.path());
  Environment variables = command.environment;
  for (const char* name : {"TMPDIR=", "TMP=", "TEMP="})
    variables.push_back(name + logs.path().string());
  variables.insert(variables.end(),
                   {"LC_ALL=C.UTF-8", "LANGUAGE=en", "NO_COLOR=1", "NODE_OPTIONS="});
  Spawn spawn = {command.arguments, with_users_environment(variables), folder_.path()};
  if (command.kind == Command::Kind::kBuild) spawn = isolated(std::move(spawn), folder_.path());
  const Outcome outcome = Process(spawn, streams, command.limits).finish(unwanted).outcome;
  return {{.outcome = outcome,
           .output = plain(streams.output.content(kMostToolBytes)),
           .errors = plain(streams.errors.content(kMostToolBytes))}};
}

Reply Machine::run_tool_once(const Command& command, const Unwanted& unwanted) {
  Arguments key = {command.made_from.value_or(""),
                   command.kind == Command::Kind::kBuild && sandbox_ ? "isolated" : ""};
  for (const std::string& word : command.arguments) key.push_back(replaced(word, path_of(""), ""));
  // A script may start another version next time.
  const std::string& tool = command.arguments[0];
  const CacheEntry entry(command.makes, is_script(tool) ? "" : tool, key);
  const fs::path made = folder_ / command.makes;
  if (const auto stored = entry.find(); stored) {
    std::error_code error;
    if (command.is_optional) {  // It may be too large to copy.
      reveal(*stored);
      fs::remove_all(made);
      link_or_copy(*stored / command.makes, made);
    } else {
      fs::copy(*stored / command.makes, made,
               fs::copy_options::recursive | fs::copy_options::skip_existing, error);
    }
    if (!error) return {{.outcome = {End::kExited}}};
  }
  const auto make = [=, this] {
    Reply reply = run_tool(command, unwanted);
    const std::string& rule = command.dependency_file;
    if (reply.execution.outcome.succeeded())
      entry.store(made,
                  rule.empty() ? std::vector<fs::path>() : files_outside(path_of(""), get(rule)));
    return reply;
  };
  if (!command.is_optional) return make();
  static std::atomic_flag started;  // One is enough for a whole class.
  if (entry.can_store() && !started.test_and_set())
    on_the_side_ = std::async(std::launch::async | std::launch::deferred, [make] { make(); });
  return {{.outcome = {End::kCancelled}}};
}

Spawn Machine::spawn_in(const RunFolder& folder, const Command& command) {
  const std::string work = folder.work().string();
  Environment variables = {"TESSERA_RUN=" + folder.path().generic_string(), "TMPDIR=" + work,
                           "PWD=" + work, "LC_ALL=C.UTF-8", "NO_COLOR=1"};
  if (command.supplies_files) variables.emplace_back("TESSERA_SUPPLY=1");
  variables.insert(variables.end(), command.environment.begin(), command.environment.end());
  for (std::string& variable : plain_environment(work)) variables.push_back(std::move(variable));
  Arguments arguments = command.arguments;
  if (const std::lock_guard lock(mutex_); command.uses_process_stack) {
    std::string& program = with_stacks_[arguments[0]];
    if (program.empty()) program = with_judges_stack(arguments[0], folder_.path());
    arguments[0] = program;
  }
  return isolated({arguments, variables, work}, folder.path());
}

Reply Machine::run_fresh(const Command& command, const Unwanted& unwanted) {
  RunFolder folder(folder_.path());
  folder.lay_out(command);
  if (furnish_) furnish_(folder.work(), command);
  Spawn spawn = spawn_in(folder, command);
  for (const auto& [name, content] : command.files) {
    // Drivers leave a stand-in's path as it is.
    const fs::path file = folder.path() / ("file-" + name);
    write_file(file, content);
    std::replace(spawn.arguments.begin(), spawn.arguments.end(), name, file.generic_string());
  }
  Process process(spawn, folder.streams(), command.limits);
  return reply_from(folder, process.finish(unwanted), command);
}

Reply Machine::run_warm(const Command& command, const Unwanted& unwanted) {
  std::unique_ptr<WarmRuntime> runtime;
  Arguments key = command.arguments;
  key.insert(key.end(), command.environment.begin(), command.environment.end());
  if (const std::lock_guard lock(mutex_); idle_.contains(key))
    runtime = std::move(idle_.extract(key).mapped());
  if (!runtime) {
    runtime = std::make_unique<WarmRuntime>(
        folder_.path(), [&](const RunFolder& folder) { return spawn_in(folder, command); },
        command.limits);
  }
  const Stopwatch clock;
  const std::optional<Outcome> outcome =
      runtime->run(command, [&] { return unwanted() && clock.seconds() > kPatienceSeconds; });
  if (!outcome) return {{.outcome = {End::kCancelled}}};
  Reply reply = reply_from(runtime->folder(), {*outcome}, command);
  const std::lock_guard lock(mutex_);
  idle_.emplace(key, std::move(runtime));
  return reply;
}

}  // namespace tessera::judge
