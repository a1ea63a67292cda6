#include "judge/core/prober.hpp"

#include <algorithm>

namespace tessera::judge {
namespace {

constexpr int kMostBuilds = 4;
// More would slow the compiler, and a method of the JVM holds only 64 KiB.
constexpr std::size_t kMostSwitchedEdits = 1200;
constexpr double kMostSecondsOfAnEditedRun = 2;
constexpr std::int64_t kUnlimitedSteps = std::int64_t{1} << 50U;

// After errors in a copy: leaves out the edits whose code has them. If none has, a jump or a
// dropped assignment may have upset the rest of its function. Failing that, the probes go.
void leave_out_faults(const Outline& outline, const Probed& copy, const std::vector<int>& errors,
                      std::vector<Edit>& edits, std::set<int>& bare_lines) {
  std::set<std::size_t> numbers;
  std::set<int> lines;
  for (const int error : errors) {
    if (error < 1 || error > std::ssize(copy.origins)) continue;
    const Probed::Origin& origin = copy.origins[static_cast<std::size_t>(error - 1)];
    numbers.insert(origin.edit);
    lines.insert(origin.line);
  }
  std::size_t number = 0;
  if (std::erase_if(edits, [&](const Edit&) { return numbers.contains(++number); }) > 0) return;
  const auto may_upset = [&](const Edit& edit) {
    const int own = outline.first_line(outline.statements[edit.statement]);
    return std::any_of(lines.begin(), lines.end(), [&](int line) {
      return line == own || (edit.switches[0].form <= Switch::Form::kStatement &&
                             outline.function_at(line) == outline.function_at(own));
    });
  };
  if (std::erase_if(edits, may_upset) == 0) bare_lines.merge(lines);
}

}  // namespace

Prober::Prober(Runner& runner, bool enabled, bool with_edits)
    : runner_(runner),
      outline_(enabled ? std::string_view(runner.executor().build().code) : "",
               runner.executor().build().syntax),
      with_edits_(with_edits) {}

bool Prober::build(Copy copy, std::vector<Edit>& edits) {
  if (outline_.statements.empty()) return false;
  if (is_built_.contains(copy)) return is_built_[copy];
  const bool is_typed = outline_.syntax.is_typed;
  if (copy == Copy::kEdited && with_edits_) edits = small_edits(outline_);
  // A driver's own code may follow the user's.
  const auto last_line = std::ssize(split(runner_.executor().build().source, '\n'));
  std::erase_if(edits, [&](const Edit& edit) {
    return outline_.first_line(outline_.statements[edit.statement]) > last_line;
  });
  if (is_typed) edits.resize(std::min(edits.size(), kMostSwitchedEdits));
  std::set<int> bare_lines;
  for (int attempt = 0; attempt < kMostBuilds; ++attempt) {
    const Probed text = is_typed ? probed(outline_, edits, bare_lines) : Probed();
    const ProbedBuild built = runner_.executor().build_probed(copy, text.text);
    if (built.succeeded) return is_built_[copy] = true;
    if (built.faulty_lines.empty()) break;
    leave_out_faults(outline_, text, built.faulty_lines, edits, bare_lines);
  }
  return is_built_[copy] = false;
}

ProbeResult Prober::probe(const Run& usual, const ProbeRun& how, double seconds) const {
  Limits limits = runner_.limits();
  limits.cpu_seconds = seconds;
  const Execution execution = runner_.executor().run_probed(how, usual.input, limits,
                                                            [this] { return runner_.cancelled(); });
  if (runner_.cancelled()) throw Interrupted();
  ProbeResult result = {{.input = usual.input, .expected = usual.expected}};
  for (const std::string_view note : split(execution.driver_log, '\n')) {
    const std::vector<std::string_view> fields = split(note, '\t');
    const auto number = [&](std::size_t at) { return integer_in(fields[at]).value_or(0); };
    result.was_cut = result.was_cut || note == "cut";
    if (fields.size() == 2 && fields[0] == "steps") result.steps = number(1);
    if (fields.size() == 4 && fields[0] == "ran")
      result.lines[static_cast<int>(number(1))] = {number(2), number(3)};
  }
  const Outcome::End end = execution.outcome.end;
  if (result.was_cut || end == Outcome::End::kCpuLimit || end == Outcome::End::kCancelled) {
    result.run.verdict = Verdict::kTimeLimit;
  } else if (!execution.outcome.succeeded()) {
    result.run.verdict = Verdict::kRuntimeError;
  } else if (how.copy == Copy::kEdited) {
    const bool returns_result = runner_.executor().build().returns_result;
    grade(runner_.problem(), returns_result ? execution.result.value_or("") : execution.output,
          result.run);
  }
  return result;
}

std::optional<ProbeResult> Prober::count(const Run& usual, std::int64_t steps) {
  if (!build(Copy::kEdited, edits_)) return std::nullopt;
  const std::string source = outline_.syntax.is_typed ? "" : probed(outline_).text;
  ProbeResult result = probe(usual, {Copy::kEdited, concat("-1 ", steps, " 0 0\n", source)},
                             runner_.limits().cpu_seconds);
  const bool ends_alike = usual.answered()
                              ? result.run.answered() && result.run.answer == usual.answer
                              : !result.run.answered();
  return ends_alike ? std::optional(std::move(result)) : std::nullopt;
}

ProbeResult Prober::run(const Run& usual, std::size_t edit, std::int64_t steps,
                        bool may_be_warm) const {
  std::string source;
  if (!outline_.syntax.is_typed) {
    const std::string edited =
        spliced(outline_.source, edit == 0 ? std::vector<Splice>() : edits_[edit - 1].splices);
    source = probed(Outline(edited, outline_.syntax)).text;
  }
  return probe(usual, {Copy::kEdited, concat(edit, ' ', steps, " 0 0\n", source), may_be_warm},
               std::min(runner_.limits().cpu_seconds, kMostSecondsOfAnEditedRun));
}

// A switch may build where its edit does not, as with a statement that it makes unreachable.
Run Prober::run_as_written(const Run& usual, std::size_t edit, std::int64_t steps) {
  if (outline_.syntax.is_typed) {
    is_built_[Copy::kEdited] = false;
    const std::string edited = spliced(outline_.source, edits_[edit - 1].splices);
    if (!runner_.executor().build_probed(Copy::kEdited, edited).succeeded) return usual;
  }
  return run(usual, edit, steps, false).run;
}

std::optional<ProbeResult> Prober::time(const Input& input, double seconds, double delay) {
  std::vector<Edit> none;
  if (!build(Copy::kProfiled, none)) return std::nullopt;
  const std::string source = outline_.syntax.is_typed    ? ""
                             : outline_.syntax.indents() ? std::string(outline_.source)
                                                         : probed(outline_).text;
  const auto milliseconds = static_cast<int>(1000 * seconds);
  // It ends itself, but only between statements, and a sampler's thread takes time too.
  return probe({input},
               {Copy::kProfiled, concat("-1 ", kUnlimitedSteps, ' ', milliseconds, ' ',
                                        static_cast<int>(1000 * delay), '\n', source)},
               3 * seconds + delay + 2);
}

}  // namespace tessera::judge
