#include "games/fighter/render/deluxe/pages/opening.h"

#include "engine/show/ending.h"
#include "games/fighter/content/library.h"
#include "games/fighter/content/story/story_file.h"
#include "games/fighter/render/deluxe/pages/cutscene.h"

void fighter_draw_opening(const struct canvas *canvas, int age) {
    const struct roster *roster = fighter_shipped_roster("deluxe");
    const struct character *cast[SHIPPED_LIMIT + 1];
    for (int i = 0; i < roster->shipped; i++) {
        cast[i] = &roster->characters[i];
    }
    cast[roster->shipped] = &roster->boss;
    const struct story *story = fighter_story("opening");
    fighter_draw_cutscene(
        canvas, &(struct cutscene){story, STORY_TICKS, NULL, cast, roster->shipped + 1}, age);
    caption_draw(canvas, story->captions, age, STORY_TICKS);
}
