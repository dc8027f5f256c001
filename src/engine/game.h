// All that the rest of the program knows of a game.
#pragma once

#include <jansson.h>

#include "base/language.h"
#include "config/problems.h"
#include "config/section.h"
#include "engine/rules.h"
#include "gfx/ui/effects.h"
#include "input/nav.h"
#include "sound/mixer.h"

extern const char *const game_rule_sets[];

// The first of every game's options.
#define GAME_RULES_OPTION                                                                          \
    {                                                                                              \
        "rules", SETTING_CHOICE, "arcade", .choices = game_rule_sets,                              \
                                           .help = "arcade, or classic for the original's rules."  \
    }

// What a game is shown with.
struct scene {
    const void *content, *state;
    void *view; // the game's own memory for its picture, zeroed at the start of each turn
    struct effects *effects;
    struct mixer *mixer;
    int age;                        // ticks on show, countdown included
    int players;                    // in the whole match
    int turn;                       // who the state's first player is; 0 unless they take turns
    const char *names[MAX_PLAYERS]; // "1P", "2P" or "CPU"
    int scores[MAX_PLAYERS];        // counting up towards the real ones
    double score_pops[MAX_PLAYERS]; // 1 at a jump in the score, then back to 0
    int best;
    bool preview; // small, on the menu: the field matters and the HUD does not
};

enum {
    HERO_WIDTH = 400,
    HERO_HEIGHT = 300,
    LOGO_WIDTH = 640,
    LOGO_HEIGHT = 160,
    TIP_ICON_SIZE = 100,
    FOOTER_TOP = 640,
};

struct game_look {
    size_t view_size;
    // Once a tick: turns the events into effects and sounds, and picks the tune.
    void (*update)(const struct scene *scene, const struct events *events);
    // Covers the whole canvas, and changes nothing.
    void (*draw)(const struct scene *scene, const struct canvas *canvas);
    // Where `draw` puts the field on a canvas of this width, so that a touch can be placed in it.
    struct rect (*field)(double canvas_width);
    // In its place, where two people play at once on a field each; or NULL.
    struct rect (*field_of_player)(double canvas_width, int player);
    // For the game's card and front pages: scenery as wide as the sprite's box and CANVAS_HEIGHT
    // high, and its star, within HERO_WIDTH x HERO_HEIGHT around the origin.
    sprite_painter *paint_backdrop, *paint_hero;
    // In place of the title in plain letters, within LOGO_WIDTH x LOGO_HEIGHT; or NULL.
    sprite_painter *paint_logo;
    // The picture for the tip whose `icon` is the sprite's variant, TIP_ICON_SIZE around the
    // origin.
    sprite_painter *paint_tip_icon;
};

enum rule_sets {
    FOR_BOTH,
    FOR_ARCADE,
    FOR_CLASSIC,
};

// A row of the title page.
struct game_mode {
    const char *label;
    int people;
    bool against_computer;
    enum rule_sets offered;
    const char *option, *value; // an option that choosing this row sets, or NULL
    bool open_to_challenge;     // the other start button turns it into the first mode for two
    bool practice;              // it never ends by itself, and its scores do not count
};

// A page of the game's own between its title and play, such as a choice of map. All that it decides
// goes into the options, so that `sim --option` can start any match that a player can.
struct lobby {
    void *memory; // zeroed at the start
    const void *library;
    struct section *options;
    const struct game_mode *mode;
    struct mixer *mixer;
    struct rng rng;
    int age;
};

enum lobby_result {
    LOBBY_OPEN,
    LOBBY_READY,
    LOBBY_LEFT,
};

struct game_lobby {
    size_t memory_size;
    // `navs` has one entry for each person. It must end by itself if nobody presses anything.
    enum lobby_result (*step)(struct lobby *lobby, const struct nav navs[MAX_PLAYERS],
                              double canvas_width);
    // Covers the canvas, and leaves all below FOOTER_TOP free for the cabinet's hints.
    void (*draw)(const struct lobby *lobby, const struct canvas *canvas);
};

// A row of the how-to-play page.
struct game_tip {
    const char *text;
    int icon;
    enum rule_sets offered;
};

// What one control does. Any direction stands for the stick.
struct game_control {
    const char *action;
    enum control control;
    enum rule_sets offered;
};

// Each list ends with a row of zeroes. Text is in English, marked with N_, for the cabinet to
// translate.
struct game {
    const char *id, *title, *tagline;
    uint32_t colour;
    const char *title_tune;
    const struct setting *options; // its section of marquee.ini, and `sim --option`
    const struct game_mode *modes;
    const struct game_tip *tips;
    const struct game_control *controls;
    int default_players; // for `sim`
    bool classic_takes_turns;
    bool counts_itself_in; // so it needs no countdown
    int closing_ticks;     // from the end of a game to its result

    // For a game with files of its own: reads them once, at power-on, with what the owner has put
    // in `folder`, which may be NULL. A bad file is a problem, and the others still load.
    void *(*open_library)(const char *folder, struct problems *problems);
    void (*close_library)(void *library);
    // The content of one match. Returns NULL, with problems added, if the options make no sense.
    void *(*load)(const struct section *options, const void *library, struct problems *problems);
    void (*unload)(void *content);
    // For a game with a library: feeds in all of the content that play depends on, and returns
    // whether any of it is the owner's.
    bool (*identify)(const void *content, struct hash *hash);
    // For a game that can be continued. Returns whether this ended match can, having set the
    // options that start a new one where it was lost.
    bool (*carry_on)(const void *state, const void *content, struct section *options);
    // The game's fields of a state line. A game that takes turns has a list called "players".
    json_t *(*describe)(const void *state, const void *content);

    const struct game_rules *rules;
    const struct game_bot *bot;
    const struct game_look *look;
    const struct game_lobby *lobby; // or NULL
};

// Whether a row is meant for the rule set that the options name.
bool game_offers(const struct section *options, enum rule_sets offered);

// The option `difficulty`, or "normal" for a game that has none.
const char *game_difficulty(const struct section *options);

// The first mode for two people under those options, or NULL.
const struct game_mode *game_mode_for_two(const struct game *game, const struct section *options);

// A winner, as state lines spell it.
json_t *game_describe_winner(int winner);
