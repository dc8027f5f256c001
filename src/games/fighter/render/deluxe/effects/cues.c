#include "games/fighter/render/deluxe/effects/cues.h"

enum {
    GRUNT_GAP = 26
};

static double pan_of(const struct scene *scene, double x) {
    const struct deluxe_view *view = scene->view;
    return 0.7 * clamp(2 * (x - view->camera) / FIELD_WIDTH, -1, 1);
}

void fighter_sound(const struct scene *scene, const char *name, const struct event *event,
                   int semitones) {
    mixer_play_effect(scene->mixer, name, pan_of(scene, event->at.x), semitones);
}

int fighter_pitch(const struct scene *scene, int player) {
    return (146 - deluxe_move_list(scene->state, scene->content, player)->body.width) / 7;
}

void fighter_cry(const struct scene *scene, int player, const char *cry) {
    const struct fighter_figure *figure = fighter_deluxe_actor(scene, player).character->figure;
    if (cry && figure && figure->voice) {
        char name[SOUND_NAME_SIZE];
        g_snprintf(name, sizeof(name), "fighter/%s_%s", figure->voice, cry);
        mixer_play_cry(scene->mixer, name,
                       pan_of(scene, deluxe_floor_x(deluxe_body(scene, player))));
        deluxe_side(scene, player)->silent_ticks = GRUNT_GAP;
    }
}

void fighter_grunt(const struct scene *scene, int player, const char *cry) {
    if (deluxe_side(scene, player)->silent_ticks == 0) {
        fighter_cry(scene, player, cry);
    }
}

void fighter_add_spark(const struct scene *scene, enum spark_kind kind, struct vec at, int way) {
    struct deluxe_view *view = scene->view;
    POOL_ADD(view->sparks, (struct spark){kind, at, way, .life = SPARK_TICKS});
}

void fighter_add_blast(const struct scene *scene, struct blast blast, struct vec at, int way) {
    struct deluxe_view *view = scene->view;
    blast.at = at;
    blast.mirrored = way < 0;
    if (blast.life > 0) {
        POOL_ADD(view->blasts, blast);
    }
}

void fighter_strike_floor(const struct scene *scene, int player, enum burst burst, double x,
                          int delay) {
    struct blast blast = fighter_burst_blast(burst, true, fighter_deluxe_colour(scene, player));
    blast.age = -delay;
    fighter_add_blast(scene, blast, (struct vec){x, FLOOR}, deluxe_body(scene, player)->facing);
}

void fighter_add_stars(const struct scene *scene, struct vec at, uint32_t colour, int way,
                       int count) {
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_STAR, colour, 15, 26, .at = at, .speed = {way * 6, -2},
                                    .drift = {0, 5}, .drag = 0.09},
                  count, 8 + count);
}

void fighter_flash(const struct scene *scene, int player, uint32_t colour, int ticks) {
    struct side_view *side = deluxe_side(scene, player);
    if (ticks >= side->flash_ticks) {
        side->flash_colour = colour;
        side->flash_ticks = ticks;
    }
}

void fighter_call_out(const struct scene *scene, int player, const char *text, uint32_t colour) {
    POOL_ADD(deluxe_side(scene, player)->callouts,
             (struct callout){text, colour, .life = CALLOUT_TICKS});
}

void fighter_excite(const struct scene *scene, int ticks) {
    struct deluxe_view *view = scene->view;
    view->excitement = MAX(view->excitement, ticks);
}
