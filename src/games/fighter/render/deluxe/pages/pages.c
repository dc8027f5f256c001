#include "games/fighter/render/deluxe/pages/pages.h"

#include "base/language.h"
#include "engine/hud.h"
#include "engine/show/ending.h"
#include "engine/show/tally.h"
#include "games/fighter/content/story/story_file.h"
#include "games/fighter/render/actor/portrait.h"
#include "games/fighter/render/deluxe/pages/city_map.h"
#include "games/fighter/render/deluxe/pages/cutscene.h"
#include "games/fighter/render/deluxe/pages/posters.h"
#include "games/fighter/render/deluxe/pages/props.h"
#include "games/fighter/rules/deluxe/state.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    MAP_TICKS = DELUXE_VERSUS_TICKS * 2 / 5,
    LINE_AGE = 24, // The winner speaks at this age.
};

static const struct {
    const char *label, *icon;
} tally_items[TALLY_ITEM_COUNT] = {
    [TALLY_ROUNDS] = {N_("Rounds won"), "rounds"},
    [TALLY_HEALTH] = {N_("Health left"), "health"},
    [TALLY_SECONDS] = {N_("Seconds left"), "seconds"},
    [TALLY_PERFECTS] = {N_("Perfect rounds"), "perfects"},
    [TALLY_SUPER_FINISHES] = {N_("Super finishes"), "supers"},
    [TALLY_MELONS] = {N_("Melons"), "melons"},
    [TALLY_GOLD_MELONS] = {N_("Gold melons"), "gold_melons"},
    [TALLY_BEST_CHAIN] = {N_("Longest run"), "chain"},
};

bool fighter_deluxe_shows_page(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    return state->phase == DELUXE_VERSUS || state->phase >= DELUXE_RESULT;
}

static struct actor actor_of(const struct scene *scene, int player, int facing) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_content *content = scene->content;
    bool other = player == 1 && (state->fighters[0] == state->fighters[1] || state->enraged);
    return (struct actor){content->characters[state->fighters[player]], other, .facing = facing};
}

static void draw_tally_icon(const struct canvas *canvas, int item, struct vec at) {
    fighter_draw_story_prop(canvas, tally_items[item].icon, at, TALLY_ICON_SIZE / 110.0);
}

static struct tally tally_of(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    struct actor actor = actor_of(scene, 0, 1);
    bool bonus = state->bonus.playing;
    struct tally tally = {
        .colour = actor_colour(&actor), .players = 1, .draw_icon = draw_tally_icon};
    for (int item = bonus ? TALLY_MELONS : 0; item < (bonus ? TALLY_ITEM_COUNT : TALLY_MELONS);
         item++) {
        tally.rows[tally.row_count++] = (struct tally_row){tally_items[item].label,
                                                           {state->tally.counts[item]},
                                                           {state->tally.points[item]},
                                                           item};
    }
    return tally;
}

static void play_versus(const struct scene *scene, int age) {
    mixer_play_tune(scene->mixer, "fighter/title");
    if (age > 10 && age <= JOURNEY_TICKS && age % 12 == 0) {
        mixer_play_effect(scene->mixer, "fighter/land", 0, age / 6);
    } else if (age == MAP_TICKS) {
        mixer_play_effect(scene->mixer, "fighter/versus", 0, 0);
    }
}

void fighter_deluxe_play_page(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    if (state->phase == DELUXE_VERSUS) {
        play_versus(scene, state->phase_age);
    } else if (state->phase == DELUXE_ENDING) {
        ending_play(scene, "fighter-music/ending");
    } else {
        bool lost = state->is_ladder && state->phase == DELUXE_RESULT && state->bout_winner != 1;
        mixer_play_tune(scene->mixer, lost ? "fighter/title" : "fighter-music/winner");
        if (state->phase == DELUXE_TALLY) {
            struct tally tally = tally_of(scene);
            tally_play(scene, &tally, state->phase_age + 1);
        }
    }
}

static const char *win_line(const struct scene *scene, const struct character *winner,
                            const struct character *loser) {
    const struct deluxe_fighter_state *state = scene->state;
    // These stay the same while the page is showing, and differ from one bout to the next.
    int choice = state->time_left + state->bodies[0].health + state->bodies[1].health;
    const char *line = fighter_win_line(fighter_story_of(winner), loser->id, MAX(choice, 0));
    return winner->pack || !line ? fighter_boast(winner) : _(line);
}

// Draws the loser's bruised portrait in `box`, with the bout's numbers beside it.
static void draw_record(const struct scene *scene, const struct canvas *canvas, int player,
                        struct rect box) {
    const struct deluxe_fighter_state *state = scene->state;
    struct actor loser = actor_of(scene, !player, -1);
    widget_panel(canvas, box, COLOUR_EDGE);
    double side = box.height - 20;
    fighter_draw_portrait(canvas, &loser, FACE_OUT,
                          (struct rect){box.x + box.width - side - 10, box.y + 10, side, side});
    g_autofree char *rounds =
        g_strdup_printf("%d-%d", state->records[player].rounds, state->records[!player].rounds);
    g_autofree char *combo = g_strdup_printf("%d", state->records[player].best_combo);
    const char *rows[][2] = {{_("Rounds won"), rounds}, {_("Best combo"), combo}};
    double size = box.height < 120 ? TEXT_SMALL : TEXT_BODY;
    for (int row = 0; row < COUNT_OF(rows); row++) {
        double y = box.y + box.height * (0.32 + 0.36 * row);
        text_draw(canvas, rows[row][0], (struct vec){box.x + 20, y},
                  (struct text_style){size, COLOUR_MUTED, .align = ALIGN_LEFT});
        text_draw(canvas, rows[row][1], (struct vec){box.x + box.width - side - 28, y},
                  (struct text_style){size + 4, COLOUR_YELLOW, .align = ALIGN_RIGHT});
    }
}

static void draw_result(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_fighter_state *state = scene->state;
    int age = state->phase_age;
    bool drawn = state->bout_winner == WINNER_DRAW;
    int player = drawn ? 0 : state->bout_winner - 1;
    struct actor winner = actor_of(scene, player, 1);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    struct rect safe = canvas_safe_area(canvas->width);
    double left = tall ? safe.x + 4 : canvas->width * 0.49;
    double width = safe.x + safe.width - 4 - left;
    fighter_draw_winner(canvas, &winner, drawn ? "lose" : "win", false, age);
    g_autofree char *title =
        drawn ? g_strdup(_("DRAW")) : g_strdup_printf(_("%s WINS"), fighter_name(winner.character));
    text_draw_transformed(
        canvas, title, (struct vec){left + width / 2, tall ? 62 : 130},
        (struct text_style){tall ? 56 : 104, COLOUR_YELLOW, .max_width = width, .display = true},
        transform_of(ease_pop(age / 14.0), 1));
    if (age >= LINE_AGE) {
        double rise = round(14 * (1 - ease_pop((age - LINE_AGE) / 10.0)));
        fighter_draw_balloon(
            canvas,
            drawn ? _("Nobody takes the belt tonight.")
                  : win_line(scene, winner.character, actor_of(scene, !player, 1).character),
            (struct rect){left, (tall ? 420 : 230) + rise, width, tall ? 106 : 190}, tall ? 0 : -1,
            tall ? TEXT_SMALL + 2 : round(width / 13));
    }
    double slide = round(canvas->width * (1 - ease_out((age - 8) / 20.0)));
    draw_record(scene, canvas, player,
                (struct rect){left + slide, tall ? 540 : 460, width, tall ? 96 : 150});
}

static const struct story *ending_of(const struct scene *scene) {
    const struct story *story = fighter_story_of(actor_of(scene, 0, 1).character);
    return story->scene_count > 0 ? story : fighter_story("guest");
}

static void draw_ending_scene(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_content *content = scene->content;
    fighter_draw_cutscene(canvas,
                          &(struct cutscene){ending_of(scene), ENDING_STORY_TICKS,
                                             actor_of(scene, 0, 1).character, content->characters,
                                             content->boss + 1},
                          scene->closing);
}

// Has the page that follows the tally painted in the background.
static void prefetch_after_tally(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_fighter_state *state = scene->state;
    struct canvas prefetch = canvas_prefetch(canvas);
    if (state->bout == BOSS_BOUT) {
        draw_ending_scene(scene, &prefetch);
    } else {
        fighter_draw_city_map(scene, &prefetch, 0);
    }
}

static void draw_tally(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_fighter_state *state = scene->state;
    struct actor actor = actor_of(scene, 0, 1);
    struct tally tally = tally_of(scene);
    enum canvas_shape shape = canvas_shape(canvas->width);
    fighter_draw_winner(canvas, &actor, "win2", shape == SHAPE_BOX, state->phase_age);
    // The tally moves aside for the fighter, unless the screen is upright.
    double shift =
        shape == SHAPE_TALL ? 0 : round(canvas->width * (shape == SHAPE_BOX ? 0.125 : 0.19));
    canvas_push_offset(canvas, (struct vec){shift, 0}, 1);
    tally_draw(scene, canvas, &tally, state->phase_age + 1);
    hud_draw_score(scene, canvas,
                   rect_around((struct vec){canvas->width / 2, shift > 0 ? 610 : 626}, 300, 46), 0);
    canvas_pop(canvas);
}

static void draw_versus(const struct scene *scene, const struct canvas *canvas, int age) {
    const struct deluxe_fighter_state *state = scene->state;
    struct actor actors[] = {actor_of(scene, 0, 1), actor_of(scene, 1, -1)};
    if (state->is_ladder && age < MAP_TICKS) {
        struct canvas prefetch = canvas_prefetch(canvas);
        fighter_draw_city_map(scene, canvas, age);
        fighter_draw_face_off(&prefetch, actors, true, age % 2 * MAP_TICKS);
    } else {
        fighter_draw_face_off(canvas, actors, true, age - (state->is_ladder ? MAP_TICKS : 0));
    }
}

void fighter_deluxe_draw_page(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_fighter_state *state = scene->state;
    if (state->phase == DELUXE_ENDING) {
        draw_ending_scene(scene, canvas);
        ending_draw(scene, canvas, ending_of(scene)->captions);
        return;
    }
    if (state->phase == DELUXE_VERSUS) {
        draw_versus(scene, canvas, state->phase_age);
    } else if (state->phase == DELUXE_RESULT) {
        draw_result(scene, canvas);
    } else {
        draw_tally(scene, canvas);
        prefetch_after_tally(scene, canvas);
    }
    if (!scene->preview) {
        // Once the game is over the cabinet has the buttons, and start moves on.
        widget_control(canvas, (struct vec){canvas->width / 2 - 36, 674}, 34,
                       state->winner == WINNER_NONE ? CONTROL_BUTTON1 : CONTROL_START);
        text_draw(canvas, _("Next"), (struct vec){canvas->width / 2 - 12, 674},
                  (struct text_style){TEXT_SMALL + 2, COLOUR_TEXT, ALIGN_LEFT, .max_width = 160});
    }
}
