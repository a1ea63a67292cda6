// Every flag, in the one file that includes CLI11, which is slow to compile.
#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <functional>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "grid/text.hpp"
#include "grid/threads.hpp"
#include "tessera/error.hpp"
#include "tessera/version.hpp"

namespace tessera::cli {
namespace {

using Text = const std::string&;

// CLI11 would read 010 as octal and wrap -1 around, so numbers are parsed here.
std::uint64_t whole_number(Text flag, Text text, std::uint64_t least, std::uint64_t most,
                           Text otherwise = "") {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < least || value > most) {
    throw InputError(concat(flag, " takes a whole number from ", least, " to the limit of ", most,
                            otherwise, ", not \"", printable(text, 40), '"'));
  }
  return value;
}

template <typename Target>
void add_number(CLI::App& app, Text flag, Text name, Target& target, std::uint64_t least,
                std::uint64_t most, Text help) {
  const auto store = [=, &target](Text text) {
    const std::uint64_t value = whole_number(flag, text, least, most);
    target =
        static_cast<std::conditional_t<std::is_same_v<Target, int>, int, std::uint64_t>>(value);
  };
  app.add_option_function<std::string>(flag, store, help)->type_name(name);
}

void add_time_limit(CLI::App& app, std::optional<double>& target, Text help) {
  const auto store = [&target](Text text) {
    char* end = nullptr;
    target = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !std::isfinite(*target) || *target <= 0) {
      throw InputError(concat("--time-limit takes a number of seconds above 0, not \"",
                              printable(text, 40), '"'));
    }
  };
  app.add_option_function<std::string>("--time-limit", store, help)->type_name("SECONDS");
}

CLI::Option* add_text(CLI::App& app, Text flag, Text name, std::string& target, Text help) {
  const auto store = [flag, &target](Text text) {
    if (text.empty()) throw InputError(flag + " is empty");
    target = text;
  };
  return app.add_option_function<std::string>(flag, store, help)->type_name(name);
}

void add_input(CLI::App& app, std::string& file) {
  add_text(app, "FILE", "", file, "Standard input if it is left out or -");
}

void add_threads(CLI::App& app, int& threads) {
  add_number(app, "--threads", "T", threads, 1, kMaxThreads, "Default: the cores available");
}

void add_outputs(CLI::App& app, bool& json, PictureFlags& pictures) {
  app.add_flag("--json", json, "Print the answer and its proof as JSON");
  app.add_flag("--show", pictures.show, "Draw the answer in the terminal");
  add_text(app, "--svg", "FILE", pictures.svg, "Write the answer as one picture");
  add_text(app, "--html", "FILE", pictures.html, "Write a page that steps through the answer");
}

void add_judge_basics(CLI::App& app, std::string& problem, std::uint64_t& seed,
                      std::string& language) {
  add_text(app, "PROBLEM", "", problem, "12100, 12094 or 84021")->required();
  add_number(app, "--seed", "N", seed, 0, UINT64_MAX,
             "The same seed gives the same tests. Default: 1");
  add_text(app, "--lang", "en|ko", language, "Default: the locale's");
}

constexpr std::uint64_t kMaxMib = std::uint64_t{1} << 26U;

void describe(CLI::App& app, SlideFlags& flags) {
  SlideOptions& options = flags.options;
  add_input(app, flags.file);
  const auto store_moves = [&options](Text text) {
    options.moves = SlideOptions::kUnlimited;
    if (text == "unlimited") return;
    options.moves = static_cast<int>(
        whole_number("--moves", text, 0, SlideOptions::kMaxMoves, ", or unlimited"));
  };
  app.add_option_function<std::string>("--moves", store_moves, "At most this many. Default: 5")
      ->type_name("K|unlimited");
  app.add_flag("--shortest", options.shortest, "Also prove the fewest moves that reach the answer");
  add_threads(app, options.threads);
  add_time_limit(app, options.time_limit_seconds,
                 "For each case; then print the best so far and exit 3");
  add_number(app, "--memory", "MIB", options.memory_mib, 1, kMaxMib, "Default: 512");
  add_outputs(app, flags.json, flags.pictures);
}

void describe(CLI::App& app, MoveFlags& flags) {
  app.add_option("MOVES", flags.moves, "Letters L, R, U and D")->type_name("")->required();
  add_input(app, flags.file);
  app.add_flag("--show", flags.show, "Draw every move");
}

void describe(CLI::App& app, FitFlags& flags) {
  add_input(app, flags.file);
  add_text(app, "TABLE_FILE", "", flags.table_file, "The table, if FILE holds only the board");
  app.add_flag("--flip", flags.options.flip, "Also allow mirror images");
  app.add_flag_callback(
      "--no-rotate", [&flags] { flags.options.rotate = false; }, "Do not turn pieces");
  add_threads(app, flags.options.threads);
  add_outputs(app, flags.json, flags.pictures);
}

void describe(CLI::App& app, CheckFlags& flags) {
  add_judge_basics(app, flags.problem, flags.seed, flags.language);
  app.add_option("SOLUTION", flags.solutions, "Python, C++, C, Java or JavaScript files")
      ->type_name("");
  add_text(app, "--cmd", "COMMAND", flags.command,
           "Check a shell command that reads standard input");
  add_text(app, "--cases", "DIR", flags.cases, "Run the .in files in DIR first");
  add_number(app, "--jobs", "J", flags.jobs, 1, 256,
             "Tests at a time. Default: the cores available");
  add_time_limit(app, flags.time_limit_seconds,
                 "CPU time a test. Default: the problem's, with the language's allowance");
  add_number(app, "--memory", "MIB", flags.memory_mib, 1, kMaxMib,
             "Default: 512, with the language's allowance");
  app.add_flag("--sanitize", flags.sanitize, "Build C and C++ with ASan and UBSan");
  add_text(app, "--save", "DIR", flags.save, "Keep the counterexample as .in and .out");
  app.add_flag("--json", flags.json, "Print one JSON object a solution");
  add_text(app, "--html", "FILE", flags.html, "Write the report with its counterexample drawn");
}

void describe(CLI::App& app, TestsFlags& flags) {
  add_judge_basics(app, flags.problem, flags.seed, flags.language);
  add_text(app, "--out", "DIR", flags.out, "Write the suite as NAME.in and NAME.out");
  add_text(app, "--audit", "DIR", flags.audit,
           "Report illegal inputs, wrong answers and missed mistakes");
}

constexpr const char* kNoCommand =
    "name a command: 2048, move, fit, check or tests; see tessera --help";

class Program {
 public:
  explicit Program(std::string_view command)
      : app_(
            "Exact solvers and an offline judge for 2048 without new tiles, and for filling holes.",
            "tessera"),
        command_(command) {
    add("2048", "The largest tile within K moves", "tessera 2048 board.txt --moves 10 --show",
        run_2048);
    add("move", "Apply moves to a 2048 board", "tessera move LLUR board.txt", run_move);
    add("fit", "The most cells that pieces can fill", "tessera fit puzzle.json --json", run_fit);
    add("check", "Find a tiny counterexample for a solution, which runs with your rights",
        "tessera check 12100 my.py", run_check);
    add("tests", "Write a test suite, or audit one", "tessera tests 84021 --out suite", run_tests);
    app_.footer("Examples:\n" + examples_ +
                "\nExit codes: 0 answered, 1 failure found, 2 bad usage or input, 3 stopped at a "
                "limit,\n130 interrupted.");
    app_.set_version_flag("--version", concat("tessera ", version(), " (", instruction_set(), ')'));
    app_.require_subcommand(0, 1);
  }

  int run(int argc, const char* const* argv) {
    if (!chosen_ && !command_.starts_with('-')) throw InputError(kNoCommand);
    try {
      app_.parse(argc, argv);
    } catch (const CLI::CallForVersion& version) {
      print(concat(version.what(), '\n'));
      return kExitOk;
    } catch (const CLI::Success&) {
      print(app_.help());
      return kExitOk;
    } catch (const CLI::ParseError& error) {
      throw InputError(concat(error.what(), "; see tessera --help"));
    }
    if (!chosen_) throw InputError(kNoCommand);
    return chosen_();
  }

 private:
  template <typename Flags>
  void add(Text name, Text purpose, Text example, int (*command)(const Flags&)) {
    examples_ += "  " + example + '\n';
    // Only what is needed is set up: a whole run takes well under a millisecond.
    if (command_ != name && !command_.starts_with('-')) return;
    CLI::App* app = app_.add_subcommand(name, purpose);
    app->footer("Example:\n  " + example);
    if (command_ != name) return;
    const auto flags = std::make_shared<Flags>();
    describe(*app, *flags);
    chosen_ = [flags, command] { return command(*flags); };
  }

  CLI::App app_;
  std::string_view command_;
  std::string examples_;
  std::function<int()> chosen_;
};

}  // namespace

int run(int argc, const char* const* argv) {
  const std::string_view command = argc > 1 ? argv[1] : "";
  // With no flags there is nothing to parse, and setting CLI11 up takes longer than solving.
  const std::string file = argc == 3 ? argv[2] : "-";
  if (argc == 2 || (argc == 3 && !file.empty() && file[0] != '-')) {
    if (command == "2048") return run_2048({.file = file});
    if (command == "fit") return run_fit({.file = file});
  }
  return Program(command).run(argc, argv);
}

}  // namespace tessera::cli
