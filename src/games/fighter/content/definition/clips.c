#include "games/fighter/content/definition/clips.h"

#include <string.h>

#include "games/fighter/content/definition/poses.h"
#include "games/fighter/content/names.h"

static const char *const smear_names[] = {"streak", "white", "glow", "none", NULL};

static const char *const burst_names[] = {"none",     "fire",      "slash", "water",
                                          "firework", "lightning", NULL};

#define FIELD(name, kind, words)                                                                   \
    { #name, kind, offsetof(struct clip, name), 1, words }

static const struct field clip_fields[] = {
    FIELD(ticks, FIELD_WHOLE, NULL),        FIELD(loop, FIELD_WHOLE, NULL),
    FIELD(smear, FIELD_WORD, smear_names),  FIELD(aims, FIELD_WHOLE, NULL),
    FIELD(ghosts, FIELD_WHOLE, NULL),       FIELD(like, FIELD_WORD, fighter_action_names),
    FIELD(cry, FIELD_NAME, NULL),           FIELD(sound, FIELD_NAME, NULL),
    FIELD(impact, FIELD_NAME, NULL),        FIELD(shot, FIELD_NAME, NULL),
    FIELD(victim, FIELD_NAME, NULL),        FIELD(burst, FIELD_WORD, burst_names),
    FIELD(finale, FIELD_WORD, burst_names), FIELD(repeats, FIELD_WHOLE, NULL),
    FIELD(carries, FIELD_WHOLE, NULL),      {0},
};

void fighter_keep_clip_line(struct definition *definition, char **words) {
    struct clip_line kept = {g_strdupv(words), definition->file, definition->line};
    if (!definition->clip_lines) {
        definition->clip_lines = g_array_new(FALSE, FALSE, sizeof(kept));
    }
    for (guint i = 0; i < definition->clip_lines->len; i++) {
        struct clip_line *earlier = &g_array_index(definition->clip_lines, struct clip_line, i);
        if (strcmp(earlier->words[0], words[0]) == 0) {
            g_strfreev(earlier->words);
            *earlier = kept;
            return;
        }
    }
    g_array_append_val(definition->clip_lines, kept);
}

static const struct figure_picture *picture_at(const struct fighter_figure *figure, int index) {
    return &g_array_index(figure->pictures, struct figure_picture, index);
}

static int append_picture(struct fighter_figure *figure, struct figure_picture picture) {
    picture.number = (int)figure->pictures->len;
    g_array_append_val(figure->pictures, picture);
    return picture.number;
}

// `seen` maps words to pictures, so that clips share the sprite of a picture that they both show.
static int find_picture(struct definition *definition, char *word, GHashTable *seen) {
    void *index;
    if (!g_hash_table_lookup_extended(seen, word, NULL, &index)) {
        struct figure_picture picture = {fighter_read_picture(definition, word), .striking = -1};
        index = GINT_TO_POINTER(append_picture(definition->figure, picture));
        g_hash_table_insert(seen, word, index);
    }
    return GPOINTER_TO_INT(index);
}

// Returns a copy of a picture in which a limb strikes, for the clip to show next. Only the first
// picture of a blow is smeared.
static int add_blow(struct fighter_figure *figure, const struct clip *clip, int index) {
    struct figure_picture blow = *picture_at(figure, index);
    blow.striking = g_bit_nth_lsf(blow.pose.strike, -1);
    blow.swing = fighter_reach(figure, &picture_at(figure, clip->pictures[clip->count - 1])->pose,
                               blow.striking);
    blow.smear = clip->count == clip->starts[clip->group_count - 1] ? clip->smear : SMEAR_NONE;
    for (int i = index + 1; i < (int)figure->pictures->len; i++) {
        const struct figure_picture *twin = picture_at(figure, i);
        if (twin->source == index && twin->striking >= 0 && twin->smear == blow.smear &&
            (blow.smear == SMEAR_NONE || vec_length(vec_sub(twin->swing, blow.swing)) < 1)) {
            return i;
        }
    }
    blow.source = index;
    return append_picture(figure, blow);
}

// Returns false if there are too many pictures or groups, or if a group is empty.
static bool read_pictures(struct definition *definition, char **words, struct clip *clip,
                          GHashTable *seen) {
    struct fighter_figure *figure = definition->figure;
    for (; *words; words++) {
        if (strcmp(*words, "|") == 0) {
            if (clip->group_count == GROUP_LIMIT ||
                clip->count == clip->starts[clip->group_count - 1]) {
                return false;
            }
            clip->starts[clip->group_count++] = clip->count;
        } else if (clip->count == CLIP_LIMIT) {
            return false;
        } else {
            int index = find_picture(definition, *words, seen);
            bool strikes = clip->group_count % 2 == 0 && picture_at(figure, index)->pose.strike;
            index = strikes ? add_blow(figure, clip, index) : index;
            clip->pictures[clip->count++] = (short)index;
        }
    }
    clip->starts[clip->group_count] = clip->count;
    return clip->count > clip->starts[clip->group_count - 1] && clip->group_count % 2 == 1;
}

static void build_clip(struct definition *definition, char **words, GHashTable *seen) {
    const char *name = *words++;
    struct clip *clip = g_new(struct clip, 1);
    *clip =
        (struct clip){.ticks = 5, .loop = -1, .group_count = 1, .smear = SMEAR_WHITE, .aims = 1};
    g_ptr_array_add(definition->figure->clips, clip);
    g_hash_table_insert(definition->figure->clip_names, g_strdup(name), clip);
    for (; *words && strchr(*words, '='); words++) {
        fighter_read_fields(definition, (char *[]){*words, NULL}, clip_fields, clip);
    }
    if (clip->shot && !g_hash_table_contains(definition->figure->parts, clip->shot)) {
        fighter_report_mistake(definition, "is not a part", clip->shot);
    }
    if (!read_pictures(definition, words, clip, seen)) {
        fighter_report_mistake(definition, "needs 1 to 32 pictures, in an odd number of groups",
                               name);
    } else if (clip->ticks < 1 || clip->loop < -1 || clip->loop >= clip->count) {
        fighter_report_mistake(definition,
                               "needs ticks of 1 or more, and a loop among its pictures", name);
    }
}

void fighter_build_clips(struct definition *definition) {
    g_autoptr(GArray) lines = g_steal_pointer(&definition->clip_lines);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; lines && i < lines->len && !definition->failed; i++) {
        const struct clip_line *kept = &g_array_index(lines, struct clip_line, i);
        definition->file = kept->file;
        definition->line = kept->line;
        build_clip(definition, kept->words, seen);
    }
    for (guint i = 0; lines && i < lines->len; i++) {
        g_strfreev(g_array_index(lines, struct clip_line, i).words);
    }
}
