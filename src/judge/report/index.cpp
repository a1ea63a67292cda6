// A class at a glance: who passed what, and what to teach again.
#include <algorithm>
#include <map>

#include "assets/report_css.hpp"
#include "draw/html.hpp"
#include "draw/layout.hpp"
#include "judge/report/parts.hpp"
#include "messages/report.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kLongestSentence = 300;

Message topic_of(const Finding& finding) {
  switch (finding.kind) {
    case FindingKind::kUnsteady: return msg::topic_unsteady();
    case FindingKind::kExtraOutput: return msg::topic_extra_output();
    case FindingKind::kCrash: return msg::topic_crash();
    case FindingKind::kWrongMove: return msg::topic_wrong_move();
    case FindingKind::kStaleBoard: return msg::topic_stale_board();
    case FindingKind::kWrongDepth: return msg::topic_wrong_depth();
    case FindingKind::kBestNotScored: return msg::topic_best_not_scored();
    case FindingKind::kMoveNotTried: return msg::topic_move_not_tried();
    case FindingKind::kWrongShape: return msg::topic_wrong_shape();
    case FindingKind::kNeverMatches: return msg::topic_never_matches();
    case FindingKind::kWrongCount: return msg::topic_wrong_count();
    case FindingKind::kTurnMissed: return msg::topic_turn_missed();
    case FindingKind::kMirrorAccepted: return msg::topic_mirror_accepted();
    case FindingKind::kOtherShapeAccepted: return msg::topic_other_shape_accepted();
    case FindingKind::kPositionMatters: return msg::topic_position_matters();
    case FindingKind::kNeighbourDisturbs: return msg::topic_neighbour_disturbs();
    case FindingKind::kPieceUsedTwice: return msg::topic_piece_used_twice();
    case FindingKind::kHoleUsedTwice: return msg::topic_hole_used_twice();
    case FindingKind::kUnreadInput: return msg::topic_unread_input();
    case FindingKind::kSmallEdit: return msg::topic_small_edit();
    case FindingKind::kStuck: return msg::topic_stuck();
    case FindingKind::kFailsWhen: break;
  }
  return finding.text;  // It names the situation.
}

Message topic_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::kAccepted: return msg::topic_thin();
    case Verdict::kWrongAnswer: return msg::topic_wrong_answer();
    case Verdict::kTimeLimit: return msg::topic_slow();
    case Verdict::kMemoryLimit: return msg::topic_memory();
    case Verdict::kOutputLimit: return msg::topic_output();
    case Verdict::kCompileError: return msg::topic_compile();
    case Verdict::kSkipped: return msg::topic_skipped();
    case Verdict::kRuntimeError: break;
  }
  return msg::topic_crash();
}

// By their headings, each with its own sentence. A diagnosis explains every answer, so the findings
// beside it show the same mistake, unless they are of the output or of a crash.
std::map<std::string, std::string> faults_of(const Report& report, Locale locale) {
  std::map<std::string, std::string> faults;
  const Messages& diagnosis = report.diagnosis_in_words;
  const auto is_edit = [](const Finding& one) { return one.kind == FindingKind::kSmallEdit; };
  std::vector<Finding> findings = report.findings;
  std::stable_partition(findings.begin(), findings.end(), std::not_fn(is_edit));
  bool has_cause = false;
  for (const Finding& one : findings) {
    const bool is_apart = one.kind == FindingKind::kExtraOutput;
    if (!is_apart && std::exchange(has_cause, true)) continue;
    const bool names_itself = one.situation && diagnosis.empty() && !one.details.empty();
    faults.emplace((is_apart || diagnosis.empty() ? topic_of(one) : diagnosis[0]).in(locale),
                   (names_itself ? one.details[0] : one.text).in(locale));
  }
  if (!diagnosis.empty()) faults.emplace(diagnosis[0].in(locale), "");
  if (faults.empty() && (report.verdict != Verdict::kAccepted || !report.doubts.empty()))
    faults.emplace(topic_of(report.verdict).in(locale), summary_of(report, locale));
  return faults;
}

std::string link_to(const Result& result, std::string_view text) {
  const Verdict verdict = result.report.verdict;
  return element(concat("a href=\"", draw::escaped(result.page), "\" class=\"",
                        verdict == Verdict::kAccepted  ? "good"
                        : verdict == Verdict::kSkipped ? "soft"
                                                       : "bad",
                        "\" title=\"", draw::escaped(printable(result.report.solution)), '"'),
                 text);
}

std::string table_of(const std::vector<Result>& results, Locale locale) {
  const std::vector<const Problem*> problems = problems_in(results);
  std::map<std::string, std::map<const Problem*, std::string>> cells;
  for (const Result& one : results)
    cells[one.person][one.problem] += link_to(one, verdict_code(one.report.verdict)) + ' ';
  std::string head = element("th", msg::column_person().in(locale));
  for (const Problem* problem : problems) head += element("th", name_of(*problem, locale));
  std::string rows = tagged("tr", head) + '\n';
  for (auto& [person, own] : cells) {
    std::string row = element(R"(th scope="row")", printable(person));
    for (const Problem* problem : problems) row += tagged("td", trimmed(own[problem]));
    rows += tagged("tr", row) + '\n';
  }
  return tagged(R"(div class="scrolls")", tagged(R"(table class="rows class")", rows));
}

struct Topic {
  std::string heading;
  bool is_fault = false;
  std::vector<std::string> entries;
};

// What most of the class got wrong comes first.
std::vector<Topic> topics_of(const std::vector<Result>& results, Locale locale) {
  const bool has_one_problem = problems_in(results).size() == 1;
  std::vector<Topic> topics;
  for (const Result& one : results) {
    const Report& report = one.report;
    const bool is_fault =
        report.verdict != Verdict::kAccepted && report.verdict != Verdict::kSkipped;
    for (const auto& [topic, sentence] : faults_of(report, locale)) {
      const std::string heading =
          has_one_problem || !is_fault ? topic : concat(name_of(*one.problem, locale), ": ", topic);
      auto known = std::find_if(topics.begin(), topics.end(),
                                [&](const Topic& other) { return other.heading == heading; });
      if (known == topics.end()) known = topics.insert(known, {heading, is_fault});
      known->entries.push_back(
          concat(link_to(one, printable(report.solution)), ' ',
                 draw::escaped(printable(replaced(sentence, "\n", " "), kLongestSentence))));
    }
  }
  std::stable_sort(topics.begin(), topics.end(), [](const Topic& a, const Topic& b) {
    return std::pair(a.is_fault, a.entries.size()) > std::pair(b.is_fault, b.entries.size());
  });
  return topics;
}

}  // namespace

std::string report_index(const std::vector<Result>& results, Locale locale) {
  const auto passed = std::count_if(results.begin(), results.end(), [](const Result& one) {
    return one.report.verdict == Verdict::kAccepted;
  });
  std::string body = element("p", msg::class_summary(passed, results.size()).in(locale)) +
                     table_of(results, locale);
  const std::vector<Topic> topics = topics_of(results, locale);
  if (!topics.empty()) body += element("h2", msg::teach_again().in(locale));
  for (const Topic& topic : topics) {
    std::string entries;
    for (const std::string& entry : topic.entries) entries += tagged("li", entry);
    body +=
        tagged("section", element("h3", concat(topic.heading, " (", topic.entries.size(), ')')) +
                              tagged("ul", entries)) +
        '\n';
  }
  return draw::html_page(
      page_title(results),
      tagged("style", assets::report_css) + tagged(R"(div class="report")", body), locale);
}

}  // namespace tessera::judge
