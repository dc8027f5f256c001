"""Runs a copy of the PC image in QEMU."""

import collections
import contextlib
import json
import mmap
import os
import re
import shlex
import shutil
import socket
import sqlite3
import subprocess
import tempfile
import time
from pathlib import Path
from unittest import mock

from PIL import Image

from image import write_log
from support import pages

IMAGE = pages.BUILD / "marquee-pc.img"
BUILT = pages.BUILD / "image/pc"
DUMPS = pages.BUILD / "screen-dumps"
FAT_OFFSET = 4 << 20
DATA_OFFSET = FAT_OFFSET + (256 << 20)

DISKS = {
    "sata": ["ide-hd,drive=card,bootindex=1"],
    "usb": ["usb-storage,drive=card,bootindex=1"],
    "nvme": ["nvme,drive=card,serial=1,bootindex=1"],
    "sd": ["sdhci-pci", "sd-card,drive=card"],
}
SCREENS = {
    "bochs": "VGA,xres=1280,yres=720",
    "small": "VGA,xres=864,yres=486",  # A small screen is quicker to emulate.
    "smallest": "VGA,xres=640,yres=480",
    "virtio": "virtio-vga,xres=1280,yres=720",
    "no driver": "vmware-svga",
    "old ATI": "ati-vga",  # amdgpu claims this, as it does any of AMD's, and cannot drive it.
}

# Each kind of UEFI has its code and its variables. The second enforces Microsoft's keys.
OVMF = {
    "uefi": ("OVMF_CODE.fd", "OVMF_VARS.fd"),
    "secure boot": ("OVMF_CODE_4M.ms.fd", "OVMF_VARS_4M.ms.fd"),
}


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, **options).stdout


def with_kernel_option(script, option):
    """Returns the text of a boot.cfg with one more option for the kernel."""
    return script.replace(b"$trial_options", b"$trial_options " + option)


class Machine(pages.Cabinet):
    # This runs the card's program on this machine, with the card's libraries.
    program = [BUILT / "sysroot/usr/lib64/ld-linux-x86-64.so.2", "--library-path",
               BUILT / "sysroot/usr/lib/x86_64-linux-gnu", BUILT / "programs/marquee"]

    def __init__(self, test):
        self.folder = Path(tempfile.mkdtemp(prefix="marquee-qemu-"))
        self.name = test.id().rsplit(".", 1)[-1]
        self.disk = self.folder / "card.img"
        self.sound = self.folder / "sound.wav"
        # If a test sets this to a path, each start keeps a log of the disk's writes there.
        self.write_log = None
        self.had_torn_superblock = False
        self.process = None
        self.links = []
        test.addCleanup(shutil.rmtree, self.folder)
        test.addCleanup(self.stop)
        run("cp", "--sparse=always", IMAGE, self.disk)
        os.truncate(self.disk, 1 << 30)  # An SD card's size must be a power of two.
        # Each release of Cairo draws curves a little differently, so for the rest of the test the
        # pictures to compare with come from the card's own.
        script = self.folder / "marquee"
        script.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, self.program))} "$@"\n')
        script.chmod(0o755)
        test.enterContext(mock.patch.object(pages, "MARQUEE", script))

    def read_file(self, name):
        return run("mtype", "-i", f"{self.disk}@@{FAT_OFFSET}", f"::{name}")

    def write_file(self, name, contents):
        (self.folder / "file").write_bytes(contents)
        run("mcopy", "-o", "-i", f"{self.disk}@@{FAT_OFFSET}", self.folder / "file", f"::{name}")

    def use_settings(self, settings):
        self.settings = settings
        self.write_file("marquee.ini", settings.encode())

    def add_agent(self, player=os.devnull):
        """Puts agent.c in front of this copy's RAM disk. The system itself stays as released."""
        module = next(pages.BUILD.glob("image/pc/sysroot/usr/lib/modules/*/kernel/**/uinput.ko*"))
        (self.folder / "uinput.ko").write_bytes(run("xz", "-dcf", module))
        shutil.copy(pages.BUILD / "test-agent", self.folder / "agent")
        (self.folder / "player").write_bytes(Path(player).read_bytes())
        (self.folder / "player").chmod(0o755)
        archive = run("cpio", "-o", "-H", "newc", input=b"agent\nplayer\nuinput.ko\n",
                      cwd=self.folder)
        self.write_file("system/initrd.img", archive + self.read_file("system/initrd.img"))
        script = self.read_file("system/boot.cfg")
        self.write_file("system/boot.cfg", with_kernel_option(script, b"rdinit=/agent"))

    def kernel_options(self):
        """Returns the options that GRUB gives the kernel, for a test that does without GRUB."""
        script = self.read_file("system/boot.cfg").decode()
        return re.search(r"\$trial_options (.*); then", script)[1]

    def start(self, firmware="bios", disk="sata", screen="bochs", devices=(), options=(),
              patience=pages.PATIENCE):
        size = "1G" if firmware == "secure boot" else "256M"
        command = [
            "qemu-system-x86_64", "-accel", "tcg", "-nic", "none", "-nodefaults", "-M", "q35",
            "-cpu", "qemu64,+rdrand", "-m", size, "-display", "none", "-no-reboot",
            "-audiodev", f"wav,id=speaker,path={self.sound},out.frequency=48000", *options]
        if self.write_log:
            command += write_log.drive_options("card", self.disk, self.write_log)
        else:
            command += ["-drive", f"if=none,id=card,format=raw,file={self.disk}"]
        for device in ["qemu-xhci", SCREENS[screen], *DISKS[disk], *devices]:
            command += ["-device", device]
        if firmware == "secure boot":
            command += ["-M", "smm=on", "-global", "driver=cfi.pflash01,property=secure,value=on"]
        if firmware != "bios":
            code, variables = (Path("/usr/share/OVMF", name) for name in OVMF[firmware])
            shutil.copy(variables, self.folder / "vars.fd")
            command += [
                "-drive", f"if=pflash,format=raw,readonly=on,file={code}",
                "-drive", f"if=pflash,format=raw,file={self.folder / 'vars.fd'}"]
        self.memory = open(os.memfd_create("guest"), "r+b")
        memory_path = f"/proc/{os.getpid()}/fd/{self.memory.fileno()}"
        command += ["-M", "memory-backend=ram", "-object",
                    f"memory-backend-file,id=ram,size={size},share=on,mem-path={memory_path}"]
        pairs = [socket.socketpair(), socket.socketpair()]
        for name, (_, theirs) in zip(["monitor", "agent"], pairs):
            command += ["-chardev", f"socket,id={name},fd={theirs.fileno()}"]
        command += ["-mon", "monitor,mode=control", "-serial", "chardev:agent"]
        self.process = subprocess.Popen(command, pass_fds=[theirs.fileno() for _, theirs in pairs])
        for ours, theirs in pairs:
            ours.settimeout(patience)
            self.links.append(ours.makefile("rw", errors="replace"))
            ours.close()
            theirs.close()
        self.monitor, self.serial = self.links
        self.links.append(self.memory)
        self.qmp("qmp_capabilities")

    def stop(self):
        """Cuts the power, with no shutdown."""
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None
        while self.links:
            self.links.pop().close()

    def qmp(self, command, **arguments):
        print(json.dumps({"execute": command, "arguments": arguments}), file=self.monitor,
              flush=True)
        while "return" not in (reply := json.loads(self.monitor.readline())):
            assert "error" not in reply, reply
        return reply["return"]

    def ask(self, request):
        """Sends a request to the agent, and returns its answer."""
        print(request, file=self.serial, flush=True)
        return "".join(iter(self.serial.readline, "END\n"))

    def wait_for_log(self, text, count=1):
        pages.wait_for(lambda: self.ask("log").count(text) >= count, f'"{text}" in the log')

    def game_process(self):
        processes = self.ask("read /proc/*/stat")
        found = re.search(r"stat:(\d+) \((?:marquee|\d+)\) [^Z]", processes)
        return found and found[1]

    def copy_data_partition(self):
        # e2fsck forgets an offset once it has replayed a journal, so it gets the partition alone.
        run("dd", f"if={self.disk}", f"of={self.folder / 'data.img'}", "bs=1M",
            f"skip={DATA_OFFSET >> 20}", "count=256", "conv=sparse")
        return self.folder / "data.img"

    def copy_data(self, partition=None):
        """Returns a folder with the data partition's files, as the next boot will find them."""
        folder, partition = self.folder / "data", partition or self.copy_data_partition()
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        check = subprocess.run(["/usr/sbin/e2fsck", "-p", partition], capture_output=True)
        # The superblock has two sectors and no journal. The supervisor then repairs it from a copy.
        self.had_torn_superblock = b"Superblock checksum does not match" in check.stderr
        if self.had_torn_superblock:
            check = subprocess.run(["/usr/sbin/e2fsck", "-y", partition], capture_output=True)
        assert check.returncode in (0, 1), f"the data partition was damaged: {check}"
        # That only replayed the journal. This looks at every inode, and fails on any fault.
        run("/usr/sbin/e2fsck", "-f", "-n", partition)
        run("/usr/sbin/debugfs", "-R", f"rdump / {folder}", partition)
        partition.unlink()
        return folder

    def stored(self, partition=None):
        """Returns the scores and the counters on the disk, or in a copy of its data partition."""
        folder = self.copy_data(partition)
        run(pages.MARQUEE, "sim", "cabinet", "--ticks", "0", "--data", folder)
        assert not list(folder.glob("*damaged*")), "the store was damaged"
        with contextlib.closing(sqlite3.connect(folder / "marquee.db")) as store:
            counts = store.execute("SELECT key, CAST(value AS INT) FROM facts WHERE kind = 'count'")
            return (store.execute("SELECT game, name FROM scores").fetchall(),
                    collections.Counter(dict(counts)))

    def has_logged(self, text):
        """Returns whether a line of this boot's log starts with the text.

        A released image does not print its log, so this looks in the guest's memory. Lines that the
        store kept from an earlier boot lack the program's name, so they do not match."""
        with mmap.mmap(self.memory.fileno(), 0) as memory:
            return memory.find(f"marquee: {text}".encode()) >= 0

    def picture(self):
        self.qmp("screendump", filename=str(self.folder / "screen.ppm"))
        with Image.open(self.folder / "screen.ppm") as dump:
            return dump.convert("RGB")

    def wait_for_page(self, page, card=0, **how):
        wait = super().wait_for_page
        return self.keep_dump(lambda: wait(page, card, **how), page)

    def wait_for_picture(self, condition, name):
        def matching_picture():
            picture = self.picture()
            return picture if condition(picture) else None

        return self.keep_dump(lambda: pages.wait_for(matching_picture, name), name)

    def keep_dump(self, wait, name):
        """Saves the picture that `wait` returns, or the screen as it is if that fails."""
        DUMPS.mkdir(exist_ok=True)
        try:
            picture = wait()
        except AssertionError:
            self.picture().save(DUMPS / f"{self.name}-FAILED.png")
            with mmap.mmap(self.memory.fileno(), 0) as memory:
                log = re.findall(rb"marquee: [ -~]+", memory)
            (DUMPS / f"{self.name}-FAILED.log").write_bytes(b"\n".join(log))
            raise
        picture.save(DUMPS / f"{self.name}-{name}.png", compress_level=1)
        return picture

    def send(self, kind, **data):
        self.qmp("input-send-event", events=[{"type": kind, "data": data}])

    def hold_key(self, key, down):
        self.send("key", down=down, key={"type": "qcode", "data": key})

    def tap(self, *keys):
        for key in keys:
            self.hold_key(key, True)
        for key in reversed(keys):
            self.hold_key(key, False)

    def next_picture(self):
        before = self.picture()
        return pages.wait_for(lambda: (now := self.picture()) != before and now, "a frame", 0.02)

    def press(self, key):
        """Taps a key on an animated page, and returns a picture from after it took effect."""
        self.tap(key)
        self.next_picture()
        return self.next_picture()

    def still_picture(self):
        def unchanged_picture():
            first = self.picture()
            time.sleep(0.3)
            return first if self.picture() == first else None

        return pages.wait_for(unchanged_picture, "the picture to stand still")

    def work_service_menu(self, *keys):
        self.tap("f2")
        self.wait_for_page("service")
        self.press_in_turn(*keys)

    def press_in_turn(self, *keys):
        """Presses each key on a still page, once the one before has taken effect."""
        for key in keys:
            before = self.still_picture()
            self.tap(key)
            pages.wait_for(lambda: self.process.poll() is not None or self.picture() != before, key)
