"""Tests scripts/flash on files. A mock lsblk describes a file as a disk."""

import hashlib
import json
import lzma
import os
import random
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

FLASH = Path(__file__).resolve().parents[2] / "scripts/flash"
IMAGE = bytes(510) + b"\x55\xaa" + random.Random(1).randbytes(100_000) + bytes(5 << 20)
OLD = b"\xee" * (6 << 20)
CARD = {"NAME": "sdx", "KNAME": "sdx", "TYPE": "disk", "RM": 1, "RO": 0, "TRAN": "usb",
        "SIZE": len(OLD), "MODEL": "Card Reader"}

LSBLK = """#!/usr/bin/python3 -S
import json, sys
rows = json.load(open(sys.argv[0] + ".json"))
for row in rows[:1] if "--nodeps" in sys.argv else rows:
    print(*(row.get(key, "") for key in sys.argv[sys.argv.index("--output") + 1].split(",")))
"""


class Flash(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="marquee flash ")))
        self.image = self.folder / "marquee.img"
        self.image.write_bytes(IMAGE)
        self.target = self.folder / "card"
        self.target.write_bytes(OLD)

    def mock(self, name, text):
        (self.folder / name).write_text(text)
        (self.folder / name).chmod(0o755)

    def describe(self, *children, **changes):
        self.mock("lsblk", LSBLK)
        (self.folder / "lsblk.json").write_text(json.dumps([CARD | changes, *children]))

    def start(self):
        return self.enterContext(subprocess.Popen(
            [FLASH, self.image, self.target], text=True, stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            env=os.environ | {"PATH": f"{self.folder}:{os.environ['PATH']}"}))

    def flash(self, status, answer="yes\n"):
        process = self.start()
        output = process.communicate(answer)[0]
        self.assertEqual(process.returncode, status, output)
        return output

    def check_written(self):
        output = self.flash(0)
        self.assertTrue(self.target.read_bytes() == IMAGE + OLD[len(IMAGE):])
        return output

    def check_refused(self, text, answer="yes\n"):
        self.assertIn(text, self.flash(1, answer))
        self.assertTrue(self.target.read_bytes() == OLD)

    def compress(self):
        self.image = self.folder / "marquee.img.xz"
        self.image.write_bytes(lzma.compress(IMAGE))

    def test_it_writes_a_file(self):
        self.assertIn(f"is a file of {len(OLD)} bytes", self.check_written())

    def test_it_shows_a_card_then_asks_then_writes_a_download(self):
        self.describe({"NAME": "sdx1", "TYPE": "part", "LABEL": "HOLIDAY"})
        self.compress()
        Path(f"{self.image}.sha256").write_text(
            f"{hashlib.sha256(self.image.read_bytes()).hexdigest()}  marquee.img.xz\n")
        self.assertRegex(self.check_written(), "(?s)Card Reader.*HOLIDAY.*Type yes.*checked")

    def test_it_writes_a_card_in_a_built_in_slot(self):
        self.describe(KNAME="mmcblk0", RM=0, TRAN="")
        self.check_written()

    def test_only_yes_is_yes(self):
        for answer in "", "\n", "y\n", "no\n":
            self.check_refused("nothing was written", answer)

    def test_it_refuses_a_mounted_or_system_disk(self):
        for place, text in [("/media/me/CARD", "mounted at /media/me/CARD"), ("/", "system disk"),
                            ("/boot/efi", "system disk"), ("[SWAP]", "system disk")]:
            self.describe({"TYPE": "part", "MOUNTPOINT": place}, {"TYPE": "part"})
            self.check_refused(text)

    def test_it_refuses_other_unfit_disks(self):
        for changes, text in [({"RM": 0, "TRAN": "nvme"}, "built-in"), ({"RO": 1}, "protected"),
                              ({"TYPE": "part"}, "whole disk"), ({"SIZE": 1 << 20}, "too small")]:
            self.describe(**changes)
            self.check_refused(text)
        self.describe({"TYPE": "part"}, {"TYPE": "lvm"})
        self.check_refused("in use")

    def test_it_refuses_a_card_that_was_mounted_while_it_asked(self):
        self.describe()
        process = self.start()
        self.assertTrue(any("will be lost" in line for line in process.stdout))
        self.describe({"TYPE": "part", "MOUNTPOINT": "/media/card"})
        self.assertIn("mounted", process.communicate("yes\n")[0])
        self.assertTrue(self.target.read_bytes() == OLD)

    def test_it_refuses_a_damaged_download_and_what_is_no_image(self):
        self.image.write_bytes(b"PK" * 1000)
        self.check_refused("not a disk image")
        self.compress()
        os.truncate(self.image, 50_000)
        self.check_refused("damaged")
        Path(f"{self.image}.sha256").write_text("0" * 64)
        self.check_refused("does not match")

    def test_it_neither_makes_a_mistyped_target_nor_writes_on_the_image(self):
        self.target = self.folder / "sdz"
        self.assertIn("neither", self.flash(1))
        self.assertFalse(self.target.exists())
        self.target = self.image
        self.assertIn("the image itself", self.flash(1))

    def test_it_notices_a_card_that_loses_the_end_of_what_is_written(self):
        self.mock("dd", f'#!/bin/sh\n{shutil.which("dd")} "$@"\n'
                        f'printf x | {shutil.which("dd")} of="{self.target}" bs=1 '
                        f'seek={len(IMAGE) - 1} conv=notrunc\n')
        self.assertIn("did not keep", self.flash(1))
