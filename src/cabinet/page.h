// A page is one screen of the cabinet. Each is one file that defines a `struct page`, and has one
// line in page_list.h. A page never opens another: it returns a transition, which page_stack.c
// carries out.
#pragma once

#include "base/language.h"
#include "cabinet/credits.h"
#include "cabinet/page_list.h"
#include "cabinet/player_input.h"
#include "cabinet/widgets/choices.h"
#include "cabinet/widgets/footer.h"
#include "input/seating.h"
#include "sound/mixer.h"

struct game_options;

enum {
    // People are still hammering the buttons when a game ends, so the next page waits this long.
    IGNORE_INPUT_TICKS = TICKS_PER_SECOND / 2,
    // Most of the owner's pages close when nobody has touched anything for this long.
    OWNER_IDLE_TICKS = 3 * 60 * TICKS_PER_SECOND,
};

enum transition_kind {
    TRANSITION_STAY,
    TRANSITION_PUSH,    // The target opens over the page.
    TRANSITION_REPLACE, // The page closes, and the target opens in its place.
    TRANSITION_POP,     // The page closes, and the one beneath resumes. If none is, the menu opens.
};

struct transition {
    enum transition_kind kind;
    struct page_target target;
};

// These are what a page returns. For example: REPLACE_PAGE(PAGE_REPLAY, .replay = {score->id}).
#define STAY_ON_PAGE ((struct transition){.kind = TRANSITION_STAY})
#define PUSH_PAGE(...) ((struct transition){TRANSITION_PUSH, {.id = __VA_ARGS__}})
#define REPLACE_PAGE(...) ((struct transition){TRANSITION_REPLACE, {.id = __VA_ARGS__}})
#define POP_PAGE ((struct transition){.kind = TRANSITION_POP})

// A page is given this only as it opens, and keeps the parts that it needs in its own memory. Most
// of the types are incomplete here, so a page's includes say which parts it uses.
struct page_setup {
    struct page_target args;

    const struct collection *collection;
    const struct store *store;
    const struct host *host;
    const struct notices *notices;
    GArray *const *venue_top_tens; // The array may be NULL, and may be another in the next tick.
    struct credits *credits;
    struct mixer *mixer;
    struct rng *rng;
    struct player_input *input;
    struct game_selection *selection;
    struct playthrough *playthrough;
    struct cabinet_link *link;
    struct demo_setup *demos;
    struct outputs *outputs;
    struct configuration *configuration; // Only the owner's pages use this.
};

// Every page is given this in every tick.
struct page_context {
    int age;  // The ticks since the page opened or resumed.
    int tick; // The ticks since power-on.
    const struct player_input *input;
    const struct key_names *keys; // There is one for each player.
    const struct credits *credits;
    struct mixer *mixer;
};

// This is what a page reports about itself. It starts as {0}.
struct page_status {
    const char *row;    // What the cursor is on, for the state line.
    int choice;         // The selected row of a list of choices, for the state line's hash.
    bool has_own_match; // The state line describes `match` in place of the playthrough's.
    const struct match *match;
    bool is_busy;            // The service button is ignored, as while the page waits for a thread.
    unsigned coinless_seats; // These players' coin switches are not believed for now.
    bool may_dim;            // The screen may dim if nobody touches anything for long.
};

// Each function is given the page's own memory. Only `open`, `step` and `draw` are required.
struct page {
    const char *screen, *name; // These are spelt as in state lines.
    bool fades_in;
    bool shows_play;        // The playthrough's match fills the screen, and must not be covered.
    bool is_for_owner;      // The shortcuts to the owner's pages are off while it is open.
    bool hold_opens_wizard; // Holding any button here starts to set up its device.
    // It is drawn over the page beneath, which stays open even if it has no `resume`, and which
    // gives the state line its `screen`.
    bool is_overlay;
    size_t memory_size;

    // Fills in the zeroed memory. A page that has nothing to show returns a transition at once.
    struct transition (*open)(void *memory, const struct page_setup *setup);
    void (*close)(void *memory);

    // `suspend` is called when a page is pushed over this one, and `resume` when that one is
    // popped. A page with no `resume` cannot be returned to, so it is closed instead.
    void (*suspend)(void *memory);
    struct transition (*resume)(void *memory, enum page_id popped);

    // These are called only for the top page.
    struct transition (*step)(void *memory, const struct page_context *context);
    void (*draw)(const void *memory, const struct page_context *context,
                 const struct canvas *canvas);
    struct page_status (*status)(const void *memory);
    // Takes a raw event, such as a device being unplugged or a key before it is mapped.
    struct transition (*on_device_event)(void *memory, const struct input_device *device,
                                         const struct device_event *event);
};

// Returns the status of a page whose cursor is on this list.
struct page_status page_status_of_choices(const struct choices *choices);

// Returns the ticks for which the page has been open with nobody touching anything.
int page_idle_ticks(const struct page_context *context);

// Plays one of the cabinet's own effects, such as "cabinet/move".
void page_play_sound(struct mixer *mixer, const char *effect);

// Has the announcer call the game's name. Only rule sets with stages have an announcer.
void page_call_title(struct mixer *mixer, const struct game_options *options);

// These draw the footer. The credits belong on the pages where they can be spent.
void page_draw_footer(const struct page_context *context, const struct canvas *canvas,
                      const struct hint *hints);
void page_draw_footer_with_credits(const struct page_context *context, const struct canvas *canvas,
                                   const struct hint *hints);

// Until canvas_pop, drawing is shrunk into the part of the screen above `y`, so that a bar below it
// covers nothing. Returns the canvas for that part.
struct canvas page_push_above(const struct canvas *canvas, double y);

// Darkens all that has been drawn so far, by an amount from 0 to 1.
void page_darken(const struct canvas *canvas, double amount);
