"""Reads the kernel's tables of sockets, which are in /proc/net."""

TABLES = ["tcp", "tcp6", "udp", "udp6", "raw", "raw6"]


def open_ports(read_table):
    """Returns the table and local port of each socket. `read_table(name)` gives a table's text."""
    return {(name, int(line.split()[1].split(":")[1], 16))
            for name in TABLES for line in read_table(name).splitlines()[1:] if line.strip()}
