#include "cabinet/link/link_art.h"

#include "base/language.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    FLOOR_Y = 350,
    CABINET_WIDTH = 132,
    DOT_PITCH = 17,
    CABLE_SAG = 34,
};

// The origin is the middle of the cabinet's foot.
PAINTER(linked_cabinet_sprite, struct colour_params) {
    uint32_t colour = params->colour;
    paint_glow(cr, 0, -120, 125, colour, 0.3);
    path_svg(cr, "M-54 0 L-54 -76 L-66 -84 L-66 -100 L-54 -112 L-54 -176 L-60 -180 L-60 -212 "
                 "L60 -212 L60 -180 L54 -176 L54 -112 L66 -100 L66 -84 L54 -76 L54 0 Z");
    paint_solid(cr, colour, 4, 8);
    path_rounded(cr, (struct rect){-52, -206, 104, 22}, 5);
    paint_gradient(cr, COLOUR_TEXT, COLOUR_YELLOW);
    path_rounded(cr, (struct rect){-45, -176, 90, 62}, 9);
    paint_fill(cr, COLOUR_INK, 1);
    path_svg(cr, "M-50 -108 L50 -108 L60 -98 L60 -88 L-60 -88 L-60 -98 Z");
    paint_fill(cr, COLOUR_PANEL, 1);
    path_svg(cr, "M-30 -96 L-33 -112");
    paint_stroke(cr, COLOUR_MUTED, 1, 4);
    path_circle(cr, -33, -115, 7);
    paint_solid(cr, COLOUR_WARNING, 2, 2);
    for (int button = 0; button < 3; button++) {
        path_ellipse(cr, 6 + 17 * button, -98, 6, 4, 0);
        paint_fill(cr, COLOUR_YELLOW, 1);
    }
    path_rounded(cr, (struct rect){-24, -62, 48, 46}, 5);
    paint_fill(cr, COLOUR_PANEL, 1);
    for (int slot = -1; slot <= 1; slot += 2) {
        path_rounded(cr, (struct rect){10 * slot - 5, -54, 10, 15}, 2);
        paint_fill(cr, COLOUR_WARNING, 1);
    }
}

PAINTER(cable_dot_sprite, struct colour_params) {
    paint_glow(cr, 0, 0, 14, params->colour, 0.55);
    path_circle(cr, 0, 0, 5);
    paint_fill(cr, params->colour, 1);
}

struct rect link_art_box(double canvas_width) {
    // An upright screen has its credits above the footer.
    double height = canvas_shape(canvas_width) == SHAPE_TALL ? 160 : 180;
    double width = fmin(620, canvas_safe_area(canvas_width).width - 24);
    return (struct rect){(canvas_width - width) / 2, FLOOR_Y + 80, width, height};
}

static uint32_t colour_of_dot(const struct link_art *art, int dot) {
    int phase = art->age / 3;
    bool goes_out = (dot + 8 - phase % 8) % 8 < 2;
    bool comes_in = (dot + phase) % 8 < 2;
    if (goes_out && (art->cable == CABLE_CALLING || art->cable == CABLE_JOINED)) {
        return colour_of_player(art->player);
    }
    return comes_in && (art->cable == CABLE_CALLED || art->cable == CABLE_JOINED)
               ? colour_of_player(!art->player)
               : COLOUR_EDGE;
}

static void draw_cable(const struct link_art *art, const struct canvas *canvas, double reach) {
    int half = (int)(reach / DOT_PITCH);
    for (int dot = 0; dot <= 2 * half; dot++) {
        double along = (double)dot / half - 1;
        if (art->cable == CABLE_BROKEN && fabs(along) < 0.3) {
            continue;
        }
        struct sprite sprite = cable_dot_sprite(rect_around((struct vec){0, 0}, 28, 28),
                                                (struct colour_params){colour_of_dot(art, dot)});
        sprite_draw(canvas, &sprite,
                    (struct vec){canvas->width / 2 + along * reach,
                                 FLOOR_Y - 14 - CABLE_SAG * along * along});
    }
}

static void draw_cabinet(const struct canvas *canvas, double x, double room, int player,
                         const char *name) {
    uint32_t colour = colour_of_player(player);
    struct sprite sprite =
        linked_cabinet_sprite((struct rect){-125, -245, 250, 250}, (struct colour_params){colour});
    sprite_draw(canvas, &sprite, (struct vec){x, FLOOR_Y});
    text_draw(canvas, player ? _("2P") : _("1P"), (struct vec){x, FLOOR_Y - 146},
              (struct text_style){.size = TEXT_LARGE, .colour = colour, .display = true});
    text_draw_wrapped(canvas, name, rect_around((struct vec){x, FLOOR_Y + 36}, room, 62),
                      (struct text_style){.size = TEXT_SMALL + 2, .colour = COLOUR_TEXT});
}

void link_art_draw(const struct link_art *art, const struct canvas *canvas) {
    struct rect safe = canvas_safe_area(canvas->width);
    double middle = canvas->width / 2;
    double apart = fmin(250, safe.width / 2 - CABINET_WIDTH / 2.0 - 14);
    double room = fmin(340, safe.width / 2 - 12);
    art->game->art->draw_backdrop(canvas);
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND, 0.72);
    text_draw_transformed(
        canvas, art->headline, (struct vec){middle, 76},
        (struct text_style){.size = 84,
                            .colour = art->cable == CABLE_BROKEN ? COLOUR_WARNING : COLOUR_YELLOW,
                            .max_width = safe.width - 20,
                            .display = true},
        transform_of(ease_pop(0.3 + art->age / 20.0), 1));
    draw_cable(art, canvas, apart - 40);
    draw_cabinet(canvas, middle - apart, room, art->player, _("You"));
    draw_cabinet(canvas, middle + apart, room, !art->player, art->other_name);
    widget_panel(canvas, rect_inset(link_art_box(canvas->width), -10), art->game->colour);
}
