// GCC on Windows. It builds the program, and a plain copy to place a crash.
#include <climits>

#include "assets/all_headers_hpp.hpp"
#include "assets/any_call_h.hpp"
#include "assets/any_call_hpp.hpp"
#include "assets/shim_c.hpp"
#include "assets/windows_runtime_c.hpp"
#include "base/error.hpp"
#include "judge/languages/native/toolchain.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"
#include "tessera/version.hpp"

namespace tessera::judge {
namespace {

// Many learners have the GCC 4.9 of Dev-C++, or the 6.3 of MinGW.org.
constexpr auto kNewerInGcc = std::to_array<NewerName>({{"auto [a, b]", 7},
                                                       {"clamp", 7},
                                                       {"gcd", 7},
                                                       {"lcm", 7},
                                                       {"optional", 7},
                                                       {"string_view", 7},
                                                       {"gnu++17", 5}});

class MingwToolchain final : public Toolchain {
 public:
  MingwToolchain(Workspace& work, Unit& unit) : work_(work), unit_(unit) {
    if (work.submission.sanitize) throw Error(msg::not_followed_on_windows());
    work.put("shim.c", assets::shim_c);
    work.build_once("shim.o",
                    {work.tools[0], "-O1", "-w", "-c", "-o", "shim.o", "-x", "c", "-std=gnu11",
                     concat("-DTESSERA_SHIM=", fingerprint(assets::shim_c))},
                    {{"windows_runtime.c", assets::windows_runtime_c}});
    if (!unit.is_c) work.put("include/bits/stdc++.h", assets::all_headers_hpp);
  }

  ToolRun build(std::string_view variant) override {
    const Submission& submission = work_.submission;
    const std::string output = program_file(variant);
    // MinGW's own printf knows %lld and %Lf, as a judge's does.
    Arguments arguments =
        Arguments{work_.tools[0], concat("-std=", unit_.standard.flag), "-w", "-static"} +
        (variant == kPlain ? Arguments{"-O0", "-g1"} : Arguments{"-O2"}) +
        Arguments{"-DONLINE_JUDGE", "-DBOJ", "-D__USE_MINGW_ANSI_STDIO=1"} +
        Arguments{"-Dgetchar_unlocked=getchar", "-Dputchar_unlocked=putchar"} +
        Arguments{"-iquote", submission.folder, "-idirafter", "include", unit_.file, "shim.o"} +
        Arguments{"-Wl,--image-base,0x400000,--wrap,fopen,--wrap,freopen,--wrap,access", "-o",
                  output};
    // The name must not be changed before the library has declared its own.
    if (has_word(unit_.source, "scanf_s"))
      arguments = arguments +
                  Arguments{"-include",
                            work_.put("scanf_s.h", "#include <stdio.h>\n#define scanf_s scanf\n")};
    if (unit_.is_c) arguments = arguments + old_c_flags();
    for (const std::string& folder : {submission.include, submission.testlib_folder}) {
      if (!folder.empty()) arguments.push_back("-I" + folder);
    }
    Command command = {.kind = Command::Kind::kBuild, .arguments = arguments, .makes = output};
    if (variant == kUsual && submission.is_cached) {
      command.made_from =
          concat(version(), unit_.source, work_.host.get(unit_.file), assets::any_call_hpp,
                 assets::any_call_h, assets::shim_c, assets::windows_runtime_c);
      command.arguments =
          arguments + Arguments{"-MMD", "-MF", command.dependency_file = "included"};
    }
    return work_.run(std::move(command));
  }

  [[nodiscard]] bool may_help(const Standard& /*other*/, std::string_view errors) const override {
    return contains(errors, " error: ") && !contains(errors, "ld returned");
  }

  void remark_on(const ToolRun& usual) override {
    if (usual.succeeded()) {
      if (uses_plain_long(work_.source())) work_.remark(msg::long_is_short_on_windows());
      return;
    }
    const std::string_view missing = line_after(usual.messages, "fatal error: ");
    if (missing.starts_with("sys/") || missing.starts_with("boost/"))
      throw Error(msg::needs_linux(printable(missing.substr(0, missing.find(':')))));
    if (contains(usual.messages, "__int128") &&
        !contains(work_.run_own_step({work_.tools[0], "-dumpmachine"}).output, "x86_64"))
      throw Error(msg::needs_64_bits());
    const std::string number = work_.run_own_step({work_.tools[0], "-dumpversion"}).output;
    const auto version = static_cast<int>(integer_in(word_after(number, 0)).value_or(INT_MAX));
    const bool binds_names =
        contains_any(replaced(code_only(work_.source()), " ", ""), {"auto[", "auto&["});
    refuse_old_runtime(usual.messages + (binds_names ? " auto [a, b] " : ""), kNewerInGcc, "GCC ",
                       version);
  }

  [[nodiscard]] std::optional<Crash> read_sanitizers(std::string_view /*variant*/,
                                                     const Execution& /*run*/) const override {
    return std::nullopt;
  }

  void interpret(const Notes& /*notes*/, Execution& execution) const override {
    if (!execution.outcome.succeeded() &&
        contains(execution.errors, "an instance of 'std::bad_alloc'"))
      execution.outcome.end = Outcome::End::kMemoryLimit;
  }

  [[nodiscard]] Hooks hooks() const override { return Hooks::kCompilers; }
  [[nodiscard]] std::optional<Message> why_unfollowed() const override {
    return msg::not_followed_on_windows();
  }

 private:
  Workspace& work_;
  Unit& unit_;
};

}  // namespace

std::unique_ptr<Toolchain> mingw_toolchain(Workspace& work, Unit& unit) {
  return std::make_unique<MingwToolchain>(work, unit);
}

}  // namespace tessera::judge
