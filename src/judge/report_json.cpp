// Apart from the other reports because the JSON library is slow to compile.
#include <nlohmann/json.hpp>

#include "judge/report.hpp"

namespace tessera::judge {

std::string report_json(const Problem& problem, const Report& report) {
  using Json = nlohmann::ordered_json;
  const std::optional<Run>& failure = report.failure;
  const Json json = {{"solution", report.solution},
                     {"verdict", verdict_code(report.verdict)},
                     {"input", failure ? Json(problem.text(failure->input)) : Json()},
                     {"expected", failure ? Json(failure->expected) : Json()},
                     {"got", failure ? Json(failure->got) : Json()},
                     {"diagnosis", report.diagnosis ? Json(*report.diagnosis) : Json()},
                     {"evidence", report.evidence},
                     {"runs", report.runs},
                     {"seed", report.seed},
                     {"max_ms", report.max_ms},
                     {"max_mib", report.max_mib}};
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace tessera::judge
