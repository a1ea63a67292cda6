// A check's result, for people and for programs.
#pragma once

#include <string>
#include <vector>

#include "draw/terminal.hpp"
#include "judge/check.hpp"

namespace tessera::judge {

std::string report_text(const Problem& problem, const Report& report, Language language,
                        const draw::Terminal& terminal);

// A line for each report.
std::string report_table(const std::vector<Report>& reports, Language language);

std::string report_html(const Problem& problem, const std::vector<Report>& reports,
                        Language language);

// One line, with its line end.
std::string report_json(const Problem& problem, const Report& report);

std::string_view verdict_code(Verdict verdict);

}  // namespace tessera::judge
