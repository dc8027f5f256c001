// A player's panel: commander, lives or flags, and what the power-ups have done.
#include "games/tanks/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    GAUGES = 4,
    COLOUR_UNLIT = 0x3a2f73,
};

static void paint_commander(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, sprite->box.width / 112, sprite->box.width / 112);
    tanks_paint_commander(cr, sprite->variant % MAX_PLAYERS,
                          (enum mood)(sprite->variant / MAX_PLAYERS));
}

static void paint_life(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, sprite->box.width / 130, sprite->box.width / 130);
    cairo_rotate(cr, -TAU / 4);
    cairo_translate(cr, -6, 0);
    tanks_paint_whole_tank(cr, sprite->colour, sprite->variant);
}

static void paint_trophy(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, sprite->box.width / 106, sprite->box.width / 106);
    tanks_paint_flag(cr, sprite->colour, sprite->variant, 1);
}

static void paint_symbol(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, sprite->box.width / 104, sprite->box.width / 104);
    tanks_paint_power_symbol(cr, (enum power)sprite->variant);
}

static void draw_commander(const struct scene *scene, const struct canvas *canvas, struct vec at,
                           double size, int player) {
    const struct tanks_state *state = scene->state;
    enum mood mood = MOOD_KEEN;
    if (!tank_on_field(&state->tanks[player]) || state->winner == 2 - player) {
        mood = MOOD_DAZED;
    } else if (!tank_on_field(&state->tanks[!player]) || state->winner == player + 1) {
        mood = MOOD_GLAD;
    }
    sprite_draw(canvas,
                &(struct sprite){paint_commander, rect_around((struct vec){0}, size, size),
                                 .variant = player + MAX_PLAYERS * (int)mood,
                                 .set_size = MAX_PLAYERS * MOOD_COUNT},
                at);
}

// Spare lives, or the flags that are taken and still to take, in rows of `columns`.
static void draw_stock(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                       int columns, int player) {
    const struct tanks_state *state = scene->state;
    const struct tanks_content *content = scene->content;
    const struct tank *tank = &state->tanks[player];
    int places = state->flag_mode ? content->flags_to_win : content->rules->top_lives;
    int lit = state->flag_mode ? tank->captures : tank->lives;
    int whose = state->flag_mode ? !player : player;
    double pitch = rect.width / columns;
    for (int i = 0; i < places; i++) {
        int row = i / columns;
        int in_row = least(columns, places - row * columns);
        struct sprite icon = {state->flag_mode ? paint_trophy : paint_life,
                              rect_around((struct vec){0}, pitch, pitch), colour_of_player(whose),
                              .variant = whose};
        struct vec at = {rect_centre(rect).x + (i % columns - (in_row - 1) / 2.0) * pitch,
                         rect.y + (row + 0.5) * pitch};
        bool nearly = state->flags[!player].carried && i == lit && scene->age % 30 < 15;
        double unlit = state->flag_mode ? 0.35 : 0.14;
        sprite_draw_transformed(canvas, &icon, at, transform_of(1, i < lit || nearly ? 1 : unlit));
    }
}

static void draw_gauges(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                        int columns, int player) {
    const struct tanks_rules *rules = ((const struct tanks_content *)scene->content)->rules;
    const struct tank *tank = &((const struct tanks_state *)scene->state)->tanks[player];
    const struct tank_figure *figure = &((const struct tanks_view *)scene->view)->figures[player];
    const struct {
        enum power power;
        int gained, range, step;
    } gauges[GAUGES] = {
        {tank->due_side < rules->side ? POWER_SHRINK : POWER_GROW,
         tank->due_side - rules->least_side, rules->top_side - rules->least_side, rules->side_step},
        {POWER_SPEED, tank->speed - rules->speed, rules->top_speed - rules->speed,
         rules->speed_step},
        {POWER_SHELL, tank->shell_grade, COUNT_OF(rules->shell_speeds) - 1, 1},
        {POWER_RELOAD, rules->reload_ticks - tank->reload_ticks,
         rules->reload_ticks - rules->least_reload_ticks, rules->reload_step},
    };
    double width = rect.width / columns;
    double height = rect.height * columns / GAUGES;
    double icon = fmin(height - 2, 28);
    for (int i = 0; i < GAUGES; i++) {
        int row = i / columns;
        struct vec at = {rect.x + i % columns * width, rect.y + (row + 0.5) * height};
        sprite_draw(canvas,
                    &(struct sprite){paint_symbol, rect_around((struct vec){0}, icon, icon),
                                     .variant = (int)gauges[i].power},
                    (struct vec){at.x + icon / 2, at.y});
        int pips = gauges[i].range / gauges[i].step + 1;
        double pitch = (width - icon - 6) / pips;
        uint32_t lit = figure->power_glow[gauges[i].power] % 16 > 7
                           ? COLOUR_WHITE
                           : tanks_power_colour(gauges[i].power);
        for (int pip = 0; pip < pips; pip++) {
            canvas_fill(canvas,
                        (struct rect){at.x + icon + 5 + pip * pitch, at.y - 6, pitch - 2, 12},
                        pip <= gauges[i].gained / gauges[i].step ? lit : COLOUR_UNLIT, 1);
        }
    }
}

void tanks_draw_panel(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                      int player) {
    struct text_style name = {.size = 36, .colour = colour_of_player(player), .display = true};
    struct rect inside = rect_inset(rect, 12);
    double middle = rect_centre(rect).x;
    widget_panel(canvas, rect, colour_of_player(player));
    if (rect.width > rect.height) {
        // Lying, for an upright screen.
        double face = rect.height - 14;
        struct rect right = {inside.x + face, rect.y + 5, inside.width - face, 0};
        draw_commander(scene, canvas, (struct vec){rect.x + 6 + face / 2, rect_centre(rect).y},
                       face, player);
        name.size = 30;
        text_draw(canvas, scene->names[player], (struct vec){right.x + 28, rect.y + 23}, name);
        draw_stock(scene, canvas, (struct rect){right.x + right.width - 170, right.y, 170, 0}, 5,
                   player);
        draw_gauges(scene, canvas,
                    (struct rect){right.x, rect.y + 42, right.width, rect.height - 48}, 2, player);
        return;
    }
    bool narrow = rect.width < 170;
    double face = narrow ? 92 : 124;
    draw_commander(scene, canvas, (struct vec){middle, rect.y + 8 + face / 2}, face, player);
    text_draw(canvas, scene->names[player], (struct vec){middle, rect.y + face + 30}, name);
    draw_stock(scene, canvas, (struct rect){inside.x, rect.y + face + 56, inside.width, 0},
               narrow ? 3 : 5, player);
    draw_gauges(scene, canvas,
                (struct rect){inside.x, inside.y + inside.height - 124, inside.width, 124}, 1,
                player);
}
