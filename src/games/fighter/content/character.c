#include "games/fighter/content/character.h"

#include <string.h>

#include "base/language.h"

void fighter_character_from_pack(struct character *character, const struct pack *pack,
                                 const struct character *model, bool full_moves) {
    *character = (struct character){
        .id = g_strdup(pack->id),
        .name = g_strdup(pack->name),
        .role = g_strdup(N_("Guest fighter")),
        .special = g_strdup(N_("Fireball")),
        .boast = g_strdup(pack->boast),
        .ending = g_strdup(N_("Nobody knew the name last night. Now it is up in lights.")),
        .stats = model->stats,
        .moves = model->moves,
        .pack = pack,
        .model = model,
    };
    memcpy(character->colours, model->colours, sizeof(model->colours));
    if (!full_moves) {
        fighter_fit_pack_box(pack, ACTION_ATTACK, &character->stats);
        return;
    }
    for (int action = ACTION_LIGHT; action < ACTION_COUNT; action++) {
        // The throw and the special keep the model's box unless the pack gives its own.
        if (action < ACTION_THROW || pack->boxes[action].width > 0) {
            fighter_fit_pack_box(pack, action, &character->stats);
        }
    }
}

void fighter_finish_character(struct character *character) {
    fighter_destroy_figure(character->figure);
    if (!character->pack) {
        g_free(character->moves);
    }
    char *texts[] = {character->id,      character->name,  character->role,
                     character->special, character->boast, character->ending};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        g_free(texts[i]);
    }
    *character = (struct character){0};
}

const char *fighter_name(const struct character *character) {
    return character->pack ? character->name : _(character->name);
}

const char *fighter_boast(const struct character *character) {
    if (!character->pack) {
        return _(character->boast);
    }
    return character->boast ? character->boast : _("Not bad for a guest.");
}
