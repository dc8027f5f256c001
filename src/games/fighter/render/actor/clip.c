#include "games/fighter/render/actor/clip.h"

#include "config/spelling.h"
#include "games/fighter/content/names.h"
#include "games/fighter/render/actor/paint_figure.h"

enum {
    BLOW_TICKS = 9, // Among several hits, one shows for at most this long.
    LUNGE_LIMIT = 60,
    PICTURES_AHEAD = 2,
};

struct playback fighter_playback(const struct actor *actor, const char *name, int age) {
    const struct fighter_figure *figure = actor_figure(actor);
    const struct clip *clip = fighter_find_clip(figure, name);
    clip = clip ? clip : fighter_find_clip(figure, "idle");
    return (struct playback){clip, MAX(age, 0), .gif = clip ? clip->like : ACTION_IDLE};
}

static int spread(int first, int end, int age, int ticks) {
    return first + clamp_int(age * (end - first) / MAX(ticks, 1), 0, end - first - 1);
}

static int spread_group(const struct clip *clip, int group, int age, int ticks) {
    return spread(clip->starts[group], clip->starts[group + 1], age, ticks);
}

// The last hit shows the last blow, and the hits before it take turns with the other blows.
static int active_index(const struct playback *playback, int age) {
    const struct clip *clip = playback->clip;
    int blows = clip->group_count / 2;
    int hits = playback->hits;
    if (blows == 1) {
        return spread_group(clip, 1, age, playback->active);
    }
    int hit = hits - 1;
    while (hit * playback->active / hits > age) {
        hit--;
    }
    int start = hit * playback->active / hits;
    int ticks = (hit + 1) * playback->active / hits - start;
    if (hit == hits - 1) {
        return spread_group(clip, 2 * blows - 1, age - start, ticks);
    }
    int group = 2 * (hit % (blows - 1)) + 1;
    int shown = MIN((ticks + 1) / 2, BLOW_TICKS);
    return age - start < shown ? spread_group(clip, group, age - start, shown)
                               : spread_group(clip, group + 1, age - start - shown, ticks - shown);
}

int fighter_playback_index(const struct playback *playback) {
    const struct clip *clip = playback->clip;
    int age = playback->age;
    if (playback->hits > 0 && clip->group_count > 1) {
        int active_end = playback->startup + playback->active;
        return age < playback->startup ? spread_group(clip, 0, age, playback->startup)
               : age < active_end      ? active_index(playback, age - playback->startup)
                                       : spread_group(clip, clip->group_count - 1, age - active_end,
                                                      playback->recovery);
    }
    if (playback->length > 0) {
        return spread(0, clip->count, age, playback->length);
    }
    int index = age / clip->ticks;
    if (index < clip->count || clip->loop < 0) {
        return MIN(index, clip->count - 1);
    }
    return clip->loop + (index - clip->loop) % (clip->count - clip->loop);
}

// The sprite's text is the character's id, which with `roster` identifies the figure.
struct PACKED clip_params {
    int roster, palette;
    int picture;
    struct box box; // A blow is aimed at this, unless it has no width.
};

static struct figure_picture picture_of(const struct fighter_figure *figure, int number,
                                        struct box box) {
    const struct figure_picture *picture =
        &g_array_index(figure->pictures, struct figure_picture, number);
    return box.width > 0 ? fighter_aim_picture(figure, picture, box) : *picture;
}

// Rounds each channel to five bits.
static void posterise(cairo_surface_t *surface) {
    cairo_surface_flush(surface);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(surface);
    int count =
        cairo_image_surface_get_stride(surface) / 4 * cairo_image_surface_get_height(surface);
    for (int i = 0; i < count; i++) {
        pixels[i] = (pixels[i] & 0xf8f8f8f8) | (pixels[i] >> 5 & 0x07070707);
    }
    cairo_surface_mark_dirty(surface);
}

// With fewer shades along its edges, a picture takes half the time to paint and half the room when
// it is compressed. That is how the pictures of two fighters fit in the cache.
PAINTER(fighter_clip_sprite, struct clip_params) {
    struct figure_picture picture = picture_of(sprite->content, params->picture, params->box);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    fighter_paint_figure(cr, sprite->content, &picture, params->palette);
    posterise(cairo_get_target(cr));
}

static struct box aim_of(const struct fighter_figure *figure, const struct playback *playback,
                         int index) {
    int number = playback->clip->pictures[index];
    bool strikes = g_array_index(figure->pictures, struct figure_picture, number).striking >= 0;
    return strikes && playback->clip->aims ? playback->box : (struct box){0};
}

struct figure_picture fighter_playback_picture(const struct fighter_figure *figure,
                                               const struct playback *playback, int index) {
    return picture_of(figure, playback->clip->pictures[index], aim_of(figure, playback, index));
}

struct known_bounds {
    gint64 key;
    struct rect bounds;
};

static struct rect bounds_of(const struct fighter_figure *figure, int number, struct box box) {
    gint64 key = number;
    const int sides[] = {box.x + box.width, box.y, box.height};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        key = key << 16 | (uint16_t)sides[i];
    }
    struct known_bounds *known = g_hash_table_lookup(figure->clip_bounds, &key);
    if (!known) {
        struct figure_picture picture = picture_of(figure, number, box);
        known = g_new(struct known_bounds, 1);
        *known = (struct known_bounds){key, fighter_figure_bounds(figure, &picture)};
        g_hash_table_insert(figure->clip_bounds, &known->key, known);
    }
    return known->bounds;
}

static struct sprite sprite_of(const struct actor *actor, const struct playback *playback,
                               int index) {
    const struct character *character = actor->character;
    int number = playback->clip->pictures[index];
    struct box box = aim_of(character->figure, playback, index);
    struct sprite sprite =
        fighter_clip_sprite(bounds_of(character->figure, number, box),
                            (struct clip_params){character->roster, actor->palette, number, box});
    sprite.text = character->id;
    sprite.content = character->figure;
    return sprite;
}

static void draw_pack(const struct canvas *canvas, const struct actor *actor,
                      const struct playback *playback, struct vec feet) {
    struct move move = {playback->startup, playback->active, .recovery = playback->recovery};
    int age = playback->age;
    if (playback->hits == 0) {
        move = actor->character->stats.moves[playback->gif];
    } else if (playback->hits > 1 && age >= move.startup && age < move.startup + move.active) {
        // The GIF plays once for each hit.
        int ticks = MAX(move.active / playback->hits, 1);
        age = (age - move.startup) % ticks;
        move = (struct move){0, (ticks + 1) / 2, .recovery = ticks / 2};
    }
    // The GIF lunges, so that the blow in it ends about where the move's box does.
    struct box drawn = actor->character->stats.moves[playback->gif].box;
    if (playback->box.width > 0 && drawn.width > 0) {
        double miss = playback->box.x + playback->box.width - drawn.x - drawn.width;
        int over = playback->age - playback->startup - playback->active;
        double share = over < 0 ? fmin((playback->age + 1.0) / (playback->startup + 1), 1)
                                : 1 - (over + 1.0) / MAX(playback->recovery, 1);
        feet.x += actor->facing * share * clamp(miss, -LUNGE_LIMIT, LUNGE_LIMIT);
    }
    fighter_draw_pack(canvas, actor, playback->gif, &move, age, feet);
}

void fighter_draw_playback(const struct canvas *canvas, const struct actor *actor,
                           const struct playback *playback, struct vec feet) {
    if (actor->character->pack) {
        draw_pack(canvas, actor, playback, feet);
        return;
    }
    int index = fighter_playback_index(playback);
    struct sprite sprite = sprite_of(actor, playback, index);
    sprite_draw_tinted(canvas, &sprite, feet, actor->facing < 0, actor_tint(actor));
    for (int next = MIN(index + PICTURES_AHEAD, playback->clip->count - 1);
         actor->moving && next > index; next--) {
        sprite = sprite_of(actor, playback, next);
        sprite_draw_transformed(canvas, &sprite, feet, transform_of(1, 0));
    }
}

void fighter_prefetch_playback(const struct canvas *canvas, const struct actor *actor,
                               const struct playback *playback) {
    struct canvas prefetch = canvas_prefetch(canvas);
    for (int index = 0; index < playback->clip->count; index++) {
        struct sprite sprite = sprite_of(actor, playback, index);
        sprite_draw(&prefetch, &sprite, (struct vec){0});
    }
}

void fighter_draw_animation(const struct canvas *canvas, const struct actor *actor,
                            const char *name, int age, struct vec feet) {
    struct playback playback = fighter_playback(actor, name, age);
    if (playback.clip) {
        fighter_draw_playback(canvas, actor, &playback, feet);
    } else {
        // A fighter of classic or arcade has no clips.
        int action = spelling_find(name, fighter_action_names);
        fighter_draw_actor(canvas, actor, MAX(action, 0), age, feet);
    }
}
