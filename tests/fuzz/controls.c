#include <string.h>

#include "engine/replay/replay_file.h"
#include "fuzz/fuzz.h"
#include "games/list.h"
#include "input/files/recording.h"
#include "input/files/script.h"
#include "input/pads/pad_list.h"
#include "input/pads/pad_mapping.h"

void fuzz_script(const struct input *input) {
    const char *path = fuzz_write_file("input", input->bytes, input->size);
    struct script *script = script_read(path, input->problems);
    script_play(script, script_last_tick(script));
    script_destroy(script);
}

void fuzz_recording(const struct input *input) {
    const char *path = fuzz_write_file("input", input->bytes, input->size);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(struct device_event));
    struct device_info info;
    if (recording_read(path, 0, &info, events, input->problems) && input->is_deep) {
        // The doctor describes a device in this way, and that must be a recording too.
        g_autofree char *text = recording_describe(&info);
        g_assert(recording_read(fuzz_write_file(path, text, strlen(text)), 0, &info, events,
                                input->problems));
    }
}

void fuzz_pads(const struct input *input) {
    const char *path = fuzz_write_file("input", input->bytes, input->size);
    g_autofree char *list = pad_list_read(path, input->problems);
    struct device_info info = {"Pad",
                               .bus = 3,
                               .vendor = 0x45e,
                               .product = 0x28e,
                               .version = 0x110,
                               .axes = {[ABS_X] = {0, 255}, [ABS_HAT0X] = {-1, 1}}};
    memset(&info.has_key[BTN_TRIGGER], true, 16);
    struct pad_line line;
    pad_list_find(list, &info, &line);
    // This searches the whole of the shipped list too.
    if (input->is_deep) {
        pad_mapping_find(list, &info);
    }
}

// What was accepted must mean the same when it is written and read again.
static void check_round_trip(const struct replay *replay) {
    g_autofree char *text = replay_format(replay);
    struct replay *again = replay_parse(text, games, NULL);
    g_assert(again);
    g_autofree char *second = replay_format(again);
    g_assert_cmpstr(text, ==, second);
    replay_destroy(again);
}

void fuzz_replay(const struct input *input) {
    static struct collection *collection;
    collection = collection ? collection : collection_open(games, NULL);
    struct replay *replay = replay_parse(input->bytes, games, NULL);
    if (!replay || !input->is_deep) {
        replay_destroy(replay);
        return;
    }
    check_round_trip(replay);
    struct match *match = replay_start(replay, collection, NULL);
    struct controls controls[MAX_PLAYERS];
    struct events events;
    while (match && match->progress.tick < 100 && replay_play(replay, controls)) {
        match_step(match, controls, &events);
    }
    match_destroy(match);
    replay_destroy(replay);
}
