#include "judge/check.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "grid/threads.hpp"
#include "judge/diagnose.hpp"
#include "judge/evidence.hpp"
#include "judge/examiner.hpp"
#include "judge/shrink.hpp"
#include "judge/suite/suite.hpp"

namespace tessera::judge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t kDefaultMemoryMib = 512;
constexpr std::uint64_t kOutputBytes = std::uint64_t{16} << 20U;
// Shrinking counts runs, so that a seed repeats; the clock only guards against slow programs.
constexpr std::size_t kRunsToShrinkASmallInput = 60;
constexpr std::size_t kRunsToShrinkALargeInput = 400;
constexpr std::chrono::seconds kTimeToShrink(5);
constexpr std::chrono::seconds kTimeToDiagnose(40);
// Cells that the usual search moves in about a quarter of a second of C++.
constexpr Budget kHardWork = 100'000'000;

Limits limits_for(const Problem& problem, const Allowance& allowance,
                  const CheckSettings& settings) {
  // Programmers gives every language the same ten seconds.
  const double seconds = problem.is_fit()
                             ? problem.seconds
                             : problem.seconds * allowance.time_factor + allowance.extra_seconds;
  return {settings.time_limit_seconds.value_or(seconds),
          settings.memory_mib.value_or(kDefaultMemoryMib * allowance.memory_factor), kOutputBytes};
}

class Check {
 public:
  Check(const Problem& problem, const Program& program, const CheckSettings& settings,
        const std::atomic<bool>& cancel, Report& report)
      : problem_(problem),
        program_(program),
        settings_(settings),
        cancel_(cancel),
        report_(report),
        limits_(limits_for(problem, program.allowance(), settings)),
        examiner_(problem, program,
                  {limits_, resolve_threads(settings.jobs), settings.language, &cancel,
                   [this](std::size_t runs) { show_progress(runs); }}) {}

  void run() {
    if (std::optional<Run> failure = find_failure()) {
      explain(make_small(std::move(*failure)));
    } else if (const Run* noisy = first_noisy_run()) {
      report_.failure = *noisy;
      report_.verdict = Verdict::kWrongAnswer;
      add(
          {"Every answer was right, but debug prints come with them, and a judge takes that extra "
           "output for a wrong answer. Remove the prints.",
           "답은 모두 맞았지만 디버그 출력이 함께 나옵니다. 채점기는 이것을 오답으로 처리하니 "
           "디버그 출력을 지우세요."});
    } else {
      add({"No failure in {0} tests. That is no proof that the program is right.",
           "테스트 {0}개에서 틀린 곳을 찾지 못했습니다. 그렇다고 프로그램이 옳다는 증명은 "
           "아닙니다."},
          examiner_.history().size() - slow_tests_);
    }
    add_remarks();
    if (cancel_) throw Interrupted();
  }

 private:
  template <typename... Arguments>
  void add(const Phrase& phrase, const Arguments&... arguments) {
    report_.evidence.push_back(say(settings_.language, phrase, arguments...));
  }

  void add_all(const Sentences& sentences) {
    report_.evidence.insert(report_.evidence.end(), sentences.begin(), sentences.end());
  }

  void show_progress(std::size_t runs) const {
    if (settings_.on_progress) settings_.on_progress(say(settings_.language, stage_, runs, tests_));
  }

  // Whether even good programs need the whole time limit for it.
  [[nodiscard]] bool is_hard(const Case& input) const {
    return problem_.moves > 5 && usual_search_exceeds(input.board, problem_.moves,
                                                      kHardWork / program_.allowance().slowdown);
  }

  [[nodiscard]] const Run* first_noisy_run() const {
    const std::vector<Run>& runs = examiner_.history();
    const auto noisy = std::find_if(runs.begin(), runs.end(),
                                    [](const Run& run) { return run.noisy && run.number; });
    return noisy == runs.end() ? nullptr : &*noisy;
  }

  std::optional<Run> find_failure() {
    std::vector<Case> inputs = settings_.first_cases;
    for (Test& test : make_suite(problem_, settings_.seed)) inputs.push_back(std::move(test.input));
    tests_ = inputs.size();
    while (true) {
      std::optional<Run> failure =
          examiner_.run_until(inputs, [](const Run& run) { return run.failed(); });
      if (!failure || failure->verdict != Verdict::kTimeLimit || !is_hard(failure->input))
        return failure;
      std::erase(inputs, failure->input);
      // Two show that it is slow on such inputs; waiting for all of them would show no more.
      if (++slow_tests_ != 2) continue;
      const auto has_run = [&](const Case& input) {
        return std::any_of(examiner_.history().begin(), examiner_.history().end(),
                           [&](const Run& run) { return run.input == input; });
      };
      skipped_tests_ = std::erase_if(
          inputs, [&](const Case& input) { return !cancel_ && !has_run(input) && is_hard(input); });
    }
  }

  Run make_small(Run failure) {
    // Every attempt would take the whole limit, and the small inputs have passed already.
    if (failure.verdict == Verdict::kTimeLimit) return failure;
    stage_ = {"shrinking, run {0}", "반례를 줄이는 중, {0}번째 실행"};
    const Clock::time_point deadline = Clock::now() + kTimeToShrink;
    const std::size_t most_runs =
        examiner_.history().size() +
        (failure.input.side() <= 4 ? kRunsToShrinkASmallInput : kRunsToShrinkALargeInput);
    const auto keep_going = [&] {
      return examiner_.history().size() < most_runs && Clock::now() < deadline;
    };
    // A large case of the user's may have failed first. A small test that fails alike is a head
    // start.
    if (!settings_.first_cases.empty()) {
      std::vector<Case> smaller;
      for (Test& test : aimed_tests(problem_)) {
        if (test.input.side() < failure.input.side() && failure.input.side() > 6)
          smaller.push_back(std::move(test.input));
      }
      failure =
          examiner_.run_until(smaller, [&](const Run& run) { return run.fails_like(failure); })
              .value_or(failure);
    }
    failure = shrink(problem_, std::move(failure), examiner_, keep_going);
    shrinking_cut_short_ = failure.input.side() > 4 && !keep_going();
    return failure;
  }

  void explain(const Run& failure) {
    report_.failure = failure;
    report_.verdict = failure.verdict;
    if (failure.verdict == Verdict::kWrongAnswer) {
      explain_wrong_answer(failure);
    } else {
      report_.evidence.push_back(failure.cause);
    }
    if (shrinking_cut_short_)
      add({"Shrinking was cut short, so a smaller input may fail too.",
           "반례를 끝까지 줄이지는 못했습니다. 더 작은 반례가 있을 수 있습니다."});
    if (failure.noisy && failure.number)
      add({"Of all that it printed, {0} was taken as its answer.", "출력 가운데 답으로 본 값: {0}"},
          *failure.number);
    const bool unexplained =
        failure.verdict == Verdict::kRuntimeError || (failure.number && !report_.diagnosis);
    if (unexplained && program_.can_be_sanitized()) {
      add({"Try --sanitize: an index out of range can cause this.",
           "--sanitize로 다시 검사해 보세요. 배열 범위를 벗어난 접근이 원인일 수 있습니다."});
    }
    if (!failure.errors.empty()) add({"Standard error:\n{0}", "표준 오류:\n{0}"}, failure.errors);
    if (first_noisy_run() != nullptr || failure.verdict == Verdict::kOutputLimit) {
      add({"It also prints more than the answer. Remove any debug prints before you submit.",
           "답 말고도 출력하는 것이 있습니다. 제출하기 전에 디버그 출력을 지우세요."});
    }
  }

  void explain_wrong_answer(const Run& failure) {
    stage_ = {"looking for the mistake, run {0}", "원인을 찾는 중, {0}번째 실행"};
    const Clock::time_point deadline = Clock::now() + kTimeToDiagnose;
    const std::vector<Suspect> suspects = diagnose(
        problem_, examiner_, settings_.seed, [&] { return !cancel_ && Clock::now() < deadline; });
    if (!suspects.empty()) {
      report_.diagnosis = suspects[0].mistake->id;
      const std::vector<Run>& runs = examiner_.history();
      const auto answers =
          std::count_if(runs.begin(), runs.end(), [](const Run& run) { return run.answered(); });
      add_all(describe_diagnosis(suspects, static_cast<std::size_t>(answers), settings_.language));
    } else if (failure.number) {
      add({"No single known mistake explains all of its answers.",
           "알려진 실수 하나만으로는 이 프로그램의 답을 모두 설명할 수 없습니다."});
      add_all(probe_without_model(problem_, failure, examiner_, settings_.language));
    }
    report_.evidence.push_back(explain_gap(problem_, failure, settings_.language));
  }

  void add_remarks() {
    const Observations& seen = examiner_.observations();
    if (slow_tests_ > 0) {
      add({"It ran out of time on {0} of the hardest tests. Good programs in its language are slow "
           "on those too, so the verdict is no TLE here, but a real judge may give one.",
           "가장 어려운 테스트 중 {0}개에서 시간이 넘었습니다. 같은 언어로 잘 짠 프로그램도 오래 "
           "걸리는 입력이어서 시간 초과로 판정하지는 않았지만 실제 채점에서는 시간 초과일 수 "
           "있습니다."},
          slow_tests_);
    }
    if (skipped_tests_ > 0)
      add({"{0} more hard test{0s} went unchecked, to save time.",
           "시간을 아끼려고 어려운 테스트 {0}개는 확인하지 않았습니다."},
          skipped_tests_);
    if (seen.read_a_file) {
      add(
          {"It opens a local input file, and was given each test's input there. A judge has no "
           "such file: read standard input.",
           "로컬 입력 파일을 열기에 그 자리에 테스트 입력을 넣어 주었습니다. 채점기에는 그 파일이 "
           "없으니 표준 입력을 읽으세요."});
    }
    if (seen.wrote_a_file && !program_.returns_result()) {
      add(
          {"It writes its answer to a local file, which was read in place of standard output. A "
           "judge will not read it.",
           "답을 로컬 파일에 쓰기에 표준 출력 대신 그 파일을 읽었습니다. 채점기는 그 파일을 읽지 "
           "않습니다."});
    }
    if (seen.printed_beside_result) {
      add({"It has debug prints. They were ignored, since only the returned value counts.",
           "디버그 출력이 있지만 반환값만 채점하므로 무시했습니다."});
    }
    if (seen.skipped_trial_calls) {
      add({"Its top-level calls of solution, and their prints, were skipped.",
           "파일 최상위에서 solution을 호출해 출력하는 줄은 건너뛰었습니다."});
    }
    report_.runs = examiner_.history().size();
    report_.max_ms = static_cast<std::uint64_t>(
        std::ceil(1000 * (report_.verdict == Verdict::kTimeLimit ? seen.longest_seconds
                                                                 : seen.longest_finished_seconds)));
    report_.max_mib = (seen.peak_bytes + (1U << 20U) - 1) >> 20U;
    if (report_.verdict != Verdict::kAccepted) return;
    add({"Longest time {0} ms of {1} allowed; peak memory {2} MiB of {3}.",
         "최장 시간 {0} ms(제한 {1} ms), 최대 메모리 {2} MiB(제한 {3} MiB)."},
        report_.max_ms, static_cast<std::uint64_t>(limits_.cpu_seconds * 1000), report_.max_mib,
        limits_.memory_mib);
  }

  const Problem& problem_;
  const Program& program_;
  const CheckSettings& settings_;
  const std::atomic<bool>& cancel_;
  Report& report_;
  Limits limits_;
  Examiner examiner_;
  Phrase stage_ = {"test {0} of {1}", "테스트 {0}/{1}"};
  bool shrinking_cut_short_ = false;
  std::size_t tests_ = 0;
  std::size_t slow_tests_ = 0;
  std::size_t skipped_tests_ = 0;
};

}  // namespace

Report check(const Problem& problem, const Submission& submission, const CheckSettings& settings,
             const std::atomic<bool>& cancel) {
  if (settings.on_progress) settings.on_progress(say(settings.language, {"building", "빌드 중"}));
  const Program program(submission, cancel);
  if (cancel) throw Interrupted();
  Report report = {.solution = submission.name, .seed = settings.seed};
  if (const std::optional<std::string>& error = program.compile_error()) {
    report.verdict = Verdict::kCompileError;
    report.evidence.push_back(
        printable_lines(error->substr(0, error->find_last_not_of('\n') + 1), 2500));
  } else {
    Check(problem, program, settings, cancel, report).run();
  }
  return report;
}

}  // namespace tessera::judge
