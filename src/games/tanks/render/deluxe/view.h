// The view is what the deluxe renderer remembers between ticks. Positions are in the field's units.
#pragma once

#include "engine/show/boss.h"
#include "games/tanks/render/litter.h"
#include "games/tanks/rules/deluxe/state.h"

enum {
    NOTICE_TICKS = 4 * TICKS_PER_SECOND,
    BOMBER_TICKS = 150,
};

struct vehicle_animation {
    double hull_angle, gun_angle; // In radians from facing right.
    struct vec was_at;
    double rolled, since_track; // The distance driven in all, and since the last tread mark.
    int recoil_left, glare_left;
};

enum notice_icon {
    NOTICE_PLAIN,
    NOTICE_ENEMY,
    NOTICE_PICKUP,
    NOTICE_BEACON,
};

// A notice is a line of news beside the field.
struct notice {
    const char *text; // It is in English, and is translated when it is drawn.
    uint32_t colour;
    enum notice_icon icon;
    int kind; // The kind of enemy or pickup.
    int ticks_left;
};

struct battle_view {
    struct litter litter;
    struct vehicle_animation players[MAX_PLAYERS], enemies[ENEMY_LIMIT];
    int tag_left[MAX_PLAYERS]; // A player's name shows over their tank for this long.
    struct notice notice;
    struct boss_bar boss_bar;
    int boss_glare_left, core_step;
    int alarm_left; // The base's alarm does not sound again until this has run out.
    struct {
        double y;
        bool from_left;
        int ticks_left;
    } bomber;
    int age;         // The ticks on this stage.
    int phase_ticks; // The state's, as of the last update, so that a scene's sounds play once.
    double focus_y;  // A menu card cannot show the whole field, so it scrolls to this height.
};

static inline const struct battle_stage *battle_stage_of(const struct scene *scene) {
    const struct battle_content *content = scene->content;
    return &content->stages[((const struct battle_state *)scene->state)->stage];
}

static inline const struct battle_tuning *battle_tuning_of(const struct scene *scene) {
    return ((const struct battle_content *)scene->content)->tuning;
}

// The wreck of a player who is out is cleared away if their friend plays on.
static inline bool battle_shows_wreck(const struct battle_state *state, int player) {
    return state->players[player].wreck_left > 0 &&
           (state->players[player].playing || state->phase == PHASE_OVER);
}

// This is tanks_scatter, for the scene's own litter.
void battle_throw_debris(const struct scene *scene, struct debris model, int count, double speed,
                         int delay);

// Moves every animation on by a tick.
void battle_step_view(const struct scene *scene);
