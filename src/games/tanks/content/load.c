#include "games/tanks/content/load.h"

#include <glib.h>

#include "games/tanks/content/library.h"
#include "games/tanks/options.h"
#include "games/tanks/rules/state.h"

// Adds the map with this name to the content. Returns false, with a problem added, if there is
// none.
static bool add_map(struct tanks_content *content, const struct tanks_library *library,
                    const char *name, struct problems *problems) {
    const struct tanks_map *map = tanks_require_map(library, false, name, problems);
    content->maps[content->map_count++] = map;
    return map != NULL;
}

static bool add_stages(struct tanks_content *content, const struct tanks_version *version,
                       const struct tanks_library *library, struct problems *problems) {
    if (content->first_stage >= version->stage_count) {
        problems_add(problems, "stage", 0, "these rules have only %d stages", version->stage_count);
        return false;
    }
    content->stages = version->stages;
    for (int i = 0; i < version->stage_count; i++) {
        if (!add_map(content, library, version->stages[i].map, problems)) {
            return false;
        }
    }
    return true;
}

struct tanks_content *tanks_load(const struct tanks_version versions[],
                                 const struct load_request *request, struct problems *problems) {
    const struct tanks_version *version = &versions[request->version - 1];
    const struct tanks_options *options = request->options;
    struct tanks_content content = {
        .tuning = version->tuning,
        .mode = options->mode,
        .difficulty = (enum skill)options->common.difficulty,
        .first_stage = options->stage - 1,
        .flags_to_win = options->flags,
    };
    if (content.mode == MODE_FLAG && !content.tuning->has_flags) {
        problems_add(problems, "mode", 0, "a flag match needs the arcade rules");
        return NULL;
    }
    const char *only_map = setting_is_auto(options->map) ? version->default_map : options->map;
    bool found = only_map ? add_map(&content, request->library, only_map, problems)
                          : add_stages(&content, version, request->library, problems);
    return found ? g_memdup2(&content, sizeof(content)) : NULL;
}

void *tanks_load_arcade(const struct load_request *request, struct problems *problems) {
    return tanks_load(tanks_arcade_versions, request, problems);
}

void *tanks_load_classic(const struct load_request *request, struct problems *problems) {
    return tanks_load(tanks_classic_versions, request, problems);
}

static void hash_maps(const struct tanks_content *content, int first, int end, struct hash *hash) {
    for (int i = first; i < end; i++) {
        tanks_map_hash(content->maps[i], hash);
    }
}

void tanks_hash_used_content(const void *loaded, const void *first_state, struct hash *hash) {
    const struct tanks_content *content = loaded;
    const struct tanks_state *state = first_state;
    hash_maps(content, state->map, state->campaign ? content->map_count : state->map + 1, hash);
}

void tanks_hash_loaded_content(const void *loaded, struct hash *hash) {
    const struct tanks_content *content = loaded;
    hash_maps(content, 0, content->map_count, hash);
}

bool tanks_has_owner_content(const void *loaded) {
    const struct tanks_content *content = loaded;
    // An owner's map is never one of several, so only the first needs checking.
    return content->maps[0]->from_owner;
}
