# Completion for tessera in Bash. It asks the program, so it knows every flag and problem.
# shellcheck shell=bash
_tessera() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=
  local command=${COMP_WORDS[1]} help
  if ((COMP_CWORD == 1)); then
    choices=$("$1" --help --lang en | sed -n 's/^  *tessera \([a-z0-9]*\).*/\1/p')
  else
    help=$("$1" "$command" --help --lang en 2>/dev/null)
    if [[ $word == -* ]]; then
      choices=$(grep -oE '^ +(-h, *)?--[a-z-]+' <<<"$help" | grep -oE -- '--.*')
    elif [[ $before =~ ^--[a-z-]+$ ]]; then
      choices=$(grep -oE -- "^ +$before [a-z]+(\|[a-z]+)+" <<<"$help" | sed 's/.* //; s/|/ /g')
    elif ((COMP_CWORD == 2)) && [[ $help == *PROBLEM* && $word == [0-9]* ]]; then
      choices=$("$1" problems | grep -oE '^[0-9]+')
    fi
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _tessera tessera
