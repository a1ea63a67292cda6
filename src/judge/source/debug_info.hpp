// The tree of DWARF 4 entries in a program, which is 64-bit ELF or WebAssembly. Tessera reads it
// itself because the page's toolchain has no tool that prints it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace tessera::judge {

class DebugInfo {
 public:
  // The values are the standard's.
  enum class Tag : std::uint16_t {
    kArray = 0x01,
    kClass = 0x02,
    kParameter = 0x05,
    kBlock = 0x0b,
    kMember = 0x0d,
    kPointer = 0x0f,
    kReference = 0x10,
    kStructure = 0x13,
    kTypedef = 0x16,
    kSubrange = 0x21,
    kBaseType = 0x24,
    kConst = 0x26,
    kFunction = 0x2e,
    kTypeParameter = 0x2f,
    kVariable = 0x34,
    kVolatile = 0x35,
    kRestrict = 0x37,
    kRvalueReference = 0x42,
    kLast = 0xffff
  };
  enum class Attribute : std::uint16_t {
    kLocation = 0x02,
    kName = 0x03,
    kByteSize = 0x0b,
    kLowPc = 0x11,
    kHighPc = 0x12,  // The length, since DWARF 4.
    kUpperBound = 0x2f,
    kAbstractOrigin = 0x31,
    kCount = 0x37,
    kMemberLocation = 0x38,
    kLine = 0x3b,
    kEncoding = 0x3e,
    kFrameBase = 0x40,
    kSpecification = 0x47,
    kType = 0x49,
    kLast = 0x3fff
  };

  struct Value {
    Attribute attribute = Attribute::kLast;
    std::optional<std::int64_t> number;
    std::size_t reference = 0;  // The offset of another entry.
    std::string_view bytes;     // A string, or an expression.
  };

  struct Entry {
    Tag tag = Tag::kLast;
    std::vector<Value> values;
    std::vector<std::size_t> children;
  };

  struct Location {
    bool in_frame = false;  // The offset is from the frame's base, and not from address 0.
    std::int64_t offset = 0;
    bool is_pointed_to = false;
  };

  // It keeps views of the program. What it cannot read is left out.
  explicit DebugInfo(std::string_view program);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::vector<const Entry*> children(const Entry& entry, Tag tag) const;
  [[nodiscard]] int pointer_bytes() const { return pointer_bytes_; }

  // These also look in the declaration that the entry completes.
  [[nodiscard]] std::string_view name(const Entry& entry) const;
  [[nodiscard]] std::optional<std::int64_t> number(const Entry& entry, Attribute attribute) const;
  // Nothing unless it stays in one place in memory.
  [[nodiscard]] std::optional<Location> location(const Entry& entry) const;
  // Whether a function's frame is where the stack stood in its caller.
  [[nodiscard]] bool has_callers_frame(const Entry& entry) const;
  // Without typedefs and qualifiers; null for void.
  [[nodiscard]] const Entry* type_of(const Entry& entry) const;

 private:
  void read_unit(std::string_view program, std::size_t start, std::string_view unit);
  [[nodiscard]] Value value(const Entry& entry, Attribute attribute) const;
  [[nodiscard]] const Entry* entry_at(std::size_t offset) const;

  std::vector<Entry> entries_;
  std::unordered_map<std::size_t, std::size_t> by_offset_;
  int pointer_bytes_ = 0;
};

}  // namespace tessera::judge
