#include "games/dodger/content/deluxe/load.h"

#include <glib.h>

#include "base/assets.h"
#include "games/dodger/content/deluxe/wave_file.h"
#include "games/dodger/options.h"

struct version {
    const char *waves; // This is the file's path under assets/.
    struct deluxe_tuning tuning;
    double crowds[DIFFICULTY_HARD + 1], paces[DIFFICULTY_HARD + 1];
};

// The first row is version 1. Neither a row nor its file changes once it has been released.
static const struct version
    versions[DODGER_DELUXE_VERSION] =
        {
            {
                .waves = "dodger/waves.txt",
                .tuning =
                    {
                        .lives = 3,
                        .radius = 6,
                        .speed = 5.2,
                        .flick_speed = 11,
                        .flick_distance = 90,
                        .invulnerable_ticks = 180,

                        // Each has a radius, a speed, points and shards.
                        .enemies =
                            {
                                [ENEMY_MITE] = {8, 1.9, 5, 1},
                                [ENEMY_DROP] = {7, 2.5, 5, 1},
                                [ENEMY_DART] = {9, 1.9, 15, 2},
                                [ENEMY_SERPENT] = {11, 2.4, 15, 1},
                                [ENEMY_HAIL] = {10, 2.5, 10, 1},
                                [ENEMY_POD] = {18, 1.3, 20, 2},
                                [ENEMY_METEOR] = {12, 11, 50, 3},
                                [ENEMY_VORTEX] = {17, 0.35, 50, 3},
                                [ENEMY_PINWHEEL] = {14, 0.9, 40, 4},
                                [ENEMY_HUNTER] = {9, 3, 20, 2},
                                [ENEMY_SEGMENT] = {8, 0, 5, 1},
                                [ENEMY_SPORE] = {6, 2.6, 5, 1},
                                [ENEMY_SHOT] = {5, 2.3, 0, 0},
                            },

                        .gate_width = 112,
                        .gold_width = 84,
                        .gate_end_radius = 7,
                        .blast_reach = 140,
                        .gold_reach = 215,
                        .nova_reach = 280,
                        .hit_reach = 420,
                        .close_reach = 46,
                        .herd_step = 8,
                        .pickup_herd = 35,
                        .shield_ticks = 4 * TICKS_PER_SECOND,
                        .slow_ticks = 5 * TICKS_PER_SECOND,

                        .shard_ticks = 270,
                        .magnet_reach = 68,
                        .nova_shards = 200,

                        .beam_join = 60,
                        .beam_reach = 400,
                        .beam_ticks = 5 * TICKS_PER_SECOND,
                        .beam_rest_ticks = 11 * TICKS_PER_SECOND,
                        .crowd_for_two = 1.4,
                        .pace_for_two = 1.22,

                        .blast_damage = 10,
                    },
                .crowds = {0.75, 1, 1.3},
                .paces = {0.88, 1, 1.1},
            }};

void *dodger_deluxe_load(const struct load_request *request, struct problems *problems) {
    const struct dodger_options *options = request->options;
    const struct version *version = &versions[request->version - 1];
    g_autofree struct deluxe_content *content = g_new0(struct deluxe_content, 1);
    g_autofree char *path = g_strconcat("assets/", version->waves, NULL);
    content->tuning = version->tuning;
    if (options->common.lives) {
        content->tuning.lives = options->common.lives;
    }
    content->first_wave = options->wave;
    content->pointer_speed = options->pointer_speed / 100.0;
    content->crowd = version->crowds[options->common.difficulty];
    content->pace = version->paces[options->common.difficulty];
    return dodger_read_waves(content->waves, assets_find(version->waves)->data, path, problems)
               ? g_steal_pointer(&content)
               : NULL;
}

static void hash_wave(const struct deluxe_wave *wave, struct hash *hash) {
    HASH_INTS(hash, wave->ticks, wave->gates, wave->gives_life, wave->send_count, wave->boss_health,
              wave->phase_count);
    HASH_REALS(hash, wave->wind.x, wave->wind.y, wave->pace);
    for (const struct send *send = wave->sends; send < wave->sends + wave->send_count; send++) {
        HASH_INTS(hash, send->kind, send->pattern, send->from, send->until, send->every,
                  send->first_count, send->last_count);
    }
    for (int i = 0; i < wave->phase_count; i++) {
        const struct boss_phase *phase = &wave->phases[i];
        hash_int(hash, phase->attack_count);
        for (int j = 0; j < phase->attack_count; j++) {
            const struct attack *attack = &phase->attacks[j];
            HASH_INTS(hash, attack->kind, attack->count, attack->rest);
        }
    }
}

void dodger_deluxe_hash_content(const void *loaded, const void *first_state, struct hash *hash) {
    (void)first_state;
    const struct deluxe_content *content = loaded;
    for (int i = 0; i < DELUXE_WAVES; i++) {
        // The twist of a wave that is skipped may last into those that are played.
        HASH_INTS(hash, content->waves[i].twist, content->waves[i].twist_at);
        if (i + 1 >= content->first_wave) {
            hash_wave(&content->waves[i], hash);
        }
    }
}
