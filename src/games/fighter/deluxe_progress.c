#include "games/fighter/deluxe_progress.h"

#include "games/fighter/content/character.h"
#include "games/fighter/options.h"
#include "games/fighter/rules/deluxe/combat/commands.h"
#include "games/fighter/rules/deluxe/rounds.h"

// Each bout of the ladder has its own set of these features, since each opponent has other moves.
enum {
    SIGHT_OPPONENT,
    SIGHT_SPECIAL, // There is one for each of the three directions.
    SIGHT_SUPER = SIGHT_SPECIAL + 3,
    SIGHT_COUNT,
};

enum {
    FEATURE_DOUBLE = 3 * SIGHT_COUNT,
    FEATURE_BOSS = FEATURE_DOUBLE + SIGHT_COUNT,
    FEATURE_BONUS = FEATURE_BOSS + SIGHT_COUNT,
    FEATURE_FIRECRACKER,
    FEATURE_RAGE,
    FEATURE_RAGE_MOVE,
    FEATURE_DIZZY,
    FEATURE_GUARD_BREAK,
    FEATURE_FINAL_ROUND,
};

#define SIGHTS(who)                                                                                \
    who, who "'s shot", who "'s second special", who "'s third special", who "'s super"

const char *const fighter_deluxe_features[] = {
    SIGHTS("first rival"),
    SIGHTS("second rival"),
    SIGHTS("third rival"),
    SIGHTS("double"),
    SIGHTS("boss"),
    "bonus round",
    "firecracker",
    "second phase",
    "second phase's special",
    "dizzy",
    "guard break",
    "final round",
    NULL,
};

static uint64_t features_of(const struct deluxe_fighter_state *state,
                            const struct deluxe_content *content) {
    if (state->bonus.playing) {
        uint64_t features = UINT64_C(1) << FEATURE_BONUS;
        for (int i = 0; i < TARGET_LIMIT; i++) {
            features |= (uint64_t)(state->bonus.targets[i].kind == TARGET_FIRECRACKER)
                        << FEATURE_FIRECRACKER;
        }
        return features;
    }
    const struct deluxe_move *move = deluxe_current_move(state, content, 1);
    uint64_t sights = 1 << SIGHT_OPPONENT;
    if (move && move->kind >= MOVE_SPECIAL) {
        sights |= UINT64_C(1) << fighter_deluxe_family_shortcut(deluxe_move_list(state, content, 1),
                                                                move);
    }
    bool raging = move && move->kind == MOVE_SPECIAL && move->traits & TRAIT_RAGE;
    uint64_t features =
        sights << state->bout * SIGHT_COUNT | (uint64_t)state->enraged << FEATURE_RAGE |
        (uint64_t)raging << FEATURE_RAGE_MOVE |
        (uint64_t)(state->round == 2 * content->rounds_to_win - 1) << FEATURE_FINAL_ROUND;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int action = state->bodies[player].action;
        features |= (uint64_t)(action == BODY_DIZZY) << FEATURE_DIZZY |
                    (uint64_t)(action == BODY_GUARD_BROKEN) << FEATURE_GUARD_BREAK;
    }
    return features;
}

static const char *advice_for(const struct deluxe_fighter_state *state) {
    if (state->phase == DELUXE_ENDING) {
        return N_("Take another fighter up the ladder.");
    }
    if (state->supers_used == 0 && state->bodies[0].meter >= METER_STOCK) {
        return N_("You had a super to spend: hold back and press Special.");
    }
    if (state->best_combo < 3) {
        return N_("Cancel a Heavy into a special for a combo.");
    }
    return state->enraged ? N_("Block the Baron's cane, and then hit back.")
                          : N_("The computer learns what you repeat. Mix your attacks.");
}

struct game_progress fighter_deluxe_progress(const void *memory, const void *loaded) {
    const struct deluxe_fighter_state *state = memory;
    const struct deluxe_content *content = loaded;
    bool boss = deluxe_is_boss_bout(state, content) && state->phase > DELUXE_VERSUS &&
                state->phase < DELUXE_RESULT;
    return (struct game_progress){
        .stage = state->bout + 1,
        .stages = state->is_ladder ? DELUXE_BOUT_COUNT : 1,
        .boss = boss ? content->characters[content->boss]->id : NULL,
        .cleared = state->phase == DELUXE_ENDING,
        .best_chain = state->best_combo,
        .lives_lost = state->rounds_lost,
        .features = features_of(state, content),
        .advice = advice_for(state),
    };
}

void fighter_deluxe_choose_stage(void *chosen, int stage) {
    struct fighter_options *options = chosen;
    options->bout = clamp_int(stage, 1, DELUXE_BOUT_COUNT);
    options->bonus = options->practice = false;
}

bool fighter_deluxe_continue_options(const void *memory, const void *loaded, void *restart) {
    const struct deluxe_fighter_state *state = memory;
    const struct deluxe_content *content = loaded;
    struct fighter_options *options = restart;
    if (!state->is_ladder || state->winner == 1) {
        return false;
    }
    fighter_deluxe_choose_stage(options, state->bout + 1);
    g_strlcpy(options->fighters[0], content->characters[state->fighters[0]]->id, SETTING_TEXT_SIZE);
    return true;
}
