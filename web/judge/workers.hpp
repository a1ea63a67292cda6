// The page's workers as a host.
//
// A browser is slower than a judge, so a program gets more time by a factor, and the times that it
// reports are divided by that. Memory is limited but not measured.
//
// A runner adds one note to those of hosts/notes.hpp:
//
//   lacks NAME     the program asked for a part of its language that the page does not have
#pragma once

#include <memory>

#include "judge/hosts/host.hpp"

namespace tessera::judge {

// The page keeps a build folder and sandboxes for each number.
std::unique_ptr<Host> workers(int folder);

}  // namespace tessera::judge
