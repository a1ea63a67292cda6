#pragma once

#include <cstdint>
#include <istream>
#include <streambuf>
#include <string>

#include "base/message.hpp"

namespace tessera::cli {

// A file, or standard input for "-". It reads straight into the caller's buffer, and unlike an
// ifstream it can say why it failed.
class Input : private std::streambuf {
 public:
  // If the input is a terminal, shows the prompt.
  Input(const std::string& path, const Message& prompt);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() override;

  std::istream& stream() { return stream_; }
  [[nodiscard]] const std::string& name() const { return name_; }

  // Says on standard error, after the answers so far, something about a line of the input.
  void remark(std::size_t line, const Message& message) const;

 private:
  std::streamsize xsgetn(char* buffer, std::streamsize size) override;

  std::string name_;
  int descriptor_;
  std::istream stream_;
};

}  // namespace tessera::cli
