// Calls a C++ `solution` of any signature: reads its arguments from JSON, and notes its result as
// JSON. It comes before the solution, so that the solution's macros and globals cannot reach it.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

extern "C" int tessera_next_item();
extern "C" int tessera_next_byte(int keep);
extern "C" void tessera_end_argument();
extern "C" int tessera_note_json(const char* json);

namespace tessera_driver {

// A number, true or false.
inline std::string bare_word() {
  std::string word;
  for (int c = 0; (c = tessera_next_byte(1)) != ',' && c != ']' && c != EOF;)
    word += static_cast<char>(tessera_next_byte(0));
  return word;
}

template <typename Number>
typename std::enable_if<std::is_arithmetic<Number>::value>::type take(Number& number) {
  const std::string word = bare_word();
  number = static_cast<Number>(word == "true" ? 1 : std::strtold(word.c_str(), nullptr));
}

// The judge escapes only quotes, backslashes and control characters.
inline void take(std::string& text) {
  tessera_next_byte(0);
  for (int c = 0; (c = tessera_next_byte(0)) != '"' && c != EOF; text += static_cast<char>(c)) {
    if (c != '\\') continue;
    c = tessera_next_byte(0);
    const std::size_t named = std::string("bfnrt").find(static_cast<char>(c));
    std::string code;
    while (c == 'u' && code.size() < 4) code += static_cast<char>(tessera_next_byte(0));
    if (c == 'u') c = std::stoi(code, nullptr, 16);
    if (named != std::string::npos) c = "\b\f\n\r\t"[named];
  }
}

inline void take(char& letter) {
  std::string text;
  take(text);
  letter = text[0];
}

template <typename Item>
void take(std::vector<Item>& list) {
  while (tessera_next_item() != 0) {
    Item item{};
    take(item);
    list.push_back(std::move(item));
  }
  list.shrink_to_fit();  // So that a sanitizer sees where it ends.
}

template <typename Number>
typename std::enable_if<std::is_arithmetic<Number>::value, std::string>::type json_of(
    Number number) {
  if (std::is_same<Number, bool>::value) return number ? "true" : "false";
  if (std::is_integral<Number>::value) return std::to_string(number);
  char text[40];
  std::snprintf(text, sizeof text, "%.17g", static_cast<double>(number));
  return text;
}

inline std::string json_of(const std::string& text) {
  std::string json = "\"";
  for (const char c : text) {
    char escape[8];
    std::snprintf(escape, sizeof escape, "\\u%04x", c & 0xFF);
    json += c == '"' || c == '\\' || (c & 0xFF) < ' ' ? escape : std::string(1, c);
  }
  return json + '"';
}

inline std::string json_of(char letter) { return json_of(std::string(1, letter)); }

template <typename Item>
std::string json_of(const std::vector<Item>& list) {
  std::string json = "[";
  for (const Item& item : list) json += (json.size() > 1 ? "," : "") + json_of(item);
  return json + ']';
}

template <typename Value>
Value argument() {
  Value value{};
  take(value);
  tessera_end_argument();
  return value;
}

template <typename Function, typename Values, std::size_t... kIndices>
int call_with(Function function, Values& values, std::index_sequence<kIndices...> /*all*/) {
  return tessera_note_json(json_of(function(std::get<kIndices>(values)...)).c_str());
}

template <typename Result, typename... Parameters>
int tessera_call(Result (*function)(Parameters...)) {
  // Braces read them in order.
  std::tuple<typename std::decay<Parameters>::type...> values{
      argument<typename std::decay<Parameters>::type>()...};
  return call_with(function, values, std::index_sequence_for<Parameters...>());
}

}  // namespace tessera_driver
