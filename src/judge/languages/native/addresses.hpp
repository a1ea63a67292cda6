// Addresses in a built program as lines of the user's file, by addr2line. Any other line is 0.
#pragma once

#include "judge/languages/workspace.hpp"

namespace tessera::judge {

// `place` is FILE:LINE and perhaps more.
Frame frame_at(const Workspace& work, std::string_view function, std::string_view place);

// The stack of a crash, from the `address` notes. It is empty without addr2line.
std::vector<Frame> frames_at(const Workspace& work, std::string_view program, const Notes& notes);

// One line for each address, which is in hexadecimal.
std::vector<int> lines_at(const Workspace& work, std::string_view program,
                          const Arguments& addresses);

// Each call in the trace ends in "@ADDRESS", which becomes its line.
std::string with_calling_lines(const Workspace& work, std::string_view program,
                               std::string_view trace);

}  // namespace tessera::judge
