// The executor for real programs: a fresh process and folder for each input. A language derives
// from it, builds in folder(), and says how to start the result.
//
// Local files. A driver sends each file that the program names to a stand-in, `file-NAME` in the
// run's folder. At first no such file exists, as on a judge. If the program then ends without
// having touched its input, it runs again with TESSERA_SUPPLY set, and each stand-in that it reads
// starts as a copy of the input.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "judge/core/executor.hpp"
#include "judge/exec/file.hpp"
#include "judge/exec/notes.hpp"
#include "judge/exec/process.hpp"

namespace tessera::judge {

class Program : public Executor {
 public:
  [[nodiscard]] const Build& build() const final { return build_; }
  Execution run(const Input& input, const Limits& limits, const Unwanted& unwanted) final;
  Crash read_crash(const Run& run, const Limits& limits) final;

 protected:
  struct Attempt {
    Execution execution;
    bool took_input = false;
    bool named_a_file = false;
  };

  [[nodiscard]] const ScratchFolder& folder() const { return folder_; }
  Build& mutable_build() { return build_; }
  // Runs another build of the program, with the local files that the usual one gets.
  [[nodiscard]] Execution run_other(const Arguments& arguments, const Input& input,
                                    const Limits& limits, const Unwanted& unwanted) const {
    return attempt(arguments, input, limits, unwanted, needs_files_).execution;
  }

  [[nodiscard]] virtual Arguments command(const Limits& limits) const = 0;
  // What it needs beyond the judge's few variables.
  [[nodiscard]] virtual Environment environment() const { return {}; }
  // The address space that its runtime takes beside the program's own memory.
  [[nodiscard]] virtual std::uint64_t reserve_mib() const { return 256; }

  // Puts what the program needs into its working folder.
  virtual void furnish(const std::filesystem::path& /*work*/, const Input& /*input*/,
                       bool /*supplies_files*/) const {}
  // Whether to try again with local files.
  [[nodiscard]] virtual bool may_want_files(const Attempt& attempt) const {
    return attempt.named_a_file && !attempt.took_input;
  }
  // Reads what the notes of a run mean in this language. It may throw if the program never started.
  virtual void interpret(const Notes& /*notes*/, Execution& /*execution*/) const {}
  // Adds to a crash what the notes do not say.
  virtual void complete(const Run& /*run*/, const Limits& /*limits*/, Crash& /*crash*/) {}
  // The text with the judge's paths left out.
  [[nodiscard]] virtual std::string in_users_terms(std::string text) const;

 private:
  [[nodiscard]] Attempt attempt(const Arguments& arguments, const Input& input, const Limits& limits,
                  const Unwanted& unwanted, bool supplies_files) const;
  void blame_machine(const Attempt& attempt, const Limits& limits) const;

  ScratchFolder folder_;
  Build build_;
  std::atomic<bool> needs_files_ = false;
};

}  // namespace tessera::judge
