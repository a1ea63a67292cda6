// Findings that hold for any problem: unsteady answers, and extra output.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/core/tracer.hpp"

namespace tessera::judge {

// Repeats the failure and a few other runs. Only two fresh runs that differ make a finding.
std::optional<Finding> unsteady_finding(Runner& runner, const Run& failure);

// The lines that print something other than the answer, in a run with more than that.
std::vector<Finding> extra_output_findings(Tracer& tracer, const Run& noisy,
                                           std::string_view source);

}  // namespace tessera::judge
