#include "judge/report/parts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/shell.hpp"
#include "draw/layout.hpp"
#include "judge/source/code.hpp"
#include "messages/judge.hpp"
#include "messages/report.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kShownInputBytes = 240;
constexpr std::size_t kShownRepeatBytes = 1000;
constexpr std::size_t kLongestShownInput = 20'000;
constexpr std::size_t kShownExpectedCharacters = 600;

struct VerdictName {
  std::string_view code;
  const Entry<0>* words;
};

const VerdictName& name_of(Verdict verdict) {
  static constexpr std::array<VerdictName, 8> kNames = {{{"AC", &msg::verdict_accepted},
                                                         {"WA", &msg::verdict_wrong_answer},
                                                         {"RE", &msg::verdict_runtime_error},
                                                         {"TLE", &msg::verdict_time_limit},
                                                         {"MLE", &msg::verdict_memory_limit},
                                                         {"OLE", &msg::verdict_output_limit},
                                                         {"CE", &msg::verdict_compile_error},
                                                         {"SKIP", &msg::verdict_skipped}}};
  return kNames.at(static_cast<std::size_t>(verdict));
}

}  // namespace

std::string_view verdict_code(Verdict verdict) { return name_of(verdict).code; }

Message verdict_words(Verdict verdict) { return (*name_of(verdict).words)(); }

Message headline(const Report& report) {
  if (report.is_trial && !report.compile_error) {
    if (report.verdict == Verdict::kAccepted)
      return report.knows_answer ? msg::trial_right() : msg::trial_ended();
    return msg::trial_wrong(verdict_words(report.verdict));
  }
  return msg::headline(printable(report.solution), verdict_code(report.verdict),
                       verdict_words(report.verdict));
}

std::vector<Finding> findings_to_show(const Report& report) {
  std::vector<Finding> findings = report.findings;
  if (const Messages& words = report.diagnosis_in_words; !words.empty()) {
    const bool follows_an_edit = !findings.empty() && findings[0].edit;
    findings.insert(findings.begin() + (follows_an_edit ? 1 : 0),
                    {.text = words[0], .details = {words.begin() + 1, words.end()}});
  }
  return findings;
}

std::string compile_error_line(const Message& error, Locale locale) {
  const std::string text = error.in(locale);
  for (const std::string_view line : split(text, '\n')) {
    for (const std::string_view sign : {"undefined reference", "rror: ", "error[", "error CS"}) {
      if (const std::size_t at = line.find(sign); at != kNowhere)
        return std::string(line.substr(line.rfind(' ', at) + 1));
    }
  }
  return text.substr(0, text.find('\n'));
}

std::string case_in_brief(const Run& failure, Locale locale) {
  constexpr std::size_t kLongestPart = 50;
  const auto flat = [](const std::string& text) {
    return printable(replaced(std::string(trimmed(text, "\n")), "\n", " / "), kLongestPart);
  };
  return msg::case_in_brief(flat(failure.input.substr(0, 8 * kLongestPart)),
                            flat(expected_text(failure).in(locale)),
                            flat(got_text(failure).in(locale)))
      .in(locale);
}

std::string summary_of(const Report& report, Locale locale) {
  if (report.compile_error) {
    const std::string error = compile_error_line(*report.compile_error, locale);
    return report.faulty_line > 0 ? concat(msg::line(report.faulty_line).in(locale), ": ", error)
                                  : error;
  }
  const std::vector<Finding> findings = findings_to_show(report);
  if (findings.empty() && report.failure && report.failure->verdict == Verdict::kWrongAnswer)
    return case_in_brief(*report.failure, locale);
  const bool passes = report.verdict == Verdict::kAccepted;
  const Messages& rest = passes ? report.doubts : report.evidence;
  const std::string text = !findings.empty() ? findings[0].text.in(locale)
                           : rest.empty()    ? ""
                                             : rest[0].in(locale);
  // A line that ends in a colon leads to the next.
  const std::size_t end = text.find('\n');
  return replaced(text.substr(0, text.substr(0, end).ends_with(':') && end != kNowhere
                                     ? text.find('\n', end + 1)
                                     : end),
                  "\n", " ");
}

std::string name_of(const Problem& problem, Locale locale) {
  if (problem.terms.id.empty()) return msg::problem_not_known().in(locale);
  return printable(trimmed(concat(problem.terms.id, ' ', problem.statement.title.in(locale))));
}

std::vector<const Problem*> problems_in(const std::vector<Result>& results) {
  std::vector<const Problem*> problems;
  for (const Result& one : results) {
    if (std::find(problems.begin(), problems.end(), one.problem) == problems.end())
      problems.push_back(one.problem);
  }
  const auto key_of = [](const Problem* one) {
    return std::pair(one->terms.id.empty() ? SIZE_MAX : one->terms.id.size(), one->terms.id);
  };
  std::stable_sort(problems.begin(), problems.end(),
                   [&](const Problem* a, const Problem* b) { return key_of(a) < key_of(b); });
  return problems;
}

std::string page_title(const std::vector<Result>& results) {
  const std::vector<const Problem*> problems = problems_in(results);
  return concat("tessera check", problems.size() == 1 ? ' ' + problems[0]->terms.id : "");
}

std::string tagged(std::string_view start, std::string_view html) {
  return concat('<', start, '>', html, "</", start.substr(0, start.find(' ')), '>');
}

std::string element(std::string_view start, std::string_view text) {
  return tagged(start, draw::escaped(text));
}

bool shows_questions(const Report& report) {
  return !report.questions.empty() && std::none_of(report.findings.begin(), report.findings.end(),
                                                   [](const Finding& one) { return one.line > 0; });
}

Message profile_heading(const Profile& profile) {
  if (profile.lines.empty()) return msg::no_profile();
  const CostlyLine& first = profile.lines[0];
  return msg::profile_heading(std::lround(100 * first.share),
                              first.function.empty()
                                  ? msg::line(first.line)
                                  : msg::line_in_function(first.line, first.function));
}

Message got_text(const Run& failure) {
  return failure.got.empty() ? msg::got_nothing() : Message::of(failure.got);
}

Message expected_text(const Run& failure) {
  if (failure.expected.empty()) return msg::got_nothing();
  return Message::of(printable_lines(failure.expected, kShownExpectedCharacters));
}

bool shows_whole_input(const Run& failure) {
  const bool hit_a_limit = failure.timed_out() || failure.verdict == Verdict::kMemoryLimit;
  return trimmed(failure.input, "\n").size() <=
         (hit_a_limit ? kShownInputBytes : kLongestShownInput);
}

Message input_text(const Terms& terms, const Run& failure) {
  const std::string_view input = trimmed(failure.input, "\n");
  if (shows_whole_input(failure)) {
    const std::vector<Argument> arguments = arguments_with_grids(terms, failure.input);
    return arguments.empty() ? Message::of(printable_lines(input)) : arguments_text(arguments);
  }
  const std::string_view start = input.substr(0, kShownInputBytes);
  return Message::joined(
      {Message::of(printable_lines(start.substr(0, start.rfind('\n')))),
       terms.with_flag(msg::input_abridged(failure.input.size()), msg::flag_save_whole())},
      "\n");
}

std::optional<std::string> repeat_text(const Problem& problem, const Report& report) {
  if (!report.failure) return std::nullopt;
  const std::optional<std::string> own = report.call ? report.call : report.command;
  if (own && own->size() <= kShownRepeatBytes) return printable(*own);
  if (!problem.terms.has_flags) return std::nullopt;
  return printable(concat(
      "tessera check ",
      problem.terms.invocation.empty() ? problem.terms.id : problem.terms.invocation,
      report.source.empty() ? " --cmd " : " ",
      shell_word(report.path.empty() ? report.solution : report.path), " --seed ", report.seed));
}

Message footer(const Report& report) { return msg::footer(report.runs, report.seed); }

std::optional<draw::Picture> proof_of(const Problem& problem, const Run& failure, Locale locale) {
  if (!problem.explainer.proof) return std::nullopt;
  // A screenful of boards helps nobody to see why a program is slow, or why it crashed.
  if (!failure.answered() && problem.oracle.size_of(failure.input) > 2 * problem.terms.small_size)
    return std::nullopt;
  draw::Picture picture = problem.explainer.proof(failure.input, locale);
  if (picture.panels.empty()) return std::nullopt;
  picture.heading = msg::proof_heading(picture.heading).in(locale);
  return picture;
}

}  // namespace tessera::judge
