// Defines the [tanks] section of the settings, as typed fields.
#pragma once

#include "engine/game.h"
#include "games/tanks/rules/content.h"

// These are the values of `common.rules`.
enum {
    TANKS_ARCADE,
    TANKS_CLASSIC,
    TANKS_DELUXE,
};

struct tanks_options {
    struct game_options common;
    setting_text map;
    enum tanks_mode mode;
    int flags;
    int stage; // From 1.
};

// These are the `set_options` of the modes on the title page.
void tanks_choose_campaign(void *options);
void tanks_choose_duel(void *options);
void tanks_choose_flag_match(void *options);

// This is the `continue_options` of struct rule_set. Only a lost campaign can be continued.
bool tanks_continue_options(const void *state, const void *content, void *options);
