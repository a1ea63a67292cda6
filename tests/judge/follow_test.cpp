// Right programs, in every style, are traced and yield no finding.
#include "judge/problems/slide/follow.hpp"

#include <gtest/gtest.h>

#include "judge/core/prober.hpp"
#include "judge/hosts/machine/file.hpp"
#include "judge/problems/fit/follow.hpp"
#include "judge/problems/fit/question.hpp"
#include "judge/problems/problems.hpp"
#include "judge/recorded_program.hpp"
#include "languages/built.hpp"

namespace tessera::judge {
namespace {

std::string name_of(const testing::TestParamInfo<std::string>& info) {
  return replaced(info.param, ".", "_");
}

class RecordedRightSlide : public testing::TestWithParam<std::string> {};

TEST_P(RecordedRightSlide, YieldsNoFinding) {
  const bool is_hard = GetParam() == "hard.c";
  const Problem& problem = problem_named(is_hard ? "12094" : "12100");
  RecordedProgram program(problem.terms, GetParam());
  Runner runner(problem, program, {kAmple});
  Tracer tracer(runner, true);
  Prober prober(runner, true, false);
  const judge::Run run = runner.run("3\n8 4 2\n2 4 2\n8 0 2\n");
  const slide::TracedMoves seen =
      slide::follow({run, std::nullopt, runner, tracer, prober},
                    {"2\n2 2\n4 0\n", "4\n0 0 0 0\n2 2 8 4\n8 8 8 4\n8 0 8 8\n"}, is_hard ? 10 : 5);
  EXPECT_TRUE(seen.found_board);
  for (const Finding& finding : seen.findings) ADD_FAILURE() << finding.text.in(Locale::kEnglish);
}

INSTANTIATE_TEST_SUITE_P(Styles, RecordedRightSlide,
                         testing::Values("slide.py", "slide_deepcopy.py", "slide_sequences.py",
                                         "slide.c", "hard.c", "slide_global.cpp", "slide_queue.cpp",
                                         "Slide.java", "Entering.java", "slide_functions.js"),
                         name_of);

// Shapes are looked at only in runs that fail. So that a right program's are, this problem expects
// wrong answers to `inputs`.
Problem refusing(Problem problem, const std::vector<Input>& inputs) {
  problem.oracle.answer = [inputs, answer = problem.oracle.answer](const Input& input) {
    return std::find(inputs.begin(), inputs.end(), input) == inputs.end() ? answer(input) : "-1";
  };
  return problem;
}

// The function that is said to make a wrong shape, if the aimed tests all fail.
std::string blamed_for_a_shape(const std::string& name) {
  const std::vector<Input>& failed = problem_named("84021").explainer.models.aimed;
  const Problem problem = refusing(problem_named("84021"), failed);
  RecordedProgram program(problem.terms, name);
  Runner runner(problem, program, {kAmple});
  Tracer tracer(runner, true);
  const std::optional<Finding> finding = fit::wrong_shape(
      fit::question(runner).passed, failed, tracer, Prober(runner, true, false).outline());
  EXPECT_FALSE(tracer.obstacle());
  return finding ? finding->place.value_or(Place{}).function : "nothing";
}

class RecordedRightFit : public testing::TestWithParam<std::string> {};

TEST_P(RecordedRightFit, YieldsNoFinding) {
  const Problem& problem = problem_named("84021");
  RecordedProgram program(problem.terms, GetParam());
  Runner runner(problem, program, {kAmple});
  const fit::Questioning answers = fit::question(runner);
  EXPECT_EQ(answers.table.size(), 10U);
  EXPECT_TRUE(answers.symptoms.empty());
  EXPECT_EQ(blamed_for_a_shape(GetParam()), "nothing");
}

INSTANTIATE_TEST_SUITE_P(Styles, RecordedRightFit,
                         testing::Values("fit.py", "fit.c", "fit.cpp", "fit.js", "Solution.java"),
                         name_of);

TEST(Recorded, TheTrialOfRightFitProgramsCatchesAWrongOne) {
  EXPECT_EQ(blamed_for_a_shape("wrong_rotate.py"), "rotate");
}

// With the real tools. test_findings.py traces programs that read their input.
class RealFunction : public testing::TestWithParam<std::string> {};

TEST_P(RealFunction, IsTracedAndAnswersAsUsual) {
  const Problem& problem = problem_named("84021");
  const std::unique_ptr<Executor> program =
      built({.name = GetParam(),
             .source = read_file(TESSERA_TESTS "/judge/programs/" + GetParam(), 1U << 16U),
             .is_function = true,
             .parameters = problem.terms.parameters});
  Runner runner(problem, *program, {kAmple});
  const std::vector<Trace> traces = Tracer(runner, true).trace({problem.explainer.models.aimed[0]});
  ASSERT_EQ(traces.size(), 1U);
  EXPECT_EQ(traces[0].function(traces[0].calls[0].children.back()), "solution");
}

INSTANTIATE_TEST_SUITE_P(Languages, RealFunction,
                         testing::Values("fit.c", "fit.cpp", "fit.js", "Solution.java"), name_of);

}  // namespace
}  // namespace tessera::judge
