#include "cli/clues.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "judge/problems/problems.hpp"
#include "judge/source/code.hpp"

namespace tessera::cli {
namespace {

constexpr std::string_view kDigits = "0123456789";
// A number farther up belongs to the machine, and not to the solution.
constexpr std::size_t kNearestParts = 4;

struct JudgeName {
  std::string_view judge;
  std::string_view words;
};

constexpr auto kJudges = std::to_array<JudgeName>({
    {"boj", "boj bj baekjoon baekjun backjoon acmicpc 백준"},
    {"programmers", "programmers pgs pg prgms 프로그래머스"},
    {"SWEA", "swea swexpertacademy"},
    {"LeetCode", "leetcode 리트코드"},
    {"Codeforces", "codeforces"},
    {"JUNGOL", "jungol 정올"},
    {"CodeUp", "codeup 코드업"},
    {"Softeer", "softeer 소프티어"},
});

bool is_one_of(std::string_view word, std::string_view words) {
  return !word.empty() && contains(concat(' ', words, ' '), concat(' ', lower_case(word), ' '));
}

// Its runs of digits, of Latin letters, and of other letters. BaekjoonHub writes a space as U+2005.
std::vector<std::string> words_in(std::string_view name) {
  const auto kind_of = [](char c) {
    return is_digit(c) ? 1 : is_ascii_letter(c) ? 2 : (c & 0x80) != 0 ? 3 : 0;
  };
  std::vector<std::string> words;
  int last = 0;
  for (const char c : replaced(std::string(name), "\u2005", " ")) {
    if (kind_of(c) != std::exchange(last, kind_of(c)) && last != 0) words.emplace_back();
    if (last != 0) words.back() += c;
  }
  return words;
}

std::string_view judge_named(std::string_view word) {
  for (const auto& [judge, words] : kJudges) {
    if (is_one_of(word, words)) return judge;
  }
  return "";
}

// Two letters may be someone's initials, so they count only alone or before a number.
std::string_view judge_in(const std::vector<std::string_view>& parts) {
  for (const std::string_view part : parts) {
    const std::vector<std::string> words = words_in(part);
    for (std::size_t i = 0; i < words.size(); ++i) {
      const bool is_clear = words[i].size() > 2 || words.size() == 1 ||
                            (i + 1 < words.size() && is_digit(words[i + 1][0]));
      if (is_clear && !judge_named(words[i]).empty()) return judge_named(words[i]);
    }
  }
  return "";
}

std::string_view stem_of(std::string_view name) { return name.substr(0, name.rfind('.')); }

// A number after a judge's name puts the others aside. One that may be a year or a date needs such
// a name, unless `takes_dates`. The game's own name, 2048, is never a problem's number.
std::vector<std::string> numbers_in(std::string_view part, bool is_file, bool takes_dates) {
  const std::vector<std::string> words = words_in(part);
  std::vector<std::string> labelled;
  std::vector<std::string> others;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (!is_digit(word[0]) || word[0] == '0' || word.size() < 4 || word.size() > 6 ||
        word == "2048")
      continue;
    const bool may_be_a_date =
        word.size() == 6 || (word.size() == 4 && word >= "2000" && word < "2050");
    // Folders such as BOJ_2024_study and jh_1004.
    const bool names_a_group =
        !is_file && may_be_a_date && i + 1 < words.size() && is_ascii_letter(words[i + 1][0]);
    const bool is_a_nickname = !is_file && i > 0 && words[i - 1].size() > 1 &&
                               is_ascii_letter(words[i - 1][0]) &&
                               judge::find_built_in(word) == nullptr;
    if (i > 0 && !judge_named(words[i - 1]).empty()) {
      if (!names_a_group) labelled.push_back(word);
    } else if (!is_a_nickname && (takes_dates || !may_be_a_date)) {
      others.push_back(word);
    }
  }
  return labelled.empty() ? others : labelled;
}

std::string letters_of(std::string_view text) {
  std::string letters;
  for (const std::string& word : words_in(text)) letters += judge_named(word).empty() ? word : "";
  return lower_case(letters);
}

// Solutions for Programmers are mostly named by the title alone.
std::vector<std::string> titled(std::string_view part) {
  for (const judge::BuiltIn& one : judge::built_in_problems()) {
    if (letters_of(part) ==
        letters_of(judge::problem_named(one.id).statement.title.in(Locale::kKorean)))
      return {std::string(one.id)};
  }
  return {};
}

// A name without what it says of the problem, its judge, its tier and the week.
std::string rest_of(std::string_view part, const Label& problem) {
  const auto is_counted = [](const std::string& word) {
    return is_one_of(
        word, "week w day level lv b s g p bronze silver gold platinum 월 주차 주 일차 회차 번");
  };
  const std::vector<std::string> words = words_in(part);
  std::string rest;
  bool is_whole = true;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    const bool counts =
        is_digit(word[0]) && word.size() <= 2 &&
        ((i > 0 && is_counted(words[i - 1])) || (i + 1 < words.size() && is_counted(words[i + 1])));
    const bool is_in_title = contains(letters_of(problem.title), lower_case(word)) &&
                             contains(letters_of(part), letters_of(problem.title));
    if (word == problem.number || counts || is_in_title || !judge_named(word).empty() ||
        (is_counted(word) && (word.size() > 1 || words.size() > 1)) ||
        is_one_of(word, "src main solution assignsubmission file")) {
      is_whole = false;
    } else {
      rest += (rest.empty() ? "" : " ") + word;
    }
  }
  return is_whole ? std::string(part) : rest;
}

}  // namespace

std::vector<Clue> addresses_in(std::string_view source) {
  constexpr std::size_t kFirstLines = 40;
  std::vector<Clue> clues;
  const std::vector<std::string_view> lines = split(source, '\n');
  for (std::size_t i = 0; i < std::min(lines.size(), kFirstLines); ++i) {
    for (const auto& [start, judge] : {std::pair("acmicpc.net/problem/", "boj"),
                                       {"boj.kr/", "boj"},
                                       {"icpc.me/", "boj"},
                                       {"testcase.ac/problems/", "boj"},
                                       {"testcase.ac/problems/boj/", "boj"},
                                       {"/lessons/", "programmers"}}) {
      const std::string_view number = judge::word_after(judge::line_after(lines[i], start), 0);
      if (!number.empty() && number.find_first_not_of(kDigits) == judge::kNowhere)
        clues.push_back({std::string(number), judge});
    }
  }
  return clues;
}

std::vector<Clue> clues_in_path(std::string_view path) {
  std::vector<std::string_view> parts = split(path, '/');
  if (parts.empty()) return {};
  std::reverse(parts.begin(), parts.end());
  parts[0] = stem_of(parts[0]);
  parts.resize(std::min(parts.size(), kNearestParts));
  const std::string judge(judge_in(parts));
  std::vector<std::string> numbers;
  for (std::size_t i = 0; i < parts.size() && numbers.empty(); ++i) {
    // As in 2003.py, and in BaekjoonHub's folder "2003. TITLE".
    const bool takes_dates =
        i == 0 ? words_in(parts[0]).size() == 1 : parts[i].find('.') <= 6 && !judge.empty();
    numbers = numbers_in(parts[i], i == 0, takes_dates);
    if (i > 0 || numbers.empty() || parts.size() < 2) continue;
    for (const std::string& outer : numbers_in(parts[1], false, false)) {
      if (judge::find_built_in(outer) != nullptr) numbers.push_back(outer);
    }
  }
  for (std::size_t i = 0; i < std::min<std::size_t>(parts.size(), 2) && numbers.empty(); ++i)
    numbers = titled(parts[i]);
  if (numbers.empty()) numbers = numbers_in(parts[0], true, true);
  std::vector<Clue> clues;
  clues.reserve(numbers.size());
  for (const std::string& number : numbers) clues.push_back({number, judge});
  return clues;
}

std::vector<std::string> people_in(const std::vector<std::string>& paths,
                                   const std::vector<Label>& problems) {
  std::string shared = paths.empty() ? "" : paths[0];
  for (const std::string& path : paths)
    shared.erase(std::mismatch(shared.begin(), shared.end(), path.begin(), path.end()).first,
                 shared.end());
  shared.erase(shared.rfind('/') + 1);
  std::vector<std::vector<std::string>> names(paths.size());
  std::size_t deepest = 1;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    std::vector<std::string_view> parts =
        split(std::string_view(paths[i]).substr(shared.size()), '/');
    for (std::string_view& part : parts) {
      if (&part == &parts.back() || part.ends_with(".zip")) part = stem_of(part);
      if (std::string rest = rest_of(part, problems[i]); !rest.empty())
        names[i].push_back(std::move(rest));
    }
    if (names[i].empty())
      names[i].emplace_back(shared.empty() ? paths[i] : split(shared, '/').back());
    deepest = std::max(deepest, names[i].size());
  }
  // A person mostly has one solution to a problem, where a folder for a topic has many.
  std::vector<std::string> best;
  std::size_t most_cells = 0;
  for (std::size_t depth = 0; depth < deepest && 3 * most_cells < 2 * paths.size(); ++depth) {
    std::vector<std::string> people;
    std::set<std::pair<std::string, std::string>> cells;
    for (std::size_t i = 0; i < paths.size(); ++i)
      cells.emplace(people.emplace_back(names[i][std::min(depth, names[i].size() - 1)]),
                    problems[i].number);
    if (cells.size() > most_cells) std::tie(best, most_cells) = std::pair(people, cells.size());
  }
  return best;
}

}  // namespace tessera::cli
