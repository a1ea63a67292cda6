#include "judge/languages/debug_info.hpp"

#include <cstdlib>
#include <string>

#include "base/text.hpp"
#include "judge/languages/source.hpp"

namespace tessera::judge {

// An entry is " <DEPTH><OFFSET>: Abbrev Number: 5 (DW_TAG_x)", and then come lines such as
// "    <OFFSET>   DW_AT_name  : (indirect string, offset: 0x1): y".
DebugInfo::DebugInfo(std::string_view dump) {
  std::vector<std::size_t> open;
  for (const std::string_view line : split(dump, '\n')) {
    if (const std::string_view tag = line_after(line, "(DW_TAG_");
        line.starts_with(" <") && !tag.empty()) {
      const std::size_t middle = line.find("><");
      open.resize(static_cast<std::size_t>(integer_in(line.substr(2, middle - 2)).value_or(0)));
      if (!open.empty()) entries_[open.back()].children.push_back(entries_.size());
      open.push_back(entries_.size());
      by_offset_.emplace(line.substr(middle + 2, line.find(">:") - middle - 2), entries_.size());
      entries_.push_back({trimmed(tag, ")"), {}, {}});
    } else if (const std::string_view rest = line_after(line, " DW_AT_");
               !rest.empty() && !entries_.empty()) {
      std::string_view value = trimmed(line_after(rest, ":"));
      if (value.starts_with('(')) value = line_after(value, "): ");
      entries_.back().attributes.emplace_back(rest.substr(0, rest.find_first_of(" :")), value);
    }
  }
}

std::vector<const DebugInfo::Entry*> DebugInfo::children(const Entry& entry,
                                                         std::string_view tag) const {
  std::vector<const Entry*> found;
  for (const std::size_t child : entry.children) {
    if (entries_[child].tag == tag) found.push_back(&entries_[child]);
  }
  return found;
}

const DebugInfo::Entry* DebugInfo::referred(std::string_view reference) const {
  const std::string_view offset = line_after(reference, "<0x");
  const auto found = by_offset_.find(offset.substr(0, offset.find('>')));
  return found == by_offset_.end() ? nullptr : &entries_[found->second];
}

std::string_view DebugInfo::text(const Entry& entry, std::string_view attribute) const {
  const Entry* declaration = nullptr;
  for (const auto& [name, value] : entry.attributes) {
    if (name == attribute) return value;
    if (name == "specification" || name == "abstract_origin") declaration = referred(value);
  }
  return declaration == nullptr ? "" : text(*declaration, attribute);
}

std::optional<std::int64_t> DebugInfo::number(const Entry& entry,
                                              std::string_view attribute) const {
  const std::string value(text(entry, attribute));
  if (value.empty() || !is_digit(value[0]) || contains(value, "block")) return std::nullopt;
  return std::strtoll(value.c_str(), nullptr, value.starts_with("0x") ? 16 : 10);
}

const DebugInfo::Entry* DebugInfo::type_of(const Entry& entry) const {
  const Entry* type = referred(text(entry, "type"));
  const bool is_alias =
      type != nullptr && has_word("typedef const_type volatile_type restrict_type", type->tag);
  return is_alias ? type_of(*type) : type;
}

}  // namespace tessera::judge
