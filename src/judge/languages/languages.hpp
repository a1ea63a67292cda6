// The languages that can be judged.
#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/core/executor.hpp"
#include "judge/core/problem.hpp"
#include "judge/exec/sandbox.hpp"

namespace tessera::judge {

struct Submission {
  std::string name;  // A file, or a shell command.
  bool is_command = false;
  bool is_function = false;  // This and the next are as in Terms.
  std::vector<Parameter> parameters;
  bool sanitize = false;
  std::string dialect;     // Such as cpp14 or pypy3, to be tried first.
  bool is_cached = false;  // A compiled program is kept for the next check.
  std::string testlib_folder;
  std::optional<Sandbox> sandbox;
  std::shared_ptr<const std::set<std::filesystem::path>> hidden;  // From it, even if it names them.
};

bool has_known_language(const std::string& name);

// Throws InputError if the file is unreadable or in no known language, or its tools are missing.
void require_judgeable(const Submission& submission);

// Throws as that does, and if the machine or a tool fails. Throws Interrupted once `cancel` is set.
std::unique_ptr<Executor> build(const Submission& submission, const std::atomic<bool>& cancel);

}  // namespace tessera::judge
