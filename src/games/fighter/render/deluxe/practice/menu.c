#include "games/fighter/render/deluxe/practice/menu.h"

#include <glib.h>

#include "base/language.h"
#include "games/fighter/render/deluxe/practice/notation.h"
#include "games/fighter/render/deluxe/practice/palette.h"
#include "games/fighter/render/palette.h"
#include "games/fighter/rules/deluxe/state.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    LIST_ROWS = 12
};

static const struct {
    const char *label, *help;
} rows[PRACTICE_ROW_COUNT] = {
    [PRACTICE_RESUME] = {N_("Start practising"), NULL},
    [PRACTICE_MOVES] = {N_("Move list"), NULL},
    [PRACTICE_TRIAL] = {N_("Combo trial"), N_("Land each move of a trial in one combo. Press the "
                                              "next button just as the last blow lands.")},
    [PRACTICE_DUMMY] = {N_("Dummy"), NULL},
    [PRACTICE_RECORD] = {N_("Record the dummy"),
                         N_("You work the dummy for five seconds. It then repeats that, so that "
                            "you can find the answer.")},
    [PRACTICE_BOXES] = {N_("Boxes"),
                        N_("Red hits. Green can be hit, and so can a blue limb. Advantage is how "
                           "many frames sooner you can move than the dummy.")},
};

static const struct {
    const char *label, *help;
} dummies[DUMMY_MODE_COUNT] = {
    [DUMMY_STANDS] = {N_("Stands"), N_("The dummy stands and takes every blow.")},
    [DUMMY_CROUCHES] = {N_("Crouches"), N_("The dummy crouches, so high blows may miss.")},
    [DUMMY_JUMPS] = {N_("Jumps"), N_("The dummy jumps. Knock it out of the air.")},
    [DUMMY_BLOCKS] =
        {N_("Blocks"),
         N_("The dummy blocks. A move with a large minus can be punished when it is blocked.")},
    [DUMMY_BLOCKS_AFTER_HIT] =
        {N_("Blocks gaps"),
         N_("The dummy blocks after the first hit, so only a true combo gets through.")},
    [DUMMY_REPEATS] = {N_("Repeats"), N_("The dummy repeats what you recorded.")},
};

// Every fighter can do these, which are not moves of the data.
static const struct {
    const char *title;
    struct notation forms[2];
} basics[] = {
    {N_("Block"), {{.steps = {HELD_LEFT}}, {.steps = {HELD_LEFT | HELD_DOWN}}}},
    {N_("Roll"), {{.buttons = LIGHT_BUTTON | HEAVY_BUTTON}, {.buttons = ROLL_BUTTON}}},
    {N_("Run, step back"),
     {{.steps = {HELD_RIGHT, HELD_RIGHT}}, {.steps = {HELD_LEFT, HELD_LEFT}}}},
    {N_("Short hop: tap"), {{.steps = {HELD_UP}}}},
};

static struct rect list_row(struct rect box, int row) {
    double pitch = floor(box.height / LIST_ROWS);
    return (struct rect){box.x, box.y + row * pitch, box.width, pitch};
}

static void draw_move_list(const struct canvas *canvas, const struct move_list *list,
                           struct rect box) {
    const struct deluxe_move *moves[LIST_ROWS];
    int count = fighter_list_specials(list, moves);
    for (int i = 0; i < list->move_count && count < LIST_ROWS - COUNT_OF(basics); i++) {
        const struct deluxe_move *move = &list->moves[i];
        if (move->kind <= MOVE_THROW && move->button == PRESS_HEAVY &&
            (move->motion != MOTION_NONE || move->stance == STANCE_CROUCHING)) {
            moves[count++] = move;
        }
    }
    for (int row = 0; row < count + COUNT_OF(basics); row++) {
        struct rect place = list_row(box, row);
        canvas_fill(canvas, (struct rect){place.x - 6, place.y, place.width + 12, place.height},
                    COLOUR_EDGE, row % 2 ? 0 : 0.25);
        if (row >= count) {
            fighter_draw_move_row(canvas, place, _(basics[row - count].title), COLOUR_MUTED,
                                  basics[row - count].forms);
            continue;
        }
        const struct deluxe_move *move = moves[row];
        fighter_draw_move_row(
            canvas, place, move->kind == MOVE_THROW ? _("Throw, up close") : _(move->title),
            move->kind == MOVE_SUPER     ? FIGHTER_COLOUR
            : move->kind == MOVE_SPECIAL ? COLOUR_YELLOW
                                         : COLOUR_TEXT,
            (struct notation[]){fighter_motion_of(move), fighter_shortcut_of(list, move)});
    }
}

static void draw_trials(const struct canvas *canvas, const struct move_list *list,
                        const struct deluxe_practice *practice, struct rect box) {
    // A longer trial gets a higher row.
    int moves = 0;
    for (int trial = 0; trial < list->trial_count; trial++) {
        moves += list->trials[trial].count;
    }
    struct rect row = {box.x, box.y, box.width, 0};
    for (int trial = 0; trial < list->trial_count; trial++) {
        const struct route *route = &list->trials[trial];
        row.y += row.height;
        row.height = floor(box.height * route->count / moves);
        g_autoptr(GString) text = g_string_new(NULL);
        for (int step = 0; step < route->count; step++) {
            g_string_append_printf(text, "%s%s", step ? " > " : "",
                                   _(list->moves[route->moves[step]].title));
        }
        bool passed = practice->trials_passed >> trial & 1;
        canvas_fill(canvas, row, COLOUR_EDGE, practice->trial == trial + 1 ? 0.9 : trial % 2 * 0.2);
        text_draw_number(canvas, trial + 1, (struct vec){row.x + 16, rect_centre(row).y},
                         (struct text_style){TEXT_BODY, .colour = COLOUR_YELLOW});
        text_draw_wrapped(canvas, text->str,
                          (struct rect){row.x + 36, row.y, row.width - 38, row.height},
                          (struct text_style){TEXT_SMALL, passed ? PRACTICE_GOOD : COLOUR_TEXT,
                                              .align = ALIGN_LEFT});
    }
}

static char *value_of(const struct deluxe_practice *practice, int row) {
    if (row == PRACTICE_TRIAL) {
        return practice->trial ? g_strdup_printf("%d", practice->trial) : g_strdup(_("Off"));
    }
    return g_strdup(row == PRACTICE_DUMMY   ? _(dummies[practice->dummy].label)
                    : row == PRACTICE_BOXES ? practice->shows_boxes ? _("On") : _("Off")
                                            : NULL);
}

static void draw_rows(const struct canvas *canvas, const struct deluxe_practice *practice,
                      struct rect box) {
    double pitch = floor(box.height / PRACTICE_ROW_COUNT);
    for (int row = 0; row < PRACTICE_ROW_COUNT; row++) {
        struct rect place = {box.x, box.y + row * pitch, box.width, pitch};
        bool chosen = row == practice->row;
        struct text_style style = {pitch < 44 ? TEXT_SMALL : TEXT_SMALL + 4,
                                   chosen ? COLOUR_INK : COLOUR_TEXT, ALIGN_LEFT, .bare = chosen};
        if (chosen) {
            widget_pill(canvas, rect_inset(place, pitch < 44 ? 0 : 5), COLOUR_YELLOW);
        }
        text_draw(canvas, _(rows[row].label), (struct vec){place.x + 18, rect_centre(place).y},
                  style);
        g_autofree char *value = value_of(practice, row);
        if (value) {
            g_autofree char *text = g_strdup_printf(chosen ? "< %s >" : "%s", value);
            style.align = ALIGN_RIGHT;
            style.colour = chosen ? COLOUR_INK : COLOUR_YELLOW;
            text_draw(canvas, text, (struct vec){place.x + place.width - 18, rect_centre(place).y},
                      style);
        }
    }
}

static void draw_detail(const struct scene *scene, const struct canvas *canvas, struct rect box) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_practice *practice = &state->practice;
    const struct move_list *list = deluxe_move_list(state, scene->content, 0);
    const char *help =
        practice->row == PRACTICE_DUMMY ? dummies[practice->dummy].help : rows[practice->row].help;
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    if (!help) {
        draw_move_list(canvas, list, box);
        return;
    }
    struct text_style style = {TEXT_BODY, .colour = COLOUR_TEXT};
    if (practice->row == PRACTICE_TRIAL) {
        double words = tall ? 92 : 110;
        draw_trials(canvas, list, practice,
                    (struct rect){box.x, box.y + words, box.width, box.height - words});
        box.height = words;
        style = (struct text_style){TEXT_SMALL, .colour = COLOUR_MUTED};
    }
    text_draw_wrapped(canvas, _(help), box, style);
}

void fighter_draw_practice_menu(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_fighter_state *state = scene->state;
    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    double width = floor(fmin(safe.width, 1040));
    double left = round((canvas->width - width) / 2);
    struct rect menu = {left, 30, width, 208};
    struct rect detail = {left, 244, width, 446};
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_INK, 0.55);
    if (!tall) {
        menu = (struct rect){left, 210, 330, 372};
        detail = (struct rect){left + 340, 120, width - 340, 548};
        text_draw(canvas, _("PRACTICE"), (struct vec){left + 165, 166},
                  (struct text_style){60, FIGHTER_COLOUR, .max_width = 320, .display = true});
        const char *hints[] = {_("Choose"), _("OK")};
        for (int i = 0; i < COUNT_OF(hints); i++) {
            widget_control(canvas, (struct vec){left + 40 + 160 * i, 622}, 36,
                           i ? CONTROL_BUTTON1 : CONTROL_UP);
            text_draw(canvas, hints[i], (struct vec){left + 66 + 160 * i, 622},
                      (struct text_style){TEXT_SMALL + 2, COLOUR_TEXT, .align = ALIGN_LEFT});
        }
    }
    widget_panel(canvas, menu, FIGHTER_COLOUR);
    if (state->practice.row > PRACTICE_TRIAL) {
        // These rows have only a sentence to show.
        detail = (struct rect){detail.x, tall ? detail.y : menu.y, detail.width,
                               tall ? 220 : menu.height};
    }
    widget_panel(canvas, detail, COLOUR_EDGE);
    draw_rows(canvas, &state->practice, rect_inset(menu, 8));
    draw_detail(scene, canvas, rect_inset(detail, tall ? 12 : 16));
}
