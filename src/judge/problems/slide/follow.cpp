#include "judge/problems/slide/follow.hpp"

#include "judge/problems/slide/blame.hpp"
#include "judge/problems/slide/board.hpp"

namespace tessera::judge::slide {
namespace {

constexpr int kLargestFollowed = 4;
constexpr std::size_t kMostWholeTraces = 3;

// The counterexample, other failures, and boards on which a program must do much.
std::vector<Input> inputs_to_follow(const Input& counterexample, const std::vector<Input>& aimed,
                                    const Runner& runner) {
  std::vector<Input> failures;
  for (const Run& run : runner.history()) {
    const int side = side_of(run.input);
    if (run.failed() && run.answer && run.input != counterexample && side > 2 &&
        side <= std::max(kLargestFollowed, side_of(counterexample)))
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

}  // namespace

Finding with_its_input(Finding finding, const BoardTrace& seen_in, const Input& counterexample) {
  const Input& input = seen_in.trace().run.input;
  if (input != counterexample)
    finding.details.push_back(msg::seen_on_other_input(trimmed(input, "\n")));
  return finding;
}

// The start of a run is quick to trace, and shows most wrong steps. Only if it shows none are the
// other inputs traced again, in whole, which the findings about a search need.
TracedMoves follow(const Input& counterexample, const std::vector<Input>& aimed, int moves,
                   Runner& runner, Tracer& tracer) {
  std::deque<BoardTrace> traces;
  std::vector<Finding> steps;
  std::size_t own_steps = 0;  // Of the counterexample, which come first.
  const auto add = [&](std::vector<Trace> more) {
    for (Trace& trace : more) {
      const BoardTrace& traced = traces.emplace_back(std::move(trace), moves);
      for (Finding& finding : step_findings(traced, moves))
        steps.push_back(with_its_input(std::move(finding), traced, counterexample));
      if (traced.trace().run.input == counterexample) own_steps = steps.size();
    }
  };
  add(tracer.trace(inputs_to_follow(counterexample, aimed, runner), 1));
  if (traces.empty()) return {};
  const bool has_counterexample = traces[0].trace().run.input == counterexample;
  if (recurring(steps, &Finding::kind).empty()) {
    runner.run_until(aimed, &Run::timed_out);
    std::vector<Input> others = inputs_to_follow(counterexample, aimed, runner);
    others.erase(others.begin());
    others.resize(std::min(others.size(), kMostWholeTraces));
    while (traces.size() > (has_counterexample ? 1 : 0)) traces.pop_back();
    steps.resize(own_steps);
    add(tracer.trace(others));
  }

  TracedMoves result = {.findings = recurring(steps, &Finding::kind), .traced = true};
  for (const BoardTrace& traced : traces) {
    result.found_board = result.found_board || traced.found_board();
    for (const Node& node : traced.nodes()) {
      if (steps.empty() && !traced.positions().alike(traced.parent_position(node), node.position))
        ++result.legal_steps;
    }
  }
  if (!has_counterexample) return result;
  // The counterexample may fail for a reason of its own, though other inputs show a wrong step.
  const bool has_its_own_reason = own_steps == 0 && traces[0].trace().complete &&
                                  !traces[0].nodes().empty() && traces[0].trace().run.too_low;
  if (steps.empty() || has_its_own_reason) {
    if (auto finding = (steps.empty() ? search_finding : scoring_finding)(traces, moves, runner))
      result.findings.insert(result.findings.begin(), std::move(*finding));
  }
  return result;
}

}  // namespace tessera::judge::slide
