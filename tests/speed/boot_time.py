"""Times the PC image from its kernel's start to the menu, against an init that does nothing.

Both run in the same QEMU machine, in turn. The times are the kernel's own, from its log.
"""

import re
import shutil
import statistics
import unittest

from image.machine import Machine, run
from support import pages

RUNS = 5


def boot(machine, initrd, last_line):
    """The log up to that line, as pairs of seconds and text."""
    options = re.search(r"APPEND vga=\S+ (.*)", machine.read_file("syslinux/syslinux.cfg").decode())
    machine.start(options=["-kernel", machine.folder / "vmlinuz", "-initrd", initrd,
                           "-append", f"{options[1]} console=ttyS0,115200 loglevel=5"])
    log = []
    while not log or last_line not in log[-1][1]:
        line = machine.serial.readline()
        assert line, log
        if stamped := re.match(r"\[ *([\d.]+)\] (.*)", line):
            log.append((float(stamped[1]), stamped[2]))
    return log


def main(machine):
    folder = machine.folder
    for name in "vmlinuz", "initrd.img":
        (folder / name).write_bytes(machine.read_file(f"system/{name}"))
    shutil.copy(pages.BUILD / "idle-init", folder / "init")
    (folder / "idle.img").write_bytes(run("cpio", "-o", "-H", "newc", input=b"init", cwd=folder))
    idle, menu = [], []
    for _ in range(RUNS):
        idle.append(boot(machine, folder / "idle.img", "the idle init is running")[-1][0])
        machine.stop()
        log = boot(machine, folder / "initrd.img", "the first picture is on show")
        menu.append(log[-1][0])
        machine.wait_for_page("menu")
        # Tidily, since a power cut would leave the next boot a journal to replay.
        machine.qmp("system_powerdown")
        machine.process.wait(pages.PATIENCE)
        machine.stop()
    for seconds, text in log:
        print(f"{seconds:6.2f} {text}")
    for name, times in ("an idle init", idle), ("the menu", menu):
        print(f"To {name}: median {statistics.median(times):.2f} s, "
              f"from {min(times):.2f} to {max(times):.2f}")
    print(f"Ratio: {statistics.median(menu) / statistics.median(idle):.2f}")


if __name__ == "__main__":
    owner = unittest.TestCase()
    try:
        main(Machine(owner))
    finally:
        owner.doCleanups()
