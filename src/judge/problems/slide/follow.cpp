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
constexpr int kLargestFollowed = 4;
constexpr std::size_t kMostWholeTraces = 3;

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

// So that its boards are not taken for the counterexample's.
Finding with_its_input(Finding finding, const Followed& seen_in, const Input& counterexample) {
  const Input& input = seen_in.trace().run.input;
  if (input != counterexample)
    finding.details.push_back(msg::seen_on_other_input(trimmed(input, "\n")));
  return finding;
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

// On a board that cannot move, a search may never show itself, so the last trace is asked first.
std::optional<Place> search_in(std::deque<Followed>& followed) {
  std::optional<Place> place;
  for (auto one = followed.rbegin(); one != followed.rend() && !place; ++one)
    place = search_place(*one);
  return place;
}

std::vector<Finding> search_findings(std::deque<Followed>& followed, int moves,
                                     const Runner& runner) {
  const std::optional<Place> place = search_in(followed);
  if (auto finding = searched_too_deep(followed[0], moves, place)) return {std::move(*finding)};
  if (const std::optional<int> depth = depth_shown_by_answers(runner, moves)) {
    return {{"wrong-depth",
             said_of(place, msg::searches_too_shallow(*depth, moves)),
             place,
             {msg::too_shallow_advice(*depth)}}};
  }
  if (auto finding = best_not_scored(followed[0], moves, place)) return {std::move(*finding)};
  const bool sees_last_move = std::any_of(
      followed.begin(), followed.end(), [&](Followed& one) { return deepest_seen(one) >= moves; });
  // If it answers with a tile that it was never seen to hold, some of its boards are out of sight.
  const bool sees_moves = std::any_of(followed.begin(), followed.end(),
                                      [](Followed& one) { return deepest_seen(one) > 0; });
  std::vector<Finding> untried;
  for (Followed& one : followed) {
    if (auto finding =
            sees_moves ? move_not_tried(one, moves, sees_last_move, place) : std::nullopt)
      untried.push_back(with_its_input(std::move(*finding), one, followed[0].trace().run.input));
  }
  return recurring(untried);
}

// The counterexample, other failures, and boards on which a program must do much.
std::vector<Input> inputs_to_follow(const Input& counterexample, const std::vector<Input>& aimed,
                                    const Runner& runner) {
  std::vector<Input> failures;
  for (const Run& run : runner.history()) {
    const int side = parse(run.input).rows();
    if (run.failed() && run.answer && run.input != counterexample && side > 2 &&
        side <= std::max(kLargestFollowed, parse(counterexample).rows()))
      failures.push_back(run.input);
  }
  if (failures.size() > 2) failures = {failures.front(), failures.back()};
  failures.insert(failures.end(), aimed.end() - 2, aimed.end());
  std::vector<Input> inputs = {counterexample};
  for (const Input& input : failures) {
    if (std::find(inputs.begin(), inputs.end(), input) == inputs.end()) inputs.push_back(input);
  }
  return inputs;
}

// Adds the traces, and their findings about single steps.
void add_traces(std::vector<Trace> traces, const Input& counterexample, int moves,
                std::deque<Followed>& followed, std::vector<Finding>& steps) {
  for (Trace& trace : traces) {
    for (Finding& finding : step_findings(followed.emplace_back(std::move(trace), moves), moves))
      steps.push_back(with_its_input(std::move(finding), followed.back(), counterexample));
  }
}

}  // namespace

Following follow(const Input& counterexample, const std::vector<Input>& aimed, int moves,
                 Runner& runner, Tracer& tracer) {
  std::deque<Followed> followed;
  std::vector<Finding> steps;
  add_traces(tracer.trace(inputs_to_follow(counterexample, aimed, runner), 1), counterexample,
             moves, followed, steps);
  if (followed.empty()) return {};
  const bool has_counterexample = followed[0].trace().run.input == counterexample;
  const auto own_steps =
      has_counterexample ? step_findings(followed[0], moves) : std::vector<Finding>();
  if (recurring(steps).empty()) {
    runner.run_until(aimed, &Run::timed_out);
    std::vector<Input> others = inputs_to_follow(counterexample, aimed, runner);
    others.erase(others.begin());
    others.resize(std::min(others.size(), kMostWholeTraces));
    while (followed.size() > (has_counterexample ? 1 : 0)) followed.pop_back();
    steps = own_steps;
    add_traces(tracer.trace(others), counterexample, moves, followed, steps);
  }

  Following result = {.findings = recurring(steps), .traced = true};
  for (Followed& one : followed) {
    result.found_board = result.found_board || one.found_board();
    for (const Node& node : steps.empty() ? one.nodes() : std::vector<Node>())
      result.legal_steps +=
          one.positions().alike(one.parent_position(node), node.position) ? 0U : 1U;
  }
  if (!has_counterexample) return result;
  if (steps.empty()) {
    result.findings = search_findings(followed, moves, runner);
  } else if (own_steps.empty() && followed[0].trace().complete && !followed[0].nodes().empty() &&
             followed[0].trace().run.too_low) {
    // The counterexample may fail for a reason of its own.
    if (auto finding = best_not_scored(followed[0], moves, search_in(followed)))
      result.findings.insert(result.findings.begin(), std::move(*finding));
  }
  return result;
}

}  // namespace tessera::judge::slide
