#include "games/tanks/render/deluxe/field.h"

#include <glib.h>

#include "games/tanks/render/art/pickups.h"
#include "games/tanks/render/art/shot.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/render/deluxe/art/floor.h"
#include "games/tanks/render/deluxe/art/items.h"
#include "games/tanks/render/deluxe/art/tiles.h"
#include "games/tanks/render/deluxe/palette.h"
#include "games/tanks/render/deluxe/vehicles.h"
#include "games/tanks/render/deluxe/view.h"
#include "games/tanks/render/deluxe/warnings.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    FADING_TICKS = 90, // A pickup blinks for this long before it goes.
    LANDING_TICKS = 30,
    FORT_BLINK_TICKS = 120,
};

// An arena borrows the floor of a stage in its landscape, chosen by its name.
static int arena_floor(const struct battle_stage *arena) {
    static const int floors[LANDSCAPES][2] = {{1, 2}, {4, 6}, {8, 8}};
    return floors[arena->landscape][g_str_hash(arena->map.name) % 2];
}

static void draw_walls(const struct scene *scene, const struct canvas *field) {
    const struct battle_state *state = scene->state;
    const struct battle_stage *stage = battle_stage_of(scene);
    battle_draw_walls(field, stage, &state->wood, &state->iron);
    for (int y = 0; y < GRID; y++) {
        for (uint64_t row = state->barrels.rows[y] & stage->map.barrel_corners.rows[y]; row;
             row &= row - 1) {
            battle_draw_barrel(field,
                               (struct vec){(__builtin_ctzll(row) + 1) * TILE, (y + 1) * TILE}, 0);
        }
    }
}

static void draw_base(const struct scene *scene, const struct canvas *field) {
    const struct battle_state *state = scene->state;
    const struct battle_view *view = scene->view;
    struct vec at = box_centre(battle_stage_of(scene)->base);
    struct item_params look = {min_int(state->base_health, BEACON_WHOLE)};
    struct sprite beacon = battle_beacon_sprite(tanks_square(66), look);
    bool alarmed = view->alarm_left > 0 && scene->age % 40 < 20;
    bool weakening =
        state->fortify_left > 0 && state->fortify_left < FORT_BLINK_TICKS && scene->age % 30 < 15;
    struct sprite glow =
        battle_glow_sprite(tanks_square(alarmed || weakening ? 150 : 76),
                           (struct colour_params){alarmed ? DANGER_RED : BEACON_LAMP});
    if (state->base_health > 0) {
        sprite_draw(field, &glow, (struct vec){at.x, at.y - 18});
    }
    sprite_draw_altered(field, &beacon, (struct vec){at.x, at.y - 1}, false,
                        state->base_health > 0 && state->base_grace_left % 24 > 12 ? 0.6 : 0);
}

static void draw_pickup(const struct canvas *field, const struct pickup *pickup) {
    struct vec at = box_centre(pickup->box);
    struct sprite sprite =
        battle_pickup_sprite(tanks_square(80), (struct item_params){pickup->kind});
    bool dim = pickup->ticks_left < FADING_TICKS && pickup->ticks_left % 22 < 9;
    at.y += round(1.5 * ease_wave(pickup->age, 50));
    if (pickup->kind != PICKUP_MEDAL && pickup->age < LANDING_TICKS) {
        struct sprite parachute = battle_parachute_sprite(tanks_square(56));
        at.y -= 1.4 * (LANDING_TICKS - pickup->age);
        sprite_draw(field, &parachute, (struct vec){at.x, at.y - 40});
    }
    sprite_draw_transformed(field, &sprite, at,
                            transform_of(ease_pop(0.2 + pickup->age / 14.0), dim ? 0.4 : 1));
}

static void draw_shell(const struct canvas *field, const struct battle_shell *shell) {
    uint32_t colour = is_player(shell->owner) ? colour_of_player(shell->owner) : DANGER_RED;
    struct vec at = box_centre(shell->box);
    struct sprite sprite =
        shell->heading == NO_HEADING
            ? battle_orb_sprite(tanks_square(36))
            : tanks_shell_sprite(
                  tanks_square(shell->gun >= GUN_HEAVY ? 76 : 62),
                  (struct shell_params){shell->gun == GUN_PIERCING ? COLOUR_YELLOW : colour,
                                        shell->heading});
    if (shell->gun < GUN_TWIN) {
        sprite_draw(field, &sprite, at);
    }
    for (int side = 0; shell->gun >= GUN_TWIN && side < 2; side++) {
        sprite_draw(field, &sprite,
                    vec_add(at, vec_scale(heading_vec(heading_across(shell->heading, side)), 5.5)));
    }
}

static void draw_lamplight(const struct scene *scene, const struct canvas *field) {
    const struct battle_state *state = scene->state;
    struct sprite light =
        battle_glow_sprite(tanks_square(200), (struct colour_params){BOARD_FLOODLIGHT});
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct vehicle_animation *animation =
            &((const struct battle_view *)scene->view)->players[i];
        struct vec ahead = {cos(animation->gun_angle), sin(animation->gun_angle)};
        if (player_on_field(&state->players[i])) {
            sprite_draw(field, &light,
                        vec_add(box_centre(state->players[i].box), vec_scale(ahead, 40)));
        }
    }
}

void battle_draw_field(const struct scene *scene, const struct canvas *field) {
    const struct battle_state *state = scene->state;
    const struct battle_view *view = scene->view;
    const struct battle_stage *stage = battle_stage_of(scene);
    bool campaign = state->mode == BATTLE_CAMPAIGN;
    battle_draw_floor(field, stage, campaign ? state->stage : arena_floor(stage));
    battle_draw_ripples(field, &stage->map.water, scene->age);
    tanks_draw_marks(&view->litter, field);
    if (stage->night) {
        draw_lamplight(scene, field);
    }
    draw_walls(scene, field);
    for (int i = 0; i < state->mine_count; i++) {
        const struct mine *mine = &state->mines[i];
        struct sprite sprite = battle_mine_sprite(
            tanks_square(22), (struct mine_params){mine->owner, mine->age % 40 >= 30});
        sprite_draw(field, &sprite, box_centre(mine->box));
    }
    if (campaign) {
        draw_base(scene, field);
    }
    battle_draw_vehicles(scene, field);
    battle_draw_brush(field, stage);
    battle_draw_exposed(scene, field);
    battle_draw_danger_zones(scene, field);
    if (state->boss.kind != BOSS_NONE) {
        battle_draw_boss(scene, field);
    }
    tanks_draw_debris(&view->litter, field);
    for (int i = 0; i < state->pickup_count; i++) {
        draw_pickup(field, &state->pickups[i]);
    }
    for (int owner = 0; state->mode == BATTLE_FLAG && owner < MAX_PLAYERS; owner++) {
        const struct battle_flag *flag = &state->flags[owner];
        struct flag_params params = {owner, scene->age / (flag->carried ? 3 : 6) % FLAG_FRAMES};
        struct sprite sprite = tanks_flag_sprite(tanks_square(60), params);
        sprite_draw(field, &sprite,
                    vec_add(box_centre(flag->box), (struct vec){6, flag->carried ? -20 : -5}));
    }
    effects_draw_particles(scene->effects, field);
    battle_draw_threats(scene, field);
    for (int i = 0; i < state->shell_count; i++) {
        draw_shell(field, &state->shells[i]);
    }
}
