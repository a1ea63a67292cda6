#pragma once

#include <memory>
#include <string>

#include "judge/hosts/posix/sandbox.hpp"

namespace tessera::judge {

// A command of the user's, for --cmd. It keeps their environment.
std::unique_ptr<Executor> shell_command(const std::string& text,
                                        std::optional<Sandbox> sandbox = {});

}  // namespace tessera::judge
