// Follows a program through its calls. Tracing adds to a report, and never changes a verdict.
#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "judge/core/runner.hpp"
#include "judge/core/trace.hpp"

namespace tessera::judge {

class Tracer {
 public:
  Tracer(Runner& runner, bool enabled) : runner_(runner), enabled_(enabled) {}

  // Builds what tracing needs, once. Runs may go on meanwhile, on other threads.
  void prepare();

  // The traces of those inputs on which the traced program behaves as the program does. Past the
  // first `whole` inputs, only the start of each run is traced, which is far quicker.
  std::vector<Trace> trace(const std::vector<Input>& inputs, std::size_t whole = SIZE_MAX);

  // With its statements too, from after one event up to another, or as far as a tracer goes.
  std::optional<Trace> trace_statements(const Input& input, int first_event = 0,
                                        int last_event = 0);

  // A whole run with all its prints, and with its calls if they are few enough.
  std::optional<Trace> trace_prints(const Input& input);

  // Why a trace was asked for and none was had.
  [[nodiscard]] std::optional<Message> obstacle() const {
    return traced_ ? std::nullopt : obstacle_;
  }

 private:
  [[nodiscard]] std::optional<Trace> trace_one(const Run& usual, int events, int steps_after = -1);

  Runner& runner_;
  bool enabled_;
  bool prepared_ = false;
  bool traced_ = false;
  // Built for tracing, a program with undefined behaviour may loop. One such wait is enough.
  std::atomic<bool> has_timed_out_ = false;
  std::optional<Message> obstacle_;
};

}  // namespace tessera::judge
