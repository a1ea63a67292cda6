// The judge as the page sees it. web/src/check/protocol.d.ts has what it is told and what it tells.
#include "judge/core/check.hpp"

#include <emscripten.h>

#include "../wording.hpp"
#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "judge/problems/problems.hpp"
#include "judge/report/report.hpp"
#include "messages/cli.hpp"
#include "worker_program.hpp"

namespace tessera::judge {
namespace {

constexpr double kSecondsBetweenUpdates = 0.1;

template <typename Write>
void tell(std::string_view key, const Write& write) {
  JsonWriter json;
  json.object([&] { write(json.key(key)); });
  tell_page(json.take());
}

void tell_wording(std::string_view key, const Message& message) {
  tell(key, [&](JsonWriter& json) { write_wording(json, message); });
}

// Code with C's headers alone is often C++ all the same, so a guess may name both.
std::unique_ptr<WorkerProgram> built(std::string_view languages, const Pasted& pasted) {
  std::unique_ptr<WorkerProgram> best;
  for (const std::string_view language : split(languages, ' ')) {
    std::unique_ptr<WorkerProgram> program = language == "python" ? python_in_workers(pasted)
                                             : language == "javascript"
                                                 ? javascript_in_workers(pasted)
                                             : language == "c" ? c_in_workers(pasted)
                                                               : cpp_in_workers(pasted);
    program->prepare();
    if (!program->build().error) return program;
    if (!best || program->faulty_lines().size() < best->faulty_lines().size())
      best = std::move(program);
  }
  return best;
}

// It comes from the browser's storage, so it may be anything.
std::vector<Input> if_legal(const Problem& problem, std::string_view text) {
  try {
    return {problem.read_stored(text).input};
  } catch (const InputError&) {
    return {};
  }
}

void check_pasted(const Problem& problem, std::string_view languages, const Pasted& pasted,
                  std::string_view last_counterexample) {
  tell_wording("progress", msg::stage_building());
  const std::unique_ptr<WorkerProgram> program = built(languages, pasted);
  std::optional<Stopwatch> since_update;
  const auto show = [&](const Message& stage) {
    if (since_update && since_update->seconds() < kSecondsBetweenUpdates) return;
    since_update.emplace();
    tell_wording("progress", stage);
  };
  Report report = check(
      problem, *program,
      {.first_inputs = if_legal(problem, last_counterexample), .jobs = 1, .on_progress = show});
  report.solution = pasted.name;
  report.isolated = true;
  tell("result", [&](JsonWriter& json) {
    json.object([&] {
      json.key("report").literal(report_json(problem, report, Locale::kEnglish));
      json.member("faultyLines", program->faulty_lines());
      json.key("html").object([&] {
        for (const Locale locale : {Locale::kEnglish, Locale::kKorean})
          json.member(locale_code(locale), report_section(problem, report, locale));
      });
    });
  });
}

}  // namespace
}  // namespace tessera::judge

// It returns at its first wait, and goes on when the page answers. The texts must outlast it.
extern "C" EMSCRIPTEN_KEEPALIVE void check_solution(const char* problem_id, const char* languages,
                                                    const char* name, const char* source,
                                                    const char* last_counterexample) {
  using namespace tessera::judge;
  try {
    const Problem& problem = problem_named(problem_id);
    check_pasted(problem, languages, {name, source, &problem.terms()}, last_counterexample);
  } catch (const std::exception& error) {
    tell_wording("obstacle", tessera::message_of(error));
  }
}
