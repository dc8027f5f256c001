"""Each model finds on the card what its boot needs. No emulator runs the Pi's firmware or display,
so this follows Raspberry Pi's documentation and the device trees instead."""

import fnmatch
import functools
import re
import tempfile
import unittest
from pathlib import Path

from image.machine import run
from pi import card
from pi.device_tree import compatible, devices, nodes

# A cabinet does not use these devices, which are named by their first compatible string.
UNUSED = re.compile("|".join([
    r"brcm,bcm43\d+-(bt|fmac)",  # These are Bluetooth and Wi-Fi.
    "usb424,.*",  # These are found by their USB ids, and are among CREATED.
    "brcm,2711-v3d",  # This is the 3D engine.
    "brcm,bcm2835-pwm", "gpio-leds", "i2c-mux-pinctrl", "raspberrypi,bootloader-config",
    "brcm,bcm2835-system-timer",  # arm64 has a timer of its own.
    "arm,cortex-a(53|72)",  # The processors need no driver.
    "gpio-poweroff",  # Debian's kernel has no driver, so a Pi 400 halts with its light on.
]))
# Other drivers create these devices, so no device tree names them. The first two USB devices are an
# Xbox 360 pad and a sound card.
CREATED = ["platform:raspberrypi-cpufreq", "platform:cpufreq-dt", "platform:bcm2835-wdt",
           "platform:hdmi-audio-codec", "vchiq:bcm2835-audio",
           "usb:v045Ep028Ed0114dcFFdscFFdpFFicFFisc5Dip01in00",
           "usb:v0D8Cp0014d0100dc00dsc00dp00ic01isc01ip00in00",
           "usb:v0079p0006d0107dc00dsc00dp00ic03isc00ip00in00", "hid:b0003g0001v00000079p00000006",
           "fs-exfat"]
# These are the network ports of a Pi 3 B and a 3 B+, and the bus between a Pi 4's and its PHY.
CREATED += ["usb:v0424pEC00d0200dcFFdsc00dp01icFFisc00ipFFin00",
            "usb:v0424p7800d0300dcFFdsc00dpFFicFFisc00ipFFin00", "platform:unimac-mdio"]
# These are the PHYs of those three, by their ids.
CREATED += [f"mdio:{phy:032b}" for phy in (0x0007c0c3, 0x0007c132, 0x600d84a2)]
# These are the SD slots and USB controllers, and the properties that name what they depend on.
DISKS = {"brcm,bcm2835-sdhost", "brcm,bcm2711-emmc2", "brcm,bcm2835-usb"}
SUPPLIERS = ["vmmc-supply", "vqmmc-supply", "phys", "clocks", "dmas", "power-domains"]


def suppliers(node, tree):
    handles = [node[name].split()[0] for name in SUPPLIERS if name in node]
    return [other for other in tree if other.get("phandle") in handles]


def module_name(path):
    return re.sub(r"^\d+-|\.ko.*", "", path.name).replace("-", "_")


class Models(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (folder / "system").write_bytes(card.read("system/root.squashfs"))
        cls.root = folder / "root"
        run("unsquashfs", "-d", cls.root, folder / "system")
        cls.in_root = {module_name(path): path for path in cls.root.glob("usr/lib/modules/**/*.ko")}
        listing = run("cpio", "-t", input=run("zstd", "-d", input=card.read("system/initrd.img")))
        cls.in_initrd = {module_name(Path(name)) for name in listing.decode().split()}
        # Debian's whole list tells which module a device would use if every module were there.
        aliases = next(card.SYSROOT.glob("usr/lib/modules/*/modules.alias")).read_text()
        cls.aliases = re.findall(r"^alias (of:\S+) (\S+)$", aliases, re.MULTILINE)

    @classmethod
    @functools.cache
    def modules_for(cls, *names):
        alias = "of:NnameTtype" + "".join(f"C{name}" for name in names)
        return {module for pattern, module in cls.aliases if fnmatch.fnmatchcase(alias, pattern)}

    def test_the_firmware_finds_its_files_and_knows_each_setting(self):
        for model in card.MODELS:
            with self.subTest(model):
                settings = card.config(model)
                pi_4 = "bcm2711" in settings["device_tree"]
                # A Pi 4 has its boot code in an EEPROM.
                start, *others = (["start4.elf", "fixup4.dat"] if pi_4 else
                                  ["start.elf", "fixup.dat", "bootcode.bin"])
                for name in start, *others:
                    shipped = card.SYSROOT / "usr/lib/raspi-firmware" / name
                    self.assertTrue(card.read(name) == shipped.read_bytes(), name)
                for key in settings:
                    self.assertTrue(key.encode() in card.read(start), key)
                self.assertEqual(settings["arm_64bit"], "1")
                self.assertEqual(settings["initramfs"].split()[1], "followkernel")
                files = card.boot_files(model)
                self.assertEqual(files["kernel"][56:60], b"ARMd")
                name = nodes(files["dtb"])[0]["model"]
                self.assertEqual(name.replace("Model ", ""), f"Raspberry Pi {model}")
                self.assertEqual(len(files["cmdline"].splitlines()), 1)
                self.assertNotRegex(files["cmdline"], b"@|cma=")
        # Older firmware cuts a line off at this length.
        self.assertLessEqual(max(map(len, card.config_lines())), 78)

    def test_only_models_with_a_jack_offer_one(self):
        for model in card.MODELS:
            wanted = f"snd_bcm2835.enable_headphones={int(model not in ['Zero 2 W', '400'])}"
            self.assertIn(wanted, card.boot_files(model)["cmdline"].decode().split(), model)
        self.assertTrue(b"parm=enable_headphones:" in self.in_root["snd_bcm2835"].read_bytes())

    def test_every_device_in_each_tree_has_its_driver(self):
        # Built-in drivers, and the parts of vc4, have no alias, so this looks for their strings.
        code = card.read("system/vmlinuz") + self.in_root["vc4"].read_bytes()
        for model in card.MODELS:
            tree = devices(card.boot_files(model)["dtb"])
            self.assertGreater(len(tree), 30)
            for names in map(compatible, tree):
                if UNUSED.fullmatch(names[0]):
                    continue
                with self.subTest(model=model, device=names[0]):
                    if modules := self.modules_for(*names):
                        self.assertTrue(modules & {*self.in_root, *self.in_initrd}, modules)
                    else:
                        self.assertTrue(any(f"{name}\0".encode() in code for name in names))

    def test_the_ram_disk_reaches_the_card_on_each_model(self):
        for model in card.MODELS:
            tree = devices(card.boot_files(model)["dtb"])
            disks = [node for node in tree if compatible(node)[0] in DISKS]
            self.assertEqual(len(disks), 2, model)
            for disk in disks:
                for node in disk, *suppliers(disk, tree):
                    self.assertLessEqual(self.modules_for(*compatible(node)), self.in_initrd, model)
        # A Pi 4's USB controller is on the PCI bus.
        self.assertLessEqual({"xhci_pci", "reset_raspberrypi"}, self.in_initrd)

    def test_udev_finds_the_drivers_that_no_tree_names(self):
        version = next(self.root.glob("usr/lib/modules/*")).name
        for alias in CREATED:
            self.assertIn(b"insmod", run("/usr/sbin/modprobe", "-d", self.root, "-S", version, "-C",
                                         "/dev/null", "--show-depends", alias), alias)
        # HDMI takes only IEC958 frames, which this file has ALSA make.
        self.assertIn("iec958", (self.root / "usr/share/alsa/cards/vc4-hdmi.conf").read_text())
