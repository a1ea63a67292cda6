// Which problem a check is of: as its words and flags say, or as each solution's path does.
#pragma once

#include <optional>
#include <string>

#include "cli/commands.hpp"
#include "judge/store/problem_files.hpp"
#include "judge/store/sources.hpp"

namespace tessera::cli {

struct Choice {
  std::string name;                          // The arguments of `tessera check` that name it.
  std::optional<judge::ProblemFiles> files;  // Nothing for one that is built in.
};

judge::Comparison comparison_of(const CheckFlags& flags);

// Nothing if none is given. A first word that names no problem is moved to the solutions.
std::optional<Choice> given_problem(CheckFlags& flags);

struct Told {
  Choice choice;
  Message how;
};

// Throws InputError if it cannot be told, or is not to be had.
Told problem_of(const judge::Source& source, const CheckFlags& flags);

// Why a file that was found in a folder is plainly not for the given problem.
std::optional<Message> mismatch_of(const judge::Source& source, const Choice& given);

}  // namespace tessera::cli
