// The keys, buttons and axis ends that work one control, in evdev's terms.
#pragma once

#include <stdbool.h>

enum {
    BINDING_LIMIT = 8
};

struct source {
    int type; // EV_KEY or EV_ABS
    int code;
    int sign; // which end of an axis; 0 for a key
};

struct binding {
    struct source sources[BINDING_LIMIT];
    int count;
};

// Reads a list such as "KEY_W, ABS_Y-, 288", or "none". On failure `*why` says what is wrong, and
// the caller frees it.
bool binding_parse(const char *text, struct binding *binding, char **why);

// The one spelling of a binding. The caller frees it.
char *binding_format(const struct binding *binding);

bool binding_has(const struct binding *binding, struct source source);

// Does nothing if the binding is full or has the source already.
void binding_add(struct binding *binding, struct source source);
