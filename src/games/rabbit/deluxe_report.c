#include "games/rabbit/deluxe_report.h"

#include <glib.h>

#include "games/rabbit/content/deluxe/reader.h"
#include "games/rabbit/rules/deluxe/drops.h"

// Each group of features starts at one of these.
enum {
    FEATURE_DROPS = 0,
    FEATURE_PLACES = FEATURE_DROPS + DROP_KINDS - DROP_HAMMER,
    FEATURE_MOODS = FEATURE_PLACES + PLACES,
    FEATURE_LIGHTS = FEATURE_MOODS + 2,
    FEATURE_GENERAL = FEATURE_LIGHTS + 2,
    FEATURE_EMPEROR = FEATURE_GENERAL + 2,
    FEATURES = FEATURE_EMPEROR + 3,
};

// clang-format off
const char *const rabbit_deluxe_features[] = {
    "hammer", "swerver", "long swerver", "bouncer", "double bouncer", "feint", "mallet", "flood",
    "splash", "firecracker", "pinwheel", "seeker", "carrot", "peach", "coin", "envelope", "ingot",
    "village", "bamboo", "kites", "opera", "river", "market", "lake", "palace", "treasury",
    "tired", "rage",
    "blackout", "low light",
    "general", "general 2",
    "emperor", "emperor 2", "emperor 3",
    NULL,
};
// clang-format on

_Static_assert(COUNT_OF(rabbit_deluxe_features) == FEATURES + 1, "each feature has a name");

static uint64_t features_of(const struct rabbit_deluxe_state *state,
                            const struct rabbit_deluxe_content *content) {
    const struct rabbit_round *round = rabbit_round(state, content);
    const struct rabbit_board *board = &state->boards[0];
    enum tiger_mood mood = rabbit_tiger_mood(state, content, 0);
    enum light light = rabbit_wave(state, content)->light;
    uint64_t features = 1ULL << (FEATURE_PLACES + round->place);
    for (int i = 0; i < board->drop_count; i++) {
        features |= 1ULL << (FEATURE_DROPS + board->drops[i].kind - DROP_HAMMER);
    }
    if (mood >= TIGER_TIRED) {
        features |= 1ULL << (FEATURE_MOODS + mood - TIGER_TIRED);
    }
    if (light != LIGHT_FULL) {
        features |= 1ULL << (FEATURE_LIGHTS + light - LIGHT_LANTERNS);
    }
    if (round->kind == ROUND_BOSS) {
        int first = round->costume == COSTUME_GENERAL ? FEATURE_GENERAL : FEATURE_EMPEROR;
        features |= 1ULL << (first + state->boss_phase);
    }
    return features;
}

static const char *advice_for(const struct rabbit_deluxe_state *state,
                              const struct rabbit_round *round) {
    static const char *const by_hazard[DROP_KINDS] = {
        [DROP_SWERVER] = N_("A winged hammer lands where its arrow points."),
        [DROP_LONG_SWERVER] = N_("A winged hammer lands where its arrow points."),
        [DROP_BOUNCER] = N_("Hop in behind a bouncing hammer."),
        [DROP_DOUBLE_BOUNCER] = N_("Hop in behind a bouncing hammer."),
        [DROP_FEINT] = N_("A hammer on a rope strikes one beat late."),
        [DROP_FLOOD] = N_("Cross a flooded burrow between beats."),
        [DROP_SPLASH] = N_("Cross a flooded burrow between beats."),
        [DROP_FIRECRACKER] = N_("Fireworks go off two beats after they land."),
        [DROP_PINWHEEL] = N_("Fireworks go off two beats after they land."),
        [DROP_SEEKER] = N_("Wait for the eye to stop, and then hop."),
    };
    const struct rabbit_player *rabbit = &state->rabbits[0];
    if (state->cleared) {
        return N_("Anger the tiger: his rage doubles your points.");
    }
    if (rabbit->throws == 0) {
        return N_("Push up to throw a carrot. It smashes hammers too.");
    }
    if (round->kind == ROUND_BOSS) {
        return N_("Save your carrots until the tiger is tired.");
    }
    if (by_hazard[rabbit->last_hit_by]) {
        return by_hazard[rabbit->last_hit_by];
    }
    return rabbit->best_chain < 2 * CHAIN_PER_MULTIPLIER
               ? N_("Dodge late, on the beat, to multiply your score.")
               : N_("Keep a carrot to smash a hammer that you cannot dodge.");
}

struct game_progress rabbit_deluxe_progress(const void *memory, const void *loaded) {
    const struct rabbit_deluxe_state *state = memory;
    const struct rabbit_deluxe_content *content = loaded;
    const struct rabbit_round *round = rabbit_round(state, content);
    bool boss = round->kind == ROUND_BOSS && state->step <= STEP_PLAY;
    return (struct game_progress){
        .stage = round->stage,
        .stages = content->script.stage_count,
        .boss = boss ? rabbit_costume_names[round->costume] : NULL,
        .cleared = state->cleared,
        .best_chain = MAX(state->rabbits[0].best_chain, state->rabbits[1].best_chain),
        .lives_lost = state->rabbits[0].lives_lost,
        .features = features_of(state, content),
        .advice = advice_for(state, round),
    };
}

// Lists the coming strikes as arcade lists its rows, in that field's units.
static json_t *describe_rows(const struct rabbit_board *board, const struct rabbit_round *round,
                             int clock) {
    json_t *rows = json_array();
    for (struct strike strike = rabbit_next_strike(board, round->beat, clock); strike.time > 0;
         strike = rabbit_next_strike(board, round->beat, strike.time + STRIKE_TICKS)) {
        double height = (double)(strike.time - clock) / (round->fall_beats * round->beat);
        int pattern = 0;
        for (int lane = 0; lane < RABBIT_LANES; lane++) {
            pattern = pattern << 1 | (strike.lanes >> lane & 1);
        }
        json_t *row = json_pack("{s:f, s:i, s:i}", "y", STRIKE_Y * (1 - height), "pattern", pattern,
                                "ticks", strike.time - clock);
        for (int i = 0; i < board->drop_count; i++) {
            const struct rabbit_drop *drop = &board->drops[i];
            if (drop->tied && drop->lands + TIED_CARROT_LEAD == strike.time) {
                json_object_set_new(row, "carrot", json_integer(drop->lane));
            }
        }
        json_array_append_new(rows, row);
    }
    return rows;
}

static json_t *describe_board(const struct rabbit_deluxe_state *state, const void *content,
                              int index) {
    static const char *const moods[] = {"sly", "gloating", "tired", "raging"};
    const struct rabbit_board *board = &state->boards[index];
    json_t *drops = json_array();
    for (int i = 0; i < board->drop_count; i++) {
        const struct rabbit_drop *drop = &board->drops[i];
        json_array_append_new(drops,
                              json_pack("{s:s, s:i, s:i, s:b}", "kind",
                                        rabbit_drop_traits[drop->kind].name, "lane", drop->lane,
                                        "ticks", drop->lands - state->clock, "sent", drop->sent));
    }
    return json_pack("{s:{s:i, s:s}, s:o, s:i}", "tiger", "lane", board->tiger.lane, "mood",
                     moods[rabbit_tiger_mood(state, content, index)], "drops", drops, "incoming",
                     board->incoming);
}

json_t *rabbit_deluxe_describe(const void *memory, const void *content) {
    static const char *const steps[] = {"entrance", "play", "defeat", "tally"};
    static const char *const kinds[] = {"stage", "boss", "bonus"};
    const struct rabbit_deluxe_state *state = memory;
    const struct rabbit_round *round = rabbit_round(state, content);
    json_t *players = json_array();
    json_t *boards = json_array();
    for (int player = 0; player < state->players; player++) {
        const struct rabbit_player *rabbit = &state->rabbits[player];
        json_array_append_new(players,
                              json_pack("{s:i, s:i, s:i, s:i, s:i, s:i}", "lane", rabbit->lane,
                                        "score", rabbit->score, "lives", rabbit->lives,
                                        "multiplier", rabbit_chain_multiplier(rabbit), "chain",
                                        rabbit->chain, "carrots", rabbit->carrots));
    }
    for (int board = 0; board < rabbit_board_count(state); board++) {
        json_array_append_new(boards, describe_board(state, content, board));
    }
    return json_pack("{s:o, s:o, s:i, s:s, s:s, s:o}", "players", players, "rows",
                     describe_rows(&state->boards[0], round, state->clock), "stage", round->stage,
                     "round", kinds[round->kind], "step", steps[state->step], "boards", boards);
}
