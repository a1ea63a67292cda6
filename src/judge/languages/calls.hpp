// The parts of writing a call of `solution` from arguments in JSON.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::judge {

// The items of a JSON list, each as JSON.
std::vector<std::string> arguments_in(const std::string& list);

// "solution(a, b)", with each argument as `written` gives it, or as it is.
std::string call_of(std::string_view callee, const std::vector<std::string>& arguments,
                    const std::function<std::string(const std::string& json)>& written = {},
                    std::string_view separator = ", ");

// The parameters of one definition of `solution`, each as it is written, with any default.
using Signature = std::vector<std::string>;

// Of a source in C++, C# or Kotlin.
std::vector<Signature> signatures_in(const std::string& source);

// Whether its `solution`, in any language, plainly takes one argument.
bool takes_one_argument(std::string_view source, bool counts_defaults);

// The first that can take so many arguments; empty if there is none.
Signature parameters_for(const std::vector<Signature>& signatures, std::size_t arguments);

// How many of its parameters have no default.
std::size_t required_of(const Signature& signature);

// A JSON list with braces, as C and its kin write one.
std::string with_braces(const std::string& json);

// How deep the lists of a JSON value are.
inline std::size_t depth_of(const std::string& json) { return json.find_first_not_of('['); }

}  // namespace tessera::judge
