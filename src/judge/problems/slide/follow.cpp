#include "judge/problems/slide/follow.hpp"

#include "judge/problems/kit/statements.hpp"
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

void locate_writer(Finding& finding, const Inquiry& inquiry, int moves) {
  const auto& [input, first_event, last_event, variant] = finding.sighted;
  std::optional<Trace> trace = finding.line == 0
                                   ? inquiry.tracer.trace_statements(input, first_event, last_event)
                                   : std::nullopt;
  if (!trace) return;
  Finding located = finding;
  name_the_writer(located, BoardTrace(std::move(*trace), moves), inquiry.prober.outline());
  // A helper that is known to be wrong is nearer than the caller that stores its result.
  if (located.place == finding.place || finding.details.size() == 1) finding = std::move(located);
}

// With the lines of any other direction that is wrong on two inputs, by another statement.
void locate_wrong_moves(Finding& first, const std::vector<Finding>& all, const Inquiry& inquiry,
                        int moves) {
  locate_writer(first, inquiry, moves);
  std::set<int> lines = {0, first.line};
  Messages others;
  for (int direction = 0; direction < 4 && first.line > 0; ++direction) {
    const auto is_that_way = [&](const Finding& one) {
      return one.kind == first.kind && one.sighted.variant == direction;
    };
    if (is_that_way(first) || std::count_if(all.begin(), all.end(), is_that_way) < 2) continue;
    Finding other = *std::find_if(all.begin(), all.end(), is_that_way);
    locate_writer(other, inquiry, moves);
    if (lines.insert(other.line).second) others.push_back(Message::of(other.line));
  }
  if (!others.empty())
    first.details.push_back(msg::wrong_too(others.size(), Message::joined(others, ", ")));
}

// Unless a helper is known to score wrongly, the statement that keeps the best tile is shown.
void locate_scoring(Finding& finding, const Inquiry& inquiry) {
  if (finding.sighted.variant != 0) return;
  if (const std::optional<AnswerLines> answer = answer_lines(inquiry.prober, inquiry.failure))
    point_at(finding, inquiry.prober.outline(), *answer);
}

bool fails_with_right_steps(const BoardTrace& traced) {
  const auto is_right = [&](const Change& one) {
    return traced.positions().is_legal(one.from, one.to);
  };
  return traced.trace().complete && traced.trace().run.too_low &&
         (!traced.nodes().empty() ||
          std::all_of(traced.changes().begin(), traced.changes().end(), is_right));
}

std::vector<Finding> inline_findings(const std::vector<Input>& inputs, const Inquiry& inquiry,
                                     int moves) {
  std::vector<Finding> found;
  for (const Input& input : inputs) {
    std::optional<Trace> trace = inquiry.tracer.trace_statements(input);
    if (!trace || !recurring(found, &Finding::kind).empty()) break;
    if (auto finding =
            inline_finding(BoardTrace(std::move(*trace), moves), inquiry.prober.outline()))
      found.push_back(with_its_input(std::move(*finding), input, inputs[0]));
  }
  return recurring(found, &Finding::kind);
}

struct SeenSteps {
  std::deque<BoardTrace> traces;
  std::vector<Finding> steps;    // The first wrong one of each kind in each trace.
  std::vector<Finding> further;  // Other directions in one run, which are no recurrence.
  std::size_t own_steps = 0;     // Of the counterexample, which come first.

  void add(std::vector<Trace> more, const Input& counterexample, int moves) {
    for (Trace& trace : more) {
      const BoardTrace& traced = traces.emplace_back(std::move(trace), moves);
      const std::size_t earlier = steps.size();
      for (Finding& finding : step_findings(traced, moves)) {
        finding.sighted.input = traced.trace().run.input;
        const bool is_further = steps.size() > earlier && steps.back().kind == finding.kind;
        (is_further ? further : steps).push_back(std::move(finding));
      }
      if (traced.trace().run.input == counterexample) own_steps = steps.size();
    }
  }
};

}  // namespace

Finding with_its_input(Finding finding, const Input& seen_on, const Input& counterexample) {
  if (seen_on != counterexample)
    finding.details.push_back(msg::seen_on_other_input(trimmed(seen_on, "\n")));
  return finding;
}

// The start of a run is quick to trace, and shows most wrong steps. Only if it shows none are the
// other inputs traced again, in whole, which the findings about a search need.
TracedMoves follow(const Inquiry& inquiry, const std::vector<Input>& aimed, int moves) {
  const Input& counterexample = inquiry.failure.input;
  Runner& runner = inquiry.runner;
  Tracer& tracer = inquiry.tracer;
  SeenSteps seen;
  auto& [traces, steps, further, own_steps] = seen;
  seen.add(tracer.trace(inputs_to_follow(counterexample, aimed, runner), 1), counterexample, moves);
  if (traces.empty()) return {};
  const bool has_counterexample = traces[0].trace().run.input == counterexample;
  if (recurring(steps, &Finding::kind).empty()) {
    runner.run_until(aimed, &Run::timed_out);
    std::vector<Input> others = inputs_to_follow(counterexample, aimed, runner);
    others.erase(others.begin());
    others.resize(std::min(others.size(), kMostWholeTraces));
    while (traces.size() > (has_counterexample ? 1 : 0)) traces.pop_back();
    steps.resize(own_steps);
    further.clear();
    seen.add(tracer.trace(others), counterexample, moves);
  }

  TracedMoves result = {.findings = recurring(steps, &Finding::kind), .traced = true};
  for (const BoardTrace& traced : traces) {
    result.found_board = result.found_board || traced.found_board();
    for (const Node& node : traced.nodes()) {
      if (steps.empty() && !traced.positions().alike(traced.parent_position(node), node.position))
        ++result.legal_steps;
    }
  }
  further.insert(further.end(), steps.begin(), steps.end());
  for (Finding& finding : result.findings) {
    if (finding.kind == FindingKind::kWrongMove)
      locate_wrong_moves(finding, further, inquiry, moves);
    if (finding.line > 0) point_at(finding, inquiry.prober.outline(), finding.line);
    finding = with_its_input(finding, finding.sighted.input, counterexample);
  }
  // The counterexample may fail for a reason of its own, though other inputs show a wrong step.
  if (has_counterexample &&
      (steps.empty() || (own_steps == 0 && fails_with_right_steps(traces[0])))) {
    if (auto finding = (steps.empty() ? search_finding : scoring_finding)(traces, moves, runner)) {
      if (finding->kind == FindingKind::kBestNotScored) locate_scoring(*finding, inquiry);
      result.findings.insert(result.findings.begin(), std::move(*finding));
    }
  }
  if (result.findings.empty() && result.legal_steps == 0)
    result.findings =
        inline_findings(inputs_to_follow(counterexample, aimed, runner), inquiry, moves);
  return result;
}

}  // namespace tessera::judge::slide
