// Every tracer keeps the contract in core/trace.hpp. conformance/ has one program in each language.
#include <algorithm>

#include "judge/core/trace.hpp"
#include "languages/built.hpp"

namespace tessera::judge {
namespace {

using Role = Variable::Role;

std::string text_of(const Value& value) {
  if (value.number) return concat(*value.number);
  std::string text;
  for (const Value& item : value.items) text += concat(text.empty() ? "" : ",", text_of(item));
  return concat('[', text, ']');
}

class Conformance : public testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] int line_marked(std::string_view mark) const {
    const std::string before = source_.substr(0, source_.find(concat(' ', mark)));
    return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
  }

  void trace(int events, int steps_after = -1) {
    const Execution execution = program_->trace(
        "", {.width = 2, .events = events, .steps_after = steps_after}, kAmple, never);
    ASSERT_TRUE(execution.outcome.succeeded()) << execution.errors << execution.driver_log;
    trace_ = parse_trace(execution.driver_log);
  }

  [[nodiscard]] std::string seen(const std::vector<Variable>& variables, Role role,
                                 std::string_view name) const {
    for (const Variable& variable : variables) {
      if (variable.role == role && variable.name == name)
        return text_of(trace_.values[variable.value]);
    }
    return "nothing";
  }

  std::string source_ = read_file(TESSERA_TESTS "/languages/conformance/" + GetParam(), SIZE_MAX);
  std::unique_ptr<Executor> program_ = built({.name = GetParam(), .source = source_});
  Trace trace_;  // NOLINT(readability-identifier-naming)
};

TEST_P(Conformance, TracesAsTheContractSays) {
  ASSERT_EQ(program_->prepare_tracing(), std::nullopt);
  ASSERT_NO_FATAL_FAILURE(trace(1000));
  EXPECT_TRUE(trace_.complete);
  std::string calls;
  for (const Call& call : trace_.calls) calls += concat(call.place.function, '<', call.parent, ' ');
  ASSERT_EQ(calls, "<0 main<0 add<1 down<1 down<3 down<4 ");

  const Call& add = trace_.calls[2];
  EXPECT_EQ(add.place.first_line, line_marked("first"));
  EXPECT_EQ(add.place.last_line, line_marked("last") + (GetParam().ends_with(".py") ? 0 : 1));
  EXPECT_EQ(add.called_from, line_marked("calls"));
  EXPECT_EQ(seen(add.before, Role::kArgument, "amount"), "10");
  // A pointer has no length, so more may follow.
  EXPECT_EQ(seen(add.before, Role::kArgument, "row").substr(0, 4), "[1,2");
  EXPECT_EQ(seen(add.after, Role::kArgument, "row").substr(0, 5), "[11,2");
  EXPECT_EQ(seen(add.before, Role::kGlobal, "grid"), "[[1,2],[3,4]]");
  EXPECT_EQ(seen(add.after, Role::kGlobal, "grid"), "[[11,2],[3,4]]");
  EXPECT_EQ(seen(add.after, Role::kGlobal, "point.cells"), "[5,6]");
  EXPECT_EQ(seen(add.after, Role::kGlobal, "growing"), "nothing");
  EXPECT_EQ(seen(add.after, Role::kGlobal, "count"), "nothing");
  EXPECT_EQ(seen(add.after, Role::kGlobal, "fixed").substr(0, 4),
            contains(source_, "fixed") ? "[8,8" : "noth");
  EXPECT_EQ(seen(add.after, Role::kLocal, "total"), "13");
  ASSERT_NE(add.result(), nullptr);
  EXPECT_EQ(trace_.values[add.result()->value].number, 13);

  EXPECT_EQ(seen(trace_.calls[4].after, Role::kLocal, "left"), "1");
  EXPECT_EQ(seen(trace_.calls[5].after, Role::kLocal, "left"), "nothing");  // Too deep.
  const auto prints_the_sum = [&](const Print& print) {
    return print.line == line_marked("calls") && print.offset == 2;
  };
  EXPECT_EQ(std::count_if(trace_.prints.begin(), trace_.prints.end(), prints_the_sum), 1);

  EXPECT_TRUE(trace_.moments.empty());

  ASSERT_NO_FATAL_FAILURE(trace(1000, 0));
  std::string statements;
  for (const Moment& moment : trace_.moments) {
    if (moment.call != 2 || moment.line < line_marked("last") - 2) continue;
    // A global may also be given as a variable in reach.
    const std::string local = seen(moment.variables, Role::kLocal, "grid");
    statements +=
        concat(line_marked("last") - moment.line,
               local == "nothing" ? seen(moment.variables, Role::kGlobal, "grid") : local);
  }
  EXPECT_EQ(statements, "2[[1,2],[3,4]]1[[11,2],[3,4]]0[[11,2],[3,4]]");

  ASSERT_NO_FATAL_FAILURE(trace(3));
  EXPECT_FALSE(trace_.complete);
  EXPECT_EQ(trace_.calls.size(), 3U);
}

INSTANTIATE_TEST_SUITE_P(Tracers, Conformance,
                         testing::Values("trace.py", "trace.js", "Trace.java", "trace.c",
                                         "trace.cpp"));

}  // namespace
}  // namespace tessera::judge
