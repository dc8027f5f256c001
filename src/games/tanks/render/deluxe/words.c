#include "games/tanks/render/deluxe/words.h"

#include "base/language.h"
#include "games/tanks/render/deluxe/palette.h"

const struct enemy_words battle_enemy_words[ENEMY_KINDS] = {
    {N_("Scout"), N_("Scouts are quick, and fire wildly.")},
    {N_("Gunner"), N_("Gunners hunt you. Mind the red line.")},
    {N_("Armoured"), N_("Armour crushes wood, and takes four hits.")},
    {N_("Sapper"), N_("Sappers go for the beacon. Stop them!")},
    {N_("Skimmer"), N_("Skimmers cross water, and take two hits.")},
    {N_("Mortar"), N_("Mortars fire over walls. Keep moving!")},
};

const struct pickup_words battle_pickup_words[PICKUP_MEDAL] = {
    {N_("HEAVY TANK"), N_("It rams wood, and survives a hit."), "tanks/heavy_tank"},
    {N_("SMALLER"), N_("Smaller: harder to hit"), NULL},
    {N_("EXTRA LIFE"), N_("One more life"), "cabinet/extra_life"},
    {N_("FASTER"), N_("Faster driving"), NULL},
    {N_("FAST SHELLS"), N_("Faster shells"), NULL},
    {N_("QUICK RELOAD"), N_("Quicker reloading"), NULL},
    {N_("BIGGER GUN"), NULL, "tanks/bigger_gun"},
    {N_("DEEP FREEZE"), N_("The enemy cannot move."), "tanks/deep_freeze"},
    {N_("BOMBS AWAY"), N_("Bombs fall on the enemy."), "tanks/bombs_away"},
    {N_("FORTIFIED"), N_("No shell gets through, for now."), "tanks/fortified"},
    {N_("LAND MINES"), N_("Mines drop as you drive."), "tanks/land_mines"},
};

struct boss_card battle_boss_card(enum boss_kind kind) {
    static const struct boss_card cards[BOSS_KINDS] = {
        [BOSS_CRAWLER] = {N_("CRAWLER"), N_("Eater of canyons"), "tanks/crawler"},
        [BOSS_SNAPPER] = {N_("SNAPPER"), N_("Terror of the lagoon"), "tanks/snapper"},
        [BOSS_COLOSSUS] = {N_("COLOSSUS"), N_("King of the Rust Army"), "tanks/colossus"},
    };
    struct boss_card card = cards[kind];
    card.colour = battle_boss_colours[kind][0];
    return card;
}
