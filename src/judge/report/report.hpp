// A check's result in each format. All are drawn from the same Report.
#pragma once

#include <string>
#include <vector>

#include "draw/terminal.hpp"
#include "judge/core/finding.hpp"
#include "judge/core/problem.hpp"

namespace tessera::judge {

std::string report_text(const Problem& problem, const Report& report, Locale locale,
                        const draw::Terminal& terminal);

// How that begins, which is all that is known once there is a counterexample.
std::string report_text_start(const Problem& problem, const Report& report, Locale locale,
                              const draw::Terminal& terminal);

// A line for each finding, or for the verdict, in the form that editors link: FILE:LINE: error:
// TEXT
std::string report_gnu(const Report& report, Locale locale);

// One report, for the body of a page that has assets/report.css, and the stepper's style and
// script.
std::string report_section(const Problem& problem, const Report& report, Locale locale);

// One solution of a class.
struct Result {
  const Problem* problem = nullptr;  // Its id is empty if the problem is not known.
  Report report;
  std::string person;
  std::string page;  // The name of its file, beside the index.
};

// A line for each.
std::string report_table(const std::vector<Result>& results, Locale locale);

std::string report_html(const std::vector<Result>& results, Locale locale,
                        bool links_to_index = false);

// For a spreadsheet: a header, and a row for each.
std::string report_csv(const std::vector<Result>& results, Locale locale);

// A table of people by problems, and then the mistakes, the commonest first.
std::string report_index(const std::vector<Result>& results, Locale locale);
inline constexpr std::string_view kIndexPage = "index.html";

// One line, with its line end.
std::string report_json(const Problem& problem, const Report& report, Locale locale);

}  // namespace tessera::judge
