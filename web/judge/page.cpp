#include "page.hpp"

#include <emscripten.h>

// NOLINTBEGIN
// clang-format off
EM_JS(void, post_json, (const char* json), { Module.tell(JSON.parse(UTF8ToString(json))); });
EM_ASYNC_JS(int, await_answer, (), { Module.answer = await Module.next(); return Module.answer.length; });
EM_JS(void, copy_answer, (char* to), { HEAPU8.set(Module.answer, to); });
// clang-format on
// NOLINTEND

namespace tessera::judge {

void post_to_page(const std::string& json) { post_json(json.c_str()); }

std::string await_page() {
  std::string answer(static_cast<std::size_t>(await_answer()), '\0');
  copy_answer(answer.data());
  return answer;
}

}  // namespace tessera::judge
