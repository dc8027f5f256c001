// Three initials for each score that has earned a place.
#include <string.h>

#include "cabinet/widgets/hints.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    INITIALS = 3,
    TIME_LIMIT = 40 * TICKS_PER_SECOND,
};

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";

struct memory {
    int player;
    int letters[INITIALS];
    int cursor;
    int since_turn, turned; // of the wheel under the cursor, and which way
};

static char letter_at(int index) {
    int count = (int)strlen(alphabet);
    return alphabet[(index % count + count) % count];
}

static struct rect wheel_box(double width, int place) {
    double pitch = fmin(136, page_sheet_inside(width).width / INITIALS);
    return rect_around((struct vec){width / 2 + (place - 1) * pitch, 410}, pitch - 22, 124);
}

static struct rect done_box(double width) {
    return rect_around((struct vec){width / 2, 578}, 170, 46);
}

static void open_name(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    int *entries = cabinet->visit.entries;
    // The second score may have pushed the first out of the table.
    while (memory->player < MAX_PLAYERS &&
           !store_find_score(cabinet->store, entries[memory->player])) {
        memory->player++;
    }
    if (memory->player == MAX_PLAYERS) {
        page_open(cabinet, cabinet->marked_score ? &scores_page : &over_page);
    } else {
        page_sound(cabinet, "cabinet/win");
    }
}

static void finish(struct cabinet *cabinet) {
    const struct memory *memory = cabinet->memory;
    int *entry = &cabinet->visit.entries[memory->player];
    char name[INITIALS + 1] = "";
    for (int i = 0; i < INITIALS; i++) {
        name[i] = letter_at(memory->letters[i]);
    }
    store_rename_score(cabinet->store, *entry, name);
    cabinet->marked_score = *entry;
    *entry = 0;
    page_open(cabinet, &name_page);
}

// Returns which way a tap turns a wheel, having moved the cursor to it.
static int tapped_turn(const struct cabinet *cabinet, struct memory *memory, struct vec tap) {
    for (int place = 0; place < INITIALS; place++) {
        struct rect wheel = wheel_box(cabinet->width, place);
        if (rect_contains(rect_around(rect_centre(wheel), wheel.width, 270), tap)) {
            memory->cursor = place;
            return tap.y < wheel.y ? -1 : 1;
        }
    }
    return 0;
}

static void step_name(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    const struct visit *visit = &cabinet->visit;
    struct nav navs[MAX_PLAYERS];
    visit_route_navs(visit, cabinet->navs, navs);
    const struct nav *nav = visit->second_panel_used ? &navs[memory->player] : &cabinet->nav;
    memory->since_turn++;
    // A store that has only now been read may hold ten better scores.
    if (!store_find_score(cabinet->store, visit->entries[memory->player])) {
        page_open(cabinet, &name_page);
        return;
    }
    if (cabinet->page_age < DEAF_TICKS) {
        return;
    }
    int turn = !!(nav->pressed & HELD_DOWN) - !!(nav->pressed & HELD_UP);
    turn = cabinet->nav.tapped ? tapped_turn(cabinet, memory, cabinet->nav.tap) : turn;
    bool tapped_done =
        cabinet->nav.tapped && rect_contains(done_box(cabinet->width), cabinet->nav.tap);
    bool accepted = nav->pressed & HELD_BUTTON1;
    if ((accepted && memory->cursor == INITIALS - 1) || nav->pressed & HELD_START || tapped_done ||
        cabinet->page_age > TIME_LIMIT) {
        page_sound(cabinet, "cabinet/choose");
        finish(cabinet);
    } else if (turn) {
        memory->letters[memory->cursor] += turn;
        memory->turned = turn;
        memory->since_turn = 0;
        page_sound(cabinet, "cabinet/move");
    } else if (accepted || nav->pressed & (HELD_LEFT | HELD_RIGHT | HELD_BUTTON2)) {
        int step = accepted || nav->pressed & HELD_RIGHT ? 1 : -1;
        memory->cursor = clamp_int(memory->cursor + step, 0, INITIALS - 1);
        page_sound(cabinet, step > 0 ? "cabinet/count" : "cabinet/back");
    }
}

static void draw_wheel(const struct memory *memory, const struct canvas *canvas, int place) {
    struct rect box = wheel_box(canvas->width, place);
    struct vec at = rect_centre(box);
    bool active = place == memory->cursor;
    uint32_t colour = active ? COLOUR_YELLOW : COLOUR_EDGE;
    for (int side = -1; side <= 1; side += 2) {
        text_draw(
            canvas, (char[]){letter_at(memory->letters[place] + side), '\0'},
            (struct vec){at.x, at.y + side * 98},
            (struct text_style){.size = TEXT_LARGE, .colour = active ? COLOUR_MUTED : COLOUR_EDGE});
    }
    widget_panel(canvas, box, colour);
    at.y += active ? memory->turned * 26 * (1 - ease_out(memory->since_turn / 7.0)) : 0;
    text_draw(
        canvas, (char[]){letter_at(memory->letters[place]), '\0'}, (struct vec){at.x - 3, at.y - 4},
        (struct text_style){.size = 104, .colour = active ? colour : COLOUR_TEXT, .display = true});
}

static void draw_name(const struct cabinet *cabinet, const struct canvas *canvas) {
    const struct memory *memory = cabinet->memory;
    const struct score *score =
        store_find_score(cabinet->store, cabinet->visit.entries[memory->player]);
    int rank = store_rank(cabinet->store, score);
    uint32_t colour = colour_of_player(memory->player);
    page_draw_scenery(cabinet, canvas);
    struct rect inside =
        page_draw_sheet(canvas, rank == 1 ? _("NEW BEST!") : _("TOP TEN"), COLOUR_YELLOW);
    double middle = canvas->width / 2;
    page_draw_confetti(cabinet, canvas);
    for (int side = -1; inside.width > 800 && side <= 1; side += 2) {
        widget_rosette(canvas,
                       (struct vec){middle + side * inside.width * 0.37,
                                    400 + 6 * side * ease_wave(cabinet->page_age, 90)},
                       rank);
    }
    g_autofree char *place = g_strdup_printf(_("Player %d is number %d"), memory->player + 1, rank);
    text_draw(canvas, place, (struct vec){middle, 136},
              (struct text_style){.size = 32, .colour = colour, .max_width = inside.width});
    text_draw_number(
        canvas, (int)lround(score->points * ease_out(cabinet->page_age / 40.0)),
        (struct vec){middle, 202},
        (struct text_style){
            .size = 84, .colour = COLOUR_TEXT, .max_width = inside.width, .display = true});
    widget_meter(canvas, rect_around((struct vec){middle, 264}, 300, 12),
                 1 - (double)cabinet->page_age / TIME_LIMIT, colour);
    for (int i = 0; i < INITIALS; i++) {
        draw_wheel(memory, canvas, i);
    }
    widget_pill(canvas, done_box(canvas->width), COLOUR_EDGE);
    text_draw(canvas, _("Done"), rect_centre(done_box(canvas->width)),
              (struct text_style){.size = TEXT_BODY, .colour = COLOUR_TEXT});
    hints_draw_footer(cabinet, canvas,
                      (struct hint[]){{N_("Letter"), CONTROL_UP},
                                      {N_("Next"), CONTROL_BUTTON1},
                                      {N_("Done"), CONTROL_START},
                                      {0}},
                      false);
}

const struct page name_page = {"name-entry",          "name-entry",      true,
                               sizeof(struct memory), .open = open_name, .step = step_name,
                               .draw = draw_name};
