#include "games/tanks/render/deluxe/story.h"

#include <stdlib.h>

#include "base/language.h"
#include "engine/show/ending.h"
#include "games/tanks/render/art/debris.h"
#include "games/tanks/render/art/shot.h"
#include "games/tanks/render/deluxe/art/items.h"
#include "games/tanks/render/deluxe/art/scenery.h"
#include "games/tanks/render/deluxe/palette.h"
#include "games/tanks/rules/deluxe/state.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/tint.h"
#include "gfx/ui/ease.h"

enum {
    GROUND_Y = 498,
    RESCUE_AGE = 200, // The heroes roll in at this age of the story.
    FIRST_SHOT_AGE = 300,
    SHOT_GAP = 50,
    SHOT_FLIGHT = 10,
    BURN_TICKS = 40,
    RAIDERS = 3,
    FIREWORK_TICKS = 30,
    TRAVELLERS = 10,
    SUNRISE_AGE = ENDING_STORY_TICKS / 2,
    FADE_TICKS = 24,
};

static const char *const story_captions[] = {
    N_("One beacon still guides travellers through the night."),
    N_("The Rust Army has come to put it out."), N_("Not while we have a shell left!"), NULL};

static const char *const ending_captions[] = {
    N_("The Colossus has fallen, and the forge is cold."),
    N_("From the ice to the desert, the beacons answer one another."),
    N_("The travellers follow the lights home."),
    N_("And for once, the crew can sleep until noon."), NULL};

PLAIN_PAINTER(battle_light_beam_sprite) {
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, sprite->box.width, sprite->box.y);
    cairo_line_to(cr, sprite->box.width, -sprite->box.y);
    cairo_clip(cr);
    paint_glow(cr, 0, 0, sprite->box.width, BEACON_LAMP, 1);
}

PAINTER(battle_traveller_sprite, struct item_params) {
    static const uint32_t cloaks[] = {COLOUR_WARNING, MEDAL_RIBBON, CACTUS_FLOWER, BEACON_STONE};
    cairo_scale(cr, sprite->box.height / 100, sprite->box.height / 100);
    paint_glow(cr, 28, -62, 30, BEACON_LAMP, 1);
    path_svg(cr, "M 6 -34 L 26 -84 30 -72");
    paint_stroke(cr, COLOUR_INK, 1, 3);
    path_rounded(cr, (struct rect){23, -72, 13, 17}, 5);
    paint_solid(cr, BEACON_LAMP, 2, 0);
    path_svg(cr, "M -24 -4 Q -20 -50 -12 -72 Q 14 -80 14 -52 L 20 -4 Z");
    paint_solid(cr, cloaks[params->number % COUNT_OF(cloaks)], 3, 6);
    path_circle(cr, 3, -58, 8);
    paint_solid(cr, COMMANDER_SKIN_2, 2, 0);
}

static void draw_travellers(const struct canvas *canvas, int age) {
    for (int i = 0; i < TRAVELLERS; i++) {
        double height = i % 3 == 2 ? 46 : 66;
        struct sprite traveller = battle_traveller_sprite(
            (struct rect){-height * 0.3, -height, height * 0.9, height}, (struct item_params){i});
        double stop = canvas->width * (0.94 - 0.88 * i / (TRAVELLERS - 1));
        double x = fmin((age - 22 * i) * canvas->width / 420 - 30, stop);
        sprite_draw(canvas, &traveller,
                    (struct vec){x, GROUND_Y - 34 - 5 * fabs(ease_wave(age + 9 * i, 44))});
    }
}

static void draw_beacon(const struct canvas *canvas, struct vec foot, double side, bool lit,
                        int age) {
    struct sprite beacon =
        battle_beacon_sprite(tanks_square(side), (struct item_params){BEACON_WHOLE});
    struct sprite glow =
        battle_glow_sprite(tanks_square(side), (struct colour_params){BEACON_LAMP});
    struct vec middle = {foot.x, foot.y - side * 0.3};
    struct vec lamp = {foot.x, middle.y - side * 0.26};
    struct sprite beam =
        battle_light_beam_sprite((struct rect){0, -side / 6, 1.6 * side, side / 3});
    double sweep = ease_wave(age, 200);
    if (lit) {
        sprite_draw_tinted(canvas, &beam, lamp, sweep < 0,
                           (struct tint){.fade = 1 - round(fabs(sweep) * 8) / 8});
        sprite_draw(canvas, &glow, lamp);
    }
    sprite_draw_tinted(canvas, &beacon, middle, false,
                       (struct tint){NIGHT_VEIL, .share = lit ? 0 : 0.75});
}

static void draw_fireball(const struct canvas *canvas, struct vec at, double side, int age) {
    struct debris_params params = {
        DEBRIS_FIRE, clamp_int(age * DEBRIS_FRAMES / BURN_TICKS, 0, DEBRIS_FRAMES - 1)};
    struct sprite fire = tanks_debris_sprite(tanks_square(side), params);
    struct canvas hidden = canvas_prefetch(canvas);
    sprite_draw(age >= 0 && age < BURN_TICKS ? canvas : &hidden, &fire, at);
}

void battle_draw_story(const struct canvas *canvas, int age) {
    static const enum enemy_kind raiders[RAIDERS] = {ENEMY_GUNNER, ENEMY_MORTAR, ENEMY_ARMOURED};
    double width = canvas->width;
    double size = round(clamp(width / 6, 104, 200));
    battle_draw_landscape(canvas, LANDSCAPE_DESERT);
    draw_beacon(canvas, (struct vec){width * 0.22, GROUND_Y}, 2.4 * size, true, age);
    struct vec hero = {lerp(-size, width * 0.34, ease_out((age - RESCUE_AGE) / 80.0)),
                       GROUND_Y + 8};
    double recoil = 0;
    for (int i = RAIDERS - 1; i >= 0; i--) {
        int since_shot = age - FIRST_SHOT_AGE - i * SHOT_GAP;
        int since_hit = since_shot - SHOT_FLIGHT;
        double x = width * 0.68 + i * size * 0.86 + fmax(FIRST_SHOT_AGE - age, 0) * width / 900 -
                   fmax(age - FIRST_SHOT_AGE, 0) * size / 130;
        // A raider that is hit is blown up and away.
        double flight = fmax(since_hit, 0);
        struct vec at = {x + 7 * flight, GROUND_Y + 8 - 14 * flight};
        struct side_tank_params raider = {battle_enemy_colours[raiders[i]], OWNER_ENEMY,
                                          .frame = age / 5 % 2};
        battle_draw_side_tank(canvas, raider, at, size, true);
        draw_fireball(canvas, (struct vec){x, GROUND_Y - size * 0.3}, 1.5 * size, since_hit);
        if (since_shot >= 0 && since_hit < 0) {
            struct sprite shell = tanks_shell_sprite(
                tanks_square(size), (struct shell_params){COLOUR_PLAYER1, CONTROL_RIGHT});
            double along = lerp(hero.x + size / 2, x, (double)since_shot / SHOT_FLIGHT);
            sprite_draw(canvas, &shell, (struct vec){along, hero.y - size * 0.37});
            recoil = 1.5 * -since_hit;
        }
    }
    for (int player = MAX_PLAYERS - 1; player >= 0; player--) {
        bool won = age > FIRST_SHOT_AGE + RAIDERS * SHOT_GAP - 30;
        struct side_tank_params crew = {colour_of_player(player), player,
                                        age < FIRST_SHOT_AGE ? age / 4 % 2 : 0, won};
        battle_draw_side_tank(canvas, crew,
                              (struct vec){hero.x - (player ? size * 0.95 : recoil), hero.y}, size,
                              false);
    }
    caption_draw(canvas, story_captions, age, STORY_TICKS);
}

// The fireworks are placed from the middle of the canvas, whose width is not known here.
void battle_update_ending(const struct scene *scene) {
    static const uint32_t colours[] = {COLOUR_YELLOW, COLOUR_PLAYER1, COLOUR_PLAYER2, COLOUR_TEXT};
    ending_play(scene, "tanks/sunrise");
    if (scene->closing > TICKS_PER_SECOND && scene->closing % FIREWORK_TICKS == 0) {
        struct rng *rng = &scene->effects->rng;
        int number = scene->closing / FIREWORK_TICKS;
        double spread = number % 2 ? 170 : 480;
        struct vec at = {rng_between(rng, -spread, spread), rng_between(rng, 70, 240)};
        effects_burst(scene->effects,
                      (struct particle){PARTICLE_STAR, colours[number % COUNT_OF(colours)], 14, 70,
                                        .at = at, .drift = {0, 1}, .drag = 0.06},
                      36, 10);
        mixer_play_effect(scene->mixer, "tanks/firework", at.x / 700, number % 5);
    }
}

void battle_draw_ending(const struct scene *scene, const struct canvas *canvas) {
    const struct battle_state *state = scene->state;
    int age = scene->closing;
    double width = canvas->width;
    double size = round(clamp(width / 5.5, 150, 230));
    bool day = age >= SUNRISE_AGE;
    struct canvas hidden = canvas_prefetch(canvas);
    battle_draw_dawn(day ? canvas : &hidden);
    if (!day) {
        battle_draw_landscape(canvas, LANDSCAPE_GLACIER);
    }
    // By night the ground is lower, and everything stands on it.
    canvas_push_offset(canvas, (struct vec){0, day ? 0 : 14}, 1);
    canvas_push_offset(canvas, (struct vec){width / 2, 0}, 1);
    effects_draw_particles(scene->effects, canvas);
    canvas_pop(canvas);
    // The far beacons light up one after another.
    for (int i = 0; i < 4; i++) {
        double x = width / 2 + (i % 2 ? 1 : -1) * width * (i < 2 ? 0.28 : 0.42);
        draw_beacon(canvas,
                    (struct vec){x, !day    ? 486
                                    : i < 2 ? 424
                                            : 410},
                    i < 2 ? size * 0.6 : size * 0.4, age > 270 + 50 * i, 50);
    }
    draw_beacon(canvas, (struct vec){width / 2, day ? 452 : 490}, 340, true, age);
    if (day) {
        draw_travellers(canvas, age - SUNRISE_AGE);
    }
    int crews = state->players[1].joined ? 2 : 1;
    for (int player = 0; player < crews; player++) {
        double arrived = ease_out((age - 40 * player) / 200.0);
        double place = width / 2 + (player ? 1 : -1) *
                                       (crews == 2    ? 0.6
                                        : width > 600 ? 0.8
                                                      : 0.5) *
                                       size;
        double hop = day ? fmax(ease_wave(age + 20 * player, 40), 0) : 0;
        struct side_tank_params crew = {colour_of_player(player), player,
                                        arrived < 0.99 ? age / 4 % 2 : 0, true};
        struct vec at = {lerp(player ? width + size : -size, place, arrived), GROUND_Y - 14 * hop};
        battle_draw_side_tank(canvas, crew, at, size, player == 1);
    }
    canvas_pop(canvas);
    canvas_fill(canvas, canvas_whole(width), COLOUR_GROUND,
                clamp(1 - fmin(age, abs(age - SUNRISE_AGE)) / FADE_TICKS, 0, 1));
    ending_draw(scene, canvas, ending_captions);
}
