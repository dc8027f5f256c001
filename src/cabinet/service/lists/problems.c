// These lists show what is wrong, and the last lines of the log.
#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"
#include "store/log_history.h"

enum {
    LOG_LABEL_BYTES = 30,
};

static void add_notice(GArray *rows, const struct notice *notice) {
    struct row *row = rows_add(rows, "");
    text_copy(row->label, notice->title, sizeof(row->label));
    text_copy(row->note, notice->text, sizeof(row->note));
}

static void fill_problems(const struct service_menu *menu, GArray *rows) {
    g_autoptr(GArray) notices = notices_list(menu->notices);
    for (guint i = 0; i < notices->len; i++) {
        add_notice(rows, &g_array_index(notices, struct notice, i));
    }
    if (notices->len == 0) {
        rows_add(rows, N_("Nothing is wrong."));
    }
    struct row *row = rows_add(rows, N_("Doctor's report"));
    row->page = PAGE_DOCTOR;
    text_copy(row->note, _("This tests the cabinet, and says what it found and chose, and why."),
              sizeof(row->note));
}

static void count_problems(const struct service_menu *menu, struct row *row) {
    g_autoptr(GArray) notices = notices_list(menu->notices);
    g_snprintf(row->value, sizeof(row->value), "%u", notices->len);
}

const struct row_list problems_list = {.title = N_("Problems"),
                                       .fill = fill_problems,
                                       .summarize = count_problems,
                                       .has_long_notes = true};

static void fill_log(const struct service_menu *menu, GArray *rows) {
    g_auto(GStrv) lines = log_history_lines(menu->configuration->store);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, "\t", 2);
        const char *text = parts[0] && parts[1] ? parts[1] : *line;
        struct row *row = rows_add(rows, "");
        // The label has the start of the line, and the note has all of it.
        text_copy(row->label, text, LOG_LABEL_BYTES);
        text_copy(row->value, text == *line ? "" : parts[0], sizeof(row->value));
        text_copy(row->note, text, sizeof(row->note));
    }
}

const struct row_list log_list = {.title = N_("Log"), .fill = fill_log};
