// Right programs, in every style, are traced and yield no finding.
#include "judge/problems/slide/follow.hpp"

#include <gtest/gtest.h>

#include "judge/languages/languages.hpp"
#include "judge/problems/fit/follow.hpp"
#include "judge/problems/fit/question.hpp"
#include "judge/problems/problems.hpp"

namespace tessera::judge {
namespace {

class Traced {
 public:
  Traced(std::string_view id, const std::string& name)
      : problem(problem_named(id)),
        executor(build({TESSERA_TESTS "/judge/programs/" + name, false, problem.terms().is_function,
                        problem.terms().parameters},
                       cancel)),
        runner(problem, *executor, {{20, 2048, 1U << 24U}, 2}),
        tracer(problem, *executor, runner, true) {}

  std::atomic<bool> cancel = false;
  const Problem& problem;
  std::unique_ptr<Executor> executor;
  Runner runner;
  Tracer tracer;
};

std::string name_of(const testing::TestParamInfo<std::string>& info) {
  return replaced(info.param, ".", "_");
}

class RightSlideProgram : public testing::TestWithParam<std::string> {};

TEST_P(RightSlideProgram, YieldsNoFinding) {
  const bool is_hard = GetParam() == "hard.c";
  Traced traced(is_hard ? "12094" : "12100", GetParam());
  const slide::Following following = slide::follow(
      "3\n8 4 2\n2 4 2\n8 0 2\n", {"2\n2 2\n4 0\n", "4\n0 0 0 0\n2 2 8 4\n8 8 8 4\n8 0 8 8\n"},
      is_hard ? 10 : 5, traced.runner, traced.tracer);
  EXPECT_TRUE(following.found_board);
  for (const Finding& finding : following.findings)
    ADD_FAILURE() << finding.text.in(Locale::kEnglish);
}

INSTANTIATE_TEST_SUITE_P(Styles, RightSlideProgram,
                         testing::Values("slide.py", "slide_deepcopy.py", "slide_sequences.py",
                                         "slide.c", "hard.c", "slide_global.cpp", "slide_queue.cpp",
                                         "Slide.java", "Entering.java", "slide_functions.js"),
                         name_of);

class RightFitProgram : public testing::TestWithParam<std::string> {};

TEST_P(RightFitProgram, YieldsNoFinding) {
  Traced traced("84021", GetParam());
  const fit::Questioning answers = fit::question(traced.runner);
  EXPECT_EQ(answers.table.size(), 10U);
  EXPECT_TRUE(answers.findings.empty());
  EXPECT_FALSE(
      fit::wrong_shape(answers.passed, inputs_of(traced.problem.aimed_tests()), traced.tracer));
  EXPECT_FALSE(traced.tracer.obstacle());
}

INSTANTIATE_TEST_SUITE_P(Styles, RightFitProgram,
                         testing::Values("fit.py", "fit.c", "fit.cpp", "fit.js", "Solution.java"),
                         name_of);

}  // namespace
}  // namespace tessera::judge
