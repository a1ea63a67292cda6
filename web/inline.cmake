# Puts the style and the scripts into the page, in place of the tags that name them.
file(READ ${SOURCE}/page.html page)
file(READ ${SOURCE}/page.css style)
string(REPLACE "<link rel=\"stylesheet\" href=\"page.css\" />" "<style>\n${style}</style>" page "${page}")
foreach(name engine worker judge judge_worker runner main)
  file(READ ${name}.js script)
  string(REPLACE " src=\"${name}.js\">" ">\n${script}" page "${page}")
endforeach()
file(WRITE ${OUTPUT} "${page}")
