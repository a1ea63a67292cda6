// The core, on a problem that is no puzzle and with programs that are functions.
#include <gtest/gtest.h>

#include <algorithm>

#include "base/random.hpp"
#include "judge/core/check.hpp"
#include "judge/memory_executor.hpp"
#include "judge/report/report.hpp"

namespace tessera::judge {
namespace {

using End = Outcome::End;

std::string sorted(std::string letters) {
  std::sort(letters.begin(), letters.end());
  return letters;
}

// The problem is to sort a word of a to e. Its tests are "a", and then words of 10 letters, 11, and
// so on. Words of 30 letters or more are hard.
TestStream words(std::uint64_t seed) {
  auto take = [random = Random(seed), size = std::size_t{9}](std::size_t count,
                                                             int /*jobs*/) mutable {
    std::vector<judge::Test> tests(count);
    for (judge::Test& test : tests) {
      test.input = "a";
      if (size++ == 9) continue;
      test.input.resize(size - 1);
      for (char& letter : test.input) letter = random.pick(std::string_view("abcde"));
    }
    return tests;
  };
  return {.take = take, .suite = 26, .batch = 26};
}

std::vector<Input> less_a_letter(const Input& input) {
  std::vector<Input> shorter(input.size(), input);
  for (std::size_t i = 0; i < input.size(); ++i) shorter[i].erase(i, 1);
  return shorter;
}

Problem sort_problem() {
  return {.terms = {.id = "sort", .answer_is_a_number = false, .small_size = 3},
          .tests = {words},
          .oracle = {
              .why_illegal =
                  [](const Input& input) {
                    return input.empty() ? std::optional(Message::of("empty")) : std::nullopt;
                  },
              .size_of = [](const Input& input) { return static_cast<int>(input.size()); },
              .answer = sorted,
              .grade =
                  [](std::string_view output, judge::Run& run) {
                    run.answer = output;
                    run.verdict =
                        output == run.expected ? Verdict::kAccepted : Verdict::kWrongAnswer;
                  },
              .is_hard = [](const Input& input, int /*slowdown*/) { return input.size() >= 30; }},
          .shrinker = {.repeated = {less_a_letter}}};
}

Report checked(const MemoryExecutor::Program& program, const CheckSettings& settings = {}) {
  MemoryExecutor executor(program);
  return check(sort_problem(), executor, settings);
}

std::vector<std::string_view> ids(const Messages& messages) {
  std::vector<std::string_view> all;
  for (const Message& message : messages) all.push_back(message.id());
  return all;
}

bool says(const Report& report, std::string_view id) {
  const std::vector<std::string_view> all = ids(report.evidence);
  return std::find(all.begin(), all.end(), id) != all.end();
}

Execution sorts(const Input& input) { return printing(sorted(input)); }

Execution drops_repeats(const Input& input) {
  std::string letters = sorted(input);
  letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
  return printing(letters);
}

TEST(Core, PassesARightProgram) {
  const Report report = checked(sorts);
  EXPECT_EQ(report.verdict, Verdict::kAccepted);
  EXPECT_EQ(report.runs, 26U);
  EXPECT_EQ(ids(report.evidence), (std::vector<std::string_view>{"no_failure", "time_usage"}));
}

TEST(Core, FindsAndShrinksAWrongAnswer) {
  const Report report = checked(drops_repeats);
  const judge::Run failure = report.failure.value_or(judge::Run{});
  EXPECT_EQ(report.verdict, Verdict::kWrongAnswer);
  ASSERT_EQ(failure.input.size(), 2U);
  EXPECT_EQ(failure.input[0], failure.input[1]);
  EXPECT_NE(report_json(sort_problem(), report, Locale::kEnglish)
                .find(concat(R"("expected":")", failure.input, R"(","got":")", failure.input[0])),
            std::string::npos);
}

TEST(Core, GivesTheSameReportOnAnyNumberOfThreads) {
  const auto json = [](int jobs) {
    return report_json(sort_problem(), checked(drops_repeats, {.seed = 5, .jobs = jobs}),
                       Locale::kEnglish);
  };
  EXPECT_EQ(json(1), json(4));
}

TEST(Core, ShrinksOnlyToTheSameKindOfFailure) {
  const Report report = checked([](const Input& input) {
    return input == "a" ? sorts(input) : ending(End::kExited, input.size() >= 7 ? 3 : 4);
  });
  EXPECT_EQ(report.verdict, Verdict::kRuntimeError);
  EXPECT_EQ(report.failure.value_or(judge::Run{}).input.size(), 7U);
}

TEST(Core, ExcusesTimeoutsOnHardInputsAlone) {
  const auto slow_from = [](std::size_t size) {
    return checked([size](const Input& input) {
      return input.size() >= size ? ending(End::kCpuLimit) : sorts(input);
    });
  };
  EXPECT_EQ(slow_from(29).verdict, Verdict::kTimeLimit);
  const Report excused = slow_from(30);
  EXPECT_EQ(excused.verdict, Verdict::kAccepted);
  EXPECT_TRUE(says(excused, "slow_on_hard_tests") && says(excused, "hard_tests_skipped"));
}

TEST(Core, NeverShrinksToAnIllegalInput) {
  const Report report = checked([](const Input& /*input*/) { return printing("z"); });
  EXPECT_EQ(report.failure.value_or(judge::Run{}).input, "a");
}

// The sort problem, with its stream changed.
Report checked_with(const std::function<void(TestStream&)>& change,
                    const MemoryExecutor::Program& program, const CheckSettings& settings) {
  Problem problem = sort_problem();
  problem.tests.stream = [&](std::uint64_t seed) {
    TestStream stream = words(seed);
    change(stream);
    return stream;
  };
  MemoryExecutor executor(program);
  return check(problem, executor, settings);
}

TEST(Core, MakesNoTestsLongAfterAFailure) {
  std::size_t made = 0;
  const auto counting = [&](TestStream& stream) {
    stream.batch = 1;
    stream.take = [&, take = stream.take](std::size_t count, int jobs) {
      made += count;
      return take(count, jobs);
    };
  };
  EXPECT_EQ(checked_with(counting, drops_repeats, {.jobs = 1}).verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(made, 3U);  // A batch of one, and one of two.
}

TEST(Core, RunsOneBatchOfAStreamWithNoTime) {
  const auto hurried = [](TestStream& stream) {
    stream.batch = 2;
    stream.seconds = -1;
  };
  const Report report = checked_with(hurried, sorts, {.jobs = 1});
  EXPECT_EQ(report.runs, 2U);
  EXPECT_TRUE(contains(Message::joined(report.evidence, " ").in(Locale::kEnglish),
                       "used up. A larger --budget"));
}

TEST(Core, RunsTheGivenInputsTheSuiteAndAsManyFurtherTestsAsBefore) {
  const Report report = checked_with([](TestStream& stream) { stream.further = 100; }, sorts,
                                     {.first_inputs = {"ba"}, .further_tests = 7});
  EXPECT_EQ(report.runs, 1U + 26U + 7U);
}

TEST(Core, GivesASlowProgramFewerFurtherTests) {
  const auto further_at = [](double seconds) {
    const auto program = [seconds](const Input& input) {
      Execution execution = sorts(input);
      execution.outcome.cpu_seconds = seconds;
      return execution;
    };
    return checked_with([](TestStream& stream) { stream.further = 4; }, program, {}).further_tests;
  };
  EXPECT_EQ(further_at(0), 4U);
  EXPECT_EQ(further_at(3), 1U);
}

// Its shortcut drops repeated letters, and the program itself is right.
class MisleadingExecutor : public MemoryExecutor {
 public:
  MisleadingExecutor()
      : MemoryExecutor(
            [this](const Input& input) { return (shortcuts_ ? drops_repeats : sorts)(input); }) {}

  [[nodiscard]] bool takes_shortcuts() const override { return shortcuts_; }
  void stop_shortcuts() override { shortcuts_ = false; }
  Execution run_afresh(const Input& input, const Limits& /*limits*/,
                       const Unwanted& /*unwanted*/) override {
    return sorts(input);
  }

 private:
  bool shortcuts_ = true;
};

TEST(Core, BelievesNoFailureThatAFreshRunLacks) {
  MisleadingExecutor executor;
  const Report report = check(sort_problem(), executor, {});
  EXPECT_EQ(report.verdict, Verdict::kAccepted);
  EXPECT_EQ(report.runs, 26U);
}

TEST(Core, RunsNothingAfterACompileError) {
  MemoryExecutor executor(nullptr, {.error = Message::of("line 1: no")});
  const Report report = check(sort_problem(), executor, {});
  EXPECT_EQ(report.verdict, Verdict::kCompileError);
  EXPECT_EQ(report.compile_error, Message::of("line 1: no"));
}

TEST(Core, StopsWhenCancelled) {
  std::atomic<bool> cancel = false;
  std::atomic<int> runs = 0;
  const auto program = [&](const Input& input) {
    if (++runs == 5) cancel = true;
    return sorts(input);
  };
  EXPECT_THROW(checked(program, {.jobs = 1, .cancel = &cancel}), Interrupted);
  EXPECT_EQ(runs, 5);
}

}  // namespace
}  // namespace tessera::judge
