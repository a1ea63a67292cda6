#include "judge/core/small_edit.hpp"

#include <algorithm>
#include <bit>

#include "base/stopwatch.hpp"
#include "base/threads.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

// Dozens of edits cure a counterexample by chance, and some pass ten tests.
constexpr std::size_t kFewestTests = 100;
constexpr std::size_t kEnoughTests = 160;
constexpr std::size_t kMostTests = 260;
// Where tests are so cheap that this many cost no more, fewer edits pass them all by chance.
constexpr std::size_t kCheapestTests = 1200;
constexpr std::size_t kScreeningTests = 16;
constexpr std::size_t kEditsInABatch = 24;
constexpr std::size_t kBytesOfACheapTest = 500;
constexpr std::size_t kBytesOfATinyTest = 24;
constexpr double kSecondsOfACheapTest = 0.25;
// Shares of the time: for the search, for gathering tests, and before even a verification stops.
constexpr double kShareToSearch = 0.7;
constexpr double kShareToGather = 0.2;
constexpr double kShareToGiveUp = 1.6;
// In steps of compiled code. An edit may loop, so on the counterexample it gets only a few times
// the program's own steps, and these. Few edits get as far as the other tests.
constexpr std::int64_t kSpareSteps = 500'000;
constexpr std::int64_t kStepsOfAnyTest = 50'000'000;

struct Candidate {
  std::size_t edit = 0;
  std::map<std::size_t, bool> passes;  // By the tests that it has had.
  int cured = 0;
  int missed = 0;
  bool breaks = false;

  [[nodiscard]] bool is_better_than(const Candidate& other) const {
    return cured * (other.cured + other.missed) > other.cured * (cured + missed);
  }
};

class EditSearch {
 public:
  EditSearch(Runner& runner, Prober& prober, const Report& report, double seconds)
      : runner_(runner),
        prober_(prober),
        report_(report),
        failure_(report.failure.value_or(Run{})),
        seconds_(seconds),
        cost_(static_cast<std::int64_t>(runner.executor().build().allowance.test_cost)) {}

  std::optional<Finding> run() {
    const std::optional<ProbeResult> counted =
        prober_.count(failure_, failure_.timed_out() ? kSpareSteps / cost_ : most_steps());
    if (!counted) return std::nullopt;
    const std::int64_t steps =
        failure_.answered() ? 4 * counted->steps + kSpareSteps / cost_ : 8 * kSpareSteps / cost_;
    is_warm_ =
        !failure_.answered() || prober_.run(failure_, 0, steps, true).run.answer == failure_.answer;
    std::vector<std::size_t> edits = edits_to_try(counted->lines);
    for (std::size_t first = 0; first < edits.size() && !is_past(kShareToSearch) && !is_settled();
         first += kEditsInABatch) {
      std::vector<Candidate> batch(std::min(kEditsInABatch, edits.size() - first));
      run_jobs(batch.size(), runner_.jobs(), [&](std::size_t i, std::size_t /*worker*/) {
        if (!is_past(kShareToSearch) &&
            is_pass(prober_.run(failure_, edits[first + i], steps, is_warm_).run))
          batch[i].edit = edits[first + i];
      });
      std::erase_if(batch, [](const Candidate& one) { return one.edit == 0; });
      if (!batch.empty() && !has_tests()) return std::nullopt;
      screen(batch);
      // An edit that helps shows where one that cures may be.
      const auto is_beside_one = [&](std::size_t edit) {
        return std::any_of(partial_.begin(), partial_.end(), [&](const Candidate& one) {
          return prober_.edits()[one.edit - 1].statement == prober_.edits()[edit - 1].statement;
        });
      };
      const auto rest = static_cast<std::ptrdiff_t>(std::min(first + kEditsInABatch, edits.size()));
      std::stable_partition(edits.begin() + rest, edits.end(), is_beside_one);
    }
    std::stable_sort(partial_.begin(), partial_.end(), std::mem_fn(&Candidate::is_better_than));
    for (Candidate& one : partial_) {
      if (!is_past(1) && (!best_ || one.is_better_than(*best_))) verify(one);
    }
    if (!best_ || !is_pass(prober_.run_as_written(failure_, best_->edit, most_steps())))
      return std::nullopt;
    return finding_of(*best_);
  }

 private:
  [[nodiscard]] bool is_past(double share) const { return clock_.seconds() > share * seconds_; }
  [[nodiscard]] bool is_settled() const { return best_ && best_->missed == 0; }
  [[nodiscard]] std::int64_t most_steps() const { return kStepsOfAnyTest / cost_; }
  [[nodiscard]] std::size_t or_more(std::size_t tests) const {
    return std::max(tests, kCheapestTests / static_cast<std::size_t>(cost_));
  }
  [[nodiscard]] bool has_debug_prints() const {
    return runner_.first_noisy_run() != nullptr || failure_.noisy;
  }
  [[nodiscard]] bool is_pass(const Run& run) const {
    return !run.failed() && (!run.noisy || has_debug_prints());
  }

  // By their numbers. Only a statement that runs can matter.
  [[nodiscard]] std::vector<std::size_t> edits_to_try(const std::map<int, LineUse>& lines) const {
    constexpr int kNearLines = 8;
    const Outline& outline = prober_.outline();
    std::vector<std::pair<int, std::size_t>> ranked;
    for (std::size_t number = 1; number <= prober_.edits().size(); ++number) {
      const Edit& edit = prober_.edits()[number - 1];
      const Statement& own = outline.statements[edit.statement];
      const int line = outline.first_line(own);
      const auto ran = lines.lower_bound(line);
      if (!lines.empty() && own.kind != Statement::Kind::kMember &&
          (ran == lines.end() || ran->first > outline.tokens[own.head.end].line))
        continue;
      // An edit of a function as a whole only lets its calls go deeper.
      const bool is_for_a_crash = own.kind == Statement::Kind::kFunction;
      if (is_for_a_crash && failure_.verdict != Verdict::kRuntimeError) continue;
      int nearness = is_for_a_crash ? 4 : 0;
      for (const Finding& finding : report_.findings) {
        if (finding.kind == FindingKind::kExtraOutput || !finding.place) continue;
        const bool is_near = finding.line > 0 && std::abs(line - finding.line) <= kNearLines;
        const bool is_inside =
            finding.place->first_line <= line && line <= finding.place->last_line;
        nearness = std::max(nearness, is_near ? 3 : is_inside ? 2 : 0);
      }
      ranked.emplace_back(2 * static_cast<int>(edit.odds) - nearness, number);
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<std::size_t> numbers(ranked.size());
    std::transform(ranked.begin(), ranked.end(), numbers.begin(),
                   [](auto one) { return one.second; });
    return numbers;
  }

  void add_test(Run run) {
    const auto is_known = [&](const Run& one) { return one.input == run.input; };
    const bool is_cheap =
        run.timed_out() ? failure_.timed_out() : run.seconds <= kSecondsOfACheapTest;
    if (!is_cheap || tests_.size() >= or_more(kMostTests) ||
        std::any_of(tests_.begin(), tests_.end(), is_known))
      return;
    run.expected = runner_.problem().oracle.answer(run.input);
    tests_.push_back(std::move(run));
  }

  // The problem's own tests are the most varied. The shrinker's are all like its failure, and so
  // come last.
  void gather_tests() {
    const std::size_t most_bytes = std::max(kBytesOfACheapTest, 4 * failure_.input.size());
    const TestStream stream = runner_.problem().tests.stream(report_.seed);
    const Stopwatch clock;
    const std::size_t all = std::min(stream.suite + stream.further, 2 * or_more(kMostTests));
    const auto has_time = [&] {
      return clock.seconds() < kShareToGather * seconds_ ||
             (tests_.size() + runner_.runs() / 2 < kFewestTests && !is_past(1));
    };
    for (std::size_t taken = 0; taken < all && has_time(); taken += kScreeningTests) {
      std::vector<Input> inputs =
          inputs_of(stream.take(std::min(kScreeningTests, all - taken), runner_.jobs()));
      std::erase_if(inputs, [&](const Input& one) { return one.size() > most_bytes; });
      std::vector<Run> runs(inputs.size());
      const auto is_new = [&](const Input& input) { return runner_.known_run(input) == nullptr; };
      if (tests_.size() >= or_more(kEnoughTests) &&
          std::any_of(inputs.begin(), inputs.end(), is_new))
        break;
      run_jobs(inputs.size(), runner_.jobs(), [&](std::size_t i, std::size_t /*worker*/) {
        const Run asked = {inputs[i], runner_.problem().oracle.answer(inputs[i])};
        runs[i] = is_new(inputs[i]) ? prober_.run(asked, 0, most_steps() / 4, is_warm_).run
                                    : *runner_.known_run(inputs[i]);
      });
      for (Run& run : runs) add_test(std::move(run));
    }
    add_test(failure_);
    for (auto run = runner_.history().rbegin();
         run != runner_.history().rend() && tests_.size() < kEnoughTests; ++run) {
      if (run->input.size() <= most_bytes) add_test(*run);
    }
  }

  // Failing and passing tests take turns, those about as small as the counterexample first.
  bool has_tests() {
    if (!tests_.empty()) return true;
    gather_tests();
    std::vector<std::pair<std::size_t, std::size_t>> turns;
    turns.reserve(tests_.size());
    std::array<std::size_t, 2> counts{};
    const auto place = [&](const Run& one) {
      const auto doublings =
          std::bit_width(one.input.size() / (2 * failure_.input.size() + kBytesOfATinyTest));
      return std::pair(doublings, fingerprint(one.input));
    };
    std::sort(tests_.begin(), tests_.end(),
              [&](const Run& a, const Run& b) { return place(a) < place(b); });
    for (std::size_t i = 0; i < tests_.size(); ++i)
      turns.emplace_back(counts.at(tests_[i].failed() ? 1 : 0)++, i);
    std::sort(turns.begin(), turns.end());
    for (const auto& [turn, test] : turns) order_.push_back(test);
    return tests_.size() >= kFewestTests;
  }

  [[nodiscard]] bool passes(const Candidate& one, std::size_t test) const {
    return is_pass(prober_.run(tests_[test], one.edit, most_steps(), is_warm_).run);
  }

  void tally(Candidate& one, std::size_t test, bool passed) const {
    one.passes[test] = passed;
    if (tests_[test].failed()) ++(passed ? one.cured : one.missed);
    one.breaks = one.breaks || (!passed && !tests_[test].failed());
  }

  // One that passes the first few tests is verified at once, since it may end the search.
  void screen(std::vector<Candidate>& batch) {
    const auto is_out = [](const Candidate& one) {
      return one.breaks || one.missed > one.cured + 2;
    };
    run_jobs(batch.size(), runner_.jobs(), [&](std::size_t i, std::size_t /*worker*/) {
      for (std::size_t at = 0; at < kScreeningTests && !is_out(batch[i]) && !is_past(1); ++at)
        tally(batch[i], order_[at], passes(batch[i], order_[at]));
    });
    std::sort(batch.begin(), batch.end(),
              [](const Candidate& a, const Candidate& b) { return a.edit < b.edit; });
    for (Candidate& one : batch) {
      if (is_out(one) || is_settled() || is_past(1)) continue;
      one.missed == 0 ? verify(one) : partial_.push_back(one);
    }
  }

  void verify(Candidate& one) {
    std::vector<std::size_t> left = order_;
    std::erase_if(left, [&](std::size_t test) { return one.passes.contains(test); });
    for (std::size_t first = 0;
         first < left.size() && !is_past(one.passes.size() < kFewestTests ? kShareToGiveUp : 1);
         first += kScreeningTests) {
      std::vector<char> passed(std::min(kScreeningTests, left.size() - first));
      run_jobs(passed.size(), runner_.jobs(), [&](std::size_t i, std::size_t /*worker*/) {
        passed[i] = static_cast<char>(passes(one, left[first + i]));
      });
      for (std::size_t i = 0; i < passed.size(); ++i) {
        tally(one, left[first + i], passed[i] != 0);
        if (!one.breaks) continue;
        // The test that broke this edit is likely to break the next.
        const auto breaker = std::find(order_.begin(), order_.end(), left[first + i]);
        return (void)std::rotate(order_.begin(), breaker, breaker + 1);
      }
      if (one.missed > one.cured + static_cast<int>(kScreeningTests) / 2) return;
    }
    if (is_convincing(one) && (!best_ || one.is_better_than(*best_))) best_ = one;
  }

  [[nodiscard]] static bool is_convincing(const Candidate& one) {
    return one.passes.size() >= kFewestTests && one.cured >= std::max(one.missed, 1);
  }

  [[nodiscard]] Finding finding_of(const Candidate& one) const {
    const Outline& outline = prober_.outline();
    const int failing = one.cured + one.missed;
    const int passing = static_cast<int>(one.passes.size()) - failing;
    SmallEdit edit = {hunks_of(outline.source, prober_.edits()[one.edit - 1]), one.cured, failing,
                      passing};
    // Of a move, the line that goes comes first.
    std::stable_partition(edit.hunks.begin(), edit.hunks.end(),
                          [](const Hunk& hunk) { return hunk.after.empty(); });
    const int line = edit.hunks[0].line;
    const Message some = passing == 0 ? msg::edit_cures_some_of_all(one.cured, failing)
                                      : msg::edit_cures_some(one.cured, failing, passing);
    const Message all = passing == 0 ? msg::edit_cures_every_test(failing)
                                     : msg::edit_cures_all(failing + passing, failing);
    Messages doubts = {one.missed == 0 ? msg::edit_is_no_proof() : msg::edit_leaves_more()};
    if (has_debug_prints()) doubts.push_back(msg::edit_leaves_prints());
    return {.kind = FindingKind::kSmallEdit,
            .text = msg::look_at_line(line, one.missed > 0 ? some : all),
            .place = place_of_line(outline, line),
            .details = {Message::joined(doubts, " ")},
            .line = line,
            .edit = std::move(edit)};
  }

  Runner& runner_;
  Prober& prober_;
  const Report& report_;
  Run failure_;
  double seconds_;
  std::int64_t cost_;
  Stopwatch clock_;
  bool is_warm_ = true;
  std::vector<Run> tests_;          // With the program's own verdicts.
  std::vector<std::size_t> order_;  // In which an edit gets them.
  std::vector<Candidate> partial_;  // Screened, and known to leave some failing.
  std::optional<Candidate> best_;
};

}  // namespace

std::optional<Finding> find_small_edit(Runner& runner, Prober& prober, const Report& report,
                                       double seconds) {
  // On a large input, an edit that only does less would seem to cure a timeout.
  const Run& failure = report.failure.value_or(Run{});
  if (!failure.failed() || (failure.timed_out() && failure.input.size() > kBytesOfACheapTest))
    return std::nullopt;
  return EditSearch(runner, prober, report, seconds).run();
}

}  // namespace tessera::judge
