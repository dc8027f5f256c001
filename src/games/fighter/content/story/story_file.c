#include "games/fighter/content/story/story_file.h"

#include <string.h>

#include "base/assets.h"
#include "config/spelling.h"
#include "config/text_file.h"

#define STORY_FOLDER "fighters/deluxe/story/"

enum {
    NUMBER_LIMIT = 2000
};

static const char *const stage_names[] = {"market", "harbour",  "roofs", "temple",
                                          "tower",  "overload", "canal", NULL};
static const char *const light_names[] = {"usual", "blackout", "dawn", NULL};
static const char *const crowd_names[] = {"none", "watching", "cheering", NULL};
static const char *const stroke_names[] = {"solid", "flat", "veil", "line", "glow", NULL};
static const char *const cast_names[] = {"actor", "prop", "lights", NULL};

struct reader {
    struct story_book *book;
    struct story *story;
    GArray *prop; // Strokes are added to this.
    struct problem_site site;
};

static const char *keep(struct reader *reader, const char *text) {
    return g_string_chunk_insert_const(reader->book->strings, text);
}

static const char *keep_words(struct reader *reader, char **words) {
    g_autofree char *text = g_strjoinv(" ", words);
    return keep(reader, text);
}

static bool read_word(struct reader *reader, const char *word, const char *const *names,
                      int *index) {
    *index = spelling_read(word, names, &reader->site);
    return *index >= 0;
}

static bool read_number(struct reader *reader, const char *text, double low, double high,
                        double *number) {
    return text_file_number(text, low, high, number) ||
           problems_report(&reader->site, "'%s' is not a number from %g to %g", text, low, high);
}

static bool read_pair(struct reader *reader, const char *text, struct vec *pair) {
    g_auto(GStrv) parts = g_strsplit(text, ",", 0);
    if (g_strv_length(parts) != 2) {
        return problems_report(&reader->site, "'%s' is not two numbers, as in 120,0", text);
    }
    return read_number(reader, parts[0], -NUMBER_LIMIT, NUMBER_LIMIT, &pair->x) &&
           read_number(reader, parts[1], -NUMBER_LIMIT, NUMBER_LIMIT, &pair->y);
}

// Finds the key of a KEY=VALUE word among `keys`, and returns its value. Returns NULL on a mistake.
static const char *read_key(struct reader *reader, const char *word, const char *const *keys,
                            int *key) {
    const char *equals = strchr(word, '=');
    if (!equals) {
        problems_report(&reader->site, "'%s' is not KEY=VALUE", word);
        return NULL;
    }
    g_autofree char *name = g_strndup(word, equals - word);
    return read_word(reader, name, keys, key) ? equals + 1 : NULL;
}

static bool is_path(const char *data) {
#define POINT " -?[0-9]{1,4}(\\.[0-9]+)? -?[0-9]{1,4}(\\.[0-9]+)?"
    static GRegex *grammar;
    if (g_once_init_enter(&grammar)) {
        g_once_init_leave(&grammar, g_regex_new("^( M" POINT "( L(" POINT ")+| Q(" POINT
                                                "){2}| C(" POINT "){3})+( Z)?)+$",
                                                0, 0, NULL));
    }
#undef POINT
    g_autofree char *spaced = g_strconcat(" ", data, NULL);
    return g_regex_match(grammar, spaced, 0, NULL);
}

static bool read_stroke(struct reader *reader, enum stroke_kind kind, char **words) {
    struct prop_stroke stroke = {.kind = kind};
    if (!reader->prop) {
        return problems_report(&reader->site, "a shape line must come before this one");
    }
    if (strlen(words[0]) != 6 || strspn(words[0], "0123456789abcdefABCDEF") != 6) {
        return problems_report(&reader->site, "'%s' is not a colour, as in ffd23f", words[0]);
    }
    stroke.colour = (uint32_t)g_ascii_strtoull(*words++, NULL, 16);
    if (kind == STROKE_LINE || kind == STROKE_GLOW) {
        if (!read_number(reader, *words ? *words : "", 1, NUMBER_LIMIT, &stroke.size)) {
            return false;
        }
        words++;
    }
    stroke.path = keep_words(reader, words);
    if (kind != STROKE_GLOW && !is_path(stroke.path)) {
        return problems_report(&reader->site, "needs a path of M, L, Q, C and Z, with spaces");
    }
    g_array_append_val(reader->prop, stroke);
    return true;
}

static bool has_all_captions(struct reader *reader) {
    const struct story *story = reader->story;
    return story->scene_count == 0 || story->captions[story->scene_count - 1] ||
           problems_report(&reader->site, "scene %d has no caption", story->scene_count);
}

static bool read_scene(struct reader *reader, char **words) {
    static const char *const keys[] = {"light", "crowd", "camera", NULL};
    struct story *story = reader->story;
    if (story->scene_count == SCENE_LIMIT) {
        return problems_report(&reader->site, "a story has at most %d scenes", SCENE_LIMIT);
    }
    int stage = 0;
    int choices[2] = {STORY_USUAL, CROWD_NONE};
    struct vec camera = {0};
    bool read = has_all_captions(reader) && read_word(reader, *words++, stage_names, &stage);
    for (; read && *words; words++) {
        int key;
        const char *value = read_key(reader, *words, keys, &key);
        read = value && (key == 2 ? read_pair(reader, value, &camera)
                                  : read_word(reader, value, key ? crowd_names : light_names,
                                              &choices[key]));
    }
    story->scenes[story->scene_count++] =
        (struct story_scene){stage_names[MAX(stage, 0)], choices[0], choices[1], .camera = camera};
    return read;
}

static bool read_placing(struct reader *reader, struct cast_member *member, const char *word) {
    static const char *const keys[] = {"at",     "move",    "sway",   "spread",  "size",
                                       "facing", "palette", "copies", "flicker", NULL};
    struct vec *pairs[] = {&member->at, &member->move, &member->sway, &member->spread};
    const struct {
        double *field, low, high;
    } numbers[] = {{&member->size, 0.1, 4},
                   {&member->facing, -1, 1},
                   {&member->palette, 0, 1},
                   {&member->copies, 1, 40},
                   {&member->flicker, 0, 1}};
    int key;
    const char *value = read_key(reader, word, keys, &key);
    if (!value || key < COUNT_OF(pairs)) {
        return value && read_pair(reader, value, pairs[key]);
    }
    key -= COUNT_OF(pairs);
    return read_number(reader, value, numbers[key].low, numbers[key].high, numbers[key].field);
}

static bool read_cast_member(struct reader *reader, struct story_scene *scene, enum cast_kind kind,
                             char **words) {
    if (scene->cast_count == CAST_LIMIT) {
        return problems_report(&reader->site, "a scene shows at most %d things", CAST_LIMIT);
    }
    struct cast_member *member = &scene->cast[scene->cast_count++];
    *member = (struct cast_member){kind, .size = 1, .facing = 1, .copies = 1};
    if (kind != CAST_NAME) {
        member->name = keep(reader, *words++);
    }
    if (kind == CAST_PROP && !g_hash_table_contains(reader->book->props, member->name)) {
        return problems_report(&reader->site, "there is no shape called %s", member->name);
    }
    if (kind == CAST_ACTOR) {
        if (!*words || strchr(*words, '=')) {
            return problems_report(&reader->site, "%s needs an animation", member->name);
        }
        member->animation = keep(reader, *words++);
    }
    bool read = true;
    for (; read && *words; words++) {
        read = read_placing(reader, member, *words);
    }
    return read;
}

static bool read_speech(struct reader *reader, const char *word, char **words) {
    struct story *story = reader->story;
    static const char *const kinds[] = {"style", "plan", "taunt", "win", "beats", NULL};
    const char **fields[] = {&story->style, &story->plan, &story->taunt};
    int kind = spelling_find(word, kinds);
    if (kind < 0) {
        return problems_report(&reader->site, "a line cannot start with '%s'", word);
    }
    if (kind < COUNT_OF(fields)) {
        *fields[kind] = keep_words(reader, words);
        return true;
    }
    struct win_line line = {.loser =
                                strcmp(kinds[kind], "beats") == 0 ? keep(reader, *words++) : NULL};
    line.text = keep_words(reader, words);
    g_array_append_val(story->win_lines, line);
    return *words || problems_report(&reader->site, "needs words after the loser's id");
}

static bool read_line(struct reader *reader, const char *word, char **words) {
    struct story *story = reader->story;
    int stroke = spelling_find(word, stroke_names);
    int cast = spelling_find(word, cast_names);
    if (!*words) {
        return problems_report(&reader->site, "needs more after '%s'", word);
    }
    if (strcmp(word, "shape") == 0) {
        reader->prop = g_array_new(FALSE, FALSE, sizeof(struct prop_stroke));
        g_hash_table_insert(reader->book->props,
                            g_string_chunk_insert_const(reader->book->strings, *words),
                            reader->prop);
        return true;
    }
    if (stroke >= 0) {
        return read_stroke(reader, stroke, words);
    }
    if (strcmp(word, "scene") == 0) {
        return read_scene(reader, words);
    }
    if (cast < 0 && strcmp(word, "caption") != 0) {
        return read_speech(reader, word, words);
    }
    if (story->scene_count == 0) {
        return problems_report(&reader->site, "a scene line must come before this one");
    }
    if (cast >= 0) {
        return read_cast_member(reader, &story->scenes[story->scene_count - 1], cast, words);
    }
    story->captions[story->scene_count - 1] = keep_words(reader, words);
    return true;
}

void fighter_read_story(struct story_book *book, const char *file, const char *text,
                        struct problems *problems) {
    struct reader reader = {book, g_new0(struct story, 1), .site = {problems, .file = file}};
    reader.story->win_lines = g_array_new(FALSE, FALSE, sizeof(struct win_line));
    g_auto(GStrv) lines = text_file_split(text);
    bool read = true;
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) words = text_file_words(lines[i]);
        if (words[0]) {
            reader.site.line = i + 1;
            read &= read_line(&reader, words[0], words + 1);
        }
    }
    g_autofree char *base = g_path_get_basename(file);
    base[strcspn(base, ".")] = 0;
    char *name = g_string_chunk_insert_const(book->strings, base);
    g_hash_table_insert(book->stories, name, reader.story);
    if (!read || !has_all_captions(&reader)) {
        g_hash_table_remove(book->stories, name);
    }
}

void fighter_read_shipped_stories(struct story_book *book, struct problems *problems) {
    // Props that several stories use must be known first.
    const struct asset *props = assets_find(STORY_FOLDER "props.txt");
    fighter_read_story(book, props->name, props->data, problems);
    for (const struct asset *file = NULL; (file = assets_next(STORY_FOLDER, file));) {
        if (file != props) {
            fighter_read_story(book, file->name, file->data, problems);
        }
    }
}

const struct story_book *fighter_story_book(void) {
    static struct story_book *shipped;
    if (g_once_init_enter(&shipped)) {
        struct story_book *book = fighter_create_story_book();
        struct problems problems = {0};
        fighter_read_shipped_stories(book, &problems);
        problems_print(&problems);
        problems_finish(&problems);
        g_once_init_leave(&shipped, book);
    }
    return shipped;
}

const struct story *fighter_story(const char *name) {
    GHashTable *stories = fighter_story_book()->stories;
    const struct story *story = g_hash_table_lookup(stories, name);
    return story ? story : g_hash_table_lookup(stories, "guest");
}
