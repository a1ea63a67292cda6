// Outputs, word by word.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace tessera::judge::folder {

// Whether the error is within the tolerance, absolute or relative.
bool is_close(double got, double expected, double tolerance);

// It shows both lines, with a mark under the word.
std::optional<Message> first_difference(std::string_view output, std::string_view expected,
                                        std::optional<double> tolerance);

// Short, and equal for outputs that have the same words.
std::string digest(std::string_view output);

}  // namespace tessera::judge::folder
