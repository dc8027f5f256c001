#include "games/tanks/render/view.h"

#include "engine/hud.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/rules/state.h"

enum {
    TRACK_SPACING = 10,
    TRACK_TICKS = 300,
};

void tanks_throw_debris(const struct scene *scene, struct debris model, int count, double speed,
                        int delay) {
    struct tanks_view *view = scene->view;
    tanks_scatter(&view->litter, &scene->effects->rng, model, count, speed, delay);
}

// Turns a tank's treads, and leaves tread marks, dust and a rattle as it drives.
static void animate_treads(const struct scene *scene, int player) {
    const struct tanks_state *state = scene->state;
    const struct tank *tank = &state->tanks[player];
    struct tanks_view *view = scene->view;
    struct tank_animation *animation = &view->tanks[player];
    struct vec at = box_centre(tank->box);
    // The state also says "moving" while the game is paused, so this goes by the ground covered.
    double distance = vec_length(vec_sub(at, animation->was_at));
    animation->was_at = at;
    if (!tank->moving || distance > TRACK_SPACING) {
        return;
    }
    animation->rolled += distance;
    animation->since_track += distance;
    if (animation->since_track < TRACK_SPACING) {
        return;
    }
    int side = tank->box.width / UNIT;
    struct vec back = {-heading_step(tank->heading).x, -heading_step(tank->heading).y};
    animation->since_track -= TRACK_SPACING;
    POOL_ADD(view->litter.tracks,
             (struct mark){vec_add(at, vec_scale(back, animation->since_track)), side, TRACK_TICKS,
                           .vertical = heading_is_vertical(tank->heading)});
    tanks_throw_debris(
        scene, (struct debris){DEBRIS_DUST, 6, 24, .at = vec_add(at, vec_scale(back, side * 0.6))},
        1, 1, 0);
    if ((int)(animation->rolled / TRACK_SPACING) % 2 == 0) {
        hud_play_at(scene, "tanks/tread", at.x, FIELD_SIDE, 3 * player);
    }
}

static void animate_tank(const struct scene *scene, int player) {
    const struct tank *tank = &((const struct tanks_state *)scene->state)->tanks[player];
    struct tanks_view *view = scene->view;
    struct tank_animation *animation = &view->tanks[player];
    // The gun swings ahead of the hull, because it can fire at once.
    double wanted = atan2(heading_step(tank->heading).y, heading_step(tank->heading).x);
    animation->hull_angle += remainder(wanted - animation->hull_angle, TAU) * (view->age ? 0.4 : 1);
    animation->gun_angle += remainder(wanted - animation->gun_angle, TAU) * (view->age ? 0.75 : 1);
    animation->recoil_left -= animation->recoil_left > 0;
    for (int power = 0; power < POWER_KINDS; power++) {
        animation->power_glow[power] -= animation->power_glow[power] > 0;
    }
    animate_treads(scene, player);
    struct debris smoke = {DEBRIS_SMOKE, 10, 50, .at = box_centre(tank->box), .speed = {0.5, -2}};
    if (!tank_on_field(tank) && view->age % 6 == 0) {
        tanks_throw_debris(scene, smoke, 1, 1, 0);
        tanks_throw_debris(
            scene, (struct debris){DEBRIS_FIRE, 8, 22, .at = smoke.at, .speed = {0, -1}}, 1, 1, 0);
    } else if (tank->lives == 0 && view->age % 14 == 0) {
        tanks_throw_debris(scene, smoke, 1, 0.6, 0);
    }
}

// Moves the focus towards the middle between the tanks, but never far from player 1's.
static void follow_action(const struct scene *scene) {
    const struct tanks_state *state = scene->state;
    struct tanks_view *view = scene->view;
    double first = box_centre(state->tanks[0].box).y;
    double middle = (first + box_centre(state->tanks[1].box).y) / 2;
    view->focus_y = lerp(view->focus_y, clamp(middle, first - 90, first + 90), 0.06);
}

void tanks_step_view(const struct scene *scene) {
    struct tanks_view *view = scene->view;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        animate_tank(scene, player);
    }
    tanks_step_litter(&view->litter);
    follow_action(scene);
    view->age++;
    view->powerup_age++;
    view->headline_age++;
}
