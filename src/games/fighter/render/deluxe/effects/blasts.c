#include "games/fighter/render/deluxe/effects/blasts.h"

#include "games/fighter/render/deluxe/effects/bursts.h"
#include "games/fighter/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"

enum {
    FRAME_COUNT = 6,
    RAY_COUNT = 18,
};

static void paint_impact(cairo_t *cr, uint32_t colour, double spent) {
    double out = ease_out(spent + 0.2);
    path_ellipse(cr, 0, 0, 86 * out, 140 * out, 0);
    paint_stroke(cr, colour, 1, 16 * (1 - spent) * (1 - spent));
    for (int i = 0; i < 9; i++) {
        double angle = (i - 4) * 0.3 + (i % 4 == 0 ? TAU / 2 : 0);
        double reach = 120 + 70 * fighter_scatter(i);
        fighter_path_needle(cr, angle, reach * spent * 0.9, reach * out, 7 * (1 - spent));
    }
    paint_fill(cr, colour, 1);
}

static void paint_shatter(cairo_t *cr, uint32_t colour, double spent) {
    for (int i = 0; i < 16; i++) {
        double out = (70 + 100 * fighter_scatter(i)) * ease_out(spent + 0.15);
        double size = (22 + 18 * fighter_scatter(i + 40)) * (1 - 0.7 * spent);
        paint_push(cr, out * cos(i * 2.4) * 0.9, out * sin(i * 2.4) * 0.85 + 30 * spent * spent, 1,
                   i + 5 * spent);
        cairo_move_to(cr, size, 0);
        cairo_line_to(cr, -size * 0.6, size * 0.5);
        cairo_line_to(cr, -size * 0.3, -size * 0.6);
        cairo_close_path(cr);
        paint_solid(cr, i % 3 ? colour : COLOUR_WHITE, 2.5, 4);
        cairo_restore(cr);
    }
}

static void paint_rays(cairo_t *cr, uint32_t colour, double spent) {
    for (int i = 0; i < RAY_COUNT; i++) {
        double reach = 300 + 130 * fighter_scatter(i + (int)(spent * 99));
        fighter_path_needle(cr, TAU * (i + spent) / RAY_COUNT, 40 + 160 * spent * spent, reach,
                            i % 2 ? 9 : 20 * (1 - spent / 2));
    }
    paint_fill(cr, colour, 1);
    path_circle(cr, 0, 0, lerp(400, 120, spent));
    paint_stroke(cr, COLOUR_WHITE, 1, 3 + 8 * spent);
}

// The two halves of a melon fly apart.
static void paint_melon(cairo_t *cr, uint32_t rind, double spent) {
    for (int way = -1; way <= 1; way += 2) {
        paint_push(cr, way * (24 + 110 * spent), 260 * spent * (spent - 0.5), 1,
                   way * (spent * 2.4 - 1.2));
        cairo_arc(cr, 0, -12, 48, 0, TAU / 2);
        cairo_close_path(cr);
        paint_solid(cr, rind, 4, 0);
        cairo_arc(cr, 0, -12, 38, 0, TAU / 2);
        paint_fill(cr, MELON_FLESH, 1);
        for (int seed = -1; seed <= 1; seed++) {
            path_ellipse(cr, seed * 18, 8 - abs(seed) * 8, 3, 5, -seed);
        }
        paint_fill(cr, COLOUR_INK, 1);
        cairo_restore(cr);
    }
}

struct PACKED blast_params {
    int kind;
    uint32_t colour;
    bool towers;
    int frame;
};

SET_PAINTER(fighter_blast_sprite, struct blast_params, frame, FRAME_COUNT) {
    double spent = (double)params->frame / FRAME_COUNT;
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    switch (params->kind) {
    case BLAST_IMPACT:
        paint_impact(cr, params->colour, spent);
        break;
    case BLAST_SHATTER:
        paint_shatter(cr, params->colour, spent);
        break;
    case BLAST_RAYS:
        paint_rays(cr, params->colour, spent);
        break;
    case BLAST_MELON:
        paint_melon(cr, params->colour, spent);
        break;
    default:
        fighter_paint_burst(cr, params->kind, params->towers, params->colour, spent);
    }
}

struct blast fighter_blast(int kind, uint32_t colour) {
    int frame_ticks = kind == BLAST_IMPACT ? 2 : 4;
    return (struct blast){kind, colour, .behind = kind == BLAST_RAYS,
                          .life = FRAME_COUNT * frame_ticks};
}

struct blast fighter_burst_blast(int burst, bool towers, uint32_t colour) {
    int frame_ticks = burst == BURST_NONE ? 0 : towers ? 5 : 3;
    return (struct blast){burst, colour, .towers = towers, .behind = true,
                          .life = FRAME_COUNT * frame_ticks};
}

static struct sprite sprite_of(const struct blast *blast, int frame) {
    double side = blast->kind == BLAST_RAYS ? 870 : blast->kind < BURST_COUNT ? BURST_SIZE : 400;
    struct rect box = blast->towers ? (struct rect){-TOWER_WIDTH / 2.0, -TOWER_HEIGHT, TOWER_WIDTH,
                                                    TOWER_HEIGHT + 30}
                                    : rect_around((struct vec){0}, side, side);
    return fighter_blast_sprite(
        box, (struct blast_params){blast->kind, blast->colour, blast->towers, frame});
}

void fighter_draw_blast(const struct canvas *field, const struct blast *blast) {
    int frame = blast->age * FRAME_COUNT / blast->life;
    struct sprite sprite = sprite_of(blast, frame);
    sprite_draw_altered(field, &sprite, blast->at, blast->mirrored, 0);
    if (frame + 1 < FRAME_COUNT) {
        sprite = sprite_of(blast, frame + 1);
        sprite_draw_transformed(field, &sprite, blast->at, transform_of(1, 0));
    }
}

void fighter_prefetch_blast(const struct canvas *field, struct blast blast) {
    if (blast.life > 0) {
        struct canvas prefetch = field->prefetch ? *field : canvas_prefetch(field);
        struct sprite sprite = sprite_of(&blast, 0);
        sprite_draw(&prefetch, &sprite, blast.at);
    }
}
