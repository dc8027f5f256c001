#include "games/rabbit/render/sound.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/rabbit/render/palette.h"
#include "games/rabbit/render/view.h"
#include "games/rabbit/rules/events.h"

// Some sounds rise with the multiplier along the tunes' own scale, given here in semitones.
static const int pentatonic[] = {0, 2, 4, 7, 9, 12, 14, 16};

void rabbit_play_event_sound(const struct scene *scene, const struct event *event) {
    static const char *const sounds[] = {
        [RABBIT_MOVED] = "rabbit/hop",           [RABBIT_LANDED] = "rabbit/thud",
        [RABBIT_PASSED] = "rabbit/pass",         [RABBIT_DODGED] = "rabbit/close",
        [RABBIT_ATE] = "rabbit/munch",           [RABBIT_GAINED_LIFE] = "rabbit/peach",
        [RABBIT_MULTIPLIED] = "rabbit/multiply", [RABBIT_SWING_BEGAN] = "rabbit/swing",
        [RABBIT_STRUCK] = "rabbit/bonk",         [RABBIT_PERFECT] = "rabbit/perfect",
        [RABBIT_STAGE_BEGAN] = "rabbit/stage",
    };
    const struct rabbit *rabbit =
        &((const struct rabbit_state *)scene->state)->rabbits[event->player];
    int pitch = 0;
    if (event->kind == RABBIT_MOVED) {
        pitch = pentatonic[rabbit->lane] - 5 * event->player;
    } else if (event->kind == RABBIT_ATE || event->kind == RABBIT_DODGED ||
               event->kind == RABBIT_MULTIPLIED) {
        pitch = pentatonic[MIN(rabbit_multiplier(rabbit), COUNT_OF(pentatonic)) - 1];
    }
    hud_play_at(scene, sounds[event->kind], event->at.x, RABBIT_WIDTH, pitch);
    if (event->kind == RABBIT_STRUCK && rabbit->lives == 0) {
        hud_play_at(scene, "rabbit/out", event->at.x, RABBIT_WIDTH, 0);
    }
}

void rabbit_play_tune(const struct scene *scene) {
    const struct rabbit_state *state = scene->state;
    bool dark = rabbit_hour(scene->content, state->stage) >= HOUR_DUSK;
    const char *tune = dark ? "rabbit/lion" : "rabbit/fair";
    mixer_play_tune(scene->mixer, state->over ? NULL : tune);
}
