// The Windows API, with its handles and its UTF-16 made safe.
#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

namespace tessera::judge {

struct CloseWindowsHandle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseWindowsHandle>;

// Empty if the text is not of that code page.
std::wstring wide(const std::string& text, UINT code_page = CP_UTF8);
std::string narrow(std::wstring_view text);

HANDLE handle_of(int descriptor);

// What GetLastError() means, as an errno value.
int last_errno();

}  // namespace tessera::judge
