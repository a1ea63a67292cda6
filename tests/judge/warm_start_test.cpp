#include "judge/languages/warm_start.hpp"

#include <gtest/gtest.h>

#include "judge/memory_executor.hpp"

namespace tessera::judge {
namespace {

// Runs tests whose results are given, and spells out the ways: F for afresh, and W for warm.
struct Trial {
  WarmStart start;
  std::string ways;

  std::string run(const Execution& fresh, const Execution& warm, const Input& input = "1") {
    const auto in_warm = [&](const Limits& share) {
      EXPECT_EQ(std::pair(share.cpu_seconds, share.memory_mib), std::pair(2.0, std::uint64_t{80}));
      ways += 'W';
      return warm;
    };
    const auto afresh = [&] {
      ways += 'F';
      return fresh;
    };
    return start.run(input, {4, 100}, [] { return false; }, {afresh, in_warm}).output;
  }
};

TEST(WarmStart, IsBelievedOnceTheFirstTestAgrees) {
  Trial trial;
  trial.run(ending(Outcome::End::kExited, 1), {});
  EXPECT_EQ(trial.run(printing("a"), printing("a")), "a");
  EXPECT_EQ(trial.run(printing("fresh"), printing("warm")), "warm");
  EXPECT_EQ(trial.ways, "FFWW");
}

TEST(WarmStart, StopsIfTheFirstTestDisagrees) {
  for (const Execution& warm : {printing("b"), ending(Outcome::End::kExited, 1)}) {
    Trial trial;
    EXPECT_EQ(trial.run(printing("a"), warm), "a");
    trial.run(printing("a"), printing("a"));
    EXPECT_EQ(trial.ways, "FWF");
  }
}

TEST(WarmStart, RunsFailuresAfreshAndStopsIfTheyAreMany) {
  Trial trial;
  trial.run(printing("a"), printing("a"));
  for (int i = 0; i < 5; ++i)
    EXPECT_EQ(trial.run(printing("a"), ending(Outcome::End::kCpuLimit)), "a");
  EXPECT_EQ(trial.ways, "FWWFWFWFWFF");
}

TEST(WarmStart, SparesHeavyInputsASecondRun) {
  Trial trial;
  trial.run(printing("a"), printing("a"));
  Execution slow = printing("a");
  slow.outcome.cpu_seconds = 3;
  for (const char* input : {"123456", "1234", "1"})
    trial.run(slow, ending(Outcome::End::kCpuLimit), input);
  EXPECT_EQ(trial.ways, "FWWFFWF");
}

}  // namespace
}  // namespace tessera::judge
