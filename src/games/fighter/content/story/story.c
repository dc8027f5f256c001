#include "games/fighter/content/story/story.h"

#include <string.h>

enum {
    PARTICULAR_WEIGHT = 6
};

static void destroy_story(void *data) {
    struct story *story = data;
    g_array_unref(story->win_lines);
    g_free(story);
}

static void destroy_prop(void *strokes) {
    g_array_unref(strokes);
}

struct story_book *fighter_create_story_book(void) {
    struct story_book *book = g_new(struct story_book, 1);
    *book = (struct story_book){g_hash_table_new_full(g_str_hash, g_str_equal, NULL, destroy_story),
                                g_hash_table_new_full(g_str_hash, g_str_equal, NULL, destroy_prop),
                                g_string_chunk_new(4096)};
    return book;
}

void fighter_destroy_story_book(struct story_book *book) {
    g_hash_table_unref(book->stories);
    g_hash_table_unref(book->props);
    g_string_chunk_free(book->strings);
    g_free(book);
}

static int weight_of(const struct win_line *line, const char *loser) {
    return !line->loser ? 1 : strcmp(line->loser, loser) == 0 ? PARTICULAR_WEIGHT : 0;
}

const char *fighter_win_line(const struct story *story, const char *loser, int choice) {
    const struct win_line *lines = (const void *)story->win_lines->data;
    int total = 0;
    for (guint i = 0; i < story->win_lines->len; i++) {
        total += weight_of(&lines[i], loser);
    }
    choice %= MAX(total, 1);
    for (guint i = 0; i < story->win_lines->len; i++) {
        choice -= weight_of(&lines[i], loser);
        if (choice < 0) {
            return lines[i].text;
        }
    }
    return NULL;
}
