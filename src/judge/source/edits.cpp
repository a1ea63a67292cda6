#include "judge/source/edits.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "judge/source/functions.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kFewestTokensOfTwins = 3;
constexpr std::size_t kMostTwins = 4;

// What an edit does, and to what form of statement. `a[i][j] < 2` and `b[j][i] < 4` have one form.
std::string likeness_of(const Outline& outline, const Edit& edit) {
  const Range head = outline.statements[edit.statement].head;
  std::string likeness;
  for (std::size_t at = head.first; at < head.end; ++at) {
    const Token& token = outline.tokens[at];
    likeness += token.kind == Token::Kind::kName || token.kind == Token::Kind::kNumber ? "a"
                : token.is("+ -")                                                      ? "+"
                                                                                       : token.text;
    for (const auto& [bytes, text] : edit.splices) {
      if (bytes.first == token.offset || (bytes.size() == 0 && bytes.first == token.end()))
        likeness +=
            concat('\t', outline.source.substr(bytes.first, bytes.size()), '\t', text, '\t');
    }
  }
  return head.size() >= kFewestTokensOfTwins && contains(likeness, "\t") ? likeness : "";
}

// A line that was copied has its slip copied too, so each edit is also made on all its twins.
void add_twin_edits(const Outline& outline, std::vector<Edit>& edits) {
  std::map<std::string, std::vector<std::size_t>> twins;
  for (std::size_t i = 0; i < edits.size(); ++i) twins[likeness_of(outline, edits[i])].push_back(i);
  twins.erase("");
  for (const auto& [likeness, members] : twins) {
    if (members.size() < 2 || members.size() > kMostTwins) continue;
    Edit all = {.statement = edits[members[0]].statement};
    std::set<std::size_t> statements;
    for (const std::size_t member : members) {
      const Edit& one = edits[member];
      statements.insert(one.statement);
      all.odds = std::max({all.odds, one.odds, Odds::kPlausible});
      all.splices.insert(all.splices.end(), one.splices.begin(), one.splices.end());
      all.switches.insert(all.switches.end(), one.switches.begin(), one.switches.end());
    }
    if (statements.size() == members.size()) edits.push_back(std::move(all));
  }
}

void sort_splices(std::vector<Splice>& splices) {
  std::stable_sort(splices.begin(), splices.end(), [](const Splice& a, const Splice& b) {
    return std::pair(a.bytes.first, a.bytes.end) < std::pair(b.bytes.first, b.bytes.end);
  });
}

}  // namespace

std::vector<Edit> small_edits(const Outline& outline) {
  std::vector<Edit> edits;
  for (std::size_t statement = 0; statement < outline.statements.size(); ++statement) {
    add_expression_edits(outline, statement, edits);
    add_statement_edits(outline, statement, edits);
  }
  add_twin_edits(outline, edits);
  std::stable_sort(edits.begin(), edits.end(),
                   [](const Edit& a, const Edit& b) { return a.odds < b.odds; });
  std::set<std::uint64_t> seen = {fingerprint(outline.source)};
  std::erase_if(edits, [&](const Edit& edit) {
    return !seen.insert(fingerprint(spliced(outline.source, edit.splices))).second;
  });
  return edits;
}

std::string spliced(std::string_view source, std::vector<Splice> splices) {
  sort_splices(splices);
  std::string text;
  std::size_t at = 0;
  for (const Splice& splice : splices) {
    text.append(source.substr(at, std::max(at, splice.bytes.first) - at)).append(splice.text);
    at = std::max(at, splice.bytes.end);
  }
  return text.append(source.substr(at));
}

std::vector<Hunk> hunks_of(std::string_view source, const Edit& edit) {
  std::vector<Splice> splices = edit.splices;
  sort_splices(splices);
  std::vector<Hunk> hunks;
  for (auto next = splices.begin(); next != splices.end();) {
    const std::size_t first = source.substr(0, next->bytes.first).rfind('\n') + 1;
    std::size_t end = next->bytes.first;
    std::vector<Splice> own;
    for (; next != splices.end() && next->bytes.first <= end; ++next) {
      own.push_back({{next->bytes.first - first, next->bytes.end - first}, next->text});
      end = std::min(source.find('\n', next->bytes.end), source.size());
    }
    Hunk hunk = {line_at(source, first), std::string(source.substr(first, end - first))};
    hunk.after = spliced(hunk.before, own);
    // A line that is moved or removed takes the end of the line before it.
    const std::size_t kept = hunk.before.find('\n') + 1;
    if (kept > 0 && (hunk.after + '\n').starts_with(hunk.before.substr(0, kept))) {
      hunk = {hunk.line + 1, hunk.before.substr(kept),
              hunk.after.substr(std::min(kept, hunk.after.size()))};
    }
    hunks.push_back(std::move(hunk));
  }
  return hunks;
}

}  // namespace tessera::judge
