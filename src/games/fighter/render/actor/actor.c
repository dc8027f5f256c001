#include "games/fighter/render/actor/actor.h"

#include "games/fighter/render/actor/paint_figure.h"
#include "games/fighter/render/actor/paint_gif.h"
#include "games/fighter/render/actor/timing.h"
#include "games/fighter/rules/field.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

// In every sprite here, the text is the character's id, which with `roster` identifies the content.
// Bodies are painted facing right, and mirrored to face left.
struct PACKED figure_params {
    int roster, palette;
    int picture; // The picture's number.
};

struct figure_content {
    const struct fighter_figure *figure;
    const struct figure_picture *picture;
};

PAINTER(fighter_figure_sprite, struct figure_params) {
    const struct figure_content *content = sprite->content;
    fighter_paint_figure(cr, content->figure, content->picture, params->palette);
}

// A pack's pictures are the same in every roster, apart from the box that they fill.
struct PACKED gif_params {
    int palette;
    enum action animation;
    int index;
};

PAINTER(fighter_gif_sprite, struct gif_params) {
    const struct pack *pack = sprite->content;
    fighter_paint_gif(cr, &pack->animations[params->animation].gif, params->index, sprite->box,
                      params->palette);
}

static int picture_count(const struct character *character, int action) {
    const struct pack *pack = character->pack;
    return pack ? pack->animations[fighter_borrowed_action(pack, action)].gif.count
                : character->figure->animations[action].count;
}

static struct rect picture_bounds(const struct fighter_figure *figure, int action, int index) {
    struct rect *bounds = &figure->bounds[action][index];
    if (bounds->width == 0) {
        *bounds = fighter_figure_bounds(figure, &figure->animations[action].pictures[index]);
    }
    return *bounds;
}

// Draws one picture of an action, or only prefetches it if it is `unseen`.
static void draw_picture(const struct canvas *canvas, const struct actor *actor, int action,
                         int index, struct vec feet, bool unseen) {
    const struct character *character = actor->character;
    const struct pack *pack = character->pack;
    struct figure_content content = {character->figure, NULL};
    struct sprite sprite;
    if (pack) {
        sprite = fighter_gif_sprite(
            fighter_pack_picture_box(pack, action, character->stats.height),
            (struct gif_params){actor->palette, fighter_borrowed_action(pack, action), index});
        sprite.content = pack;
        sprite.transient = true;
    } else {
        content.picture = &content.figure->animations[action].pictures[index];
        sprite = fighter_figure_sprite(
            picture_bounds(content.figure, action, index),
            (struct figure_params){character->roster, actor->palette, content.picture->number});
        sprite.content = &content;
        sprite.content_size = sizeof(content);
    }
    sprite.text = character->id;
    if (unseen) {
        sprite_draw_transformed(canvas, &sprite, feet, transform_of(1, 0));
    } else {
        sprite_draw_tinted(canvas, &sprite, feet, actor->facing < 0, actor_tint(actor));
    }
}

void fighter_draw_pack(const struct canvas *canvas, const struct actor *actor, int action,
                       const struct move *move, int age, struct vec feet) {
    int index = fighter_gif_index(actor->character->pack, move, action, age);
    draw_picture(canvas, actor, action, index, feet, false);
}

void fighter_draw_actor(const struct canvas *canvas, const struct actor *actor, int action, int age,
                        struct vec feet) {
    const struct character *character = actor->character;
    const struct move *move = &character->stats.moves[action];
    int index = character->pack ? fighter_gif_index(character->pack, move, action, age)
                                : fighter_picture_index(&character->figure->animations[action],
                                                        move, action, age);
    draw_picture(canvas, actor, action, index, feet, false);
    if (actor->moving && index + 1 < picture_count(character, action)) {
        draw_picture(canvas, actor, action, index + 1, feet, true);
    }
}

void fighter_prefetch_action(const struct canvas *canvas, const struct actor *actor, int action) {
    struct canvas prefetch = canvas_prefetch(canvas);
    for (int index = 0; index < picture_count(actor->character, action); index++) {
        draw_picture(&prefetch, actor, action, index, (struct vec){0}, true);
    }
}

void fighter_prefetch_actors(const struct canvas *canvas, const struct actor actors[MAX_PLAYERS],
                             double scale, int age) {
    canvas_push_offset(canvas, (struct vec){0}, scale);
    fighter_prefetch_action(canvas, &actors[age % MAX_PLAYERS], age / MAX_PLAYERS % ACTION_COUNT);
    canvas_pop(canvas);
}

struct PACKED shot_params {
    int roster, palette, facing;
    int frame;
};

SET_PAINTER(fighter_shot_sprite, struct shot_params, frame, 2) {
    const struct character *character = sprite->content;
    cairo_scale(cr, params->facing, 1);
    paint_glow(cr, 0, 0, 80, character->colours[params->palette], 0.9);
    fighter_paint_part(cr, character->figure, params->frame ? "shot.2" : "shot", params->palette);
}

void fighter_draw_shot(const struct canvas *canvas, const struct actor *actor, int age,
                       struct vec at) {
    const struct character *character =
        actor->character->pack ? actor->character->model : actor->character;
    struct sprite sprite = fighter_shot_sprite(
        (struct rect){actor->facing > 0 ? -124 : -80, -80, 204, 160},
        (struct shot_params){character->roster, actor->palette, actor->facing, age / 4 % 2});
    sprite.text = character->id;
    sprite.content = character;
    sprite_draw(canvas, &sprite, at);
}

PAINTER(fighter_shadow_sprite, struct colour_params) {
    path_ellipse(cr, 0, 0, sprite->box.width / 2, sprite->box.height / 2, 0);
    paint_fill(cr, COLOUR_INK, 0.42);
    path_ellipse(cr, 0, 0, sprite->box.width / 2 - 3, sprite->box.height / 2 - 2, 0);
    paint_stroke(cr, params->colour, 0.55, 3);
}

void fighter_draw_shadow(const struct canvas *canvas, int player, double x, double width) {
    struct sprite shadow = fighter_shadow_sprite(rect_around((struct vec){0}, width, width * 0.16),
                                                 (struct colour_params){colour_of_player(player)});
    sprite_draw(canvas, &shadow, (struct vec){x, FLOOR - 2});
}
