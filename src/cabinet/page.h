// What the cabinet's pages share. Each page is one file, and one of them is open at a time.
#pragma once

#include "base/language.h"
#include "cabinet/cabinet.h"
#include "cabinet/credits.h"
#include "cabinet/gestures.h"
#include "cabinet/playthrough.h"
#include "cabinet/widgets/choices.h"
#include "input/mapper.h"

struct page {
    const char *screen, *name; // as state lines spell them
    bool fades_in;
    size_t memory_size;                    // of `cabinet.memory`, which is zeroed as it opens
    void (*open)(struct cabinet *cabinet); // or NULL, as are `close` and `hear`
    void (*close)(struct cabinet *cabinet);
    void (*step)(struct cabinet *cabinet);
    void (*draw)(const struct cabinet *cabinet, const struct canvas *canvas);
    // For a page that looks at inputs before they are mapped.
    void (*hear)(struct cabinet *cabinet, const struct input_device *input_device,
                 const struct device_event *event);
};

extern const struct page menu_page, title_page, lobby_page, help_page, countdown_page, play_page,
    pause_page, over_page, name_page, scores_page, replay_page, attract_page, service_page,
    input_test_page, wizard_page, backup_page, restore_page;

enum {
    // People are still hammering the buttons when a game ends.
    DEAF_TICKS = TICKS_PER_SECOND / 2,
};

// What the menu keeps for each game.
struct slot {
    bool shown;
    double openness;   // of its card, from 0 to 1
    struct show *demo; // NULL until it is wanted
};

struct cabinet {
    struct cabinet_setup setup;
    struct settings *settings;
    struct store *store;
    struct rng rng;
    int tick;
    double width; // of the canvas
    struct credits credits;
    bool has_health; // no machine has told a simulated cabinet of any
    struct health health;
    struct file_settings *file_settings;
    int rescued_settings;

    struct mapper *mapper;
    enum key_layout layout;
    struct panel panel;
    struct nav navs[MAX_PLAYERS];
    struct nav nav; // either player's
    int idle_ticks; // since anyone touched anything
    struct gestures gestures;

    const struct page *page, *page_before;
    int page_age;
    bool is_busy;           // it waits for a thread, and must not be left
    void *memory;           // the open page's
    struct choices choices; // its list, if it has one

    struct slot *slots;
    int chosen;        // the game under the menu's cursor, or being played
    struct show *demo; // the computer's play or a replay, on a card or over the whole screen
    struct visit visit;
    int marked_score; // the id of the one that the table opens on, or 0
    int service_row;  // where the service menu was left for one of its pages
};

// It frees the memory of the page before, so a page's step returns straight after it.
void page_open(struct cabinet *cabinet, const struct page *page);

// Plays one of the cabinet's own effects, such as "cabinet/move".
void page_sound(const struct cabinet *cabinet, const char *effect);

// Puts into effect whatever has changed in the settings.
void page_apply_settings(struct cabinet *cabinet);

// The shown game `step` places on from the chosen one, round the ends.
int page_game_after(const struct cabinet *cabinet, int step);

// The chosen game's section of the settings.
const struct game_options *page_options(const struct cabinet *cabinet);

// Refuses aloud if there are not credits for so many people.
bool page_can_pay(struct cabinet *cabinet, int people);

// Has the large parts of the chosen game's title page painted ahead.
void page_prefetch_title(const struct cabinet *cabinet, const struct canvas *canvas);

// Leads through the chosen game's lobby and how-to-play page to a match.
void page_begin_visit(struct cabinet *cabinet, const struct game_mode *mode);

// Charges for a match of the visit's mode with these options and counts it in, or refuses.
void page_begin_match(struct cabinet *cabinet, const struct game_options *options);

// Whether a match has begun and not ended, whichever page is open.
bool page_has_live_match(const struct cabinet *cabinet);

// The chosen game's scenery, for its front pages.
void page_draw_scenery(const struct cabinet *cabinet, const struct canvas *canvas);
void page_draw_confetti(const struct cabinet *cabinet, const struct canvas *canvas);
void page_draw_hero(const struct game *game, const struct canvas *canvas, struct vec at,
                    double scale);

// A large panel with a headline on its top edge. Returns the room inside it.
struct rect page_draw_sheet(const struct canvas *canvas, const char *headline, uint32_t colour);
struct rect page_sheet_inside(double canvas_width);

// The chosen game's tips and controls, on a sheet, with a bar for the share of its time left.
void page_draw_help(const struct cabinet *cabinet, const struct canvas *canvas,
                    const struct game_options *options, int people, double time_left);

// The game as it stands, darkened by `veil`.
void page_draw_match(const struct cabinet *cabinet, const struct canvas *canvas, double veil);

// A show of the chosen game, as the settings want it. It takes over the match.
struct show *page_make_show(const struct cabinet *cabinet, struct match *match, bool silent,
                            bool preview);

// A new match between computer players.
struct show *page_make_demo(struct cabinet *cabinet, const struct game *game, bool silent,
                            bool preview);

// Plays one tick of it, and starts another when it ends.
void page_step_demo(struct cabinet *cabinet, struct show **demo);
