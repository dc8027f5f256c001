// What the cabinet's pages share. Each page is one file, and one of them is open at a time.
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/choices.h"
#include "cabinet/credits.h"
#include "cabinet/visit.h"

struct page {
    const char *screen, *name; // as state lines spell them
    bool fades_in;
    void (*open)(struct cabinet *cabinet); // or NULL
    void (*step)(struct cabinet *cabinet);
    void (*draw)(const struct cabinet *cabinet, const struct canvas *canvas);
};

extern const struct page menu_page, title_page, lobby_page, help_page, countdown_page, play_page,
    pause_page, over_page, demo_page;

// What the cabinet keeps for each game.
struct slot {
    int best;
    double openness; // of its card on the menu, from 0 to 1
};

struct cabinet {
    struct cabinet_setup setup;
    struct rng rng;
    int tick;
    double width; // of the canvas
    struct credits credits;
    int fault_ticks[FAULT_COUNT]; // how long each has lasted

    struct panel panel;
    struct nav navs[MAX_PLAYERS];
    struct nav nav; // either player's

    const struct page *page, *page_before;
    int page_age;
    struct choices choices; // the open page's list, if it has one

    struct slot *slots;
    int chosen;        // the game under the menu's cursor, or being played
    struct show *demo; // the computer's play, on that game's card or over the whole screen
    struct visit visit;
};

void page_open(struct cabinet *cabinet, const struct page *page);

// Plays one of the cabinet's own effects, such as "cabinet/move".
void page_sound(const struct cabinet *cabinet, const char *effect);

// Takes the credits for so many people, or only asks. Both refuse aloud.
bool page_charge(struct cabinet *cabinet, int people);
bool page_can_pay(struct cabinet *cabinet, int people);

// Leads through the chosen game's lobby and how-to-play page to a match.
void page_begin_visit(struct cabinet *cabinet, const struct game_mode *mode);

// Charges for a match of the visit's mode with these options and counts it in, or refuses.
void page_begin_match(struct cabinet *cabinet, const struct section *options);

// Takes note of the people's scores in the match. Returns whether one is the game's best yet.
bool page_keep_best(struct cabinet *cabinet);

// The chosen game's scenery, for its front pages.
void page_draw_scenery(const struct cabinet *cabinet, const struct canvas *canvas);
void page_draw_hero(const struct game *game, const struct canvas *canvas, struct vec at,
                    double scale);

// The game as it stands, darkened by `veil`.
void page_draw_match(const struct cabinet *cabinet, const struct canvas *canvas, double veil);

// Replaces the demo with a new match of the chosen game between computer players.
void page_start_demo(struct cabinet *cabinet, bool preview);

// Plays one tick of it, and starts another when it ends.
void page_step_demo(struct cabinet *cabinet);
