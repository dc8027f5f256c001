#pragma once

// Plays the file's messages, each followed by an empty line, to a host and to a guest.
void fuzz_link(const char *path);
