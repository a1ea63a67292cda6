// The function behind a wrong answer to a question. It is named only where the trace leaves no
// other.
#pragma once

#include <vector>

#include "judge/core/tracer.hpp"

namespace tessera::judge::fit {

// `example` shows the finding, and `passed` are puzzles of one piece that the program places.
void locate(Finding& finding, const Input& example, const std::vector<Input>& passed,
            Tracer& tracer);

}  // namespace tessera::judge::fit
