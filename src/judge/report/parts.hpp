// The pieces of a report that several formats show.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/report/report.hpp"

namespace tessera::judge {

std::string_view verdict_code(Verdict verdict);

Message verdict_words(Verdict verdict);

Message headline(const Report& report);
Message expected_text(const Run& failure);
Message got_text(const Run& failure);
Message footer(const Report& report);

// Its start, if the program was too slow or too hungry on it and it is long: nobody would read it.
Message input_text(const Terms& terms, const Run& failure);
bool shows_whole_input(const Run& failure);

// Of a function: one grid or several, or else plain text.
struct Argument {
  using Cells = std::vector<std::vector<std::string>>;

  Message name;
  std::vector<Cells> grids;
  bool has_strings = false;  // Each row is written as one.
  std::string text;
};

// Nothing unless one of them is a grid.
std::vector<Argument> arguments_with_grids(const Terms& terms, const Input& input);
Message arguments_text(const std::vector<Argument>& arguments);

// The line of the compiler's message that says what is wrong.
std::string compile_error_line(const Message& error, Locale locale);
std::string case_in_brief(const Run& failure, Locale locale);
// The one sentence that says most.
std::string summary_of(const Report& report, Locale locale);

// Its number and its title, if it has one.
std::string name_of(const Problem& problem, Locale locale);
// Each once, in the order of their numbers.
std::vector<const Problem*> problems_in(const std::vector<Result>& results);
std::string page_title(const std::vector<Result>& results);

// `start` is a tag and any attributes.
std::string tagged(std::string_view start, std::string_view html);
std::string element(std::string_view start, std::string_view text);

// The most useful first. The diagnosis is one of them, with no kind and no place.
std::vector<Finding> findings_to_show(const Report& report);
// The table is left out where a line to look at says more.
bool shows_questions(const Report& report);
Message profile_heading(const Profile& profile);

// The call or the command that repeats the failure, or one that repeats the check if that is long.
std::optional<std::string> repeat_text(const Problem& problem, const Report& report);

// The user's lines that a finding points at, with their numbers. They are the ten round its
// statement, or else the first `most_lines` of its function.
struct Excerpt {
  int first_line = 0;
  int marked_line = 0;
  std::vector<std::string> lines;
  bool is_cut = false;
};
Excerpt excerpt_of(std::string_view source, const Finding& finding, int most_lines);
std::string excerpt_text(const Excerpt& excerpt);
// With no tabs or control characters, and cut if it is long.
std::string shown_line(std::string_view line);

// The lines before and after, as in a diff.
std::string edit_text(const SmallEdit& edit);
// The costliest lines, with their shares.
std::string profile_text(std::string_view source, const Profile& profile);

// Side by side, under their titles.
std::string exhibits_text(const std::vector<Exhibit>& exhibits, Locale locale);

Message result_of(const Question& question);
// A line for each question, with how many of its puzzles were answered rightly.
std::string questions_text(const std::vector<Question>& questions, Locale locale);

// The program's boards beside the right ones, a step at a time. Empty if there are none, or if a
// cell holds what cannot be drawn as a tile.
std::string steps_html(const std::vector<Step>& steps, Locale locale);

// The right answer, drawn.
std::optional<draw::Picture> proof_of(const Problem& problem, const Run& failure, Locale locale);

}  // namespace tessera::judge
