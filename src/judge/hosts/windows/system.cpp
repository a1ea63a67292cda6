#include "judge/hosts/machine/system.hpp"

#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "base/environment.hpp"
#include "judge/hosts/machine/cache.hpp"
#include "judge/hosts/machine/machine.hpp"
#include "judge/hosts/windows/api.hpp"

namespace tessera::judge {

namespace fs = std::filesystem;

namespace {

// A killed process and a virus scanner both let go of their files a moment late.
constexpr int kTriesToRemove = 40;
constexpr DWORD kMillisecondsBetweenTries = 25;

// It enters no junction, whose target is someone else's.
bool remove_tree(const fs::path& path) {
  const DWORD kind = GetFileAttributesW(path.c_str());
  if (kind == INVALID_FILE_ATTRIBUTES) return last_errno() == ENOENT;
  if ((kind & FILE_ATTRIBUTE_READONLY) != 0)
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
  if ((kind & FILE_ATTRIBUTE_DIRECTORY) == 0) return DeleteFileW(path.c_str()) != 0;
  std::error_code error;
  if ((kind & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
    for (fs::directory_iterator entry(path, error); entry != fs::end(entry); entry.increment(error))
      remove_tree(*entry);
  }
  return RemoveDirectoryW(path.c_str()) != 0;
}

// A program's header says how much stack its main thread has. One of 32 bits has little room for
// it.
void set_stack(const fs::path& program) {
  std::fstream file(program, std::ios::in | std::ios::out | std::ios::binary);
  IMAGE_DOS_HEADER start{};
  IMAGE_NT_HEADERS64 header{};
  file.read(reinterpret_cast<char*>(&start), sizeof start);
  file.seekg(start.e_lfanew).read(reinterpret_cast<char*>(&header), sizeof header);
  if (!file || header.Signature != IMAGE_NT_SIGNATURE) return;
  const bool is_wide = header.OptionalHeader.Magic == IMAGE_NT_OPTIONAL_HDR64_MAGIC;
  const auto bytes = static_cast<DWORD>(is_wide ? kStackBytes : kStackBytes / 4);
  // It is at one place in both kinds of header.
  file.seekp(start.e_lfanew +
             std::streamoff{offsetof(IMAGE_NT_HEADERS64, OptionalHeader.SizeOfStackReserve)})
      .write(reinterpret_cast<const char*>(&bytes), sizeof bytes);
}

}  // namespace

std::wstring wide(const std::string& text, UINT code_page) {
  std::wstring letters(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  letters.resize(static_cast<std::size_t>(
      MultiByteToWideChar(code_page, code_page == CP_UTF8 ? 0 : MB_ERR_INVALID_CHARS, text.data(),
                          size, letters.data(), size)));
  return letters;
}

std::string narrow(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                          static_cast<int>(bytes.size()), nullptr, nullptr)));
  return bytes;
}

// NOLINTNEXTLINE(performance-no-int-to-ptr)
HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

int last_errno() {
  return std::system_category().default_error_condition(static_cast<int>(GetLastError())).value();
}

// Others may write, rename and delete the file meanwhile, as on any other system.
int open_descriptor(const fs::path& path, int flags, bool /*waits*/) {
  const auto has = [flags](int flag) { return (flags & flag) != 0; };
  const DWORD access = has(O_RDWR)     ? GENERIC_READ | GENERIC_WRITE
                       : has(O_WRONLY) ? GENERIC_WRITE
                                       : GENERIC_READ;
  const DWORD how = !has(O_CREAT)  ? OPEN_EXISTING
                    : has(O_EXCL)  ? CREATE_NEW
                    : has(O_TRUNC) ? CREATE_ALWAYS
                                   : OPEN_ALWAYS;
  HANDLE file =
      CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, how, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file != INVALID_HANDLE_VALUE)
    return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), (flags & O_APPEND) | O_NOINHERIT);
  const int cause = last_errno();
  std::error_code unknown;
  errno = fs::is_directory(path, unknown) ? EISDIR : cause;
  return -1;
}

std::int64_t read_at(int descriptor, char* buffer, std::size_t size, std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  DWORD count = 0;
  if (ReadFile(handle_of(descriptor), buffer, static_cast<DWORD>(size), &count, &place) != 0 ||
      GetLastError() == ERROR_HANDLE_EOF)
    return count;
  errno = last_errno();
  return -1;
}

bool set_content(int descriptor, std::string_view text) {
  HANDLE file = handle_of(descriptor);
  DWORD count = 0;
  const bool is_set = SetFilePointer(file, 0, nullptr, FILE_BEGIN) == 0 &&
                      (text.empty() || WriteFile(file, text.data(), static_cast<DWORD>(text.size()),
                                                 &count, nullptr) != 0) &&
                      SetEndOfFile(file) != 0;
  if (!is_set) errno = last_errno();
  return is_set;
}

// The folder for temporary files is the user's own.
fs::path make_private_folder(const fs::path& parent) {
  static std::atomic<unsigned> made = 0;
  while (true) {
    fs::path path = fs::absolute(parent / concat("tessera-", GetCurrentProcessId(), '-', ++made))
                        .lexically_normal();
    if (CreateDirectoryW(path.c_str(), nullptr) != 0) return path;
    errno = last_errno();
    if (errno != EEXIST) return {};
  }
}

void remove_folder(const fs::path& folder) {
  for (int tries = 0; tries < kTriesToRemove && !remove_tree(folder); ++tries)
    Sleep(kMillisecondsBetweenTries);
}

// A link takes an administrator.
void link_or_copy(const fs::path& target, const fs::path& place) {
  fs::copy(target, place, fs::copy_options::recursive);
}

std::optional<std::int64_t> time_of_change(const fs::path& path) {
  WIN32_FILE_ATTRIBUTE_DATA data{};
  if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &data) == 0) return std::nullopt;
  return std::int64_t{data.ftLastWriteTime.dwHighDateTime} << 32U |
         data.ftLastWriteTime.dwLowDateTime;
}

// A short path is mostly ASCII even under a Korean user's name, and some linkers take no other.
fs::path temporary_folder() {
  std::wstring path(MAX_PATH + 1, L'\0');
  path.resize(GetTempPathW(MAX_PATH + 1, path.data()));
  if (narrow(path).size() == path.size()) return path;
  std::wstring short_path(MAX_PATH + 1, L'\0');
  short_path.resize(GetShortPathNameW(path.c_str(), short_path.data(), MAX_PATH + 1));
  return short_path.empty() ? path : short_path;
}

fs::path cache_folder() {
  const std::string_view own = environment("LOCALAPPDATA");
  return own.empty() ? fs::path() : fs::path(own) / "tessera";
}

fs::path own_program() {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), UNICODE_STRING_MAX_CHARS));
  return path;
}

const char* null_device() { return "NUL"; }

std::optional<std::string> from_cp949(const std::string& bytes) {
  constexpr UINT kKorean = 949;
  const std::wstring text = wide(bytes, kKorean);
  return text.empty() ? std::nullopt : std::optional(narrow(text));
}

Environment with_users_environment(Environment first) {
  const std::unique_ptr<wchar_t, BOOL (*)(wchar_t*)> all(GetEnvironmentStringsW(),
                                                         FreeEnvironmentStringsW);
  for (const wchar_t* entry = all.get(); *entry != 0; entry += std::wcslen(entry) + 1)
    first.push_back(narrow(entry));
  return first;
}

// A runtime finds its libraries through the PATH.
Environment plain_environment(const std::string& work) {
  Environment variables = {"TMP=" + work, "TEMP=" + work, "USERPROFILE=" + work};
  for (const char* name : {"PATH", "PATHEXT", "SystemRoot", "SystemDrive", "ComSpec", "APPDATA"})
    variables.push_back(concat(name, '=', environment(name)));
  return variables;
}

Arguments in_shell(const std::string& command) {
  return {concat(environment("SystemRoot"), "\\System32\\cmd.exe"), "/d", "/s", "/c", command};
}

std::string with_judges_stack(const std::string& program, const fs::path& own_folder) {
  if (program.starts_with(own_folder.generic_string())) {
    set_stack(program);
    return program;
  }
  const CacheEntry entry("stack", program, {});
  const fs::path name = fs::path(program).filename();
  if (!entry.find()) {
    fs::copy_file(program, own_folder / name);
    set_stack(own_folder / name);
    entry.store(own_folder / name);
  }
  return (entry.find().value_or(own_folder) / name).generic_string();
}

// Windows has no limits like those of ulimit.
void Machine::vouch_for(const Command& /*command*/, Reply& /*reply*/) const {}

}  // namespace tessera::judge
