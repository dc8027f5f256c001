#include "games/tanks/render/sound.h"

#include "engine/hud.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/rules/state.h"

void tanks_play_event_sounds(const struct scene *scene, const struct events *events) {
    static const char *const sounds[] = {
        [TANKS_FIRED] = "tanks/fire",          [TANKS_WOOD_BROKE] = "tanks/wood",
        [TANKS_SHELL_STOPPED] = "tanks/iron",  [TANKS_SHELLS_COLLIDED] = "tanks/parry",
        [TANKS_SHIELD_HIT] = "tanks/shield",   [TANKS_HIT] = "tanks/explode",
        [TANKS_RESPAWNED] = "tanks/respawn",   [TANKS_POWERUP_APPEARED] = "tanks/drop",
        [TANKS_POWERUP_TAKEN] = "tanks/power", [TANKS_FLAG_TAKEN] = "tanks/alarm",
        [TANKS_FLAG_DROPPED] = "tanks/drop",   [TANKS_FLAG_RETURNED] = "tanks/power",
        [TANKS_FLAG_CAPTURED] = "tanks/bugle", [TANKS_STAGE_CLEARED] = "tanks/bugle",
        [TANKS_STAGE_BEGAN] = "tanks/roll",
    };
    const struct tanks_state *state = scene->state;
    for (int i = 0; i < events->count; i++) {
        const struct event *event = &events->list[i];
        // A row of planks breaks with one crack.
        if (i > 0 && event->kind == TANKS_WOOD_BROKE && event[-1].kind == TANKS_WOOD_BROKE) {
            continue;
        }
        // A larger gun has a deeper sound.
        int side = state->tanks[event->player].box.width / UNIT;
        hud_play_at(scene, sounds[event->kind], event->at.x, FIELD_SIDE,
                    event->kind == TANKS_FIRED ? (30 - side) / 3 : 0);
    }
}

void tanks_play_tune(const struct scene *scene) {
    const struct tanks_state *state = scene->state;
    bool quiet = state->winner != WINNER_NONE || state->break_left > 0;
    mixer_play_tune(scene->mixer, quiet ? NULL : "tanks/march");
}
