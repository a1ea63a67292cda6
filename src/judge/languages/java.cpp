// Java.
#include <algorithm>

#include "judge/languages/jvm.hpp"
#include "judge/languages/source.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

// The public top-level class, which Java wants as the file's name; empty if there is none.
std::string public_class(std::string_view code) {
  for (std::size_t at = find_word(code, "public"); at != kNowhere;
       at = find_word(code, "public", at + 1)) {
    const std::string_view before = code.substr(0, at);
    if (std::count(before.begin(), before.end(), '{') !=
        std::count(before.begin(), before.end(), '}'))
      continue;
    for (std::string_view word = word_after(code, at); !word.empty();) {
      const bool declares =
          word == "class" || word == "interface" || word == "enum" || word == "record";
      word = word_after(code, static_cast<std::size_t>(word.data() - code.data()) + word.size());
      if (declares) return std::string(word);
    }
  }
  return {};
}

// Whether a method stands outside any class, as Java 25 allows.
bool has_top_level_main(std::string_view code) {
  const std::size_t at = find_word(code, "void main");
  const std::string_view before = code.substr(0, at);
  return at != kNowhere && std::count(before.begin(), before.end(), '{') ==
                               std::count(before.begin(), before.end(), '}');
}

class JavaProgram : public JvmProgram {
 public:
  using JvmProgram::JvmProgram;

 private:
  void compile() override {
    const std::string code = code_only(source());
    const std::string name = public_class(code);
    build_driver();
    const Arguments preview = has_top_level_main(code) ? preview_flags() : Arguments();
    // A file with no class of its own takes the file's name, which no class inside may have.
    compile_copy((name.empty() ? "Submitted" : name) + ".java", with_stand_ins(), source(), [&] {
      Arguments arguments = javac("classes");
      arguments.insert(arguments.end(), preview.begin(), preview.end());
      arguments.push_back(copy());
      return arguments;
    });

    finish(preview.empty() ? Arguments() : Arguments{preview[0]}, {});
  }

  // Java 21 to 24 have it as a preview.
  [[nodiscard]] Arguments preview_flags() const {
    const std::string version = run_tool({tool(0), "-version"}).messages;
    for (const char* release : {"21", "22", "23", "24"}) {
      if (contains(version, concat("javac ", release)))
        return {"--enable-preview", "--release", release};
    }
    return {};
  }

  [[nodiscard]] Messages advise(std::string_view messages) const override {
    const bool too_old = contains_any(messages, {"enum expected", "record expected"});
    if (too_old && has_top_level_main(code_only(source()))) return {msg::needs_java_25()};
    return {};
  }

  void interpret(const Notes& notes, Execution& execution) const override {
    if (notes.has("short-main")) execution.remarks.push_back(msg::short_main());
  }
};

}  // namespace

Language java() { return {{".java"}, jdk(), kJvmAllowance, make<JavaProgram>}; }

}  // namespace tessera::judge
