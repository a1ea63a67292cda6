#include "judge/hosts/posix/submission_file.hpp"

#include "base/error.hpp"
#include "base/utf16.hpp"
#include "judge/hosts/posix/companions.hpp"
#include "judge/hosts/posix/file.hpp"
#include "judge/hosts/posix/machine.hpp"
#include "judge/languages/program.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

std::string bytes_of(const std::string& path) {
  std::string bytes = read_file(path, kMaxSourceBytes);
  if (bytes.size() == kMaxSourceBytes) throw Error(msg::source_too_large(path));
  return bytes;
}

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

// A statically linked program cannot load the C library's converters, but it can start iconv.
std::optional<std::string> from_cp949(const std::string& bytes) {
  const std::optional<std::string> iconv = find_tool("iconv");
  if (!iconv) return std::nullopt;
  Machine machine;
  machine.put("original", bytes);
  const Command command = {.kind = Command::Kind::kOwnStep,
                           .arguments = {*iconv, "-f", "CP949", "-t", "UTF-8", "original"},
                           .limits = kToolLimits};
  const Execution converted = machine.run(command, [] { return false; }).execution;
  return converted.outcome.succeeded() ? std::optional(converted.output) : std::nullopt;
}

std::string source_in(std::string_view bytes) {
  return replaced(replaced(decoded(bytes), "\r\n", "\n"), "\r", "\n");
}

std::filesystem::path location_of(const SubmissionFile& file) {
  return file.location.empty() ? std::filesystem::path(file.submission.name) : file.location;
}

}  // namespace

std::string decoded(std::string_view bytes) {
  const std::string text = from_unicode(bytes);
  return is_utf8(text) ? text : from_cp949(text).value_or(from_latin1(text));
}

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
  submission.folder = std::filesystem::absolute(location).parent_path().string();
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
