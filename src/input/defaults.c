#include "input/defaults.h"

#include <glib.h>
#include <libevdev/libevdev.h>
#include <string.h>

// Each player's keys are in the order of enum control.
static const int layouts[][MAX_PLAYERS][CONTROL_COUNT] = {
    [LAYOUT_MAME] = {{KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE,
                      KEY_LEFTSHIFT, KEY_Z, KEY_X, KEY_1, KEY_5},
                     {KEY_R, KEY_F, KEY_D, KEY_G, KEY_A, KEY_S, KEY_Q, KEY_W, KEY_I, KEY_K, KEY_2,
                      KEY_6}},
    [LAYOUT_DESKTOP] = {{KEY_W, KEY_S, KEY_A, KEY_D, KEY_SPACE, KEY_F, KEY_G, KEY_H, KEY_R, KEY_T,
                         KEY_1, KEY_5},
                        {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER,
                         KEY_RIGHTSHIFT, KEY_SLASH, KEY_DOT, KEY_COMMA, KEY_M, KEY_2, KEY_6}},
};

// The X-Arcade, the HotRod and their kin send these keys where MAME has others.
static const int other_encoder_keys[MAX_PLAYERS][CONTROL_COUNT] = {
    {KEY_KP8, KEY_KP2, KEY_KP4, KEY_KP6},
    {[CONTROL_BUTTON5] = KEY_E, [CONTROL_BUTTON6] = KEY_LEFTBRACE},
};

enum key_layout defaults_key_layout(const struct settings *settings, bool in_window) {
    bool desktop = settings->cabinet.keyboard == KEYBOARD_DESKTOP ||
                   (in_window && settings->cabinet.keyboard == KEYBOARD_AUTO);
    return desktop ? LAYOUT_DESKTOP : LAYOUT_MAME;
}

void defaults_add_keys(enum key_layout layout, int player, enum control control,
                       struct binding *binding) {
    binding_add_key(binding, layouts[layout][player][control]);
    if (layout == LAYOUT_MAME) {
        binding_add_key(binding, other_encoder_keys[player][control]);
    }
}

void defaults_add_pointer(enum control control, struct binding *binding) {
    static const int buttons[CONTROL_COUNT] = {[CONTROL_BUTTON1] = BTN_LEFT,
                                               [CONTROL_BUTTON2] = BTN_RIGHT,
                                               [CONTROL_BUTTON3] = BTN_MIDDLE};
    binding_add_key(binding, buttons[control]);
}

bool defaults_override(const struct optional_binding *setting, struct binding *binding) {
    if (setting->is_set) {
        *binding = setting->binding;
    }
    return setting->is_set;
}

char *defaults_key_cap(const struct settings *settings, enum key_layout layout, int player,
                       enum control control) {
    static const char *const caps[KEY_CNT] = {
        [KEY_UP] = "↑",  [KEY_DOWN] = "↓",  [KEY_LEFT] = "←",  [KEY_RIGHT] = "→",
        [KEY_DOT] = ".", [KEY_COMMA] = ",", [KEY_SLASH] = "/", [KEY_RIGHTSHIFT] = "Shift",
    };
    struct binding binding = {0};
    defaults_add_keys(layout, player, control, &binding);
    defaults_override(&settings->players[player].bindings[control], &binding);
    for (int i = 0; i < binding.count; i++) {
        struct source source = binding.sources[i];
        const char *name = libevdev_event_code_get_name(source.type, source.code);
        if (!name || !g_str_has_prefix(name, "KEY_")) {
            continue;
        }
        if (caps[source.code]) {
            return g_strdup(caps[source.code]);
        }
        char *cap = g_ascii_strdown(name + strlen("KEY_"), -1);
        cap[0] = g_ascii_toupper(cap[0]);
        return cap;
    }
    return NULL;
}
