#include "games/tanks/render/deluxe/view.h"

#include "engine/hud.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/render/deluxe/art/bosses.h"
#include "games/tanks/render/deluxe/palette.h"
#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    TRACK_SPACING = 10,
    TRACK_TICKS = 150,
};

void battle_throw_debris(const struct scene *scene, struct debris model, int count, double speed,
                         int delay) {
    struct battle_view *view = scene->view;
    tanks_scatter(&view->litter, &scene->effects->rng, model, count, speed, delay);
}

static void turn_towards(double *angle, int heading, double share) {
    double wanted = atan2(heading_step(heading).y, heading_step(heading).x);
    *angle += remainder(wanted - *angle, TAU) * share;
}

// Returns true each time that the vehicle has gone far enough to leave a mark.
static bool animate(struct vehicle_animation *animation, struct box box, int heading,
                    int gun_heading) {
    struct vec at = box_centre(box);
    double distance = vec_length(vec_sub(at, animation->was_at));
    bool jumped = distance > TRACK_SPACING;
    animation->was_at = at;
    turn_towards(&animation->hull_angle, heading, jumped ? 1 : 0.4);
    turn_towards(&animation->gun_angle, gun_heading, jumped ? 1 : 0.75);
    count_down(&animation->recoil_left);
    count_down(&animation->glare_left);
    animation->rolled += jumped ? 0 : distance;
    animation->since_track += jumped ? 0 : distance;
    if (animation->since_track < TRACK_SPACING) {
        return false;
    }
    animation->since_track -= TRACK_SPACING;
    return true;
}

// A vehicle stirs up leaves in brush, which gives away a hidden one to a sharp eye.
static void leave_trail(const struct scene *scene, struct box box, int heading, bool marks) {
    struct battle_view *view = scene->view;
    const struct tanks_map *map = &battle_stage_of(scene)->map;
    struct vec at = box_centre(box);
    struct vec behind = vec_sub(at, vec_scale(heading_vec(heading), 22));
    if (battle_stands_on(&map->brush, box)) {
        effects_burst(scene->effects,
                      (struct particle){PARTICLE_STAR, BRUSH_TIP, 5, 24, .at = at, .drag = 0.1}, 2,
                      2.5);
    } else if (battle_stands_on(&map->water, box) || battle_stands_on(&map->ice, box)) {
        effects_burst(
            scene->effects,
            (struct particle){PARTICLE_GLOW, WATER_FOAM, 8, 24, .at = behind, .drag = 0.1}, 1, 1.5);
    } else if (marks) {
        POOL_ADD(view->litter.tracks, (struct mark){at, box.width / UNIT, TRACK_TICKS,
                                                    .vertical = heading_is_vertical(heading)});
        battle_throw_debris(scene, (struct debris){DEBRIS_DUST, 6, 24, .at = behind}, 1, 1, 0);
    }
}

static void smoulder(const struct scene *scene, struct box box, bool burning) {
    struct vec at = box_centre(box);
    battle_throw_debris(scene, (struct debris){DEBRIS_SMOKE, 10, 50, .at = at, .speed = {0.5, -2}},
                        1, 1, 0);
    if (burning) {
        battle_throw_debris(scene, (struct debris){DEBRIS_FIRE, 8, 22, .at = at, .speed = {0, -1}},
                            1, 1.5, 0);
    }
}

static void animate_vehicles(const struct scene *scene) {
    const struct battle_state *state = scene->state;
    struct battle_view *view = scene->view;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct player *player = &state->players[i];
        count_down(&view->tag_left[i]);
        if (animate(&view->players[i], player->box, player->heading, player->gun_heading)) {
            leave_trail(scene, player->box, player->heading, true);
            if ((int)(view->players[i].rolled / TRACK_SPACING) % 2 == 0) {
                hud_play_at(scene, "tanks/tread", box_centre(player->box).x, FIELD_SIDE, 3 * i);
            }
        }
        if (battle_shows_wreck(state, i) && view->age % 6 == 0) {
            smoulder(scene, player->box, true);
        }
    }
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        const struct enemy *enemy = &state->enemies[i];
        if (!enemy->present) {
            continue;
        }
        if (animate(&view->enemies[i], enemy->box, enemy->heading, enemy->heading)) {
            leave_trail(scene, enemy->box, enemy->heading, false);
        }
        if (enemy->health < battle_tuning_of(scene)->enemies[enemy->kind].health &&
            view->age % 12 == 0) {
            smoulder(scene, enemy->box, enemy->health == 1);
        }
    }
}

static void animate_boss(const struct scene *scene) {
    const struct battle_state *state = scene->state;
    const struct boss *boss = &state->boss;
    struct battle_view *view = scene->view;
    struct rng *rng = &scene->effects->rng;
    const struct boss_spec *spec = &battle_tuning_of(scene)->bosses[boss->kind];
    boss_bar_update(&view->boss_bar, boss->health / (100.0 * spec->health));
    count_down(&view->boss_glare_left);
    bool open = boss->action == BOSS_VENTING || boss->action == BOSS_DYING;
    view->core_step =
        clamp_int(view->core_step + (open ? 1 : -1) * (view->age % 2), 0, CORE_STEPS - 1);
    struct vec at = box_centre(boss->box);
    at.x += spec->width * rng_between(rng, -0.5, 0.5);
    at.y += spec->height * rng_between(rng, -0.5, 0.5);
    bool charging = boss->action == BOSS_ATTACKING && boss->attack == ATTACK_CHARGE;
    if (boss->action == BOSS_DYING && view->age % 7 == 0) {
        battle_throw_debris(scene, (struct debris){DEBRIS_FIRE, 34, 28, .at = at}, 1, 0, 0);
        battle_throw_debris(scene, (struct debris){DEBRIS_SCRAP, 6, 46, .at = at}, 3, 9, 0);
        effects_shake(scene->effects, 6);
        hud_play_at(scene, "tanks/burst", at.x, FIELD_SIDE, boss->action_ticks / 15 - 5);
    } else if (boss_is_submerged(boss) && view->age % 4 == 0) {
        effects_add(scene->effects, (struct particle){PARTICLE_RING, WATER_FOAM, 22, 22, .at = at});
    } else if (charging || (state->phase == PHASE_BOSS_ENTRANCE && view->age % 3 == 0)) {
        battle_throw_debris(scene, (struct debris){DEBRIS_DUST, 20, 30, .at = at}, 1, 4, 0);
        effects_shake(scene->effects, 3);
    } else if (boss->phase > 0 && view->age % 10 == 0) {
        battle_throw_debris(
            scene, (struct debris){DEBRIS_SMOKE, 10, 50, .at = at, .speed = {0.5, -2}}, 1, 1, 0);
    }
}

void battle_step_view(const struct scene *scene) {
    const struct battle_state *state = scene->state;
    struct battle_view *view = scene->view;
    animate_vehicles(scene);
    if (state->boss.kind != BOSS_NONE) {
        animate_boss(scene);
    }
    if (state->base_health < battle_tuning_of(scene)->base_health && view->age % 10 == 0) {
        smoulder(scene, battle_stage_of(scene)->base, state->base_health <= 1);
    }
    tanks_step_litter(&view->litter);
    double focus = box_centre(state->boss.kind ? state->boss.box : state->players[0].box).y;
    focus = (focus + box_centre(state->players[0].box).y) / 2;
    view->focus_y = lerp(view->focus_y, focus, view->age ? 0.06 : 1);
    count_down(&view->notice.ticks_left);
    count_down(&view->alarm_left);
    count_down(&view->bomber.ticks_left);
    view->age++;
}
