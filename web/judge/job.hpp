// What the page asks of the judge: the Job of web/src/check/protocol.d.ts.
#pragma once

#include <nlohmann/json.hpp>

#include "judge/core/executor.hpp"
#include "judge/core/problem.hpp"

namespace tessera::judge {

// Each program of a job has a build folder of its own, by this number.
enum class Role : std::uint8_t { kSolution, kReference, kGenerator, kValidator };

std::unique_ptr<Executor> built(const nlohmann::json& program, const Problem& problem, Role role);

// Builds its programs. Throws InputError, which names any part that is at fault.
Problem own_problem(const nlohmann::json& own, const std::string& solution);

}  // namespace tessera::judge
