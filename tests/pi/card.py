"""Reads the Pi's card as its firmware would."""

import functools

from image.machine import FAT_OFFSET, run
from support import pages

IMAGE = pages.BUILD / "marquee-pi.img"
SYSROOT = pages.BUILD / "image/pi/sysroot"

# Each model has the filters of config.txt that it obeys, and the device tree that its firmware
# looks for under upstream_kernel=1. The rules are from Raspberry Pi's documentation of config.txt.
MODELS = {
    "3 A+": (["pi3", "pi3+"], "bcm2837-rpi-3-a-plus.dtb"),
    "3 B": (["pi3"], "bcm2837-rpi-3-b.dtb"),
    "3 B+": (["pi3", "pi3+"], "bcm2837-rpi-3-b-plus.dtb"),
    "Zero 2 W": (["pi0", "pi02"], "bcm2837-rpi-zero-2-w.dtb"),
    "4 B": (["pi4"], "bcm2711-rpi-4-b.dtb"),
    "400": (["pi4", "pi400"], "bcm2711-rpi-400.dtb"),
}


@functools.cache
def read(name):
    return run("mtype", "-i", f"{IMAGE}@@{FAT_OFFSET}", f"::{name}")


def config_lines(name="config.txt"):
    for line in read(name).decode("ascii").splitlines():
        if line.startswith("include "):
            yield from config_lines(line.split()[1])
        elif line and not line.startswith("#"):
            yield line


def config(model):
    filters, tree = MODELS[model]
    settings = {}
    applies = True
    for line in config_lines():
        if line.startswith("["):
            applies = line.strip("[]") in ["all", *filters]
        elif applies:
            # Only initramfs is written without an equals sign.
            key, value = line.split(" " if line.startswith("initramfs") else "=", 1)
            settings[key] = value
    if settings.get("upstream_kernel") == "1":
        settings.setdefault("device_tree", tree)
    return settings


def boot_files(model):
    settings = config(model)
    return {"kernel": read(settings["kernel"]), "initrd": read(settings["initramfs"].split()[0]),
            "dtb": read(settings["device_tree"]), "cmdline": read(settings["cmdline"])}
