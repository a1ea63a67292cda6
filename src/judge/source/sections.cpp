#include "judge/source/sections.hpp"

namespace tessera::judge {
namespace {

std::string_view elf_section(std::string_view program, std::string_view name) {
  const std::uint64_t table = Bytes(program, 0x28).fixed(8);
  Bytes counts(program, 0x3a);
  const std::uint64_t header_bytes = counts.fixed(2);
  const std::uint64_t sections = counts.fixed(2);
  const auto content = [&](std::uint64_t index) {
    Bytes header(program, table + index * header_bytes + 0x18);
    const std::uint64_t start = header.fixed(8);
    return Bytes(program, start).take(header.fixed(8));
  };
  const std::string_view names = content(counts.fixed(2));
  for (std::uint64_t index = 0; index < sections; ++index) {
    if (Bytes(names, Bytes(program, table + index * header_bytes).fixed(4)).text() == name)
      return content(index);
  }
  return {};
}

std::string_view wasm_section(std::string_view program, std::string_view name) {
  for (Bytes sections(program, 8); !sections.rest().empty();) {
    const bool is_custom = sections.fixed(1) == 0;
    Bytes section(sections.take(sections.leb128()));
    if (is_custom && section.take(section.leb128()) == name) return section.rest();
  }
  return {};
}

}  // namespace

std::uint64_t Bytes::fixed(int bytes) {
  std::uint64_t number = 0;
  unsigned shift = 0;
  for (const char byte : take(static_cast<std::uint64_t>(std::clamp(bytes, 0, 8)))) {
    number |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
    shift += 8;
  }
  return number;
}

std::uint64_t Bytes::leb128(bool is_signed) {
  std::uint64_t number = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const std::uint64_t byte = fixed(1);
    number |= (byte & 0x7fU) << shift;
    if ((byte & 0x80U) != 0) continue;
    const bool is_negative = is_signed && (byte & 0x40U) != 0;
    return is_negative ? number | ~std::uint64_t{0x7f} << shift : number;
  }
  return number;
}

std::string_view section_of(std::string_view program, std::string_view name) {
  if (program.starts_with("\177ELF\2\1")) return elf_section(program, name);
  return program.starts_with(std::string_view("\0asm", 4)) ? wasm_section(program, name) : "";
}

}  // namespace tessera::judge
