#include "cabinet/service/rows.h"

#include <string.h>

#include "gfx/ui/text.h"
#include "store/saved_settings.h"

static void go_back(struct cabinet *cabinet, struct service *service) {
    if (service->list == &service_main_list) {
        gestures_leave_service(cabinet);
    } else {
        rows_open(cabinet, service, &service_main_list);
    }
}

GArray *rows_of(const struct cabinet *cabinet, struct service *service) {
    GArray *rows = g_array_new(FALSE, TRUE, sizeof(struct row));
    service->list->fill(cabinet, service, rows);
    rows_add(rows, service->list == &service_main_list ? N_("Back to the games") : N_("Back"))
        ->act = go_back;
    return rows;
}

void rows_open(struct cabinet *cabinet, struct service *service, const struct list *list) {
    service->list = list;
    service->cursor = list == &service_main_list ? cabinet->service_row : 0;
    service->message = NULL;
}

struct row *rows_add(GArray *rows, const char *label) {
    g_array_set_size(rows, rows->len + 1);
    struct row *row = &g_array_index(rows, struct row, rows->len - 1);
    text_copy(row->label, _(label), sizeof(row->label));
    return row;
}

// The words of the settings, as the screen shows them.
static const char *spell(const char *value) {
    static const char *const words[] = {N_("yes"),  N_("no"),     N_("auto"),
                                        N_("menu"), N_("arcade"), N_("classic"),
                                        N_("easy"), N_("normal"), N_("hard")};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcmp(value, words[i]) == 0) {
            return _(value);
        }
    }
    const struct game *game = game_find(games, value);
    return game                       ? _(game->title)
           : strcmp(value, "en") == 0 ? "English"
           : strcmp(value, "zh") == 0 ? "中文"
                                      : value;
}

struct row *rows_add_setting(GArray *rows, const char *label, const struct settings *settings,
                             const void *field) {
    static const char *const origins[] = {
        [ORIGIN_DEFAULT] = N_("This is the default."),
        [ORIGIN_FILE] = N_("This comes from marquee.ini."),
        [ORIGIN_LAST_GOOD] = N_("This is the last good value from marquee.ini."),
        [ORIGIN_PANEL] = N_("This was set here. It holds until it changes in marquee.ini."),
    };
    struct row *row = rows_add(rows, label);
    row->section = section_list_find_field(&settings->sections, field, &row->row);
    g_autofree char *value = section_format(row->section, row->row);
    text_copy(row->value, spell(value), sizeof(row->value));
    text_copy(row->note, _(origins[row->section->origins[row->row]]), sizeof(row->note));
    return row;
}

static int wrap(int value, int low, int high) {
    return value > high ? low : value < low ? high : value;
}

static char *word_after(const char *const *words, const char *word, int step) {
    int count = 0;
    int index = 0;
    for (; words[count]; count++) {
        index = strcmp(words[count], word) == 0 ? count : index;
    }
    return g_strdup(words[wrap(index + step, 0, count - 1)]);
}

static char *value_after(const struct service *service, const struct row *row, int step) {
    const struct setting *setting = &row->section->rows[row->row];
    g_autofree char *value = section_format(row->section, row->row);
    if (setting->kind == SETTING_NUMBER) {
        int stride = setting->step ? setting->step : setting->max >= 100 ? 5 : 1;
        int next = (int)g_ascii_strtoll(value, NULL, 10) + step * stride;
        // Nobody wants the volume to go from silent to full in one step.
        return g_strdup_printf("%d", setting->max == 100 ? clamp_int(next, 0, 100)
                                                         : wrap(next, setting->min, setting->max));
    }
    static const char *const switches[] = {"yes", "no", NULL};
    return word_after(setting->kind == SETTING_SWITCH ? switches
                      : setting->kind == SETTING_CHOICE
                          ? setting->choices
                          : (const char *const *)service->sound_outputs,
                      value, step);
}

bool rows_turn(struct cabinet *cabinet, const struct service *service, const struct row *row,
               int step) {
    if (row->number) {
        *row->number = wrap(*row->number + step, row->low, row->high);
    } else if (row->section) {
        g_autofree char *value = value_after(service, row, step);
        saved_settings_change(cabinet->store, row->section, row->section->rows[row->row].key,
                              value);
        page_apply_settings(cabinet);
    }
    return row->number || row->section;
}
