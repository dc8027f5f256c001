#include "support/booth.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/frame.h"
#include "gfx/ui/text.h"
#include "input/recording.h"
#include "support/testing.h"

struct booth_host booth_host;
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
    return booth_host.now;
}

static bool set_time(int64_t seconds) {
    booth_host.now = seconds;
    return true;
}

static void power_off(void) {
    booth_host.powered_off = true;
}

static char **sound_outputs(void) {
    return g_strsplit("Jack,HDMI", ",", -1);
}

static const char *mount_usb_drive(void) {
    return booth_host.usb_drive;
}

static bool unmount_usb_drive(void) {
    return true;
}

static void stop(void) {
    g_clear_pointer(&cabinet, cabinet_destroy);
    g_clear_pointer(&store, store_close);
    g_clear_pointer(&collection, collection_close);
}

const char *booth_folder(void) {
    g_autofree char *name = g_strdup_printf("data-%d", folders_made);
    return testing_path(name);
}

void booth_start(const char *ini) {
    booth_start_with(games, ini);
}

void booth_start_with(const struct game *const *list, const char *ini) {
    game_list = list;
    folders_made++;
    booth_host = (struct booth_host){0};
    booth_restart(ini);
}

void booth_restart(const char *ini) {
    stop();
    language_init();
    testing_before_removal = stop;
    store = store_open(booth_folder(), true);
    collection = collection_open(game_list, testing_file("marquee.ini", ini, -1));
    mixer = mixer ? mixer : mixer_create(70);
    cabinet = cabinet_create((struct cabinet_setup){
        collection,
        store,
        {now, set_time, power_off, sound_outputs, mount_usb_drive, unmount_usb_drive, power_off},
        mixer,
        .seed = 1});
}

// The next cabinet gets a copy of the files, so that nothing done while stopping can reach it.
void booth_cut_power(const char *ini) {
    assert_true(store_flush(store));
    const char *folder = booth_folder();
    folders_made++;
    g_mkdir_with_parents(booth_folder(), 0700);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *from = g_build_filename(folder, name, NULL);
        g_autofree char *to = g_build_filename(booth_folder(), name, NULL);
        g_autofree char *bytes = NULL;
        gsize size;
        if (g_file_get_contents(from, &bytes, &size, NULL)) {
            assert_true(g_file_set_contents_full(to, bytes, (gssize)size, 0, 0600, NULL));
        }
    }
    booth_restart(ini);
}

struct store *booth_store(void) {
    return store;
}

const struct settings *booth_settings(void) {
    return collection->settings;
}

void booth_plug(int id, const char *recording, const char *port) {
    g_autofree char *path = g_strdup_printf("tests/recordings/%s.evemu", recording);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(struct device_event));
    struct device_info info;
    assert_true(recording_read(path, id, &info, events, &(struct problems){0}));
    g_strlcpy(info.port, port, sizeof(info.port));
    cabinet_handle_event(cabinet,
                         &(struct device_event){DEVICE_ADDED, id, microseconds, .info = &info});
}

void booth_send(enum device_event_kind kind, int id, int code, int value) {
    cabinet_handle_event(cabinet, &(struct device_event){kind, id, microseconds, code, value});
}

void booth_step(const struct panel *panel) {
    microseconds += G_USEC_PER_SEC / TICKS_PER_SECOND;
    struct panel both = cabinet_read_panel(cabinet, microseconds);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        both.players[player] = controls_merge(both.players[player], panel->players[player]);
    }
    both.service |= panel->service;
    cabinet_step(cabinet, &both, 1280);
    assert_int_equal(mixer_unknown_names(mixer), 0);
}

void booth_hold(int ticks, unsigned first, unsigned second) {
    for (int tick = 0; tick < ticks; tick++) {
        booth_step(&(struct panel){{{.held = first}, {.held = second}}});
    }
}

void booth_press(int player, unsigned held) {
    booth_hold(1, player == 0 ? held : 0, player == 1 ? held : 0);
    booth_hold(1, 0, 0);
}

void booth_touch(double x, double y) {
    booth_step(&(struct panel){
        {{.touching = true, .touch_x = (int)(x * TOUCH_FULL), .touch_y = (int)(y * TOUCH_FULL)}}});
    booth_hold(1, 0, 0);
}

void booth_choose(const char *id) {
    for (int i = 0; i < collection->game_count && strcmp(booth_text("selected"), id) != 0; i++) {
        booth_press(0, HELD_RIGHT);
    }
    booth_press(0, HELD_BUTTON1);
    assert_string_equal(booth_text("game"), id);
}

void booth_pick(const char *row) {
    for (int i = 0; i < 30 && strcmp(booth_text("row"), row) != 0; i++) {
        booth_press(0, HELD_DOWN);
    }
    assert_string_equal(booth_text("row"), row);
    booth_press(0, HELD_BUTTON1);
}

void booth_press_service(void) {
    booth_step(&(struct panel){.service = true});
    booth_hold(1, 0, 0);
}

void booth_wait_for(const char *page) {
    for (int i = 0; i < 3600 * 6 && strcmp(booth_text("page"), page) != 0; i++) {
        booth_hold(TICKS_PER_SECOND / 6, 0, 0);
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

const char *booth_text(const char *path) {
    const char *text = json_string_value(field(path));
    return text ? text : "null";
}

int booth_number(const char *path) {
    return (int)json_number_value(field(path));
}

int booth_count(const char *path) {
    return (int)json_array_size(field(path));
}

bool booth_is(const char *path) {
    return json_is_true(field(path));
}

int booth_listen(int ticks) {
    int peak = 0;
    for (; ticks > 0; ticks--) {
        int16_t samples[2 * SAMPLE_RATE / TICKS_PER_SECOND];
        booth_hold(1, 0, 0);
        mixer_render(mixer, samples, COUNT_OF(samples) / 2);
        for (int i = 0; i < COUNT_OF(samples); i++) {
            peak = MAX(peak, abs(samples[i]));
        }
    }
    return peak;
}

bool booth_notices(const char *part) {
    g_autofree char *all = json_dumps(field("notices"), 0);
    return strstr(all, part);
}

void booth_draw_on(const struct canvas *canvas) {
    cabinet_draw(cabinet, canvas);
}

unsigned booth_draw(int width, int height) {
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

bool booth_shows(const char *part) {
    drawn_texts = g_string_new(NULL);
    text_watch(collect_text);
    booth_draw(160, 90);
    text_watch(NULL);
    g_autofree char *texts = g_string_free(drawn_texts, FALSE);
    return strstr(texts, part);
}
