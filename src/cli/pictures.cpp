#include "cli/pictures.hpp"

#include "base/error.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "draw/html.hpp"
#include "draw/svg.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {

void check_picture_flags(const PictureFlags& flags, std::size_t cases,
                         std::initializer_list<std::string> inputs) {
  if (flags.svg.empty() && flags.html.empty()) return;
  if (cases > 1) throw Error(msg::pictures_take_one_case(cases));
  if (are_one_file(flags.svg, flags.html)) throw Error(msg::pictures_share_a_file());
  for (const std::string& input : inputs) {
    refuse_to_overwrite(flags.svg, input);
    refuse_to_overwrite(flags.html, input);
  }
}

void put_picture(const PictureFlags& flags, const draw::Picture& picture) {
  if (flags.show) print(concat('\n', draw::to_terminal(picture, output_terminal())));
  flush_output();
  std::vector<OutputFile> files;
  if (!flags.svg.empty()) files.push_back({flags.svg, draw::to_svg(picture)});
  if (!flags.html.empty()) files.push_back({flags.html, draw::to_html(picture)});
  replace_files(files);
}

}  // namespace tessera::cli
