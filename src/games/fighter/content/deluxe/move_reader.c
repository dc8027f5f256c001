#include "games/fighter/content/deluxe/move_reader.h"

#include <string.h>

#include "config/spelling.h"
#include "config/text_file.h"
#include "games/fighter/content/deluxe/move_keys.h"

const char *const fighter_deluxe_stage_names[] = {"market", "harbour", "roofs",
                                                  "temple", "tower",   NULL};

static const char *const situation_names[] = {"far",  "middle",  "close",  "jumped_at", "shot_at",
                                              "open", "floored", "rising", "rushed",    NULL};

static const char *const footwork_names[] = {"none",    "wait",    "block",    "walk",
                                             "retreat", "run",     "backstep", "hop",
                                             "jump",    "jump_up", "roll",     NULL};

static const struct deluxe_move blank_move = {
    .gif = ACTION_SPECIAL,
    .hits = 1,
    .stun = 20,
    .block_stun = 14,
    .shot_life = 3 * TICKS_PER_SECOND,
    .then = NO_MOVE,
    .again = NO_MOVE,
};

struct reader {
    struct move_list *list;
    struct problem_site site;
    struct deluxe_move *move; // A line of keys or a title belongs to this move.
    // These say where each move was last defined, or else first named.
    struct problem_site sites[MOVE_LIST_LIMIT];
    bool defined[MOVE_LIST_LIMIT];
};

int fighter_deluxe_find_move(const struct move_list *list, const char *id) {
    for (int i = 0; i < list->move_count; i++) {
        if (strcmp(list->moves[i].id, id) == 0) {
            return i;
        }
    }
    return NO_MOVE;
}

// Returns the move with this id, and adds it if it is new, since a line may name a later move.
static int name_move(struct reader *reader, const char *id) {
    struct move_list *list = reader->list;
    int index = fighter_deluxe_find_move(list, id);
    if (index != NO_MOVE) {
        return index;
    }
    if (!id[0] || strlen(id) >= MOVE_NAME_SIZE || strchr(id, '=')) {
        problems_report(&reader->site, "\"%.40s\" is not a move's id of 1 to %d letters", id,
                        MOVE_NAME_SIZE - 1);
        return NO_MOVE;
    }
    if (list->move_count == MOVE_LIST_LIMIT) {
        problems_report(&reader->site, "a fighter has at most %d moves", MOVE_LIST_LIMIT);
        return NO_MOVE;
    }
    struct deluxe_move *move = &list->moves[list->move_count];
    *move = blank_move;
    g_strlcpy(move->id, id, MOVE_NAME_SIZE);
    g_strlcpy(move->family, id, strcspn(id, ".") + 1);
    g_strlcpy(move->title, move->family, MOVE_NAME_SIZE);
    reader->sites[list->move_count] = reader->site;
    return list->move_count++;
}

// The copy keeps its own id and family.
static void copy_move(struct reader *reader, const char *id) {
    int index = fighter_deluxe_find_move(reader->list, id);
    if (index == NO_MOVE || !reader->defined[index]) {
        problems_report(&reader->site, "like: there is no move \"%.40s\" above this line", id);
        return;
    }
    struct deluxe_move copy = reader->list->moves[index];
    memcpy(copy.id, reader->move->id, MOVE_NAME_SIZE);
    memcpy(copy.family, reader->move->family, MOVE_NAME_SIZE);
    *reader->move = copy;
}

static void read_keys(struct reader *reader, char **words, bool of_body) {
    for (; *words; words++) {
        char *value = strchr(*words, '=');
        if (!value) {
            problems_report(&reader->site, "\"%.40s\" is not a KEY=VALUE", *words);
            continue;
        }
        *value++ = '\0';
        if (of_body) {
            fighter_deluxe_set_body_key(reader->list, *words, value, &reader->site);
        } else if (strcmp(*words, "like") == 0) {
            copy_move(reader, value);
        } else if (strcmp(*words, "then") == 0) {
            reader->move->then = name_move(reader, value);
        } else if (strcmp(*words, "again") == 0) {
            reader->move->again = name_move(reader, value);
        } else {
            fighter_deluxe_set_move_key(reader->move, *words, value, &reader->site);
        }
    }
}

static void read_move(struct reader *reader, char **words) {
    int index = name_move(reader, words[0]);
    reader->move = index == NO_MOVE ? NULL : &reader->list->moves[index];
    if (reader->move) {
        reader->defined[index] = true;
        reader->sites[index] = reader->site;
        read_keys(reader, words + 1, false);
    }
}

static void read_title(struct reader *reader, char **words) {
    g_autofree char *title = g_strjoinv(" ", words);
    if (strlen(title) >= MOVE_NAME_SIZE) {
        problems_report(&reader->site, "a title has at most %d bytes", MOVE_NAME_SIZE - 1);
        return;
    }
    g_strlcpy(reader->move->title, title, MOVE_NAME_SIZE);
}

static struct route read_route(struct reader *reader, char **words) {
    struct route route = {0};
    for (; *words && route.count < ROUTE_LIMIT; words++) {
        route.moves[route.count++] = name_move(reader, *words);
    }
    if (*words) {
        problems_report(&reader->site, "a route has at most %d moves", ROUTE_LIMIT);
    }
    return route;
}

static void read_plan_entry(struct reader *reader, char **words) {
    struct move_list *list = reader->list;
    int situation = spelling_read(words[0], situation_names, &reader->site);
    double weight;
    if (!words[1] || !text_file_number(words[1], 1, 1000, &weight) || !words[2]) {
        problems_report(&reader->site,
                        "when takes a situation, a weight from 1 to 1000, and what to do");
    } else if (list->plan_count == PLAN_LIMIT) {
        problems_report(&reader->site, "a plan has at most %d lines", PLAN_LIMIT);
    } else {
        int footwork = spelling_find(words[2], footwork_names);
        struct route route = read_route(reader, words + (footwork < 0 ? 2 : 3));
        list->plan[list->plan_count++] =
            (struct plan_entry){situation, (int)weight, MAX(footwork, FOOTWORK_NONE), route};
    }
}

static void read_trial(struct reader *reader, char **words) {
    if (reader->list->trial_count == TRIAL_COUNT) {
        problems_report(&reader->site, "a fighter has at most %d trials", TRIAL_COUNT);
    } else {
        struct route route = read_route(reader, words);
        reader->list->trials[reader->list->trial_count++] = route;
    }
}

static void read_line(struct reader *reader, char **words) {
    static const char *const verbs[] = {"body", "stage", "move", "title", "when", "trial", NULL};
    const char *verb = words[0];
    bool continues = strchr(verb, '=') != NULL;
    if ((continues || strcmp(verb, "title") == 0) && !reader->move) {
        problems_report(&reader->site, "\"%.40s\" must come after a move line", verb);
    } else if (continues) {
        read_keys(reader, words, false);
    } else if (!g_strv_contains(verbs, verb)) {
        problems_report(&reader->site,
                        "\"%.40s\" does not start any kind of line; did you mean %s?", verb,
                        spelling_nearest(verb, verbs));
    } else if (!words[1]) {
        problems_report(&reader->site, "\"%s\" needs more words after it", verb);
    } else if (strcmp(verb, "body") == 0) {
        read_keys(reader, words + 1, true);
    } else if (strcmp(verb, "stage") == 0) {
        reader->list->stage = spelling_read(words[1], fighter_deluxe_stage_names, &reader->site);
    } else if (strcmp(verb, "move") == 0) {
        read_move(reader, words + 1);
    } else if (strcmp(verb, "title") == 0) {
        read_title(reader, words + 1);
    } else if (strcmp(verb, "when") == 0) {
        read_plan_entry(reader, words + 1);
    } else {
        read_trial(reader, words + 1);
    }
}

static void check_list(struct reader *reader) {
    const struct move_list *list = reader->list;
    for (int i = 0; i < list->move_count; i++) {
        const char *cause = reader->defined[i] ? fighter_deluxe_check_move(list, &list->moves[i])
                                               : "has no move line";
        if (cause) {
            problems_report(&reader->sites[i], "\"%s\" %s", list->moves[i].id, cause);
        }
    }
    const int sizes[] = {list->body.health, list->body.width,   list->body.height,
                         list->body.walk,   list->body.retreat, list->body.crouch_height,
                         list->body.run,    list->body.jump,    list->body.hop,
                         list->body.leap,   list->body.gravity};
    bool whole = true;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        whole &= sizes[i] > 0;
    }
    if (!whole) {
        problems_add(reader->site.problems, reader->site.file, 0, "the body lacks a key");
    }
}

struct move_list *fighter_deluxe_read_moves(const struct definition_text *texts, int count,
                                            struct problems *problems) {
    int before = problems->count + problems->unlisted;
    g_autofree struct move_list *list = g_new0(struct move_list, 1);
    struct reader reader = {list, .site.problems = problems};
    for (int i = 0; i < count; i++) {
        g_auto(GStrv) lines = text_file_split(texts[i].text);
        reader.site.file = texts[i].name;
        reader.move = NULL;
        for (reader.site.line = 1; lines[reader.site.line - 1]; reader.site.line++) {
            g_auto(GStrv) words = text_file_words(lines[reader.site.line - 1]);
            if (words[0]) {
                read_line(&reader, words);
            }
        }
    }
    if (problems->count + problems->unlisted == before) {
        check_list(&reader);
    }
    return problems->count + problems->unlisted == before ? g_steal_pointer(&list) : NULL;
}
