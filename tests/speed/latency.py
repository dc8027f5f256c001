"""Runs the image's own program on vkms in QEMU, and prints what it measured of each scene.

Usage: [DURATION=SECONDS] [SPEED=N] latency.py [SCENE]...
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from image.machine import run
from support import pages

SECONDS = int(os.environ.get("DURATION", 20))
SPEED = int(os.environ.get("SPEED", 4))  # The guest runs this many instructions a nanosecond.
SETTINGS = "[display]\nmode = 1280x720@60\n"
# The button is bound to nothing, so that the computer plays on, except while browsing the menu.
BROWSING_SETTINGS = SETTINGS + "[player1]\nright = BTN_BASE6\n"
COLUMNS = ["ticks", "frames", "late_frames", "frame_median_ms", "frame_p99_ms", "presses",
           "delay_median_ms", "delay_p99_ms", "sound_ms"]


def pack_system(folder):
    root = folder / "root"
    shutil.copytree(pages.BUILD / "image/pc/root", root, symlinks=True,
                    ignore=shutil.ignore_patterns("modules"))
    shutil.copy(pages.BUILD / "latency-init", root / "init")
    (root / "marquee.ini").write_text(SETTINGS)
    (root / "browsing.ini").write_text(BROWSING_SETTINGS)
    archive = run("cpio", "-o", "-H", "newc", input=run("find", ".", cwd=root), cwd=root)
    (folder / "initrd").write_bytes(archive)
    return folder / "initrd"


def measure(initrd, scene):
    choice = "--config /browsing.ini" if scene == "browsing" else "--config /marquee.ini"
    choice += f" --demo {scene}" if scene in pages.GAMES else ""
    arguments = f"run --display drm --data /tmp --seed 1 --seconds {SECONDS} {choice}"
    # With -icount the guest's cycle counter counts its instructions, so the figures do not depend
    # on this machine's speed or load. The kernel is told how many of those make a second.
    clock = f"tsc_early_khz={SPEED * 1000000} tsc=reliable clocksource=tsc"
    console = run(
        "qemu-system-x86_64", "-accel", "tcg", "-icount", "shift=0,sleep=off", "-nic", "none",
        "-nodefaults", "-M", "q35", "-cpu", "qemu64,+rdrand", "-m", "256", "-display", "none",
        "-no-reboot", "-serial", "stdio", "-kernel", pages.BUILD / "test-kernel", "-initrd", initrd,
        "-append", f"console=ttyS0 quiet panic=-1 reboot=t {clock} -- {arguments}",
        stdin=subprocess.DEVNULL, text=True, errors="replace", timeout=1800)
    figures = {}
    for line in console.splitlines():
        figures.update(json.loads(line) if line.startswith("{") else {})
    if not (figures.get("presses") and figures.get("sound_frames") and "60.00 Hz" in console):
        sys.exit(f"The screen, the button or the sound did not work:\n{console}")
    return {**figures, "sound_ms": figures["sound_frames"] / 48}


def main():
    with tempfile.TemporaryDirectory() as folder:
        initrd = pack_system(Path(folder))
        print(f"{'scene':8}", *COLUMNS)
        for scene in sys.argv[1:] or ["menu", "browsing", *pages.GAMES]:
            figures = measure(initrd, scene)
            print(f"{scene:8}", *(f"{round(figures[name], 1):{len(name)}}" for name in COLUMNS),
                  flush=True)


if __name__ == "__main__":
    main()
