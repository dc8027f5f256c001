# shellcheck shell=bash disable=SC2154
# This part of build-image downloads Debian's packages and unpacks them into $sysroot.

# Prints the packages whose libraries the programs need. They are fetched with their dependencies.
library_packages() {
    scripts/setup --list libraries
    echo udev kmod e2fsprogs libinput-bin libasound2-data
}

# Gives apt a state of its own, in which nothing is installed. It uses this machine's mirror.
prepare_apt() {
    local apt=$work/apt
    mkdir -p "$apt"/{lists/partial,cache/archives/partial,empty}
    : >"$apt/status"
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' 'Identifier: Packages' \
        'Component: main' | grep -E ' bookworm(-updates|-security)?$' | sort -u |
        sed "s|.*|deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] & $archive_areas|" \
            >"$apt/sources.list" || {
        echo "Apt knows no Debian 12 mirror here. Run apt-get update, or build on Debian 12." >&2
        return 1
    }
    cat >"$apt/apt.conf" <<END
Dir::State::Lists "$apt/lists";
Dir::State::Status "$apt/status";
Dir::State::Extended_States "$apt/extended_states";
Dir::Cache "$apt/cache";
Dir::Etc::SourceList "$apt/sources.list";
Dir::Etc::SourceParts "$apt/empty";
Dir::Etc::PreferencesParts "$apt/empty";
APT::Architecture "$architecture";
APT::Architectures { "$architecture"; };
APT::Install-Recommends "false";
APT::Sandbox::User "$(id -un)";
Acquire::Languages "none";
Acquire::Retries "3";
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
END
}

private_apt() {
    "$1" -c "$work/apt/apt.conf" "${@:2}"
}

# Downloads the named packages, apart from those that are in the cache already.
download() {
    local missing quiet=(-qq)
    missing=$(cd "$work/downloads" && private_apt apt-get download --print-uris "$@" |
        awk '{ bytes += $3 } END { printf "%d packages (%d MB)", NR, bytes / 1e6 }')
    step "Downloading the $missing that are not in the cache"
    if [[ -t 1 ]]; then
        quiet=()
    fi
    (cd "$work/downloads" && private_apt apt-get "${quiet[@]}" download "$@")
}

unpack() {
    local name
    name=$(dpkg-deb --field "$1" Package)
    # shellcheck disable=SC2016 # These are dpkg's variables.
    dpkg-deb --show --showformat '${Package} ${Version}\n' "$1" >>"$work/versions"
    dpkg-deb --fsys-tarfile "$1" |
        tar --extract --verbose --no-same-owner --keep-directory-symlink -C "$sysroot" |
        sed -E "s,^\./(usr/)?,usr/,; s,$, $name," >>"$work/owners"
}

# Fetches and unpacks all packages. They are kept until their list changes or `make clean` runs.
fetch_packages() {
    local libraries loose wanted kernel names
    read -ra libraries <<<"$(library_packages | xargs)"
    loose=(base-files dhcpcd-base firmware-realtek libsdl2-2.0-0 "${boot_packages[@]}")
    wanted="${libraries[*]} ${loose[*]} $kernel_package"
    [[ $(cat "$work/fetched" 2>/dev/null) == "$wanted" ]] && return

    rm -rf "$sysroot" "$work"/{fetched,versions,owners,programs}
    step "Reading Debian's list of packages"
    prepare_apt
    private_apt apt-get -qq update
    kernel=$(private_apt apt-cache depends "$kernel_package" | awk '/Depends: linux-image/ { print $2 }')
    names=$(private_apt apt-get --simulate install "${libraries[@]}" | awk '/^Inst/ { print $2 }')
    mapfile -t names < <(printf '%s\n' "$names" "${loose[@]}" "$kernel" | sort -u)
    mkdir -p "$work/downloads" "$sysroot"/usr/{bin,sbin,lib,lib64}
    download "${names[@]}"

    step "Unpacking ${#names[@]} packages"
    ln -s usr/{bin,sbin,lib,lib64} "$sysroot"
    (cd "$sysroot" && private_apt apt-get download --print-uris "${names[@]}") |
        while read -r _ file _; do
            unpack "$work/downloads/$file"
        done
    # An absolute link would lead out of the sysroot, into this machine.
    find "$sysroot" -type l -lname '/*' -printf '%l\0%p\0' |
        while IFS= read -rd '' target && IFS= read -rd '' link; do
            ln -sfnr "$sysroot$target" "$link"
        done
    step "Indexing the kernel's modules"
    depmod -b "$sysroot" "$(kernel_version)"
    echo "$wanted" >"$work/fetched"
}

kernel_version() {
    basename "$sysroot"/usr/lib/modules/*
}

# take FILE [DESTINATION] copies a file or folder out of the sysroot, by default to the same place
# in the root, and notes it for the licences.
take() {
    local to=${2:-$work/root/$1}
    mkdir -p "$(dirname "$to")"
    cp -RLT "$sysroot/$1" "$to"
    echo "$1" >>"$work/used"
}

# Prints the packages from which any file was taken.
used_packages() {
    awk 'NR == FNR { sub(/^(usr\/)?/, "usr/"); used[$1]; used[$1 "/"]; next } $1 in used { print $NF }' \
        "$work/used" "$work/owners" | sort -u
}
