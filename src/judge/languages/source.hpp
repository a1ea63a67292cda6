// Edits to the judge's copy of a source file. None of them moves a line.
#pragma once

#include <string>
#include <string_view>

namespace tessera::judge {

// The same length, with comments and the insides of strings blanked, for C-like languages.
std::string code_only(std::string_view source);

// Where `word` stands as a whole word, at or after `from`; npos if nowhere.
std::size_t find_word(std::string_view code, std::string_view word, std::size_t from = 0);

// The name of the public top-level class, which Java wants as the file's name; empty if none.
std::string java_public_class(std::string_view source);

// For a class whose name, being CP949, cannot be given to a file.
std::string java_without_public(std::string source, std::string_view class_name);

// Makes the files that a Java program opens the test's input and output.
std::string java_with_files_redirected(std::string source);

// Disables top-level lines such as console.log(solution(...)), which could leave globals dirty.
std::string javascript_without_trial_calls(std::string source);

bool is_javascript_module(std::string_view source);

}  // namespace tessera::judge
