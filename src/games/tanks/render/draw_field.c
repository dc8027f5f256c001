// All that is on the battlefield, from the ground up.
#include "games/tanks/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    FLUTTERS = 6,
    TRACK_FADES = 5,
    SHIELD_PHASES = 6,
    WRECK_COLOUR = 0x3d3552,
    BLINK_TICKS = 60, // a power-up or a shield blinks for this long before it goes
};

static struct rect square(double side) {
    return rect_around((struct vec){0}, side, side);
}

static double side_of(struct box box) {
    return (double)box.width / UNIT;
}

static void paint_track(cairo_t *cr, const struct sprite *sprite) {
    double side = sprite->box.width;
    cairo_rotate(cr, sprite->variant % 2 * TAU / 4);
    for (int i = 0; i < 4; i++) {
        cairo_rectangle(cr, i < 2 ? -4 : 1, (i % 2 ? 0.25 : -0.47) * side, 2.6, side * 0.22);
    }
    int fade = sprite->variant / 2;
    paint_fill(cr, COLOUR_INK, 0.3 * (TRACK_FADES - fade) / TRACK_FADES);
}

static void paint_scorch(cairo_t *cr, const struct sprite *sprite) {
    double radius = sprite->box.width / 2;
    paint_glow(cr, 0, 0, radius, COLOUR_INK, 0.9);
    path_star(cr, 0, 0, radius * 0.85, radius * 0.4, 11);
    paint_fill(cr, COLOUR_INK, 0.25);
}

static void paint_chips(cairo_t *cr, const struct sprite *sprite) {
    cairo_rotate(cr, sprite->variant * 1.3);
    path_svg(cr, "M -4 -2 L 0 -3.5 M 2 1 L 3.5 3.5 M -2 3 L -1 2.5");
    paint_stroke(cr, COLOUR_WOOD, 0.4, 1.1);
}

static void draw_marks(const struct tanks_view *view, const struct canvas *field) {
    for (int i = 0; i < TRACK_LIMIT; i++) {
        const struct mark *track = &view->tracks[i];
        int fade = (view->age - track->born) * TRACK_FADES / TRACK_TICKS;
        if (track->side > 0 && fade < TRACK_FADES) {
            sprite_draw(field,
                        &(struct sprite){paint_track, square(track->side),
                                         .variant = 2 * fade + track->upright},
                        track->at);
        }
    }
    for (int i = 0; i < SCORCH_LIMIT && view->scorches[i].side > 0; i++) {
        struct sprite scorch = {.paint = paint_scorch, .box = square(view->scorches[i].side)};
        sprite_draw(field, &scorch, view->scorches[i].at);
    }
}

static void paint_wood(cairo_t *cr, const struct sprite *sprite) {
    tanks_paint_wood(cr, (unsigned)sprite->variant & HELD_DIRECTIONS, sprite->variant >> HEADINGS);
}

static void draw_wood(const struct tanks_state *state, const struct tanks_map *map,
                      const struct canvas *field) {
    for (int y = 0; y < GRID; y++) {
        for (int x = 0; map->wood.rows[y] >> x; x++) {
            struct vec at = {x * TILE, y * TILE};
            if (grid_has(&state->wood, x, y)) {
                int grain = (x + 2 * y) % 3 + y % 2 * 3;
                int variant = (int)tanks_joined(&state->wood, x, y) | grain << HEADINGS;
                sprite_draw(field,
                            &(struct sprite){paint_wood, {-1, -1, 13, 14}, .variant = variant}, at);
            } else if (grid_has(&map->wood, x, y)) {
                sprite_draw(field,
                            &(struct sprite){paint_chips, square(12), .variant = (x + 3 * y) % 5},
                            box_centre(cell_box((struct cell){x, y})));
            }
        }
    }
}

// A tank's parts have a box 1.5 times its side, and a variant made of angle, player and tread.
static int pose_part(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, sprite->box.width / 150, sprite->box.width / 150);
    cairo_rotate(cr, sprite->variant % TANK_ANGLES * TAU / TANK_ANGLES);
    return sprite->variant / TANK_ANGLES;
}

static void paint_hull(cairo_t *cr, const struct sprite *sprite) {
    int rest = pose_part(cr, sprite);
    tanks_paint_hull(cr, sprite->colour, rest % MAX_PLAYERS, rest / MAX_PLAYERS);
}

static void paint_turret(cairo_t *cr, const struct sprite *sprite) {
    tanks_paint_turret(cr, sprite->colour, pose_part(cr, sprite));
}

static void paint_halo(cairo_t *cr, const struct sprite *sprite) {
    double side = sprite->box.width / 3;
    paint_glow(cr, 0, 0, side * 1.5, sprite->colour, 0.6);
    path_rounded(cr, rect_around((struct vec){side * 0.06, side * 0.12}, side, side), side / 5);
    paint_fill(cr, COLOUR_INK, 0.4);
}

static void paint_shield(cairo_t *cr, const struct sprite *sprite) {
    double radius = sprite->box.width / 2 - 2;
    path_circle(cr, 0, 0, radius);
    paint_fill(cr, colour_light(sprite->colour), 0.22);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, sprite->colour, 0.9, 1.4);
    for (int arc = 0; arc < 3; arc++) {
        double from = (arc + (double)sprite->variant / SHIELD_PHASES) * TAU / 3;
        cairo_arc(cr, 0, 0, radius, from, from + 0.8);
        paint_stroke(cr, COLOUR_WHITE, 1, 2.6);
    }
}

static void paint_muzzle_flash(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, sprite->box.width / 100, sprite->box.width / 100);
    paint_glow(cr, 0, 0, 50, 0xffc46b, 0.9);
    cairo_rotate(cr, sprite->variant * TAU / TANK_ANGLES);
    for (int layer = 0; layer < 2; layer++) {
        path_svg(cr, "M -14 0 L -8 -22 2 -9 16 -18 14 -6 40 0 14 6 16 18 2 9 -8 22 Z");
        paint_fill(cr, layer ? 0xfffbe0 : 0xffa02e, 1);
        cairo_scale(cr, 0.62, 0.62);
    }
}

static int angle_step(double angle) {
    return (int)(lround(angle / TAU * TANK_ANGLES) % TANK_ANGLES + TANK_ANGLES) % TANK_ANGLES;
}

static void draw_tank(const struct scene *scene, const struct canvas *field, int player) {
    const struct tank *tank = &((const struct tanks_state *)scene->state)->tanks[player];
    const struct tank_figure *figure = &((const struct tanks_view *)scene->view)->figures[player];
    bool alive = tank_on_field(tank);
    double side = side_of(tank->box);
    uint32_t colour = alive ? colour_of_player(player) : WRECK_COLOUR;
    struct vec at = box_centre(tank->box);
    struct vec ahead = {heading_step(tank->heading).x, heading_step(tank->heading).y};
    double recoil = alive ? side * 0.02 * figure->recoil_left : 0;
    int phase = (int)(figure->rolled / 3.5) % TREAD_PHASES;
    struct sprite hull = {paint_hull, square(1.5 * side), colour,
                          .variant = angle_step(figure->hull_angle) +
                                     TANK_ANGLES * (player + MAX_PLAYERS * phase),
                          .set_size = TANK_ANGLES};
    struct sprite turret = {paint_turret, hull.box, colour,
                            .variant = angle_step(figure->gun_angle + (alive ? 0 : 0.8)) +
                                       TANK_ANGLES * player,
                            .set_size = TANK_ANGLES};
    sprite_draw(field, &(struct sprite){paint_halo, square(3 * side), .colour = colour}, at);
    sprite_draw(field, &hull, vec_sub(at, vec_scale(ahead, recoil / 3)));
    sprite_draw(field, &turret, vec_sub(at, vec_scale(ahead, recoil)));
    if (alive && figure->recoil_left > 5) {
        sprite_draw(field,
                    &(struct sprite){paint_muzzle_flash, square(1.8 * side),
                                     .variant = angle_step(atan2(ahead.y, ahead.x))},
                    vec_add(at, vec_scale(ahead, side * 0.75)));
    }
    if (alive && tank->shield_left > 0 &&
        (tank->shield_left > BLINK_TICKS / 2 || tank->shield_left % 8 < 5)) {
        sprite_draw(field,
                    &(struct sprite){paint_shield, square(1.6 * side + 4), colour,
                                     .variant = scene->age / 2 % SHIELD_PHASES},
                    at);
    }
}

static void paint_shell(cairo_t *cr, const struct sprite *sprite) {
    struct cell step = heading_step(sprite->variant);
    cairo_scale(cr, sprite->box.width / 100, sprite->box.width / 100);
    cairo_rotate(cr, atan2(step.y, step.x));
    paint_glow(cr, 0, 0, 30, sprite->colour, 0.9);
    path_svg(cr, "M 0 -7 L -50 0 0 7 Z");
    paint_fill(cr, colour_light(sprite->colour), 0.7);
    path_svg(cr, "M -8 -6.5 L 1 -6.5 Q 8 -5 11 0 Q 8 5 1 6.5 L -8 6.5 Z");
    paint_solid(cr, 0xfffbe0, 1.8, 2);
}

static void paint_powerup(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, tanks_power_colour((enum power)sprite->variant), 1);
    cairo_scale(cr, 0.31, 0.31);
    tanks_paint_power(cr, (enum power)sprite->variant);
}

static void draw_powerup(const struct scene *scene, const struct canvas *field) {
    const struct tanks_state *state = scene->state;
    int age = ((const struct tanks_view *)scene->view)->powerup_age;
    struct vec at = box_centre(state->powerup.box);
    at.y += 1.5 * ease_wave(age, 50);
    bool dim = state->powerup_left < BLINK_TICKS && state->powerup_left % 16 < 6;
    sprite_draw_transformed(field,
                            &(struct sprite){paint_powerup, square(72),
                                             .variant = (int)state->powerup.kind,
                                             .set_size = POWER_KINDS},
                            at, transform_of(ease_pop(0.2 + age / 14.0), dim ? 0.45 : 1));
}

static void paint_flag(cairo_t *cr, const struct sprite *sprite) {
    int player = sprite->variant % MAX_PLAYERS;
    paint_glow(cr, 0, 0, sprite->box.width / 2, colour_light(colour_of_player(player)), 0.7);
    cairo_scale(cr, 0.34, 0.34);
    tanks_paint_flag(cr, colour_of_player(player), player, sprite->variant / MAX_PLAYERS);
}

static void draw_flag(const struct scene *scene, const struct canvas *field, int owner) {
    const struct flag *flag = &((const struct tanks_state *)scene->state)->flags[owner];
    int flutter = scene->age / (flag->carried ? 3 : 6) % FLUTTERS;
    sprite_draw(field,
                &(struct sprite){paint_flag, square(60), .variant = owner + MAX_PLAYERS * flutter,
                                 .set_size = MAX_PLAYERS * FLUTTERS},
                vec_add(box_centre(flag->box), (struct vec){6, flag->carried ? -16 : -5}));
}

static void draw_bits(const struct tanks_view *view, const struct canvas *field) {
    // Fire is drawn over its smoke.
    for (int i = 0; i < 2 * BIT_LIMIT; i++) {
        const struct bit *bit = &view->bits[i % BIT_LIMIT];
        if (bit->age >= 0 && bit->age < bit->life && (bit->kind == BIT_FIRE) == (i >= BIT_LIMIT)) {
            int variant = (int)bit->kind * BIT_STEPS + bit->age * BIT_STEPS / bit->life;
            sprite_draw(field,
                        &(struct sprite){tanks_paint_bit, square(2 * bit->radius),
                                         .variant = variant, .set_size = BIT_STEPS},
                        bit->at);
        }
    }
}

void tanks_draw_field(const struct scene *scene, const struct canvas *field) {
    const struct tanks_state *state = scene->state;
    const struct tanks_map *map = tanks_map_of(state, scene->content);
    struct sprite board = tanks_map_sprite(
        tanks_paint_board, rect_inset((struct rect){0, 0, FIELD_SIDE, FIELD_SIDE}, -RIM), map);
    sprite_draw(field, &board, (struct vec){0});
    draw_marks(scene->view, field);
    draw_wood(state, map, field);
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
    draw_bits(scene->view, field);
    effects_draw_particles(scene->effects, field);
    for (int i = 0; i < state->shell_count; i++) {
        const struct shell *shell = &state->shells[i];
        sprite_draw(field,
                    &(struct sprite){paint_shell, square(16 + 6 * side_of(shell->box)),
                                     colour_of_player(shell->owner), .variant = shell->heading},
                    box_centre(shell->box));
    }
}
