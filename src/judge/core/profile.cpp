#include "judge/core/profile.hpp"

#include <algorithm>

#include "base/stopwatch.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

constexpr double kSecondsToProfile = 2;
// A quick program runs again, until there are samples enough or its start has cost too much.
constexpr std::int64_t kEnoughMicroseconds = 100'000;
constexpr double kSecondsToRunAgain = 1.5;
constexpr std::size_t kMostCostlyLines = 5;
constexpr double kLeastShare = 0.03;
constexpr double kShareForAdvice = 0.35;

// Whether a name is only ever that of a list, as opposed to a set or a map.
bool names_a_list(const Outline& outline, const Declared& variable) {
  if (outline.syntax.is_typed) return contains_any(variable.type, {"List<", "vector<"});
  bool is_list = false;
  for (std::size_t at = 1; at + 2 < outline.tokens.size(); ++at) {
    if (outline.tokens[at].text != variable.name || !outline.tokens[at + 1].is("=")) continue;
    is_list = outline.tokens[at + 2].is("[ list deque");
    if (!is_list) break;
  }
  return is_list;
}

bool has_cost(const Outline& outline, std::string_view line, std::string_view pattern) {
  if (!contains(pattern, "@")) return contains(line, pattern);
  return !has_word(line, "for") &&
         std::any_of(outline.variables.begin(), outline.variables.end(), [&](const Declared& one) {
           const std::string text = replaced(std::string(pattern), "@", one.name);
           return has_word(line, one.name) && contains(line, text) && !contains(line, text + '[') &&
                  names_a_list(outline, one);
         });
}

Profile profile_of(const Build& build, const Outline& outline,
                   const std::map<int, LineUse>& lines) {
  const std::vector<std::string_view> texts = split(build.source, '\n');
  Profile profile;
  double total = 0;
  for (const auto& [line, use] : lines) {
    if (line < 1 || line > std::ssize(texts) || use.microseconds == 0) continue;
    total += static_cast<double>(use.microseconds);
    profile.lines.push_back(
        {line, place_of_line(outline, line).function, static_cast<double>(use.microseconds)});
  }
  for (CostlyLine& one : profile.lines) one.share /= total;
  for (const KnownCost& cost : build.known_costs) {
    double share = 0;
    for (const CostlyLine& one : profile.lines) {
      const std::string_view text = texts[static_cast<std::size_t>(one.line - 1)];
      const auto is_here = [&](std::string_view pattern) {
        return has_cost(outline, text, pattern);
      };
      if (std::any_of(cost.patterns.begin(), cost.patterns.end(), is_here)) share += one.share;
    }
    if (share >= kShareForAdvice) profile.advice.push_back(cost.advice);
  }
  std::stable_sort(profile.lines.begin(), profile.lines.end(),
                   [](const CostlyLine& a, const CostlyLine& b) { return a.share > b.share; });
  std::erase_if(profile.lines, [&](const CostlyLine& one) {
    return one.share < std::min(kLeastShare, profile.lines[0].share);
  });
  profile.lines.resize(std::min(profile.lines.size(), kMostCostlyLines));
  return profile;
}

// The smallest loop that has every line of its function that still ran, where no such line calls
// that function. Nothing outside it ran, so it was never left.
const Statement* loop_never_left(const Outline& outline, const std::map<int, LineUse>& lines) {
  std::set<int> live;
  for (const auto& [line, use] : lines) {
    if (use.count > 0) live.insert(line);
  }
  const auto holds_all = [&](const Statement& loop) {
    const Statement* function = outline.function_at(outline.first_line(loop));
    const auto is_inside = [&](int line) {
      return outline.first_line(loop) <= line && line <= outline.last_line(loop);
    };
    const auto is_elsewhere = [&](int line) { return outline.function_at(line) != function; };
    const auto calls_it = [&](const Token& token) {
      return function != nullptr && token.text == function->name && live.contains(token.line) &&
             token.line != outline.first_line(*function);
    };
    return loop.kind == Statement::Kind::kLoop && live.contains(outline.first_line(loop)) &&
           std::all_of(live.begin(), live.end(),
                       [&](int line) { return is_inside(line) || is_elsewhere(line); }) &&
           std::none_of(outline.tokens.begin(), outline.tokens.end(), calls_it);
  };
  const auto found = std::find_if(outline.statements.begin(), outline.statements.end(), holds_all);
  return found == outline.statements.end() ? nullptr : &*found;
}

}  // namespace

void add_profile(Runner& runner, Prober& prober, const Input& input, Report& report) {
  const double seconds = std::min(kSecondsToProfile, runner.limits().cpu_seconds);
  const double usual = runner.observations().longest_seconds;
  std::optional<ProbeResult> result =
      prober.time(input, seconds, usual > 1 ? std::min(seconds, usual / 3) : 0);
  const Stopwatch clock;
  for (std::int64_t total = 0;
       result && !result->was_cut && clock.seconds() < kSecondsToRunAgain;) {
    for (const auto& [line, use] : result->lines) total += use.microseconds;
    if (total >= kEnoughMicroseconds) break;
    for (const auto& [line, use] : prober.time(input, seconds, 0).value_or(ProbeResult{}).lines)
      result->lines[line].microseconds += use.microseconds;
    total = 0;
  }
  const Outline& outline = prober.outline();
  report.profile =
      profile_of(runner.executor().build(), outline, result.value_or(ProbeResult{}).lines);
  if (!result || !result->was_cut || report.verdict != Verdict::kTimeLimit) return;
  const Statement* loop = loop_never_left(outline, result->lines);
  // A loop over the items of something ends in time, unless the input is too small to be slow.
  if (loop == nullptr ||
      (outline.tokens[loop->whole.first].is("for") && !runner.problem().is_small(input) &&
       !contains(outline.text(loop->head), ";")))
    return;
  const int line = outline.first_line(*loop);
  report.findings.insert(report.findings.begin(), {.kind = FindingKind::kStuck,
                                                   .text = msg::stuck_in_loop(line),
                                                   .place = place_of_line(outline, line),
                                                   .line = line});
}

}  // namespace tessera::judge
