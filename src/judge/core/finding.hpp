// What a check found, as data. Words are chosen when a report is drawn from it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/core/run.hpp"
#include "judge/source/edits.hpp"

namespace tessera::judge {

// In the user's own file. Lines count from 1.
struct Place {
  std::string function;  // Empty at the top level.
  int first_line = 0;
  int last_line = 0;

  friend bool operator==(const Place&, const Place&) = default;
};

// The function that has a line, or else that line alone.
inline Place place_of_line(const Outline& outline, int line) {
  const Statement* function = outline.function_at(line);
  if (function == nullptr) return {"", line, line};
  return {printable(function->name), outline.first_line(*function), outline.last_line(*function)};
}

// Where a trace showed a finding, so that this part of the run can be traced again more closely.
struct Sighted {
  Input input;
  int first_event = 0;
  int last_event = 0;
  int variant = 0;  // Tells apart findings of one kind in one place.
};

using Rows = std::vector<std::vector<std::int64_t>>;

// A grid that a finding shows.
struct Exhibit {
  std::string_view key;  // In JSON.
  Message title;
  Rows rows;
  bool has_numbers = true;  // Otherwise a cell is only filled or not.
};

// The program's state at one point, and what it should be.
struct Step {
  Rows yours;
  Rows right;
};

enum class FindingKind : std::uint8_t {
  kUnsteady,
  kExtraOutput,
  kCrash,
  kWrongMove,
  kStaleBoard,
  kWrongDepth,
  kBestNotScored,
  kMoveNotTried,
  kWrongShape,
  kNeverMatches,
  kWrongCount,
  kTurnMissed,
  kMirrorAccepted,
  kOtherShapeAccepted,
  kPositionMatters,
  kNeighbourDisturbs,
  kPieceUsedTwice,
  kHoleUsedTwice,
  kFailsWhen,
  kUnreadInput,
  kSmallEdit,
  kStuck,
};
using FindingKinds = std::vector<FindingKind>;

// As JSON and CSV name it, which is kept for good.
inline std::string_view id_of(FindingKind kind) {
  // clang-format off
  constexpr std::array kIds = {
      "unsteady", "extra-output", "crash",
      "wrong-move", "stale-board", "wrong-depth", "best-not-scored", "move-not-tried",
      "wrong-shape", "never-matches", "wrong-count", "turn-missed", "mirror-accepted",
      "other-shape-accepted", "position-matters", "neighbour-disturbs", "piece-used-twice",
      "hole-used-twice", "fails-when", "unread-input", "small-edit", "stuck"};
  // clang-format on
  static_assert(kIds.size() == static_cast<std::size_t>(FindingKind::kStuck) + 1);
  return kIds.at(static_cast<std::size_t>(kind));
}

// A fact about inputs, with counts of tests: the failed ones, and all with it and without it.
struct Situation {
  std::string id;
  int failed = 0;
  int with = 0;
  int without = 0;
};

// With counts of tests: those that it cures, and all that failed and passed without it.
struct SmallEdit {
  std::vector<Hunk> hunks;
  int cured = 0;
  int failing = 0;
  int passing = 0;
};

// One thing that the program was seen to do wrong.
struct Finding {
  FindingKind kind{};
  Message text;
  std::optional<Place> place;
  Messages details;
  std::vector<Exhibit> exhibits;
  std::vector<Step> steps;  // From the input to the fault.
  int line = 0;             // The one statement to look at, if that is known.
  Sighted sighted;
  std::optional<Situation> situation;
  std::optional<SmallEdit> edit;

  [[nodiscard]] bool is_one_of(const FindingKinds& kinds) const {
    return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
  }
};

// One ability, tried on several tiny inputs.
struct Question {
  Message text;
  std::size_t right = 0;
  std::size_t asked = 0;
};

struct CostlyLine {
  int line = 0;
  std::string function;
  double share = 0;
};

struct Profile {
  std::vector<CostlyLine> lines;  // The dearest first. Empty if they could not be timed.
  Messages advice;
};

struct Report {
  std::string solution;
  std::string path;  // What names it in a command, if `solution` does not.
  std::string source;
  Verdict verdict = Verdict::kAccepted;
  std::optional<Message> compile_error;
  int faulty_line = 0;         // The first that the compiler blames.
  std::optional<Run> failure;  // In a trial, its one run, which may be right.
  bool is_trial = false;
  bool knows_answer = true;
  std::vector<Finding> findings;  // The most useful first.
  std::vector<Question> questions;
  std::optional<std::string> diagnosis;
  Messages diagnosis_in_words;  // The first says what it is.
  std::optional<Profile> profile;
  Messages evidence;
  Messages doubts;                  // Why an AC is thin evidence. They are among the evidence too.
  std::optional<std::string> call;  // The failure, as a call in the solution's language.
  std::optional<std::string> command;  // Or as a shell command.
  std::optional<std::string> saved_case;
  bool isolated = false;
  std::size_t runs = 0;
  std::optional<std::size_t> further_tests;  // How many it was to get, if it passed the suite.
  std::uint64_t seed = 0;
  std::uint64_t max_ms = 0;
  std::uint64_t max_mib = 0;

  void add(Message sentence) { evidence.push_back(std::move(sentence)); }
  void add(const Messages& sentences) {
    evidence.insert(evidence.end(), sentences.begin(), sentences.end());
  }
};

}  // namespace tessera::judge
