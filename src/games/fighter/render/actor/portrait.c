#include "games/fighter/render/actor/portrait.h"

#include "games/fighter/render/actor/paint_figure.h"
#include "games/fighter/render/actor/paint_gif.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

// Guesses where a pack's head is, from the top of what shows in a first picture that fills `box`.
static struct vec find_pack_head(const struct gif *gif, struct rect box, int body_height) {
    double pitch = box.width / gif->width;
    double head = body_height * 0.28 / pitch;
    int top = -1;
    int count = 0;
    double sum = 0;
    for (int y = 0; y < gif->height && (top < 0 || y < top + head); y++) {
        for (int x = 0; x < gif->width; x++) {
            if (gif->pictures[0][y * gif->width + x]) {
                top = top < 0 ? y : top;
                sum += x;
                count++;
            }
        }
    }
    return (struct vec){box.x + pitch * sum / MAX(count, 1), box.y + pitch * (top + head * 0.55)};
}

// This and the next paint a fighter with the middle of its head on the origin.
static void paint_pack_head(cairo_t *cr, const struct character *character, int palette) {
    const struct gif *gif = &character->pack->animations[ACTION_IDLE].gif;
    struct rect box =
        fighter_pack_picture_box(character->pack, ACTION_IDLE, character->stats.height);
    struct vec head = find_pack_head(gif, box, character->stats.height);
    cairo_translate(cr, -head.x, -head.y);
    fighter_paint_gif(cr, gif, 0, box, palette);
}

static void paint_figure_head(cairo_t *cr, const struct fighter_figure *figure, enum face face,
                              int palette) {
    struct figure_picture picture = figure->animations[ACTION_IDLE].pictures[0];
    picture.pose.face = face;
    // The arms hang down, so that they do not hide the face.
    picture.pose.limbs[LIMB_LEAD] = picture.pose.limbs[LIMB_REAR] = (struct target){0, -90, 0};
    struct vec head = fighter_solve_skeleton(&figure->bones, &picture.pose).head;
    cairo_scale(cr, 1 / figure->scale, 1 / figure->scale);
    cairo_translate(cr, -(head.x + 2) * figure->scale, -(head.y - 2) * figure->scale);
    fighter_paint_figure(cr, figure, &picture, palette);
}

// The sprite's content is the character, which its text and `roster` identify.
struct PACKED portrait_params {
    int roster, palette, facing;
    enum face face;
    bool is_pack; // A pack may have the same id as the boss.
};

PAINTER(fighter_portrait_sprite, struct portrait_params) {
    const struct character *character = sprite->content;
    struct rect box = sprite->box;
    uint32_t colour = character->colours[params->palette];
    path_rounded(cr, box, fmin(box.height * 0.14, 14));
    cairo_clip_preserve(cr);
    paint_gradient(cr, colour_mix(colour, COLOUR_GROUND, 0.7),
                   colour_mix(colour, COLOUR_GROUND, 0.1));
    double zoom = fmin(box.height, box.width * 1.1) / 112;
    cairo_translate(cr, box.width / 2, box.height * 0.5);
    cairo_scale(cr, zoom * params->facing, zoom);
    if (character->pack) {
        paint_pack_head(cr, character, params->palette);
    } else {
        paint_figure_head(cr, character->figure, params->face, params->palette);
    }
}

void fighter_draw_portrait(const struct canvas *canvas, const struct actor *actor, enum face face,
                           struct rect box) {
    const struct character *character = actor->character->showcase;
    struct sprite sprite = fighter_portrait_sprite(
        (struct rect){0, 0, box.width, box.height},
        (struct portrait_params){character->roster, actor->palette, actor->facing, face,
                                 character->pack != NULL});
    sprite.text = character->id;
    sprite.content = character;
    sprite.transient = character->pack;
    sprite_draw(canvas, &sprite, (struct vec){box.x, box.y});
}
