#include "cabinet/cabinet.h"

#include "cabinet/access/shortcuts.h"
#include "cabinet/configuration.h"
#include "cabinet/doctor/usb_report.h"
#include "cabinet/game_selection.h"
#include "cabinet/link/cabinet_link.h"
#include "cabinet/machine/clock.h"
#include "cabinet/notices.h"
#include "cabinet/outputs/outputs.h"
#include "cabinet/page_stack.h"
#include "cabinet/play/cocktail.h"
#include "cabinet/play/panels.h"
#include "cabinet/playthrough.h"
#include "cabinet/show/coin_notice.h"
#include "cabinet/show/quiet.h"
#include "cabinet/show/sting.h"
#include "cabinet/widgets/timing_overlay.h"
#include "gfx/palette.h"
#include "store/log_history.h"
#include "venue/cache.h"

#define DECLARE_PAGE(id, name) extern const struct page name;
#define LIST_PAGE(id, name) [id] = &(name),

EACH_PAGE(DECLARE_PAGE)
static const struct page *const pages[PAGE_COUNT] = {EACH_PAGE(LIST_PAGE)};

struct cabinet {
    struct store *store;
    struct mixer *mixer;
    struct host host;
    struct health health;
    struct rng rng;
    int tick;

    struct configuration configuration;
    struct notices notices;
    struct player_input input;
    struct credits credits;
    struct game_selection selection;
    struct playthrough playthrough;
    struct cabinet_link link;
    struct demo_setup demos;
    struct shortcuts shortcuts;
    struct outputs outputs;
    struct page_stack stack;
    struct sting sting;
    struct quiet quiet;
    struct usb_report usb_report;
    struct cocktail cocktail;
    GArray *venue_top_tens;
};

// Gives each part the others that it works with.
static void connect_parts(struct cabinet *cabinet, const struct cabinet_setup *setup) {
    struct configuration *configuration = &cabinet->configuration;
    const struct collection *collection = setup->collection;
    cabinet->notices = (struct notices){.configuration = configuration, .host = &cabinet->host};
    cabinet->input.on_desktop = configuration->layout == LAYOUT_DESKTOP;
    cabinet->credits = (struct credits){
        .store = setup->store, .prices = &collection->settings->cabinet, .host = &cabinet->host};
    cabinet->selection.collection = collection;
    cabinet->playthrough.setup = (struct playthrough_setup){
        .collection = collection,
        .store = setup->store,
        .credits = &cabinet->credits,
        .mixer = setup->mixer,
        .rng = &cabinet->rng,
        .host = &cabinet->host,
    };
    cabinet_link_init(&cabinet->link, setup->demo ? NULL : setup->link, &cabinet->playthrough,
                      &cabinet->selection);
    cabinet->demos = (struct demo_setup){
        .collection = collection,
        .store = setup->store,
        .mixer = setup->mixer,
        .rng = &cabinet->rng,
        .for_two = setup->demo_is_for_two,
        .endless = setup->demo,
        .endless_start = setup->demo_start,
    };
    cabinet->shortcuts.configuration = configuration;
    cabinet->outputs = (struct outputs){.configuration = configuration,
                                        .playthrough = &cabinet->playthrough,
                                        .meter.store = setup->store};
    cabinet->sting =
        (struct sting){&cabinet->selection, setup->mixer, .is_tune_only = setup->follows_boot_logo};
    cabinet->quiet = (struct quiet){.settings = &collection->settings->cabinet,
                                    .host = &cabinet->host,
                                    .store = setup->store,
                                    .mixer = setup->mixer};
    cabinet->stack.pages = pages;
    cabinet->stack.setup = (struct page_setup){
        .collection = collection,
        .store = setup->store,
        .host = &cabinet->host,
        .notices = &cabinet->notices,
        .venue_top_tens = &cabinet->venue_top_tens,
        .credits = &cabinet->credits,
        .mixer = setup->mixer,
        .rng = &cabinet->rng,
        .input = &cabinet->input,
        .selection = &cabinet->selection,
        .playthrough = &cabinet->playthrough,
        .link = &cabinet->link,
        .demos = &cabinet->demos,
        .outputs = &cabinet->outputs,
        .configuration = configuration,
    };
}

static void open_first_page(struct cabinet *cabinet, const struct game *demo) {
    const struct collection *collection = cabinet->selection.collection;
    unsigned boot_into = collection->menu.boot_into;
    const struct game *game = demo ? demo : boot_into ? collection->games[boot_into - 1] : NULL;
    for (int i = 0; i < collection->game_count; i++) {
        if (collection->games[i] == game) {
            cabinet->selection.index = i;
        }
    }
    page_stack_apply(&cabinet->stack, PUSH_PAGE(demo   ? PAGE_ATTRACT
                                                : game ? PAGE_TITLE
                                                       : PAGE_MENU));
}

static void step_quiet(struct cabinet *cabinet) {
    quiet_step(&cabinet->quiet, &cabinet->input, page_stack_top(&cabinet->stack),
               page_stack_top_id(&cabinet->stack));
}

struct cabinet *cabinet_create(struct cabinet_setup setup) {
    struct cabinet *cabinet = g_new0(struct cabinet, 1);
    cabinet->store = setup.store;
    cabinet->mixer = setup.mixer;
    cabinet->host = setup.host;
    cabinet->rng = rng_seeded(setup.seed, 'c');
    configuration_init(&cabinet->configuration, setup.collection, setup.store, setup.mixer,
                       setup.in_window);
    connect_parts(cabinet, &setup);
    if (setup.data_folder && setup.collection->settings->venue.broker[0]) {
        g_autofree char *place = venue_settings_place(&setup.collection->settings->venue);
        cabinet->venue_top_tens = cache_read_top_tens(setup.data_folder, place);
    }
    update_notice_step(&cabinet->notices.update, cabinet->host.updater, cabinet->store);
    credits_show_saved(&cabinet->credits);
    credits_recover(&cabinet->credits);
    coin_meter_recover(&cabinet->outputs.meter);
    open_first_page(cabinet, setup.demo);
    step_quiet(cabinet);
    // The owner has to see at once what is wrong, so the sting would be in the way.
    if (!setup.demo && !notices_has_serious(&cabinet->notices)) {
        sting_start(&cabinet->sting);
    }
    store_commit(cabinet->store);
    return cabinet;
}

void cabinet_destroy(struct cabinet *cabinet) {
    if (cabinet) {
        sting_stop(&cabinet->sting);
        usb_report_finish(&cabinet->usb_report);
        page_stack_finish(&cabinet->stack);
        playthrough_end(&cabinet->playthrough);
        cabinet_link_finish(&cabinet->link);
        coin_meter_finish(&cabinet->outputs.meter);
        configuration_finish(&cabinet->configuration);
        cabinet_set_venue_top_tens(cabinet, NULL);
        g_free(cabinet);
    }
}

static struct shortcut_context shortcut_context_of(const struct cabinet *cabinet) {
    const struct playthrough *playthrough = &cabinet->playthrough;
    return (struct shortcut_context){
        .page_id = page_stack_top_id(&cabinet->stack),
        .page = page_stack_top(&cabinet->stack),
        .page_is_busy = page_stack_status(&cabinet->stack).is_busy,
        .in_match = playthrough_is_in_match(playthrough),
        .is_bystander = {playthrough->mode && !panels_is_in_play(playthrough, 0),
                         playthrough->mode && !panels_is_in_play(playthrough, 1)},
    };
}

static struct page_context page_context_of(const struct cabinet *cabinet) {
    return (struct page_context){
        .tick = cabinet->tick,
        .input = &cabinet->input,
        .keys = cabinet->configuration.keys,
        .credits = &cabinet->credits,
        .mixer = cabinet->mixer,
    };
}

// The mapper is told of a removal last, so that the others can still look at the device.
void cabinet_handle_event(void *data, const struct device_event *event) {
    struct cabinet *cabinet = data;
    struct mapper *mapper = cabinet->configuration.mapper;
    if (event->kind != DEVICE_REMOVED) {
        mapper_handle(mapper, event);
    }
    const struct input_device *device = mapper_find(mapper, event->device);
    if (device) {
        shortcuts_handle_event(&cabinet->shortcuts, shortcut_context_of(cabinet), device, event);
        page_stack_handle_event(&cabinet->stack, device, event);
    }
    if (event->kind == DEVICE_REMOVED) {
        mapper_handle(mapper, event);
    }
}

struct panel cabinet_read_panel(struct cabinet *cabinet, int64_t microseconds) {
    mapper_settle(cabinet->configuration.mapper, microseconds);
    return mapper_take(cabinet->configuration.mapper);
}

static void take_coins(struct cabinet *cabinet) {
    credits_step(&cabinet->credits);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (cabinet->input.navs[player].pressed & HELD_COIN &&
            !(page_stack_status(&cabinet->stack).coinless_seats & 1U << player)) {
            credits_add_coin(&cabinet->credits);
            coin_meter_add_coin(&cabinet->outputs.meter);
            page_play_sound(cabinet->mixer, "cabinet/coin");
        }
    }
}

static void save_log(struct cabinet *cabinet) {
    g_autoptr(GDateTime) now = clock_now(&cabinet->host, cabinet->store);
    g_autofree char *stamp = now ? g_date_time_format(now, "%m-%d %R")
                                 : g_strdup_printf("+%d s", cabinet->tick / TICKS_PER_SECOND);
    log_history_save(cabinet->store, stamp);
}

void cabinet_step(struct cabinet *cabinet, const struct panel *panel, double canvas_width) {
    cabinet->notices.uptime_ticks = ++cabinet->tick;
    if (store_poll(cabinet->store)) {
        configuration_reload(&cabinet->configuration);
        credits_recover(&cabinet->credits);
        credits_convert_odd_coins(&cabinet->credits);
        coin_meter_recover(&cabinet->outputs.meter);
    }
    struct panel placed = *panel;
    double page_width = cocktail_place_touches(&cabinet->cocktail, &placed, canvas_width);
    player_input_read(&cabinet->input, &placed, page_width);
    take_coins(cabinet);
    sting_step(&cabinet->sting, &cabinet->input);

    page_stack_apply(&cabinet->stack,
                     cabinet_link_receive(&cabinet->link, page_stack_top_id(&cabinet->stack)));
    pin_lock_step(&cabinet->configuration.pin_lock);
    struct transition shortcut =
        shortcuts_step(&cabinet->shortcuts, shortcut_context_of(cabinet), &cabinet->input);
    if (shortcut.kind == TRANSITION_STAY) {
        page_stack_step(&cabinet->stack, page_context_of(cabinet));
    } else {
        page_stack_apply(&cabinet->stack, shortcut);
    }
    cabinet_link_send(&cabinet->link, page_stack_top_id(&cabinet->stack));
    outputs_step(&cabinet->outputs, page_stack_top_id(&cabinet->stack),
                 page_stack_top(&cabinet->stack), page_context_of(cabinet));
    if (page_stack_top(&cabinet->stack)->is_for_owner) {
        sting_stop(&cabinet->sting);
    }
    step_quiet(cabinet);
    cocktail_follow(&cabinet->cocktail, page_stack_top_id(&cabinet->stack),
                    page_stack_top(&cabinet->stack)->is_for_owner, &cabinet->playthrough,
                    &cabinet->input);
    update_notice_step(&cabinet->notices.update, cabinet->host.updater, cabinet->store);
    usb_report_step(&cabinet->usb_report, &cabinet->notices);

    if (log_history_has_pending()) {
        save_log(cabinet);
    }
    store_commit(cabinet->store);
    credits_show_saved(&cabinet->credits);
}

static bool is_dimmed(const struct cabinet *cabinet) {
    int minutes = cabinet->configuration.settings->cabinet.dim_after;
    return minutes > 0 && cabinet->input.idle_ticks > minutes * 60 * TICKS_PER_SECOND &&
           page_stack_status(&cabinet->stack).may_dim;
}

static void draw_picture(const void *data, const struct canvas *canvas) {
    const struct cabinet *cabinet = data;
    // The first picture does not wait for the menu, which is painted behind the curtain.
    struct canvas beneath =
        sting_covers_page(&cabinet->sting) ? canvas_prefetch_soon(canvas) : *canvas;
    page_stack_draw(&cabinet->stack, page_context_of(cabinet), &beneath);
    sting_draw(&cabinet->sting, canvas);
    bool shows_play = page_stack_top(&cabinet->stack)->shows_play;
    coin_notice_draw(&cabinet->credits,
                     shows_play ? cabinet->playthrough.match->rule_set->renderer : NULL, canvas);
    shortcuts_draw(&cabinet->shortcuts, canvas);
    if (is_dimmed(cabinet)) {
        canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_BLACK, 0.7);
    }
    if (cabinet->configuration.settings->display.frame_rate) {
        timing_overlay_draw(&cabinet->health, canvas);
    }
}

void cabinet_draw(const struct cabinet *cabinet, const struct canvas *canvas) {
    // The owner's pages can show a password, or a log that never repeats itself.
    sprite_set_private(canvas, page_stack_top(&cabinet->stack)->is_for_owner);
    cocktail_draw(&cabinet->cocktail, canvas, draw_picture, cabinet);
}

void cabinet_set_health(struct cabinet *cabinet, struct health health) {
    cabinet->health = health;
    cabinet->notices.health = &cabinet->health;
    cabinet->outputs.feedback = health.outputs;
}

void cabinet_set_venue_top_tens(struct cabinet *cabinet, GArray *top_tens) {
    g_autoptr(GArray) last = cabinet->venue_top_tens;
    cabinet->venue_top_tens = top_tens ? g_array_ref(top_tens) : NULL;
}

char **cabinet_problems(const struct cabinet *cabinet) {
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    g_autoptr(GArray) list = notices_list(&cabinet->notices);
    for (guint i = 0; i < list->len; i++) {
        const struct notice *notice = &g_array_index(list, struct notice, i);
        g_autofree char *text = g_strdup_printf("%s: %s", notice->title, notice->text);
        g_strv_builder_add(texts, text);
    }
    return g_strv_builder_end(texts);
}

const struct output_state *cabinet_outputs(const struct cabinet *cabinet) {
    return &cabinet->outputs.state;
}

static uint64_t hash_of(const struct cabinet *cabinet) {
    struct hash hash = hash_start();
    for (const char *letter = page_stack_top(&cabinet->stack)->name; *letter; letter++) {
        hash_int(&hash, *letter);
    }
    hash_int(&hash, cabinet->selection.index);
    hash_int(&hash, page_stack_status(&cabinet->stack).choice);
    hash_int(&hash, credits_count(&cabinet->credits));
    hash_int(&hash, credits_odd_coins(&cabinet->credits));
    if (cabinet->playthrough.match) {
        hash_int(&hash, (int64_t)match_hash(cabinet->playthrough.match));
    }
    return hash.value;
}

static json_t *describe_notices(const struct notices *notices) {
    json_t *texts = json_array();
    g_autoptr(GArray) list = notices_list(notices);
    for (guint i = 0; i < list->len; i++) {
        const struct notice *notice = &g_array_index(list, struct notice, i);
        json_array_append_new(texts, notice->needs_title
                                         ? json_sprintf("%s: %s", notice->title, notice->text)
                                         : json_string(notice->text));
    }
    return texts;
}

json_t *cabinet_describe(const struct cabinet *cabinet) {
    const struct page *page = page_stack_top(&cabinet->stack);
    struct page_status status = page_stack_status(&cabinet->stack);
    const char *game = game_selection_game(&cabinet->selection)->id;
    const struct page *base = page_stack_base(&cabinet->stack);
    bool is_about_game = base != &menu_page && !base->is_for_owner;
    const struct match *match = status.has_own_match ? status.match : cabinet->playthrough.match;

    json_t *line = match_state_line(cabinet->tick, false, hash_of(cabinet));
    json_object_set_new(line, "screen", json_string(base->screen));
    json_object_set_new(line, "game", is_about_game ? json_string(game) : json_null());
    json_object_set_new(line, "credits", json_integer(credits_count(&cabinet->credits)));
    json_object_set_new(line, "page", json_string(page->name));
    json_object_set_new(line, "selected", json_string(game));
    json_object_set_new(line, "row", status.row ? json_string(status.row) : json_null());
    json_object_set_new(line, "sting", json_boolean(cabinet->sting.ticks_left > 0));
    json_object_set_new(line, "quiet_hours", json_boolean(cabinet->quiet.in_quiet_hours));
    json_object_set_new(line, "facing", json_string(cocktail_describe(&cabinet->cocktail)));
    json_object_set_new(line, "dimmed", json_boolean(is_dimmed(cabinet)));
    json_object_set_new(line, "offering_wizard", json_boolean(cabinet->shortcuts.offer_ticks > 0));
    json_object_set_new(line, "pin_wait",
                        json_integer(pin_lock_wait(&cabinet->configuration.pin_lock)));
    json_object_set_new(line, "notices", describe_notices(&cabinet->notices));
    json_object_set_new(line, "outputs", outputs_describe(&cabinet->outputs));
    json_object_set_new(line, "playthrough", playthrough_describe(&cabinet->playthrough));
    json_object_set_new(line, "link", cabinet_link_describe(&cabinet->link));
    json_object_set_new(line, "match", match ? match_describe(match) : json_null());
    return line;
}
