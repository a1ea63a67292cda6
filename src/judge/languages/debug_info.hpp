// The tree of entries that `readelf --debug-dump=info` prints.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace tessera::judge {

class DebugInfo {
 public:
  struct Entry {
    std::string_view tag;                                                   // Without DW_TAG_.
    std::vector<std::pair<std::string_view, std::string_view>> attributes;  // Without DW_AT_.
    std::vector<std::size_t> children;
  };

  // It keeps views of the text.
  explicit DebugInfo(std::string_view dump);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::vector<const Entry*> children(const Entry& entry, std::string_view tag) const;

  // These also look in the declaration that the entry completes.
  [[nodiscard]] std::string_view text(const Entry& entry, std::string_view attribute) const;
  [[nodiscard]] std::optional<std::int64_t> number(const Entry& entry,
                                                   std::string_view attribute) const;
  // Without typedefs and qualifiers; null for void.
  [[nodiscard]] const Entry* type_of(const Entry& entry) const;

 private:
  [[nodiscard]] const Entry* referred(std::string_view reference) const;

  std::vector<Entry> entries_;
  std::unordered_map<std::string_view, std::size_t> by_offset_;
};

}  // namespace tessera::judge
