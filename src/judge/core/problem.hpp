// A problem, as the core sees it: its terms and four small tables of functions. Only the tests and
// the oracle must be filled in. Several threads may call a function at once.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/picture.hpp"
#include "judge/core/compare.hpp"
#include "judge/core/finding.hpp"
#include "judge/core/models.hpp"

namespace tessera::judge {

class Prober;
class Runner;
class Tracer;

// An integer, or lists of them nested this deep.
struct Parameter {
  std::string_view name;
  int dimensions = 0;
};

// The problem as its judge sets it.
struct Terms {
  std::string id;
  double seconds = 1;
  bool slow_languages_get_more_time = true;
  std::uint64_t memory_mib = 512;
  std::optional<std::uint64_t> stated_memory_mib;  // If that is too little for a runtime to start.
  Comparison comparison = Comparison::kLines;
  // A program is a function `solution`, whose arguments an input lists in JSON. Otherwise it reads
  // standard input.
  bool is_function = false;
  std::vector<Parameter> parameters;             // If they are known.
  std::vector<std::string_view> argument_names;  // For a report, if they are known.
  bool answer_is_a_number = true;
  int small_size = 0;  // An input of at most this size can be followed by hand.
  std::uint64_t output_bytes = std::uint64_t{16} << 20U;
  std::string invocation;  // What names it on a command line, if that is not its id.
  Messages caveats;        // Said with every failure.
  bool has_flags = true;   // It is checked from a command line.

  // The sentence, and after it any flag that would help.
  [[nodiscard]] Message with_flag(const Message& sentence, const Message& flag) const {
    return has_flags ? Message::joined({sentence, flag}, " ") : sentence;
  }
};

struct Test {
  std::string name;
  Input input;
  bool is_stored = false;  // Someone chose it, so it is never skipped.
};

// Tests in the order in which they run, each made only when it is taken.
struct TestStream {
  std::function<std::vector<Test>(std::size_t count, int jobs)> take;
  std::size_t suite = 0;     // Every program gets the first so many.
  std::size_t further = 0;   // So many may follow, if the program is quick.
  std::size_t required = 0;  // Not even `seconds` stops the first so many.
  std::size_t batch = 1;     // So many can be made at once with no wait to speak of.
  double seconds = std::numeric_limits<double>::infinity();  // Testing stops after this long.
  // Why the tests taken so far are thin evidence. Optional.
  std::function<Messages()> doubts;
  // Why the same seed would give other tests. Optional.
  std::function<Messages()> why_unrepeatable;
  // What went amiss in making the tests taken so far, whatever the verdict. Optional.
  std::function<Messages()> remarks;
};

struct Tests {
  std::function<TestStream(std::uint64_t seed)> stream;
  // For an audit: the coverage goals that none of these inputs meets.
  std::function<Messages(const std::vector<Input>&)> unmet_goals;
};

// An input read from a file that someone else wrote.
struct StoredInput {
  Input input;  // In the judge's format.
  bool was_in_judges_format = false;
  std::optional<std::string> stated_answer;  // Its words, with a space between them.
};

// Knows which inputs are legal, and which answers are right.
struct Oracle {
  // Throws InputError unless the text holds one legal input.
  std::function<StoredInput(std::string_view text)> read_stored;
  std::function<std::optional<Message>(const Input&)> why_illegal;
  std::function<int(const Input&)> size_of;
  std::function<std::string(const Input&)> answer;
  // Fills in the answer and the verdict. A run that ended badly comes as failed, and stays so.
  std::function<void(std::string_view output, Run&)> grade;
  // Whether even good programs need the whole time limit, in a language this much slower. Optional.
  std::function<bool(const Input&, int slowdown)> is_hard;

  // These are optional, and for an oracle that is itself a program.
  // What it prints, to the byte. By default that is the answer and a line end.
  std::function<std::string(const Input&)> printed;
  // Whether a fresh process gives the run's expected answer. If not, later answers come from one.
  std::function<bool(const Run&)> confirms;
  // Whether it does what this remark warns of, which is then how the problem works.
  std::function<bool(const Message&)> earns;
};

// Gives inputs that are simpler than the one given, the likeliest to fail first. They need not be
// legal.
using ShrinkStep = std::function<std::vector<Input>(const Input&)>;

struct Shrinker {
  std::vector<ShrinkStep> once;
  std::vector<ShrinkStep> repeated;  // From coarse to fine, until none of them helps.
  // Before any step, a shorter failure is looked for among the first so many tests.
  std::size_t tests_to_compare = 0;
  // Inputs to search, `count` of them random, if the steps leave a failure large.
  std::function<std::vector<Input>(std::uint64_t seed, std::size_t count)> small_inputs;
  // The limits count runs, so that a seed repeats. The clock only guards against slow programs.
  std::size_t runs_if_small = 60;
  std::size_t runs_if_large = 400;
  double seconds = 20;
};

// A wrong answer to explain, and the means to run the program again.
struct Inquiry {
  const Run& failure;
  std::optional<std::string_view> diagnosis;  // The mistake that its answers point to.
  Runner& runner;
  Tracer& tracer;
  Prober& prober;
  std::uint64_t seed = 1;
};

struct Explanation {
  std::vector<Finding> findings;
  std::vector<Question> questions;
  Messages evidence;
  bool refutes_diagnosis = false;
  std::optional<std::string> diagnosis;  // One of its own.
  Messages diagnosis_in_words;
};

struct Explainer {
  Models models;
  std::function<Explanation(const Inquiry&)> explain;
  // Draws why the expected answer holds.
  // It has no panels if the input is too large to draw.
  std::function<draw::Picture(const Input&, Locale)> proof;
  // The same with no step left out, if that is more than a report should hold.
  std::function<draw::Picture(const Input&, Locale)> whole_proof;
  bool explains_crashes = false;  // Otherwise `explain` is asked only about wrong answers.
};

// A built-in problem in words.
struct ProblemStatement {
  Message title;
  Message rules;
  Message input;
  Messages limits;
  Input example;
};

struct Problem {
  Terms terms;
  Tests tests;
  Oracle oracle;
  Shrinker shrinker;
  Explainer explainer;
  ProblemStatement statement;

  [[nodiscard]] bool is_small(const Input& input) const {
    return oracle.size_of(input) <= terms.small_size;
  }
  // Whether a stored answer is the right one, whatever its spacing.
  [[nodiscard]] bool is_answer(const Input& input, std::string_view text) const {
    Run run = {.input = input, .expected = oracle.answer(input)};
    oracle.grade(text, run);
    return !run.failed() && !run.noisy;
  }
  [[nodiscard]] std::vector<Test> suite(std::uint64_t seed) const {
    const TestStream stream = tests.stream(seed);
    return stream.take(stream.suite, 1);
  }
};

inline std::vector<Input> inputs_of(std::vector<Test> tests) {
  std::vector<Input> inputs;
  inputs.reserve(tests.size());
  for (Test& test : tests) inputs.push_back(std::move(test.input));
  return inputs;
}

}  // namespace tessera::judge
