#include "draw/html.hpp"

#include "assets/stepper_css.hpp"
#include "assets/stepper_js.hpp"
#include "draw/layout.hpp"
#include "draw/svg.hpp"
#include "messages/draw.hpp"

namespace tessera::draw {

std::string stepper_html(const Picture& picture, int panels_a_step) {
  constexpr int kReadableCell = 26;  // Pixels.
  const Locale locale = picture.locale;
  std::string html =
      concat(R"(<div class="stepper)", picture.has_tiles || picture.is_story() ? " moves" : "",
             R"(" data-panels=")", panels_a_step, R"("><nav hidden>)");
  for (const Message& button : {msg::step_back(), msg::play(), msg::step_forward()}) {
    html += concat("<button>", button.in(locale), "</button>");
  }
  html += "<output></output></nav>\n<div class=\"panels\">\n";
  for (const Panel& panel : picture.panels) {
    html += concat(R"(<figure style="--readable:)", kReadableCell * panel.columns,
                   R"(px"><figcaption>)", escaped(panel.title), "</figcaption><div>",
                   panel_to_svg(picture, panel), "</div></figure>\n");
  }
  html += "</div>\n<ul>";
  for (const std::string& placement : picture.placements)
    html += concat("<li>", escaped(placement), "</li>");
  const Message legend = picture.is_story()  ? Message::of(escaped(picture.legend))
                         : picture.has_tiles ? msg::merge_legend()
                                             : msg::fit_legend();
  return html + concat("</ul><p>", panels_a_step == 1 ? legend.in(locale) : "", "</p></div>\n");
}

std::string html_page(std::string_view title, std::string_view body, Locale locale) {
  return concat("<!doctype html>\n<html lang=\"", locale_code(locale), R"(">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>)",
                escaped(title), "</title>\n<style>\n", assets::stepper_css, "</style>\n<h1>",
                escaped(title), "</h1>\n", body, "<script type=\"module\">\n", assets::stepper_js,
                "setUpSteppers(document);\n</script>\n</html>\n");
}

std::string to_html(const Picture& picture) {
  return html_page(picture.heading, stepper_html(picture), picture.locale);
}

}  // namespace tessera::draw
