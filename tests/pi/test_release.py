"""Checks the files that a build of the Pi's image makes."""

import unittest

from image.release import Release


class PiRelease(Release, unittest.TestCase):
    board = "pi"
    most_mib = 36
    kept_by_an_update = {"marquee.ini", "config.txt"}
