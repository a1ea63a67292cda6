#include "cli/check_output.hpp"

#include "base/error.hpp"
#include "cli/clues.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/locale.hpp"
#include "judge/store/folder.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

namespace fs = std::filesystem;

// The end of the solution's path, and a hash of all of it, so that no other ever gets this name.
std::string page_name(const std::string& solution) {
  constexpr std::size_t kMostBytes = 120;
  std::string name;
  for (const char c : printable(solution)) {
    const bool is_plain = is_digit(c) || is_ascii_letter(c) || c == '_' || (c & 0x80) != 0;
    if (is_plain || !name.ends_with('-')) name += is_plain ? c : '-';
  }
  while (name.size() > kMostBytes || !is_utf8(name)) name.erase(0, 1);
  const std::uint64_t hash =
      fingerprint(fs::absolute(solution).lexically_normal().generic_string());
  name = concat(trimmed(name, "-"), '-');
  for (const unsigned shift : {0U, 8U, 16U, 24U, 32U})
    name += hex_byte(static_cast<unsigned char>(hash >> shift));
  return name + ".html";
}

void add_people_and_pages(std::vector<judge::Result>& results) {
  std::vector<std::string> paths;
  std::vector<Label> problems;
  for (judge::Result& one : results) {
    one.page = page_name(paths.emplace_back(one.report.solution));
    problems.push_back({one.problem->terms.id, one.problem->statement.title.in(Locale::kKorean)});
  }
  const std::vector<std::string> people = people_in(paths, problems);
  for (std::size_t i = 0; i < results.size(); ++i) results[i].person = people[i];
}

}  // namespace

void prepare_outputs(const CheckFlags& flags, const std::set<fs::path>& inputs) {
  for (const fs::path& path : inputs) {
    for (const std::string& output : {flags.html, flags.csv})
      refuse_to_overwrite(output, path.string());
  }
  if (are_one_file(flags.html, flags.csv)) throw Error(msg::reports_share_a_file());
  if (!flags.save.empty()) require_writable_folder(flags.save);
  if (!flags.reports.empty()) {
    judge::make_folder(flags.reports);
    require_writable((fs::path(flags.reports) / judge::kIndexPage).string());
  }
  for (const std::string& output : {flags.html, flags.csv}) {
    if (!output.empty()) require_writable(output);
  }
}

std::string text_of(const CheckFlags& flags, const judge::Problem& problem,
                    const judge::Report& report) {
  if (flags.json) return judge::report_json(problem, report, locale());
  if (flags.format == "gnu") return judge::report_gnu(report, locale());
  return judge::report_text(problem, report, locale(), output_terminal());
}

void write_results(const CheckFlags& flags, std::vector<judge::Result> results) {
  if (results.size() > 1 && flags.is_for_people()) print(judge::report_table(results, locale()));
  flush_output();
  if (results.empty()) return;
  std::vector<OutputFile> files;
  if (!flags.html.empty()) files.push_back({flags.html, judge::report_html(results, locale())});
  if (!flags.csv.empty()) files.push_back({flags.csv, judge::report_csv(results, locale())});
  if (const fs::path folder = flags.reports; !folder.empty()) {
    add_people_and_pages(results);
    files.push_back(
        {(folder / judge::kIndexPage).string(), judge::report_index(results, locale())});
    for (const judge::Result& one : results)
      files.push_back({(folder / one.page).string(), judge::report_html({one}, locale(), true)});
  }
  replace_files(files);
}

}  // namespace tessera::cli
