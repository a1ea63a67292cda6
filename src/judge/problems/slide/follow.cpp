#include "judge/problems/slide/follow.hpp"

#include <algorithm>
#include <deque>

#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/coverage.hpp"
#include "judge/problems/slide/steps.hpp"
#include "messages/findings.hpp"

namespace tessera::judge::slide {
namespace {

constexpr int kRunsToShowADepth = 5;

// A finding is shown only if one of its kind recurs on another input. The first is the smallest.
std::vector<Finding> recurring(const std::vector<Finding>& all) {
  std::vector<Finding> kept;
  for (const Finding& finding : all) {
    const auto same_kind = [&](const Finding& other) { return other.kind == finding.kind; };
    if (std::count_if(all.begin(), all.end(), same_kind) < 2) continue;
    const auto earlier = std::find_if(kept.begin(), kept.end(), same_kind);
    if (earlier == kept.end()) kept.push_back(finding);
  }
  return kept;
}

// The answers alone show a depth: it is right whenever that many moves are enough, and only then.
std::optional<int> depth_shown_by_answers(const Runner& runner, int moves) {
  for (int depth = moves - 1; depth >= 1; --depth) {
    const std::vector<Run>& runs = runner.history();
    const bool fits = std::all_of(runs.begin(), runs.end(), [&](const Run& run) {
      return run.answer == std::to_string(best_tile(parse(run.input), depth)) || run.timed_out();
    });
    if (fits && std::count_if(runs.begin(), runs.end(),
                              [](const Run& run) { return run.too_low; }) >= kRunsToShowADepth)
      return depth;
  }
  return std::nullopt;
}

std::vector<Finding> search_findings(std::deque<Followed>& followed, int moves,
                                     const Runner& runner) {
  if (auto finding = searched_too_deep(followed[0], moves)) return {std::move(*finding)};
  if (const std::optional<int> depth = depth_shown_by_answers(runner, moves)) {
    const std::optional<Place> place = search_place(followed[0]);
    return {{"wrong-depth",
             said_of(place, msg::searches_too_shallow(*depth, moves)),
             place,
             {msg::too_shallow_advice(*depth)}}};
  }
  if (auto finding = best_not_scored(followed[0], moves)) return {std::move(*finding)};
  const bool sees_last_move = std::any_of(
      followed.begin(), followed.end(), [&](Followed& one) { return deepest_seen(one) >= moves; });
  // If it answers with a tile that it was never seen to hold, some of its boards are out of sight.
  const bool sees_moves = std::any_of(followed.begin(), followed.end(),
                                      [](Followed& one) { return deepest_seen(one) > 0; });
  std::vector<Finding> untried;
  for (Followed& one : followed) {
    if (auto finding = sees_moves ? move_not_tried(one, moves, sees_last_move) : std::nullopt)
      untried.push_back(std::move(*finding));
  }
  return recurring(untried);
}

}  // namespace

Following follow(const std::vector<Input>& inputs, int moves, Runner& runner, Tracer& tracer) {
  std::deque<Followed> followed;
  for (Trace& trace : tracer.trace(inputs)) followed.emplace_back(std::move(trace), moves);
  Following result = {.traced = !followed.empty()};
  std::vector<Finding> steps;
  for (Followed& one : followed) {
    result.found_board = result.found_board || one.found_board();
    for (Finding& finding : step_findings(one, moves)) steps.push_back(std::move(finding));
    for (const Node& node : one.nodes())
      result.legal_steps +=
          one.positions().alike(one.parent_position(node), node.position) ? 0U : 1U;
  }
  result.findings = recurring(steps);
  if (!steps.empty()) result.legal_steps = 0;
  if (followed.empty() || followed[0].trace().run.input != inputs[0]) return result;
  if (steps.empty()) {
    result.findings = search_findings(followed, moves, runner);
  } else if (step_findings(followed[0], moves).empty()) {
    // The counterexample fails for a reason of its own.
    if (auto finding = best_not_scored(followed[0], moves))
      result.findings.insert(result.findings.begin(), std::move(*finding));
  }
  return result;
}

}  // namespace tessera::judge::slide
