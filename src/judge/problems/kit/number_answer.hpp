// Grading and explaining an answer that is one whole number.
#pragma once

#include "judge/core/runner.hpp"

namespace tessera::judge {

// Among debug prints, the answer is the last number, or the first if that one is right. `echo` is
// what a program that prints its input would start with, which is then not taken for the answer.
void grade_number(std::string_view output, std::int64_t echo, Run& run);

// What is wrong with an output in which no answer was found.
Message why_no_number(const Run& failure);

// If several runs all gave the failure's answer.
std::optional<Message> constant_answer(const Inquiry& inquiry);

}  // namespace tessera::judge
