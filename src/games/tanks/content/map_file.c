// From the lines of a text file to a map.
#include <glib.h>

#include "games/tanks/content/maps.h"

struct reading {
    struct tanks_map *map;
    const char *file;
    struct problems *problems;
    int rows;
    int line_of_row[GRID];
};

static bool is_blank(gunichar character) {
    return g_unichar_isspace(character) || g_unichar_iszerowidth(character);
}

// A row without the space around it and without its comment.
static char *bare_row(const char *line) {
    while (*line && is_blank(g_utf8_get_char(line))) {
        line = g_utf8_next_char(line);
    }
    const char *end = line;
    for (const char *at = line; *at && *at != ';'; at = g_utf8_next_char(at)) {
        if (!is_blank(g_utf8_get_char(at))) {
            end = g_utf8_next_char(at);
        }
    }
    return g_strndup(line, end - line);
}

static void refuse_character(const struct reading *reading, int line, int column, const char *at) {
    gunichar character = g_utf8_get_char(at);
    g_autofree char *quoted = g_strdup_printf("\"%.*s\"", (int)(g_utf8_next_char(at) - at), at);
    const char *advice = character == 0x2026 ? "; turn off the editor's smart punctuation" : "";
    problems_add(reading->problems, reading->file, line,
                 "cell %d is %s; use . for ground, w for wood and # for iron%s", column + 1,
                 is_blank(character) ? "a space" : quoted, advice);
}

static bool read_row(struct reading *reading, const char *row, int line) {
    int y = reading->rows;
    if (y == GRID) {
        problems_add(reading->problems, reading->file, line,
                     "this is row %d, and a map has %d; a comment starts with ;", GRID + 1, GRID);
        return false;
    }
    int x = 0;
    for (; row[x]; x++) {
        char cell = g_ascii_tolower(row[x]);
        if (cell != '.' && cell != 'w' && cell != '#') {
            if (g_str_has_prefix(row, "# ")) {
                problems_add(reading->problems, reading->file, line,
                             "# is iron here; a comment starts with ;");
            } else {
                refuse_character(reading, line, x, row + x);
            }
            return false;
        }
        if (cell != '.' && x < GRID) {
            grid_add(cell == 'w' ? &reading->map->wood : &reading->map->iron, x, y);
        }
    }
    if (x != GRID) {
        problems_add(reading->problems, reading->file, line,
                     "this row is %d wide, and a map is %d cells wide", x, GRID);
        return false;
    }
    reading->line_of_row[reading->rows++] = line;
    return true;
}

static bool base_is_clear(const struct reading *reading, int player) {
    struct box base = grid_cells_under(tanks_base(player));
    for (int y = base.y; y < base.y + base.height; y++) {
        for (int x = base.x; x < base.x + base.width; x++) {
            if (grid_has(&reading->map->wood, x, y) || grid_has(&reading->map->iron, x, y)) {
                problems_add(reading->problems, reading->file, reading->line_of_row[y],
                             "cell %d is a wall on player %d's start; keep the %d by %d cells of "
                             "that corner clear",
                             x + 1, player + 1, BASE_CELLS, BASE_CELLS);
                return false;
            }
        }
    }
    return true;
}

// Blames the start that has less ground.
static void refuse_walled_in(const struct reading *reading) {
    struct grid places = grid_places(&reading->map->iron, PASSAGE_CELLS);
    struct grid second =
        grid_flood(&places, (struct cell){GRID - PASSAGE_CELLS, GRID - PASSAGE_CELLS});
    int player = grid_count(&second) < grid_count(&reading->map->roam[PASSAGE_CELLS]);
    problems_add(reading->problems, reading->file, reading->line_of_row[player * (GRID - 1)],
                 "player %d's start is walled in by iron; leave a way to the other start that is "
                 "%d cells wide (wood may block it)",
                 player + 1, PASSAGE_CELLS);
}

bool tanks_parse_map(struct tanks_map *map, char **lines, const char *file,
                     struct problems *problems) {
    struct reading reading = {.map = map, .file = file, .problems = problems};
    map->wood = map->iron = (struct grid){0};
    for (int i = 0; lines[i]; i++) {
        g_autofree char *row = bare_row(lines[i]);
        if (row[0] && !read_row(&reading, row, i + 1)) {
            return false;
        }
    }
    if (reading.rows < GRID) {
        problems_add(problems, file, reading.rows ? reading.line_of_row[reading.rows - 1] : 1,
                     "the map ends with %d of its %d rows", reading.rows, GRID);
        return false;
    }
    if (!base_is_clear(&reading, 0) || !base_is_clear(&reading, 1)) {
        return false;
    }
    tanks_survey_map(map);
    if (map->top_span < PASSAGE_CELLS) {
        refuse_walled_in(&reading);
        return false;
    }
    return true;
}
