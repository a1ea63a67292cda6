#include "job.hpp"

#include "judge/languages/calls.hpp"
#include "judge/languages/program.hpp"
#include "judge/problems/folder/problem.hpp"
#include "messages/host.hpp"
#include "workers.hpp"

namespace tessera::judge {
namespace {

constexpr double kSecondsToFindAFailure = 15;

folder::Helper helper_of(const nlohmann::json& program, Terms terms, Role role) {
  if (program.is_null()) return {};
  terms.is_function = terms.is_function && role == Role::kReference;
  folder::Helper helper = {program.at("name"), built(program, {terms}, role)};
  if (const std::optional<Message>& error = helper.program->build().error)
    throw Error(msg::helper_does_not_build(helper.name, *error));
  return helper;
}

}  // namespace

// Code with C's headers alone is often C++ all the same, so a guess may name both.
std::unique_ptr<Executor> built(const nlohmann::json& program, const Problem& problem, Role role) {
  const Terms& terms = problem.terms;
  std::unique_ptr<Executor> best;
  for (const nlohmann::json& extension : program.at("extensions")) {
    std::unique_ptr<Executor> one =
        build_program({.name = program.at("name"),
                       .extension = extension,
                       .source = program.at("code"),
                       .folder = "/work",
                       .is_function = terms.is_function,
                       .parameters = terms.parameters,
                       .memory_mib = terms.memory_mib,
                       .answer_to = problem.oracle.answer},
                      workers(static_cast<int>(role)), [] { return false; });
    if (!one->build().error) return one;
    if (!best || one->build().faulty_lines.size() < best->build().faulty_lines.size())
      best = std::move(one);
  }
  return best;
}

Problem own_problem(const nlohmann::json& own, const std::string& solution) {
  static const std::atomic<bool> kIsCancelled = false;  // Stop ends the whole worker.
  const Terms terms = {.id = own.at("name"),
                       .seconds = own.at("seconds"),
                       .is_function = own.at("isFunction"),
                       .has_flags = false};
  folder::Parts parts = {
      .terms = terms,
      .budget_seconds = kSecondsToFindAFailure,
      .reference = helper_of(own.at("reference"), terms, Role::kReference),
      .validator = helper_of(own.at("validator"), terms, Role::kValidator),
      .takes_one_argument = takes_one_argument(
          own.at("reference").is_null() ? solution
                                        : own.at("reference").at("code").get<std::string>(),
          !own.at("reference").is_null()),
      .cancel = &kIsCancelled};
  if (!own.at("generator").is_null())
    parts.generators.push_back(helper_of(own.at("generator"), terms, Role::kGenerator));
  for (const nlohmann::json& sample : own.at("samples")) {
    const std::string input = sample.at("input");
    const std::string output = sample.at("output");
    parts.fixed.push_back(
        {.name = sample.at("name"),
         .bytes = input.size(),
         .read = [input] { return Input(input); },
         .read_answer =
             [output] { return output.empty() ? std::nullopt : std::optional(output); }});
  }
  return *folder::make_problem(std::move(parts));
}

}  // namespace tessera::judge
