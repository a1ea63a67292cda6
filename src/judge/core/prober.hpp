// Runs probed copies of a program: to count its lines, to time them, or to try an edit.
// source/probes.hpp makes the copies. A copy reads the file `probe` in the folder of its run:
//
//   EDIT STEPS MILLISECONDS DELAY    and then, unless the language is typed, the copy's own source
//
// It ends with the note `cut` once it has taken so many steps, or so long if that is not 0.
// With an EDIT of -1 it also notes, however it ends, `steps COUNT` and for each line
//
//   ran LINE COUNT MICROSECONDS
//
// Lines are timed only if MILLISECONDS is given. Halfway through them the counts start again, and a
// COUNT then only tells whether a line has run since. A timer that slows the program much would see
// only the start of a long run, so it first waits for DELAY milliseconds.
#pragma once

#include <map>

#include "judge/core/runner.hpp"
#include "judge/source/probes.hpp"

namespace tessera::judge {

struct LineUse {
  std::int64_t count = 0;
  std::int64_t microseconds = 0;
};

struct ProbeResult {
  Run run;  // Only its verdict and its answer are filled in.
  bool was_cut = false;
  std::int64_t steps = 0;
  std::map<int, LineUse> lines;
};

class Prober {
 public:
  Prober(Runner& runner, bool enabled, bool with_edits);

  [[nodiscard]] const Outline& outline() const { return outline_; }
  // Those that the copy holds, once count() has given something.
  [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }

  // How often each line runs. Nothing if there is no copy, or if it does not end as `usual` did.
  std::optional<ProbeResult> count(const Run& usual, std::int64_t steps);
  // With the edit of this number, from 1, or with none. Several threads may call it at once.
  [[nodiscard]] ProbeResult run(const Run& usual, std::size_t edit, std::int64_t steps,
                                bool may_be_warm) const;
  // In a fresh process, with the edit written out as the user would write it. The copy is then
  // used up.
  Run run_as_written(const Run& usual, std::size_t edit, std::int64_t steps);
  // Nothing if there is no copy.
  std::optional<ProbeResult> time(const Input& input, double seconds, double delay);

 private:
  bool build(Copy copy, std::vector<Edit>& edits);
  [[nodiscard]] ProbeResult probe(const Run& usual, const ProbeRun& how, double seconds) const;

  Runner& runner_;
  Outline outline_;
  bool with_edits_;
  std::vector<Edit> edits_;
  std::map<Copy, bool> is_built_;
};

}  // namespace tessera::judge
