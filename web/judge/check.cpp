// The judge as the page sees it. web/src/check/protocol.d.ts has what it is told and what it tells.
#include "judge/core/check.hpp"

#include <emscripten.h>

#include "../wording.hpp"
#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "judge/languages/program.hpp"
#include "judge/problems/problems.hpp"
#include "judge/report/report.hpp"
#include "messages/browser.hpp"
#include "messages/cli.hpp"
#include "page.hpp"
#include "workers.hpp"

namespace tessera::judge {
namespace {

constexpr double kSecondsBetweenUpdates = 0.1;
// Edits run one at a time here, and the rest of the report is on show meanwhile.
constexpr double kSecondsToEdit = 20;

void tell_wording(std::string_view key, const Message& message) {
  tell_page([&](JsonWriter& json) { write_wording(json.key(key), message); });
}

struct Pasted {
  std::string_view extensions;  // Of the languages that it may be in, with spaces between.
  std::string name;
  std::string source;
};

// Code with C's headers alone is often C++ all the same, so a guess may name both.
std::unique_ptr<Executor> built(const Pasted& pasted, const Terms& terms) {
  std::unique_ptr<Executor> best;
  for (const std::string_view extension : split(pasted.extensions, ' ')) {
    std::unique_ptr<Executor> program = build_program({.name = pasted.name,
                                                       .extension = std::string(extension),
                                                       .source = pasted.source,
                                                       .folder = "/work",
                                                       .is_function = terms.is_function,
                                                       .parameters = terms.parameters,
                                                       .memory_mib = terms.memory_mib},
                                                      workers(), [] { return false; });
    if (!program->build().error) return program;
    if (!best || program->build().faulty_lines.size() < best->build().faulty_lines.size())
      best = std::move(program);
  }
  return best;
}

// It comes from the browser's storage, so it may be anything.
std::vector<Input> if_legal(const Problem& problem, std::string_view text) {
  try {
    return {problem.oracle.read_stored(text).input};
  } catch (const InputError&) {
    return {};
  }
}

void check_pasted(const Problem& problem, const Pasted& pasted,
                  std::string_view last_counterexample, bool wants_edits) {
  tell_wording("progress", msg::stage_building());
  const std::unique_ptr<Executor> program = built(pasted, problem.terms);
  std::optional<Stopwatch> since_update;
  const auto show = [&](const Message& stage) {
    if (since_update && since_update->seconds() < kSecondsBetweenUpdates) return;
    since_update.emplace();
    tell_wording("progress", stage);
  };
  const auto tell_report = [&](std::string_view key, Report report) {
    since_update.reset();
    report.solution = pasted.name;
    report.isolated = true;
    if (!program->build().error) report.evidence.push_back(msg::checked_in_browser());
    tell_page([&](JsonWriter& json) {
      json.key(key).object([&] {
        json.key("report").literal(report_json(problem, report, Locale::kEnglish));
        json.member("faultyLines", program->build().faulty_lines);
        json.key("html").object([&] {
          for (const Locale locale : {Locale::kEnglish, Locale::kKorean})
            json.member(locale_code(locale), report_section(problem, report, locale));
        });
      });
    });
  };
  tell_report("result",
              check(problem, *program,
                    {.first_inputs = if_legal(problem, last_counterexample),
                     .jobs = 1,
                     .seconds_to_edit = wants_edits ? kSecondsToEdit : 0,
                     .on_progress = show,
                     .on_draft = [&](const Report& draft) { tell_report("draft", draft); }}));
}

}  // namespace
}  // namespace tessera::judge

extern "C" EMSCRIPTEN_KEEPALIVE void list_ready_problems() {
  using namespace tessera;
  judge::tell_page([](JsonWriter& json) {
    json.key("ready").array(judge::built_in_problems(), [&](const judge::BuiltIn& one) {
      if (one.is_puzzle) return;
      const judge::ProblemStatement& statement = judge::problem_named(one.id).statement;
      json.object([&] {
        json.member("id", one.id);
        write_wording(json.key("title"), statement.title);
        write_wording(json.key("about"), Message::joined({statement.rules, statement.input}, "\n"));
      });
    });
  });
}

// It returns at its first wait, and goes on when the page answers. The texts must outlast it.
extern "C" EMSCRIPTEN_KEEPALIVE void check_solution(const char* problem_id, const char* extensions,
                                                    const char* name, const char* source,
                                                    const char* last_counterexample,
                                                    bool wants_edits) {
  using namespace tessera::judge;
  try {
    check_pasted(problem_named(problem_id), {extensions, name, source}, last_counterexample,
                 wants_edits);
  } catch (const std::exception& error) {
    tell_wording("obstacle", tessera::message_of(error));
  }
}
