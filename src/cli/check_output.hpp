// What a check prints, and the files that it writes.
#pragma once

#include <filesystem>
#include <set>
#include <vector>

#include "cli/commands.hpp"
#include "judge/report/report.hpp"

namespace tessera::cli {

// Throws if an output cannot be written, or would replace one of the `inputs`.
void prepare_outputs(const CheckFlags& flags, const std::set<std::filesystem::path>& inputs);

// In the format that the flags ask for.
std::string text_of(const CheckFlags& flags, const judge::Problem& problem,
                    const judge::Report& report);

// The table, and the files.
void write_results(const CheckFlags& flags, std::vector<judge::Result> results);

}  // namespace tessera::cli
