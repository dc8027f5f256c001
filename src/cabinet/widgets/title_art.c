#include "cabinet/widgets/title_art.h"

#include "gfx/palette.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

struct layout {
    struct vec title, tagline, hero;
    double title_size, hero_scale;
    struct rect list;
};

static struct layout lay_out(const struct rule_set *rule_set, double width) {
    int rows = TITLE_ROWS_AFTER_MODES;
    for (const struct game_mode *mode = rule_set->modes; mode->label; mode++) {
        rows++;
    }
    struct rect safe = canvas_safe_area(width);
    if (canvas_shape(width) == SHAPE_TALL) {
        // A long list takes room from the hero, so that it stays legible.
        double height = rows > 7 ? 40.0 * rows : fmin(52.0 * rows, 252);
        struct rect list = {safe.x + 16, 584 - height, safe.width - 32, height};
        double room = list.y - 20 - 170;
        return (struct layout){{width / 2, 82},
                               {width / 2, 150},
                               {width / 2, 170 + room / 2},
                               96,
                               fmin(room / HERO_HEIGHT, safe.width / HERO_WIDTH),
                               list};
    }
    double list_width = fmin(420, safe.width * 0.42);
    double hero_scale = fmin(1.3, safe.width * 0.5 / HERO_WIDTH);
    double hero_width = hero_scale * HERO_WIDTH;
    double left = (width - hero_width - list_width - 50) / 2;
    struct vec list_centre = {left + hero_width + 40 + list_width / 2, 430};
    return (struct layout){{width / 2, 106},
                           {width / 2, 204},
                           {left + hero_width / 2, 430},
                           144,
                           hero_scale,
                           rect_around(list_centre, list_width, fmin(64.0 * rows, 348))};
}

struct rect title_art_list_box(const struct rule_set *rule_set, double canvas_width) {
    return lay_out(rule_set, canvas_width).list;
}

void title_art_draw_hero(const struct canvas *canvas, const struct game *game, struct vec at,
                         double scale) {
    canvas_push_offset(canvas, at, scale);
    game->art->draw_hero(canvas);
    canvas_pop(canvas);
}

void title_art_draw(const struct canvas *canvas, const struct game_options *options, int age) {
    const struct game *game = options->game;
    struct layout layout = lay_out(game_rule_set(options), canvas->width);
    double room = canvas_safe_area(canvas->width).width;
    game->art->draw_backdrop(canvas);
    layout.hero.y += 5 * ease_wave(age, 140);
    layout.hero.x -= 120 * (1 - ease_out(age / 20.0));
    title_art_draw_hero(canvas, game, layout.hero, layout.hero_scale);

    struct text_style headline = {
        .size = layout.title_size, .colour = game->colour, .max_width = room - 20, .display = true};
    struct transform transform = transform_of(ease_pop(0.3 + age / 20.0), 1);
    if (game->art->draw_logo) {
        canvas_push_offset(canvas, layout.title, fmin(room / LOGO_WIDTH, 1));
        game->art->draw_logo(canvas, transform);
        canvas_pop(canvas);
    } else {
        text_draw_transformed(canvas, _(game->title), layout.title, headline, transform);
    }
    text_draw(canvas, _(game->tagline), layout.tagline,
              (struct text_style){.size = TEXT_BODY + 2, .colour = COLOUR_TEXT, .max_width = room});
    widget_panel(canvas, rect_inset(layout.list, -12), game->colour);
}
