#include "games/tanks/content/deluxe/load.h"

#include <glib.h>

#include "base/assets.h"
#include "config/text_file.h"
#include "games/tanks/content/deluxe/stage_file.h"
#include "games/tanks/content/deluxe/versions.h"
#include "games/tanks/content/library.h"
#include "games/tanks/options.h"
#include "games/tanks/rules/deluxe/state.h"

static bool add_stages(struct battle_content *content, const struct battle_version *version,
                       struct problems *problems) {
    for (int i = 0; i < BATTLE_STAGES; i++) {
        g_autofree char *file = g_strdup_printf("tanks/stages/%s.txt", version->stages[i]);
        g_auto(GStrv) lines = text_file_split(assets_find(file)->data);
        struct battle_stage *stage = &content->stages[content->stage_count++];
        if (!battle_parse_stage(stage, lines, file, problems)) {
            return false;
        }
        g_strlcpy(stage->map.name, version->stages[i], MAP_NAME_SIZE);
    }
    return true;
}

// An arena's landscape follows from its ground.
static void add_arena(struct battle_content *content, const struct tanks_map *map) {
    struct battle_stage *arena = &content->stages[content->stage_count++];
    int ice = grid_count(&map->ice);
    int wet = grid_count(&map->water) + grid_count(&map->brush);
    arena->map = *map;
    arena->landscape = ice > wet ? LANDSCAPE_GLACIER : wet > 0 ? LANDSCAPE_MARSH : LANDSCAPE_DESERT;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        arena->starts[player] = box_resized(tanks_base(player), TANK_SIDE);
    }
}

void *battle_load(const struct load_request *request, struct problems *problems) {
    const struct battle_version *version = &battle_versions[request->version - 1];
    const struct tanks_options *options = request->options;
    const struct tanks_library *library = request->library;
    bool names_map = !setting_is_auto(options->map);
    g_autofree struct battle_content *content = g_new0(struct battle_content, 1);
    content->tuning = version->tuning;
    content->difficulty = (enum skill)options->common.difficulty;
    content->mode = options->mode == MODE_FLAG                ? BATTLE_FLAG
                    : options->mode == MODE_DUEL || names_map ? BATTLE_DUEL
                                                              : BATTLE_CAMPAIGN;
    content->spare_lives =
        options->common.lives ? options->common.lives - 1 : version->tuning->lives;
    content->first_stage = options->stage - 1;
    content->flags_to_win = options->flags;
    if (content->mode == BATTLE_CAMPAIGN) {
        return add_stages(content, version, problems) ? g_steal_pointer(&content) : NULL;
    }
    if (names_map) {
        const struct tanks_map *map = tanks_require_map(library, true, options->map, problems);
        if (!map) {
            return NULL;
        }
        add_arena(content, map);
    }
    for (int i = 0; !names_map && i < version->arenas; i++) {
        add_arena(content, &library->arenas[i]);
    }
    return g_steal_pointer(&content);
}

static void hash_stage(const struct battle_stage *stage, struct hash *hash) {
    tanks_map_hash_all(&stage->map, hash);
    HASH_INTS(hash, stage->air_raids, stage->restocks, stage->at_once, stage->wave_ticks,
              stage->boss, stage->boss_after, stage->base.x, stage->base.y, stage->starts[0].x,
              stage->starts[0].y, stage->starts[1].x, stage->starts[1].y);
    for (int i = 0; i < stage->gate_count; i++) {
        HASH_INTS(hash, stage->gates[i].x, stage->gates[i].y);
    }
    for (int i = 0; i < stage->recruit_count; i++) {
        const struct recruit *recruit = &stage->recruits[i];
        HASH_INTS(hash, recruit->kind, recruit->cargo, recruit->leads_wave);
    }
}

void battle_hash_used_content(const void *loaded, const void *first_state, struct hash *hash) {
    const struct battle_content *content = loaded;
    const struct battle_state *state = first_state;
    int end = content->mode == BATTLE_CAMPAIGN ? content->stage_count : state->stage + 1;
    for (int i = state->stage; i < end; i++) {
        hash_stage(&content->stages[i], hash);
    }
}

bool battle_has_owner_content(const void *loaded) {
    // An owner's map is never one of several, so only the first needs checking.
    return ((const struct battle_content *)loaded)->stages[0].map.from_owner;
}
