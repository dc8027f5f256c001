// This page edits a text setting, such as the cabinet's name, on a grid of keys.
#include <string.h>

#include "cabinet/configuration.h"
#include "cabinet/page.h"
#include "cabinet/widgets/sheet.h"
#include "cabinet/widgets/skyline.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    COLUMNS = 10,
    DIGIT_ROW = 3,
    CHARACTER_ROWS = 5, // A row of commands follows them.
    COMMAND_COLUMNS = 2,
};

enum command {
    COMMAND_CASE,
    COMMAND_SPACE,
    COMMAND_DELETE,
    COMMAND_CANCEL,
    COMMAND_DONE,
};

static const char *const characters[CHARACTER_ROWS] = {"ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ'-&!",
                                                       "1234567890", "£$€¥元.,:/?"};
static const char *const commands[] = {"a/A", N_("Space"), N_("Delete"), N_("Cancel"), N_("Done")};

struct text_entry {
    struct configuration *configuration;
    struct text_entry_args args;
    setting_text text;
    int column, row;
    bool is_lower_case;
    bool is_refused; // The setting does not take the text as it stands.
    char key[32];    // The key under the cursor, for the state line.
};

static int key_columns(int row) {
    return row == CHARACTER_ROWS ? COMMAND_COLUMNS : 1;
}

static struct rect grid_box(double width) {
    return rect_around((struct vec){width / 2, 415}, fmin(sheet_inside(width).width, 760), 360);
}

static struct rect key_box(double width, int column, int row) {
    struct rect grid = grid_box(width);
    struct vec size = {grid.width / COLUMNS, grid.height / (CHARACTER_ROWS + 1)};
    return (struct rect){grid.x + (column - column % key_columns(row)) * size.x,
                         grid.y + row * size.y, key_columns(row) * size.x, size.y};
}

// Returns what a key types, or the name of its command. The caller frees it.
static char *key_label(const struct text_entry *entry, int column, int row) {
    if (row == CHARACTER_ROWS) {
        return g_strdup(_(commands[column / COMMAND_COLUMNS]));
    }
    char *label = g_utf8_substring(characters[row], column, column + 1);
    if (entry->is_lower_case) {
        label[0] = g_ascii_tolower(label[0]);
    }
    return label;
}

static void name_key(struct text_entry *entry) {
    g_autofree char *label = key_label(entry, entry->column, entry->row);
    text_copy(entry->key, label, sizeof(entry->key));
}

static const struct setting *setting_of(const struct text_entry *entry) {
    return &entry->args.section->rows[entry->args.row];
}

static struct transition open_text_entry(void *memory, const struct page_setup *setup) {
    struct text_entry *entry = memory;
    entry->configuration = setup->configuration;
    entry->args = setup->args.text_entry;
    g_autofree char *text = section_format(entry->args.section, entry->args.row);
    // Nobody wants to add to the word "auto", and an empty text stands for the default.
    bool is_auto = setting_is_auto(text) && setting_is_auto(setting_of(entry)->fallback);
    text_copy(entry->text, is_auto ? "" : text, sizeof(entry->text));
    // The few letters of a price or an address are small ones.
    bool is_number = entry->args.example && g_ascii_isdigit(entry->args.example[0]);
    entry->row = is_number ? DIGIT_ROW : 0;
    entry->is_lower_case = is_number;
    name_key(entry);
    return STAY_ON_PAGE;
}

static void type(struct text_entry *entry, const char *character, struct mixer *mixer) {
    bool fits = g_utf8_strlen(entry->text, -1) < setting_text_limit(setting_of(entry));
    entry->is_refused = false;
    if (fits) {
        g_strlcat(entry->text, character, sizeof(entry->text));
    }
    page_play_sound(mixer, fits ? "cabinet/count" : "cabinet/refuse");
}

static void delete_last(struct text_entry *entry, struct mixer *mixer) {
    entry->is_refused = false;
    if (entry->text[0]) {
        *g_utf8_prev_char(entry->text + strlen(entry->text)) = '\0';
    }
    page_play_sound(mixer, "cabinet/back");
}

static struct transition finish(struct text_entry *entry, struct mixer *mixer) {
    struct section *section = entry->args.section;
    g_autofree char *before = section_format(section, entry->args.row);
    const struct setting *setting = setting_of(entry);
    const char *after = g_strstrip(entry->text)[0] ? entry->text : setting->fallback;
    entry->is_refused = strcmp(before, after) != 0 &&
                        !configuration_change(entry->configuration, section, setting->key, after);
    page_play_sound(mixer, entry->is_refused ? "cabinet/refuse" : "cabinet/choose");
    return entry->is_refused ? STAY_ON_PAGE : POP_PAGE;
}

static struct transition press_key(struct text_entry *entry, struct mixer *mixer) {
    if (entry->row < CHARACTER_ROWS) {
        type(entry, entry->key, mixer);
        return STAY_ON_PAGE;
    }
    switch ((enum command)(entry->column / COMMAND_COLUMNS)) {
    case COMMAND_CASE:
        entry->is_lower_case = !entry->is_lower_case;
        page_play_sound(mixer, "cabinet/move");
        break;
    case COMMAND_SPACE:
        type(entry, " ", mixer);
        break;
    case COMMAND_DELETE:
        delete_last(entry, mixer);
        break;
    case COMMAND_CANCEL:
        return POP_PAGE;
    case COMMAND_DONE:
        return finish(entry, mixer);
    }
    return STAY_ON_PAGE;
}

static struct transition step_text_entry(void *memory, const struct page_context *context) {
    struct text_entry *entry = memory;
    const struct nav *nav = &context->input->nav;
    int across = presses_across(nav->pressed);
    int down = presses_down(nav->pressed);
    entry->column = (entry->column + across * key_columns(entry->row) + COLUMNS) % COLUMNS;
    entry->row = (entry->row + down + CHARACTER_ROWS + 1) % (CHARACTER_ROWS + 1);
    struct rect grid = grid_box(context->input->canvas_width);
    bool tapped = nav->tapped && rect_contains(grid, nav->tap);
    if (tapped) {
        entry->column = MIN((int)((nav->tap.x - grid.x) * COLUMNS / grid.width), COLUMNS - 1);
        entry->row =
            MIN((int)((nav->tap.y - grid.y) * (CHARACTER_ROWS + 1) / grid.height), CHARACTER_ROWS);
    }
    name_key(entry);
    if (tapped || nav->pressed & HELD_BUTTON1) {
        return press_key(entry, context->mixer);
    }
    if (nav->pressed & HELD_START) {
        return finish(entry, context->mixer);
    }
    if (nav->pressed & HELD_BUTTON2) {
        delete_last(entry, context->mixer);
    } else if (across || down) {
        page_play_sound(context->mixer, "cabinet/move");
    }
    return page_idle_ticks(context) > OWNER_IDLE_TICKS ? POP_PAGE : STAY_ON_PAGE;
}

// A text that is too long for the field shows its end, where the typing is.
static void draw_field(const struct text_entry *entry, const struct canvas *canvas, int age) {
    struct rect field =
        rect_around((struct vec){canvas->width / 2, 158}, grid_box(canvas->width).width, 72);
    double size = canvas_shape(canvas->width) == SHAPE_TALL ? TEXT_BODY : TEXT_LARGE;
    const char *shown = entry->text;
    while (text_width(shown, size) > field.width - 56) {
        shown = g_utf8_next_char(shown);
    }
    widget_panel(canvas, field, entry->is_refused ? COLOUR_WARNING : COLOUR_EDGE);
    struct vec at = {field.x + 20, rect_centre(field).y - 2};
    text_draw(canvas, shown, at,
              (struct text_style){.size = size, .colour = COLOUR_TEXT, .align = ALIGN_LEFT});
    const char *fallback = setting_of(entry)->fallback;
    if (!entry->text[0] && fallback[0]) {
        text_draw(canvas, setting_is_auto(fallback) ? _("auto") : fallback,
                  (struct vec){at.x + 16, at.y},
                  (struct text_style){.size = size, .colour = COLOUR_MUTED, .align = ALIGN_LEFT});
    }
    if (age / (TICKS_PER_SECOND / 2) % 2 == 0) {
        canvas_fill(canvas, (struct rect){at.x + text_width(shown, size) + 5, at.y - 20, 4, 44},
                    COLOUR_YELLOW, 1);
    }
}

static void draw_advice(const struct text_entry *entry, const struct canvas *canvas) {
    const char *example = entry->args.example;
    if (example || entry->is_refused) {
        g_autofree char *text = !example ? g_strdup(_("That cannot be used."))
                                : entry->is_refused
                                    ? g_strdup_printf(_("Type it like this: %s"), example)
                                    : g_strdup_printf(_("For example: %s"), example);
        text_draw(canvas, text, (struct vec){canvas->width / 2, 214},
                  (struct text_style){.size = TEXT_SMALL,
                                      .colour = entry->is_refused ? COLOUR_WARNING : COLOUR_MUTED,
                                      .max_width = grid_box(canvas->width).width});
    }
}

static void draw_text_entry(const void *memory, const struct page_context *context,
                            const struct canvas *canvas) {
    const struct text_entry *entry = memory;
    skyline_draw(canvas, 0);
    sheet_draw(canvas, entry->args.title, COLOUR_PLAYER1);
    draw_field(entry, canvas, context->age);
    draw_advice(entry, canvas);
    for (int row = 0; row <= CHARACTER_ROWS; row++) {
        int span = key_columns(row);
        for (int column = 0; column < COLUMNS; column += span) {
            struct rect box = rect_inset(key_box(canvas->width, column, row), 2);
            bool selected = row == entry->row && column / span == entry->column / span;
            g_autofree char *label = key_label(entry, column, row);
            bool is_cramped = span > 1 && canvas_shape(canvas->width) == SHAPE_TALL;
            widget_pill(canvas, box, selected ? COLOUR_YELLOW : COLOUR_EDGE);
            text_draw(canvas, label, rect_centre(box),
                      (struct text_style){.size = is_cramped ? TEXT_SMALL : TEXT_BODY,
                                          .colour = selected ? COLOUR_INK : COLOUR_TEXT,
                                          .max_width = box.width - 4,
                                          .bare = selected});
        }
    }
    page_draw_footer(context, canvas,
                     (struct hint[]){{N_("Type"), CONTROL_BUTTON1},
                                     {N_("Delete"), CONTROL_BUTTON2},
                                     {N_("Done"), CONTROL_START},
                                     {0}});
}

static struct page_status text_entry_status(const void *memory) {
    const struct text_entry *entry = memory;
    return (struct page_status){.row = entry->key};
}

const struct page text_entry_page = {
    .screen = "service",
    .name = "text-entry",
    .is_for_owner = true,
    .memory_size = sizeof(struct text_entry),
    .open = open_text_entry,
    .step = step_text_entry,
    .draw = draw_text_entry,
    .status = text_entry_status,
};
