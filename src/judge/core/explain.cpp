#include <algorithm>

#include "base/stopwatch.hpp"
#include "base/threads.hpp"
#include "judge/core/conduct.hpp"
#include "judge/core/debug_prints.hpp"
#include "judge/core/diagnose.hpp"
#include "judge/core/stages.hpp"
#include "messages/judge.hpp"
#include "messages/problems.hpp"

namespace tessera::judge {
namespace {

constexpr std::ptrdiff_t kMostPrintingLines = 3;
constexpr std::size_t kTestsForANoisyRun = 20;
constexpr double kSecondsForANoisyRun = 2;

class Investigation {
 public:
  Investigation(Runner& runner, Prober& prober, const CheckSettings& settings, Report& report)
      : runner_(runner),
        prober_(prober),
        settings_(settings),
        report_(report),
        failure_(report.failure.value_or(Run{})),
        tracer_(runner, settings.trace) {}

  void write() {
    const Crash crash = runner_.executor().read_crash(failure_, runner_.limits());
    const std::vector<Finding> prints = find_debug_prints();
    if (!failure_.failed()) {
      report_.add(failure_.is_misspaced ? failure_.cause : msg::right_but_noisy());
    } else if (failure_.answered() && failure_.ignored_input) {
      report_.findings.push_back({FindingKind::kUnreadInput, msg::input_unread()});
    } else if (failure_.answered()) {
      explain_wrong_answer();
    } else {
      explain_bad_end(crash);
    }
    if (failure_.failed() && failure_.noisy && failure_.answer)
      report_.add(msg::answer_taken(*failure_.answer));
    if (!crash.errors.empty()) report_.add(msg::standard_error(crash.errors));
    const Run* noisy = runner_.first_noisy_run();
    if (prints.empty() && failure_.failed()) {
      if (noisy != nullptr && noisy->is_misspaced) {
        report_.add(msg::also_misspaced());
      } else if (noisy != nullptr || failure_.noisy || failure_.verdict == Verdict::kOutputLimit) {
        report_.add(msg::also_noisy());
      }
    }
    report_.findings.insert(report_.findings.end(), prints.begin(),
                            prints.begin() + std::min(kMostPrintingLines, std::ssize(prints)));
    if (const std::optional<Message> obstacle = tracer_.obstacle()) report_.add(*obstacle);
  }

 private:
  // Where both answers are one word, nobody needs to be told which word differs.
  [[nodiscard]] bool tells_more_than_the_answers() const {
    const bool are_words =
        (failure_.expected + failure_.got).find_first_of(" ,\n") == std::string::npos;
    const std::string_view id = failure_.cause.id();
    return failure_.cause != Message() &&
           !(are_words &&
             (id == msg::word_differs.wording.id || id == msg::value_differs.wording.id ||
              id == msg::output_goes_on.wording.id || id == msg::output_ends_early.wording.id));
  }

  // True if the sanitizers saw the program do something undefined, at a line of its own.
  bool inspect() {
    const std::optional<Crash> crash =
        settings_.trace ? runner_.executor().inspect(failure_.input) : std::nullopt;
    std::optional<Finding> finding =
        crash ? crash_finding(*crash, failure_.cause, report_.source) : std::nullopt;
    if (!finding) return false;
    Messages how = {msg::seen_by_sanitizer()};
    if (failure_.answered()) how.push_back(msg::goes_on_unsanitized());
    finding->details.push_back(Message::joined(how, " "));
    report_.findings.insert(report_.findings.begin(), std::move(*finding));
    return true;
  }

  void explain_bad_end(const Crash& crash) {
    const std::optional<Finding> finding = crash_finding(crash, failure_.cause, report_.source);
    // A bad access may show far from where it was made, and a loop may never end because of one.
    const bool names_its_error = finding && (!crash.error.empty() || !crash.errors.empty());
    const bool inspected = !names_its_error && crash.advice.empty() &&
                           (!failure_.timed_out() || runner_.problem().is_small(failure_.input)) &&
                           inspect();
    if (finding && !inspected) {
      report_.findings.push_back(*finding);
    } else {
      report_.add(crash.error.empty() ? failure_.cause : msg::crashed_with(crash.error));
    }
    report_.add(crash.advice);
    if (const Explainer& explainer = runner_.problem().explainer;
        explainer.explains_crashes && failure_.verdict == Verdict::kRuntimeError) {
      for (Finding& one :
           explainer.explain({failure_, std::nullopt, runner_, tracer_, prober_, settings_.seed})
               .findings)
        report_.findings.push_back(std::move(one));
    }
    const std::vector<Run>& runs = runner_.history();
    const auto right =
        std::count_if(runs.begin(), runs.end(), [](const Run& run) { return !run.failed(); });
    if (failure_.timed_out() && right > 0) report_.add(msg::earlier_answers_right(right));
  }

  void explain_wrong_answer() {
    if (std::optional<Finding> unsteady = unsteady_finding(runner_, failure_)) {
      report_.findings.push_back(std::move(*unsteady));
      inspect();
      return;
    }
    const Explainer& explainer = runner_.problem().explainer;
    const bool is_modelled = failure_.answer && !explainer.models.mistakes.empty();
    const Stopwatch clock;
    const auto keep_going = [&] {
      return !runner_.cancelled() && clock.seconds() < settings_.seconds_to_diagnose;
    };
    std::optional<Diagnosis> diagnosis;
    // The build for tracing keeps only one core busy, so the diagnosis runs beside it.
    run_jobs(is_modelled ? 2U : 0U, runner_.jobs(), [&](std::size_t job, std::size_t /*worker*/) {
      if (job == 0) diagnosis = diagnose(runner_, settings_.seed, keep_going);
      if (job == 1) tracer_.prepare();
    });
    if (diagnosis) report_.diagnosis = diagnosis->id;
    Explanation found;
    if (explainer.explain)
      found = explainer.explain(
          {failure_, report_.diagnosis, runner_, tracer_, prober_, settings_.seed});
    if (found.refutes_diagnosis) diagnosis.reset();
    if (!diagnosis) report_.diagnosis = found.diagnosis;
    report_.findings = std::move(found.findings);
    report_.questions = std::move(found.questions);
    const auto has_place = [](const Finding& finding) { return finding.place.has_value(); };
    report_.diagnosis_in_words = diagnosis ? diagnosis->evidence : found.diagnosis_in_words;
    if (!diagnosis && std::none_of(report_.findings.begin(), report_.findings.end(), has_place))
      inspect();
    if (tells_more_than_the_answers()) report_.add(failure_.cause);
    report_.add(found.evidence);
  }

  // A long wrong output may be noise or may be the fault. A right answer amid noise tells which.
  void look_for_a_noisy_run() {
    const TestStream stream = runner_.problem().tests.stream(settings_.seed);
    const Stopwatch clock;
    for (std::size_t i = 0;
         i < std::min(stream.suite, kTestsForANoisyRun) && runner_.first_noisy_run() == nullptr &&
         clock.seconds() < kSecondsForANoisyRun;
         ++i)
      runner_.run(stream.take(1, 1)[0].input);
  }

  // The failure is then explained by what is left of its output.
  std::vector<Finding> find_debug_prints() {
    if (failure_.is_overlong && !failure_.noisy) look_for_a_noisy_run();
    const Run* noisy = failure_.noisy ? &failure_ : runner_.first_noisy_run();
    if (noisy == nullptr || !noisy->answered() || noisy->is_misspaced) return {};
    const Problem& problem = runner_.problem();
    std::vector<Finding> prints =
        debug_print_findings(tracer_, problem, Run(*noisy), report_.source);
    if (prints.empty() || failure_.noisy || !failure_.answered()) return prints;
    const std::optional<Run> rest = without_debug_prints(tracer_, problem, failure_, prints);
    if (rest && rest->answer && !rest->answer->empty() && rest->answer != failure_.answer) {
      failure_.cause =
          rest->failed() ? msg::wrong_without_prints(*rest->answer) : msg::right_without_prints();
    }
    return prints;
  }

  Runner& runner_;
  Prober& prober_;
  const CheckSettings& settings_;
  Report& report_;
  Run failure_;
  Tracer tracer_;
};

}  // namespace

void explain_failure(Runner& runner, Prober& prober, const CheckSettings& settings,
                     Report& report) {
  Investigation(runner, prober, settings, report).write();
}

}  // namespace tessera::judge
