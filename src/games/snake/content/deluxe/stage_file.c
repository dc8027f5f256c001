#include "games/snake/content/deluxe/stage_file.h"

#include <glib.h>
#include <string.h>

#include "config/spelling.h"
#include "config/text_file.h"

static const char *const look_names[LOOK_COUNT + 1] = {
    "cabbages", "pumpkins",   "peppers", "brook",   "lotus", "fountains", "den",
    "moon",     "toadstools", "pines",   "topiary", "roses", "frost",     "throne"};
static const char *const beetle_names[] = {"patrol", "stag",  "scarab", "marcher",
                                           "hunter", "snail", "moth",   NULL};
static const char *const twist_names[TWIST_KINDS] = {"patrol",   "stag",   "scarab", "marcher",
                                                     "hunter",   "snail",  "moth",   "peppers",
                                                     "lanterns", "spouts", "owl",    "hedges"};
static const char *const attack_names[] = {"pounce", "rush", "cross", NULL};

static const struct symbol {
    char letter;
    uint8_t tile, item;
} symbols[] = {
    {'.', TILE_PATH, ITEM_NONE},
    {'o', TILE_PATH, ITEM_BERRY},
    {'P', TILE_PATH, ITEM_PEPPER},
    {'L', TILE_PATH, ITEM_LANTERN},
    {'%', TILE_HEDGE, ITEM_NONE},
    {'_', TILE_BED, ITEM_NONE},
    {'z', TILE_BED, ITEM_SLEEPER},
    {'T', TILE_TUNNEL, ITEM_NONE},
    {'*', TILE_SPOUT, ITEM_NONE},
    {'A', TILE_GATE_A, ITEM_NONE},
    {'B', TILE_GATE_B, ITEM_NONE},
    {'^', TILE_STREAM + CONTROL_UP, ITEM_NONE},
    {'v', TILE_STREAM + CONTROL_DOWN, ITEM_NONE},
    {'<', TILE_STREAM + CONTROL_LEFT, ITEM_NONE},
    {'>', TILE_STREAM + CONTROL_RIGHT, ITEM_NONE},
    {'n', TILE_STREAM + CONTROL_UP, ITEM_BERRY},
    {'s', TILE_STREAM + CONTROL_DOWN, ITEM_BERRY},
    {'w', TILE_STREAM + CONTROL_LEFT, ITEM_BERRY},
    {'e', TILE_STREAM + CONTROL_RIGHT, ITEM_BERRY},
};

static const struct number_key {
    const char *key;
    size_t offset;
    int low, high;
} number_keys[] = {
    {"fruit", offsetof(struct maze_stage, fruit), 1, 20},
    {"seconds", offsetof(struct maze_stage, seconds), 20, 599},
    {"speed", offsetof(struct maze_stage, speed), 300, 1500},
    {"owl", offsetof(struct maze_stage, owl_seconds), 3, 60},
    {"lives", offsetof(struct maze_stage, extra_lives), 1, 2},
};

struct reader {
    struct maze_stage *stage;
    struct problem_site site;
    int rows;
};

static bool read_number(const struct reader *reader, const char *word, int low, int high, int *to) {
    double number;
    if (!word || !text_file_number(word, low, high, &number) || number != floor(number)) {
        return problems_report(&reader->site, "needs a whole number from %d to %d", low, high);
    }
    *to = (int)number;
    return true;
}

static bool read_text(const struct reader *reader, char **words, char *to, size_t size) {
    g_autofree char *text = g_strjoinv(" ", words);
    return g_strlcpy(to, text, size) < size ||
           problems_report(&reader->site, "is longer than %zu bytes", size - 1);
}

static bool read_pattern(const struct reader *reader, char **words) {
    struct maze_stage *stage = reader->stage;
    int count = (int)g_strv_length(words);
    if (stage->boss_phases == BOSS_PHASE_LIMIT || count > PATTERN_LIMIT) {
        return problems_report(&reader->site, "a boss has at most %d phases of %d attacks",
                               BOSS_PHASE_LIMIT, PATTERN_LIMIT);
    }
    enum attack *pattern = stage->patterns[stage->boss_phases++];
    for (int i = 0; i < count; i++) {
        pattern[i] = ATTACK_POUNCE + spelling_read(words[i], attack_names, &reader->site);
        if (pattern[i] == ATTACK_NONE) {
            return false;
        }
    }
    return (count > 0 && pattern[count - 1] == ATTACK_POUNCE) ||
           problems_report(&reader->site, "must end with a pounce, or he can never be hurt");
}

static bool read_cell(const struct reader *reader, struct maze_shape *shape, int x, char letter) {
    for (int i = 0; i < COUNT_OF(symbols); i++) {
        if (symbols[i].letter == letter) {
            shape->tiles[reader->rows][x] = symbols[i].tile;
            shape->items[reader->rows][x] = symbols[i].item;
            return true;
        }
    }
    return problems_report(&reader->site, "cell %d of shape %d is no kind of ground", x + 1,
                           (int)(shape - reader->stage->shapes) + 1);
}

static bool read_row(struct reader *reader, char **words) {
    struct maze_stage *stage = reader->stage;
    int count = (int)g_strv_length(words);
    if (reader->rows == MAZE_ROWS) {
        return problems_report(&reader->site, "a maze has only %d rows", MAZE_ROWS);
    }
    if (count < 1 || count > SHAPE_LIMIT || (reader->rows > 0 && count != stage->shape_count)) {
        return problems_report(&reader->site, "every row needs the same 1 to %d shapes",
                               SHAPE_LIMIT);
    }
    stage->shape_count = count;
    for (int i = 0; i < count; i++) {
        if (strlen(words[i]) != HALF_COLUMNS) {
            return problems_report(&reader->site, "shape %d is not %d cells wide", i + 1,
                                   HALF_COLUMNS);
        }
        for (int x = 0; x < HALF_COLUMNS; x++) {
            if (!read_cell(reader, &stage->shapes[i], x, words[i][x])) {
                return false;
            }
        }
    }
    reader->rows++;
    return true;
}

static bool read_line(struct reader *reader, const char *key, char **words) {
    struct maze_stage *stage = reader->stage;
    for (const struct number_key *row = number_keys; row < number_keys + COUNT_OF(number_keys);
         row++) {
        if (g_str_equal(key, row->key)) {
            return read_number(reader, words[0], row->low, row->high,
                               G_STRUCT_MEMBER_P(stage, row->offset));
        }
    }
    if (g_str_equal(key, "row")) {
        return read_row(reader, words);
    }
    if (g_str_equal(key, "title")) {
        return read_text(reader, words, stage->title, sizeof(stage->title));
    }
    if (g_str_equal(key, "hint")) {
        return read_text(reader, words, stage->hint, sizeof(stage->hint));
    }
    if (g_str_equal(key, "phase")) {
        return read_pattern(reader, words);
    }
    if (g_str_equal(key, "night")) {
        stage->night = true;
        return true;
    }
    if (g_str_equal(key, "look")) {
        int look = spelling_read(words[0], look_names, &reader->site);
        stage->look = MAX(look, 0);
        return look >= 0;
    }
    if (g_str_equal(key, "twist")) {
        stage->twist = BEETLE_PATROL + spelling_read(words[0], twist_names, &reader->site);
        return stage->twist != TWIST_NONE;
    }
    if (g_str_equal(key, "beetles")) {
        int kind = spelling_read(words[0], beetle_names, &reader->site);
        return kind >= 0 &&
               read_number(reader, words[1], 1, 8, &stage->beetles[BEETLE_PATROL + kind]);
    }
    return problems_report(&reader->site, "a stage has no such line");
}

static bool check_whole(struct reader *reader) {
    const struct maze_stage *stage = reader->stage;
    struct problem_site site = {reader->site.problems, .file = reader->site.file};
    if (!stage->title[0] || !stage->hint[0] || !stage->seconds || !stage->speed ||
        (!stage->fruit && !stage->boss_phases)) {
        return problems_report(&site,
                               "needs a title, a hint, seconds, a speed, and fruit or phases");
    }
    if (reader->rows < MAZE_ROWS) {
        return problems_report(&site, "has %d rows, and needs %d", reader->rows, MAZE_ROWS);
    }
    return true;
}

bool snake_parse_stage(const char *file, const char *text, struct maze_stage *stage,
                       struct problems *problems) {
    *stage = (struct maze_stage){0};
    struct reader reader = {stage, .site = {problems, .file = file}};
    g_auto(GStrv) lines = text_file_split(text);
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) words = text_file_words(lines[i]);
        reader.site.line = i + 1;
        reader.site.subject = words[0];
        if (words[0] && !read_line(&reader, words[0], words + 1)) {
            return false;
        }
    }
    return check_whole(&reader);
}
