# Completion for assay-editor and assay-play: the options that --help lists, and otherwise file names.
_assay_options() {
    [[ $2 == -* ]] || return 0
    COMPREPLY=($(compgen -W "$(QT_QPA_PLATFORM=offscreen "$1" --help 2>/dev/null | grep -oE -- '--[a-z-]+')" -- "$2"))
}
complete -o default -F _assay_options assay-editor assay-play
