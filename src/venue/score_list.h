// A score list is what one cabinet says that its top tens hold. Each list replaces that cabinet's
// last, so a new score, a new name and a deletion all travel in the same way.
#pragma once

#include "venue/message.h"

enum {
    LISTED_SCORE_LIMIT = 850,
    INITIALS_LIMIT = 8,
};

// The texts are held in place, because interning a stranger's words would keep them for ever.
struct listed_score {
    char game[32], rules[16], difficulty[80];
    int rules_version, points;
    char name[4 * INITIALS_LIMIT + 1];
    char date[sizeof("YYYY-MM-DD")]; // This is empty if the clock was not set.
    char replay[REPLAY_DIGEST_LENGTH + 1];
};

struct score_list {
    struct sender sender;
    GArray *scores;  // These are struct listed_score.
    char **deleted;  // This has the score_mark of each score that the owner has deleted.
    char **heirs;    // These are the ids of the copies of its card that it has seen at the venue.
    char *topic;     // This and the message are NULL in the cabinet's own list.
    char *message;   // This is the list as it was signed.
    int64_t seen_at; // The broker last had it at this time, in seconds since 1970, or 0 if unknown.
};

// The table's texts last as long as the score does.
struct score_table listed_score_table(const struct listed_score *score);

// Orders scores by table, by points and by date.
int listed_score_compare(const struct listed_score *a, const struct listed_score *b);

// Returns false if the score has something that no list can carry.
bool listed_score_from_store(const struct score *stored, const char *digest,
                             struct listed_score *score);

json_t *listed_score_format(const struct listed_score *score);
bool listed_score_parse(const json_t *fields, struct listed_score *score);

// Returns the body of a cabinet's own list. The caller frees it.
char *score_list_format(const GArray *scores, const GPtrArray *heirs, const char *name,
                        const struct contents *contents);

// Returns NULL if the body is malformed. A score that is malformed is left out.
struct score_list *score_list_parse(const char *id, const char *body);

// Does the same for a whole message, and returns NULL too unless its cabinet has signed it.
struct score_list *score_list_open(const char *topic, const char *id, const char *bytes,
                                   size_t size);

void score_list_destroy(struct score_list *list);
