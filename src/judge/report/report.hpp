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

// A line for each report.
std::string report_table(const std::vector<Report>& reports, Locale locale);

std::string report_html(const Problem& problem, const std::vector<Report>& reports, Locale locale);

// One line, with its line end.
std::string report_json(const Problem& problem, const Report& report, Locale locale);

}  // namespace tessera::judge
