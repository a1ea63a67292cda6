// The one JSON writer. It writes compactly, on one line, and adds the commas itself.
#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "tessera/fit.hpp"

namespace tessera {

class JsonWriter {
 public:
  using Sink = std::function<void(std::string_view)>;

  JsonWriter() = default;
  // Hands over the text as it grows, so that a large value is never held whole.
  explicit JsonWriter(Sink sink) : sink_(std::move(sink)) {}

  // `members` calls member() for each.
  template <typename Members>
  void object(const Members& members) {
    open('{');
    members();
    close('}');
  }

  // `elements` writes each value.
  template <typename Elements>
  void array(const Elements& elements) {
    open('[');
    elements();
    close(']');
  }

  template <typename List, typename Write>
  void array(const List& list, const Write& write) {
    array([&] {
      for (const auto& element : list) write(element);
    });
  }

  // The member's value is written next.
  JsonWriter& key(std::string_view name) {
    value(name);
    text_ += ':';
    needs_comma_ = false;
    return *this;
  }

  template <typename Value>
  void member(std::string_view name, const Value& content) {
    key(name).value(content);
  }

  // Bytes that are not UTF-8 become U+FFFD.
  void value(std::string_view text);
  void value(std::nullopt_t /*null*/) { literal("null"); }

  template <typename Integer>
    requires std::is_integral_v<Integer>
  void value(Integer number) {
    if constexpr (std::is_same_v<Integer, bool>) {
      literal(number ? "true" : "false");
    } else {
      std::array<char, 24> digits;  // NOLINT(*-member-init): written before it is read.
      const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
      literal({digits.data(), static_cast<std::size_t>(end - digits.data())});
    }
  }

  // [row,column]
  void value(Cell cell) {
    array([&] {
      value(cell.row);
      value(cell.column);
    });
  }

  template <typename Value>
  void value(const std::optional<Value>& maybe) {
    maybe ? value(*maybe) : value(std::nullopt);
  }

  template <typename Value>
  void value(const std::vector<Value>& list) {
    array(list, [this](const Value& element) { value(element); });
  }

  // Text that is JSON already.
  void literal(std::string_view json) {
    separate();
    text_ += json;
  }

  // What the sink has not had yet.
  std::string take() { return std::exchange(text_, {}); }

 private:
  static constexpr std::size_t kSinkBytes = std::size_t{1} << 16U;

  void separate() {
    if (std::exchange(needs_comma_, true)) text_ += ',';
  }

  void open(char bracket) {
    separate();
    text_ += bracket;
    needs_comma_ = false;
  }

  void close(char bracket) {
    text_ += bracket;
    needs_comma_ = true;
    if (text_.size() < kSinkBytes || !sink_) return;
    sink_(text_);
    text_.clear();
  }

  Sink sink_;
  std::string text_;
  bool needs_comma_ = false;
};

}  // namespace tessera
