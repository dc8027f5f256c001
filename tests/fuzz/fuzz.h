// Declares a harness for each parser. Each game has a file of its own, since two games' headers
// cannot be included together.
#pragma once

#include <glib.h>
#include <stdint.h>

#include "config/problems.h"

struct input {
    char *bytes; // This is a copy, with a zero after its end.
    size_t size;
    // A deep input also goes through the slow work that follows parsing, such as playing a match.
    bool is_deep;
    struct problems *problems;
};

// Writes a file in the working folder, and returns its name.
const char *fuzz_write_file(const char *name, const void *bytes, size_t size);

typedef void harness(const struct input *input);

harness fuzz_settings, fuzz_script, fuzz_recording, fuzz_pads, fuzz_tune, fuzz_replay;
harness fuzz_link, fuzz_venue, fuzz_update, fuzz_manifest, fuzz_logo, fuzz_sprites;
harness fuzz_fighter, fuzz_look, fuzz_moves, fuzz_story, fuzz_pack, fuzz_gif;
harness fuzz_map, fuzz_battle, fuzz_rounds, fuzz_maze, fuzz_waves;
