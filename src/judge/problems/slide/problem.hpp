// 2048 without new tiles: Baekjoon 12100 and 12094.
#pragma once

#include <memory>
#include <string>

#include "judge/core/problem.hpp"

namespace tessera::judge::slide {

std::unique_ptr<Problem> make_problem(std::string id, int moves);

}  // namespace tessera::judge::slide
