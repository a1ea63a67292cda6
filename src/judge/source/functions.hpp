// The function bodies in C or C++, found by their brackets, for what DWARF cannot tell: edits
// before the first build, and which `return` is a lambda's.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::judge {

// Its views and offsets are those of the code that it was found in.
struct Function {
  std::string_view name;        // Empty for a lambda.
  std::string_view modifiers;   // What stands before the name.
  std::string_view parameters;  // Between the brackets.
  std::size_t open = 0;         // The braces of its body.
  std::size_t close = 0;
  int first_line = 0;
  int last_line = 0;
};

// `code` is from code_only.
std::vector<Function> find_functions(std::string_view code);

int line_at(std::string_view code, std::size_t offset);

// Text to put in before each offset.
class Insertions {
 public:
  void add(std::size_t offset, std::string_view text) { texts_[offset] += text; }
  [[nodiscard]] std::string applied_to(std::string source) const;

 private:
  std::map<std::size_t, std::string, std::greater<>> texts_;
};

}  // namespace tessera::judge
