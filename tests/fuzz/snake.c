#include "fuzz/fuzz.h"
#include "games/snake/content/deluxe/stage_file.h"

void fuzz_maze(const struct input *input) {
    g_autofree struct maze_stage *stage = g_new0(struct maze_stage, 1);
    snake_parse_stage("fuzz", input->bytes, stage, input->problems);
}
