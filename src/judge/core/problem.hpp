// A problem, as the core sees it: it makes, validates, answers, shrinks and explains its inputs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "draw/picture.hpp"
#include "judge/core/finding.hpp"
#include "judge/core/run.hpp"

namespace tessera::judge {

class Models;
class Runner;
class Tracer;

struct Test {
  std::string name;
  Input input;
};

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
  // A program is a function `solution`, whose arguments an input lists in JSON. Otherwise it reads
  // standard input.
  bool is_function = false;
  std::vector<Parameter> parameters;  // If they are known.
  bool answer_is_a_number = true;
  std::size_t further_tests = 0;  // After the suite, for a compiled program.
  int small_size = 0;             // An input of at most this size can be followed by hand.
  std::uint64_t output_bytes = std::uint64_t{16} << 20U;
  // If set, its tests are the numbered inputs, as many as this time allows.
  std::optional<double> budget_seconds;
  std::string invocation;  // What names it on a command line, if that is not its id.
};

// An input read from a file that someone else wrote.
struct StoredInput {
  Input input;  // In the judge's format.
  bool was_in_judges_format = false;
};

// Gives inputs that are simpler than the one given, the likeliest to fail first.
using ShrinkStep = std::function<std::vector<Input>(const Input&)>;

struct ShrinkPlan {
  std::vector<ShrinkStep> once;
  std::vector<ShrinkStep> repeated;  // From coarse to fine, until none of them helps.
};

class Problem {
 public:
  explicit Problem(Terms terms) : terms_(std::move(terms)) {}
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  virtual ~Problem() = default;

  [[nodiscard]] const Terms& terms() const { return terms_; }

  // The most telling small inputs, smallest first. Every modelled mistake shows on one of them.
  [[nodiscard]] virtual std::vector<Test> aimed_tests() const { return {}; }
  // What follows them: random inputs of growing size, then the largest.
  [[nodiscard]] virtual std::vector<Test> seeded_tests(std::uint64_t /*seed*/) const { return {}; }

  // For a problem with a budget. An input may be slow to make, and several threads may ask.
  [[nodiscard]] virtual std::size_t numbered_inputs() const { return 0; }
  [[nodiscard]] virtual Input numbered_input(std::uint64_t /*seed*/, std::size_t /*number*/) const {
    return {};
  }

  // One of the further tests; if `small`, one of at most the small size.
  virtual Input further_input(Random& /*random*/, bool /*small*/) const { return {}; }
  // What any program must do, and these inputs do not make it do.
  [[nodiscard]] virtual Messages untested_needs(const std::vector<Input>& /*inputs*/) const {
    return {};
  }

  // Throws InputError unless the text holds one legal input.
  [[nodiscard]] virtual StoredInput read_stored(std::string_view text) const = 0;
  [[nodiscard]] virtual std::optional<Message> why_illegal(const Input& input) const = 0;
  [[nodiscard]] virtual int size_of(const Input& input) const = 0;
  // Whether even good programs need the whole time limit for it, in a language this much slower.
  [[nodiscard]] virtual bool is_hard(const Input& /*input*/, int /*slowdown*/) const {
    return false;
  }

  [[nodiscard]] virtual std::string answer(const Input& input) const = 0;
  // Fills in the answer and the verdict. A run that ended badly comes as failed, and stays so.
  virtual void grade(std::string_view output, Run& run) const = 0;

  [[nodiscard]] virtual ShrinkPlan shrink_plan() const = 0;

  [[nodiscard]] virtual const Models* models() const { return nullptr; }
  // Adds what it can show of the report's wrong answer, running the program more if it must. It
  // takes back a diagnosis that its findings contradict.
  virtual void explain(Runner& /*runner*/, Tracer& /*tracer*/, Report& /*report*/) const {}
  // Why the expected answer holds.
  [[nodiscard]] virtual std::optional<draw::Picture> proof(const Input& /*input*/,
                                                           Locale /*locale*/) const {
    return std::nullopt;
  }

 private:
  Terms terms_;
};

// The aimed tests and the seeded ones, with names that sort in this order.
std::vector<Test> make_suite(const Problem& problem, std::uint64_t seed);

std::vector<Input> inputs_of(std::vector<Test> tests);

}  // namespace tessera::judge
