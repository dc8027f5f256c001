# shellcheck shell=bash disable=SC2154
# This part of build-image takes the owner's settings, maps and fighters from the folder $OWNER.

# Prints which of marquee.ini, maps and fighters the owner's folder has.
owner_entries() {
    local name
    for name in marquee.ini gamecontrollerdb.txt maps fighters; do
        if [[ -n ${OWNER:-} && -e $OWNER/$name ]]; then
            echo "$name"
        fi
    done
}

# A mistyped folder must not quietly give a card with the shipped settings.
check_owner_folder() {
    if [[ -n ${OWNER:-} && -z $(owner_entries) ]]; then
        echo "OWNER=$OWNER is not a folder with marquee.ini, maps or fighters in it." >&2
        return 2
    fi
}

# gather_owner_files FOLDER fills the folder with the files that an owner edits. Updates omit them.
gather_owner_files() {
    local name
    rm -rf "$1"
    mkdir -p "$1"
    # The settings get the line ends that every Windows editor understands.
    sed 's/$/\r/' config/marquee.ini >"$1/marquee.ini"
    for name in "${owner_files[@]}"; do
        cp "$board/boot/$name" "$1"
    done
    for name in $(owner_entries); do
        cp -RL --no-preserve=mode -- "$OWNER/$name" "$1"
    done
}
