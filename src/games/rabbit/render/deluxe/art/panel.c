#include "games/rabbit/render/deluxe/art/panel.h"

#include "games/rabbit/render/art/paper.h"
#include "games/rabbit/render/deluxe/palette.h"
#include "gfx/ui/text.h"

// Returns a tone from the lanes' own colour at 0 to the trim's at 1.
static uint32_t tone(const struct place_colours *colours, double share) {
    return colour_mix(colours->lanes, colours->trim, share);
}

// Fills the current path as a sheet with a lit edge and a shadow all round.
static void fill_sheet(cairo_t *cr, const struct place_colours *colours, double share) {
    cairo_path_t *path = cairo_copy_path(cr);
    paint_stroke(cr, COLOUR_INK, 0.28, 13);
    cairo_append_path(cr, path);
    paint_stroke(cr, tone(colours, share + 0.2), 1, 3.6);
    cairo_append_path(cr, path);
    paint_fill(cr, tone(colours, share), 1);
    cairo_path_destroy(path);
}

// Paints a rosette like those pasted on windows at New Year, 280 across, around one character.
static void paint_rosette(cairo_t *cr, enum place place) {
    // These mean spring, bamboo, wind, play, rain, market, lantern, moon and good fortune.
    static const char *const characters[PLACES] = {"春", "竹", "风", "戏", "雨",
                                                   "市", "灯", "月", "福"};
    const struct place_colours *colours = &rabbit_place_colours[place];
    int scallops = 16 + 4 * (int)(place % 3);
    for (int i = 0; i < scallops; i++) {
        path_circle(cr, 122 * cos(TAU * i / scallops), 122 * sin(TAU * i / scallops),
                    400.0 / scallops);
    }
    path_circle(cr, 0, 0, 122);
    fill_sheet(cr, colours, 0.2);
    for (int i = 0; i < scallops; i++) {
        double angle = TAU * i / scallops;
        paper_path_petals(cr, 123 * cos(angle), 123 * sin(angle), 250.0 / scallops, 5);
        angle += TAU / 2 / scallops;
        path_ellipse(cr, 96 * cos(angle), 96 * sin(angle), 11, 4.5, angle);
    }
    path_circle(cr, 0, 0, 78);
    paint_fill(cr, tone(colours, 0.03), 1);
    text_path(cr, characters[place], (struct vec){-3, 0}, 118);
    paper_fill(cr, tone(colours, 0.27));
}

// Paints a row of hills, or of waves where there is water, that rises to `top`.
static void paint_ridge(cairo_t *cr, struct rect box, double top, int layer, enum place place) {
    const struct place_colours *colours = &rabbit_place_colours[place];
    bool water = place == PLACE_RIVER || place == PLACE_LAKE;
    double pitch = (water ? 84 : 150) - 18 * layer;
    int reach = (int)(box.width / 2 / pitch) + 1;
    for (int i = -reach; i <= reach; i++) {
        double x = rect_centre(box).x + (i + layer % 2 * 0.5) * pitch;
        // The ridge dips in the middle, to frame the rosette.
        double y = top + (water ? 30 : 56 - 110 * fabs(x - rect_centre(box).x) / box.width);
        path_ellipse(cr, x, y + 190, pitch * (water ? 0.9 : 0.72), 190, 0);
        fill_sheet(cr, colours, 0.2 - 0.08 * layer);
        for (int ring = 1; ring <= 2; ring++) {
            path_ellipse(cr, x, y + 190, pitch * (water ? 0.9 : 0.72) - 13 * ring, 190 - 15 * ring,
                         0);
        }
        paint_stroke(cr, tone(colours, 0.33 - 0.08 * layer), 1, 1.8);
    }
}

// Paints the scalloped cloth that hangs from the beam, and a cloud in each corner.
static void paint_valance(cairo_t *cr, struct rect box, const struct place_colours *colours) {
    double scale = fmin(box.width / 600, 1);
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, rect_centre(box).x + side * (box.width / 2 - 50 * scale), box.y + 120,
                   1.15 * scale, 0);
        cairo_scale(cr, -side, 1);
        paper_cloud(cr, tone(colours, 0.22), tone(colours, 0.04));
        cairo_restore(cr);
    }
    int count = 3 * (int)ceil(box.width / 190);
    double pitch = box.width / count;
    for (int i = 0; i < count; i++) {
        path_circle(cr, box.x + (i + 0.5) * pitch, box.y + 16, pitch / 2);
    }
    fill_sheet(cr, colours, 0.34);
    for (int i = 0; i < count; i++) {
        paper_path_petals(cr, box.x + (i + 0.5) * pitch, box.y + 18 + pitch / 4, pitch / 6, 5);
    }
    paint_fill(cr, tone(colours, 0.06), 1);
}

void rabbit_paint_panel(cairo_t *cr, struct rect box, enum place place) {
    const struct place_colours *colours = &rabbit_place_colours[place];
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    // The tint is multiplied in, so that the place shows through in a deep colour and not grey.
    cairo_set_operator(cr, CAIRO_OPERATOR_MULTIPLY);
    paint_source(cr, tone(colours, 0.45), 1);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    paint_source(cr, colours->lanes, 0.6);
    cairo_paint(cr);
    paint_push(cr, rect_centre(box).x, box.y + 0.41 * box.height, fmin(box.width / 380, 1), 0);
    paint_rosette(cr, place);
    cairo_restore(cr);
    for (int layer = 0; layer < 3; layer++) {
        paint_ridge(cr, box, box.y + box.height - 215 + 48 * layer, layer, place);
    }
    paint_valance(cr, box, colours);
    cairo_restore(cr);
}
