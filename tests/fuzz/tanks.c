#include "config/text_file.h"
#include "fuzz/fuzz.h"
#include "games/tanks/content/deluxe/stage_file.h"
#include "games/tanks/content/library.h"
#include "games/tanks/content/map_file.h"

void fuzz_map(const struct input *input) {
    if (input->is_deep) {
        fuzz_write_file("maps/fuzz.txt", input->bytes, input->size);
        tanks_close_library(tanks_open_library(".", input->problems));
        return;
    }
    g_auto(GStrv) lines = text_file_split(input->bytes);
    struct tanks_map map;
    tanks_parse_map(&map, lines, "fuzz", input->problems);
}

void fuzz_battle(const struct input *input) {
    g_auto(GStrv) lines = text_file_split(input->bytes);
    g_autofree struct battle_stage *stage = g_new0(struct battle_stage, 1);
    battle_parse_stage(stage, lines, "fuzz", input->problems);
}
