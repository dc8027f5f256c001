// A binding lists the keys, buttons and axis ends that work one control, in evdev's terms.
#pragma once

#include "config/problems.h"

enum {
    BINDING_LIMIT = 8
};

struct source {
    int type; // EV_KEY or EV_ABS.
    int code;
    int sign; // The end of an axis, -1 or 1. It is 0 for a key.
};

struct binding {
    struct source sources[BINDING_LIMIT];
    int count;
};

// This is a binding as a setting holds it. `is_set` is false while the setting says auto.
struct optional_binding {
    bool is_set;
    struct binding binding;
};

// Reads a list such as "KEY_W, ABS_Y-, 288", or "none".
bool binding_parse(const char *text, struct binding *binding, const struct problem_site *site);

// Returns the standard spelling of a binding. The caller frees it.
char *binding_format(const struct binding *binding);

bool binding_has(const struct binding *binding, struct source source);

// Does nothing if the binding is full or has the source already.
void binding_add(struct binding *binding, struct source source);

// Adds a key or a button in the same way. It does nothing for the code 0.
void binding_add_key(struct binding *binding, int code);

// Returns true if both bindings have the same sources in the same order.
bool binding_equal(const struct binding *a, const struct binding *b);
