# The program lists what may come next. Where it lists nothing, fish completes file names.

function __banrye_candidates
    set -l words (commandline --tokenize --current-process --cut-at-cursor)
    set -l current (commandline --current-token --cut-at-cursor)
    $words[1] __complete $words[2..] "$current" 2>/dev/null
end

complete --command banrye --no-files --arguments '(__banrye_candidates)' \
    --condition '__banrye_candidates | string length --quiet'
