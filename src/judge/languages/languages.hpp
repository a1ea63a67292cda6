// The languages that can be judged.
#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "judge/core/executor.hpp"
#include "judge/core/problem.hpp"

namespace tessera::judge {

struct Submission {
  std::string name;  // A file, or a shell command.
  bool is_command = false;
  std::vector<Parameter> parameters;  // As in Terms.
  bool sanitize = false;
};

// Throws InputError if the file is unreadable or in no known language, or its tools are missing.
void require_judgeable(const Submission& submission);

// Throws as that does, and if the machine or a tool fails. Throws Interrupted once `cancel` is set.
std::unique_ptr<Executor> build(const Submission& submission, const std::atomic<bool>& cancel);

}  // namespace tessera::judge
