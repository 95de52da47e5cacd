#compdef banrye
# The program lists what may come next. Where it lists nothing, zsh completes file names.

local -a before lines
before=("${(@Q)words[2,CURRENT-1]}")
compset -P '--*=' && before+=("${IPREFIX%=}")
lines=(${(f)"$(${(Q)~words[1]} __complete "${before[@]}" "$PREFIX" 2>/dev/null)"})
if (( $#lines )); then
  lines=("${(@)lines/$'\t'/:}")
  _describe banrye lines
else
  _files
fi
