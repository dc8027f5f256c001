// This list shows the last lines of the log.
#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"
#include "store/log_history.h"

enum {
    LOG_LABEL_BYTES = 30,
};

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
