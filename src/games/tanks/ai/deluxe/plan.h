// Chooses where the bot goes next: a place to shoot from, a pickup, or a flag.
#pragma once

#include "games/tanks/ai/deluxe/sight.h"

enum {
    PLAN_STEPS = 14
};

// These are a kind of player's habits. Distances are in cells.
struct habits {
    int reaction_ticks;
    int plan_ticks;      // It looks over the whole field this often.
    int lapse_percent;   // The share of the time for which it watches its target and nothing else.
    int dither_percent;  // The share of its plans that start with a pause.
    int lead_percent;    // How much of a target's movement it allows for.
    int defence_percent; // How much a target's nearness to the base counts, against its own.
    int range;           // It likes to shoot from this far.
    int power_greed, medal_greed; // It goes this far for a pickup.
    int homesickness;             // How much each ten cells from the base count against a place.
    bool holds_turret;
};

struct plan {
    struct {
        struct box place;
        int heading;
    } steps[PLAN_STEPS];
    int length, next;
    int facing; // The way to face at the end, or NO_HEADING.
};

// This is everything that the bot uses to make one decision.
struct battle_ai {
    const struct battle_state *state;
    const struct battle_content *content;
    const struct battle_stage *stage;
    const struct sight *sight;
    const struct habits *habits;
    int player;
    struct box me;
};

// Returns where the bot expects the target to be, this many ticks from now.
struct box battle_predict(const struct battle_ai *ai, const struct target *target, int ticks);

// These return true if the bot thinks that this target, or any, is about to reach the base.
bool battle_is_urgent(const struct battle_ai *ai, const struct target *target);
bool battle_base_is_threatened(const struct battle_ai *ai);

void battle_make_plan(struct plan *plan, const struct battle_ai *ai);
