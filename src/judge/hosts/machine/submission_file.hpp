// A source file on this machine, or a shell command, made into a program.
#pragma once

#include <atomic>

#include "judge/hosts/machine/sandbox.hpp"
#include "judge/languages/language.hpp"

namespace tessera::judge {

struct SubmissionFile {
  Submission submission;           // What the file holds is filled in here.
  std::filesystem::path location;  // By default, the submission's name.
  bool is_command = false;         // The name is a shell command instead.
  std::optional<Sandbox> sandbox;
  bool stays_in_its_folder = false;  // Isolation shows it no file from outside that.
  // Files that it must not see, even if it names them.
  std::shared_ptr<const Sandbox::Paths> hidden = std::make_shared<const Sandbox::Paths>();
};

// Throws InputError if the file is unreadable or in no known language, or its tools are missing.
void require_judgeable(const SubmissionFile& file);

// Throws as that does, and if the machine or a tool fails. Throws Interrupted once `cancel` is set.
std::unique_ptr<Executor> build(const SubmissionFile& file, const std::atomic<bool>& cancel);

// A command of the user's, for --cmd. It keeps their environment.
std::unique_ptr<Executor> shell_command(const std::string& text,
                                        std::optional<Sandbox> sandbox = {});

}  // namespace tessera::judge
