#include "games/tanks/render/field.h"

#include "games/tanks/render/art/board.h"
#include "games/tanks/render/art/pickups.h"
#include "games/tanks/render/art/shot.h"
#include "games/tanks/render/art/tank.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/render/palette.h"
#include "games/tanks/render/view.h"
#include "games/tanks/rules/state.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    POWERUP_BLINK_TICKS = 60, // These two say how long each blinks before it goes.
    SHIELD_BLINK_TICKS = 30,
};

static double side_of(struct box box) {
    return (double)box.width / UNIT;
}

static void draw_tank(const struct scene *scene, const struct canvas *field, int player) {
    const struct tank *tank = &((const struct tanks_state *)scene->state)->tanks[player];
    const struct tank_animation *animation =
        &((const struct tanks_view *)scene->view)->tanks[player];
    bool alive = tank_on_field(tank);
    double side = side_of(tank->box);
    uint32_t colour = alive ? colour_of_player(player) : TANK_WRECK;
    struct vec at = box_centre(tank->box);
    struct vec ahead = heading_vec(tank->heading);
    double recoil = alive ? side * 0.02 * animation->recoil_left : 0;
    int phase = (int)(animation->rolled / 3.5) % TREAD_PHASES;
    int hull_angle = tanks_angle_step(animation->hull_angle);
    // A wreck's turret is knocked askew.
    int gun_angle = tanks_angle_step(animation->gun_angle + (alive ? 0 : 0.8));
    struct sprite halo = tanks_halo_sprite(tanks_square(3 * side), (struct colour_params){colour});
    struct sprite hull = tanks_hull_sprite(tanks_square(1.5 * side),
                                           (struct hull_params){colour, player, phase, hull_angle});
    struct sprite turret =
        tanks_turret_sprite(hull.box, (struct turret_params){colour, player, gun_angle});
    sprite_draw(field, &halo, at);
    sprite_draw(field, &hull, vec_sub(at, vec_scale(ahead, recoil / 3)));
    sprite_draw(field, &turret, vec_sub(at, vec_scale(ahead, recoil)));
    if (alive && animation->recoil_left > 5) {
        struct muzzle_flash_params params = {tanks_angle_step(atan2(ahead.y, ahead.x))};
        struct sprite flash = tanks_muzzle_flash_sprite(tanks_square(1.8 * side), params);
        sprite_draw(field, &flash, vec_add(at, vec_scale(ahead, side * 0.75)));
    }
    if (alive && tank->shield_left > 0 &&
        (tank->shield_left > SHIELD_BLINK_TICKS || tank->shield_left % 8 < 5)) {
        struct shield_params params = {colour, scene->age / 2 % SHIELD_PHASES};
        struct sprite shield = tanks_shield_sprite(tanks_square(1.6 * side + 4), params);
        sprite_draw(field, &shield, at);
    }
}

static void draw_powerup(const struct scene *scene, const struct canvas *field) {
    const struct tanks_state *state = scene->state;
    int age = ((const struct tanks_view *)scene->view)->powerup_age;
    struct vec at = box_centre(state->powerup.box);
    at.y += 1.5 * ease_wave(age, 50);
    bool dim = state->powerup_left < POWERUP_BLINK_TICKS && state->powerup_left % 16 < 6;
    struct sprite powerup =
        tanks_powerup_sprite(tanks_square(72), (struct power_params){state->powerup.kind});
    sprite_draw_transformed(field, &powerup, at,
                            transform_of(ease_pop(0.2 + age / 14.0), dim ? 0.45 : 1));
}

static void draw_flag(const struct scene *scene, const struct canvas *field, int owner) {
    const struct flag *flag = &((const struct tanks_state *)scene->state)->flags[owner];
    int frame = scene->age / (flag->carried ? 3 : 6) % FLAG_FRAMES;
    struct sprite sprite = tanks_flag_sprite(tanks_square(60), (struct flag_params){owner, frame});
    sprite_draw(field, &sprite,
                vec_add(box_centre(flag->box), (struct vec){6, flag->carried ? -16 : -5}));
}

void tanks_draw_field(const struct scene *scene, const struct canvas *field) {
    const struct tanks_state *state = scene->state;
    const struct tanks_map *map = tanks_map_of(state, scene->content);
    const struct tanks_view *view = scene->view;
    tanks_draw_board(field, map);
    tanks_draw_marks(&view->litter, field);
    tanks_draw_wood(field, &state->wood, &map->wood);
    if (state->powerup.present) {
        draw_powerup(scene, field);
    }
    // A wreck lies under the tank that drives over it.
    int first = tank_on_field(&state->tanks[0]) && !tank_on_field(&state->tanks[1]);
    draw_tank(scene, field, first);
    draw_tank(scene, field, !first);
    for (int owner = 0; state->flag_mode && owner < MAX_PLAYERS; owner++) {
        draw_flag(scene, field, owner);
    }
    tanks_draw_debris(&view->litter, field);
    effects_draw_particles(scene->effects, field);
    for (int i = 0; i < state->shell_count; i++) {
        const struct shell *shell = &state->shells[i];
        struct shell_params params = {colour_of_player(shell->owner), shell->heading};
        struct sprite sprite =
            tanks_shell_sprite(tanks_square(16 + 6 * side_of(shell->box)), params);
        sprite_draw(field, &sprite, box_centre(shell->box));
    }
}
