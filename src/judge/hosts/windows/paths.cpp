// GCC 12 writes a std::filesystem::path as UTF-8, but reads one a byte a letter (bug 95048). The
// linker is told to put this in place of the conversion that it reads by, codecvt::do_in.
#include <algorithm>
#include <locale>

#include "judge/hosts/windows/api.hpp"

namespace tessera::judge {

// NOLINTNEXTLINE(misc-use-internal-linkage)
std::codecvt_base::result read_as_utf8(
    const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, const wchar_t* to_end,
    wchar_t*& to_next) __asm__("__wrap_" TESSERA_PATH_CONVERSION);

std::codecvt_base::result read_as_utf8(const void* /*facet*/, std::mbstate_t& /*state*/,
                                       const char* from, const char* from_end,
                                       const char*& from_next, wchar_t* to, const wchar_t* to_end,
                                       wchar_t*& to_next) {
  const std::wstring text = wide({from, from_end});
  const bool fits = std::ssize(text) <= to_end - to;
  from_next = fits ? from_end : from;
  to_next = fits ? std::copy(text.begin(), text.end(), to) : to;
  return fits ? std::codecvt_base::ok : std::codecvt_base::partial;
}

}  // namespace tessera::judge
