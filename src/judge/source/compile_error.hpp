// A build that fails by the fault of the source.
#pragma once

#include <string>
#include <vector>

#include "judge/core/executor.hpp"

namespace tessera::judge {

// Ends the build.
struct CompileError {
  Message message;
};

// The lines that the messages name after `path`, as in a.c:3, a.cs(3,1) and "a.py", line 3.
std::vector<int> lines_named(const std::string& messages, const std::string& path);

// Makes a compiler's words fit to show, and says what may be unseen on the lines that it blames.
void set_error(Build& build, const Message& error, const std::vector<int>& lines);

}  // namespace tessera::judge
