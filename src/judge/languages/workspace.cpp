#include "judge/languages/workspace.hpp"

#include "base/error.hpp"
#include "base/shell.hpp"
#include "judge/source/probes.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kCompileErrorCharacters = 2500;

// Code copied from a blog has spaces that look like any other, and that compilers refuse.
std::optional<Message> odd_space_advice(std::string_view source, const std::vector<int>& lines) {
  const std::string code = code_only(source);
  const std::vector<std::string_view> texts = split(code, '\n');
  for (const int line : lines) {
    if (line < 1 || line > std::ssize(texts)) continue;
    for (const auto& [space, name] : {std::pair("\u00A0", "U+00A0"),
                                      {"\u3000", "U+3000"},
                                      {"\u200B", "U+200B"},
                                      {"\u2002", "U+2002"},
                                      {"\u2003", "U+2003"},
                                      {"\u202F", "U+202F"},
                                      {"\uFEFF", "U+FEFF"}}) {
      if (contains(texts[static_cast<std::size_t>(line - 1)], space))
        return msg::odd_space(line, name);
    }
  }
  return std::nullopt;
}

}  // namespace

Workspace::Workspace(Submission given, Host& on, Unwanted cancelled)
    : submission(std::move(given)),
      host(on),
      tools(tools_for(submission, [&on](std::string_view name) { return on.find(name); })),
      build{.allowance = language_of(submission).allowance,
            .returns_result = submission.is_function,
            .source = submission.source,
            .code = submission.source,
            .syntax = language_of(submission).syntax,
            .known_costs = language_of(submission).known_costs},
      cancelled_(std::move(cancelled)) {}

std::string Workspace::put(std::string_view name, std::string_view content) {
  host.put(name, content);
  return host.path_of(name);
}

std::string Workspace::put_copy(const std::string& name, std::string_view content) {
  return put(copy_name_ = name, content);
}

ToolRun Workspace::run(Command command) const {
  command.environment = environment;
  command.limits = kToolLimits;
  command.reserve_mib = reserve_mib;
  const Execution execution = host.run(command, cancelled_).execution;
  if (cancelled_()) throw Interrupted();
  return {std::move(command), execution.outcome, execution.output,
          execution.errors + execution.output};
}

ToolRun Workspace::run_build(Arguments arguments) const {
  return run({Command::Kind::kBuild, std::move(arguments)});
}

ToolRun Workspace::run_own_step(Arguments arguments) const {
  return run({Command::Kind::kOwnStep, std::move(arguments)});
}

void Workspace::blame_tool(const ToolRun& run) const {
  Reply reply = {{.outcome = run.outcome}};
  host.vouch_for(run.command, reply);
  throw Error(
      msg::tool_failed(run.command.arguments[0], printable(in_users_terms(run.messages), 300)));
}

std::string Workspace::require_success(const ToolRun& run) const {
  if (!run.succeeded()) blame_tool(run);
  return run.output;
}

void Workspace::build_once(const std::string& makes, Arguments arguments,
                           const std::vector<Asset>& files) {
  std::string contents;
  for (const auto& [name, content] : files) {
    arguments.push_back(put(name, content));
    contents += content;
  }
  require_success(run({.kind = Command::Kind::kOwnStep,
                       .arguments = std::move(arguments),
                       .makes = makes,
                       .made_from = contents}));
}

ToolRun Workspace::compile(const std::string& name, std::string_view edited,
                           std::string_view unedited, const Arguments& arguments) {
  put_copy(name, edited);
  ToolRun run = run_build(arguments);
  if (!run.succeeded() && edited != unedited) {
    put_copy(name, unedited);
    run = run_build(arguments);
  }
  return run;
}

void Workspace::fail(const ToolRun& run) const {
  const Outcome::End end = run.outcome.end;
  const bool is_silent = end == Outcome::End::kExited && trimmed(run.messages, kWhiteSpace).empty();
  if (end == Outcome::End::kSignalled || is_silent ||
      contains_any(run.messages,
                   {"internal compiler error", "No space left", "Killed signal", "error: Killed"}))
    blame_tool(run);
  const bool over_limit = end != Outcome::End::kExited;
  if (Reply reply = {{.outcome = run.outcome}}; over_limit || lines_named(run.messages).empty())
    host.vouch_for(run.command, reply);
  throw CompileError{over_limit ? msg::compiler_over_limit() : Message::of(run.messages)};
}

void Workspace::require_entry(std::string_view code) const {
  if (submission.is_function && !has_word(code, "solution")) throw CompileError{msg::no_solution()};
}

std::vector<int> Workspace::lines_named(std::string_view messages) const {
  std::vector<int> lines;
  for (std::size_t at = messages.find(copy_name_); at != kNowhere && !copy_name_.empty();
       at = messages.find(copy_name_, at + 1)) {
    const std::size_t number = messages.find_first_not_of(":(\", line", at + copy_name_.size());
    if (number == kNowhere) break;
    if (const auto line = integer_in(word_after(messages, number)))
      lines.push_back(static_cast<int>(*line));
  }
  return lines;
}

ProbedBuild Workspace::outcome_of(const ToolRun& run) const {
  ProbedBuild built = {run.succeeded()};
  for (const std::string_view line : split(run.messages, '\n')) {
    for (const int named : contains(line, "error") ? lines_named(line) : std::vector<int>())
      built.faulty_lines.push_back(named);
  }
  return built;
}

std::string Workspace::with_probes(std::string_view code) const {
  return probed(Outline(code, build.syntax)).text;
}

std::string Workspace::in_users_terms(std::string text) const {
  text = replaced(std::move(text), host.path_of(""), "");
  return copy_name_.empty() ? text : replaced(std::move(text), copy_name_, submission.name);
}

void Workspace::record(const CompileError& error) {
  build.error = error.message;
  for (const Message& cause : submission.remarks_on_failure) remark(cause);
  if (!submission.is_function && has_word(code_only(source()), "solution") &&
      !has_word(source(), "main") &&
      (error.message == msg::no_main() || has_word(error.message.in(Locale::kEnglish), "main") ||
       has_word(error.message.in(Locale::kEnglish), "Main")))
    remark(msg::solution_is_not_called());
  if (!error.message.id().empty()) return;  // The judge's own words.
  const std::string messages = error.message.in(Locale::kEnglish);
  build.faulty_lines = lines_named(messages);
  if (const auto advice = odd_space_advice(source(), build.faulty_lines)) remark(*advice);
  build.error = Message::of(
      printable_lines(trimmed(in_users_terms(messages), "\r\n"), kCompileErrorCharacters));
}

void refuse_old_runtime(std::string_view error, std::span<const NewerName> names,
                        std::string_view runtime, int version) {
  for (const auto& [name, needed] : names) {
    if (version < needed && has_word(error, name))
      throw Error(msg::runtime_too_old(name, concat(runtime, needed), concat(runtime, version)));
  }
}

std::string file_word(const Submission& submission) {
  const std::string& path = submission.path.empty() ? submission.name : submission.path;
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

}  // namespace tessera::judge
