// This is one libFuzzer program for every parser that the project wrote. PARSER in the environment
// picks one.
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "config/settings_file.h"
#include "config/text_file.h"
#include "engine/replay/replay_file.h"
#include "fuzz/games.h"
#include "fuzz/link.h"
#include "fuzz/sprites.h"
#include "fuzz/venue.h"
#include "games/fighter/content/definition/definition.h"
#include "games/fighter/content/library.h"
#include "games/fighter/content/pack/pack_reader.h"
#include "games/list.h"
#include "gfx/ui/logo.h"
#include "input/files/recording.h"
#include "input/files/script.h"
#include "input/pads/pad_list.h"
#include "input/pads/pad_mapping.h"
#include "sound/sound_bank.h"
#include "update/package.h"

static char *folder;
static struct problems problems;

static char *write_file(const char *name, const char *bytes, size_t size) {
    char *path = g_build_filename(folder, name, NULL);
    remove(path);
    g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    return path;
}

static void fuzz_settings(const char *path) {
    struct collection *collection = collection_create(games);
    settings_file_read(&collection->settings->sections, path, &problems);
    // What was accepted must mean the same when it is written and read again.
    g_autofree char *text = settings_file_format_changes(&collection->settings->sections, NULL);
    g_auto(GStrv) lines = text_file_split(text);
    problems_finish(&problems);
    struct collection *again = collection_create(games);
    settings_file_parse(&again->settings->sections, path, lines, &problems);
    g_autofree char *second = settings_file_format_changes(&again->settings->sections, NULL);
    g_assert_cmpstr(text, ==, second);
    collection_close(again);
    collection_close(collection);
}

static void fuzz_script(const char *path) {
    struct script *script = script_read(path, &problems);
    script_play(script, script_last_tick(script));
    script_destroy(script);
}

static void fuzz_recording(const char *path) {
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(struct device_event));
    struct device_info info;
    recording_read(path, 0, &info, events, &problems);
}

static void fuzz_pads(const char *path) {
    g_autofree char *list = pad_list_read(path, &problems);
    struct device_info info = {"Pad",
                               .bus = 3,
                               .vendor = 0x45e,
                               .product = 0x28e,
                               .version = 0x110,
                               .axes = {[ABS_X] = {0, 255}, [ABS_HAT0X] = {-1, 1}}};
    memset(&info.has_key[BTN_TRIGGER], true, 16);
    pad_mapping_find(list, &info);
}

static void fuzz_tune(const char *path) {
    g_autofree char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    struct sound_bank *bank = sound_bank_create();
    sound_bank_read(bank, "fuzz", text, &problems);
    sound_bank_destroy(bank);
}

static void fuzz_replay(const char *path) {
    static struct collection *collection;
    collection = collection ? collection : collection_open(games, NULL);
    g_autofree char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    struct replay *replay = replay_parse(text, games, NULL);
    struct match *match = replay ? replay_start(replay, collection, NULL) : NULL;
    struct controls controls[MAX_PLAYERS];
    struct events events;
    while (match && match->progress.tick < 100 && replay_play(replay, controls)) {
        match_step(match, controls, &events);
    }
    match_destroy(match);
    replay_destroy(replay);
}

static void fuzz_fighter(const char *path) {
    g_autofree char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    struct definition_text texts[] = {{"base", assets_find("fighters/shared/base.txt")->data},
                                      {path, text}};
    struct character *character = g_new0(struct character, 1);
    fighter_define(character, texts, COUNT_OF(texts), &problems);
    fighter_finish_character(character);
    g_free(character);
}

static void fuzz_map(const char *path G_GNUC_UNUSED) {
    const struct game *game = game_find(games, "tanks");
    game->close_library(game->open_library(folder, &problems));
}

static void fuzz_pack(const char *path) {
    static struct library *shipped;
    shipped = shipped ? shipped : fighter_open_library(NULL, &problems);
    g_autofree char *pack_folder = g_path_get_dirname(path);
    struct pack *pack = fighter_read_pack(pack_folder, &(size_t){32 << 20}, &problems);
    for (int i = 0; pack && i < shipped->roster_count; i++) {
        const struct roster *roster = fighter_roster_at(shipped, i);
        const struct fighter_tuning *tuning = roster->version->tuning;
        struct character character;
        fighter_character_from_pack(&character, pack, &roster->characters[0],
                                    !tuning || tuning->full_moves);
        fighter_finish_character(&character);
    }
    fighter_destroy_pack(pack);
}

static void fuzz_logo(const char *path) {
    (void)path;
    logo_destroy(logo_read(folder, &problems));
}

// Whatever the zip holds, either all of its files are unpacked or none is.
static void fuzz_update(const char *path) {
    static const struct manifest running = {"pc", "0.2.0", "0", .layout = 1};
    struct package *package = package_examine(path, &running);
    g_mkdir_with_parents("staging", 0700);
    if (package->fault == FAULT_NONE) {
        bool is_unpacked = package_unpack(package, "staging", &(struct unpacking){0});
        g_autoptr(GDir) files = g_dir_open("staging", 0, NULL);
        g_assert((g_dir_read_name(files) != NULL) == is_unpacked);
    }
    package_destroy(package);
}

// A zip's checksums stop most changes from reaching the manifest, so that is fuzzed by itself too.
static void fuzz_manifest(const char *path G_GNUC_UNUSED) {
    static struct manifest manifest;
    manifest_read(&manifest, folder);
    for (int i = 0; i < manifest.file_count; i++) {
        g_assert(g_ascii_isalnum(manifest.files[i].name[0]) &&
                 !strchr(manifest.files[i].name, '/'));
    }
}

static const struct parser {
    const char *name, *file;
    void (*run)(const char *path);
    // This replaces the two above for text that comes from inside the program, and so is UTF-8.
    void (*parse)(const char *text, struct problems *problems);
} parsers[] = {
    {"settings", "input", fuzz_settings},
    {"script", "input", fuzz_script},
    {"recording", "input", fuzz_recording},
    {"pads", "input", fuzz_pads},
    {"tune", "input", fuzz_tune},
    {"replay", "input", fuzz_replay},
    {"link", "input", fuzz_link},
    {"venue", "input", fuzz_venue},
    {"map", "maps/fuzz.txt", fuzz_map},
    {"fighter", "input", fuzz_fighter},
    {"pack", "fighters/fuzz/fighter.ini", fuzz_pack},
    {"gif", "fighters/fuzz/idle.gif", fuzz_pack},
    {"logo", "logo.png", fuzz_logo},
    {"update", "input", fuzz_update},
    {"manifest", MANIFEST_NAME, fuzz_manifest},
    {"sprites", "input", fuzz_sprites},
    {"look", .parse = fuzz_look},
    {"moves", .parse = fuzz_moves},
    {"story", .parse = fuzz_story},
    {"battle", .parse = fuzz_battle},
    {"rounds", .parse = fuzz_rounds},
    {"maze", .parse = fuzz_maze},
    {"waves", .parse = fuzz_waves},
};

// The working folder has what scripts/fuzz has put there.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    folder = folder ? folder : g_get_current_dir();
    for (int i = 0; i < COUNT_OF(parsers); i++) {
        if (g_strcmp0(getenv("PARSER"), parsers[i].name) != 0) {
            continue;
        }
        if (parsers[i].parse) {
            g_autofree char *text = g_utf8_make_valid((const char *)bytes, (gssize)size);
            parsers[i].parse(text, &problems);
        } else {
            g_autofree char *path = write_file(parsers[i].file, (const char *)bytes, size);
            parsers[i].run(path);
        }
        problems_finish(&problems);
        return 0;
    }
    abort();
}
