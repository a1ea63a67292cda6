#include "base/json.hpp"

#include <cmath>

#include "judge/report/parts.hpp"
#include "judge/report/report.hpp"

namespace tessera::judge {
namespace {

void write_counterexample(JsonWriter& json, const Problem& problem, const Report& report) {
  if (!report.failure) {
    for (const std::string_view key : {"input", "expected", "got"}) json.member(key, std::nullopt);
    return;
  }
  json.member("input", report.failure->input);
  if (problem.terms.answer_is_a_number) {
    json.key("expected").literal(report.failure->expected);
  } else {
    json.member("expected", report.failure->expected);
  }
  json.member("got", report.failure->got);
}

std::string text_of(const Finding& finding, Locale locale) {
  Messages sentences = finding.details;
  if (finding.edit)
    sentences.insert(sentences.begin(), Message::of(trimmed(edit_text(*finding.edit), "\n")));
  sentences.insert(sentences.begin(), finding.text);
  return Message::joined(sentences, "\n").in(locale);
}

void write_edit(JsonWriter& json, const SmallEdit& edit) {
  json.member("before", edit.hunks[0].before);
  json.member("after", edit.hunks[0].after);
  json.key("also").array(std::vector(edit.hunks.begin() + 1, edit.hunks.end()),
                         [&](const Hunk& hunk) {
                           json.object([&] {
                             json.member("line", hunk.line);
                             json.member("before", hunk.before);
                             json.member("after", hunk.after);
                           });
                         });
  json.member("cured", edit.cured);
  json.member("failing", edit.failing);
  json.member("passing", edit.passing);
}

void write_profile(JsonWriter& json, const Profile& profile) {
  json.key("profile").array(profile.lines, [&](const CostlyLine& one) {
    json.object([&] {
      json.member("line", one.line);
      json.member("function", one.function.empty() ? std::nullopt : std::optional(one.function));
      const long percent = std::lround(100 * one.share);
      json.key("share").literal(concat(percent / 100, '.', percent / 10 % 10, percent % 10));
    });
  });
}

void write_finding(JsonWriter& json, const Finding& finding, Locale locale) {
  const std::optional<Place>& place = finding.place;
  json.object([&] {
    json.member("kind", id_of(finding.kind));
    json.member("function",
                place && !place->function.empty() ? std::optional(place->function) : std::nullopt);
    json.member("lines", place ? std::optional(std::vector{place->first_line, place->last_line})
                               : std::nullopt);
    json.member("line", finding.line > 0 ? std::optional(finding.line) : std::nullopt);
    json.member("text", text_of(finding, locale));
    if (const std::optional<Situation>& situation = finding.situation) {
      json.member("situation", situation->id);
      json.member("failed", situation->failed);
      json.member("with", situation->with);
      json.member("without", situation->without);
    }
    if (finding.edit) write_edit(json, *finding.edit);
    for (const Exhibit& exhibit : finding.exhibits) json.member(exhibit.key, exhibit.rows);
  });
}

}  // namespace

std::string report_json(const Problem& problem, const Report& report, Locale locale) {
  JsonWriter json;
  json.object([&] {
    json.member("solution", report.solution);
    json.member("problem",
                problem.terms.id.empty() ? std::nullopt : std::optional(problem.terms.id));
    json.member("verdict", verdict_code(report.verdict));
    write_counterexample(json, problem, report);
    json.member("diagnosis", report.diagnosis);
    json.key("evidence").array([&] {
      if (report.compile_error) json.value(report.compile_error->in(locale));
      for (const Finding& finding : report.findings) json.value(text_of(finding, locale));
      for (const Message& sentence : report.diagnosis_in_words) json.value(sentence.in(locale));
      if (const std::optional<Profile>& profile = report.profile) {
        json.value(profile_heading(*profile).in(locale));
        for (const Message& advice : profile->advice) json.value(advice.in(locale));
      }
      for (const Message& sentence : report.evidence) json.value(sentence.in(locale));
    });
    json.key("findings").array(report.findings, [&](const Finding& finding) {
      write_finding(json, finding, locale);
    });
    if (report.profile) write_profile(json, *report.profile);
    json.key("questions").array(report.questions, [&](const Question& question) {
      json.object([&] {
        json.member("text", question.text.in(locale));
        json.member("right", question.right);
        json.member("asked", question.asked);
      });
    });
    problem.terms.is_function ? json.member("call", report.call)
                              : json.member("command", report.command);
    json.member("isolated", report.isolated);
    json.member("runs", report.runs);
    json.member("seed", report.seed);
    json.member("max_ms", report.max_ms);
    json.member("max_mib", report.max_mib);
  });
  return json.take() + '\n';
}

}  // namespace tessera::judge
