// Real processes, started from several threads. These also run under ThreadSanitizer.
#include "judge/hosts/machine/process.hpp"

#include <gtest/gtest.h>

#include "base/threads.hpp"
#include "judge/core/check.hpp"
#include "judge/hosts/machine/submission_file.hpp"
#include "judge/problems/problems.hpp"
#include "tessera/error.hpp"

namespace tessera::judge {
namespace {

using End = Outcome::End;

constexpr Limits kLimits = {20, 4096, 1U << 20U};

Execution run_shell(const std::string& text, const Input& input = "",
                    const Limits& limits = kLimits) {
  return shell_command(text)->run(input, limits, [] { return false; });
}

TEST(Process, KeepsEachThreadsStreamsApart) {
  const std::unique_ptr<Executor> cat = shell_command("cat; ls /proc/self/fd | wc -l >&2");
  run_jobs(40, 4, [&](std::size_t job, std::size_t /*worker*/) {
    const Execution execution = cat->run(std::to_string(job), kLimits, [] { return false; });
    EXPECT_EQ(execution.output, std::to_string(job));
    EXPECT_EQ(execution.errors, "4\n");  // The three streams, and the folder that ls reads.
  });
}

TEST(Process, ReportsHowACommandEnded) {
  const Outcome exited = run_shell("exit 3").outcome;
  EXPECT_EQ(std::pair(exited.end, exited.code), std::pair(End::kExited, 3));
  const Outcome killed = run_shell("kill -TERM $$").outcome;
  EXPECT_EQ(std::pair(killed.end, killed.code), std::pair(End::kSignalled, 15));
  EXPECT_EQ(run_shell("yes").outcome.end, End::kOutputLimit);
  EXPECT_EQ(run_shell("while :; do :; done", "", {0.1, 4096, 100}).outcome.end, End::kCpuLimit);
}

TEST(Process, ThrowsIfACommandCannotStart) {
  const ScratchFolder folder;
  const Streams streams("/dev/null", folder.path());
  Process process({{(folder / "missing").string()}, {}, folder.path()}, streams, kLimits);
  EXPECT_THROW(process.finish([] { return false; }), InputError);
}

TEST(Process, ServesACheckOnSeveralThreads) {
  const Report report =
      check(problem_named("12100"), *shell_command("read n; echo 2"), {.jobs = 4});
  EXPECT_EQ(report.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(report.failure.value_or(judge::Run{}).input, "1\n4\n");
}

}  // namespace
}  // namespace tessera::judge
