// Every flag, in the one file that includes CLI11, which is slow to compile.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <functional>

#include "base/error.hpp"
#include "base/platform.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/locale.hpp"
#include "cli/terminal.hpp"
#include "messages/cli.hpp"
#include "tessera/version.hpp"

namespace tessera::cli {
namespace {

using Text = const std::string&;

// CLI11 would read 010 as octal and wrap -1 around, so numbers are parsed here.
std::optional<std::uint64_t> whole_number(std::string_view text, std::uint64_t least,
                                          std::uint64_t most) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < least || value > most)
    return std::nullopt;
  return value;
}

template <typename Target>
void add_number(CLI::App& app, Text flag, Text name, Target& target, std::uint64_t least,
                std::uint64_t most, Text help) {
  const auto store = [=, &target](Text text) {
    const std::optional<std::uint64_t> value = whole_number(text, least, most);
    if (!value) throw Error(msg::bad_whole_number(flag, least, most, printable(text, 40)));
    target =
        static_cast<std::conditional_t<std::is_same_v<Target, int>, int, std::uint64_t>>(*value);
  };
  app.add_option_function<std::string>(flag, store, help)->type_name(name);
}

void add_seconds(CLI::App& app, Text flag, std::optional<double>& target, Text help) {
  const auto store = [flag, &target](Text text) {
    char* end = nullptr;
    target = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !std::isfinite(*target) || *target <= 0)
      throw Error(msg::bad_seconds(flag, printable(text, 40)));
  };
  app.add_option_function<std::string>(flag, store, help)->type_name("SECONDS");
}

CLI::Option* add_text(CLI::App& app, Text flag, Text name, std::string& target, Text help) {
  const auto store = [flag, &target](Text text) {
    if (text.empty()) throw Error(msg::flag_is_empty(flag));
    target = text;
  };
  return app.add_option_function<std::string>(flag, store, help)->type_name(name);
}

void add_choice(CLI::App& app, Text flag, Text choices, std::string& target, Text help) {
  const auto store = [=, &target](Text text) {
    const std::vector<std::string_view> known = split(choices, '|');
    if (std::find(known.begin(), known.end(), text) == known.end())
      throw Error(msg::bad_choice(flag, replaced(choices, "|", ", "), printable(text, 40)));
    target = text;
  };
  app.add_option_function<std::string>(flag, store, help)->type_name(choices);
}

void add_input(CLI::App& app, std::string& file) {
  add_text(app, "FILE", "", file, say(msg::help_file()));
}

void add_threads(CLI::App& app, int& threads) {
  add_number(app, "--threads", "T", threads, 1, kMaxThreads, say(msg::help_threads()));
}

void add_outputs(CLI::App& app, bool& json, PictureFlags& pictures) {
  app.add_flag("--json", json, say(msg::help_json()));
  app.add_flag("--show", pictures.show, say(msg::help_show()));
  add_text(app, "--svg", "FILE", pictures.svg, say(msg::help_svg()));
  add_text(app, "--html", "FILE", pictures.html, say(msg::help_html()));
}

void add_seed(CLI::App& app, std::uint64_t& seed) {
  add_number(app, "--seed", "N", seed, 0, UINT64_MAX, say(msg::help_seed()));
}

void add_own_problem(CLI::App& app, OwnProblemFlags& flags) {
  add_text(app, "--ref", "FILE", flags.reference, say(msg::help_ref()));
  app.add_option("--gen", flags.generators, say(msg::help_gen()))
      ->type_name("FILE")
      ->allow_extra_args(false);
  add_text(app, "--validator", "FILE", flags.validator, say(msg::help_validator()));
  add_text(app, "--checker", "FILE", flags.checker, say(msg::help_checker()));
  app.add_flag("--call", flags.call, say(msg::help_call()));
  const auto store_tolerance = [&flags](Text text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (text.empty() || *end != '\0' || value < 0 || (value != 0 && !std::isnormal(value)))
      throw Error(msg::bad_tolerance(printable(text, 40)));
    flags.tolerance = value == 0 ? "0" : text;
  };
  app.add_option_function<std::string>("--tolerance", store_tolerance, say(msg::help_tolerance()))
      ->type_name("EPS");
  add_seconds(app, "--budget", flags.budget_seconds, say(msg::help_budget()));
}

constexpr std::uint64_t kMaxMib = std::uint64_t{1} << 26U;

void describe(CLI::App& app, SlideFlags& flags) {
  SlideOptions& options = flags.options;
  add_input(app, flags.file);
  const auto store_moves = [&options](Text text) {
    options.moves = SlideOptions::kUnlimited;
    if (text == "unlimited") return;
    const std::optional<std::uint64_t> moves = whole_number(text, 0, SlideOptions::kMaxMoves);
    if (!moves) throw Error(msg::bad_moves(SlideOptions::kMaxMoves, printable(text, 40)));
    options.moves = static_cast<int>(*moves);
  };
  app.add_option_function<std::string>("--moves", store_moves, say(msg::help_moves()))
      ->type_name("K|unlimited");
  app.add_flag("--shortest", options.shortest, say(msg::help_shortest()));
  add_threads(app, options.threads);
  add_seconds(app, "--time-limit", options.time_limit_seconds, say(msg::help_search_time()));
  add_number(app, "--memory", "MIB", options.memory_mib, 1, kMaxMib,
             say(msg::help_search_memory()));
  add_outputs(app, flags.json, flags.pictures);
}

void describe(CLI::App& app, MoveFlags& flags) {
  app.add_option("MOVES", flags.moves, say(msg::help_move_letters()))->type_name("")->required();
  add_input(app, flags.file);
  app.add_flag("--json", flags.json, say(msg::help_json()));
  app.add_flag("--show", flags.show, say(msg::help_show_moves()));
}

void describe(CLI::App& app, FitFlags& flags) {
  add_input(app, flags.file);
  add_text(app, "TABLE_FILE", "", flags.table_file, say(msg::help_table_file()));
  app.add_flag("--flip", flags.options.flip, say(msg::help_flip()));
  app.add_flag_callback(
      "--no-rotate", [&flags] { flags.options.rotate = false; }, say(msg::help_no_rotate()));
  add_threads(app, flags.options.threads);
  add_outputs(app, flags.json, flags.pictures);
}

void describe(CLI::App& app, CheckFlags& flags) {
  add_text(app, "PROBLEM", "", flags.problem, say(msg::help_any_problem()));
  add_seed(app, flags.seed);
  app.add_option("SOLUTION", flags.solutions, say(msg::help_solutions()))->type_name("");
  add_text(app, "--cmd", "COMMAND", flags.command, say(msg::help_cmd()));
  add_text(app, "--cases", "DIR", flags.cases, say(msg::help_cases()));
  add_number(app, "--jobs", "J", flags.jobs, 1, 256, say(msg::help_jobs()));
  add_seconds(app, "--time-limit", flags.time_limit_seconds, say(msg::help_check_time()));
  add_number(app, "--memory", "MIB", flags.memory_mib, 1, kMaxMib, say(msg::help_check_memory()));
  app.add_flag("--sanitize", flags.sanitize, say(msg::help_sanitize()));
  app.add_flag("--no-trace", flags.no_trace, say(msg::help_no_trace()));
  app.add_flag("--no-edits", flags.no_edits, say(msg::help_no_edits()));
  app.add_flag("--profile", flags.profile, say(msg::help_profile()));
  app.add_flag("--verdict-only", flags.verdict_only, say(msg::help_verdict_only()));
  add_text(app, "--save", "DIR", flags.save, say(msg::help_save()));
  app.add_flag("--json", flags.json, say(msg::help_check_json()));
  add_text(app, "--html", "FILE", flags.html, say(msg::help_check_html()));
  add_text(app, "--csv", "FILE", flags.csv, say(msg::help_csv()));
  add_text(app, "--reports", "DIR", flags.reports, say(msg::help_reports()));
  add_choice(app, "--isolate", "auto|always|never", flags.isolate, say(msg::help_isolate()));
  add_choice(app, "--compare", "lines|words|exact", flags.compare, say(msg::help_compare()));
  add_text(app, "--include", "DIR", flags.include, say(msg::help_include()));
  add_text(app, "--problems", "DIR", flags.problems, say(msg::help_collection()));
  add_choice(app, "--format", "text|gnu", flags.format, say(msg::help_format()));
  app.add_flag("--watch", flags.watch, say(msg::help_watch()));
  app.add_flag("--pypy", flags.pypy, say(msg::help_pypy()));
  add_own_problem(app, flags.own);
}

void describe(CLI::App& app, TestsFlags& flags) {
  add_text(app, "PROBLEM", "", flags.problem, say(msg::help_problem()))->required();
  add_seed(app, flags.seed);
  add_text(app, "--out", "DIR", flags.out, say(msg::help_out()));
  add_text(app, "--audit", "DIR", flags.audit, say(msg::help_audit()));
}

void describe(CLI::App& app, ProblemsFlags& flags) {
  add_text(app, "PROBLEM", "", flags.problem, say(msg::help_problem()));
  app.add_flag("--json", flags.json, say(msg::help_problems_json()));
}

void describe(CLI::App& app, SolveFlags& flags) {
  add_text(app, "PROBLEM", "", flags.problem, say(msg::help_problem()))->required();
  add_input(app, flags.file);
  add_outputs(app, flags.json, flags.pictures);
}

// CLI11's own headings and flags, in the locale.
void add_common(CLI::App& app) {
  const std::string options = say(msg::help_options());
  app.option_defaults()->group(options);
  app.allow_windows_style_options(false);  // A path may start with a slash.
  app.set_help_flag("-h,--help", say(msg::help_help()))->group(options);
  app.add_option("--lang")
      ->description(say(msg::help_lang()))
      ->type_name("en|ko");  // For the help alone.
  app.get_formatter()->label("Usage", say(msg::help_usage()));
  app.get_formatter()->label("Positionals", say(msg::help_positionals()));
  app.get_formatter()->label("REQUIRED", say(msg::help_required()));
}

template <typename Kind>
bool is(const CLI::ParseError& error) {
  return dynamic_cast<const Kind*>(&error) != nullptr;
}

// CLI11's messages start with the flag's name, or with "Could not convert: " and that.
Message reworded(const CLI::ParseError& error, const CLI::App& app) {
  const std::string text = replaced(error.what(), "Could not convert: ", "");
  const std::string flag = text.substr(0, text.find_first_of(": "));
  if (is<CLI::ExtrasError>(error)) {
    const std::vector<std::string> extras = app.remaining(true);
    return msg::unexpected_arguments(extras.size(), CLI::detail::join(extras, " "));
  }
  if (is<CLI::RequiredError>(error)) return msg::argument_required(flag);
  if (is<CLI::ArgumentMismatch>(error)) return msg::takes_one_value(flag);
  if (is<CLI::ConversionError>(error)) return msg::takes_no_value(flag);
  return Message::of(text);
}

class Program {
 public:
  explicit Program(std::string_view command)
      : app_(say(msg::about()), "tessera"), command_(command) {
    add("2048", msg::about_2048(), "tessera 2048 board.txt --moves 10 --show", run_2048);
    add("move", msg::about_move(), "tessera move LLUR board.txt", run_move);
    add("fit", msg::about_fit(), "tessera fit puzzle.json --json", run_fit);
    add("check", msg::about_check(), "tessera check 12100 my.py", run_check);
    add("tests", msg::about_tests(), "tessera tests 84021 --out suite", run_tests);
    add("problems", msg::about_problems(), "tessera problems 3190", run_problems);
    add("solve", msg::about_solve(), "tessera solve 3190 input.txt --show", run_solve);
    app_.require_subcommand(0, 1);
    if (chosen_) return;
    add_common(app_);
    app_.footer(say(msg::help_footer(examples_)));
    app_.set_version_flag("--version", concat("tessera ", version(), " (", instruction_set(), ')'),
                          say(msg::help_version()));
  }

  [[nodiscard]] bool has_command() const { return chosen_ != nullptr; }

  int run(const std::vector<std::string_view>& arguments) {
    if (!chosen_ && !command_.starts_with('-')) throw Error(msg::no_command());
    try {
      app_.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForVersion& version) {
      print(concat(version.what(), '\n'));
      return kExitOk;
    } catch (const CLI::Success&) {
      print(app_.help());
      return kExitOk;
    } catch (const CLI::ParseError& error) {
      throw Error(msg::see_help(reworded(error, app_)));
    }
    if (!chosen_) throw Error(msg::no_command());
    return chosen_();
  }

 private:
  template <typename Flags>
  void add(Text name, const Message& purpose, Text example, int (*command)(const Flags&)) {
    examples_ += "  " + example + '\n';
    if (command_ != name && !command_.starts_with('-')) return;
    CLI::App* app = app_.add_subcommand(name, say(purpose))->group(say(msg::help_subcommands()));
    app->footer(say(msg::help_example(example)));
    if (command_ != name) return;
    add_common(*app);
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

int run(std::vector<std::string_view> arguments) {
  choose_locale(arguments);
  if (arguments.empty())
    return has_own_window() ? run_in_window({}) : throw Error(msg::no_command());
  Program program(arguments[0]);
  // Windows passes the files that are dropped on a program, by their full paths.
  if (std::error_code missing;
      kOnWindows && !program.has_command() && std::filesystem::exists(arguments[0], missing)) {
    const std::vector<std::string> files(arguments.begin(), arguments.end());
    return has_own_window() ? run_in_window(files) : run_check({.solutions = files});
  }
  return program.run(arguments);
}

}  // namespace tessera::cli
