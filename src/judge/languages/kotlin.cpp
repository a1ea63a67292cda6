// Kotlin, on the JVM.
#include "judge/languages/jvm.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

class KotlinProgram : public JvmProgram {
 public:
  using JvmProgram::JvmProgram;

 private:
  void compile() override {
    build_driver();
    compile_copy("Main.kt", with_stand_ins(), source(), [&] {
      return Arguments{tool(2),
                       "-J-XX:+UseSerialGC",
                       "-J-XX:TieredStopAtLevel=1",
                       "-J-XX:-PrintWarnings",
                       "-nowarn",
                       "-cp",
                       "driver",
                       "-d",
                       "classes",
                       copy()};
    });
    finish({}, standard_library());
  }

  // Debian's is 1.3, which lacks readln, maxOrNull and much else that judges have.
  [[nodiscard]] Messages advise(std::string_view /*messages*/) const override {
    const std::string banner = run_tool({tool(2), "-version"}).messages;
    const std::string_view version = line_after(banner, "kotlinc-jvm ");
    if (!version.starts_with("1.")) return {};
    return {msg::old_kotlin(printable(version.substr(0, version.find(' '))))};
  }

  [[nodiscard]] Usage usage(const std::string& file) const override {
    return {concat("kotlinc ", file, " -include-runtime -d solution.jar"),
            "java -DONLINE_JUDGE -jar solution.jar"};
  }

  [[nodiscard]] std::string call_with(const std::vector<std::string>& arguments) const override {
    return call_of("Solution().solution", arguments, [](const std::string& json) {
      std::string text;
      for (std::size_t at = 0; at < json.size(); ++at)
        text += json[at] == '['   ? (json[at + 1] == '[' ? "arrayOf(" : "intArrayOf(")
                : json[at] == ']' ? ")"
                                  : json.substr(at, 1);
      return text;
    });
  }

  // Scripts hide Kotlin's folder, but the JVM that they start has a jar from it on its class path.
  [[nodiscard]] Arguments standard_library() const {
    const std::filesystem::path libraries =
        std::filesystem::path(
            property({tool(2), "-J-XshowSettings:properties", "-help"}, "java.class.path"))
            .parent_path();
    Arguments jars;
    for (const char* name :
         {"kotlin-stdlib.jar", "kotlin-stdlib-jdk7.jar", "kotlin-stdlib-jdk8.jar"}) {
      if (exists(libraries / name)) jars.push_back(libraries / name);
    }
    return jars;
  }
};

}  // namespace

Language kotlin() {
  std::vector<Tool> tools = jdk();
  tools.push_back({{"kotlinc"}, "kotlin"});
  return {{".kt"}, tools, kJvmAllowance, make<KotlinProgram>};
}

}  // namespace tessera::judge
