// The service menu's contents: lists of rows, made afresh whenever they are needed.
#pragma once

#include "cabinet/page.h"

struct service;
struct row;

struct list {
    const char *title;
    void (*fill)(const struct cabinet *cabinet, struct service *service, GArray *rows);
    bool on_test_pattern;
};

// A row does one of these things, or only informs.
struct row {
    char label[160], value[256], note[400];
    const struct list *list;
    const struct page *page;
    void (*act)(struct cabinet *cabinet, struct service *service);

    struct section *section; // with `row`, a setting to step through
    int row;
    int *number; // or a number of the page's own, from `low` to `high`
    int low, high;
};

enum date_part {
    DATE_YEAR,
    DATE_MONTH,
    DATE_DAY,
    DATE_HOUR,
    DATE_MINUTE,
    DATE_PARTS,
};

// The memory of the service page.
struct service {
    const struct list *list;
    int cursor;
    int date[DATE_PARTS];
    char **sound_outputs;
    const char *message; // how the last action went
};

extern const struct list service_main_list;

// The rows of the open list, as struct row.
GArray *rows_of(const struct cabinet *cabinet, struct service *service);

// Each returns the new row, which lasts until the next is added. Labels are translated here.
struct row *rows_add(GArray *rows, const char *label);
struct row *rows_add_setting(GArray *rows, const char *label, const struct settings *settings,
                             const void *field);

// One step up or down through a row's values. Returns whether it has any.
bool rows_turn(struct cabinet *cabinet, const struct service *service, const struct row *row,
               int step);

// Opens a list, with the cursor on its first row; or the main one, where it was left.
void rows_open(struct cabinet *cabinet, struct service *service, const struct list *list);
