// Edits of a JavaScript solution. None of them moves a line.
#pragma once

#include <string>
#include <string_view>

namespace tessera::judge {

// To follow a solution that is a function. assets/preload.cjs defines tesseraCall.
inline constexpr std::string_view kScriptsCall =
    "\n;tesseraCall(typeof solution === 'function' ? solution : module.exports.solution ?? "
    "module.exports);\n";

bool is_module(std::string_view source);

// A module as the body of an async function, with `require` for its imports.
std::string as_script(std::string source);

// Blanks top-level code that calls solution, which could crash or leave globals dirty.
std::string without_trial_calls(std::string source);

// Each function tells the tracer when it starts and ends, and hands it a way to read variables.
std::string with_calls_traced(const std::string& source);

// What the tracer may ask for, with spaces between.
std::string names_to_trace(std::string_view source);

}  // namespace tessera::judge
