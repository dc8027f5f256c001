#include "games/tanks/lobby.h"

#include <glib.h>

#include "games/tanks/content/library.h"
#include "games/tanks/options.h"
#include "games/tanks/render/art/board.h"
#include "games/tanks/render/art/desert.h"
#include "games/tanks/render/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    IDLE_LIMIT = 20 * TICKS_PER_SECOND,
    TOP = 122, // The tiles are laid out in a band with this top and height.
    HEIGHT = 486,
    LABEL = 40, // The height that a tile keeps for the map's name.
};

// There is a tile for each map, and a last one that picks a map at random.
struct map_choice {
    bool opened;
    int tile, top_row, idle_ticks;
};

struct tile_layout {
    int columns, rows;
    double left, pitch_x, pitch_y, picture;
};

static struct tile_layout lay_out(double width) {
    enum canvas_shape shape = canvas_shape(width);
    double room = fmin(canvas_safe_area(width).width, 1200);
    struct tile_layout layout = {shape == SHAPE_WIDE  ? 6
                                 : shape == SHAPE_BOX ? 4
                                                      : 3,
                                 shape == SHAPE_WIDE ? 2 : 3, .left = (width - room) / 2};
    layout.pitch_x = room / layout.columns;
    layout.pitch_y = (double)HEIGHT / layout.rows;
    layout.picture = floor(fmin(layout.pitch_x - 30, layout.pitch_y - LABEL - 20));
    return layout;
}

// Returns a tile's rectangle, which has no width if the tile is scrolled out of view.
static struct rect tile_box(const struct tile_layout *layout, const struct map_choice *choice,
                            int tile) {
    int row = tile / layout->columns - choice->top_row;
    struct vec middle = {layout->left + (tile % layout->columns + 0.5) * layout->pitch_x,
                         TOP + (row + 0.5) * layout->pitch_y};
    double width =
        row >= 0 && row < layout->rows ? fmin(layout->pitch_x - 14, layout->picture + 60) : 0;
    return rect_around(middle, width, layout->picture + LABEL + 6);
}

static void set_map(struct lobby *lobby, const char *name) {
    struct tanks_options *options = lobby->options;
    g_strlcpy(options->map, name, sizeof(options->map));
}

// Returns the tile that is selected after this tick's tap or push of the joystick.
static int tile_pointed_at(const struct tile_layout *layout, const struct map_choice *choice,
                           const struct nav *nav, int count) {
    for (int tile = 0; nav->tapped && tile < count; tile++) {
        if (rect_contains(tile_box(layout, choice, tile), nav->tap)) {
            return tile;
        }
    }
    int down = !!(nav->pressed & HELD_DOWN) - !!(nav->pressed & HELD_UP);
    if (nav->tapped && (nav->tap.y < TOP || nav->tap.y > TOP + HEIGHT)) {
        down = nav->tap.y < TOP ? -layout->rows : layout->rows;
    }
    if (down != 0) {
        return clamp_int(choice->tile + down * layout->columns, 0, count - 1);
    }
    return (choice->tile + nav_step(nav) + count) % count;
}

static bool is_deluxe(const struct lobby *lobby) {
    return ((const struct tanks_options *)lobby->options)->common.rules == TANKS_DELUXE;
}

static enum lobby_result step(struct lobby *lobby, const struct nav navs[MAX_PLAYERS],
                              double canvas_width) {
    struct map_choice *choice = lobby->memory;
    const struct tanks_options *options = lobby->options;
    if (options->mode == MODE_AUTO) {
        // The campaign has its own maps.
        set_map(lobby, "auto");
        return LOBBY_READY;
    }
    g_autoptr(GPtrArray) maps = tanks_list_maps(lobby->library, is_deluxe(lobby));
    int count = (int)maps->len;
    if (!choice->opened) {
        int named = tanks_index_of_map(maps, options->map);
        int usual = options->common.rules == TANKS_CLASSIC ? 0 : count;
        *choice = (struct map_choice){.opened = true, .tile = named >= 0 ? named : usual};
    }
    struct tile_layout layout = lay_out(canvas_width);
    struct nav nav = nav_either(navs);
    bool tapped_again =
        nav.tapped && rect_contains(tile_box(&layout, choice, choice->tile), nav.tap);
    int tile = tile_pointed_at(&layout, choice, &nav, count + 1);
    if (tile != choice->tile) {
        mixer_play_effect(lobby->mixer, "cabinet/move", 0, 0);
        choice->tile = tile;
        choice->idle_ticks = 0;
    }
    int row = tile / layout.columns;
    choice->top_row = clamp_int(choice->top_row, row - layout.rows + 1, row);
    if (nav_goes_back(&nav)) {
        mixer_play_effect(lobby->mixer, "cabinet/back", 0, 0);
        return LOBBY_LEFT;
    }
    if (!nav_confirms(&nav) && !tapped_again && ++choice->idle_ticks < IDLE_LIMIT) {
        return LOBBY_OPEN;
    }
    mixer_play_effect(lobby->mixer, "cabinet/choose", 0, 0);
    const struct tanks_map *map = maps->pdata[tile < count ? tile : rng_below(&lobby->rng, tile)];
    set_map(lobby, map->name);
    return LOBBY_READY;
}

static void draw_tile(const struct lobby *lobby, const struct canvas *canvas, struct rect box,
                      double picture, const GPtrArray *maps, int tile) {
    bool chosen = tile == ((const struct map_choice *)lobby->memory)->tile;
    bool any = tile == (int)maps->len;
    box.y += chosen ? 2 * ease_wave(lobby->age, 50) - 3 : 0;
    struct vec middle = {rect_centre(box).x, box.y + 9 + picture / 2};
    const struct tanks_map *map = maps->pdata[any ? lobby->age / 30 % MAX(tile, 1) : tile];
    widget_panel(canvas, box, chosen ? COLOUR_YELLOW : COLOUR_EDGE);
    tanks_draw_thumbnail(canvas, map, middle, picture, is_deluxe(lobby));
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

struct PACKED arrow_params {
    bool points_up;
};

PAINTER(tanks_scroll_arrow_sprite, struct arrow_params) {
    cairo_scale(cr, 1, params->points_up ? -1 : 1);
    path_svg(cr, "M -16 -6 L 16 -6 0 7 Z");
    paint_solid(cr, COLOUR_YELLOW, 2.5, 0);
}

static void draw_arrow(const struct canvas *canvas, struct vec at, bool points_up) {
    struct sprite arrow = tanks_scroll_arrow_sprite((struct rect){-22, -11, 44, 22},
                                                    (struct arrow_params){points_up});
    sprite_draw(canvas, &arrow, at);
}

static void draw(const struct lobby *lobby, const struct canvas *canvas) {
    g_autoptr(GPtrArray) maps = tanks_list_maps(lobby->library, is_deluxe(lobby));
    const struct map_choice *choice = lobby->memory;
    struct tile_layout layout = lay_out(canvas->width);
    double middle = canvas->width / 2;
    tanks_draw_desert(canvas);
    text_draw(canvas, _("CHOOSE A MAP"), (struct vec){middle, 62},
              (struct text_style){.size = 68,
                                  .colour = TANKS_COLOUR,
                                  .max_width = canvas_safe_area(canvas->width).width - 20,
                                  .display = true});
    for (int tile = 0; tile <= (int)maps->len; tile++) {
        struct rect box = tile_box(&layout, choice, tile);
        if (box.width > 0) {
            draw_tile(lobby, canvas, box, layout.picture, maps, tile);
        }
    }
    if (choice->top_row > 0) {
        draw_arrow(canvas, (struct vec){middle, TOP - 9}, true);
    }
    if ((choice->top_row + layout.rows) * layout.columns <= (int)maps->len) {
        draw_arrow(canvas, (struct vec){middle, TOP + HEIGHT + 8}, false);
    }
    widget_meter(canvas, (struct rect){middle - 120, FOOTER_TOP - 11, 240, 6},
                 1 - (double)choice->idle_ticks / IDLE_LIMIT, COLOUR_YELLOW);
}

const struct game_lobby tanks_lobby = {sizeof(struct map_choice), step, .draw = draw};
