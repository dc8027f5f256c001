# shellcheck shell=bash disable=SC2154
# Part of build-image: the two partitions and the disk. docs/images.md explains the layout, which
# later releases must keep.

first_mib=4
partition_mib=256

collect_licences() {
    local folder=$work/card/licences package packages
    packages=$(used_packages)
    take usr/share/common-licenses "$folder/common-licenses"
    cp LICENSE "$folder/marquee.txt"
    {
        echo "Marquee's system holds files from these packages of Debian 12. Each one's notice is in"
        echo "this folder. On Debian, apt-get source PACKAGE=VERSION fetches its source code."
        echo
        for package in $packages; do
            cp "$sysroot/usr/share/doc/$package/copyright" "$folder/$package.txt"
            awk -v name="$package" '$1 == name' "$work/versions"
        done
    } >"$folder/packages.txt"
}

fill_card() {
    local card=$work/card pair
    cp -R "$board/boot/." "$card"
    grep -rlZ @KERNEL_OPTIONS@ "$card" | xargs -0 sed -i "s|@KERNEL_OPTIONS@|$kernel_options|"
    # With the line ends that every Windows editor understands.
    sed 's/$/\r/' config/marquee.ini >"$card/marquee.ini"
    echo "$build_id" >"$card/system/build-id"
    take "boot/vmlinuz-$(kernel_version)" "$card/system/vmlinuz"
    for pair in "${boot_files[@]}"; do
        take "${pair%=*}" "$card/${pair#*=}"
    done
    take "$boot_record" "$work/boot-record"
    collect_licences
}

write_image() {
    local data_mib=$((first_mib + partition_mib))
    rm -f "$image" "$image".xz* "$work/fat"
    truncate --size "${partition_mib}M" "$work/fat"
    mkfs.fat -F 32 -n MARQUEE -h $((first_mib * 2048)) --invariant "$work/fat" >/dev/null
    mcopy -s -Q -i "$work/fat" "$work"/card/* ::
    syslinux --install --directory syslinux "$work/fat"

    truncate --size "$((data_mib + partition_mib))M" "$image"
    # Type c is a plain FAT partition, which Windows and macOS mount; they hide EFI's own type.
    sfdisk --quiet --no-reread --no-tell-kernel "$image" <<END
label: dos
label-id: 0x4d415251
start=${first_mib}MiB, size=${partition_mib}MiB, type=c, bootable
start=${data_mib}MiB, size=${partition_mib}MiB, type=83
END
    dd if="$work/boot-record" of="$image" bs=440 count=1 conv=notrunc status=none
    dd if="$work/fat" of="$image" bs=1M seek=$first_mib conv=notrunc,sparse status=none
    rm "$work/fat"
    # The game's user, as in rootfs/etc/passwd, owns it.
    mkfs.ext4 -q -F -L marquee-data -b 4096 -m 0 \
        -E "offset=$((data_mib << 20)),root_owner=1000:1000,lazy_itable_init=0,nodiscard" \
        "$image" "${partition_mib}M"
}
