#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace tessera {

enum class ByteOrder : std::uint8_t { kLittle, kBig };

// From a text's first bytes: nothing unless it is UTF-16, with or without a byte-order mark.
std::optional<ByteOrder> utf16_order(std::string_view start);

// Half a unit or a lone surrogate reads as U+FFFD.
CodePoint first_utf16_code_point(std::string_view bytes, ByteOrder order);

// UTF-16 as UTF-8, and any other bytes as they are. A byte-order mark is dropped.
std::string from_unicode(std::string_view bytes);

}  // namespace tessera
