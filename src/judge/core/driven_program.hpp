// The base of executors whose programs start through a driver, which leaves notes (notes.hpp).
//
// Local files. A driver sends each file that the program names to a stand-in, `file-NAME` in the
// run's folder. At first no such file exists, as on a judge. If the program then ends without
// having touched its input, it runs again with TESSERA_SUPPLY set, and each stand-in that it reads
// starts as a copy of the input.
#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "judge/core/executor.hpp"
#include "judge/core/notes.hpp"

namespace tessera::judge {

class DrivenProgram : public Executor {
 public:
  [[nodiscard]] const Build& build() const final { return build_; }
  Crash read_crash(const Run& run, const Limits& limits) final;

 protected:
  struct Attempt {
    Execution execution;
    bool took_input = false;
    bool named_a_file = false;
  };

  Build& mutable_build() { return build_; }
  void remark(Message message) { build_.remarks.push_back(std::move(message)); }
  [[nodiscard]] bool needs_files() const { return needs_files_; }

  // `written` gives what it wrote to its stand-ins, beyond any copy of the input.
  [[nodiscard]] Attempt with_notes_read(Execution execution, bool read_standard_input,
                                        const std::function<std::string()>& written) const;
  // Attempts it as a judge would, and again with local files if it seems to want them.
  Attempt with_files_as_needed(const std::function<Attempt(bool supplies_files)>& attempt,
                               const Unwanted& unwanted);

  // Whether to try again with local files.
  [[nodiscard]] virtual bool may_want_files(const Attempt& attempt) const {
    return attempt.named_a_file && !attempt.took_input;
  }
  // Reads what the notes of a run mean in this language. It may throw if the program never started.
  virtual void interpret(const Notes& /*notes*/, Execution& /*execution*/) const {}
  // Adds to a crash what the notes do not say.
  virtual void complete(const Run& /*run*/, const Limits& /*limits*/, Crash& /*crash*/) {}
  // The text with the judge's paths left out.
  [[nodiscard]] virtual std::string in_users_terms(std::string text) const = 0;

 private:
  Build build_;
  std::atomic<bool> needs_files_ = false;
};

}  // namespace tessera::judge
