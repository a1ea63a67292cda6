#pragma once

#include <cstdint>
#include <istream>
#include <streambuf>
#include <string>
#include <string_view>

namespace tessera::cli {

// A file, or standard input for "-". It reads straight into the caller's buffer, and unlike an
// ifstream it can say why it failed.
class Input : private std::streambuf {
 public:
  // If the input is a terminal, asks the user to paste `wanted`.
  Input(const std::string& path, std::string_view wanted);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() override;

  std::istream& stream() { return stream_; }
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::streamsize xsgetn(char* buffer, std::streamsize size) override;

  std::string name_;
  int descriptor_;
  std::istream stream_;
};

// Says on standard error that a list of cases has a wrong answer.
void note_wrong_answer(const std::string& name, std::size_t line, std::uint64_t stated,
                       std::uint64_t actual, std::string_view conditions);

}  // namespace tessera::cli
