#include "judge/hosts/machine/run_folder.hpp"

#include <algorithm>

namespace tessera::judge {

namespace fs = std::filesystem;

RunFolder::RunFolder(const fs::path& parent)
    : folder_(parent),
      work_(folder_ / "work"),
      input_(Descriptor::open(folder_ / "input", O_WRONLY | O_CREAT)),
      probe_(Descriptor::open(folder_ / "probe", O_WRONLY | O_CREAT)),
      notes_(Descriptor::open(folder_ / "notes", O_RDWR | O_CREAT)),
      streams_(folder_ / "input", folder_.path()) {
  fs::create_directory(work_);
}

// Never a link, which would let a program show itself a file that it cannot see.
std::vector<fs::path> RunFolder::stand_ins() const {
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(path())) {
    if (entry.path().filename().string().starts_with("file-") &&
        fs::is_regular_file(entry.symlink_status()))
      paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

void RunFolder::lay_out(const Command& command) {
  if (notes_.size() > 0) {  // No stand-in is made without a note.
    for (const fs::path& file : stand_ins()) fs::remove(file);
  }
  for (const Descriptor* file : {&notes_, &streams_.output, &streams_.errors})
    file->replace_content("");
  input_.replace_content(command.input);
  if (!command.probe.empty()) probe_.replace_content(command.probe);
  streams_.input.rewind();
}

std::string RunFolder::written_to_files(const Input& input, std::size_t max_bytes) const {
  std::string written;
  for (const fs::path& file : stand_ins()) {
    const std::string content = read_file(file, max_bytes);
    written += content.substr(content.starts_with(input) ? input.size() : 0);
  }
  return written;
}

}  // namespace tessera::judge
