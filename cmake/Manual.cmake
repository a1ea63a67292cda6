# Writes the manual page from the program's own help, so that the two cannot differ. It is given the
# paths `program`, `manual` and `docs`.
function(add_help title)
  execute_process(COMMAND ${program} ${ARGN} --help --lang en OUTPUT_VARIABLE help
                  COMMAND_ERROR_IS_FATAL ANY)
  set(help "${help}" PARENT_SCOPE)
  string(REPLACE "\\" "\\e" text "${help}")
  # CLI11 may put what a flag means on the next line.
  string(REGEX REPLACE "\n                    +" "  " text "${text}")
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
  string(REGEX REPLACE "\n(Usage: |  tessera )" "\n.br\n\\1" text "${text}")
  string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  file(APPEND ${manual} ".SH \"${title}\"\n${text}\n")
endfunction()

execute_process(COMMAND ${program} --version OUTPUT_VARIABLE version)
string(REGEX MATCH "^tessera [0-9.]+" version "${version}")
file(WRITE ${manual} ".TH TESSERA 1 \"\" \"${version}\"\n.SH NAME\n"
     "tessera \\- exact solvers and an offline judge for grid puzzles\n")
add_help(DESCRIPTION)
string(REGEX MATCHALL "\n  tessera [a-z0-9]+" examples "${help}")
foreach(example ${examples})
  string(REGEX REPLACE ".* " "" command "${example}")
  add_help("tessera ${command}" ${command})
endforeach()
file(APPEND ${manual} ".SH \"SEE ALSO\"\nThe whole manual is in ${docs}, under the same prefix.\n")
