#include "judge/hosts/machine/submission_file.hpp"

#include "base/error.hpp"
#include "judge/hosts/machine/companions.hpp"
#include "judge/hosts/machine/file.hpp"
#include "judge/hosts/machine/machine.hpp"
#include "judge/languages/program.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

std::string bytes_of(const std::string& path) {
  std::string bytes = read_file(path, kMaxSourceBytes);
  if (bytes.size() == kMaxSourceBytes) throw Error(msg::source_too_large(path));
  return bytes;
}

std::string source_in(std::string_view bytes) {
  return replaced(replaced(decoded(bytes), "\r\n", "\n"), "\r", "\n");
}

std::filesystem::path location_of(const SubmissionFile& file) {
  return file.location.empty() ? std::filesystem::path(file.submission.name) : file.location;
}

}  // namespace

void require_judgeable(const SubmissionFile& file) {
  if (file.is_command) return;
  bytes_of(location_of(file).string());
  tools_for(file.submission, find_tool);
}

std::unique_ptr<Executor> build(const SubmissionFile& file, const std::atomic<bool>& cancel) {
  Submission submission = file.submission;
  if (file.is_command) return shell_command(submission.name, file.sandbox);
  const std::filesystem::path location = location_of(file);
  auto machine = std::make_unique<Machine>(file.sandbox);

  const std::string bytes = bytes_of(location.string());
  submission.source = source_in(bytes);
  submission.folder = std::filesystem::absolute(location).parent_path().generic_string();
  submission.runs_by_hand =
      is_utf8(bytes) && (file.location.empty() || location == submission.path);
  const std::string_view first_line = std::string_view(bytes).substr(0, bytes.find('\n'));
  if (first_line.starts_with("#!") && contains(first_line, "pypy")) submission.dialect = "pypy3";

  if (!submission.include.empty()) {
    submission.include = std::filesystem::absolute(submission.include).lexically_normal().string();
    machine->reveal(submission.include);
  }
  const Companions companions = companions_of(location, file.stays_in_its_folder, *file.hidden);
  // Its folder must be there for a path with .. to lead anywhere.
  if (!companions.shown.empty() || !submission.include.empty()) machine->reveal(location);
  for (const auto& path : companions.shown) {
    machine->reveal(path);
    if (path.extension() == ".java")
      submission.companions.emplace_back(path.filename().string(),
                                         source_in(bytes_of(path.string())));
  }
  for (const auto& path : companions.withheld) {
    if (file.sandbox)
      submission.remarks_on_failure.push_back(
          msg::isolation_hides(printable(std::filesystem::proximate(path).string())));
  }
  return build_program(std::move(submission), std::move(machine),
                       [&cancel] { return cancel.load(); });
}

}  // namespace tessera::judge
