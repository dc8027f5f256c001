#include <glib.h>

#include "base/assets.h"
#include "base/common.h"
#include "fuzz/games.h"
#include "games/fighter/content/definition/definition.h"
#include "games/fighter/content/deluxe/move_reader.h"
#include "games/fighter/content/story/story_file.h"

void fuzz_look(const char *text, struct problems *problems) {
    struct definition_text texts[] = {
        {"base", assets_find("fighters/shared/base.txt")->data},
        {"koji", assets_find("fighters/koji.txt")->data},
        {"shared", assets_find("fighters/deluxe/look/shared.txt")->data},
        {"fuzz", text}};
    g_autofree struct character *character = g_new0(struct character, 1);
    fighter_define(character, texts, COUNT_OF(texts), problems);
    fighter_finish_character(character);
}

void fuzz_moves(const char *text, struct problems *problems) {
    struct definition_text texts[] = {
        {"shared", assets_find("fighters/deluxe/moves/shared.txt")->data}, {"fuzz", text}};
    g_free(fighter_deluxe_read_moves(texts, COUNT_OF(texts), problems));
}

void fuzz_story(const char *text, struct problems *problems) {
    struct story_book *book = fighter_create_story_book();
    fighter_read_story(book, "props.txt", assets_find("fighters/deluxe/story/props.txt")->data,
                       problems);
    fighter_read_story(book, "fuzz.txt", text, problems);
    fighter_destroy_story_book(book);
}
