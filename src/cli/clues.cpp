#include "cli/clues.hpp"

#include <algorithm>
#include <array>

#include "judge/problems/problems.hpp"
#include "judge/source/code.hpp"

namespace tessera::cli {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSeparators = " _-.,()[]#";
// A number farther up belongs to the machine, and not to the solution.
constexpr std::size_t kNearestParts = 4;

struct JudgeName {
  std::string_view judge;
  std::string_view words;
};

constexpr auto kJudges = std::to_array<JudgeName>({
    {"boj", "boj bj baekjoon baekjun backjoon acmicpc 백준"},
    {"programmers", "programmers programmer pgs pg prgms 프로그래머스"},
    {"SWEA", "swea swexpertacademy"},
    {"LeetCode", "leetcode 리트코드"},
    {"Codeforces", "codeforces"},
    {"JUNGOL", "jungol 정올"},
    {"CodeUp", "codeup 코드업"},
    {"Softeer", "softeer 소프티어"},
});

bool is_one_of(std::string_view word, std::string_view words) {
  return !word.empty() && contains(concat(' ', words, ' '), concat(' ', word, ' '));
}

// Its runs of digits, of Latin letters in lower case, and of other letters.
std::vector<std::string> words_in(std::string_view name) {
  const auto kind_of = [](char c) {
    return is_digit(c) ? 1 : is_ascii_letter(c) ? 2 : (c & 0x80) != 0 ? 3 : 0;
  };
  std::vector<std::string> words;
  int last = 0;
  for (const char c : lower_case(name)) {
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

std::string_view judge_in(const std::vector<std::string_view>& parts) {
  for (const std::string_view part : parts) {
    for (const std::string& word : words_in(part)) {
      if (!judge_named(word).empty()) return judge_named(word);
    }
  }
  return "";
}

std::string_view stem_of(std::string_view name) { return name.substr(0, name.rfind('.')); }

// A year or a date is as likely as a problem of that number, so it takes a judge's name before it.
// The game's own name, 2048, is among them.
std::vector<std::string> numbers_in(std::string_view part, bool is_file, bool takes_dates) {
  const std::vector<std::string> words = words_in(part);
  std::vector<std::string> numbers;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (!is_digit(word[0]) || word[0] == '0' || word.size() < 4 || word.size() > 6) continue;
    const bool is_labelled = i > 0 && !judge_named(words[i - 1]).empty();
    const bool may_be_a_date =
        word.size() == 6 || (word.size() == 4 && word >= "2000" && word < "2050");
    // As in user1004 or tmp8271x.
    const bool is_in_a_word = !is_file && i > 0 && words[i - 1].size() > 1 &&
                              is_ascii_letter(words[i - 1][0]) &&
                              contains(lower_case(part), words[i - 1] + word);
    if (word != "2048" && (is_labelled || (!is_in_a_word && (takes_dates || !may_be_a_date))))
      numbers.push_back(word);
  }
  return numbers;
}

// Solutions for Programmers are mostly named by the title alone.
std::vector<std::string> titled(std::string_view part) {
  const auto letters_of = [](std::string_view text) {
    std::string letters;
    for (const std::string& word : words_in(text)) letters += judge_named(word).empty() ? word : "";
    return letters;
  };
  for (const judge::BuiltIn& one : judge::built_in_problems()) {
    const bool is_korean =
        std::any_of(part.begin(), part.end(), [](char c) { return (c & 0x80) != 0; });
    if (is_korean && letters_of(part) == letters_of(judge::problem_named(one.id).statement.title.in(
                                             Locale::kKorean)))
      return {std::string(one.id)};
  }
  return {};
}

// What is left of a name without the problem's number and title, and any judge's name.
std::string rest_of(std::string_view part, const std::vector<std::string>& problem) {
  std::string rest(part);
  for (const std::string& known : problem) {
    if (!known.empty()) rest = replaced(std::move(rest), known, "");
  }
  for (const std::string& word : words_in(rest)) {
    if (!judge_named(word).empty()) rest.erase(lower_case(rest).find(word), word.size());
  }
  const std::vector<std::string> words = words_in(rest);
  const auto is_usual = [](const std::string& word) {
    return is_one_of(word, "week w day src main solution 주차 주 일차 회차 번") ||
           (is_digit(word[0]) && word.size() <= 2);
  };
  const bool is_numbered_person = words.size() == 1 && is_digit(words[0][0]);
  return std::all_of(words.begin(), words.end(), is_usual) && !is_numbered_person
             ? ""
             : std::string(trimmed(rest, kSeparators));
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
    // A file that is named by its number alone means that number.
    numbers = numbers_in(parts[i], i == 0, i == 0 && words_in(parts[0]).size() == 1);
    if (numbers.empty() && i < 2) numbers = titled(parts[i]);
    if (i > 0 || numbers.empty() || parts.size() < 2) continue;
    for (const std::string& outer : numbers_in(parts[1], false, false)) {
      if (judge::find_built_in(outer) != nullptr) numbers.push_back(outer);
    }
  }
  for (std::size_t i = 0; i < (judge.empty() ? 1U : 2U) && i < parts.size() && numbers.empty(); ++i)
    numbers = numbers_in(parts[i], i == 0, true);
  std::vector<Clue> clues;
  clues.reserve(numbers.size());
  for (const std::string& number : numbers) clues.push_back({number, judge});
  return clues;
}

std::vector<std::string> people_in(const std::vector<std::string>& paths,
                                   const std::vector<std::vector<std::string>>& problems) {
  std::string shared = paths.empty() ? "" : paths[0];
  for (const std::string& path : paths)
    shared.erase(std::mismatch(shared.begin(), shared.end(), path.begin(), path.end()).first,
                 shared.end());
  shared.erase(shared.rfind('/') + 1);
  std::vector<std::string> people;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    std::vector<std::string_view> parts =
        split(std::string_view(paths[i]).substr(shared.size()), '/');
    std::string whole;
    std::string partial;
    for (std::string_view& part : parts) {
      if (&part == &parts.back() || part.ends_with(".zip")) part = stem_of(part);
      const std::string rest = rest_of(part, problems[i]);
      std::string& best = rest == part ? whole : partial;
      if (best.empty()) best = rest;
    }
    people.push_back(!whole.empty()     ? whole
                     : !partial.empty() ? partial
                     : !shared.empty()  ? std::string(split(shared, '/').back())
                                        : paths[i]);
  }
  return people;
}

}  // namespace tessera::cli
