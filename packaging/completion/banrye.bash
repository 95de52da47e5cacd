# shellcheck shell=bash
# The program lists what may come next. Where it lists nothing, bash completes file names.

_banrye() {
  local program=${1/#\~/$HOME} before=("${COMP_WORDS[@]:1:COMP_CWORD-1}")
  mapfile -t COMPREPLY < <("$program" __complete "${before[@]}" "$2" 2>/dev/null)
  COMPREPLY=("${COMPREPLY[@]%%$'\t'*}")
}

complete -o default -F _banrye banrye
