// A copy of a source with probes in it. After the language's prefix, a copy uses these names:
//
//   at(LINE)       a statement starts on that line, which counts as a step
//   edit           the number of the edit that is switched on, from 1
//   ignore(VALUE)  makes a statement of any expression
//
// With indented blocks, the runtime reports lines by itself. Then only `step()` is put in, wherever
// a program could go on for ever.
#pragma once

#include <set>

#include "judge/source/edits.hpp"

namespace tessera::judge {

struct Probed {
  // Of one line of the text.
  struct Origin {
    int line = 0;
    std::size_t edit = 0;  // The number of the edit whose code it holds, if any.
  };

  std::string text;
  std::vector<Origin> origins;
};

// With no edits, it moves no line. Each edit's code has a line of its own, so that a compiler's
// errors tell which to leave out. No probe is put on the `bare_lines`.
Probed probed(const Outline& outline, const std::vector<Edit>& edits = {},
              const std::set<int>& bare_lines = {});

}  // namespace tessera::judge
