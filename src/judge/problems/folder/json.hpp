// The inputs and results of a function: comparing and shrinking JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace tessera::judge::folder {

// With no spaces, and no escapes but those that it must have. Nothing if it is no JSON.
std::optional<std::string> compact_json(std::string_view text);

// Less a label that ends in 〉, as Programmers shows before a value.
std::string_view without_label(std::string_view text);

// Arguments as Programmers prints them, with commas or tabs between and no outer list, as one list.
// A text that is a list is left as it is, unless `is_one_argument`.
std::string as_argument_list(std::string_view text, bool is_one_argument);

// How many lists the text opens with.
std::size_t list_depth(std::string_view text);

// Nothing unless it is one JSON list.
std::optional<std::size_t> list_length(std::string_view text);

// 16.0 is 16, but "16" and [16] are not. Integers are exact at any size, and keys have no order.
std::optional<Message> json_difference(std::string_view result, std::string_view expected,
                                       std::optional<double> tolerance);

}  // namespace tessera::judge::folder
