// tessera problems
#include "judge/problems/problems.hpp"

#include "base/json.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/locale.hpp"
#include "draw/layout.hpp"
#include "messages/cli.hpp"
#include "messages/report.hpp"

namespace tessera::cli {
namespace {

std::string judge_name(const judge::BuiltIn& one) {
  return say(one.judge == "boj" ? msg::judge_boj() : msg::judge_programmers());
}

std::string problem_json(const judge::BuiltIn& one, bool in_full) {
  const judge::Problem& problem = judge::problem_named(one.id);
  const judge::ProblemStatement& statement = problem.statement;
  JsonWriter json;
  json.object([&] {
    json.member("id", one.id);
    json.member("judge", one.judge);
    json.member("title", say(statement.title));
    json.member("function", problem.terms.is_function);
    if (!in_full) return;
    json.member("rules", say(statement.rules));
    json.member("input", say(statement.input));
    json.key("limits").array(judge::limits_of(problem),
                             [&](const Message& limit) { json.value(say(limit)); });
    json.member("example", statement.example);
    json.member("answer", problem.oracle.answer(statement.example));
  });
  return json.take() + '\n';
}

std::string problem_text(const judge::BuiltIn& one) {
  const judge::Problem& problem = judge::problem_named(one.id);
  const judge::ProblemStatement& statement = problem.statement;
  const std::size_t width = output_terminal().width;
  std::string text = concat(judge_name(one), ' ', one.id, ": ", say(statement.title), "\n\n");
  const std::string rules = say(statement.rules);
  for (const std::string_view paragraph : split(rules, '\n'))
    text += draw::wrapped(paragraph, width) + '\n';
  text += concat(say(msg::input_heading()), '\n', draw::wrapped(say(statement.input), width), '\n',
                 say(msg::limits_heading()), '\n');
  for (const Message& limit : judge::limits_of(problem))
    text += draw::wrapped("- " + say(limit), width, 2);
  return concat(text, '\n', say(msg::example_heading()), '\n', statement.example, '\n',
                say(msg::answer_is(problem.oracle.answer(statement.example))), '\n');
}

}  // namespace

int run_problems(const ProblemsFlags& flags) {
  if (!flags.problem.empty()) {
    const judge::BuiltIn& one = *judge::find_built_in(judge::problem_named(flags.problem).terms.id);
    print(flags.json ? problem_json(one, true) : problem_text(one));
    return kExitOk;
  }
  for (const judge::BuiltIn& one : judge::built_in_problems()) {
    print(flags.json
              ? problem_json(one, false)
              : concat(draw::padded(std::string(one.id), 7), draw::padded(judge_name(one), 14),
                       say(judge::problem_named(one.id).statement.title), '\n'));
  }
  if (!flags.json)
    print('\n' + draw::wrapped(say(msg::problems_footer()), output_terminal().width));
  return kExitOk;
}

}  // namespace tessera::cli
