// The grids that a finding shows.
#pragma once

#include <string>
#include <vector>

#include "judge/core/finding.hpp"

namespace tessera::judge {

// Side by side, under their titles.
std::string exhibits_text(const std::vector<Exhibit>& exhibits, Locale locale);

// The program's boards beside the right ones, a step at a time. Empty if there are none, or if a
// cell holds what cannot be drawn as a tile.
std::string steps_html(const std::vector<Step>& steps, Locale locale);

// A line for each question, with how many of its puzzles were answered rightly.
std::string questions_text(const std::vector<Question>& questions, Locale locale);

}  // namespace tessera::judge
