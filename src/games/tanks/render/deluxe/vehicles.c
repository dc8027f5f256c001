#include "games/tanks/render/deluxe/vehicles.h"

#include "games/tanks/render/art/shot.h"
#include "games/tanks/render/art/tank.h"
#include "games/tanks/render/deluxe/art/bosses.h"
#include "games/tanks/render/deluxe/art/enemies.h"
#include "games/tanks/render/deluxe/art/items.h"
#include "games/tanks/render/deluxe/palette.h"
#include "games/tanks/render/deluxe/view.h"
#include "games/tanks/rules/deluxe/actors/boss.h"
#include "games/tanks/rules/deluxe/field/ground.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    SIDE = TANK_SIDE / UNIT,
    // Tanks are drawn a little larger than their boxes, so that they are easy to follow.
    PLAYER_SIDE = 43,
    ENEMY_SIDE = 45,
    SMALL_SIDE = 36,
    HEAVY_SIDE = 48,
    BLINK_TICKS = 40, // A shield or ice blinks for this long before it goes.
};

struct PACKED gun_params {
    uint32_t colour;
    int gun, angle;
};

// The gun's grade shows in its barrels, which are drawn under the turret.
SET_PAINTER(battle_gun_sprite, struct gun_params, angle, TANK_ANGLES) {
    cairo_scale(cr, sprite->box.width / 170, sprite->box.width / 170);
    cairo_rotate(cr, params->angle * TAU / TANK_ANGLES);
    double length = 44 + 9 * params->gun;
    for (int side = -1; side <= 1; side += 2) {
        path_rounded(cr, (struct rect){0, side * 16 - 5, length, 10}, 2);
        paint_solid(cr, params->gun == GUN_PIERCING ? COLOUR_YELLOW : TANK_BARREL, 3.5, 4);
        if (params->gun >= GUN_HEAVY) {
            path_rounded(cr, (struct rect){length - 6, side * 17 - 8, 13, 16}, 3);
            paint_solid(cr, params->gun == GUN_PIERCING ? FIRE_MUZZLE : params->colour, 3.5, 4);
        }
    }
}

static int enemy_angle(double radians) {
    return (tanks_angle_step(radians) + 1) * ENEMY_ANGLES / TANK_ANGLES % ENEMY_ANGLES;
}

static void draw_muzzle_flash(const struct canvas *field, const struct vehicle_animation *animation,
                              struct vec at, int heading) {
    if (animation->recoil_left > 5) {
        struct vec ahead = heading_vec(heading);
        struct muzzle_flash_params params = {tanks_angle_step(atan2(ahead.y, ahead.x))};
        struct sprite flash = tanks_muzzle_flash_sprite(tanks_square(1.6 * SIDE), params);
        sprite_draw(field, &flash, vec_add(at, vec_scale(ahead, SIDE * 0.8)));
    }
}

// Returns true if a shield or ice with this much time left is drawn now. It blinks before it goes.
static bool is_showing(int ticks_left) {
    return ticks_left > BLINK_TICKS || ticks_left % 20 >= 8;
}

static void draw_ice_block(const struct canvas *field, struct vec at, int ticks_left) {
    if (is_showing(ticks_left)) {
        struct sprite ice = battle_ice_block_sprite(tanks_square(SIDE + 10));
        sprite_draw(field, &ice, at);
    }
}

static void draw_player(const struct scene *scene, const struct canvas *field, int index,
                        double alpha) {
    const struct player *player = &((const struct battle_state *)scene->state)->players[index];
    const struct vehicle_animation *animation =
        &((const struct battle_view *)scene->view)->players[index];
    bool alive = player_on_field(player);
    double side = player->build == BUILD_HEAVY    ? HEAVY_SIDE
                  : player->box.width < TANK_SIDE ? SMALL_SIDE
                                                  : PLAYER_SIDE;
    uint32_t colour = alive ? colour_of_player(index) : TANK_WRECK;
    struct vec at = box_centre(player->box);
    struct vec recoil =
        vec_scale(heading_vec(player->gun_heading), alive ? 0.7 * animation->recoil_left : 0);
    // A wreck's turret is knocked askew.
    int gun_angle = tanks_angle_step(animation->gun_angle + (alive ? 0 : 0.8));
    struct hull_params hull_params = {colour, index, (int)(animation->rolled / 3.5) % TREAD_PHASES,
                                      tanks_angle_step(animation->hull_angle)};
    struct sprite hull = tanks_hull_sprite(tanks_square(1.5 * side), hull_params);
    struct sprite turret =
        tanks_turret_sprite(hull.box, (struct turret_params){colour, index, gun_angle});
    struct sprite halo =
        tanks_halo_sprite(tanks_square(3 * SMALL_SIDE), (struct colour_params){colour});
    struct transform fade = transform_of(1, alpha);
    if (alpha == 1) {
        sprite_draw(field, &halo, at);
    }
    sprite_draw_transformed(field, &hull, vec_sub(at, vec_scale(recoil, 0.3)), fade);
    if (alive && player->build == BUILD_HEAVY) {
        struct sprite plates = battle_plating_sprite(
            hull.box, (struct angle_params){enemy_angle(animation->hull_angle)});
        sprite_draw_transformed(field, &plates, at, fade);
    }
    if (alive && player->gun > 0) {
        struct sprite gun = battle_gun_sprite(tanks_square(1.7 * side),
                                              (struct gun_params){colour, player->gun, gun_angle});
        sprite_draw_transformed(field, &gun, vec_sub(at, recoil), fade);
    }
    sprite_draw_transformed(field, &turret, vec_sub(at, recoil), fade);
    if (!alive) {
        return;
    }
    draw_muzzle_flash(field, animation, at, player->gun_heading);
    draw_ice_block(field, at, player->frozen_left);
    if (is_showing(player->shield_left)) {
        struct sprite shield =
            tanks_shield_sprite(tanks_square(1.7 * SIDE),
                                (struct shield_params){colour, scene->age / 2 % SHIELD_PHASES});
        sprite_draw(field, &shield, at);
    }
}

static void draw_enemy(const struct scene *scene, const struct canvas *field, int slot,
                       double alpha) {
    const struct battle_state *state = scene->state;
    const struct enemy *enemy = &state->enemies[slot];
    const struct vehicle_animation *animation =
        &((const struct battle_view *)scene->view)->enemies[slot];
    bool night = battle_stage_of(scene)->night;
    struct vec at = vec_sub(box_centre(enemy->box),
                            vec_scale(heading_vec(enemy->heading), 0.4 * animation->recoil_left));
    struct angle_params angle = {enemy_angle(animation->hull_angle)};
    struct rect box = tanks_square(1.5 * ENEMY_SIDE);
    struct sprite body = battle_enemy_sprite(
        box, (struct enemy_params){enemy->kind, (int)(animation->rolled / 4) % ENEMY_FRAMES,
                                   angle.angle});
    struct transform transform =
        transform_of(ease_pop(0.3 + enemy->age / 12.0),
                     alpha * fmax(battle_light_on(state, battle_stage_of(scene), enemy), 0.12));
    bool carries = enemy->cargo != NO_PICKUP;
    if (carries) {
        struct sprite glow =
            battle_glow_sprite(tanks_square(2.6 * SIDE), (struct colour_params){COLOUR_YELLOW});
        sprite_draw(field, &glow, at);
        sprite_draw(field, &glow, at);
    }
    double glare = animation->glare_left > 0 ? 0.8
                   : carries                 ? 0.15 + 0.15 * ease_wave(scene->age, 36)
                                             : 0;
    if (glare > 0 && transform.alpha == 1) {
        sprite_draw_altered(field, &body, at, false, glare);
    } else {
        sprite_draw_transformed(field, &body, at, transform);
    }
    if (enemy->health > battle_tuning_of(scene)->enemies[enemy->kind].health) {
        struct sprite plates = battle_plating_sprite(box, angle);
        sprite_draw_transformed(field, &plates, at, transform);
    }
    if (night) {
        struct sprite lamps = battle_lamps_sprite(box, angle);
        sprite_draw(field, &lamps, at);
    }
    if (carries) {
        struct sprite cargo =
            battle_pickup_sprite(tanks_square(44), (struct item_params){enemy->cargo});
        sprite_draw(field, &cargo, vec_sub(at, vec_scale(heading_vec(enemy->heading), 12)));
    }
    draw_muzzle_flash(field, animation, at, enemy->heading);
    draw_ice_block(field, at, state->freeze_left);
}

void battle_draw_vehicles(const struct scene *scene, const struct canvas *field) {
    const struct battle_state *state = scene->state;
    // A wreck lies under whatever drives over it.
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (battle_shows_wreck(state, i)) {
            draw_player(scene, field, i, 1);
        }
    }
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        const struct enemy *enemy = &state->enemies[i];
        if (enemy_on_field(enemy) && !battle_enemy_is_hidden(enemy, battle_stage_of(scene))) {
            draw_enemy(scene, field, i, 1);
        }
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (player_on_field(&state->players[i])) {
            draw_player(scene, field, i, 1);
        }
    }
}

void battle_draw_exposed(const struct scene *scene, const struct canvas *field) {
    const struct battle_state *state = scene->state;
    const struct battle_stage *stage = battle_stage_of(scene);
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        const struct enemy *enemy = &state->enemies[i];
        if (enemy_on_field(enemy) && enemy->exposed_left > 0 &&
            grid_overlaps(&stage->map.brush, enemy->box)) {
            draw_enemy(scene, field, i, fmin(enemy->exposed_left / 20.0, 0.95));
        }
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct player *player = &state->players[i];
        // Rivals share a screen, so brush hides more of a tank in a duel.
        double hidden = state->mode == BATTLE_CAMPAIGN ? 0.55 : 0.14;
        if (player_on_field(player) && grid_overlaps(&stage->map.brush, player->box)) {
            draw_player(scene, field, i, battle_player_is_hidden(player, stage) ? hidden : 0.9);
        }
    }
}

void battle_draw_boss(const struct scene *scene, const struct canvas *field) {
    const struct battle_state *state = scene->state;
    const struct battle_view *view = scene->view;
    const struct boss *boss = &state->boss;
    struct vec at = box_centre(boss->box);
    bool busy = boss->action == BOSS_WARNING || boss->action == BOSS_ATTACKING;
    struct sprite body = battle_boss_sprite(
        rect_around((struct vec){0}, BOSS_ART_WIDTH, BOSS_ART_HEIGHT),
        (struct boss_params){boss->kind, boss->phase, scene->age / (busy ? 4 : 9) % BOSS_FRAMES});
    struct sprite core =
        battle_core_sprite(tanks_square(BOSS_CORE_SIDE), (struct core_params){view->core_step});
    if (boss->action == BOSS_WARNING || boss->action == BOSS_DYING) {
        at.x += scene->age % 4 < 2 ? 1.5 : -1.5;
    }
    if (boss_is_submerged(boss)) {
        int depth = min_int(boss->action_ticks, BOSS_DIVE_TICKS - boss->action_ticks);
        sprite_draw_transformed(field, &body, at, transform_of(1, fmax(1 - depth / 16.0, 0.2)));
        return;
    }
    sprite_draw_altered(field, &body, at, false, view->boss_glare_left > 0 ? 0.3 : 0);
    sprite_draw(field, &core, (struct vec){at.x, at.y - 10});
}
