#include <glib.h>

#include "config/text_file.h"
#include "fuzz/games.h"
#include "games/tanks/content/deluxe/stage_file.h"

void fuzz_battle(const char *text, struct problems *problems) {
    g_auto(GStrv) lines = text_file_split(text);
    g_autofree struct battle_stage *stage = g_new0(struct battle_stage, 1);
    battle_parse_stage(stage, lines, "fuzz", problems);
}
