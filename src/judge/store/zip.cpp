#include "judge/store/zip.hpp"

#include <minizip/unzip.h>

#include <memory>
#include <vector>

#include "base/error.hpp"
#include "judge/hosts/machine/file.hpp"
#include "judge/store/folder.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

struct Member {
  fs::path path;
  unz64_file_pos place{};
  std::uint64_t bytes = 0;  // No more are ever read, whatever it holds.
  bool is_folder = false;
};

// Empty if it is unwanted. A colon would name a drive on Windows.
fs::path path_inside(const std::string& name,
                     const std::function<bool(const std::string&)>& is_unwanted) {
  fs::path path;
  for (const std::string_view part : split(name, '/')) {
    if (trimmed(part, ". ").empty()) continue;
    if (is_unwanted(std::string(part))) return {};
    path /= replaced(std::string(part), ":", "_");
  }
  return path;
}

}  // namespace

void unpack(const fs::path& zip, const std::string& name, const fs::path& folder,
            UnpackingLimit& limit, const std::function<bool(const std::string&)>& is_unwanted) {
  read_file(zip, 1);  // Names the cause, if it cannot be opened.
  const std::unique_ptr<void, int (*)(unzFile)> open(unzOpen64(zip.string().c_str()), unzClose);
  const auto require = [&](bool holds) {
    if (!holds) throw Error(msg::bad_zip(name));
  };
  require(open != nullptr);

  // The whole list is read first, so that one that is too large writes nothing.
  std::vector<Member> members;
  UnpackingLimit left = limit;
  int status = unzGoToFirstFile(open.get());
  for (; status == UNZ_OK; status = unzGoToNextFile(open.get())) {
    unz_file_info64 info{};
    std::string stored(1024, '\0');
    require(unzGetCurrentFileInfo64(open.get(), &info, stored.data(), 1024, nullptr, 0, nullptr,
                                    0) == UNZ_OK &&
            (info.flag & 1U) == 0);
    stored.resize(std::min<std::size_t>(info.size_filename, stored.size()));
    stored = replaced(decoded(stored), "\\", "/");
    Member member = {
        path_inside(stored, is_unwanted), {}, info.uncompressed_size, stored.ends_with('/')};
    if (member.path.empty()) continue;
    if (member.bytes > left.bytes || left.files == 0)
      throw Error(msg::zip_too_large(name, UnpackingLimit::kMib, UnpackingLimit::kFiles));
    left = {left.bytes - member.bytes, left.files - 1};
    unzGetFilePos64(open.get(), &member.place);
    members.push_back(std::move(member));
  }
  require(status == UNZ_END_OF_LIST_OF_FILE);
  limit = left;

  for (const Member& member : members) {
    make_folder(folder / (member.is_folder ? member.path : member.path.parent_path()));
    if (member.is_folder) continue;
    std::string content(member.bytes, '\0');
    const auto bytes = static_cast<unsigned>(member.bytes);
    require(unzGoToFilePos64(open.get(), &member.place) == UNZ_OK &&
            unzOpenCurrentFile(open.get()) == UNZ_OK &&
            unzReadCurrentFile(open.get(), content.data(), bytes) == static_cast<int>(bytes) &&
            unzCloseCurrentFile(open.get()) == UNZ_OK);
    write_file(folder / member.path, content);
  }
}

}  // namespace tessera::judge
