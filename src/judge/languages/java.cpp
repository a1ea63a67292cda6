// Java.
#include <algorithm>

#include "judge/languages/jvm.hpp"
#include "judge/source/code.hpp"
#include "judge/source/functions.hpp"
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

// The last name of each declaration.
std::vector<std::string> parameter_names(std::string_view parameters) {
  const std::string bracketed =
      replaced(replaced(std::string(parameters), "<", "("), ">", ")") + ',';
  std::vector<std::string> names;
  for (std::size_t start = 0, end = 0;
       (end = find_outside_brackets(bracketed, ",", start)) != kNowhere; start = end + 1) {
    const std::string_view name =
        last_word(trimmed(std::string_view(bracketed).substr(start, end - start), "[] \t\n"));
    if (!name.empty()) names.emplace_back(name);
  }
  return names;
}

// Each method tells the tracer when it starts and ends. A constructor must start with super().
std::string with_methods_traced(const std::string& source) {
  const std::string code = code_only(source);
  Insertions edits;
  for (const Function& function : find_functions(code)) {
    const std::string_view type = trimmed(function.modifiers, kWhiteSpace);
    const bool is_lambda = contains(code.substr(function.open - 4, 4), "->");
    if (function.name.empty() || type.empty() || is_lambda ||
        has_word(code, concat("class ", function.name)))
      continue;
    std::vector<std::string> names = parameter_names(function.parameters);
    if (!has_word(function.modifiers, "static")) names.emplace_back("this");
    std::string list;
    for (const std::string& name : names) list += name + ',';
    edits.add(function.open + 1,
              concat("tessera.Tracer tesseraFrame=tessera.Tracer.enter(\"", function.name, "\\t",
                     function.first_line, "\\t", function.last_line, "\",\"",
                     replaced(list, ",", " "), "\",new Object[]{", list, "});try{"));
    for (const std::size_t at : function.returns) {
      edits.add(at, " tesseraFrame.gives(");
      edits.add(std::min(find_outside_brackets(code, ";", at), function.close), ")");
    }
    edits.add(function.close, "}finally{tesseraFrame.leave();}");
  }
  return edits.applied_to(source);
}

// A JSON value as Java writes one of this type.
std::string literal_of(const std::string& json, const std::string& type) {
  const std::string code = code_only(json);
  const bool is_list = contains(type, "List<");
  const std::string_view suffix = contains_any(type, {"long", "Long"}) ? "L" : "";
  std::string text = is_list || depth_of(json) == 0 ? "" : "new " + type;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char c = code[at];
    text += c == '['   ? (is_list ? "java.util.Arrays.asList(" : "{")
            : c == ']' ? (is_list ? ")" : "}")
                       : json.substr(at, 1);
    if (is_digit(c) && (at + 1 == json.size() || !is_digit(code[at + 1]))) text += suffix;
  }
  return text;
}

class JavaProgram : public JvmProgram {
 public:
  using JvmProgram::JvmProgram;

 private:
  void compile() override {
    const std::string code = code_only(source());
    const std::string name = public_class(code);
    build_driver();
    if (has_top_level_main(code)) preview_ = preview_flags();
    // A file with no class of its own takes the file's name, which no class inside may have.
    compile_copy((name.empty() ? "Submitted" : name) + ".java", with_stand_ins(), source(),
                 [&] { return compiler_command("classes", copy()); });

    finish(preview_.empty() ? Arguments() : Arguments{preview_[0]}, {});
  }

  [[nodiscard]] Arguments compiler_command(const std::string& output_folder,
                                           const std::string& file) const {
    Arguments arguments = javac(output_folder);
    arguments.insert(arguments.end(), preview_.begin(), preview_.end());
    arguments.push_back(file);
    return arguments;
  }

  std::optional<Message> build_for_tracing() override {
    const std::string file = put("tracing/" + std::filesystem::path(copy()).filename().string(),
                                 with_methods_traced(read_file(copy(), kMaxSourceBytes)));
    if (!run_tool(compiler_command("traced", file)).succeeded) return msg::tracing_build_failed();
    return std::nullopt;
  }

  [[nodiscard]] Usage usage(const std::string& file) const override {
    return {"", "java -DONLINE_JUDGE " + file};
  }

  [[nodiscard]] std::string call_with(const std::vector<std::string>& arguments) const override {
    const std::vector<std::string> types = parameter_types();
    std::size_t index = 0;
    return call_of("new Solution().solution", arguments, [&](const std::string& json) {
      return literal_of(json, index < types.size() ? types[index++] : "");
    });
  }

  // As `solution` declares them, with any brackets that follow a name.
  [[nodiscard]] std::vector<std::string> parameter_types() const {
    const std::string code = code_only(source());
    std::vector<std::string> types;
    for (const Function& function : find_functions(code)) {
      if (function.name != "solution" || !types.empty()) continue;
      for (const std::string_view part : split(function.parameters, ',')) {
        std::string type = replaced(std::string(trimmed(part, kWhiteSpace)), "final ", "");
        const std::size_t end = type.find_last_not_of("[] ") + 1;
        const std::size_t length = last_word(std::string_view(type).substr(0, end)).size();
        types.push_back(replaced(type.erase(end - length, length), " ", ""));
      }
    }
    return types;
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

  Arguments preview_;
};

}  // namespace

Language java() { return {{".java"}, jdk(), kJvmAllowance, make<JavaProgram>}; }

}  // namespace tessera::judge
