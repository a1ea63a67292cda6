#include "cli/which_problem.hpp"

#include <algorithm>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/shell.hpp"
#include "base/utf16.hpp"
#include "cli/clues.hpp"
#include "judge/problems/problems.hpp"
#include "judge/store/folder.hpp"
#include "messages/cli.hpp"
#include "messages/judge.hpp"

namespace tessera::cli {
namespace {

namespace fs = std::filesystem;
using judge::ProblemFiles;

constexpr std::size_t kFirstBytes = 8192;

bool is_folder(const fs::path& path) {
  std::error_code missing;
  return fs::is_directory(path, missing);
}

// The file, and the arguments after it. Its own name may have spaces.
judge::HelperFile command_in(const std::string& text) {
  std::size_t end = text.size();
  for (std::error_code missing;
       end != std::string::npos && end > 0 && !fs::exists(text.substr(0, end), missing);)
    end = text.rfind(' ', end - 1);
  judge::HelperFile command = {text.substr(0, end == 0 ? text.size() : end)};
  for (const std::string_view word :
       split(std::string_view(text).substr(command.path.size()), ' ')) {
    if (!word.empty()) command.arguments.emplace_back(word);
  }
  return command;
}

// Flags add to a folder's files, or replace them.
Choice with_flags(ProblemFiles files, const CheckFlags& flags) {
  const OwnProblemFlags& own = flags.own;
  const auto given = [&](std::string_view flag, const std::string& value) {
    if (!value.empty())
      files.invocation += concat(files.invocation.empty() ? "" : " ", flag, ' ', shell_word(value));
    return !value.empty();
  };
  if (given("--ref", own.reference)) files.references = {own.reference};
  if (files.references.empty()) {  // Only what has its answer can be judged.
    files.generators.clear();
    std::erase_if(files.fixed, [](const std::string& input) {
      return judge::is_maker(input) || !judge::answer_file_of(input);
    });
  }
  for (const std::string& generator : own.generators) {
    if (given("--gen", generator)) files.generators.push_back(command_in(generator));
  }
  if (given("--validator", own.validator)) files.validator = own.validator;
  if (given("--checker", own.checker)) files.checker = {own.checker};
  if (own.budget_seconds) given("--budget", std::to_string(*own.budget_seconds));
  files.include = flags.include;
  if (given("--cases", flags.cases)) {
    for (const fs::path& path : judge::input_files_in(flags.cases))
      files.fixed.push_back(path.string());
  }
  if (given("--tolerance", own.tolerance)) files.tolerance = std::stod(own.tolerance);
  if (own.call) files.invocation += " --call";
  files.is_function = files.is_function || own.call;
  files.budget_seconds = own.budget_seconds.value_or(files.budget_seconds);
  files.seconds = flags.time_limit_seconds.value_or(files.seconds);
  if (!flags.compare.empty()) files.comparison = comparison_of(flags);
  return {files.invocation, files};
}

Choice from_folder(const fs::path& folder, const CheckFlags& flags) {
  ProblemFiles files = judge::read_problem_folder(folder);
  files.invocation = shell_word(folder.string());
  return with_flags(std::move(files), flags);
}

// How much of a problem a folder holds. One of solutions may have a problem's number for its name.
enum class Holds : std::uint8_t { kNothing, kSamples, kParts, kWhole };

Holds what_is_in(const fs::path& folder, const CheckFlags& flags) {
  if (!is_folder(folder)) return Holds::kNothing;
  const ProblemFiles files = judge::read_problem_folder(folder);
  const bool has_inputs =
      files.has_inputs() || !flags.cases.empty() || !flags.own.generators.empty();
  if (!files.references.empty() && has_inputs && flags.own.reference.empty()) return Holds::kWhole;
  if (files.has_metadata || !files.generators.empty() || !files.validator.empty() ||
      !files.checker.path.empty() || (!files.references.empty() && flags.own.reference.empty()))
    return Holds::kParts;
  if (files.fixed.empty()) return Holds::kNothing;
  // With a reference, students' folders have always been taken as such.
  const bool has_students = judge::files_to_watch(folder).size() > files.references.size();
  return has_students && !flags.own.reference.empty() ? Holds::kNothing : Holds::kSamples;
}

std::string collection_of(const CheckFlags& flags) {
  std::string folder =
      flags.problems.empty() ? std::string(environment("TESSERA_PROBLEMS")) : flags.problems;
  if (!folder.empty() && !is_folder(folder)) throw Error(msg::no_collection(folder));
  return folder;
}

// `id` is a number, alone or after its judge and a colon.
std::optional<Choice> by_number(const std::string& id, const CheckFlags& flags) {
  const judge::BuiltIn* ready = judge::find_built_in(id);
  if (ready != nullptr && flags.own == OwnProblemFlags{}) return Choice{std::string(ready->id)};
  const std::size_t colon = id.find(':');
  const std::string number = id.substr(colon + 1);
  const std::string site = colon == std::string::npos ? "boj" : id.substr(0, colon);
  const fs::path collection = integer_in(number) ? collection_of(flags) : "";
  for (const fs::path& folder : {collection / "testcase" / site, collection / site, collection}) {
    if (!collection.empty() && (site == "boj" || folder != collection) &&
        is_folder(folder / number))
      return from_folder(folder / number, flags);
  }
  if (ready != nullptr) throw Error(msg::flags_need_own_problem());
  return std::nullopt;
}

Message unknown(const std::string& id, const CheckFlags& flags) {
  const std::string collection = collection_of(flags);
  return collection.empty() ? msg::unknown_problem(printable(id, 40))
                            : msg::not_in_collection(printable(id, 40), collection);
}

// Nothing if the word is a solution.
std::optional<Choice> problem_named(const std::string& word, const CheckFlags& flags) {
  std::error_code missing;
  const bool exists = fs::exists(word, missing);
  const bool is_last = flags.solutions.empty() && flags.command.empty();
  const bool has_reference = !flags.own.reference.empty();
  if (word.empty() || (exists && has_reference && is_last)) return std::nullopt;
  const judge::BuiltIn* ready = judge::find_built_in(word);
  const bool is_puzzle = ready != nullptr && ready->is_puzzle;
  const Holds holds = is_puzzle && !has_reference ? Holds::kNothing : what_is_in(word, flags);
  if (holds == Holds::kWhole || (has_reference && holds != Holds::kNothing))
    return from_folder(word, flags);
  if (exists && (has_reference ||
                 (is_last && holds != Holds::kParts && !judge::files_to_watch(word).empty())))
    return std::nullopt;
  if (ready == nullptr && holds == Holds::kParts) return from_folder(word, flags);
  if (std::optional<Choice> known = by_number(word, flags)) return known;
  if (holds != Holds::kNothing) return from_folder(word, flags);
  const bool is_number = integer_in(word.substr(word.find(':') + 1)).has_value();
  if (flags.command.empty() && (exists ? !is_number || !is_folder(word)
                                       : !is_number && (has_reference || contains(word, "."))))
    return std::nullopt;
  throw Error(unknown(word, flags));
}

std::string id_of(const Clue& clue) {
  return clue.judge.empty() ? clue.number : concat(clue.judge, ':', clue.number);
}

}  // namespace

judge::Comparison comparison_of(const CheckFlags& flags) {
  return flags.compare == "words"   ? judge::Comparison::kWords
         : flags.compare == "exact" ? judge::Comparison::kExact
                                    : judge::Comparison::kLines;
}

std::optional<Choice> given_problem(CheckFlags& flags) {
  if (std::optional<Choice> named = problem_named(flags.problem, flags)) return named;
  if (!flags.problem.empty())
    flags.solutions.insert(flags.solutions.begin(), std::exchange(flags.problem, ""));
  if (!flags.own.reference.empty())
    return with_flags({.id = fs::path(flags.own.reference).stem().string()}, flags);
  if (flags.cases.empty()) return std::nullopt;
  Choice samples = with_flags({}, flags);
  if (samples.files) samples.files->id = fs::canonical(flags.cases).filename().string();
  return samples;
}

Told problem_of(const judge::Source& source, const CheckFlags& flags) {
  const bool is_readable = !source.obstacle;
  std::vector<Clue> clues =
      addresses_in(is_readable ? from_unicode(judge::read_file(source.location, kFirstBytes)) : "");
  const Entry<2>& how = clues.empty() ? msg::taken_from_path : msg::taken_from_address;
  const fs::path folder = source.location.has_parent_path() ? source.location.parent_path() : ".";
  const Holds beside =
      source.argument == source.location ? what_is_in(folder, flags) : Holds::kNothing;
  const std::string path = judge::readable_name(fs::absolute(source.name).lexically_normal());
  const std::vector<Clue> in_path = clues_in_path(path);
  const auto is_ready = [](const Clue& clue) {
    return judge::find_built_in(id_of(clue)) != nullptr;
  };
  // An address may be left from the last problem, but a stray number in a path says less than it.
  for (const Clue& clue : in_path) {
    if (&how == &msg::taken_from_path || is_ready(clue) || !clue.judge.empty() ||
        contains(fs::path(path).stem().string(), clue.number))
      clues.push_back(clue);
  }
  for (const Clue& other : clues) {
    if (other.number != clues[0].number)
      throw Error(msg::clues_differ(source.name, clues[0].number, other.number));
  }
  const std::string own_name = fs::canonical(folder).filename().string();
  const bool folder_agrees = clues.empty() || contains(own_name, clues[0].number);
  std::optional<Choice> choice;
  if (beside == Holds::kWhole && folder_agrees) choice = from_folder(folder, flags);
  if (!choice && clues.empty()) throw Error(msg::no_clue(source.name));
  const Clue clue = clues.empty() ? Clue{} : clues[0];
  const bool is_elsewhere =
      !clue.judge.empty() && clue.judge != "boj" && clue.judge != "programmers";
  if (!choice && !is_elsewhere) choice = by_number(id_of(clue), flags);
  if (!choice && beside != Holds::kNothing && folder_agrees) choice = from_folder(folder, flags);
  if (!choice)
    throw Error(is_elsewhere ? msg::other_judge(source.name, clue.judge)
                             : Message::joined(
                                   {Message::of(source.name), unknown(id_of(clue), flags)}, ": "));
  const Message title = choice->files ? Message::of(choice->files->title)
                                      : judge::problem_named(choice->name).statement.title;
  const Message id = Message::of(choice->files ? choice->files->id : choice->name);
  return {*choice,
          how(source.name, title == Message::of("") ? id : Message::joined({id, title}, " "))};
}

std::optional<Message> mismatch_of(const judge::Source& source, const Choice& given) {
  const std::vector<Clue> clues = clues_in_path(source.inner);
  if (given.files || clues.size() != 1 || clues[0].number == given.name ||
      (clues[0].judge.empty() && judge::find_built_in(clues[0].number) == nullptr))
    return std::nullopt;
  return msg::for_another_problem(source.name, clues[0].number, given.name);
}

}  // namespace tessera::cli
