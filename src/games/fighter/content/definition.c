// Reads the lines of a fighter's definition.
#include "games/fighter/content/definition.h"

#include <string.h>

#include "config/spelling.h"
#include "config/text_file.h"
#include "games/fighter/rules/rules.h"

const char *const fighter_action_names[ACTION_COUNT + 1] = {
    "idle",    "forward", "back",      "jump",      "attack",    "hit",       "ko",
    "leap",    "crouch",  "dash",      "hop",       "block",     "low_block", "gut_hit",
    "low_hit", "held",    "fall",      "down",      "rise",      "win",       "lose",
    "light",   "heavy",   "low_light", "low_heavy", "air_light", "air_heavy", "uppercut",
    "throw",   "special", NULL};
const char *const fighter_face_names[] = {"calm", "shout", "hurt", "out", "glad", NULL};
const char *const fighter_anchor_names[] = {"head", "neck", "hips", NULL};
const char *const fighter_limb_names[] = {"lead", "rear", "front", "back", NULL};
static const char *const guard_names[] = {"either", "low", "high", NULL};

#define WHOLE(type, name)                                                                          \
    { #name, FIELD_WHOLE, offsetof(struct type, name), 1, NULL }
#define REAL(type, name)                                                                           \
    { #name, FIELD_REAL, offsetof(struct type, name), 1, NULL }

static const struct field build_fields[] = {
    WHOLE(build, width),   WHOLE(build, height),  WHOLE(build, walk),
    WHOLE(build, retreat), WHOLE(build, dash),    WHOLE(build, jump),
    WHOLE(build, leap),    WHOLE(build, gravity), {0},
};
static const struct field flight_fields[] = {
    WHOLE(flight, speed),
    WHOLE(flight, rise),
    WHOLE(flight, gravity),
    {0},
};
static const struct field move_fields[] = {
    {"ticks", FIELD_WHOLE, offsetof(struct move, startup), 3, NULL},
    {"stun", FIELD_WHOLE, offsetof(struct move, stun), 2, NULL},
    {"box", FIELD_WHOLE, offsetof(struct move, box), 4, NULL},
    {"guard", FIELD_WORD, offsetof(struct move, guard), 1, guard_names},
    WHOLE(move, damage),
    WHOLE(move, stop),
    WHOLE(move, push),
    WHOLE(move, lunge),
    WHOLE(move, launch),
    {0},
};
static const struct field bone_fields[] = {
    REAL(bones, spine),     REAL(bones, arm),  REAL(bones, leg),
    REAL(bones, shoulders), REAL(bones, hips), REAL(bones, hand),
    REAL(bones, foot),      REAL(bones, head), {0},
};
static const struct field tail_fields[] = {
    {"at", FIELD_REAL, offsetof(struct tail, x), 2, NULL},
    REAL(tail, length),
    REAL(tail, lift),
    {0},
};

void fighter_complain(struct definition *definition, const char *cause, const char *word) {
    problems_add(definition->problems, definition->file, definition->line, "\"%.40s\" %s",
                 word ? word : "", cause);
    definition->failed = true;
}

int fighter_read_numbers(struct definition *definition, const char *text, double *numbers,
                         int most) {
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    int count = 0;
    while (parts[count] && count < most &&
           text_file_number(parts[count], -9999, 9999, &numbers[count])) {
        count++;
    }
    if (count == 0 || parts[count]) {
        fighter_complain(definition, "is not the numbers that belong here", text);
        return 0;
    }
    return count;
}

// Returns -1 after complaining.
static int read_word(struct definition *definition, const char *word, const char *const *names) {
    int index = word ? spelling_find(word, names) : -1;
    if (index < 0) {
        g_autofree char *cause = g_strdup_printf("is not known here; did you mean %s?",
                                                 spelling_nearest(word ? word : "", names));
        fighter_complain(definition, cause, word);
    }
    return index;
}

static void read_field(struct definition *definition, const struct field *field, const char *value,
                       char *place) {
    if (field->words) {
        g_auto(GStrv) words = g_strsplit(value, ",", -1);
        int result = 0;
        for (char **word = words; *word; word++) {
            int index = read_word(definition, *word, field->words);
            index = MAX(index, 0);
            result = field->kind == FIELD_WORDS ? result | 1 << index : index;
        }
        memcpy(place, &result, sizeof(result));
        return;
    }
    double numbers[4];
    int count = fighter_read_numbers(definition, value, numbers, field->count);
    for (int i = 0; i < count; i++) {
        if (field->kind == FIELD_REAL) {
            memcpy(place + i * sizeof(double), &numbers[i], sizeof(double));
        } else {
            memcpy(place + i * sizeof(int), &(int){(int)numbers[i]}, sizeof(int));
        }
    }
}

void fighter_read_fields(struct definition *definition, char *const *words,
                         const struct field *fields, void *target) {
    for (; *words; words++) {
        size_t length = strcspn(*words, "=");
        const struct field *field = fields;
        while (field->key &&
               (strlen(field->key) != length || strncmp(field->key, *words, length) != 0)) {
            field++;
        }
        if (field->key && (*words)[length]) {
            read_field(definition, field, *words + length + 1, (char *)target + field->offset);
        } else {
            fighter_complain(definition, "is not a KEY=VALUE of this line", *words);
        }
    }
}

// A line whose second word names an action.
static void read_action_line(struct definition *definition, char **words) {
    int action = read_word(definition, words[1], fighter_action_names);
    if (action < 0) {
        return;
    }
    if (strcmp(words[0], "move") == 0) {
        fighter_read_fields(definition, words + 2, move_fields, &definition->build->moves[action]);
    } else if (strcmp(words[0], "show") == 0) {
        g_strfreev(definition->animations[action]);
        definition->animations[action] = g_strdupv(words + 2);
    } else {
        double size[2] = {0};
        definition->limbs[action] = read_word(definition, words[2], fighter_limb_names);
        if (words[2] && words[3]) {
            fighter_read_numbers(definition, words[3], size, 2);
        }
        definition->sizes[action] = (struct vec){size[0], size[1]};
    }
}

// Returns false if the line is not one of the texts.
static bool read_text(struct character *character, char **words) {
    static const char *const keys[] = {"name", "role", "special", "boast", "ending", NULL};
    char **places[] = {&character->name, &character->role, &character->special, &character->boast,
                       &character->ending};
    int index = spelling_find(words[0], keys);
    if (index >= 0) {
        g_free(*places[index]);
        *places[index] = g_strjoinv(" ", words + 1);
    }
    return index >= 0;
}

static void read_line(struct definition *definition, char **words) {
    struct figure *figure = definition->figure;
    const char *verb = words[0];
    if (!words[1]) {
        fighter_complain(definition, "needs more words after it", verb);
    } else if (strcmp(verb, "body") == 0) {
        fighter_read_fields(definition, words + 1, build_fields, definition->build);
    } else if (strcmp(verb, "flight") == 0) {
        fighter_read_fields(definition, words + 1, flight_fields, &definition->build->flight);
    } else if (strcmp(verb, "bones") == 0) {
        fighter_read_fields(definition, words + 1, bone_fields, &figure->bones);
    } else if (strcmp(verb, "tail") == 0) {
        int anchor = read_word(definition, words[1], fighter_anchor_names);
        fighter_read_fields(definition, words + 2, tail_fields, &figure->tails[MAX(anchor, 0)]);
    } else if (strcmp(verb, "stage") == 0) {
        int stage = read_word(definition, words[1], fighter_stage_names + 1);
        definition->character->stage = MAX(stage, 0);
    } else if (g_strv_contains((const char *[]){"move", "show", "strike", NULL}, verb)) {
        read_action_line(definition, words);
    } else if (strcmp(verb, "pose") == 0) {
        g_hash_table_insert(definition->poses, g_strdup(words[1]), g_strdupv(words + 2));
    } else if (strcmp(verb, "colour") == 0) {
        fighter_read_palette(definition, words + 1);
    } else if (strcmp(verb, "part") == 0) {
        definition->part = g_array_new(FALSE, FALSE, sizeof(struct shape));
        g_hash_table_insert(figure->parts, g_strdup(words[1]), definition->part);
    } else if (!fighter_read_shape(definition, words) && !read_text(definition->character, words)) {
        fighter_complain(definition, "does not start any kind of line", verb);
    }
}

static void free_words(void *words) {
    g_strfreev(words);
}

static void free_part(void *shapes) {
    g_array_unref(shapes);
}

bool fighter_define(struct character *character, enum fighter_rule_set rules,
                    const struct definition_text *texts, int count, struct problems *problems) {
    struct figure *figure = character->figures[rules] = g_new0(struct figure, 1);
    figure->parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_part);
    figure->knots = g_array_new(FALSE, FALSE, sizeof(struct knot));
    g_autoptr(GPtrArray) colours = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) poses =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_words);
    struct definition definition = {character, &character->builds[rules], figure,
                                    problems,  .colours = colours,        .poses = poses};
    for (int action = 0; action < ACTION_COUNT; action++) {
        definition.limbs[action] = -1;
    }
    for (int i = 0; i < count; i++) {
        g_auto(GStrv) lines = text_file_split(texts[i].text);
        definition.file = texts[i].name;
        definition.part = NULL;
        for (definition.line = 1; lines[definition.line - 1]; definition.line++) {
            g_auto(GStrv) words = text_file_words(lines[definition.line - 1]);
            if (words[0]) {
                read_line(&definition, words);
            }
        }
    }
    definition.line = 0;
    if (!definition.failed) {
        fighter_finish_animations(&definition);
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        g_strfreev(definition.animations[action]);
    }
    return !definition.failed;
}
