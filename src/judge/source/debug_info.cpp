#include "judge/source/debug_info.hpp"

#include <utility>

#include "judge/source/sections.hpp"

namespace tessera::judge {
namespace {

using Attribute = DebugInfo::Attribute;
using Tag = DebugInfo::Tag;

constexpr std::uint64_t kOpAddress = 0x03;
constexpr std::uint64_t kOpDereference = 0x06;
constexpr std::uint64_t kOpFromFrame = 0x91;
constexpr std::uint64_t kOpCallersFrame = 0x9c;

// What the entries with one code have in common.
struct Abbreviation {
  Tag tag = Tag::kLast;
  bool has_children = false;
  std::vector<std::pair<Attribute, std::uint64_t>> forms;
};

std::unordered_map<std::uint64_t, Abbreviation> read_abbreviations(Bytes bytes) {
  std::unordered_map<std::uint64_t, Abbreviation> all;
  while (const std::uint64_t code = bytes.leb128()) {
    Abbreviation& one = all[code];
    one.tag = static_cast<Tag>(bytes.leb128());
    one.has_children = bytes.fixed(1) != 0;
    while (const std::uint64_t attribute = bytes.leb128())
      one.forms.emplace_back(static_cast<Attribute>(attribute), bytes.leb128());
    bytes.leb128();
  }
  return all;
}

struct Unit {
  std::size_t start = 0;
  int pointer_bytes = 0;
  std::string_view strings;
};

// Nothing for a form whose length is not known.
std::optional<DebugInfo::Value> read_value(Bytes& bytes, std::uint64_t form, const Unit& unit) {
  using Value = DebugInfo::Value;
  const auto number = [](std::uint64_t bits) {
    return Value{.number = static_cast<std::int64_t>(bits)};
  };
  const auto reference = [&](std::uint64_t offset) {
    return Value{.reference = unit.start + static_cast<std::size_t>(offset)};
  };
  switch (form) {
    case 0x01: return number(bytes.fixed(unit.pointer_bytes));                       // addr
    case 0x03: return Value{.bytes = bytes.take(bytes.fixed(2))};                    // block2
    case 0x04: return Value{.bytes = bytes.take(bytes.fixed(4))};                    // block4
    case 0x05: return number(bytes.fixed(2));                                        // data2
    case 0x06: return number(bytes.fixed(4));                                        // data4
    case 0x07: return number(bytes.fixed(8));                                        // data8
    case 0x08: return Value{.bytes = bytes.text()};                                  // string
    case 0x09:                                                                       // block
    case 0x18: return Value{.bytes = bytes.take(bytes.leb128())};                    // exprloc
    case 0x0a: return Value{.bytes = bytes.take(bytes.fixed(1))};                    // block1
    case 0x0b:                                                                       // data1
    case 0x0c: return number(bytes.fixed(1));                                        // flag
    case 0x0d: return number(bytes.leb128(true));                                    // sdata
    case 0x0e: return Value{.bytes = Bytes(unit.strings, bytes.fixed(4)).text()};    // strp
    case 0x0f: return number(bytes.leb128());                                        // udata
    case 0x10: return Value{.reference = static_cast<std::size_t>(bytes.fixed(4))};  // ref_addr
    case 0x13: return reference(bytes.fixed(4));                                     // ref4
    case 0x15: return reference(bytes.leb128());                                     // ref_udata
    case 0x17: bytes.take(4); return Value{};                                        // sec_offset
    case 0x19: return number(1);                                                     // flag_present
    default: return std::nullopt;
  }
}

}  // namespace

DebugInfo::DebugInfo(std::string_view program) {
  const std::string_view info = section_of(program, ".debug_info");
  for (Bytes units(info); !units.rest().empty();) {
    const std::size_t start = info.size() - units.rest().size();
    read_unit(program, start, units.take(units.fixed(4)));
  }
}

// `unit` follows its length, which takes four bytes at `start`.
void DebugInfo::read_unit(std::string_view program, std::size_t start, std::string_view unit) {
  Bytes bytes(unit);
  if (bytes.fixed(2) != 4) return;  // A library's, in another version.
  const auto abbreviations =
      read_abbreviations(Bytes(section_of(program, ".debug_abbrev"), bytes.fixed(4)));
  pointer_bytes_ = static_cast<int>(bytes.fixed(1));
  const Unit context = {start, pointer_bytes_, section_of(program, ".debug_str")};
  std::vector<std::size_t> open;
  while (!bytes.rest().empty()) {
    const std::size_t offset = start + 4 + unit.size() - bytes.rest().size();
    const auto found = abbreviations.find(bytes.leb128());
    if (found == abbreviations.end()) {  // Code 0 ends a list of children.
      if (open.empty()) return;
      open.pop_back();
      continue;
    }
    Entry entry = {found->second.tag};
    for (const auto& [attribute, form] : found->second.forms) {
      const std::optional<Value> read = read_value(bytes, form, context);
      if (!read) return;
      entry.values.emplace_back(*read).attribute = attribute;
    }
    if (!open.empty()) entries_[open.back()].children.push_back(entries_.size());
    if (found->second.has_children) open.push_back(entries_.size());
    by_offset_.emplace(offset, entries_.size());
    entries_.push_back(std::move(entry));
  }
}

std::vector<const DebugInfo::Entry*> DebugInfo::children(const Entry& entry, Tag tag) const {
  std::vector<const Entry*> found;
  for (const std::size_t child : entry.children) {
    if (entries_[child].tag == tag) found.push_back(&entries_[child]);
  }
  return found;
}

const DebugInfo::Entry* DebugInfo::entry_at(std::size_t offset) const {
  const auto found = by_offset_.find(offset);
  return found == by_offset_.end() ? nullptr : &entries_[found->second];
}

DebugInfo::Value DebugInfo::value(const Entry& entry, Attribute attribute) const {
  const Entry* declaration = nullptr;
  for (const Value& one : entry.values) {
    if (one.attribute == attribute) return one;
    if (one.attribute == Attribute::kSpecification || one.attribute == Attribute::kAbstractOrigin)
      declaration = entry_at(one.reference);
  }
  return declaration == nullptr ? Value{} : value(*declaration, attribute);
}

std::string_view DebugInfo::name(const Entry& entry) const {
  return value(entry, Attribute::kName).bytes;
}

std::optional<std::int64_t> DebugInfo::number(const Entry& entry, Attribute attribute) const {
  return value(entry, attribute).number;
}

std::optional<DebugInfo::Location> DebugInfo::location(const Entry& entry) const {
  Bytes expression(value(entry, Attribute::kLocation).bytes);
  const std::uint64_t operation = expression.fixed(1);
  if (operation != kOpAddress && operation != kOpFromFrame) return std::nullopt;
  const bool in_frame = operation == kOpFromFrame;
  const std::uint64_t offset =
      in_frame ? expression.leb128(true) : expression.fixed(pointer_bytes_);
  const std::uint64_t next = expression.fixed(1);
  if (!expression.rest().empty() || (next != 0 && next != kOpDereference)) return std::nullopt;
  return Location{in_frame, static_cast<std::int64_t>(offset), next == kOpDereference};
}

bool DebugInfo::has_callers_frame(const Entry& entry) const {
  return Bytes(value(entry, Attribute::kFrameBase).bytes).fixed(1) == kOpCallersFrame;
}

const DebugInfo::Entry* DebugInfo::type_of(const Entry& entry) const {
  const Entry* type = entry_at(value(entry, Attribute::kType).reference);
  const bool is_alias =
      type != nullptr && (type->tag == Tag::kTypedef || type->tag == Tag::kConst ||
                          type->tag == Tag::kVolatile || type->tag == Tag::kRestrict);
  return is_alias ? type_of(*type) : type;
}

}  // namespace tessera::judge
