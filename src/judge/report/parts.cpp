#include "judge/report/parts.hpp"

#include <array>

#include "messages/report.hpp"

namespace tessera::judge {
namespace {

struct VerdictName {
  std::string_view code;
  const Entry<0>* words;
};

const VerdictName& name_of(Verdict verdict) {
  static constexpr std::array<VerdictName, 7> kNames = {{{"AC", &msg::verdict_accepted},
                                                         {"WA", &msg::verdict_wrong_answer},
                                                         {"RE", &msg::verdict_runtime_error},
                                                         {"TLE", &msg::verdict_time_limit},
                                                         {"MLE", &msg::verdict_memory_limit},
                                                         {"OLE", &msg::verdict_output_limit},
                                                         {"CE", &msg::verdict_compile_error}}};
  return kNames.at(static_cast<std::size_t>(verdict));
}

}  // namespace

std::string_view verdict_code(Verdict verdict) { return name_of(verdict).code; }

Message headline(const Report& report) {
  const VerdictName& name = name_of(report.verdict);
  return msg::headline(printable(report.solution), name.code, (*name.words)());
}

Message evidence_heading(const Report& report) {
  return report.diagnosis ? msg::mistake_heading(*report.diagnosis) : msg::evidence_heading();
}

Message got_text(const Run& failure) {
  return failure.got.empty() ? msg::got_nothing() : Message::of(failure.got);
}

Message footer(const Report& report) { return msg::footer(report.runs, report.seed); }

std::optional<draw::Picture> proof_of(const Problem& problem, const Run& failure, Locale locale) {
  // A screenful of boards helps nobody to see why a program is slow, or why it crashed.
  if (!failure.answered() && problem.size_of(failure.input) > 2 * problem.terms().small_size)
    return std::nullopt;
  std::optional<draw::Picture> picture = problem.proof(failure.input, locale);
  if (picture) picture->heading = msg::proof_heading(picture->heading).in(locale);
  return picture;
}

}  // namespace tessera::judge
