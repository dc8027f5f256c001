// The map choice.
#include <glib.h>

#include "games/tanks/content/maps.h"
#include "games/tanks/options.h"
#include "games/tanks/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    IDLE_LIMIT = 20 * TICKS_PER_SECOND,
    TOP = 122,
    HEIGHT = 486,
    LABEL = 40,
};

// The tile after the last map stands for any of them.
struct choice {
    bool opened;
    int tile, top_row, idle_ticks;
};

struct shelf {
    int columns, rows;
    double left, pitch_x, pitch_y, picture;
};

static struct shelf shelf_for(double width) {
    enum canvas_shape shape = canvas_shape(width);
    double room = fmin(canvas_safe_area(width).width, 1200);
    struct shelf shelf = {shape == SHAPE_WIDE  ? 6
                          : shape == SHAPE_BOX ? 4
                                               : 3,
                          shape == SHAPE_WIDE ? 2 : 3, .left = (width - room) / 2};
    shelf.pitch_x = room / shelf.columns;
    shelf.pitch_y = (double)HEIGHT / shelf.rows;
    shelf.picture = floor(fmin(shelf.pitch_x - 30, shelf.pitch_y - LABEL - 20));
    return shelf;
}

// Has no width if the tile is scrolled out of view.
static struct rect tile_box(const struct shelf *shelf, const struct choice *choice, int tile) {
    int row = tile / shelf->columns - choice->top_row;
    struct vec middle = {shelf->left + (tile % shelf->columns + 0.5) * shelf->pitch_x,
                         TOP + (row + 0.5) * shelf->pitch_y};
    double width =
        row >= 0 && row < shelf->rows ? fmin(shelf->pitch_x - 14, shelf->picture + 60) : 0;
    return rect_around(middle, width, shelf->picture + LABEL + 6);
}

static void set_map(struct lobby *lobby, const char *name) {
    struct tanks_options *options = lobby->options;
    g_strlcpy(options->map, name, sizeof(options->map));
}

static int tile_pointed_at(const struct shelf *shelf, const struct choice *choice,
                           const struct nav *nav, int count) {
    for (int tile = 0; nav->tapped && tile < count; tile++) {
        if (rect_contains(tile_box(shelf, choice, tile), nav->tap)) {
            return tile;
        }
    }
    int down = !!(nav->pressed & HELD_DOWN) - !!(nav->pressed & HELD_UP);
    if (nav->tapped && (nav->tap.y < TOP || nav->tap.y > TOP + HEIGHT)) {
        down = nav->tap.y < TOP ? -shelf->rows : shelf->rows;
    }
    if (down != 0) {
        return clamp_int(choice->tile + down * shelf->columns, 0, count - 1);
    }
    return (choice->tile + nav_step(nav) + count) % count;
}

static enum lobby_result step(struct lobby *lobby, const struct nav navs[MAX_PLAYERS],
                              double canvas_width) {
    const struct tanks_library *library = lobby->library;
    struct choice *choice = lobby->memory;
    const struct tanks_options *options = lobby->options;
    if (options->mode == MODE_AUTO) {
        // The campaign has its own maps.
        set_map(lobby, "auto");
        return LOBBY_READY;
    }
    if (!choice->opened) {
        const struct tanks_map *map = tanks_find_map(library, options->map);
        int usual = options->common.rules == TANKS_CLASSIC ? 0 : library->count;
        *choice = (struct choice){.opened = true, .tile = map ? (int)(map - library->maps) : usual};
    }
    struct shelf shelf = shelf_for(canvas_width);
    struct nav nav = nav_either(navs);
    bool tapped_again =
        nav.tapped && rect_contains(tile_box(&shelf, choice, choice->tile), nav.tap);
    int tile = tile_pointed_at(&shelf, choice, &nav, library->count + 1);
    if (tile != choice->tile) {
        mixer_play_effect(lobby->mixer, "cabinet/move", 0, 0);
        choice->tile = tile;
        choice->idle_ticks = 0;
    }
    int row = tile / shelf.columns;
    choice->top_row = clamp_int(choice->top_row, row - shelf.rows + 1, row);
    if (nav_goes_back(&nav)) {
        mixer_play_effect(lobby->mixer, "cabinet/back", 0, 0);
        return LOBBY_LEFT;
    }
    if (!nav_confirms(&nav) && !tapped_again && ++choice->idle_ticks < IDLE_LIMIT) {
        return LOBBY_OPEN;
    }
    mixer_play_effect(lobby->mixer, "cabinet/choose", 0, 0);
    set_map(lobby, library->maps[tile < library->count ? tile : rng_below(&lobby->rng, tile)].name);
    return LOBBY_READY;
}

static void draw_tile(const struct lobby *lobby, const struct canvas *canvas, struct rect box,
                      double picture, int tile) {
    const struct tanks_library *library = lobby->library;
    bool chosen = tile == ((const struct choice *)lobby->memory)->tile;
    bool any = tile == library->count;
    box.y += chosen ? 2 * ease_wave(lobby->age, 50) - 3 : 0;
    struct vec middle = {rect_centre(box).x, box.y + 9 + picture / 2};
    struct rect square = rect_around((struct vec){0}, picture, picture);
    const struct tanks_map *map = &library->maps[any ? lobby->age / 30 % MAX(tile, 1) : tile];
    struct sprite thumbnail = tanks_map_sprite(tanks_paint_thumbnail, square, map);
    widget_panel(canvas, box, chosen ? COLOUR_YELLOW : COLOUR_EDGE);
    sprite_draw(canvas, &thumbnail, middle);
    if (any) {
        canvas_fill(canvas, rect_around(middle, picture, picture), COLOUR_GROUND, 0.5);
        text_draw(
            canvas, "?", middle,
            (struct text_style){.size = picture * 0.8, .colour = COLOUR_YELLOW, .display = true});
    }
    struct vec label = {middle.x, box.y + box.height - 19};
    if (chosen) {
        widget_pill(canvas, rect_around(label, box.width - 10, 28), COLOUR_YELLOW);
    }
    text_draw(canvas, any ? _("any map") : tanks_map_title(map), label,
              (struct text_style){.size = TEXT_SMALL + 2,
                                  .colour = chosen ? COLOUR_INK : COLOUR_TEXT,
                                  .max_width = box.width - 22,
                                  .bare = chosen});
}

static void paint_arrow(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, 1, sprite->variant);
    path_svg(cr, "M -16 -6 L 16 -6 0 7 Z");
    paint_solid(cr, COLOUR_YELLOW, 2.5, 0);
}

static void draw(const struct lobby *lobby, const struct canvas *canvas) {
    const struct tanks_library *library = lobby->library;
    const struct choice *choice = lobby->memory;
    struct shelf shelf = shelf_for(canvas->width);
    double middle = canvas->width / 2;
    sprite_draw_backdrop(canvas, tanks_paint_desert, 0);
    text_draw(canvas, _("CHOOSE A MAP"), (struct vec){middle, 62},
              (struct text_style){.size = 68,
                                  .colour = TANKS_COLOUR,
                                  .max_width = canvas_safe_area(canvas->width).width - 20,
                                  .display = true});
    for (int tile = 0; tile <= library->count; tile++) {
        struct rect box = tile_box(&shelf, choice, tile);
        if (box.width > 0) {
            draw_tile(lobby, canvas, box, shelf.picture, tile);
        }
    }
    struct sprite arrow = {paint_arrow, {-22, -11, 44, 22}, .variant = -1};
    if (choice->top_row > 0) {
        sprite_draw(canvas, &arrow, (struct vec){middle, TOP - 9});
    }
    if ((choice->top_row + shelf.rows) * shelf.columns <= library->count) {
        arrow.variant = 1;
        sprite_draw(canvas, &arrow, (struct vec){middle, TOP + HEIGHT + 8});
    }
    widget_meter(canvas, (struct rect){middle - 120, FOOTER_TOP - 11, 240, 6},
                 1 - (double)choice->idle_ticks / IDLE_LIMIT, COLOUR_YELLOW);
}

const struct game_lobby tanks_lobby = {sizeof(struct choice), step, draw};
