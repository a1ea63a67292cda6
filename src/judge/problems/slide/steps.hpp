// Findings about single steps: a wrong move, and a board that was not copied or restored.
#pragma once

#include <vector>

#include "judge/problems/slide/followed.hpp"

namespace tessera::judge::slide {

// At most one of each kind, for the first step of that kind.
std::vector<Finding> step_findings(Followed& followed, int moves);

// The boards from the start to the node, that one included.
std::vector<Position> path_to(const Followed& followed, const Node& node);

}  // namespace tessera::judge::slide
