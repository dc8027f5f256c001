#include "cabinet/show/ticket.h"

#include <glib.h>
#include <string.h>

#include "base/common.h"
#include "base/language.h"
#include "cabinet/widgets/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    NOTCH = 9,
    MARGIN = 8, // The sprite leaves this much room for the outline.
    LINE_TICKS = 3 * TICKS_PER_SECOND,
};

// The stub is square, and a notch at either end of its perforation parts it from the rest.
static void path_ticket(cairo_t *cr, struct rect box) {
    double right = box.x + box.width;
    double bottom = box.y + box.height;
    double tear = box.x + box.height;
    cairo_new_sub_path(cr);
    cairo_arc_negative(cr, box.x, box.y, NOTCH, TAU / 4, 0);
    cairo_arc_negative(cr, tear, box.y, NOTCH, TAU / 2, 0);
    cairo_arc_negative(cr, right, box.y, NOTCH, TAU / 2, TAU / 4);
    cairo_arc_negative(cr, right, bottom, NOTCH, -TAU / 4, -TAU / 2);
    cairo_arc_negative(cr, tear, bottom, NOTCH, 0, -TAU / 2);
    cairo_arc_negative(cr, box.x, bottom, NOTCH, 0, -TAU / 4);
    cairo_close_path(cr);
}

PAINTER(cabinet_ticket_sprite, struct colour_params) {
    struct rect box = rect_inset(sprite->box, MARGIN);
    path_ticket(cr, box);
    paint_solid(cr, params->colour, 3, 6);
    for (int y = NOTCH + 8; y < box.height - NOTCH - 4; y += 10) {
        path_circle(cr, box.x + box.height, box.y + y, 2);
    }
    paint_fill(cr, COLOUR_INK, 0.6);

    double side = box.height * 0.64;
    struct rect leaf =
        rect_around((struct vec){box.x + box.height / 2, rect_centre(box).y + 1}, side, side);
    path_rounded(cr, leaf, 6);
    paint_solid(cr, COLOUR_WHITE, 2.5, 3);
    path_rounded(cr, (struct rect){leaf.x, leaf.y, side, side * 0.27}, 5);
    paint_fill(cr, TICKET_CALENDAR, 1);
    for (int ring = 1; ring <= 2; ring++) {
        path_rounded(
            cr, rect_around((struct vec){leaf.x + side * (0.44 * ring - 0.16), leaf.y}, 6, 14), 3);
        paint_fill(cr, COLOUR_INK, 1);
    }
}

// The caller frees the text.
static char *format_invitation(const struct ticket *ticket) {
    if (ticket->age / LINE_TICKS % 2) {
        return g_strdup(_("The same game for all"));
    }
    return ticket->best
               ? g_strdup_printf(_("Beat %s: %d"), ticket->best->name, ticket->best->points)
               : g_strdup(_("Be the first today!"));
}

void ticket_draw(const struct ticket *ticket, const struct canvas *canvas, struct rect box) {
    box.x -= 400 * (1 - ease_out(ticket->age / 24.0));
    box.y += ticket->is_selected ? 3 * ease_wave(ticket->age, 40) : 0;
    struct sprite paper = cabinet_ticket_sprite(
        rect_inset((struct rect){0, 0, box.width, box.height}, -MARGIN),
        (struct colour_params){ticket->is_selected ? COLOUR_YELLOW : COLOUR_TEXT});
    sprite_draw(canvas, &paper, (struct vec){box.x, box.y});

    const char *day_of_month = ticket->day + strlen("YYYY-MM-");
    struct text_style style = {
        .size = round(box.height * 0.42), .colour = COLOUR_INK, .bare = true};
    text_draw(canvas, day_of_month + (day_of_month[0] == '0'),
              (struct vec){box.x + box.height / 2, box.y + box.height * 0.58}, style);

    double middle = box.x + (box.height + box.width) / 2;
    style.max_width = box.width - box.height - 22;
    style.size = round(box.height * 0.36);
    style.colour = TICKET_HEADING;
    text_draw(canvas, _("DAILY CHALLENGE"), (struct vec){middle, box.y + box.height * 0.3}, style);
    g_autofree char *invitation = format_invitation(ticket);
    style.size = fmax(TEXT_SMALL, round(box.height * 0.28));
    style.colour = COLOUR_INK;
    text_draw(canvas, invitation, (struct vec){middle, box.y + box.height * 0.67}, style);
}
