#include "judge/languages/native/toolchain.hpp"

#include <map>

#include "judge/source/code.hpp"

namespace tessera::judge {
namespace {

std::string addr2line(const Workspace& work, std::string_view program, const Arguments& arguments) {
  const std::optional<std::string> tool = work.host.find("addr2line");
  return tool ? work.run_build(Arguments{*tool, "-e", program_file(program)} + arguments).output
              : "";
}

}  // namespace

Frame frame_at(const Workspace& work, std::string_view function, std::string_view place) {
  std::string name = printable(function.substr(0, function.find_first_of("([")), 200);
  // WebAssembly's linker has its own names for a main that takes no arguments, or some.
  if (name == "__original_main" || name.starts_with("__main_")) name = "main";
  const std::vector<int> lines = work.lines_named(place);
  return {std::move(name), lines.empty() ? 0 : lines[0]};
}

std::vector<Frame> frames_at(const Workspace& work, std::string_view program, const Notes& notes) {
  if (!notes.has("address")) return {};
  // LLVM's looks a full name up in the symbol table, which in WebAssembly counts from elsewhere.
  const bool is_llvm = work.tools[0].ends_with(".wasm");
  Arguments arguments = {is_llvm ? "--functions=short" : "--functions", "--demangle", "--inlines"};
  for (const std::string_view address : notes.all("address")) arguments.emplace_back(address);
  const std::string output = addr2line(work, program, arguments);
  const std::vector<std::string_view> lines = split(output, '\n');
  std::vector<Frame> frames;
  for (std::size_t i = 0; i + 1 < lines.size(); i += 2)
    frames.push_back(frame_at(work, lines[i], lines[i + 1]));
  return frames;
}

std::vector<int> lines_at(const Workspace& work, std::string_view program,
                          const Arguments& addresses) {
  const std::string output = addresses.empty() ? "" : addr2line(work, program, addresses);
  std::vector<int> lines;
  for (const std::string_view place : split(output, '\n'))
    lines.push_back(frame_at(work, "", place).line);
  lines.resize(addresses.size());
  return lines;
}

std::string with_calling_lines(const Workspace& work, std::string_view program,
                               std::string_view trace) {
  const std::vector<std::string_view> pieces = split(trace, '@');
  const auto address_in = [](std::string_view piece) { return piece.substr(0, piece.find('\n')); };
  Arguments addresses;
  std::map<std::string_view, std::size_t> indices;
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    if (indices.emplace(address_in(pieces[i]), addresses.size()).second)
      addresses.emplace_back(address_in(pieces[i]));
  }
  const std::vector<int> lines = lines_at(work, program, addresses);
  std::string resolved(trace.substr(0, trace.find('@')));
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    const std::string_view address = address_in(pieces[i]);
    resolved += concat(lines[indices[address]], pieces[i].substr(address.size()));
  }
  return resolved;
}

}  // namespace tessera::judge
