// What a language declares, and the base that builds a source file.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/exec/program.hpp"
#include "judge/languages/languages.hpp"
#include "judge/languages/tool.hpp"
#include "judge/source/calls.hpp"
#include "judge/source/compile_error.hpp"

namespace tessera::judge {

inline constexpr std::size_t kMaxSourceBytes = std::size_t{16} << 20U;

// One file to build.
struct Job {
  Submission submission;
  std::string bytes;
  Arguments tools;  // The paths of the language's tools, in its order.
  const std::atomic<bool>* cancel = nullptr;
};

class SourceProgram : public Program {
 public:
  explicit SourceProgram(Job job) : job_(std::move(job)) {}

  // Builds it. A fault of the source is kept in build(); any other is thrown.
  void prepare(const Allowance& allowance);

  std::optional<Message> prepare_tracing() final;
  [[nodiscard]] std::optional<std::string> how_to_repeat(const Input& input) const final;

 protected:
  struct ToolRun {
    bool succeeded = false;
    bool over_limit = false;
    std::string output;
    std::string messages;  // Standard error, then the output.
  };

  // Throws CompileError.
  virtual void compile() = 0;
  // As prepare_tracing, but it may throw.
  virtual std::optional<Message> build_for_tracing() { return Program::prepare_tracing(); }

  // How a user builds and starts `file`, a word of the shell. The first may be empty.
  struct Usage {
    std::string build;
    std::string run;
  };
  [[nodiscard]] virtual Usage usage(const std::string& file) const = 0;
  // A call of `solution`, from each argument in JSON.
  [[nodiscard]] virtual std::string call_with(const std::vector<std::string>& arguments) const;

  // What to do about a compiler's message.
  [[nodiscard]] virtual Messages advise(std::string_view /*messages*/) const { return {}; }

  [[nodiscard]] const Submission& submission() const { return job_.submission; }
  [[nodiscard]] const std::string& tool(std::size_t index) const { return job_.tools.at(index); }
  [[nodiscard]] const std::string& source() const { return build().source; }
  [[nodiscard]] bool defines_solution() const { return submission().is_function; }
  // Its arguments and its result may then be of any type.
  [[nodiscard]] bool has_own_signature() const {
    return defines_solution() && submission().parameters.empty();
  }
  [[nodiscard]] const std::set<std::filesystem::path>& companions() const { return companions_; }
  [[nodiscard]] std::string original_folder() const;
  // The path of the judge's copy, which messages then show as the user's file.
  [[nodiscard]] const std::string& copy() const { return copy_; }

  [[nodiscard]] Unwanted cancelled() const {
    return [this] { return job_.cancel->load(); };
  }

  // Writes a file into the build folder, and returns its path.
  std::string put(const std::string& name, std::string_view content);
  void put_copy(const std::string& name, std::string_view content);

  // Runs in the build folder, with the user's environment.
  [[nodiscard]] ToolRun run_tool(Arguments arguments) const {
    return run_tool_with(environment(), std::move(arguments));
  }
  // It calls nothing virtual, so another thread may be in it while the program is destroyed.
  [[nodiscard]] ToolRun run_tool_with(Environment variables, Arguments arguments,
                                      bool sees_source = true) const;
  // For a step that reads none of the source, so cannot fail by it and needs no isolation.
  [[nodiscard]] ToolRun run_trusted(Arguments arguments) const {
    return run_tool_with(environment(), std::move(arguments), false);
  }
  // The same, but it throws if it fails. Returns its output.
  std::string run_own_step(const Arguments& arguments);
  struct Asset {
    std::string name;
    std::string_view content;
  };
  // Fills the folder `name` by running `command` on the files, or from the cache.
  void build_cached(const std::string& name, const std::vector<Asset>& files, Arguments command);
  // Throws CompileError if the source is at fault, and InputError if the compiler is.
  [[noreturn]] void fail(const ToolRun& run, const std::string& compiler) const;
  // Compiles the edited copy. If that fails the user's own text is tried, so that an error quotes
  // it, and so that an edit that misread it does no harm. False if the user's text was used.
  bool compile_copy(const std::string& name, std::string_view edited, std::string_view unedited,
                    const std::function<Arguments()>& command);
  // Throws CompileError unless `code` has the entry point's name.
  void require_entry(std::string_view code) const;

  [[nodiscard]] std::string in_users_terms(std::string text) const override;

 private:
  std::string decoded();
  [[noreturn]] void fail_tool(const ToolRun& run, const std::string& name) const;

  Job job_;
  std::string copy_;
  std::set<std::filesystem::path> companions_;
};

struct Language {
  std::vector<std::string_view> extensions;  // The usual one first.
  std::vector<Tool> tools;
  Allowance allowance;
  std::unique_ptr<SourceProgram> (*make)(Job job);
  bool calls_any_function = true;
};

// Each is in the file of its name.
Language python();
Language cpp();
Language c();
Language java();
Language javascript();
Language csharp();
Language kotlin();

template <typename Built>
std::unique_ptr<SourceProgram> make(Job job) {
  return std::make_unique<Built>(std::move(job));
}

}  // namespace tessera::judge
