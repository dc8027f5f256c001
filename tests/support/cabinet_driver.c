#include "support/cabinet_driver.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/frame.h"
#include "gfx/ui/text.h"
#include "input/files/recording.h"
#include "support/testing.h"

struct driver_host driver_host;
static const struct game *const *game_list;
static struct collection *collection;
static struct store *store;
static struct mixer *mixer;
static struct cabinet *cabinet;
static json_t *line;
static GString *drawn_texts;
static int folders_made;
static int64_t microseconds;

static int64_t now(void) {
    return driver_host.now;
}

static bool set_time(int64_t seconds) {
    driver_host.now = seconds;
    return true;
}

static void power_off(void) {
    driver_host.powered_off = true;
}

static char **sound_outputs(void) {
    return g_strsplit("Jack,HDMI", ",", -1);
}

static const char *mount_usb_drive(void) {
    return driver_host.usb_drive;
}

static bool unmount_usb_drive(void) {
    return true;
}

static void stop(void) {
    g_clear_pointer(&cabinet, cabinet_destroy);
    g_clear_pointer(&store, store_close);
    g_clear_pointer(&collection, collection_close);
}

const char *driver_folder(void) {
    g_autofree char *name = g_strdup_printf("data-%d", folders_made);
    return testing_path(name);
}

void driver_start(const char *ini) {
    driver_start_with(games, ini);
}

void driver_start_with(const struct game *const *list, const char *ini) {
    game_list = list;
    folders_made++;
    driver_host = (struct driver_host){0};
    driver_restart(ini);
}

void driver_restart(const char *ini) {
    stop();
    testing_before_removal = stop;
    store = store_open(driver_folder(), true);
    collection = collection_open(game_list, testing_file("marquee.ini", ini, -1));
    mixer = mixer ? mixer : mixer_create(70);
    cabinet = cabinet_create((struct cabinet_setup){
        collection,
        store,
        {now, set_time, power_off, sound_outputs, mount_usb_drive, unmount_usb_drive, power_off,
         .survey = driver_host.survey, .updater = driver_host.updater},
        mixer,
        .seed = 1,
        .link = driver_host.link,
        .data_folder = driver_folder()});
}

void driver_set_health(struct health health) {
    cabinet_set_health(cabinet, health);
}

// The next cabinet gets a copy of the files, so that nothing done while stopping can reach it.
void driver_cut_power(const char *ini) {
    assert_true(store_flush(store));
    const char *folder = driver_folder();
    folders_made++;
    g_mkdir_with_parents(driver_folder(), 0700);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *from = g_build_filename(folder, name, NULL);
        g_autofree char *to = g_build_filename(driver_folder(), name, NULL);
        g_autofree char *bytes = NULL;
        gsize size;
        if (g_file_get_contents(from, &bytes, &size, NULL)) {
            assert_true(g_file_set_contents_full(to, bytes, (gssize)size, 0, 0600, NULL));
        }
    }
    driver_restart(ini);
}

struct mixer *driver_mixer(void) {
    return mixer;
}

struct cabinet *driver_cabinet(void) {
    return cabinet;
}

struct store *driver_store(void) {
    return store;
}

const struct collection *driver_collection(void) {
    return collection;
}

const struct settings *driver_settings(void) {
    return collection->settings;
}

void driver_plug(int id, const char *recording, const char *port) {
    g_autofree char *path = g_strdup_printf("tests/recordings/%s.evemu", recording);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(struct device_event));
    struct device_info info;
    assert_true(recording_read(path, id, &info, events, &(struct problems){0}));
    g_strlcpy(info.port, port, sizeof(info.port));
    cabinet_handle_event(cabinet,
                         &(struct device_event){DEVICE_ADDED, id, microseconds, .info = &info});
}

void driver_send(enum device_event_kind kind, int id, int code, int value) {
    cabinet_handle_event(cabinet, &(struct device_event){kind, id, microseconds, code, value});
}

void driver_step(const struct panel *panel) {
    microseconds += G_USEC_PER_SEC / TICKS_PER_SECOND;
    struct panel both = cabinet_read_panel(cabinet, microseconds);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        both.players[player] = controls_merge(both.players[player], panel->players[player]);
    }
    both.service |= panel->service;
    cabinet_step(cabinet, &both, driver_host.canvas_width ? driver_host.canvas_width : 1280);
    assert_int_equal(mixer_unknown_names(mixer), 0);
}

void driver_hold(int ticks, unsigned first, unsigned second) {
    for (int tick = 0; tick < ticks; tick++) {
        driver_step(&(struct panel){{{.held = first}, {.held = second}}});
    }
}

void driver_press(int player, unsigned held) {
    driver_hold(1, player == 0 ? held : 0, player == 1 ? held : 0);
    driver_hold(1, 0, 0);
}

void driver_touch(double x, double y) {
    driver_step(&(struct panel){
        {{.touching = true, .touch_x = (int)(x * TOUCH_FULL), .touch_y = (int)(y * TOUCH_FULL)}}});
    driver_hold(1, 0, 0);
}

void driver_choose(const char *id) {
    for (int i = 0; i < collection->game_count && strcmp(driver_text("selected"), id) != 0; i++) {
        driver_press(0, HELD_RIGHT);
    }
    driver_press(0, HELD_BUTTON1);
    assert_string_equal(driver_text("game"), id);
}

void driver_pick(const char *row) {
    // The longest list has several rows for each game.
    for (int i = 0; i < 8 * GAME_LIMIT && strcmp(driver_text("row"), row) != 0; i++) {
        driver_press(0, HELD_DOWN);
    }
    assert_string_equal(driver_text("row"), row);
    driver_press(0, HELD_BUTTON1);
}

void driver_press_service(void) {
    driver_step(&(struct panel){.service = true});
    driver_hold(1, 0, 0);
}

void driver_wait_for_drive(void) {
    while (strcmp(driver_text("row"), "searching") == 0 ||
           strcmp(driver_text("row"), "checking") == 0) {
        g_usleep(1000);
        driver_hold(1, 0, 0);
    }
}

void driver_wait_for(const char *page) {
    for (int i = 0; i < 3600 * 6 && strcmp(driver_text("page"), page) != 0; i++) {
        driver_hold(TICKS_PER_SECOND / 6, 0, 0);
    }
    assert_page(page);
}

static json_t *field(const char *path) {
    json_decref(line);
    line = cabinet_describe(cabinet);
    json_t *value = line;
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key; key++) {
        value = json_is_array(value) ? json_array_get(value, strtol(*key, NULL, 10))
                                     : json_object_get(value, *key);
    }
    if (!value) {
        fail_msg("the state line has no %s", path);
    }
    return value;
}

const char *driver_text(const char *path) {
    const char *text = json_string_value(field(path));
    return text ? text : "null";
}

int driver_number(const char *path) {
    return (int)json_number_value(field(path));
}

int driver_count(const char *path) {
    const json_t *value = field(path);
    return (int)(json_array_size(value) + json_object_size(value));
}

bool driver_is(const char *path) {
    return json_is_true(field(path));
}

int driver_loudest_sample(int ticks) {
    int peak = 0;
    for (; ticks > 0; ticks--) {
        int16_t samples[2 * SAMPLE_RATE / TICKS_PER_SECOND];
        driver_hold(1, 0, 0);
        mixer_render(mixer, samples, COUNT_OF(samples) / 2);
        for (int i = 0; i < COUNT_OF(samples); i++) {
            peak = MAX(peak, abs(samples[i]));
        }
    }
    return peak;
}

bool driver_has_notice(const char *part) {
    g_autofree char *all = json_dumps(field("notices"), 0);
    return strstr(all, part);
}

void driver_draw_on(const struct canvas *canvas) {
    cabinet_draw(cabinet, canvas);
}

unsigned driver_draw(int width, int height) {
    struct frame *frame = frame_create((struct frame_shape){width, height});
    cabinet_draw(cabinet, frame_canvas(frame));
    frame_render(frame);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
    g_autoptr(GBytes) pixels = g_bytes_new_static(cairo_image_surface_get_data(frame_pixels(frame)),
                                                  (size_t)width * height * 4);
    unsigned hash = g_bytes_hash(pixels);
    frame_destroy(frame);
    return hash;
}

static void collect_text(const struct canvas *canvas, const char *text, struct rect box,
                         double size, bool cut) {
    (void)canvas, (void)box, (void)size, (void)cut;
    g_string_append_printf(drawn_texts, "%s\n", text);
}

static bool draws(const char *part) {
    drawn_texts = g_string_new(NULL);
    text_watch(collect_text);
    int width = driver_host.canvas_width ? (int)driver_host.canvas_width / 8 : 160;
    struct frame *frame = frame_create((struct frame_shape){width, 90});
    cabinet_draw(cabinet, frame_canvas(frame));
    frame_discard(frame);
    frame_destroy(frame);
    text_watch(NULL);
    g_autofree char *texts = g_string_free(drawn_texts, FALSE);
    return strstr(texts, part);
}

bool driver_shows(const char *part) {
    if (draws(part)) {
        return true;
    }
    while (driver_is("sting")) {
        driver_hold(1, 0, 0);
    }
    return draws(part);
}

bool driver_is_on(const char *page) {
    return strcmp(driver_text("page"), page) == 0;
}

void driver_drop_coins(int count) {
    for (; count > 0; count--) {
        driver_press(0, HELD_COIN);
    }
}

void driver_hold_on(int ticks, int panel, unsigned held) {
    driver_hold(ticks, panel == 0 ? held : 0, panel == 1 ? held : 0);
    driver_hold(1, 0, 0);
}

void driver_start_playing(const struct game *const *list, const char *ini, int coins, int panel) {
    driver_start_with(list, ini);
    driver_drop_coins(coins);
    driver_press(panel, HELD_BUTTON1);
    driver_wait_for("play");
}
