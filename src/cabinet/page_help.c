// How to play: the game's tips, and what each control does.
#include <glib.h>

#include "cabinet/hints.h"
#include "gfx/ease.h"
#include "gfx/paint.h"
#include "gfx/text.h"
#include "gfx/widgets.h"

enum {
    SHOWN_TICKS = 12 * TICKS_PER_SECOND,
    ROW_LIMIT = 10,
    CONTROL_PITCH = 44,
    CONTROL_GAP = 22,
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

static void draw_tips(const struct cabinet *cabinet, const struct canvas *canvas,
                      const struct section *options, struct rect box) {
    const struct game *game = games[cabinet->chosen];
    const struct game_tip *tips[ROW_LIMIT];
    int count = 0;
    for (const struct game_tip *tip = game->tips; tip->text && count < ROW_LIMIT; tip++) {
        if (game_offers(options, tip->offered)) {
            tips[count++] = tip;
        }
    }
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    int columns = count > 4 && !tall ? 2 : 1;
    int rows = MAX((count + columns - 1) / columns, 1);
    double pitch = box.height / rows;
    double icon = fmin(fmin(pitch - 4, TIP_ICON_SIZE), box.width / columns * 0.22);
    struct text_style style = {.size = tall || columns > 1 ? TEXT_SMALL + 2 * !tall : 34,
                               .colour = COLOUR_TEXT,
                               .align = ALIGN_LEFT};
    for (int i = 0; i < count; i++) {
        int column = i / rows;
        double slide = 30 * (1 - ease_out((cabinet->page_age - 2 * i) / 14.0));
        struct rect cell = {box.x + column * box.width / columns + slide, box.y + i % rows * pitch,
                            box.width / columns, pitch};
        struct sprite picture = {game->look->paint_tip_icon,
                                 rect_around((struct vec){0}, TIP_ICON_SIZE, TIP_ICON_SIZE),
                                 .variant = tips[i]->icon};
        canvas_push_offset(canvas, (struct vec){cell.x + icon / 2, cell.y + pitch / 2},
                           icon / TIP_ICON_SIZE);
        sprite_draw(canvas, &picture, (struct vec){0});
        canvas_pop(canvas);
        double indent = icon + (tall ? 8 : 18);
        text_draw_wrapped(canvas, _(tips[i]->text),
                          (struct rect){cell.x + indent, cell.y, cell.width - indent - 6, pitch},
                          style);
    }
}

// Flows one player's controls into centred lines from the top of `box`, and returns their height.
// With no canvas it only measures.
static double flow_controls(const struct cabinet *cabinet, const struct canvas *canvas,
                            const struct section *options, int player, struct rect box) {
    struct hint hints[CONTROL_COUNT + 1] = {0};
    int count = 0;
    for (const struct game_control *row = games[cabinet->chosen]->controls; row->action; row++) {
        if (game_offers(options, row->offered) && count < CONTROL_COUNT - 1) {
            hints[count++] = (struct hint){row->action, row->control};
        }
    }
    hints[count++] = (struct hint){N_("Pause"), CONTROL_START};
    double y = box.y;
    for (int first = 0, end = 0; first < count; first = end) {
        double width = hints_width(cabinet, player, hints[end++]);
        while (end < count &&
               width + CONTROL_GAP + hints_width(cabinet, player, hints[end]) <= box.width) {
            width += CONTROL_GAP + hints_width(cabinet, player, hints[end++]);
        }
        struct vec at = {box.x + (box.width - width) / 2, y + CONTROL_PITCH / 2.0};
        for (int i = first; canvas && i < end; i++) {
            hints_draw(cabinet, canvas, player, hints[i], at);
            at.x += hints_width(cabinet, player, hints[i]) + CONTROL_GAP;
        }
        y += CONTROL_PITCH;
    }
    return y - box.y;
}

// Along the foot of `box`. Returns their height.
static double draw_controls(const struct cabinet *cabinet, const struct canvas *canvas,
                            const struct section *options, int people, struct rect box) {
    // Two people at one keyboard have different keys; two panels are alike.
    int shown = cabinet->layout == LAYOUT_DESKTOP ? people : 1;
    double indent = shown > 1 ? 40 : 0;
    struct rect lines = {box.x + indent, box.y + box.height, box.width - indent, 0};
    for (int player = shown - 1; player >= 0; player--) {
        lines.y -= flow_controls(cabinet, NULL, options, player, lines);
        flow_controls(cabinet, canvas, options, player, lines);
        if (shown > 1) {
            text_draw(canvas, player ? "2P" : "1P",
                      (struct vec){box.x + indent / 2, lines.y + CONTROL_PITCH / 2.0},
                      (struct text_style){.size = TEXT_BODY, .colour = colour_of_player(player)});
        }
    }
    return box.y + box.height - lines.y;
}

void page_draw_help(const struct cabinet *cabinet, const struct canvas *canvas,
                    const struct section *options, int people, double time_left) {
    page_draw_scenery(cabinet, canvas);
    struct rect inside = page_draw_sheet(canvas, _("HOW TO PLAY"), games[cabinet->chosen]->colour);
    inside.height -= draw_controls(cabinet, canvas, options, people, inside) + 18;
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
