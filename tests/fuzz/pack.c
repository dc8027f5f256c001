#include <string.h>

#include "fuzz/fuzz.h"
#include "games/fighter/content/library.h"
#include "games/fighter/content/pack/pack_ini.h"
#include "games/fighter/content/pack/pack_reader.h"

#define PACK "fighters/fuzz"

enum {
    SMALL_SIDE = 31,
};

static void read_whole_pack(struct problems *problems) {
    static struct library *shipped;
    shipped = shipped ? shipped : fighter_open_library(NULL, problems);
    struct pack *pack = fighter_read_pack(PACK, &(size_t){32 << 20}, problems);
    for (int i = 0; pack && i < shipped->roster_count; i++) {
        const struct roster *roster = fighter_roster_at(shipped, i);
        const struct fighter_tuning *tuning = roster->version->tuning;
        struct character character;
        fighter_character_from_pack(&character, pack, &roster->characters[0],
                                    !tuning || tuning->full_moves);
        fighter_finish_character(&character);
    }
    fighter_destroy_pack(pack);
}

void fuzz_pack(const struct input *input) {
    const char *path = fuzz_write_file(PACK "/fighter.ini", input->bytes, input->size);
    if (input->is_deep) {
        read_whole_pack(input->problems);
        return;
    }
    struct pack *pack = g_new0(struct pack, 1);
    fighter_read_pack_ini(path, pack, &(struct pack_ini){0}, input->problems);
    fighter_destroy_pack(pack);
}

// Makes `count` little-endian numbers of 16 bits small, as far as the input has them.
static void make_small(const struct input *input, size_t at, int count) {
    for (; count > 0 && at + 1 < input->size; count--, at += 2) {
        input->bytes[at] &= SMALL_SIDE;
        input->bytes[at + 1] = 0;
    }
}

// A changed size means millions of pixels, so only a deep input keeps the sizes that it states.
void fuzz_gif(const struct input *input) {
    if (input->is_deep) {
        fuzz_write_file(PACK "/idle.gif", input->bytes, input->size);
        read_whole_pack(input->problems);
        return;
    }
    make_small(input, strlen("GIF89a"), 2);
    for (size_t at = 0; at < input->size; at++) {
        if (input->bytes[at] == ',') {
            make_small(input, at + 1, 4);
        }
    }
    bool as_released = input->size % 2;
    struct gif_source source = {fuzz_write_file("input", input->bytes, input->size), as_released,
                                .seeks_backdrop = !as_released};
    struct gif_measures measures;
    fighter_measure_gif(&source, &measures, &(struct problem_site){input->problems, source.path});
}
