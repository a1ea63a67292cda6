// The pieces of a report that several formats show.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/core/finding.hpp"
#include "judge/core/problem.hpp"

namespace tessera::judge {

std::string_view verdict_code(Verdict verdict);

Message headline(const Report& report);
Message evidence_heading(const Report& report);
Message got_text(const Run& failure);
Message footer(const Report& report);

// The right answer, drawn.
std::optional<draw::Picture> proof_of(const Problem& problem, const Run& failure, Locale locale);

}  // namespace tessera::judge
