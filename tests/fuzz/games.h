// Feeds text to the parsers of the deluxe games' data. Each game has a file of its own, since two
// games' headers cannot be included together.
#pragma once

#include "config/problems.h"

void fuzz_look(const char *text, struct problems *problems);
void fuzz_moves(const char *text, struct problems *problems);
void fuzz_story(const char *text, struct problems *problems);
void fuzz_battle(const char *text, struct problems *problems);
void fuzz_rounds(const char *text, struct problems *problems);
void fuzz_maze(const char *text, struct problems *problems);
void fuzz_waves(const char *text, struct problems *problems);
