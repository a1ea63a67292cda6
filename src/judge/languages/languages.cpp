#include "judge/languages/languages.hpp"

#include <algorithm>
#include <cctype>

#include "base/error.hpp"
#include "judge/languages/command.hpp"
#include "judge/languages/language.hpp"
#include "messages/host.hpp"

namespace tessera::judge {

namespace {

const std::vector<Language>& languages() {
  static const std::vector<Language> kAll = {python(),     cpp(),    c(),     java(),
                                             javascript(), csharp(), kotlin()};
  return kAll;
}

const Language* find_language(const std::string& name) {
  const std::string written = std::filesystem::path(name).extension();
  std::string lower = written;
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  for (const std::string& extension : {written, lower}) {
    for (const Language& language : languages()) {
      const auto& known = language.extensions;
      if (std::find(known.begin(), known.end(), extension) != known.end()) return &language;
    }
  }
  return nullptr;
}

const Language& language_of(const std::string& name) {
  if (const Language* language = find_language(name)) return *language;
  Messages usual;
  for (const Language& language : languages()) usual.push_back(Message::of(language.extensions[0]));
  throw Error(msg::unknown_language(name, Message::joined(usual, ", ")));
}

Job job_for(const Submission& submission, const std::atomic<bool>* cancel) {
  Job job = {submission, read_file(submission.name, kMaxSourceBytes), {}, cancel};
  if (job.bytes.size() == kMaxSourceBytes) throw Error(msg::source_too_large(submission.name));
  const Language& language = language_of(submission.name);
  if (submission.is_function && submission.parameters.empty() && !language.calls_any_function)
    throw Error(msg::cannot_call(submission.name));
  for (Tool tool : language.tools) {
    std::stable_partition(tool.names.begin(), tool.names.end(),
                          [&](std::string_view name) { return name == submission.dialect; });
    job.tools.push_back(require(tool));
  }
  return job;
}

}  // namespace

bool has_known_language(const std::string& name) { return find_language(name) != nullptr; }

void require_judgeable(const Submission& submission) {
  if (!submission.is_command) job_for(submission, nullptr);
}

std::unique_ptr<Executor> build(const Submission& submission, const std::atomic<bool>& cancel) {
  if (submission.is_command) return shell_command(submission.name, submission.sandbox);
  const Language& language = language_of(submission.name);
  std::unique_ptr<SourceProgram> program = language.make(job_for(submission, &cancel));
  program->prepare(language.allowance);
  return program;
}

}  // namespace tessera::judge
