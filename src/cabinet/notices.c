#include "cabinet/notices.h"

#include <string.h>

#include "cabinet/access/ways_in.h"
#include "cabinet/machine/clock.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"
#include "input/service_button.h"

enum {
    TICKS_EACH = 7 * TICKS_PER_SECOND,
    // Devices take a moment to come up after power-on.
    DEVICE_WAIT_TICKS = 5 * TICKS_PER_SECOND,
    // A private notice is hinted at just after power-on, when the owner is likely to be there.
    PRIVATE_HINT_TICKS = 30 * TICKS_PER_SECOND,
    // This outlasts the longest trial of an update.
    NEWS_TICKS = 4 * 60 * TICKS_PER_SECOND,
};

static void add(GArray *list, enum notice_kind kind, const char *title, const char *text) {
    struct notice notice = {.kind = kind};
    text_copy(notice.title, title, sizeof(notice.title));
    text_copy(notice.text, text, sizeof(notice.text));
    g_array_append_val(list, notice);
}

// A board without a clock battery has this at every start, which matters only if it charges.
static void add_clock(GArray *list, const struct notices *notices) {
    const struct configuration *configuration = notices->configuration;
    if (clock_today(notices->host, configuration->store) == NO_DAY) {
        add(list, configuration->settings->cabinet.free_play ? NOTICE_QUIET : NOTICE_PRIVATE,
            _("Clock"),
            notices->host->now()
                ? _("The clock is behind the books, so takings and scores get no date. Set it "
                    "under Date and time.")
                : _("The clock is not set, so takings and scores get no date. Set it under Date "
                    "and time."));
    }
}

static void add_access(GArray *list, const struct configuration *configuration) {
    g_autoptr(GArray) clashes = ways_in_clashes(configuration);
    if (ways_in_are_all_shut(configuration)) {
        add(list, NOTICE_LOCKED_OUT, _("No service button"),
            ways_in_is_first_setup(configuration)
                ? _("Owner: before the first game, hold any one button for 10 seconds to set one "
                    "up.")
                : _("Owner: to reach the service menu, set pin or service in marquee.ini."));
    }
    for (guint i = 0; i < clashes->len; i++) {
        g_autofree char *text =
            service_button_describe_clash(&g_array_index(clashes, struct service_clash, i));
        add(list, NOTICE_PRIVATE, _("Service button"), text);
    }
}

static void add_update(GArray *list, const struct update_notice *update) {
    if (update->state != UPDATE_NONE) {
        bool went_wrong = update->state == UPDATE_FAILED || update->state == UPDATE_INTERRUPTED;
        g_autofree char *title = update_notice_title(update);
        g_autofree char *text = update_notice_text(update);
        add(list, went_wrong ? NOTICE_SERIOUS : NOTICE_NEWS, title, text);
    }
}

// Returns a file's path from the folder of marquee.ini, so that a GIF's pack is named too. The
// caller frees it.
static char *name_on_card(const struct collection *collection, const char *file) {
    g_autofree char *parent = g_path_get_dirname(collection->path ? collection->path : ".");
    g_autofree char *prefix = g_build_filename(parent, G_DIR_SEPARATOR_S, NULL);
    return g_str_has_prefix(file, prefix) ? g_filename_display_name(file + strlen(prefix))
                                          : g_filename_display_basename(file);
}

// Adds the problems in the owner's files that make this kind of notice. A warning does not take the
// place of the menu's sign.
static void add_problems(GArray *list, const struct collection *collection, enum notice_kind kind) {
    for (int i = 0; i < collection->problems.count; i++) {
        const struct problem *problem = &collection->problems.list[i];
        if (kind == (problem->kind == PROBLEM_WARNING ? NOTICE_PRIVATE : NOTICE_SERIOUS)) {
            g_autofree char *file = name_on_card(collection, problem->file);
            g_autofree char *place = g_strdup_printf(_("%s, line %d"), file, problem->line);
            add(list, kind, problem->line > 0 ? place : file, problem->cause);
            g_array_index(list, struct notice, list->len - 1).needs_title =
                g_strcmp0(problem->file, collection->path) != 0;
        }
    }
}

GArray *notices_list(const struct notices *notices) {
    GArray *list = g_array_new(FALSE, FALSE, sizeof(struct notice));
    const struct configuration *configuration = notices->configuration;
    add_problems(list, configuration->collection, NOTICE_SERIOUS);
    if (configuration->last_good_count > 0) {
        add(list, NOTICE_SERIOUS, _("Settings"),
            _("marquee.ini is broken, empty or missing, so its last good values are in use."));
    }
    if (configuration->collection->is_safe) {
        add(list, NOTICE_SERIOUS, _("Safe start"),
            _("The game kept crashing, so the maps and fighters on the card are left out."));
    }
    enum data_state data = notices->host->data_state;
    if (data != DATA_FINE) {
        static const char *const texts[] = {
            [DATA_REPAIRED] = N_("It was damaged, and has been repaired."),
            [DATA_UNREADABLE] =
                N_("It cannot be read, so nothing is saved. The service menu can format it."),
            [DATA_MISSING] =
                N_("It is missing, so nothing is saved. The service menu can make it anew."),
        };
        add(list, NOTICE_SERIOUS, _("Data partition"), _(texts[data]));
    }
    if (store_status(configuration->store) != STORE_OK && data <= DATA_REPAIRED) {
        add(list, NOTICE_SERIOUS, _("Saving"),
            _(store_status_text(store_status(configuration->store))));
    }
    add_update(list, &notices->update);
    add_access(list, configuration);
    add_problems(list, configuration->collection, NOTICE_PRIVATE);
    if (configuration->settings->cabinet.usb_report) {
        add(list, NOTICE_QUIET, _("Doctor's report"),
            _("It is saved to any USB stick at power-on. Set usb_report to no when you have it."));
    }
    if (configuration_has_unsafe_coin(configuration)) {
        add(list, NOTICE_PRIVATE, _("Coin switch"),
            _("A panel button may still give coins. Bind coin for each player, or set up the "
              "controls."));
    }
    if (!configuration->settings->cabinet.free_play &&
        mapper_has_shifted_coin(configuration->mapper)) {
        add(list, NOTICE_PRIVATE, _("Encoder's shift key"),
            _("Start 1 with button 1 gives a coin. Use COIN 2 and set player 1's coin to none, or "
              "turn the board's shift off and set shift_key to no."));
    }
    if (notices->health && notices->uptime_ticks > DEVICE_WAIT_TICKS) {
        if (!mapper_has_controls(configuration->mapper) && !notices->has_unlisted_controls) {
            add(list, NOTICE_MINOR, _("No controls found"), _("Plug in a stick or a keyboard."));
        }
        if (output_feedback_lacks_any(&notices->health->outputs)) {
            add(list, NOTICE_PRIVATE, _("Lamps and meter"),
                _("A lamp, the coin meter or the lock-out is wired to a pin or LED that was not "
                  "found."));
        }
        const struct network_status *network = &notices->health->network;
        if (configuration->settings->network.enabled && network_status_is_problem(network)) {
            add(list, NOTICE_PRIVATE, _("Network"),
                _(network_status_text(network, &configuration->settings->network)));
        }
        if (notices->health->link != LINK_TROUBLE_NONE) {
            add(list, NOTICE_QUIET, _("Link play"),
                notices->health->link == LINK_TROUBLE_PORT_TAKEN
                    ? _("Another program has the link's port. Stop it, or change port under "
                        "[link].")
                    : _("The name given as peer under [link] cannot be looked up."));
        }
        if (!notices->health->has_sound) {
            add(list, NOTICE_MINOR, _("No sound card"),
                _("The games are silent until one is plugged in."));
        }
    }
    // A broker that is away does not concern the players, and the cabinet catches up by itself.
    if (notices->health && venue_state_is_problem(notices->health->venue.state)) {
        add(list, NOTICE_PRIVATE, _("Venue"), _(venue_state_text(notices->health->venue.state)));
    }
    add_clock(list, notices);
    return list;
}

bool notices_has_serious(const struct notices *notices) {
    g_autoptr(GArray) list = notices_list(notices);
    return list->len > 0 && g_array_index(list, struct notice, 0).kind == NOTICE_SERIOUS;
}

// The panel covers the page's heading.
static void draw_panel(const struct canvas *canvas, const struct notice *notice, int number,
                       int count, double height) {
    g_autofree char *title = count > 1
                                 ? g_strdup_printf("%s  (%d/%d)", notice->title, number, count)
                                 : g_strdup(notice->title);
    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    struct rect panel = {safe.x, safe.y, safe.width, tall ? 200 : height};
    widget_panel(canvas, panel, COLOUR_WARNING);
    text_draw(canvas, title, (struct vec){canvas->width / 2, panel.y + 26},
              (struct text_style){
                  .size = TEXT_BODY, .colour = COLOUR_WARNING, .max_width = panel.width - 24});
    text_draw_wrapped(
        canvas, notice->text,
        (struct rect){panel.x + 14, panel.y + 46, panel.width - 28, panel.height - 52},
        (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_TEXT});
}

static void draw_label(const struct canvas *canvas, const char *text, struct vec at) {
    widget_pill(canvas, rect_around(at, text_width(text, TEXT_SMALL) + 36, 36), COLOUR_PANEL);
    text_draw(canvas, text, at, (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_WARNING});
}

void notices_draw(const struct notices *notices, const struct canvas *canvas, int age,
                  struct notice_place place) {
    g_autoptr(GArray) list = notices_list(notices);
    int serious = 0;
    for (guint i = 0; i < list->len; i++) {
        serious += g_array_index(list, struct notice, i).kind == NOTICE_SERIOUS;
    }
    if (serious > 0) {
        int index = age / TICKS_EACH % serious;
        draw_panel(canvas, &g_array_index(list, struct notice, index), index + 1, serious,
                   place.panel_height);
        return;
    }
    for (guint i = 0; i < list->len; i++) {
        const struct notice *notice = &g_array_index(list, struct notice, i);
        if (notice->kind == NOTICE_LOCKED_OUT && notices->uptime_ticks < PRIVATE_HINT_TICKS) {
            draw_panel(canvas, notice, 1, 1, place.panel_height);
            return;
        }
        bool shows_title = notice->kind == NOTICE_MINOR ||
                           (notice->kind == NOTICE_NEWS && notices->uptime_ticks < NEWS_TICKS);
        if (shows_title ||
            (notice->kind == NOTICE_PRIVATE && notices->uptime_ticks < PRIVATE_HINT_TICKS)) {
            draw_label(canvas, shows_title ? notice->title : _("Owner: see the service menu"),
                       place.label);
            return;
        }
    }
}
