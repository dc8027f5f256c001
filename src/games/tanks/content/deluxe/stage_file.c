#include "games/tanks/content/deluxe/stage_file.h"

#include <glib.h>
#include <string.h>

#include "config/spelling.h"
#include "config/text_file.h"
#include "games/tanks/content/map_file.h"
#include "games/tanks/rules/deluxe/state.h"

enum {
    STAGE_ROWS = GRID / LANE_CELLS, // A character of a stage's map is this many cells each way.
    LEAST_RECRUITS = 16,
};

struct stage_parser {
    struct battle_stage *stage;
    struct problem_site site;
    int map_line; // This is 0 until the map begins.
    int rows;
    unsigned kinds; // This has a bit for each kind of enemy that the stage sends.
};

static bool read_choice(const struct stage_parser *parser, const char *word,
                        const char *const *names, int *choice) {
    *choice = spelling_read(word, names, &parser->site);
    return *choice >= 0;
}

static bool read_number(const struct stage_parser *parser, const char *text, int low, int high,
                        int *number) {
    double value;
    if (!text_file_number(text, low, high, &value) || value != floor(value)) {
        return problems_report(&parser->site, "\"%.40s\" is not a whole number from %d to %d", text,
                               low, high);
    }
    *number = (int)value;
    return true;
}

static bool read_text(const struct stage_parser *parser, const char *text, char *field) {
    return g_strlcpy(field, text, STAGE_TEXT_SIZE) < STAGE_TEXT_SIZE ||
           problems_report(&parser->site, "the text is longer than %d bytes", STAGE_TEXT_SIZE - 1);
}

// Each word is an enemy, such as "scout", or one with its cargo, such as "scout+gun".
static bool read_wave(struct stage_parser *parser, const char *text) {
    struct battle_stage *stage = parser->stage;
    g_auto(GStrv) words = text_file_words(text);
    for (int i = 0; words[i]; i++) {
        g_auto(GStrv) parts = g_strsplit(words[i], "+", 2);
        int kind;
        int cargo = NO_PICKUP;
        if (!read_choice(parser, parts[0], battle_enemy_names, &kind) ||
            (parts[1] && !read_choice(parser, parts[1], battle_pickup_names, &cargo))) {
            return false;
        }
        parser->kinds |= 1U << kind;
        if (stage->recruit_count == RECRUIT_LIMIT ||
            __builtin_popcount(parser->kinds) > STAGE_KIND_LIMIT) {
            return problems_report(&parser->site, "a stage sends at most %d enemies, of %d kinds",
                                   RECRUIT_LIMIT, STAGE_KIND_LIMIT);
        }
        stage->recruits[stage->recruit_count++] =
            (struct recruit){(enum enemy_kind)kind, cargo, .leads_wave = i == 0};
    }
    return true;
}

static bool read_setting(struct stage_parser *parser, char *line) {
    enum {
        TITLE,
        HINT,
        LANDSCAPE,
        NIGHT,
        AIR_RAIDS,
        RESTOCK,
        AT_ONCE,
        SECONDS,
        WAVE,
        BOSS,
        MAP
    };
    static const char *const keys[] = {"title",     "hint",    "landscape", "night",
                                       "air_raids", "restock", "at_once",   "seconds",
                                       "wave",      "boss",    "map",       NULL};
    struct battle_stage *stage = parser->stage;
    size_t length = strcspn(line, " \t");
    const char *value = line + length + strspn(line + length, " \t");
    int key;
    int number = 0;
    line[length] = '\0';
    bool good = read_choice(parser, line, keys, &key);
    if (key == TITLE || key == HINT) {
        good = read_text(parser, value, key == TITLE ? stage->title : stage->hint);
    } else if (key == LANDSCAPE) {
        good = read_choice(parser, value, battle_landscape_names, &number);
        stage->landscape = (enum landscape)number;
    } else if (key == AT_ONCE) {
        good = read_number(parser, value, 1, ENEMY_LIMIT, &stage->at_once);
    } else if (key == SECONDS) {
        good = read_number(parser, value, 1, 30, &number);
        stage->wave_ticks = number * TICKS_PER_SECOND;
    } else if (key == WAVE) {
        good = read_wave(parser, value);
    } else if (key == BOSS) {
        good = read_choice(parser, value, battle_boss_names, &number);
        stage->boss = (enum boss_kind)number;
        stage->boss_after = stage->recruit_count;
    }
    stage->night |= key == NIGHT;
    stage->air_raids |= key == AIR_RAIDS;
    stage->restocks |= key == RESTOCK;
    parser->map_line = key == MAP ? parser->site.line : 0;
    return good;
}

// A mark stands on the top-left character of the square that it names.
static bool read_mark(struct stage_parser *parser, char mark, struct box box) {
    struct battle_stage *stage = parser->stage;
    struct box square = {box.x, box.y, TANK_SIDE, TANK_SIDE};
    if (mark == 'B') {
        stage->base = square;
    } else if (mark == '1' || mark == '2') {
        stage->starts[mark - '1'] = square;
    } else if (mark != 'G') {
        return problems_report(&parser->site, "character %d is not one of . w # ~ * = o B G 1 2",
                               box.x / LANE + 1);
    } else if (stage->gate_count == GATE_LIMIT) {
        return problems_report(&parser->site, "a stage has at most %d gates", GATE_LIMIT);
    } else {
        stage->gates[stage->gate_count++] = square;
    }
    return true;
}

static bool read_row(struct stage_parser *parser, const char *row) {
    struct tanks_map *map = &parser->stage->map;
    int y = parser->rows++;
    if (y == STAGE_ROWS || strlen(row) != STAGE_ROWS) {
        return problems_report(&parser->site, "a stage's map is %d rows of %d characters",
                               STAGE_ROWS, STAGE_ROWS);
    }
    for (int x = 0; x < STAGE_ROWS; x++) {
        struct box box = {x * LANE, y * LANE, LANE, LANE};
        struct grid *ground = tanks_ground_for(map, row[x]);
        if (ground) {
            grid_add_box(ground, box);
        } else if (row[x] != '.' && !read_mark(parser, row[x], box)) {
            return false;
        }
        if (ground == &map->barrels) {
            grid_add(&map->barrel_corners, x * LANE_CELLS, y * LANE_CELLS);
        }
    }
    return true;
}

// Enemies drive round barrels, and so do not blow themselves up.
static void measure_from_base(struct battle_stage *stage, struct distances *distances,
                              bool over_water) {
    struct grid fixed = grid_union(&stage->map.iron, &stage->map.barrels);
    if (!over_water) {
        fixed = grid_union(&fixed, &stage->map.water);
    }
    grid_add_box(&fixed, stage->base);
    struct path_map map = battle_path_map(&fixed, &stage->map.wood, TANK_CELLS, LANE_CELLS);
    struct cell goals[HEADINGS];
    int count = 0;
    for (int heading = 0; heading < HEADINGS; heading++) {
        struct cell beside = cell_moved((struct cell){stage->base.x / CELL, stage->base.y / CELL},
                                        heading, TANK_CELLS);
        if (grid_has(&map.open, beside.x, beside.y)) {
            goals[count++] = beside;
        }
    }
    battle_find_distances(distances, &map, goals, count);
}

static bool check_place(struct stage_parser *parser, struct box place, const char *name) {
    const struct battle_stage *stage = parser->stage;
    parser->site.line = parser->map_line + (place.width ? 1 + place.y / LANE : 0);
    if (place.width == 0) {
        return problems_report(&parser->site, "the map lacks %s", name);
    }
    struct cell corner = {place.x / CELL, place.y / CELL};
    return (distance_at(&stage->by_land, corner) != UNREACHABLE &&
            !grid_overlaps(&stage->map.wood, place)) ||
           problems_report(&parser->site, "%s is covered, or has no way to the base", name);
}

static bool check_stage(struct stage_parser *parser) {
    struct battle_stage *stage = parser->stage;
    if (parser->rows < STAGE_ROWS) {
        return problems_report(&parser->site, "the map ends with %d of its %d rows", parser->rows,
                               STAGE_ROWS);
    }
    parser->site.line = parser->map_line;
    if (!stage->title[0] || !stage->hint[0] || !stage->at_once || !stage->wave_ticks) {
        return problems_report(&parser->site, "title, hint, at_once and seconds must come first");
    }
    if (stage->recruit_count < LEAST_RECRUITS) {
        return problems_report(&parser->site, "the waves have %d enemies, and a stage needs %d",
                               stage->recruit_count, LEAST_RECRUITS);
    }
    if (stage->base.width == 0) {
        return problems_report(&parser->site, "the map lacks a base");
    }
    measure_from_base(stage, &stage->by_land, false);
    measure_from_base(stage, &stage->by_water, true);
    stage->map.dry_span = TANK_CELLS;
    bool good = check_place(parser, stage->starts[0], "player 1's start") &&
                check_place(parser, stage->starts[1], "player 2's start");
    for (int i = 0; good && i < max_int(stage->gate_count, 1); i++) {
        good = check_place(parser, stage->gates[i], "a gate");
    }
    return good;
}

bool battle_parse_stage(struct battle_stage *stage, char **lines, const char *file,
                        struct problems *problems) {
    struct stage_parser parser = {stage, .site = {problems, file, 1}};
    for (int i = 0; lines[i]; i++) {
        g_autofree char *line = tanks_strip_map_line(lines[i]);
        if (line[0]) {
            parser.site.line = i + 1;
            if (!(parser.map_line ? read_row(&parser, line) : read_setting(&parser, line))) {
                return false;
            }
        }
    }
    return check_stage(&parser);
}
