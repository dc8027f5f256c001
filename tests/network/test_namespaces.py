"""Runs real cabinets in two network namespaces, which a veth pair joins to each other alone."""

import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from support.ports import open_ports

MARQUEE = Path(os.environ.get("BUILD", "build")).resolve() / "marquee"
IS_ROOT = os.geteuid() == 0
NEW_USER = [] if IS_ROOT else ["--user", "--map-root-user"]
SAME_USER = [] if IS_ROOT else ["--user", "--preserve-credentials"]
ENVIRONMENT = os.environ | {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}
ON = "[network]\nenabled = yes\n"


def setUpModule():
    if subprocess.run(["unshare", *NEW_USER, "--net", "true"]).returncode:
        sys.exit("These tests make network namespaces, for which they need root or unprivileged "
                 "user namespaces.")


class Host:
    """This is a network namespace. It lasts as long as a process that waits for its input's end."""

    def __init__(self, test, beside=None):
        self.test = test
        self.folder = Path(test.enterContext(tempfile.TemporaryDirectory()))
        unshare = [*beside.enter, "unshare"] if beside else ["unshare", *NEW_USER]
        holder = test.enterContext(subprocess.Popen(
            [*unshare, "--net", "sh", "-c", "echo ready; exec cat"], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE))
        test.assertEqual(holder.stdout.readline(), b"ready\n")
        self.pid = holder.pid
        self.enter = ["nsenter", f"--target={self.pid}", *SAME_USER, "--net"]

    def ip(self, words):
        return subprocess.check_output([*self.enter, "ip", *words.split()], env=ENVIRONMENT)

    def plug_in(self, address):
        # With an IPv6 address, the kernel would send packets of its own.
        self.ip("link set eth0 addrgenmode none")
        self.ip(f"address add {address} dev eth0")
        self.ip("link set eth0 up")
        self.ip("link set lo up")

    def run_cabinet(self, name, settings):
        (self.folder / "marquee.ini").write_text(
            f"[cabinet]\nname = {name}\n[display]\nmode = 640x480\n{settings}")
        with open(self.folder / "log", "w") as log:
            self.cabinet = self.test.enterContext(subprocess.Popen(
                [*self.enter, MARQUEE, "run", "--display", "none", "--config",
                 self.folder / "marquee.ini", "--data", self.folder / "data"],
                stdout=log, stderr=log))
        self.test.addCleanup(self.cabinet.terminate)

    def log(self):
        return (self.folder / "log").read_text()

    def wait_for_log(self, text):
        deadline = time.monotonic() + 60
        while text not in self.log() and time.monotonic() < deadline:
            time.sleep(0.1)
        self.test.assertIn(text, self.log())

    def ports(self):
        def read_table(name):
            path = Path(f"/proc/{self.pid}/net/{name}")
            return path.read_text() if path.exists() else ""

        return open_ports(read_table)

    def packets_sent(self):
        return sum(link["stats64"]["tx"]["packets"] for link in json.loads(self.ip("-s -j link")))


class Namespaces(unittest.TestCase):
    def setUp(self):
        self.left = Host(self)
        self.right = Host(self, beside=self.left)
        self.left.ip(f"link add eth0 type veth peer name eth0 netns {self.right.pid}")

    def plug_in(self):
        self.left.plug_in("10.77.0.1/24")
        self.right.plug_in("10.77.0.2/24")

    def test_with_the_network_off_no_port_is_open_and_nothing_is_sent(self):
        self.plug_in()
        self.left.run_cabinet("Left", "[link]\npeer = 10.77.0.2\n[venue]\nbroker = 10.77.0.2\n")
        # The other is on. It shows that these checks can fail, and tempts the first to answer.
        self.right.run_cabinet("Right", ON)
        self.right.wait_for_log("network: eth0 has 10.77.0.2/24")
        for _ in range(50):
            self.assertEqual(self.left.ports(), set())
            time.sleep(0.1)
        self.assertIsNone(self.left.cabinet.poll(), self.left.log())
        self.assertTrue((self.left.folder / "data/marquee.db").exists())
        self.assertEqual(self.left.packets_sent(), 0)
        self.assertEqual(self.right.ports(), {("udp", 7641)})
        self.assertGreater(self.right.packets_sent(), 0)

    def test_two_cabinets_with_no_router_find_each_other_when_the_cable_comes(self):
        self.left.run_cabinet("Left", ON)
        self.right.run_cabinet("Right", ON)
        for host in self.left, self.right:
            host.wait_for_log("network: eth0 has no cable")
        self.plug_in()
        self.left.wait_for_log("link: found Right")
        self.right.wait_for_log("link: found Left")
        self.assertNotIn(b"default", self.left.ip("route"))

    def test_a_cabinet_follows_its_cable_and_address(self):
        self.plug_in()
        self.left.ip("link add spare0 type veth peer name spare1")
        self.left.run_cabinet("Left", ON)
        self.left.wait_for_log("network: eth0 has 10.77.0.1/24")
        self.left.ip("address flush dev eth0")
        self.left.wait_for_log("network: eth0 has no address")
        self.right.ip("link set eth0 down")
        self.left.wait_for_log("has no cable")
        self.left.ip("link delete spare0")
        self.left.ip("link delete eth0")
        self.left.wait_for_log("network: no adapter")
