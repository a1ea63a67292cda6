#include "judge/source/addresses.hpp"

#include <cstdlib>
#include <map>

#include "judge/source/code.hpp"

namespace tessera::judge {

Frame frame_at(std::string_view function, std::string_view place, const std::string& own) {
  const std::string line(line_after(place, own + ':'));
  return {std::string(function.substr(0, function.find_first_of("(["))),
          static_cast<int>(std::strtol(line.c_str(), nullptr, 10))};
}

std::vector<Frame> frames_in(std::string_view output, const std::string& own) {
  const std::vector<std::string_view> lines = split(output, '\n');
  std::vector<Frame> frames;
  for (std::size_t i = 0; i + 1 < lines.size(); i += 2)
    frames.push_back(frame_at(lines[i], lines[i + 1], own));
  return frames;
}

std::string with_calling_lines(std::string trace, const std::string& own, const LookUp& look_up) {
  std::map<std::string, int, std::less<>> lines;
  const std::vector<std::string_view> pieces = split(trace, '@');
  const auto address_in = [](std::string_view piece) { return piece.substr(0, piece.find('\n')); };
  for (std::size_t i = 1; i < pieces.size(); ++i) lines.emplace(address_in(pieces[i]), 0);
  if (lines.empty()) return trace;
  std::vector<std::string> addresses;
  addresses.reserve(lines.size());
  for (const auto& [address, line] : lines) addresses.push_back(address);
  const std::string output = look_up(addresses);
  auto entry = lines.begin();
  for (const std::string_view place : split(output, '\n')) {
    if (entry != lines.end()) (entry++)->second = frame_at("", place, own).line;
  }
  std::string resolved(pieces[0]);
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    const std::string_view address = address_in(pieces[i]);
    resolved += concat(lines.find(address)->second, pieces[i].substr(address.size()));
  }
  return resolved;
}

}  // namespace tessera::judge
