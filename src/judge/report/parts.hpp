// The pieces of a report that several formats show.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/core/finding.hpp"
#include "judge/core/problem.hpp"

namespace tessera::judge {

std::string_view verdict_code(Verdict verdict);

Message verdict_words(Verdict verdict);

Message headline(const Report& report);
Message evidence_heading(const Report& report);
std::string expected_text(const Run& failure);
Message got_text(const Run& failure);
Message footer(const Report& report);

// Its start, if the program was too slow or too hungry on it and it is long: nobody would read it.
Message input_text(const Run& failure);

// The call or the command that repeats the failure, or one that repeats the check if that is long.
std::optional<std::string> repeat_text(const Problem& problem, const Report& report);

// The right answer, drawn.
std::optional<draw::Picture> proof_of(const Problem& problem, const Run& failure, Locale locale);

}  // namespace tessera::judge
