#include "judge/languages/language.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/shell.hpp"
#include "base/utf16.hpp"
#include "judge/exec/machine.hpp"
#include "judge/languages/cache.hpp"
#include "judge/languages/companions.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

constexpr Limits kCompilerLimits = {120, 4096, std::uint64_t{1} << 30U};
// What an ordinary build needs of the machine.
constexpr Limits kCompilerNeeds = {30, 1024, std::uint64_t{256} << 20U};

// Each byte that is not UTF-8 as the Latin-1 character, which keeps a no-break space one.
std::string from_latin1(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const CodePoint letter = first_code_point(bytes);
    append_utf8(text, letter.bytes == 0 ? static_cast<unsigned char>(bytes[0]) : letter.value);
    bytes.remove_prefix(std::max<std::size_t>(letter.bytes, 1));
  }
  return text;
}

}  // namespace

std::string SourceProgram::decoded() {
  std::string text = from_unicode(job_.bytes);
  if (!is_utf8(text)) {
    // A statically linked program cannot load the C library's converters, but it can start iconv.
    const std::optional<std::string> iconv = find_tool("iconv");
    const ToolRun run =
        iconv ? run_trusted({*iconv, "-f", "CP949", "-t", "UTF-8", put("original", text)})
              : ToolRun();
    text = run.succeeded ? run.output : from_latin1(text);
  }
  return replaced(replaced(std::move(text), "\r\n", "\n"), "\r", "\n");
}

void SourceProgram::prepare(const Allowance& allowance) {
  companions_ = companions_of(submission().name,
                              submission().hidden ? *submission().hidden : std::set<fs::path>());
  isolate(submission().sandbox);
  for (const fs::path& file : companions_) reveal(file);
  for (const std::string& program : job_.tools) reveal_tool(program);
  mutable_build() = {
      .allowance = allowance, .returns_result = defines_solution(), .source = decoded()};
  try {
    compile();
  } catch (const CompileError& error) {
    const std::string messages = error.message.in(Locale::kEnglish);
    mutable_build().remarks = advise(messages);
    set_error(mutable_build(),
              error.message.id().empty() ? Message::of(in_users_terms(messages)) : error.message,
              lines_named(messages, fs::path(copy_).filename()));
  }
}

std::optional<Message> SourceProgram::prepare_tracing() {
  try {
    return build_for_tracing();
  } catch (const Error&) {
    return msg::tracing_build_failed();
  }
}

std::string SourceProgram::call_with(const std::vector<std::string>& arguments) const {
  return plain_call(arguments);
}

std::optional<std::string> SourceProgram::how_to_repeat(const Input& input) const {
  if (defines_solution()) return call_with(arguments_in(input));
  // Started by hand, it would look for its own file, or fail on its encoding.
  if (needs_files() || !is_utf8(job_.bytes)) return std::nullopt;
  const std::string& name = submission().name;
  const auto [build, run] = usage(shell_word(name.starts_with('-') ? "./" + name : name));
  return concat(build, build.empty() ? "" : " && ", piped(input), run);
}

std::string SourceProgram::original_folder() const {
  return fs::absolute(submission().name).parent_path();
}

std::string SourceProgram::put(const std::string& name, std::string_view content) {
  const fs::path path = folder() / name;
  fs::create_directories(path.parent_path());
  write_file(path, content, O_CREAT | O_TRUNC);
  return path;
}

void SourceProgram::put_copy(const std::string& name, std::string_view content) {
  copy_ = put(name, content);
}

SourceProgram::ToolRun SourceProgram::run_tool_with(Environment variables, Arguments arguments,
                                                    bool sees_source) const {
  const ScratchFolder logs(folder().path());
  const Streams streams("/dev/null", logs.path());

  variables.insert(variables.end(), {"TMPDIR=" + logs.path().string(), "LC_ALL=C.UTF-8",
                                     "LANGUAGE=en", "NO_COLOR=1", "NODE_OPTIONS="});
  const Command command = {std::move(arguments), with_users_environment(variables),
                           folder().path()};
  const Outcome outcome =
      Process(sees_source ? confined(command, folder().path()) : command, streams, kCompilerLimits)
          .finish(cancelled());
  if (*job_.cancel) throw Interrupted();
  const std::string output = streams.output.content(4 * kMaxSourceBytes);
  const bool over_limit =
      outcome.end != Outcome::End::kExited && outcome.end != Outcome::End::kSignalled;
  return {outcome.succeeded(), over_limit, output,
          streams.errors.content(kMaxSourceBytes) + output};
}

void SourceProgram::fail_tool(const ToolRun& run, const std::string& name) const {
  std::optional<Message> shortfall = resource_shortfall(kCompilerNeeds, reserve_mib());
  if (!shortfall) shortfall = stack_shortfall();
  throw Error(shortfall ? msg::tool_failed_under_limit(name, *shortfall)
                        : msg::tool_failed(name, printable(in_users_terms(run.messages), 300)));
}

std::string SourceProgram::run_own_step(const Arguments& arguments) {
  const ToolRun run = run_trusted(arguments);
  if (!run.succeeded) fail_tool(run, arguments[0]);
  return run.output;
}

void SourceProgram::build_cached(const std::string& name, const std::vector<Asset>& files,
                                 Arguments command) {
  std::vector<std::string> inputs = command;
  for (const Asset& file : files) inputs.emplace_back(file.content);
  // A script may start another version next time.
  const CacheEntry entry(name, is_script(command[0]) ? "" : command[0], inputs);
  fs::create_directories(folder() / name);
  if (const std::optional<fs::path> stored = entry.find()) {
    std::error_code error;
    fs::copy(*stored, folder() / name, fs::copy_options::recursive, error);
    if (!error && !fs::is_empty(folder() / name)) return;
  }
  for (const Asset& file : files) command.push_back(put("sources/" + file.name, file.content));
  run_own_step(command);
  entry.store(folder() / name);
}

void SourceProgram::fail(const ToolRun& run, const std::string& compiler) const {
  if (run.over_limit && !resource_shortfall(kCompilerNeeds, 0))
    throw CompileError{msg::compiler_over_limit()};
  // Some faults have no line: a missing entry point, or one that the driver cannot call.
  const bool blames_source =
      !lines_named(run.messages, fs::path(copy_).filename()).empty() ||
      contains_any(run.messages, {"undefined reference", "multiple definition",
                                  "relocation truncated", "driver.c", "error CS"});
  if (!blames_source || contains_any(run.messages, {"internal compiler error", "No space left"}))
    fail_tool(run, compiler);
  throw CompileError{Message::of(run.messages)};
}

bool SourceProgram::compile_copy(const std::string& name, std::string_view edited,
                                 std::string_view unedited,
                                 const std::function<Arguments()>& command) {
  put_copy(name, edited);
  ToolRun run = run_tool(command());
  if (run.succeeded) return true;
  if (edited != unedited) {
    put_copy(name, unedited);
    run = run_tool(command());
  }
  if (!run.succeeded) fail(run, command()[0]);
  return false;
}

void SourceProgram::require_entry(std::string_view code) const {
  if (defines_solution() && !has_word(code, "solution")) throw CompileError{msg::no_solution()};
}

std::string SourceProgram::in_users_terms(std::string text) const {
  text = Program::in_users_terms(std::move(text));
  if (copy_.empty()) return text;
  return replaced(std::move(text), fs::path(copy_).filename().string(), submission().name);
}

}  // namespace tessera::judge
