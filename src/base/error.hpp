#pragma once

#include <cstddef>
#include <exception>
#include <memory>

#include "base/message.hpp"
#include "tessera/error.hpp"

namespace tessera {

// The InputError that Tessera throws. Its what() is English; the front ends reword it.
class Error : public InputError {
 public:
  explicit Error(const Message& message) : Error(message, message, 0, 0) {}
  Error(const Message& message, const Message& cause, std::size_t line, std::size_t column)
      : InputError(message.in(Locale::kEnglish), line, column),
        parts_(std::make_shared<Parts>(Parts{message, cause})) {}

  [[nodiscard]] const Message& message() const { return parts_->message; }
  // The message without its place.
  [[nodiscard]] const Message& cause() const { return parts_->cause; }

 private:
  struct Parts {
    Message message;
    Message cause;
  };
  std::shared_ptr<const Parts> parts_;  // Copying an exception must not throw.
};

// What to tell a user of any exception.
Message message_of(const std::exception& error);

// What an errno value means.
Message system_cause(int code);

}  // namespace tessera
