// This is one libFuzzer program for every parser that the project wrote. PARSER in the environment
// picks one, and DEEP makes every input deep. The working folder has what scripts/fuzz put there.
#include "fuzz/fuzz.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

static const struct parser {
    const char *name;
    harness *run;
    // One input in this many is deep. Its checksum decides, so a finding can be run again.
    unsigned deep_one_in;
} parsers[] = {
    {"settings", fuzz_settings, 64}, {"script", fuzz_script, 1}, {"recording", fuzz_recording, 8},
    {"pads", fuzz_pads, 64},         {"tune", fuzz_tune, 64},    {"replay", fuzz_replay, 32},
    {"link", fuzz_link, 16},         {"venue", fuzz_venue, 32},  {"update", fuzz_update, 1},
    {"manifest", fuzz_manifest, 1},  {"logo", fuzz_logo, 1},     {"sprites", fuzz_sprites, 32},
    {"fighter", fuzz_fighter, 128},  {"look", fuzz_look, 256},   {"moves", fuzz_moves, 32},
    {"story", fuzz_story, 32},       {"pack", fuzz_pack, 64},    {"gif", fuzz_gif, 256},
    {"map", fuzz_map, 256},          {"battle", fuzz_battle, 1}, {"rounds", fuzz_rounds, 1},
    {"maze", fuzz_maze, 1},          {"waves", fuzz_waves, 1},
};

static const struct parser *parser;
static bool are_all_deep;

const char *fuzz_write_file(const char *name, const void *bytes, size_t size) {
    int file = open(name, O_WRONLY | O_CREAT, 0600);
    if (write(file, bytes, size) != (ssize_t)size || ftruncate(file, (off_t)size) != 0) {
        g_error("cannot write %s", name);
    }
    close(file);
    return name;
}

int LLVMFuzzerInitialize(int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED) {
    for (size_t i = 0; i < G_N_ELEMENTS(parsers); i++) {
        if (g_strcmp0(getenv("PARSER"), parsers[i].name) == 0) {
            parser = &parsers[i];
        }
    }
    if (!parser) {
        g_error("PARSER does not name a parser");
    }
    are_all_deep = getenv("DEEP");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    struct problems problems = {0};
    g_autofree char *copy = g_malloc(size + 1);
    *(char *)mempcpy(copy, bytes, size) = '\0';
    bool is_deep = are_all_deep || crc32_z(0, bytes, size) % parser->deep_one_in == 0;
    parser->run(&(struct input){copy, size, is_deep, &problems});
    problems_finish(&problems);
    return 0;
}
