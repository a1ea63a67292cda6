#pragma once

#include <string>
#include <vector>

namespace tessera::cli {

struct OutputFile {
  std::string path;
  std::string content;
};

// Writes each beside its place, and renames them once all are whole, so that a failure leaves
// existing files as they were. What is not a plain file's own name is written to straight.
void replace_files(const std::vector<OutputFile>& files);

// Throws as that would, if a file could not be written there.
void require_writable(const std::string& path);
// The same for files in a folder, which need not exist yet.
void require_writable_folder(const std::string& folder);

// Whether one output would be lost to the other, however their names are spelled.
bool are_one_file(const std::string& first, const std::string& second);

// Throws if writing `output` would replace `input`.
void refuse_to_overwrite(const std::string& output, const std::string& input);

}  // namespace tessera::cli
