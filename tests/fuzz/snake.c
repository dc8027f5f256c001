#include <glib.h>

#include "fuzz/games.h"
#include "games/snake/content/deluxe/stage_file.h"

void fuzz_maze(const char *text, struct problems *problems) {
    g_autofree struct maze_stage *stage = g_new0(struct maze_stage, 1);
    snake_parse_stage("fuzz", text, stage, problems);
}
