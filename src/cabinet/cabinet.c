#include <string.h>

#include "base/log.h"
#include "cabinet/notices.h"
#include "cabinet/widgets/readout.h"
#include "gfx/sprite/paint.h"
#include "store/log_history.h"
#include "store/saved_mappings.h"
#include "store/saved_settings.h"

enum {
    FADE_TICKS = 8,
};

static enum file_state file_state_of(const struct collection *collection) {
    return !collection->path ? FILE_UNUSED : collection->file_is_broken ? FILE_BROKEN : FILE_VALID;
}

static void apply_saved_settings(struct cabinet *cabinet) {
    const struct collection *collection = cabinet->setup.collection;
    cabinet->rescued_settings =
        saved_settings_apply(cabinet->store, cabinet->settings, cabinet->file_settings);
    if (cabinet->rescued_settings > 0) {
        log_line("%s is broken, empty or missing, so %d settings keep their last good values",
                 collection->path, cabinet->rescued_settings);
    }
    page_apply_settings(cabinet);
}

static void open_first_page(struct cabinet *cabinet) {
    unsigned boot_into = cabinet->setup.collection->menu.boot_into;
    const struct game *first = cabinet->setup.demo ? cabinet->setup.demo
                               : boot_into         ? games[boot_into - 1]
                                                   : NULL;
    for (int i = 0; i < game_count; i++) {
        cabinet->chosen = games[i] == first ? i : cabinet->chosen;
    }
    page_open(cabinet, cabinet->setup.demo ? &attract_page : first ? &title_page : &menu_page);
}

struct cabinet *cabinet_create(struct cabinet_setup setup) {
    struct cabinet *cabinet = g_new0(struct cabinet, 1);
    cabinet->setup = setup;
    cabinet->settings = setup.collection->settings;
    cabinet->store = setup.store;
    cabinet->rng = rng_seeded(setup.seed, 'c');
    cabinet->slots = g_new0(struct slot, game_count);
    cabinet->credits =
        (struct credits){.store = setup.store, .prices = &cabinet->settings->cabinet};
    cabinet->file_settings =
        file_settings_create(cabinet->settings, file_state_of(setup.collection));
    apply_saved_settings(cabinet);
    cabinet->layout = defaults_key_layout(cabinet->settings, setup.in_window);
    cabinet->mapper = mapper_create(cabinet->settings, cabinet->layout);
    saved_mappings_apply(cabinet->store, cabinet->mapper);
    if (notices_coin_is_unsafe(cabinet)) {
        log_line("warning: play is not free, but coin may still be a button on the panel; "
                 "bind coin under [player1] and [player2]");
    }
    credits_show_saved(&cabinet->credits);
    open_first_page(cabinet);
    store_commit(cabinet->store);
    return cabinet;
}

void cabinet_destroy(struct cabinet *cabinet) {
    if (cabinet) {
        page_open(cabinet, NULL);
        visit_finish(&cabinet->visit);
        show_destroy(cabinet->demo);
        mapper_destroy(cabinet->mapper);
        file_settings_destroy(cabinet->file_settings);
        g_free(cabinet->slots);
        g_free(cabinet);
    }
}

// A game waits for a panel that is pulled out, and goes on when it is back. The wait for attract
// mode starts afresh too, since at power-on the menu is there before the controls.
static void follow_plugs(struct cabinet *cabinet, const struct input_device *input_device,
                         const struct device_event *event) {
    struct visit *visit = &cabinet->visit;
    bool playing = cabinet->page == &play_page || cabinet->page == &countdown_page;
    unsigned needed = !visit->mode || visit->mode->people == 2 || visit->both_sides
                          ? SEAT_BOTH
                          : 1U << visit->side;
    if (event->kind == DEVICE_REMOVED && playing && input_device->used &&
        input_device->seats & needed) {
        visit->unplugged = input_device->seats;
        page_open(cabinet, &pause_page);
    } else if (event->kind == DEVICE_ADDED && cabinet->page == &pause_page &&
               input_device->seats & visit->unplugged) {
        page_open(cabinet, &countdown_page);
    } else if (event->kind == DEVICE_ADDED && cabinet->page == &menu_page) {
        cabinet->idle_ticks = 0;
    }
}

void cabinet_handle_event(void *data, const struct device_event *event) {
    struct cabinet *cabinet = data;
    bool leaving = event->kind == DEVICE_REMOVED;
    if (!leaving) {
        mapper_handle(cabinet->mapper, event);
    }
    const struct input_device *input_device = mapper_find(cabinet->mapper, event->device);
    if (input_device) {
        follow_plugs(cabinet, input_device, event);
        gestures_hear(cabinet, input_device, event);
        if (cabinet->page->hear) {
            cabinet->page->hear(cabinet, input_device, event);
        }
    }
    if (leaving) {
        mapper_handle(cabinet->mapper, event);
    }
}

struct panel cabinet_read_panel(struct cabinet *cabinet, int64_t microseconds) {
    mapper_settle(cabinet->mapper, microseconds);
    return mapper_take(cabinet->mapper);
}

static void read_player(struct cabinet *cabinet, int player, struct controls controls) {
    const struct controls *before = &cabinet->panel.players[player];
    if (controls.held != before->held || controls.axis_x != before->axis_x ||
        controls.axis_y != before->axis_y || controls.move_x || controls.move_y ||
        controls.touch_x != before->touch_x || controls.touch_y != before->touch_y) {
        cabinet->idle_ticks = 0;
    }
    if (cabinet->layout == LAYOUT_DESKTOP) {
        // A desktop's mouse points and clicks, so it must not roll through the lists too.
        controls.move_x = controls.move_y = 0;
    }
    nav_read(&cabinet->navs[player], &controls, cabinet->width, CANVAS_HEIGHT);
    if (cabinet->navs[player].pressed & HELD_COIN) {
        credits_add_coin(&cabinet->credits);
        page_sound(cabinet, "cabinet/coin");
    }
}

static void keep_log(struct cabinet *cabinet) {
    int64_t seconds = cabinet->setup.host.now();
    g_autoptr(GDateTime) now = seconds ? g_date_time_new_from_unix_local(seconds) : NULL;
    g_autofree char *stamp = now ? g_date_time_format(now, "%m-%d %R")
                                 : g_strdup_printf("+%d s", cabinet->tick / TICKS_PER_SECOND);
    log_history_save(cabinet->store, stamp);
}

void cabinet_step(struct cabinet *cabinet, const struct panel *panel, double canvas_width) {
    cabinet->tick++;
    cabinet->page_age++;
    cabinet->idle_ticks++;
    cabinet->width = canvas_width;
    if (store_poll(cabinet->store)) {
        apply_saved_settings(cabinet);
        saved_mappings_apply(cabinet->store, cabinet->mapper);
        credits_convert_odd_coins(&cabinet->credits);
    }
    credits_step(&cabinet->credits);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        read_player(cabinet, player, panel->players[player]);
    }
    cabinet->nav = nav_either(cabinet->navs);
    bool pressed_service = panel->service && !cabinet->panel.service && !cabinet->is_busy;
    cabinet->panel = *panel;
    if (!gestures_step(cabinet, pressed_service)) {
        cabinet->page->step(cabinet);
    }
    if (log_history_has_pending()) {
        keep_log(cabinet);
    }
    store_commit(cabinet->store);
    credits_show_saved(&cabinet->credits);
}

static bool is_dimmed(const struct cabinet *cabinet) {
    int minutes = cabinet->settings->cabinet.dim_after;
    return minutes > 0 && cabinet->page == &attract_page && !cabinet->setup.demo &&
           cabinet->idle_ticks > minutes * 60 * TICKS_PER_SECOND;
}

void cabinet_draw(const struct cabinet *cabinet, const struct canvas *canvas) {
    cabinet->page->draw(cabinet, canvas);
    if (cabinet->page->fades_in && cabinet->page_before) {
        canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND,
                    0.7 * (FADE_TICKS - cabinet->page_age) / FADE_TICKS);
    }
    gestures_draw(cabinet, canvas);
    if (is_dimmed(cabinet)) {
        canvas_fill(canvas, canvas_whole(canvas->width), 0, 0.7);
    }
    if (cabinet->settings->display.frame_rate) {
        readout_draw(&cabinet->health, canvas);
    }
}

void cabinet_set_health(struct cabinet *cabinet, struct health health) {
    cabinet->has_health = true;
    cabinet->health = health;
}

static uint64_t hash_of(const struct cabinet *cabinet) {
    struct hash hash = hash_start();
    for (const char *letter = cabinet->page->name; *letter; letter++) {
        hash_int(&hash, *letter);
    }
    hash_int(&hash, cabinet->chosen);
    hash_int(&hash, cabinet->choices.selected);
    hash_int(&hash, credits_count(&cabinet->credits));
    hash_int(&hash, credits_odd_coins(&cabinet->credits));
    if (cabinet->visit.show) {
        hash_int(&hash, (int64_t)match_hash(cabinet->visit.show->match));
    }
    return hash.value;
}

json_t *cabinet_describe(const struct cabinet *cabinet) {
    const char *id = games[cabinet->chosen]->id;
    const char *screen = cabinet->page->screen;
    const struct show *show = cabinet->page == &replay_page ? cabinet->demo : cabinet->visit.show;
    bool about_a_game = strcmp(screen, "menu") != 0 && !gestures_is_owners_page(cabinet);
    json_t *notices = json_array();
    g_autoptr(GArray) list = notices_list(cabinet);
    for (guint i = 0; i < list->len; i++) {
        json_array_append_new(notices, json_string(g_array_index(list, struct notice, i).text));
    }
    json_t *line = match_state_line(cabinet->tick, false, hash_of(cabinet));
    json_object_update_new(
        line, json_pack("{s:s, s:s?, s:i, s:s, s:s, s:s?, s:b, s:b, s:o, s:o?}", "screen", screen,
                        "game", about_a_game ? id : NULL, "credits",
                        credits_count(&cabinet->credits), "page", cabinet->page->name, "selected",
                        id, "row", choices_row(&cabinet->choices), "dimmed", is_dimmed(cabinet),
                        "offering_wizard", cabinet->gestures.offer_ticks > 0, "notices", notices,
                        "match", show ? match_describe(show->match) : NULL));
    return line;
}
