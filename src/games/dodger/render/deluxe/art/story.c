#include "games/dodger/render/deluxe/art/story.h"

#include "base/language.h"
#include "engine/show/ending.h"
#include "games/dodger/render/art/shapes.h"
#include "games/dodger/render/art/sky.h"
#include "games/dodger/render/art/spark.h"
#include "games/dodger/render/deluxe/art/bosses.h"
#include "games/dodger/render/deluxe/art/enemies.h"
#include "games/dodger/render/deluxe/art/props.h"
#include "games/dodger/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    // These are ages in the opening story.
    CHASE_AGE = 150,
    BLAST_AGE = 340,
    STORY_MITES = 22,
    STORY_GATE_ARM = 50,
    STORY_BLAST_REACH = 170,

    NIGHT_FADE_TICKS = 200,
    ENDING_SHARDS = 36,
    TRAIL_POINTS = 30,
};

static void draw_spark(const struct canvas *canvas, int player, const struct vec *trail,
                       enum mood mood) {
    uint32_t colour = colour_of_player(player);
    dodger_draw_ribbon(canvas, trail, TRAIL_POINTS, 24, colour, 0.5);
    dodger_draw_ribbon(canvas, trail, TRAIL_POINTS * 2 / 3, 12, colour_light(colour), 0.8);
    struct sprite light = dodger_light(40, colour);
    struct sprite spark = dodger_spark(player, player ? 11 : 14, mood, vec_sub(trail[0], trail[1]));
    sprite_draw(canvas, &light, trail[0]);
    sprite_draw(canvas, &spark, trail[0]);
}

// Returns where the spark is in the opening story: once round an oval, and down through the gate.
static struct vec story_path(double age, struct vec size) {
    double angle = TAU * (age - BLAST_AGE) / 250;
    return (struct vec){size.x * cos(angle), size.y * sin(angle)};
}

static void draw_story_swarm(const struct canvas *stage, struct vec size, struct vec boss,
                             int age) {
    struct rng rng = rng_seeded(5, 'm');
    for (int i = 0; i < STORY_MITES; i++) {
        struct vec spread;
        spread.x = rng_between(&rng, -30, 30);
        spread.y = rng_between(&rng, -30, 30);
        double lag = 13 + 1.1 * i;
        double moment = fmin(age, BLAST_AGE + 4) - lag;
        struct vec behind = vec_add(story_path(moment, size), spread);
        struct vec at = vec_lerp(boss, behind, ease_in_out((age - CHASE_AGE - 2.0 * i) / 70));
        struct vec heading = vec_sub(story_path(age, size), at);
        double since = age - BLAST_AGE - 4;
        if (since >= 0) {
            struct sprite shard = dodger_shard((age / 5 + i) % SHARD_TURNS);
            double pull = ease_in_out((since - 50 - 2 * i) / 30);
            struct vec flung = vec_add(at, vec_scale(spread, 1.5 * ease_out(since / 30)));
            sprite_draw_transformed(stage, &shard, vec_lerp(flung, story_path(age, size), pull),
                                    transform_of(1, pull < 1));
        } else if (age > CHASE_AGE + 2 * i) {
            struct sprite mite = dodger_enemy(ENEMY_MITE, atan2(heading.y, heading.x), false);
            sprite_draw(stage, &mite, at);
        }
    }
}

static void draw_story_gate(const struct canvas *stage, struct vec at, int age) {
    double since = age - BLAST_AGE;
    if (since >= 0) {
        int frame = (int)since / 4;
        if (frame < BLAST_FRAMES) {
            struct sprite flame = dodger_blast_flame(GATE_COLOUR, frame);
            struct sprite ring = dodger_blast_ring(STORY_BLAST_REACH, GATE_COLOUR, frame);
            sprite_draw(stage, &flame, at);
            sprite_draw(stage, &ring, at);
        }
        return;
    }
    struct transform shown = transform_of(1, clamp((age - CHASE_AGE - 40) / 30.0, 0, 1));
    struct sprite bar = dodger_gate_bar(STORY_GATE_ARM, false, 0);
    struct sprite end = dodger_gate_end();
    sprite_draw_transformed(stage, &bar, at, shown);
    sprite_draw_transformed(stage, &end, (struct vec){at.x - STORY_GATE_ARM, at.y}, shown);
    sprite_draw_transformed(stage, &end, (struct vec){at.x + STORY_GATE_ARM, at.y}, shown);
}

void dodger_draw_story(const struct canvas *canvas, int age) {
    static const char *const captions[] = {
        N_("The storm has swallowed the sun."),
        N_("One small spark cannot fight it."),
        N_("So turn the storm on itself!"),
        NULL,
    };
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    double scale = tall ? 1 : 1.5;
    struct vec size = {fmin(0.31 * canvas->width / scale, 250), tall ? 170 : 120};
    sprite_draw_opaque(canvas, dodger_night_sky(canvas->width));
    canvas_push_offset(canvas, (struct vec){canvas->width / 2, 280}, scale);
    struct vec boss = {0, lerp(-420, 0, ease_out((age - 10) / 90.0)) + 4 * ease_wave(age, 90)};
    struct vec trail[TRAIL_POINTS];
    for (int i = 0; i < TRAIL_POINTS; i++) {
        trail[i] = story_path(age - i, size);
    }
    enum boss_mood mood = age > BLAST_AGE + 6                       ? BOSS_WINCES
                          : age > CHASE_AGE && age < CHASE_AGE + 80 ? BOSS_ROARS
                                                                    : BOSS_GLOWERS;
    dodger_draw_boss_figure(
        canvas, boss, (struct boss_look){BOSS_THUNDERHEAD, 0, mood, vec_unit(trail[0]), age, 1});
    draw_story_gate(canvas, story_path(BLAST_AGE, size), age);
    draw_story_swarm(canvas, size, boss, age);
    draw_spark(canvas, 0, trail,
               age > BLAST_AGE - 30 ? MOOD_FIERCE
               : age > 70           ? MOOD_ALARMED
                                    : MOOD_CALM);
    canvas_pop(canvas);
    caption_draw(canvas, captions, age, STORY_TICKS);
}

PLAIN_PAINTER(dodger_dawn_sprite) {
    double width = sprite->box.width;
    cairo_rectangle(cr, -2, -2, width + 4, 404);
    paint_gradient(cr, DAWN_TOP, DAWN_MIDDLE);
    cairo_rectangle(cr, -2, 400, width + 4, 324);
    paint_gradient(cr, DAWN_MIDDLE, DAWN_BOTTOM);
    for (int ray = 0; ray < 14; ray++) {
        cairo_move_to(cr, width / 2, 340);
        cairo_arc(cr, width / 2, 340, 900, TAU * ray / 14, TAU * (ray + 0.45) / 14);
    }
    paint_fill(cr, DAWN_CLOUD, 0.1);
    for (int band = 0; band < RAINBOW_BANDS; band++) {
        cairo_arc(cr, width / 2, 620, 470 - 16 * band, TAU / 2, TAU);
        paint_stroke(cr, dodger_rainbow_colour(band), 0.55, 16);
    }
}

PLAIN_PAINTER(dodger_dawn_clouds_sprite) {
    struct rng rng = rng_seeded(9, 'c');
    for (int row = 0; row < 3; row++) {
        uint32_t colour = colour_mix(DAWN_MIDDLE, DAWN_CLOUD, 0.4 + 0.3 * row);
        for (int x = -20; x < sprite->box.width + 60; x += 74) {
            double y = 96 + 70 * row + rng_between(&rng, -14, 14);
            path_circle(cr, x + 37 * (row % 2), y, rng_between(&rng, 50, 72));
            paint_gradient(cr, colour, colour_mix(colour, DAWN_MIDDLE, 0.5));
        }
    }
}

PLAIN_PAINTER(dodger_sun_sprite) {
    paint_glow(cr, 0, 0, 200, DAWN_CLOUD, 1);
    path_star(cr, 0, 0, 142, 100, 14);
    paint_solid(cr, DAWN_CHEEK, 4, 6);
    path_circle(cr, 0, 0, 96);
    paint_solid(cr, DAWN_SUN, 4, 12);
    path_ellipse(cr, -56, 18, 17, 11, 0);
    path_ellipse(cr, 56, 18, 17, 11, 0);
    paint_fill(cr, DAWN_CHEEK, 0.8);
    path_svg(cr, "M -54 -10 Q -36 -38 -18 -10 M 18 -10 Q 36 -38 54 -10");
    paint_stroke(cr, COLOUR_INK, 1, 7);
    path_svg(cr, "M -28 18 L 28 18 Q 24 54 0 54 Q -24 54 -28 18 Z");
    paint_solid(cr, BOSS_MOUTH, 3, 0);
}

// The shards that the players gathered spiral in, and light the sun.
static void draw_gathering_shards(const struct canvas *canvas, struct vec sun, int age) {
    for (int i = 0; i < ENDING_SHARDS; i++) {
        double left = 1 - (age + 47 * i) % 240 / 240.0;
        double angle = 2.4 * i + 2.5 * left;
        struct sprite flare = dodger_flare(SHARD_COLOUR);
        struct vec out = vec_scale((struct vec){cos(angle), sin(angle)}, 110 + 420 * left * left);
        sprite_draw_transformed(canvas, &flare, vec_add(sun, out),
                                transform_of(1, clamp(4 * (1 - left), 0, 1)));
    }
}

void dodger_draw_ending(const struct scene *scene, const struct canvas *canvas, int players) {
    static const char *const captions[] = {
        N_("The great eye closes, and the wind drops."),
        N_("Every shard was a piece of the sun."),
        N_("Even Thunderhead is glad of the morning."),
        N_("And the smallest light is the one that brought it."),
        NULL,
    };
    int age = scene->closing;
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    double middle = canvas->width / 2;
    struct vec sun = {middle, lerp(760, 340, ease_in_out((age - 130) / 300.0))};
    sprite_draw_opaque(canvas, dodger_dawn_sprite(canvas_whole(canvas->width)));
    draw_gathering_shards(canvas, sun, age);
    struct sprite disc = dodger_sun_sprite((struct rect){-200, -200, 400, 400});
    sprite_draw(canvas, &disc, sun);
    double arrived = ease_out((age - 540) / 120.0);
    struct vec cloud = {lerp(-160, middle - (tall ? 135 : 310), arrived),
                        (tall ? 228 : 400) + 6 * ease_wave(age, 150)};
    canvas_push_offset(canvas, cloud, tall ? 0.6 : 0.9);
    dodger_draw_boss_figure(canvas, (struct vec){0},
                            (struct boss_look){BOSS_THUNDERHEAD, 0, BOSS_SMILES, {1, 0}, age, 1});
    canvas_pop(canvas);
    struct sprite clouds = dodger_dawn_clouds_sprite((struct rect){0, 0, canvas->width, 260});
    sprite_draw(canvas, &clouds, (struct vec){0, CANVAS_HEIGHT - 260});

    double night = 1 - ease_in_out((age - 90.0) / NIGHT_FADE_TICKS);
    if (night > 0) {
        struct sprite sky = dodger_night_sky(canvas->width);
        sprite_draw_transformed(canvas, &sky, (struct vec){0}, transform_of(1, night));
        dodger_draw_boss_figure(
            canvas, (struct vec){middle, 330},
            (struct boss_look){BOSS_EYE, 0, age < 70 ? BOSS_WINCES : BOSS_SMILES,
                               .age = (int)(90 * ease_out(age / 200.0)), .alpha = night});
    }
    canvas_push_offset(canvas, (struct vec){middle, 335}, 1.5);
    for (int player = 0; player < players; player++) {
        struct vec trail[TRAIL_POINTS];
        for (int i = 0; i < TRAIL_POINTS; i++) {
            double angle = TAU * ((age - i) / 260.0 + player / 2.0);
            trail[i] = (struct vec){(tall ? 108 : 200) * cos(angle),
                                    92 * sin(angle) + 14 * sin(4 * angle)};
        }
        draw_spark(canvas, player, trail, age % 170 > 162 ? MOOD_BLINK : MOOD_CALM);
    }
    canvas_pop(canvas);
    ending_draw(scene, canvas, captions);
}
