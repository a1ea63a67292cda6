// The subcommands: flags in, an exit code out. Errors that end in exit 2 are exceptions.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tessera/fit.hpp"
#include "tessera/slide.hpp"

namespace tessera::cli {

inline constexpr int kExitOk = 0;
inline constexpr int kExitFailureFound = 1;
inline constexpr int kExitError = 2;
inline constexpr int kExitStoppedAtLimit = 3;
inline constexpr int kExitInterrupted = 130;

struct PictureFlags {
  bool show = false;
  std::string svg;
  std::string html;
};

struct SlideFlags {
  std::string file = "-";
  SlideOptions options;
  bool json = false;
  PictureFlags pictures;
};

struct MoveFlags {
  std::string moves;
  std::string file = "-";
  bool json = false;
  bool show = false;
};

struct FitFlags {
  std::string file = "-";
  std::string table_file;
  FitOptions options;
  bool json = false;
  PictureFlags pictures;
};

// What defines a problem that is not built in.
struct OwnProblemFlags {
  std::string reference;
  std::vector<std::string> generators;
  std::string validator;
  std::string checker;
  std::string tolerance;
  std::optional<double> budget_seconds;
  bool call = false;

  friend bool operator==(const OwnProblemFlags&, const OwnProblemFlags&) = default;
};

struct CheckFlags {
  std::string problem;
  std::vector<std::string> solutions;
  std::string command;
  std::uint64_t seed = 1;
  std::string cases;
  int jobs = 0;
  std::optional<double> time_limit_seconds;
  std::optional<std::uint64_t> memory_mib;
  bool sanitize = false;
  bool no_trace = false;
  bool no_edits = false;
  bool profile = false;
  bool verdict_only = false;
  std::string save;
  bool json = false;
  std::string html;
  std::string csv;
  std::string reports;
  std::string isolate;
  std::string compare;
  std::string include;
  std::string problems;
  std::string format;
  bool watch = false;
  bool pypy = false;
  OwnProblemFlags own;

  [[nodiscard]] bool is_for_people() const { return !json && format != "gnu"; }
};

struct TestsFlags {
  std::string problem;
  std::string out;
  std::string audit;
  std::uint64_t seed = 1;
};

struct ProblemsFlags {
  std::string problem;
  bool json = false;
};

struct SolveFlags {
  std::string problem;
  std::string file = "-";
  bool json = false;
  PictureFlags pictures;
};

int run_2048(const SlideFlags& flags);
int run_move(const MoveFlags& flags);
int run_fit(const FitFlags& flags);
int run_check(const CheckFlags& given);
int run_tests(const TestsFlags& flags);
int run_problems(const ProblemsFlags& flags);
int run_solve(const SolveFlags& flags);

// Checks the files, and then asks for more.
int run_in_window(std::vector<std::string> files);

// Parses the flags and runs the subcommand.
int run(std::vector<std::string_view> arguments);

}  // namespace tessera::cli
