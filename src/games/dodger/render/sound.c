#include "games/dodger/render/sound.h"

#include <glib.h>

#include "engine/hud.h"

void dodger_play_sound(const struct scene *scene, const struct event *event, const char *sound,
                       int notes) {
    static const int semitones[] = {0, 3, 5, 7, 10, 12, 15, 17};
    hud_play_at(scene, sound, event->at.x, DODGER_WIDTH,
                semitones[MIN(notes, COUNT_OF(semitones) - 1)]);
}

const char *dodger_tune(const struct dodger_state *state) {
    if (state->ticks == 0 || state->over) {
        return "dodger/idle";
    }
    return dodger_anyone_has(state, POWER_SHIELD) ? "dodger/lively" : "dodger/calm";
}
