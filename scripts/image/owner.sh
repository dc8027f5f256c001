# shellcheck shell=bash disable=SC2154
# This part of build-image gathers the files that an owner edits: the shipped settings, the samples,
# and whatever the folder $OWNER has.

# Prints the name that an entry of the owner's folder has on the card, if it belongs there.
name_on_card() {
    case ${1,,} in
    marquee.ini | logo.png | gamecontrollerdb.txt | *.crt | maps | fighters) echo "${1,,}" ;;
    esac
}

# Prints the names that the owner's entries have on the card.
owner_entries() {
    local path
    for path in ${OWNER:+"$OWNER"/*}; do
        name_on_card "${path##*/}"
    done
}

# A mistyped folder must not quietly give a card with the shipped settings.
check_owner_folder() {
    if [[ -n ${OWNER:-} && -z $(owner_entries) ]]; then
        echo "OWNER=$OWNER is not a folder with marquee.ini, maps or fighters in it." >&2
        return 2
    fi
}

# copy_as_windows_text FILE COPY gives the copy the line ends that every Windows editor understands.
copy_as_windows_text() {
    sed 's/$/\r/' "$1" >"$2"
}

# gather_owner_files FOLDER fills the folder with the files that an owner edits. Updates omit them.
gather_owner_files() {
    local name path
    rm -rf "$1"
    cp -R --no-preserve=mode config/card/samples "$1"
    copy_as_windows_text config/marquee.ini "$1/marquee.ini"
    for path in config/card/samples/{maps/*.txt,fighters/*/*.ini}; do
        copy_as_windows_text "$path" "$1/${path#config/card/samples/}"
    done
    for name in "${owner_files[@]}"; do
        cp "$board/boot/$name" "$1"
    done
    for path in ${OWNER:+"$OWNER"/*}; do
        name=$(name_on_card "${path##*/}")
        if [[ -n $name ]]; then
            cp -RLT --no-preserve=mode -- "$path" "$1/$name"
        else
            echo "$path is left out: the card has no use for it." >&2
        fi
    done
}
