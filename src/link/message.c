#include "link/message.h"

#include <glib.h>
#include <string.h>

#include "base/common.h"
#include "base/language.h"

static const char *const kinds[] = {"announce", "invite", "accept", "choice",
                                    "start",    "wait",   "leave"};

const char *link_failure_text(enum link_failure failure) {
    static const char *const texts[LINK_FAILURE_COUNT] = {
        [LINK_NO_FAILURE] = "",
        [LINK_NO_ANSWER] = N_("The other cabinet did not answer."),
        [LINK_LOST] = N_("The link to the other cabinet was lost."),
        [LINK_LEFT] = N_("The other player has left."),
        [LINK_DECLINED] = N_("Nobody took up the challenge."),
        [LINK_BUSY] = N_("The other cabinet is busy."),
        [LINK_OTHER_VERSION] = N_("The other cabinet has a different version of Marquee."),
        [LINK_OTHER_GROUP] = N_("The other cabinet is in a different group."),
        [LINK_OTHER_GAME] = N_("The two cabinets are not set to the same game."),
        [LINK_OTHER_CONTENT] = N_("The two cabinets have different content: a map or a fighter."),
        [LINK_DESYNC] = N_("The two games went out of step (a desync)."),
        [LINK_GARBLED] = N_("The other cabinet sent something that made no sense."),
    };
    return texts[failure];
}

void message_set_text(char field[LINK_NAME_SIZE], const char *text) {
    char *end = field;
    for (int count = 0; *text && count < LINK_NAME_CHARACTERS; count++) {
        gunichar character = g_utf8_get_char(text);
        end += g_unichar_to_utf8(g_unichar_iscntrl(character) ? ' ' : character, end);
        text = g_utf8_next_char(text);
    }
    *end = '\0';
}

bool message_write(const struct message *message, struct link_bytes *bytes) {
    // Jansson's integers have 64 bits, so a hash survives a cast both ways.
    json_t *all = json_pack(
        "{s:s, s:i, s:s, s:s, s:s, s:s, s:i, s:i, s:b, s:b, s:O*, s:i, s:i, s:i, s:i, s:I, s:I}",
        "kind", kinds[message->kind], "protocol", LINK_PROTOCOL, "version", MARQUEE_VERSION,
        "group", message->group, "name", message->name, "game", message->game, "failure",
        message->failure, "id", message->id, "free", message->is_free, "answer",
        message->wants_answer, "options", message->options, "mode", message->mode, "rules_version",
        message->rules_version, "delay", message->delay, "ticks", message->tick_limit, "seed",
        (json_int_t)message->seed, "content", (json_int_t)message->content_hash);
    bytes->size = json_dumpb(all, (char *)bytes->data, sizeof(bytes->data), JSON_COMPACT);
    json_decref(all);
    return bytes->size > 0 && bytes->size <= sizeof(bytes->data);
}

static void read_text(const json_t *all, const char *key, char field[LINK_NAME_SIZE]) {
    const char *text = json_string_value(json_object_get(all, key));
    message_set_text(field, text ? text : "");
}

// A number that is missing counts as 0.
static bool read_number(const json_t *all, const char *key, int high, int *number) {
    json_int_t wide = json_integer_value(json_object_get(all, key));
    *number = (int)CLAMP(wide, 0, high);
    return *number == wide;
}

static bool read_fields(struct message *message, const json_t *all) {
    const char *kind = json_string_value(json_object_get(all, "kind"));
    int index = 0;
    while (index < COUNT_OF(kinds) && g_strcmp0(kind, kinds[index]) != 0) {
        index++;
    }
    const char *version = json_string_value(json_object_get(all, "version"));
    *message = (struct message){
        .kind = (enum message_kind)index,
        .is_same_version = json_integer_value(json_object_get(all, "protocol")) == LINK_PROTOCOL &&
                           g_strcmp0(version, MARQUEE_VERSION) == 0,
        .is_free = json_is_true(json_object_get(all, "free")),
        .wants_answer = json_is_true(json_object_get(all, "answer")),
        .seed = (uint64_t)json_integer_value(json_object_get(all, "seed")),
        .content_hash = (uint64_t)json_integer_value(json_object_get(all, "content")),
    };
    read_text(all, "group", message->group);
    read_text(all, "name", message->name);
    read_text(all, "game", message->game);
    int failure = 0;
    bool is_valid = index < COUNT_OF(kinds) && version &&
                    read_number(all, "failure", LINK_FAILURE_COUNT - 1, &failure) &&
                    read_number(all, "id", G_MAXINT, &message->id) &&
                    read_number(all, "mode", G_MAXINT, &message->mode) &&
                    read_number(all, "rules_version", G_MAXINT, &message->rules_version) &&
                    read_number(all, "delay", G_MAXINT, &message->delay) &&
                    read_number(all, "ticks", G_MAXINT, &message->tick_limit);
    message->failure = (enum link_failure)failure;
    return is_valid;
}

bool message_read(struct message *message, const struct link_bytes *bytes) {
    json_t *all = json_loadb((const char *)bytes->data, bytes->size, 0, NULL);
    bool is_valid = read_fields(message, all);
    message->options = is_valid ? json_incref(json_object_get(all, "options")) : NULL;
    json_decref(all);
    return is_valid;
}
