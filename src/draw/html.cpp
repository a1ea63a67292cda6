#include "draw/html.hpp"

#include "draw/svg.hpp"
#include "draw_assets.hpp"

namespace tessera::draw {

std::string stepper_html(const Picture& picture) {
  const Language language = picture.language;
  std::string html =
      concat(R"(<div class="stepper)", picture.has_tiles ? " moves" : "", R"("><nav hidden>)");
  for (const Phrase& button :
       {Phrase{"← Back", "← 이전"}, {"Play", "재생"}, {"Next →", "다음 →"}}) {
    html += concat("<button>", say(language, button), "</button>");
  }
  html += "<output></output></nav>\n<div class=\"panels\">\n";
  for (const Panel& panel : picture.panels) {
    html += concat("<figure><figcaption>", escaped(panel.title), "</figcaption>",
                   panel_to_svg(picture, panel), "</figure>\n");
  }
  html += "</div>\n<ul>";
  for (const std::string& placement : picture.placements)
    html += concat("<li>", escaped(placement), "</li>");
  const Phrase legend =
      picture.has_tiles
          ? Phrase{"An outlined tile was merged in that move.",
                   "테두리가 있는 블록은 그 이동에서 합쳐진 것입니다."}
          : Phrase{"A piece and its hole share a letter. ○ is an empty hole, × a spare piece.",
                   "조각과 그 자리는 글자가 같습니다. ○는 남은 빈칸, ×는 남은 조각입니다."};
  return html + concat("</ul><p>", say(language, legend), "</p></div>\n");
}

std::string html_page(std::string_view title, std::string_view body, Language language) {
  return concat("<!doctype html>\n<html lang=\"", say(language, {"en", "ko"}), R"(">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>)",
                escaped(title), "</title>\n<style>\n", assets::stepper_css, "</style>\n<h1>",
                escaped(title), "</h1>\n", body, "<script>\n", assets::stepper_js,
                "</script>\n</html>\n");
}

std::string to_html(const Picture& picture) {
  return html_page(picture.heading, stepper_html(picture), picture.language);
}

}  // namespace tessera::draw
