// Tells the owner what is wrong: mistakes in their files, trouble with the store, missing hardware.
#pragma once

#include "cabinet/configuration.h"
#include "cabinet/machine/health.h"
#include "cabinet/machine/host.h"
#include "cabinet/update/update_notice.h"

// These are the facts that the notices are worked out from.
struct notices {
    const struct configuration *configuration;
    const struct host *host;
    const struct health *health; // This is NULL in a simulation, where no machine reports any.
    int uptime_ticks;
    bool has_unlisted_controls; // There are controls that the mapper has not been given.
    struct update_notice update;
};

// The kind says how the menu shows a notice. The service menu lists every kind in full.
enum notice_kind {
    NOTICE_SERIOUS,    // The menu shows all of it, in place of the sign.
    NOTICE_LOCKED_OUT, // The service menu is out of reach, so all of it is shown after power-on.
    NOTICE_NEWS,       // Nothing is wrong, and the menu shows its title on a label after power-on.
    NOTICE_PRIVATE,    // The public must not read it, so the menu only says where to look.
    NOTICE_MINOR,      // The menu shows its title on a small label.
    NOTICE_QUIET,      // The menu does not show it.
};

struct notice {
    enum notice_kind kind;
    char title[160], text[400];
    bool needs_title; // It concerns another file than marquee.ini, which only its title names.
};

// Returns an array of struct notice, the serious ones first. The caller releases it.
GArray *notices_list(const struct notices *notices);

// Returns true if the menu has a notice in place of its sign.
bool notices_has_serious(const struct notices *notices);

struct notice_place {
    double panel_height; // On a screen that is not upright, this hides the page's whole heading.
    struct vec label;    // A lesser notice is a label with its middle here.
};

// Draws the notices over a page. Several serious ones take turns as `age` goes up.
void notices_draw(const struct notices *notices, const struct canvas *canvas, int age,
                  struct notice_place place);
