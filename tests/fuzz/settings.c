#include "config/settings_file.h"
#include "config/text_file.h"
#include "engine/collection.h"
#include "fuzz/fuzz.h"
#include "games/list.h"

static void parse(struct collection *collection, const char *text, struct problems *problems) {
    g_auto(GStrv) lines = text_file_split(text);
    settings_file_parse(&collection->settings->sections, "fuzz", lines, problems);
}

// What was accepted must mean the same when it is written and read again.
static void read_whole_file(const struct input *input) {
    const char *path = fuzz_write_file("marquee.ini", input->bytes, input->size);
    struct collection *collection = collection_create(games);
    struct settings *settings = collection->settings;
    settings_file_read(&settings->sections, path, input->problems);
    screen_mode_guard_file(&settings->display.mode, path, input->problems);
    pins_read(&settings->gpio, (int[PINS_LINES]){0}, path, input->problems);
    wiring_read(&settings->outputs, &settings->gpio, (struct wire[OUTPUT_COUNT]){0}, path,
                input->problems);
    g_autofree char *text = settings_file_format_changes(&settings->sections, NULL);
    problems_finish(input->problems);
    struct collection *again = collection_create(games);
    parse(again, text, input->problems);
    g_autofree char *second = settings_file_format_changes(&again->settings->sections, NULL);
    g_assert_cmpstr(text, ==, second);
    collection_close(again);
    collection_close(collection);
}

// Making the defaults takes longer than parsing, so only the rows that were set are put back.
static void restore_defaults(const struct section_list *sections) {
    for (int i = 0; i < sections->count; i++) {
        struct section *section = sections->list[i];
        for (int row = 0; row < section->count; row++) {
            if (section->origins[row] != ORIGIN_DEFAULT) {
                const struct setting *setting = &section->rows[row];
                setting_parse(setting, setting->fallback, section->fields, NULL);
                section->origins[row] = ORIGIN_DEFAULT;
                section->lines[row] = 0;
            }
        }
    }
}

void fuzz_settings(const struct input *input) {
    static struct collection *collection;
    collection = collection ? collection : collection_create(games);
    parse(collection, input->bytes, input->problems);
    restore_defaults(&collection->settings->sections);
    if (input->is_deep) {
        problems_finish(input->problems);
        read_whole_file(input);
    }
}
