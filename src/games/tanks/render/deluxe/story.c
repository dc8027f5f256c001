#include "games/tanks/render/deluxe/story.h"

#include "base/language.h"
#include "engine/show/ending.h"
#include "games/tanks/render/art/debris.h"
#include "games/tanks/render/art/shot.h"
#include "games/tanks/render/deluxe/art/items.h"
#include "games/tanks/render/deluxe/art/scenery.h"
#include "games/tanks/render/deluxe/palette.h"
#include "games/tanks/rules/deluxe/state.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    GROUND_Y = 498,
    RESCUE_AGE = 200, // The heroes roll in at this age of the story.
    FIRST_SHOT_AGE = 300,
    SHOT_GAP = 50,
    SHOT_FLIGHT = 10,
    BURN_TICKS = 40,
    RAIDERS = 3,
    FIREWORK_TICKS = 34,
};

static const char *const story_captions[] = {
    N_("One beacon still guides travellers through the night."),
    N_("The Rust Army has come to put it out."), N_("Not while we have a shell left!"), NULL};

static const char *const ending_captions[] = {
    N_("The Colossus has fallen, and the forge is cold."),
    N_("From the ice to the desert, the beacons answer one another."),
    N_("The travellers follow the lights home."),
    N_("And for once, the crew can sleep until noon."), NULL};

static void draw_beacon(const struct canvas *canvas, struct vec foot, double side, bool lit,
                        int age) {
    struct sprite beacon =
        battle_beacon_sprite(tanks_square(side), (struct item_params){BEACON_WHOLE});
    struct sprite glow =
        battle_glow_sprite(tanks_square(side), (struct colour_params){BEACON_LAMP});
    struct vec middle = {foot.x, foot.y - side * 0.3};
    struct vec lamp = {foot.x, middle.y - side * 0.26};
    double reach = round(ease_wave(age, 200) * 16) / 16 * side * 1.4;
    if (lit) {
        struct vec beam[] = {
            lamp, {lamp.x + reach, lamp.y - side / 7}, {lamp.x + reach, lamp.y + side / 7}};
        canvas_fill_polygon(canvas, beam, COUNT_OF(beam), BEACON_LAMP, 0.28);
        sprite_draw(canvas, &glow, lamp);
    }
    sprite_draw(canvas, &beacon, middle);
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
        double x = width * 0.68 + i * size * 0.86 + fmax(FIRST_SHOT_AGE - age, 0) * width / 620 -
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
    if (scene->closing > 4 * TICKS_PER_SECOND && scene->closing % FIREWORK_TICKS == 0) {
        struct rng *rng = &scene->effects->rng;
        int number = scene->closing / FIREWORK_TICKS;
        double spread = number % 2 ? 170 : 480;
        struct vec at = {rng_between(rng, -spread, spread), rng_between(rng, 70, 240)};
        effects_burst(scene->effects,
                      (struct particle){PARTICLE_STAR, colours[number % COUNT_OF(colours)], 11, 70,
                                        .at = at, .drift = {0, 1}, .drag = 0.06},
                      30, 8);
        mixer_play_effect(scene->mixer, "tanks/firework", at.x / 700, number % 5);
    }
}

void battle_draw_ending(const struct scene *scene, const struct canvas *canvas) {
    const struct battle_state *state = scene->state;
    int age = scene->closing;
    double width = canvas->width;
    double size = round(clamp(width / 5.5, 150, 230));
    battle_draw_dawn(canvas);
    canvas_push_offset(canvas, (struct vec){width / 2, 0}, 1);
    effects_draw_particles(scene->effects, canvas);
    canvas_pop(canvas);
    // The far beacons light up one after another.
    for (int i = 0; i < 4; i++) {
        double x = width / 2 + (i % 2 ? 1 : -1) * width * (i < 2 ? 0.28 : 0.42);
        draw_beacon(canvas, (struct vec){x, i < 2 ? 424 : 410}, i < 2 ? size * 0.6 : size * 0.4,
                    age > 270 + 50 * i, 50);
    }
    draw_beacon(canvas, (struct vec){width / 2, 452}, 340, true, age);
    int crews = state->players[1].joined ? 2 : 1;
    for (int player = 0; player < crews; player++) {
        double arrived = ease_out((age - 40 * player) / 200.0);
        double place = width / 2 + (player ? 1 : -1) *
                                       (crews == 2    ? 0.6
                                        : width > 600 ? 0.8
                                                      : 0.5) *
                                       size;
        double hop =
            age > 2 * ENDING_STORY_TICKS / 4 ? fmax(ease_wave(age + 20 * player, 40), 0) : 0;
        struct side_tank_params crew = {colour_of_player(player), player,
                                        arrived < 0.99 ? age / 4 % 2 : 0, true};
        struct vec at = {lerp(player ? width + size : -size, place, arrived), GROUND_Y - 14 * hop};
        battle_draw_side_tank(canvas, crew, at, size, player == 1);
    }
    ending_draw(scene, canvas, ending_captions);
}
