#include "gfx/ui/logo.h"

#include <glib.h>

#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

enum {
    HALO = 6,
    // A picture this small is pixel art, which keeps its hard edges when it is enlarged.
    PIXEL_ART_SIDE = 64,
};

// A plate's margin is this share of the logo's shorter side.
static const double plate_margin = 0.12;

static double margin_of(double width, double height, bool has_plate) {
    return has_plate ? plate_margin * fmin(width, height) : 0;
}

struct rect logo_fit(const struct logo *logo, struct rect room) {
    double margin = margin_of(logo->width, logo->height, logo->has_plate);
    return rect_fit(room, logo->width + 2 * margin, logo->height + 2 * margin);
}

struct PACKED logo_params {
    uint64_t hash;
    int width, height;
    bool has_plate;
    uint32_t plate_colour;
};

PAINTER(owner_logo_sprite, struct logo_params) {
    struct rect box = rect_inset(sprite->box, HALO);
    double margin = margin_of(params->width, params->height, params->has_plate);
    double scale = box.width / (params->width + 2 * margin);
    if (params->has_plate) {
        path_rounded(cr, box, 1.3 * margin * scale);
        paint_stroke(cr, COLOUR_INK, 1, HALO);
        path_rounded(cr, box, 1.3 * margin * scale);
        paint_fill(cr, params->plate_colour, 1);
    }
    cairo_surface_t *picture =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, params->width, params->height);
    memcpy(cairo_image_surface_get_data(picture), sprite->content, sprite->content_size);
    cairo_surface_mark_dirty(picture);
    cairo_translate(cr, box.x + margin * scale, box.y + margin * scale);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, picture, 0, 0);
    bool is_pixel_art = MAX(params->width, params->height) <= PIXEL_ART_SIDE && scale >= 2;
    cairo_pattern_set_filter(cairo_get_source(cr),
                             is_pixel_art ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_rectangle(cr, 0, 0, params->width, params->height);
    cairo_fill(cr);
    cairo_surface_destroy(picture);
}

void logo_draw(const struct logo *logo, const struct canvas *canvas, struct rect room) {
    struct rect box = logo_fit(logo, (struct rect){0, 0, room.width, room.height});
    struct sprite sprite = owner_logo_sprite(
        rect_inset(box, -HALO), (struct logo_params){logo->hash, logo->width, logo->height,
                                                     logo->has_plate, logo->plate_colour});
    sprite.content = logo->pixels;
    sprite.content_size = sizeof(uint32_t) * logo->width * logo->height;
    sprite_draw(canvas, &sprite, (struct vec){room.x, room.y});
}
