#include "workers.hpp"

#include <emscripten.h>

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/json.hpp"

// NOLINTBEGIN
// clang-format off
EM_JS(void, post_to_page, (const char* json), { Module.tell(JSON.parse(UTF8ToString(json))); });
EM_ASYNC_JS(int, await_page, (), { Module.answer = await Module.next(); return Module.answer.length; });
EM_JS(void, copy_answer, (char* to), { HEAPU8.set(Module.answer, to); });
// clang-format on
// NOLINTEND

namespace tessera::judge {
namespace {

std::string ask_page(const std::string& json) {
  tell_page(json);
  std::string answer(static_cast<std::size_t>(await_page()), '\0');
  copy_answer(answer.data());
  return answer;
}

Outcome::End end_named(std::string_view name) {
  using End = Outcome::End;
  constexpr std::array<std::pair<std::string_view, End>, 4> kEnds = {
      {{"exit", End::kExited},
       {"time", End::kCpuLimit},
       {"memory", End::kMemoryLimit},
       {"output", End::kOutputLimit}}};
  for (const auto& [word, end] : kEnds) {
    if (word == name) return end;
  }
  return End::kSignalled;
}

}  // namespace

void tell_page(const std::string& json) { post_to_page(json.c_str()); }

void put_file(std::string_view name, std::string_view content) {
  JsonWriter json;
  json.object([&] {
    json.member("put", name);
    json.member("content", content);
  });
  tell_page(json.take());
}

std::string get_file(std::string_view name) {
  JsonWriter json;
  json.object([&] { json.member("get", name); });
  return ask_page(json.take());
}

WorkerReply run_in_worker(const WorkerCommand& command) {
  JsonWriter json;
  json.object([&] {
    json.member("next", command.next);
    json.key("run").object([&] {
      json.member("runtime", command.runtime);
      json.member("arguments", command.arguments);
      json.member("environment", command.environment);
      json.member("input", command.input);
      json.member("milliseconds", std::llround(1000 * command.limits.cpu_seconds));
      json.member("memoryMib", command.limits.memory_mib);
      json.member("outputBytes", command.limits.output_bytes);
      json.member("makes", command.makes);
      json.member("needsNewWorker", command.needs_new_worker);
    });
  });
  const nlohmann::json reply = nlohmann::json::parse(ask_page(json.take()));
  const auto text = [&](const char* key) { return reply.value(key, std::string()); };
  return {{.outcome = {end_named(text("end")), reply.value("code", 0),
                       reply.value("milliseconds", 0.0) / 1000},
           .output = text("output"),
           .errors = text("errors"),
           .driver_log = text("notes")},
          text("trap"),
          text("written"),
          reply.value("readInput", false)};
}

}  // namespace tessera::judge
