#include "judge/recorded_program.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "base/shell.hpp"
#include "languages/built.hpp"

namespace tessera::judge {
namespace {

using Fields = std::vector<std::string>;

// An entry is a key and its fields, each ended by ASCII's unit separator, and then this.
constexpr char kEndOfEntry = '\x1e';
constexpr char kEndOfField = '\x1f';

// Set by record.py. It has a folder for each program, with the recording so far as plain text, and
// its source and file name.
const char* recording_folder() { return std::getenv("TESSERA_RECORD"); }

std::string output_of(const std::string& command) {
  FILE* pipe = popen(command.c_str(), "r");
  std::string text;
  std::array<char, 1U << 16U> block{};
  while (pipe != nullptr && std::feof(pipe) == 0 && std::ferror(pipe) == 0)
    text.append(block.data(), std::fread(block.data(), 1, block.size(), pipe));
  if (pipe == nullptr || pclose(pipe) != 0) throw std::runtime_error("failed: " + command);
  return text;
}

// Inputs would be most of a recording, so only their hashes are kept.
std::string key_of(std::string_view kind, const Input& input) {
  std::uint64_t hash = 0;
  for (const char c : input) hash = scramble(hash + static_cast<unsigned char>(c));
  return concat(kind, ' ', hash >> 24U);
}

int number(const std::string& field) { return std::stoi(field); }

Fields fields_of(const Execution& execution) {
  return {concat(static_cast<int>(execution.outcome.end)), concat(execution.outcome.code),
          execution.output, execution.result.value_or(""), execution.cause.in(Locale::kEnglish)};
}

Execution execution_in(const Fields& fields) {
  return {.outcome = {static_cast<Outcome::End>(number(fields[0])), number(fields[1])},
          .cause = Message::of(fields[4]),
          .output = fields[2],
          .result = fields[3],
          .driver_log = fields.size() > 5 ? fields[5] : ""};
}

Fields fields_of(const Crash& crash) {
  Fields fields = {crash.error, crash.errors};
  for (const Frame& frame : crash.frames)
    fields.insert(fields.end(), {frame.function, concat(frame.line)});
  return fields;
}

Crash crash_in(const Fields& fields) {
  Crash crash = {.error = fields[0], .errors = fields[1]};
  for (std::size_t i = 2; i < fields.size(); i += 2)
    crash.frames.push_back({fields[i], number(fields[i + 1])});
  return crash;
}

}  // namespace

RecordedProgram::RecordedProgram(const Terms& terms, std::string name)
    : name_(std::move(name)), terms_(terms) {
  const std::string text = output_of(
      recording_folder() == nullptr
          ? "xz -dc " + shell_word(concat(TESSERA_TESTS "/judge/recordings/", name_, ".xz"))
          : "cat " + shell_word(concat(recording_folder(), '/', name_, "/recording")));
  for (const std::string_view one : split(text, kEndOfEntry)) {
    const std::vector<std::string_view> fields = split(one, kEndOfField);
    entries_.emplace(fields[0], Fields(fields.begin() + 1, fields.end()));
  }
  const Fields& fields = entry("build", [](Executor& real) {
    const Build& own = real.build();
    return Fields{own.source,
                  concat(own.allowance.slowdown),
                  concat(own.allowance.test_cost),
                  own.code,
                  concat(static_cast<int>(own.syntax.blocks)),
                  concat(own.syntax.is_typed ? 1 : 0),
                  std::string(own.syntax.probes)};
  });
  build_ = {.allowance = {.slowdown = number(fields[1]), .test_cost = std::stoul(fields[2])},
            .returns_result = terms.is_function,
            .source = fields[0],
            .code = fields[3],
            .syntax = {.blocks = static_cast<Syntax::Blocks>(number(fields[4])),
                       .is_typed = fields[5] == "1",
                       .probes = fields[6]}};
}

const Fields& RecordedProgram::entry(const std::string& key,
                                     const std::function<Fields(Executor&)>& ask) {
  if (entries_.contains(key)) return entries_[key];
  if (recording_folder() == nullptr)
    throw std::runtime_error(concat(name_, " has no ", key, "; run tests/judge/record.py"));
  const std::string folder = concat(recording_folder(), '/', name_);
  if (!real_) {
    real_ = built({.name = output_of("cat " + shell_word(folder + "/name")),
                   .source = output_of("cat " + shell_word(folder + "/source")),
                   .is_function = terms_.is_function,
                   .parameters = terms_.parameters});
  }
  const Fields& fields = entries_[key] = ask(*real_);
  std::ofstream file(folder + "/recording", std::ios::app);
  file << key << kEndOfField;
  for (const std::string& field : fields) file << field << kEndOfField;
  file << kEndOfEntry;
  return fields;
}

Execution RecordedProgram::run(const Input& input, const Limits& limits, const Unwanted& unwanted) {
  return execution_in(entry(key_of("run", input), [&](Executor& real) {
    // A slow language's extra time is not recorded, so every program gets plenty.
    Limits ample = limits;
    ample.cpu_seconds = 10;
    return fields_of(real.run(input, ample, unwanted));
  }));
}

Crash RecordedProgram::read_crash(const Run& run, const Limits& limits) {
  if (run.verdict != Verdict::kRuntimeError) return {};
  return crash_in(entry(key_of("crash", run.input), [&](Executor& real) {
    // The driver's notes name temporary files, so they are not recorded but made again.
    const Execution again = real.run(run.input, limits, never);
    Run noted = run;
    noted.errors = again.errors;
    noted.driver_log = again.driver_log;
    return fields_of(real.read_crash(noted, limits));
  }));
}

std::optional<Crash> RecordedProgram::inspect(const Input& input) {
  const Fields& fields = entry(key_of("inspect", input), [&](Executor& real) {
    const std::optional<Crash> crash = real.inspect(input);
    return crash ? fields_of(*crash) : Fields();
  });
  return fields.empty() ? std::nullopt : std::optional(crash_in(fields));
}

Execution RecordedProgram::trace(const Input& input, TraceExtent extent, const Limits& limits,
                                 const Unwanted& unwanted) {
  return execution_in(entry(
      key_of(concat("trace ", extent.events, ' ', extent.steps_after), input), [&](Executor& real) {
        if (!std::exchange(can_trace_, true)) {
          if (const std::optional<Message> obstacle = real.prepare_tracing())
            throw std::runtime_error(obstacle->in(Locale::kEnglish));
        }
        const Execution execution = real.trace(input, extent, limits, unwanted);
        Fields fields = fields_of(execution);
        fields.push_back(execution.driver_log);
        return fields;
      }));
}

ProbedBuild RecordedProgram::build_probed(Copy /*copy*/, const std::string& source) {
  unbuilt_copy_ = source;
  return {true};
}

Execution RecordedProgram::run_probed(const ProbeRun& how, const Input& input,
                                      const Limits& /*limits*/, const Unwanted& unwanted) {
  return execution_in(entry(key_of("probed", input), [&](Executor& real) {
    if (unbuilt_copy_ && !real.build_probed(how.copy, *unbuilt_copy_).succeeded)
      throw std::runtime_error("the probed copy does not build");
    unbuilt_copy_.reset();
    const Execution execution = real.run_probed(how, input, kAmple, unwanted);
    Fields fields = fields_of(execution);
    fields.push_back(execution.driver_log);
    return fields;
  }));
}

}  // namespace tessera::judge
