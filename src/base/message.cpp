#include "base/message.hpp"

namespace tessera {
namespace {

// `field` is what stands between the braces.
std::string filled(std::string_view field, const Messages& arguments, Locale locale) {
  std::string argument = arguments.at(static_cast<std::size_t>(field[0] - '0')).in(locale);
  if (field.size() == 1) return argument;
  const std::size_t bar = field.rfind('|');
  return std::string(argument == "1" ? field.substr(2, bar - 2) : field.substr(bar + 1));
}

}  // namespace

std::string_view locale_code(Locale locale) { return locale == Locale::kKorean ? "ko" : "en"; }

Message Message::joined(Messages parts, std::string_view separator) {
  Message message;
  if (!parts.empty()) message.text_ = separator;
  message.arguments_ = std::move(parts);
  return message;
}

std::string Message::in(Locale locale) const {
  if (wording_ == nullptr && arguments_.empty()) return text_;
  std::string text;
  if (wording_ == nullptr) {
    for (const Message& part : arguments_)
      text += concat(&part == arguments_.data() ? "" : text_, part.in(locale));
    return text;
  }
  const std::string_view pattern = locale == Locale::kKorean ? wording_->korean : wording_->english;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '{' || at + 1 == pattern.size() || !is_digit(pattern[at + 1])) {
      text += pattern[at];
      continue;
    }
    const std::size_t close = pattern.find('}', at);
    text += filled(pattern.substr(at + 1, close - at - 1), arguments_, locale);
    at = close;
  }
  return text;
}

bool operator==(const Message& a, const Message& b) {
  return a.wording_ == b.wording_ && a.text_ == b.text_ && a.arguments_ == b.arguments_;
}

}  // namespace tessera
