#include "games/fighter/content/definition/definition.h"

#include <string.h>

#include "config/spelling.h"
#include "config/text_file.h"
#include "games/fighter/content/definition/clips.h"
#include "games/fighter/content/definition/poses.h"
#include "games/fighter/content/definition/shapes.h"
#include "games/fighter/content/names.h"

static const char *const guard_names[] = {"either", "low", "high", NULL};

#define WHOLE(type, name)                                                                          \
    { #name, FIELD_WHOLE, offsetof(struct type, name), 1, NULL }

#define REAL(type, name)                                                                           \
    { #name, FIELD_REAL, offsetof(struct type, name), 1, NULL }

static const struct field body_fields[] = {
    WHOLE(stats, width),   WHOLE(stats, height),  WHOLE(stats, walk),
    WHOLE(stats, retreat), WHOLE(stats, dash),    WHOLE(stats, jump),
    WHOLE(stats, leap),    WHOLE(stats, gravity), {0},
};

static const struct field flight_fields[] = {
    WHOLE(shot_flight, speed),
    WHOLE(shot_flight, rise),
    WHOLE(shot_flight, gravity),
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

// Reads a line whose second word names an action.
static void read_action_line(struct definition *definition, char **words) {
    int action = fighter_read_word(definition, words[1], fighter_action_names);
    if (action < 0) {
        return;
    }
    if (strcmp(words[0], "move") == 0 && !action_is_attack(action)) {
        // The content hash covers only the moves of attacks.
        fighter_report_mistake(definition, "is not an attack, so it has no move line", words[1]);
    } else if (strcmp(words[0], "move") == 0) {
        fighter_read_fields(definition, words + 2, move_fields, &definition->stats->moves[action]);
    } else if (strcmp(words[0], "show") == 0) {
        g_strfreev(definition->animations[action]);
        definition->animations[action] = g_strdupv(words + 2);
    } else {
        double size[2] = {0};
        definition->limbs[action] = fighter_read_word(definition, words[2], fighter_limb_names);
        if (words[2] && words[3]) {
            fighter_read_numbers(definition, words[3], size, 2);
        }
        definition->sizes[action] = (struct vec){size[0], size[1]};
    }
}

// Reads a line that sets one of the character's texts. Returns false if it is some other line.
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
    struct fighter_figure *figure = definition->figure;
    const char *verb = words[0];
    if (!words[1]) {
        fighter_report_mistake(definition, "needs more words after it", verb);
    } else if (strcmp(verb, "body") == 0) {
        fighter_read_fields(definition, words + 1, body_fields, definition->stats);
    } else if (strcmp(verb, "flight") == 0) {
        fighter_read_fields(definition, words + 1, flight_fields, &definition->stats->flight);
    } else if (strcmp(verb, "bones") == 0) {
        fighter_read_fields(definition, words + 1, bone_fields, &figure->bones);
    } else if (strcmp(verb, "tail") == 0) {
        int anchor = fighter_read_word(definition, words[1], fighter_anchor_names);
        fighter_read_fields(definition, words + 2, tail_fields, &figure->tails[MAX(anchor, 0)]);
    } else if (strcmp(verb, "stage") == 0) {
        int stage = fighter_read_word(definition, words[1], fighter_stage_names + 1);
        definition->character->stage = MAX(stage, 0);
    } else if (g_strv_contains((const char *[]){"move", "show", "strike", NULL}, verb)) {
        read_action_line(definition, words);
    } else if (strcmp(verb, "pose") == 0) {
        g_hash_table_insert(definition->poses, g_strdup(words[1]), g_strdupv(words + 2));
    } else if (strcmp(verb, "animation") == 0) {
        fighter_keep_clip_line(definition, words + 1);
    } else if (strcmp(verb, "voice") == 0) {
        figure->voice = g_intern_string(words[1]);
    } else if (strcmp(verb, "colour") == 0) {
        fighter_read_palette(definition, words + 1);
    } else if (strcmp(verb, "part") == 0) {
        definition->part = g_array_new(FALSE, FALSE, sizeof(struct shape));
        g_hash_table_insert(figure->parts, g_strdup(words[1]), definition->part);
    } else if (!fighter_read_shape(definition, words) && !read_text(definition->character, words)) {
        fighter_report_mistake(definition, "does not start any kind of line", verb);
    }
}

static void free_words(void *words) {
    g_strfreev(words);
}

bool fighter_define(struct character *character, const struct definition_text *texts, int count,
                    struct problems *problems) {
    struct fighter_figure *figure = character->figure = fighter_create_figure();
    g_autoptr(GPtrArray) colours = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) poses =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_words);
    struct definition definition = {character, &character->stats,  figure,
                                    problems,  .colours = colours, .poses = poses};
    g_autoptr(GHashTable) known_poses = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    definition.known_poses = known_poses;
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
        fighter_build_animations(&definition);
    }
    fighter_build_clips(&definition);
    for (int action = 0; action < ACTION_COUNT; action++) {
        g_strfreev(definition.animations[action]);
    }
    return !definition.failed;
}
