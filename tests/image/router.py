"""Stands at the other end of a guest's cable, which is a pair of Unix sockets. It answers ARP, DHCP
and DNS, and nothing that it hears goes any further."""

import contextlib
import socket
import struct
import threading
from socket import inet_aton, inet_ntoa

MAC = bytes.fromhex("020000000001")
EVERYONE = b"\xff" * 6
ADDRESS = "10.77.0.1"
LEASE = "10.77.0.50"
DHCP_COOKIE = bytes([99, 130, 83, 99])


def cable(name, own, other):
    """Returns QEMU's options for a cable between two sockets' paths."""
    return ["-netdev", f"dgram,id={name},local.type=unix,local.path={own},"
            f"remote.type=unix,remote.path={other}"]


def checksum(header):
    total = sum(struct.unpack("!10H", header))
    return struct.pack("!H", 0xffff - total % 0xffff)


def dhcp_options(data):
    options = {}
    while data and data[0] != 255:
        if data[0]:
            options[data[0]] = data[2:2 + data[1]]
        data = data[2 + data[1] if data[0] else 1:]
    return options


class Router:
    def __init__(self, test, folder, name):
        self.own, self.guest = str(folder / f"{name}-router"), str(folder / f"{name}-guest")
        self.qemu_options = cable(name, self.guest, self.own)
        self.serves_dhcp = True
        self.names = {}  # These are the names that it knows, with their addresses.
        self.taken = {ADDRESS}  # It answers ARP for these addresses.
        self.takes_next_probe = False
        self.datagrams = []  # Each is the source, the destination and the destination's port.
        self.kinds = set()  # These are the EtherTypes that it has heard.
        self.socket = test.enterContext(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
        self.socket.bind(self.own)
        thread = threading.Thread(target=self.serve)
        thread.start()
        test.addCleanup(thread.join)
        test.addCleanup(self.socket.sendto, b"", self.own)

    def serve(self):
        while frame := self.socket.recv(2000):
            sender, kind, body = frame[6:12], frame[12:14].hex(), frame[14:]
            self.kinds.add(kind)
            if kind == "0806":
                self.hear_arp(sender, body)
            elif kind == "0800" and body[9] == socket.IPPROTO_UDP:
                self.hear_udp(sender, body)

    def send(self, to, kind, body):
        # The guest may be gone.
        with contextlib.suppress(OSError):
            frame = to + MAC + bytes.fromhex(kind) + body
            self.socket.sendto(frame.ljust(60, b"\0"), socket.MSG_DONTWAIT, self.guest)

    def send_udp(self, to, address, ports, data):
        header = struct.pack("!BBHIBBH4s4s", 0x45, 0, 28 + len(data), 0, 64, socket.IPPROTO_UDP, 0,
                             inet_aton(ADDRESS), inet_aton(address))
        self.send(to, "0800", header[:10] + checksum(header) + header[12:]
                  + struct.pack("!4H", *ports, 8 + len(data), 0) + data)

    def hear_arp(self, sender, body):
        asker, wanted = body[14:18], body[24:28]
        if self.takes_next_probe and asker == bytes(4):
            self.takes_next_probe = False
            self.taken.add(inet_ntoa(wanted))
        if body[7] == 1 and inet_ntoa(wanted) in self.taken:
            self.send(sender, "0806", body[:7] + b"\2" + MAC + wanted + sender + asker)

    def hear_udp(self, sender, body):
        source, destination = inet_ntoa(body[12:16]), inet_ntoa(body[16:20])
        source_port, port, length = struct.unpack("!3H", body[20:26])
        data = body[28:20 + length]
        self.datagrams.append((source, destination, port))
        if port == 67 and self.serves_dhcp:
            self.send_udp(EVERYONE, "255.255.255.255", (67, 68), self.answer_dhcp(data))
        elif port == 53:
            self.send_udp(sender, source, (53, source_port), self.answer_dns(data))

    def answer_dhcp(self, request):
        is_discover = dhcp_options(request[240:])[53] == b"\1"
        options = {53: b"\2" if is_discover else b"\5", 54: inet_aton(ADDRESS),
                   51: struct.pack("!I", 3600), 1: inet_aton("255.255.255.0"),
                   3: inet_aton(ADDRESS), 6: inet_aton(ADDRESS), 15: b"bar.example"}
        return (b"\2" + request[1:16] + inet_aton(LEASE) + request[20:236] + DHCP_COOKIE
                + b"".join(bytes([code, len(value)]) + value for code, value in options.items())
                + b"\xff")

    def answer_dns(self, query):
        labels, end = [], 12
        while query[end]:
            labels.append(query[end + 1:end + 1 + query[end]].decode())
            end += 1 + query[end]
        address = self.names.get(".".join(labels))
        answers = bool(address) and query[end + 1:end + 3] == b"\0\1"
        reply = query[:2] + struct.pack("!5H", 0x8180 if address else 0x8183, 1, answers, 0, 0)
        reply += query[12:end + 5]
        if answers:
            reply += struct.pack("!3HIH4s", 0xc00c, 1, 1, 60, 4, inet_aton(address))
        return reply
