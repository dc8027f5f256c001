// Fuzzes the venue. The file is a topic on one line, and then a message.
#pragma once

void fuzz_venue(const char *path);
