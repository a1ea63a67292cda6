#include "read/labels.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

namespace tessera::read {
namespace {

constexpr std::string_view kPunctuation = " \t,;|\"'`*#/=>-:[]{}()<";

// The words in lower case, with gameBoard, game_board and table은 split in two.
std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char c : text) {
    const bool capital = c >= 'A' && c <= 'Z';
    if (is_letter(c)) {
      const bool changes_script = is_ascii_letter(c) != is_ascii_letter(previous);
      if (!is_letter(previous) || changes_script ||
          (capital && previous >= 'a' && previous <= 'z')) {
        words.emplace_back();
      }
      words.back() += capital ? static_cast<char>(c - 'A' + 'a') : c;
    }
    previous = c;
  }
  return words;
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> list) {
  return std::find(list.begin(), list.end(), word) != list.end();
}

std::vector<Role> roles_of(const std::vector<std::string>& words) {
  std::vector<Role> roles;
  for (const std::string& word : words) {
    if (is_among(word, {"board", "gameboard", "holes"}) || word.starts_with("보드") ||
        word.starts_with("게임보드")) {
      roles.push_back(Role::kBoard);
    }
    if (is_among(word, {"table", "pieces"}) || word.starts_with("테이블"))
      roles.push_back(Role::kTable);
  }
  return roles;
}

bool is_answer_word(std::string_view word) {
  return is_among(
      word, {"answer", "ans", "output", "out", "result", "expected", "expect", "correct", "equals",
             "답", "답은", "정답", "정답은", "출력", "출력값", "결과", "기댓값", "기대값"});
}

bool names_an_answer(std::vector<std::string> words) {
  if (words.size() > 1 && words.back() == "is") words.pop_back();
  const auto is_someones_own = [](std::string_view word) {
    return is_among(word, {"wrong", "my", "your", "actual", "got", "오답", "내"});
  };
  return !words.empty() && words.size() <= 4 && is_answer_word(words.back()) &&
         std::none_of(words.begin(), words.end(), is_someones_own);
}

// What stands before the last = or colon, in its own statement.
std::string_view assigned_name(std::string_view code) {
  const bool is_key = !is_one_of('=', code);
  code = code.substr(0, code.rfind(is_key ? ':' : '='));
  return code.substr(code.find_last_of(is_key ? ";{(," : ";{(") + 1);
}

bool is_case_word(std::string_view word) {
  return is_among(word, {"case", "cases", "test", "tc", "example", "ex", "sample", "input",
                         "puzzle", "problem"}) ||
         word.starts_with("예제") || word.starts_with("반례") || word.starts_with("입력") ||
         word.starts_with("테스트") || word.starts_with("케이스") || word.starts_with("문제");
}

Standing standing_of(std::string_view code) {
  const std::vector<std::string> words = words_in(assigned_name(code));
  const auto any_among = [&](std::initializer_list<std::string_view> list) {
    return std::any_of(words.begin(), words.end(),
                       [&](auto& word) { return is_among(word, list); });
  };
  if (!roles_of(words).empty()) return Standing::kNamed;
  const bool assigns = has_any(code, "=");
  if (assigns && any_among({"dir", "dirs", "direction", "directions", "delta", "deltas", "offsets",
                            "dx", "dy", "dr", "dc", "dxy", "visited"}))
    return Standing::kHelper;
  // In `x = solve([[2]])` and `x = [[[2]], ...`, the name is not the list's.
  const std::size_t sign = code.rfind(assigns ? '=' : ':');
  const std::string_view value = sign == kNowhere ? "," : trimmed(code.substr(sign + 1));
  const bool is_its_name = !has_any(value, ",") && !value.ends_with('[') && !value.ends_with('{') &&
                           (!has_any(value, "(") || value.ends_with("array("));
  const bool is_prose = !assigns && has_any(trimmed(assigned_name(code)), " ");
  if (!is_its_name || is_prose || words.empty() ||
      std::any_of(words.begin(), words.end(), is_case_word))
    return Standing::kUnnamed;
  return any_among({"grid", "map", "matrix"}) ? Standing::kUnnamed : Standing::kOtherName;
}

}  // namespace

Naming naming_in_title(std::string_view text) {
  // Code whose list starts on the next line.
  const std::size_t sign = text.rfind('=');
  if (sign != kNowhere && text.find_first_of(kDigits, sign) == kNowhere) {
    return {naming_before_list(text).roles};
  }
  const std::vector<std::string> words = words_in(text);
  std::vector<Role> roles = roles_of(words);
  const auto is_filler = [](std::string_view word) {
    return is_among(word, {"game", "the", "게임", "input", "def", "function", "solution", "int",
                           "vector"}) ||
           is_answer_word(word);
  };
  const auto others =
      words.size() - roles.size() -
      static_cast<std::size_t>(std::count_if(words.begin(), words.end(), is_filler));
  if (roles.size() == 2 && roles[0] != roles[1] && others == 0) return {roles};
  if (roles.size() != 1) return {};
  // "Table 1" may be a caption, but "table1" and "table (4x4)" are names.
  const std::size_t digit = text.find_first_of(kDigits);
  const bool numbered = digit != kNowhere && digit > 0 && text[digit - 1] == ' ';
  const bool in_passing = others > (is_one_of('(', text) ? 1U : 0U) || numbered;
  return {roles, in_passing, !in_passing && text.size() < 16};
}

Naming naming_before_list(std::string_view code) {
  if (!has_any(code, "=:") && has_any(code, "(")) return {};  // A call.
  const std::string_view name = assigned_name(code);
  std::vector<Role> roles = roles_of(words_in(name));
  const bool names_both = roles.size() == 2 && roles[0] != roles[1] && has_any(name, ",");
  if (roles.size() > 1 && !names_both) roles.erase(roles.begin(), roles.end() - 1);
  return {.roles = roles, .standing = standing_of(code)};
}

bool has_title_word(std::string_view text) {
  const std::vector<std::string> words = words_in(text);
  return !roles_of(words).empty() || std::any_of(words.begin(), words.end(), is_case_word);
}

std::optional<Sizes> sizes_declared_in(std::string_view code) {
  code = trimmed(code, " \t=");
  const std::size_t middle = code.rfind("][");
  const std::size_t start = code.rfind('[', middle);
  if (!code.ends_with(']') || middle == kNowhere || start == kNowhere) return std::nullopt;
  return Sizes{trimmed(code.substr(start, middle - start), "[ "),
               trimmed(code.substr(middle), "[] ")};
}

bool is_answer_label(std::string_view text) {
  const std::vector<std::string> words = words_in(text);
  return names_an_answer(words) && roles_of(words).empty() && words[0] != "return";
}

std::optional<LabelledNumber> labelled_number(std::string_view line) {
  const bool is_statement = trimmed(line).ends_with(';') && is_one_of('=', line);
  line = trimmed(line, " \t,;|\"'`*()[]");
  const std::size_t start = line.find_last_not_of("0123456789.") + 1;
  const std::string_view number = line.substr(start);
  const std::string_view label = trimmed(line.substr(0, start), " \t,;|\"'`*");
  if (label.empty() || !parse_count(number)) return std::nullopt;
  using Meaning = LabelledNumber::Meaning;
  const std::vector<std::string> words = words_in(label);
  const bool has_sign = is_one_of(label.back(), ":=>");
  if (words.empty()) {
    if (!has_sign || !consists_of(label, "=>-: ")) return std::nullopt;
    return LabelledNumber{Meaning::kAnswer, number};
  }
  if (names_an_answer(words)) {
    // A program's `answer = 0` states nothing.
    const bool starts_a_count = label.back() == '=' && number == "0" && words.back() != "expected";
    if (is_statement || starts_a_count || label.back() == '-')
      return LabelledNumber{Meaning::kOther, number};
    return LabelledNumber{has_sign ? Meaning::kAnswer : Meaning::kAnswerOrIndex, number};
  }
  if (!has_sign) return std::nullopt;
  const bool is_size = words.size() == 1 && is_among(words[0], {"n", "size", "크기"});
  return LabelledNumber{is_size ? Meaning::kSize : Meaning::kOther, number};
}

std::optional<std::uint64_t> answer_in_sentence(std::string_view line) {
  const std::string_view label = trimmed(line.substr(0, line.find_first_of(kDigits)));
  const bool leads_to_it =
      label.ends_with(':') || label.ends_with(" is") || label.ends_with("답은");
  return leads_to_it && names_an_answer(words_in(label)) ? answer_in_code(line, false)
                                                         : std::nullopt;
}

std::optional<std::uint64_t> answer_in_code(std::string_view text, bool follows_list) {
  std::size_t label_start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_digit(text[at])) continue;
    const std::size_t end = std::min(text.find_first_not_of("0123456789.", at), text.size());
    const std::string_view label = text.substr(label_start, at - label_start);
    const bool bare = follows_list && label_start == 0 && consists_of(label, kPunctuation);
    // In solve(board, 4), the number is an argument.
    const bool argument = text.substr(end).starts_with(')') && consists_of(label, ", ") &&
                          parse_count(text.substr(at, end - at)) <= 10U;
    const std::string_view own = trimmed(label, kPunctuation);
    if ((bare && !argument) || names_an_answer(words_in(own.substr(own.find_last_of(",{") + 1)))) {
      return parse_count(text.substr(at, end - at));
    }
    label_start = at = end;
  }
  return std::nullopt;
}

std::size_t label_before_row(std::string_view line) {
  const std::size_t sign = line.find_first_of(":>");
  if (sign == kNowhere) return 0;
  const std::vector<std::string> words = words_in(line.substr(0, sign));
  const std::string_view rest = trimmed(line.substr(sign + 1));
  if (words.empty() || words.size() > 2 || rest.empty() || !consists_of(rest, "0123456789#., \t"))
    return 0;
  const bool names_grid = roles_of(words).size() == 1 && (rest.size() > 2 || rest[0] == '0');
  return names_grid || is_among(words.back(), {"input", "in", "입력", "입력값"}) ? sign + 1 : 0;
}

}  // namespace tessera::read
