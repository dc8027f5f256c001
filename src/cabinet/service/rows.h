// The service menu is made of lists of rows. A list's rows are made afresh whenever they are
// needed, so they always show the present values. This module has the kinds of row.
#pragma once

#include "cabinet/configuration.h"
#include "cabinet/machine/host.h"
#include "cabinet/notices.h"
#include "cabinet/page.h"

enum date_part {
    DATE_YEAR,
    DATE_MONTH,
    DATE_DAY,
    DATE_HOUR,
    DATE_MINUTE,
    DATE_PARTS,
};

struct list_place {
    const struct row_list *list;
    int cursor;
};

// This is the memory of the service menu's page, which its rows read and change.
struct service_menu {
    struct configuration *configuration;
    const struct host *host;
    const struct notices *notices;
    struct credits *credits;
    struct player_input *input;
    struct outputs *outputs;
    const struct cabinet_link *link;

    const struct row_list *list;
    int cursor;
    struct list_place parents[6]; // The lists that led to this one.
    int depth;
    int chosen;          // The `index` of the row that was last chosen, for its action or its list.
    int main_cursor;     // The row of the main list that was last chosen.
    char row_label[160]; // The label under the cursor in the last tick, for the state line.
    const char *message; // This says how the last action went, or is NULL.
    bool had_way_in;     // The owner had a way into this menu when it last opened another page.
    int date[DATE_PARTS];
    char **sound_outputs;
};

struct row;

struct row_list {
    const char *title;
    // Appends the list's rows to an array of struct row.
    void (*fill)(const struct service_menu *menu, GArray *rows);
    bool on_test_pattern;
    bool has_long_notes; // They get more room, and the rows less.
    // These two may be NULL. The first can hide the row that leads to the list, and the second
    // gives that row a value or a note.
    bool (*is_offered)(const struct service_menu *menu);
    void (*summarize)(const struct service_menu *menu, struct row *row);
    // If this is set, the list stays open when a page that it led to closes, and this is called.
    void (*resume)(struct service_menu *menu);
};

struct row {
    char label[160], value[256], note[400];

    // A row does one of these things when it is chosen. With none of them, it only informs.
    const struct row_list *list;
    enum page_id page;
    bool goes_back;
    void (*act)(struct service_menu *menu);
    // Steps the row's value up for a `step` of 1, and down for -1.
    void (*turn)(struct service_menu *menu, const struct row *row, int step);

    struct section *section; // This is set if the row shows a setting.
    int index;               // The setting's row in that section, or whatever its list counts.
    const char *example;     // A text that must have a certain form may have an example of it.
};

// Each of these appends a row and returns it. The pointer lasts until the next row is added.
// The label is in English, and is translated here.
struct row *rows_add(GArray *rows, const char *label);
// `field` is the address of the setting's field.
struct row *rows_add_setting(GArray *rows, const char *label, const struct service_menu *menu,
                             const void *field);
// The row opens a page on which the text is typed.
struct row *rows_add_text(GArray *rows, const char *label, const struct service_menu *menu,
                          const char *field);
struct row *rows_add_date_part(GArray *rows, const struct service_menu *menu, enum date_part part);

// Puts what a row is for in front of its note, and returns the row. The purpose is in English.
struct row *rows_explain(struct row *row, const char *purpose);

// Appends the row that leads to a list, if the list is offered.
void rows_add_list(GArray *rows, const struct service_menu *menu, const struct row_list *list);

// Appends a row that asks "Are you sure?" and a row that answers. Both texts are in English.
void rows_add_question(GArray *rows, const char *consequence, const char *answer,
                       void (*act)(struct service_menu *));
