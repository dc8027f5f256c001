// How to play: the game's tips, and what each control does.
#include <glib.h>

#include "cabinet/widgets/hints.h"
#include "cabinet/widgets/legend.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    SHOWN_TICKS = 12 * TICKS_PER_SECOND,
    ROW_LIMIT = 10,
    HOP_PITCH = 48,
};

static void step_help(struct cabinet *cabinet) {
    if (nav_goes_back(&cabinet->nav) && !cabinet->visit.prepaid) {
        page_sound(cabinet, "cabinet/back");
        page_open(cabinet, &title_page);
    } else if (nav_confirms(&cabinet->nav) || cabinet->nav.tapped ||
               cabinet->page_age >= SHOWN_TICKS) {
        page_begin_match(cabinet, cabinet->visit.options);
    }
}

static void draw_icon(const struct game *game, const struct canvas *canvas, int icon, struct vec at,
                      double size) {
    canvas_push_offset(canvas, at, size / TIP_ICON_SIZE);
    game->art->draw_tip_icon(canvas, icon);
    canvas_pop(canvas);
}

// A tile with a pool of light behind the icon, whose middle is as far down as the variant.
static void paint_tile(cairo_t *cr, const struct sprite *sprite) {
    struct rect box = rect_inset(sprite->box, 2);
    path_rounded(cr, box, 16);
    cairo_save(cr);
    cairo_clip_preserve(cr);
    paint_gradient(cr, colour_mix(COLOUR_EDGE, sprite->colour, 0.18), COLOUR_PANEL);
    paint_glow(cr, rect_centre(box).x, sprite->variant, 1.5 * sprite->variant, sprite->colour,
               0.55);
    cairo_restore(cr);
    path_rounded(cr, box, 16);
    paint_stroke(cr, colour_mix(COLOUR_EDGE, sprite->colour, 0.3), 1, 2.5);
}

// The picture above the words. `hop` is how far it has jumped.
static void draw_tile(const struct game *game, const struct canvas *canvas,
                      const struct game_tip *tip, struct rect cell, double hop) {
    bool roomy = cell.height > 300;
    double words = roomy ? round(cell.height * 0.46) : 66;
    double middle = round((cell.height - words) / 2 + 4);
    sprite_draw(
        canvas,
        &(struct sprite){
            paint_tile, {0, 0, cell.width, cell.height}, game->colour, .variant = (int)middle},
        (struct vec){cell.x, cell.y});
    draw_icon(game, canvas, tip->icon, (struct vec){rect_centre(cell).x, cell.y + middle - hop},
              fmin(cell.height - words - 12, cell.width * 0.8));
    text_draw_wrapped(
        canvas, _(tip->text),
        (struct rect){cell.x + 6, cell.y + cell.height - words - 4, cell.width - 12, words},
        (struct text_style){.size = roomy ? (cell.width > 200 ? TEXT_BODY : TEXT_SMALL + 2)
                                          : TEXT_SMALL,
                            .colour = COLOUR_TEXT});
}

// For an upright screen.
static void draw_row(const struct game *game, const struct canvas *canvas,
                     const struct game_tip *tip, struct rect cell) {
    double icon = fmin(cell.height - 4, cell.width * 0.22);
    draw_icon(game, canvas, tip->icon, (struct vec){cell.x + icon / 2, rect_centre(cell).y}, icon);
    text_draw_wrapped(
        canvas, _(tip->text),
        (struct rect){cell.x + icon + 8, cell.y, cell.width - icon - 14, cell.height},
        (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_TEXT, .align = ALIGN_LEFT});
}

static void draw_tips(const struct cabinet *cabinet, const struct canvas *canvas,
                      const struct game_options *options, struct rect box) {
    const struct game *game = games[cabinet->chosen];
    const struct game_tip *tips[ROW_LIMIT];
    int count = 0;
    for (const struct game_tip *tip = game_rule_set(options)->tips; tip->text && count < ROW_LIMIT;
         tip++) {
        tips[count++] = tip;
    }
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    int rows = tall ? count : count > 4 ? 2 : 1;
    for (int i = 0; i < count; i++) {
        int columns = (count + rows - 1) / rows;
        int row = i / columns;
        struct vec pitch = {box.width / columns, box.height / rows};
        double slide = 30 * (1 - ease_out((cabinet->page_age - 2 * i) / 14.0));
        struct rect cell = {box.x + i % columns * pitch.x + slide, box.y + row * pitch.y, pitch.x,
                            pitch.y};
        // They hop in turn, which leads the eye along.
        int since_turn = cabinet->page_age % (count * HOP_PITCH) - i * HOP_PITCH;
        double hop = 9 * ease_wave(clamp(since_turn, 0, HOP_PITCH / 2.0), HOP_PITCH);
        if (tall) {
            draw_row(game, canvas, tips[i], cell);
        } else {
            draw_tile(game, canvas, tips[i], rect_inset(cell, 4), hop);
        }
    }
}

void page_draw_help(const struct cabinet *cabinet, const struct canvas *canvas,
                    const struct game_options *options, int people, double time_left) {
    page_draw_scenery(cabinet, canvas);
    struct rect inside = page_draw_sheet(canvas, _("HOW TO PLAY"), games[cabinet->chosen]->colour);
    inside.height -= legend_draw(cabinet, canvas, options, people, inside) + 18;
    draw_tips(cabinet, canvas, options, inside);
    struct rect rule = {inside.x, inside.y + inside.height + 7, inside.width, 4};
    canvas_fill(canvas, rule, COLOUR_EDGE, 1);
    rule.width *= time_left;
    canvas_fill(canvas, rule, COLOUR_YELLOW, 1);
}

static void draw_help(const struct cabinet *cabinet, const struct canvas *canvas) {
    page_draw_help(cabinet, canvas, cabinet->visit.options, cabinet->visit.mode->people,
                   1 - (double)cabinet->page_age / SHOWN_TICKS);
    hints_draw_footer(
        cabinet, canvas,
        (struct hint[]){{N_("Play"), CONTROL_BUTTON1}, {N_("Back"), CONTROL_BUTTON2}, {0}}, false);
}

const struct page help_page = {"game", "help", true, .step = step_help, .draw = draw_help};
