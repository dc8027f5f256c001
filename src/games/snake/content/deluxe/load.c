#include "games/snake/content/deluxe/load.h"

#include <glib.h>

#include "base/assets.h"
#include "games/snake/content/deluxe/stage_file.h"
#include "games/snake/options.h"

struct version {
    const char *folder; // Its stages are played in the order of their names.
    struct maze_tuning tunings[DIFFICULTY_HARD + 1];
};

// The first row is version 1. A row never changes once it has been released, nor do its stages.
static const struct version versions[] = {
    {"snake/",
     {
         [DIFFICULTY_EASY] = {.lives = 4,
                              .length = 12,
                              .speed_percent = 88,
                              .chain_speed = 400,
                              .beetle_speed = 230,
                              .slow_ticks = 44,
                              .recharge_ticks = 90,
                              .strike_warning = 66},
         [DIFFICULTY_NORMAL] = {.lives = 3,
                                .length = 12,
                                .speed_percent = 100,
                                .chain_speed = 480,
                                .beetle_speed = 280,
                                .slow_ticks = 32,
                                .recharge_ticks = 120,
                                .strike_warning = 54},
         [DIFFICULTY_HARD] = {.lives = 3,
                              .length = 12,
                              .speed_percent = 112,
                              .chain_speed = 520,
                              .beetle_speed = 340,
                              .slow_ticks = 24,
                              .recharge_ticks = 180,
                              .strike_warning = 44},
     }},
};

_Static_assert(COUNT_OF(versions) == SNAKE_DELUXE_VERSION, "deluxe needs one row for each version");

void snake_add_stage(struct maze_content *content, const char *file, const char *text,
                     struct problems *problems) {
    if (content->stage_count == STAGE_LIMIT) {
        problems_add(problems, file, 0, "there can be only %d stages", STAGE_LIMIT);
    } else if (snake_parse_stage(file, text, &content->stages[content->stage_count], problems)) {
        content->stage_count++;
    }
}

void *snake_load_deluxe(const struct load_request *request, struct problems *problems) {
    const struct snake_options *options = request->options;
    const struct version *version = &versions[request->version - 1];
    g_autofree struct maze_content *content = g_new0(struct maze_content, 1);
    for (const struct asset *asset = NULL; (asset = assets_next(version->folder, asset));) {
        snake_add_stage(content, asset->name, asset->data, problems);
    }
    if (content->stage_count == 0) {
        problems_add(problems, version->folder, 0, "has no stage that can be played");
        return NULL;
    }
    content->tuning = version->tunings[options->common.difficulty];
    content->tuning.length = options->length ? options->length : content->tuning.length;
    if (options->common.lives) {
        content->tuning.lives = options->common.lives;
    }
    content->first_stage = MIN(options->stage, content->stage_count) - 1;
    content->duel = options->mode == SNAKE_MODE_DUEL;
    return g_steal_pointer(&content);
}

static void hash_stage(const struct maze_stage *stage, struct hash *hash) {
    HASH_INTS(hash, stage->twist, stage->fruit, stage->seconds, stage->speed, stage->owl_seconds,
              stage->extra_lives, stage->night, stage->boss_phases, stage->shape_count);
    for (int kind = 0; kind < BEETLE_KINDS; kind++) {
        hash_int(hash, stage->beetles[kind]);
    }
    for (int i = 0; i < stage->boss_phases * PATTERN_LIMIT; i++) {
        hash_int(hash, stage->patterns[i / PATTERN_LIMIT][i % PATTERN_LIMIT]);
    }
    for (int i = 0; i < stage->shape_count * MAZE_ROWS; i++) {
        const struct maze_shape *shape = &stage->shapes[i / MAZE_ROWS];
        int64_t tiles = 0;
        int64_t items = 0;
        for (int x = 0; x < HALF_COLUMNS; x++) {
            tiles = tiles << 4 | shape->tiles[i % MAZE_ROWS][x];
            items = items << 4 | shape->items[i % MAZE_ROWS][x];
        }
        HASH_INTS(hash, tiles, items);
    }
}

void snake_hash_stages(const void *loaded, const void *first_state, struct hash *hash) {
    (void)first_state;
    const struct maze_content *content = loaded;
    // A duel goes round all the stages, and a run only goes on from its first.
    for (int i = content->duel ? 0 : content->first_stage; i < content->stage_count; i++) {
        hash_stage(&content->stages[i], hash);
    }
}
