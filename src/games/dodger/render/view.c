#include "games/dodger/render/view.h"

#include <string.h>

#include "games/dodger/render/palette.h"
#include "games/dodger/rules/storm.h"
#include "gfx/ui/ease.h"

enum {
    SHOCKWAVE_TICKS = 30
};

void dodger_add_shockwave(const struct scene *scene, struct vec at, double reach, uint32_t colour) {
    struct dodger_view *view = scene->view;
    POOL_ADD(view->shockwaves, (struct shockwave){at, reach, colour, .life = SHOCKWAVE_TICKS});
}

void dodger_throw_stars(const struct scene *scene, struct vec at, uint32_t colour, int count,
                        double speed) {
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_STAR, colour, 7, 32, .at = at, .drag = 0.08}, count,
                  speed);
}

static void animate_player(const struct scene *scene, int player, struct vec wind) {
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    struct dodger_animation *animation = &((struct dodger_view *)scene->view)->animations[player];
    struct vec *trail = animation->trail;
    for (int i = 0; i < animation->trail_count; i++) {
        trail[i] = vec_add(trail[i], wind);
    }
    // Each point moves towards its neighbours, which rounds off a joystick's sharp corners.
    for (int i = 1; i + 1 < animation->trail_count; i++) {
        trail[i] = vec_lerp(trail[i], vec_lerp(trail[i - 1], trail[i + 1], 0.5), 0.3);
    }
    if (dodger->lives > 0) {
        memmove(trail + 1, trail, (TRAIL_LENGTH - 1) * sizeof(*trail));
        trail[0] = dodger->at;
        animation->trail_count += animation->trail_count < TRAIL_LENGTH;
    } else {
        count_down(&animation->trail_count);
    }
    // The spark wavers between its sizes before shrinking ends, as a warning.
    const struct dodger_tuning *tuning = scene->content;
    int shrink = dodger->powers[POWER_SHRINK];
    bool wavering = shrink < FADING_TICKS && shrink / 10 % 2 == 0;
    animation->radius = ease_towards(
        animation->radius, wavering ? tuning->radius : dodger_radius(dodger, tuning), 0.25);
    count_down(&animation->alarm_left);
}

static void add_pickup_glitter(const struct scene *scene) {
    const struct dodger_state *state = scene->state;
    const struct dodger_view *view = scene->view;
    for (enum power power = 0; view->age % 5 == 0 && power < POWER_COUNT; power++) {
        if (state->pickups[power].radius > 0) {
            dodger_throw_stars(scene, state->pickups[power].at, dodger_power_colour(power), 1, 3);
        }
    }
}

void dodger_step_view(const struct scene *scene) {
    const struct dodger_state *state = scene->state;
    struct dodger_view *view = scene->view;
    if (state->hit_stop_left == 0) {
        struct vec wind = dodger_wind(state);
        view->star_drift = vec_add(view->star_drift, wind);
        for (int player = 0; player < state->players; player++) {
            animate_player(scene, player, wind);
        }
        add_pickup_glitter(scene);
    }
    POOL_STEP(view->shockwaves);
    view->camera = vec_lerp(view->camera, vec_sub(state->dodgers[0].at, dodger_middle), 0.06);
    view->age++;
    view->since_burst++;
}
