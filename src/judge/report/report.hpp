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

// A line for each report.
std::string report_table(const std::vector<Report>& reports, Locale locale);

// One report, for the body of a page that has assets/report.css, and the stepper's style and
// script.
std::string report_section(const Problem& problem, const Report& report, Locale locale);

std::string report_html(const Problem& problem, const std::vector<Report>& reports, Locale locale);

// For a spreadsheet: a header, and a row for each report.
std::string report_csv(const std::vector<Report>& reports, Locale locale);

// The reports grouped by what went wrong, with links to files named by page_name.
std::string report_index(const Problem& problem, const std::vector<Report>& reports, Locale locale);
std::string page_name(const Report& report, std::size_t index);

// One line, with its line end.
std::string report_json(const Problem& problem, const Report& report, Locale locale);

}  // namespace tessera::judge
