// Real programs, built by this machine's tools.
#pragma once

#include <gtest/gtest.h>

#include "judge/hosts/machine/machine.hpp"
#include "judge/languages/program.hpp"

namespace tessera::judge {

inline constexpr Limits kAmple = {60, 4096, std::uint64_t{32} << 20U};

inline bool never() { return false; }

inline std::unique_ptr<Executor> built(Submission submission) {
  submission.folder = "/nowhere";
  std::unique_ptr<Executor> program =
      build_program(std::move(submission), std::make_unique<Machine>(), never);
  if (const std::optional<Message>& error = program->build().error)
    throw std::runtime_error(error->in(Locale::kEnglish));
  return program;
}

}  // namespace tessera::judge
