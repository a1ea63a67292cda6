// Where programs are built and run: this machine, or a page's workers. A host keeps one build
// folder, and puts files there, gets them back and runs commands. It knows no language.
#pragma once

#include "judge/core/executor.hpp"

namespace tessera::judge {

using Arguments = std::vector<std::string>;
// NAME=value. Of two with one name, the first counts.
using Environment = std::vector<std::string>;

struct Command {
  enum class Kind : std::uint8_t {
    kOwnStep,  // A tool that at most parses the user's source, so it need not be isolated.
    kBuild,    // A tool that the source may direct, as #include does.
    kRun,      // The built program, in a folder of its own; see notes.hpp.
    kWarmRun   // The same, in a runtime that has run earlier tests. Any doubt makes it fail.
  };

  Kind kind = Kind::kRun;
  Arguments arguments;  // The first comes from Host::find or Host::path_of.
  Environment environment;
  Limits limits;
  std::uint64_t reserve_mib = 0;  // Address space that a runtime takes beside the program's memory.

  // For a tool, which runs in the build folder.
  std::string makes;  // The file or folder that it writes there.
  // If set, this and the arguments decide what it makes, so the host may reuse an earlier one.
  std::optional<std::string> made_from;
  // So do the files that it lists here, as a rule for make.
  std::string dependency_file;
  // It only saves time: it succeeds at once if there is an earlier one, and else runs on the side.
  bool is_optional = false;

  // For a run.
  Input input;
  decltype(Invocation::files) files;
  bool supplies_files = false;
  bool uses_process_stack = false;  // As opposed to one that its runtime makes.
  std::string probe;                // The file of that name, which core/prober.hpp describes.

  [[nodiscard]] bool is_tool() const { return kind == Kind::kOwnStep || kind == Kind::kBuild; }
};

struct Reply {
  Execution execution;
  bool read_input = false;
  std::string written;  // To the stand-ins for local files, beyond any copy of the input.
};

// Several threads may call it at once.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  // Names are relative to the build folder.
  [[nodiscard]] virtual std::string path_of(std::string_view name) const = 0;
  virtual void put(std::string_view name, std::string_view content) = 0;
  virtual std::string get(std::string_view name) = 0;
  // The paths in one of a tool's folders.
  [[nodiscard]] virtual Arguments list(const std::string& /*folder*/) const { return {}; }

  // What to call an installed tool in a command; nothing if it is missing.
  virtual std::optional<std::string> find(std::string_view tool) = 0;
  // Lets isolated commands read a folder, or a program with its installation. find() does so too.
  virtual void share(const std::string& /*path*/) {}

  // It gives up once `unwanted` is true.
  virtual Reply run(const Command& command, const Unwanted& unwanted) = 0;
  [[nodiscard]] virtual bool keeps_warm(const std::string& runtime) const = 0;
  // As in Executor.
  virtual void foresee(const std::vector<Input>& /*inputs*/,
                       const std::function<bool(const Input&)>& /*known*/) {}

  // Asked before a test or a failed build counts against the user. Throws Error if the host's own
  // limits may be the cause of a failure, and adds a remark where they only may matter.
  virtual void vouch_for(const Command& command, Reply& reply) const = 0;
};

}  // namespace tessera::judge
