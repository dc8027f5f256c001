#include "cabinet/widgets/how_to_play.h"

#include "cabinet/widgets/control_guide.h"
#include "cabinet/widgets/sheet.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/small_text.h"
#include "gfx/ui/text.h"

enum {
    TIP_LIMIT = 10,
    HOP_PITCH = 48, // The ticks from one icon's hop to the next one's.
};

static void draw_icon(const struct game *game, const struct canvas *canvas, int icon, struct vec at,
                      double size) {
    canvas_push_offset(canvas, at, size / TIP_ICON_SIZE);
    game->art->draw_tip_icon(canvas, icon);
    canvas_pop(canvas);
}

struct PACKED tile_params {
    uint32_t colour;
    int icon_y; // A pool of light is centred this far down the tile.
};

PAINTER(cabinet_tip_tile_sprite, struct tile_params) {
    struct rect box = rect_inset(sprite->box, 2);
    path_rounded(cr, box, 16);
    cairo_save(cr);
    cairo_clip_preserve(cr);
    paint_gradient(cr, colour_mix(COLOUR_EDGE, params->colour, 0.18), COLOUR_PANEL);
    paint_glow(cr, rect_centre(box).x, params->icon_y, 1.5 * params->icon_y, params->colour, 0.55);
    cairo_restore(cr);
    path_rounded(cr, box, 16);
    paint_stroke(cr, colour_mix(COLOUR_EDGE, params->colour, 0.3), 1, 2.5);
}

// Draws a tip as a tile with its icon above its words. `hop` is how far the icon has jumped.
static void draw_tile(const struct game *game, const struct canvas *canvas,
                      const struct game_tip *tip, struct rect cell, double hop) {
    bool roomy = cell.height > 300;
    // On a coarse screen the icon gives up some room to the words.
    double words = roomy ? round(cell.height * 0.46) : small_text_is_in_use() ? 102 : 66;
    double middle = round((cell.height - words) / 2 + 4);
    struct sprite tile = cabinet_tip_tile_sprite((struct rect){0, 0, cell.width, cell.height},
                                                 (struct tile_params){game->colour, (int)middle});
    sprite_draw(canvas, &tile, (struct vec){cell.x, cell.y});
    draw_icon(game, canvas, tip->icon, (struct vec){rect_centre(cell).x, cell.y + middle - hop},
              fmin(cell.height - words - 12, cell.width * 0.8));
    text_draw_wrapped(
        canvas, _(tip->text),
        (struct rect){cell.x + 6, cell.y + cell.height - words - 4, cell.width - 12, words},
        (struct text_style){.size = roomy ? (cell.width > 200 ? TEXT_BODY : TEXT_SMALL + 2)
                                          : TEXT_SMALL,
                            .colour = COLOUR_TEXT});
}

// Draws a tip with its icon beside its words, which suits an upright screen.
static void draw_row(const struct game *game, const struct canvas *canvas,
                     const struct game_tip *tip, struct rect cell) {
    double icon = fmin(cell.height - 4, cell.width * 0.22);
    draw_icon(game, canvas, tip->icon, (struct vec){cell.x + icon / 2, rect_centre(cell).y}, icon);
    text_draw_wrapped(
        canvas, _(tip->text),
        (struct rect){cell.x + icon + 8, cell.y, cell.width - icon - 14, cell.height},
        (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_TEXT, .align = ALIGN_LEFT});
}

static void draw_tips(const struct how_to_play *help, const struct canvas *canvas,
                      struct rect box) {
    const struct game *game = help->options->game;
    const struct game_tip *tips[TIP_LIMIT];
    int count = 0;
    for (const struct game_tip *tip = game_rule_set(help->options)->tips;
         tip->text && count < TIP_LIMIT; tip++) {
        tips[count++] = tip;
    }
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    int rows = tall ? count : count > 4 ? 2 : 1;
    for (int i = 0; i < count; i++) {
        int columns = (count + rows - 1) / rows;
        int row = i / columns;
        struct vec pitch = {box.width / columns, box.height / rows};
        // An upright sheet has little padding for a tip to slide in from.
        double slide = (tall ? 10 : 30) * (1 - ease_out((help->age - 2 * i) / 14.0));
        struct rect cell = {box.x + i % columns * pitch.x + slide, box.y + row * pitch.y, pitch.x,
                            pitch.y};
        // The icons hop in turn, which leads the eye from one tip to the next.
        int since_turn = help->age % (count * HOP_PITCH) - i * HOP_PITCH;
        double hop = 9 * ease_wave(clamp(since_turn, 0, HOP_PITCH / 2.0), HOP_PITCH);
        if (tall) {
            // A stripe behind every other tip shows where one ends and the next begins.
            if (i % 2 == 0) {
                canvas_fill(canvas, (struct rect){box.x, cell.y, box.width, cell.height},
                            COLOUR_EDGE, 0.3);
            }
            draw_row(game, canvas, tips[i], cell);
        } else {
            draw_tile(game, canvas, tips[i], rect_inset(cell, 4), hop);
        }
    }
}

void how_to_play_draw_still_tips(const struct game_options *options, const struct canvas *canvas,
                                 struct rect box) {
    // At this age every tile has slid in, and no icon is in the middle of its hop.
    draw_tips(&(struct how_to_play){options, .age = HOP_PITCH}, canvas, box);
}

void how_to_play_draw(const struct how_to_play *help, const struct canvas *canvas) {
    const struct game *game = help->options->game;
    game->art->draw_backdrop(canvas);
    struct rect inside = sheet_draw(canvas, _("HOW TO PLAY"), game->colour);
    struct control_guide guide = control_guide_measure(
        game_rule_set(help->options), help->keys, help->players, !help->is_linked, inside.width);
    control_guide_draw(&guide, canvas,
                       (struct vec){inside.x, inside.y + inside.height - guide.height});
    inside.height -= guide.height + 18;
    draw_tips(help, canvas, inside);
    struct rect bar = {inside.x, inside.y + inside.height + 7, inside.width, 4};
    canvas_fill(canvas, bar, COLOUR_EDGE, 1);
    bar.width *= help->time_left;
    canvas_fill(canvas, bar, COLOUR_YELLOW, 1);
}
