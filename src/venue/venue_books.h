// Turns a cabinet's books into a message for each month, and every cabinet's messages into one
// table in which nothing is counted twice.
#pragma once

#include "venue/message.h"
#include "venue/transport.h"

// Returns a table from each month, as YYYY-MM or "undated", to the body of its message. The caller
// releases it.
GHashTable *venue_books_format(const char *name, const struct contents *contents);

struct venue_books;

struct venue_books *venue_books_create(const char *venue_name);
void venue_books_destroy(struct venue_books *books);

// Connects, and reads all the books that the broker has. Returns false if the connection fails.
bool venue_books_fetch(struct venue_books *books, struct broker *broker);

// Adds one month of a cabinet's books. Returns false if the body is malformed.
bool venue_books_add(struct venue_books *books, const struct topic *topic, int64_t revision,
                     const char *body);

// Returns how many messages on topics of the books were forged or damaged, and are left out.
int venue_books_refused(const struct venue_books *books);

// Returns the rows of takings_list for each cabinet, with `cabinet` and `cabinet_id` added. The
// caller releases them.
json_t *venue_books_list(const struct venue_books *books);
