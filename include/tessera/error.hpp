#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace tessera {

/// The one error for bad input: unreadable text, an impossible grid, an option out of range.
/// what() names the place and the cause, and is safe to print to a terminal.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message, std::size_t line = 0, std::size_t column = 0)
      : std::runtime_error(message), line_(line), column_(column) {}

  /// Where in the text the error is, counting from 1; 0 when it has no such place.
  [[nodiscard]] std::size_t line() const noexcept { return line_; }
  [[nodiscard]] std::size_t column() const noexcept { return column_; }

 private:
  std::size_t line_;
  std::size_t column_;
};

}  // namespace tessera
