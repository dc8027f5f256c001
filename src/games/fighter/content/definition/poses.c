#include "games/fighter/content/definition/poses.h"

#include <string.h>

#include "config/text_file.h"
#include "games/fighter/content/names.h"

enum {
    INHERITANCE_LIMIT = 8,
    AIM_PASSES = 5,
};

#define TARGET(key, member)                                                                        \
    { key, FIELD_REAL, offsetof(struct pose, member), 3, NULL }

#define ANGLE(name)                                                                                \
    { #name, FIELD_REAL, offsetof(struct pose, name), 1, NULL }

#define PROP(key, slot)                                                                            \
    { key, FIELD_PROP, offsetof(struct pose, props[slot]), 1, NULL }

static const struct field pose_fields[] = {
    TARGET("hips", hips),
    TARGET("lead", limbs[LIMB_LEAD]),
    TARGET("rear", limbs[LIMB_REAR]),
    TARGET("front", limbs[LIMB_FRONT]),
    TARGET("back", limbs[LIMB_BACK]),
    ANGLE(lean),
    ANGLE(curl),
    ANGLE(twist),
    ANGLE(head),
    ANGLE(wind),
    ANGLE(flutter),
    {"face", FIELD_WORD, offsetof(struct pose, face), 1, fighter_face_names},
    {"open", FIELD_WORDS, offsetof(struct pose, open), 1, fighter_limb_names},
    {"flip", FIELD_WORDS, offsetof(struct pose, flipped), 1, fighter_limb_names},
    {"over", FIELD_WHOLE, offsetof(struct pose, over), 1, NULL},
    {"strike", FIELD_WORDS, offsetof(struct pose, strike), 1, fighter_limb_names},
    {"arc", FIELD_WHOLE, offsetof(struct pose, arc), 1, NULL},
    PROP("prop", PROP_FIRST),
    PROP("prop2", PROP_SECOND),
    PROP("aura", PROP_AURA),
    PROP("effect", PROP_EFFECT),
    {0},
};

// A word that starts with + adds to the pose's numbers, and any other replaces them.
static void apply_words(struct definition *definition, char **words, struct pose *pose) {
    for (; *words; words++) {
        bool adds = **words == '+';
        struct pose change = {0};
        fighter_read_fields(definition, (char *[]){*words + adds, NULL}, pose_fields,
                            adds ? &change : pose);
        struct target *targets[] = {&pose->hips, &pose->limbs[0], &pose->limbs[1], &pose->limbs[2],
                                    &pose->limbs[3]};
        for (int i = 0; i <= LIMB_COUNT; i++) {
            struct target by = i == 0 ? change.hips : change.limbs[i - 1];
            *targets[i] = (struct target){targets[i]->x + by.x, targets[i]->y + by.y,
                                          targets[i]->angle + by.angle};
        }
        pose->lean += change.lean;
        pose->curl += change.curl;
        pose->twist += change.twist;
        pose->head += change.head;
        pose->wind += change.wind;
        pose->flutter += change.flutter;
    }
}

static bool starts_from_another(char **words) {
    return words[0] && !strchr(words[0], '=');
}

// Returns the pose that has this name. Its first word may name another pose that it starts from.
static struct pose read_pose(struct definition *definition, const char *name) {
    char **lineage[INHERITANCE_LIMIT];
    int depth = 0;
    struct pose pose = {0};
    const struct pose *known = NULL;
    while (name && !known) {
        char **words = g_hash_table_lookup(definition->poses, name);
        if (!words || depth == INHERITANCE_LIMIT) {
            fighter_report_mistake(definition, words ? "starts from itself" : "is not a pose",
                                   name);
            return pose;
        }
        known = g_hash_table_lookup(definition->known_poses, words);
        name = starts_from_another(words) ? words[0] : NULL;
        lineage[depth] = words;
        depth += !known;
    }
    char **every = g_hash_table_lookup(definition->poses, "every");
    if (known) {
        pose = *known;
    } else if (every) {
        apply_words(definition, every, &pose);
    }
    while (depth > 0) {
        char **words = lineage[--depth];
        apply_words(definition, words + starts_from_another(words), &pose);
        g_hash_table_insert(definition->known_poses, words, g_memdup2(&pose, sizeof(pose)));
    }
    return pose;
}

struct pose fighter_read_picture(struct definition *definition, const char *word) {
    g_auto(GStrv) parts = g_strsplit(word, ">", 3);
    struct pose from = read_pose(definition, parts[0]);
    if (!parts[1]) {
        return from;
    }
    struct pose to = read_pose(definition, parts[1]);
    double percent = 50;
    if (parts[2]) {
        fighter_read_numbers(definition, parts[2], &percent, 1);
    }
    return fighter_blend_poses(&from, &to, percent / 100);
}

// `seen` numbers the words, so that animations share the sprite of a picture that they both show.
static void read_animation(struct definition *definition, int action, GPtrArray *seen) {
    struct animation *animation = &definition->figure->animations[action];
    char **words = definition->animations[action];
    double ticks = 1;
    if (words && *words && text_file_number(*words, 1, 60, &ticks)) {
        words++;
    }
    animation->ticks = (int)fmax(ticks, 1);
    for (; words && *words && animation->count < PICTURE_LIMIT; words++) {
        if (strcmp(*words, "|") == 0) {
            *(animation->strike ? &animation->recover : &animation->strike) = animation->count;
            continue;
        }
        guint number;
        if (!g_ptr_array_find_with_equal_func(seen, *words, g_str_equal, &number)) {
            number = seen->len;
            g_ptr_array_add(seen, *words);
        }
        animation->pictures[animation->count++] = (struct figure_picture){
            fighter_read_picture(definition, *words), -1, .number = (int)number};
    }
    bool phased = animation->strike > 0 && animation->recover > animation->strike &&
                  animation->count > animation->recover;
    if (animation->count == 0 || (words && *words) || phased != action_is_attack(action)) {
        fighter_report_mistake(
            definition, "needs a show line of 1 to 12 pictures, in three phases for an attack",
            fighter_action_names[action]);
    }
}

static struct vec tip_of(const struct fighter_figure *figure, const struct figure_picture *picture,
                         int limb) {
    return fighter_solve_skeleton(&figure->bones, &picture->pose).tips[limb];
}

// If the strike line has a size, this puts the box where the limb is. Otherwise it moves the body
// until the limb is in the box.
static void match_box_and_limb(struct definition *definition, int action) {
    struct fighter_figure *figure = definition->figure;
    struct animation *animation = &figure->animations[action];
    struct figure_picture *strike = &animation->pictures[animation->strike];
    struct box *box = &definition->stats->moves[action].box;
    struct vec size = definition->sizes[action];
    int limb = definition->limbs[action];
    if (size.x > 0) {
        struct vec tip = vec_scale(tip_of(figure, strike, limb), figure->scale);
        // A limb reaches up and out to its tip, so most of the box is below that.
        *box = (struct box){(int)(tip.x + 8 - size.x), (int)(tip.y - fmin(size.y / 2, 26)),
                            (int)size.x, (int)size.y};
        return;
    }
    struct vec goal = {box->x + box->width - 4, box->y + box->height / 2.0};
    for (int pass = 0; pass < AIM_PASSES; pass++) {
        struct vec miss = vec_sub(vec_scale(goal, 1 / figure->scale), tip_of(figure, strike, limb));
        strike->pose.hips.x += miss.x;
        strike->pose.limbs[LIMB_FRONT].x += miss.x;
        strike->pose.limbs[LIMB_BACK].x += miss.x;
        strike->pose.limbs[limb].y -= miss.y * 0.7;
    }
}

static double height_of(const struct fighter_figure *figure, int action) {
    struct skeleton skeleton =
        fighter_solve_skeleton(&figure->bones, &figure->animations[action].pictures[0].pose);
    return HEAD_RADIUS * figure->bones.head - skeleton.head.y;
}

void fighter_build_animations(struct definition *definition) {
    struct fighter_figure *figure = definition->figure;
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    for (int action = 0; action < ACTION_COUNT; action++) {
        read_animation(definition, action, seen);
    }
    if (definition->failed) {
        return;
    }
    figure->scale = definition->stats->height / height_of(figure, ACTION_IDLE);
    definition->stats->crouch_height = (int)(height_of(figure, ACTION_CROUCH) * figure->scale);
    for (int action = 0; action < ACTION_COUNT; action++) {
        struct animation *animation = &figure->animations[action];
        int limb = definition->limbs[action];
        if (limb < 0 || !action_is_attack(action)) {
            continue;
        }
        animation->limb = limb;
        match_box_and_limb(definition, action);
        struct figure_picture *strike = &animation->pictures[animation->strike];
        if (action != ACTION_THROW && action != ACTION_SPECIAL) {
            strike->striking = limb;
            strike->swing = tip_of(figure, strike - 1, limb);
            strike->number = (int)seen->len + action;
        }
    }
}
