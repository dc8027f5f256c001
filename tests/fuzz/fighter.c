#include "base/assets.h"
#include "fuzz/fuzz.h"
#include "games/fighter/content/definition/definition.h"
#include "games/fighter/content/deluxe/move_reader.h"
#include "games/fighter/content/names.h"
#include "games/fighter/content/story/story_file.h"

static struct definition_text shipped(const char *name) {
    return (struct definition_text){name, assets_find(name)->data};
}

// Returns the least that a definition needs. The shipped base takes many times as long to read.
static struct definition_text smallest_base(void) {
    static GString *text;
    if (!text) {
        text = g_string_new(
            "body height=300\nbones spine=90 arm=90 leg=90 head=1\npose p hips=0,90\n");
        for (int action = 0; action < ACTION_COUNT; action++) {
            g_string_append_printf(text, "show %s %s\n", fighter_action_names[action],
                                   action_is_attack(action) ? "p | p | p" : "p");
        }
    }
    return (struct definition_text){"base", text->str};
}

static void define(const struct definition_text *texts, int count, struct problems *problems) {
    g_autofree struct character *character = g_new0(struct character, 1);
    fighter_define(character, texts, count, problems);
    fighter_finish_character(character);
}

void fuzz_fighter(const struct input *input) {
    struct definition_text texts[] = {shipped("fighters/shared/base.txt"), {"fuzz", input->bytes}};
    define(texts + !input->is_deep, 1 + input->is_deep, input->problems);
}

void fuzz_look(const struct input *input) {
    struct definition_text own = {"fuzz", input->bytes};
    if (input->is_deep) {
        struct definition_text texts[] = {shipped("fighters/shared/base.txt"),
                                          shipped("fighters/koji.txt"),
                                          shipped("fighters/deluxe/look/shared.txt"), own};
        define(texts, COUNT_OF(texts), input->problems);
    } else {
        define((struct definition_text[]){smallest_base(), own}, 2, input->problems);
    }
}

void fuzz_moves(const struct input *input) {
    struct definition_text texts[] = {shipped("fighters/deluxe/moves/shared.txt"),
                                      {"fuzz", input->bytes}};
    g_free(fighter_deluxe_read_moves(texts + !input->is_deep, 1 + input->is_deep, input->problems));
}

void fuzz_story(const struct input *input) {
    struct story_book *book = fighter_create_story_book();
    if (input->is_deep) {
        fighter_read_story(book, "props.txt", shipped("fighters/deluxe/story/props.txt").text,
                           input->problems);
    }
    fighter_read_story(book, "fuzz.txt", input->bytes, input->problems);
    fighter_destroy_story_book(book);
}
