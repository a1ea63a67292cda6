// The judge as the page sees it. web/src/check/protocol.d.ts has what it is told and what it tells.
#include "judge/core/check.hpp"

#include <emscripten.h>

#include "../wording.hpp"
#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "job.hpp"
#include "judge/problems/problems.hpp"
#include "judge/report/report.hpp"
#include "messages/browser.hpp"
#include "messages/cli.hpp"
#include "page.hpp"

namespace tessera::judge {
namespace {

constexpr double kSecondsBetweenUpdates = 0.1;
// Edits run one at a time here, and the rest of the report is on show meanwhile.
constexpr double kSecondsToEdit = 20;
constexpr std::size_t kMostCellsOfAStepper = 6000;

void tell_wording(std::string_view key, const Message& message) {
  tell_page([&](JsonWriter& json) { write_wording(json.key(key), message); });
}

// It comes from the browser's storage, so it may be anything.
std::vector<Input> if_legal(const Problem& problem, const std::string& text) {
  try {
    if (text.empty()) return {};
    const Input input = problem.oracle.read_stored(text).input;
    return problem.oracle.why_illegal(input) ? std::vector<Input>() : std::vector{input};
  } catch (const InputError&) {
    return {};
  }
}

Problem problem_of(const nlohmann::json& job) {
  if (!job.at("own").is_null()) return own_problem(job.at("own"), job.at("program").at("code"));
  Problem problem = problem_named(job.at("problem").get<std::string>());
  problem.terms.has_flags = false;
  if (!problem.explainer.whole_proof) return problem;
  // A stepper has room for every step, where a terminal has not.
  problem.explainer.proof = [own = problem.explainer](const Input& input, Locale locale) {
    draw::Picture whole = own.whole_proof(input, locale);
    std::size_t cells = 0;
    for (const draw::Panel& panel : whole.panels) cells += panel.marks.size();
    return cells <= kMostCellsOfAStepper ? whole : own.proof(input, locale);
  };
  return problem;
}

void tell_report(const Problem& problem, const Report& report, const Build& build) {
  tell_page([&](JsonWriter& json) {
    json.key("result").object([&] {
      json.key("report").literal(report_json(problem, report, Locale::kEnglish));
      json.member("faultyLines", build.faulty_lines);
      json.key("html").object([&] {
        for (const Locale locale : {Locale::kEnglish, Locale::kKorean})
          json.member(locale_code(locale), report_section(problem, report, locale));
      });
    });
  });
}

void run_job(const nlohmann::json& job) {
  tell_wording("progress", msg::stage_building());
  const Problem problem = problem_of(job);
  const std::string text = job.at("input");
  const bool is_trial = job.at("isTrial");
  const Input input = is_trial ? problem.oracle.read_stored(text).input : "";
  const std::unique_ptr<Executor> program = built(job.at("program"), problem, Role::kSolution);
  std::optional<Stopwatch> since_update;
  const auto tell = [&](Report report) {
    since_update.reset();
    report.solution = job.at("program").at("name");
    if (!program->build().error && !is_trial) report.add(msg::checked_in_browser());
    tell_report(problem, report, program->build());
  };
  if (is_trial) {
    tell_wording("progress", msg::stage_running());
    const bool has_only_samples =
        !job.at("own").is_null() && job.at("own").at("reference").is_null();
    return tell(
        trial(problem, *program, input, !has_only_samples || !problem.oracle.why_illegal(input)));
  }
  const auto show = [&](const Message& stage) {
    if (since_update && since_update->seconds() < kSecondsBetweenUpdates) return;
    since_update.emplace();
    tell_wording("progress", stage);
  };
  tell(check(problem, *program,
             {.first_inputs = if_legal(problem, text),
              .jobs = 1,
              .seconds_to_edit = job.at("wantsEdits") ? kSecondsToEdit : 0,
              .on_progress = show,
              .on_draft = tell}));
}

}  // namespace
}  // namespace tessera::judge

extern "C" EMSCRIPTEN_KEEPALIVE void list_ready_problems() {
  using namespace tessera;
  judge::tell_page([](JsonWriter& json) {
    json.key("ready").array(judge::built_in_problems(), [&](const judge::BuiltIn& one) {
      const judge::Problem& problem = judge::problem_named(one.id);
      const judge::ProblemStatement& statement = problem.statement;
      json.object([&] {
        json.member("id", one.id);
        write_wording(json.key("judge"),
                      one.judge == "boj" ? msg::judge_boj() : msg::judge_programmers());
        write_wording(json.key("title"), statement.title);
        write_wording(json.key("rules"), statement.rules);
        write_wording(json.key("input"), statement.input);
        write_wording(json.key("limits"), Message::joined(judge::limits_of(problem), "\n"));
        json.member("example", statement.example);
        json.member("answer", problem.oracle.answer(statement.example));
      });
    });
  });
}

// It returns at its first wait, and goes on when the page answers.
extern "C" EMSCRIPTEN_KEEPALIVE void start_job(const char* job) {
  using namespace tessera;
  try {
    judge::run_job(nlohmann::json::parse(job));
    judge::tell_page([](JsonWriter& json) { json.member("done", true); });
  } catch (const std::exception& error) {
    judge::tell_wording("obstacle", message_of(error));
  }
}
