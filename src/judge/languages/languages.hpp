// How each language is built and started.
#pragma once

#include <atomic>
#include <memory>

#include "judge/exec/program.hpp"

namespace tessera::judge {

inline constexpr Allowance kScriptAllowance = {3, 2, 2, 16};

// Throws InputError if the file is unreadable, in no known language, or its tools are missing.
void check_source_file(const Submission& submission);

void require_judgeable(const Submission& submission);
std::unique_ptr<Executor> build(const Submission& submission, const std::atomic<bool>& cancel);

Launch build_source_file(const Submission& submission, const ScratchFolder& folder,
                         const std::atomic<bool>& cancel);

}  // namespace tessera::judge
