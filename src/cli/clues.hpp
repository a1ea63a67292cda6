// What a solution's path and first comments say: which problem it is for, and whose it is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tessera::cli {

struct Clue {
  std::string number;
  std::string judge;  // boj, programmers, another judge's name, or empty if it is not said.
};

// The judges' addresses in its first lines.
std::vector<Clue> addresses_in(std::string_view source);

// From the file's name, or else from the nearest folder that has any. A ready problem's number on
// the file's own folder counts too. The path has / between its parts.
std::vector<Clue> clues_in_path(std::string_view path);

struct Label {
  std::string number;
  std::string title;
};

// Whose each solution is, by the part of its path that names no problem, judge or week.
std::vector<std::string> people_in(const std::vector<std::string>& paths,
                                   const std::vector<Label>& problems);

}  // namespace tessera::cli
