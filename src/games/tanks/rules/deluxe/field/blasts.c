#include "games/tanks/rules/deluxe/field/blasts.h"

#include "games/tanks/rules/deluxe/field/damage.h"
#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    BLAST_DAMAGE = 4,
    ROW_BOMBS = 9,
    ROW_FUSE_TICKS = 70,
    ROW_FUSE_STEP = 5,
};

// Returns true if the blast's circle overlaps the box.
static bool blast_reaches(struct box blast, struct box box) {
    int64_t radius = blast.width / 2;
    int x = blast.x + blast.width / 2;
    int y = blast.y + blast.height / 2;
    int64_t across = x - clamp_int(x, box.x, box.x + box.width);
    int64_t down = y - clamp_int(y, box.y, box.y + box.height);
    return across * across + down * down < radius * radius;
}

void battle_bomb_row(const struct battle *battle, int y, bool from_left) {
    for (int i = 0; i < ROW_BOMBS; i++) {
        int x = (2 * i + 1) * FIELD / (2 * ROW_BOMBS);
        battle_add_blast(battle, BLAST_BOMB, box_square(from_left ? x : FIELD - x, y, 0),
                         ROW_FUSE_TICKS + i * ROW_FUSE_STEP, OWNER_BOSS);
    }
}

static void explode(const struct battle *battle, const struct blast *blast) {
    struct battle_state *state = battle->state;
    struct hit hit = {blast->owner, .damage = BLAST_DAMAGE};
    battle_event(battle, BATTLE_BLAST, 0, blast->box, (int)blast->kind);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct player *player = &state->players[i];
        if (player_on_field(player) && blast_hurts_player(state, blast, i) &&
            blast_reaches(blast->box, box_resized(player->box, LANE))) {
            battle_hit_player(battle, i);
        }
    }
    bool hurts_enemies = is_player(blast->owner) || blast->kind == BLAST_BARREL;
    for (int i = 0; hurts_enemies && i < ENEMY_LIMIT; i++) {
        if (enemy_on_field(&state->enemies[i]) &&
            blast_reaches(blast->box, state->enemies[i].box)) {
            battle_hit_enemy(battle, i, hit);
        }
    }
    if (is_player(blast->owner) && boss_is_solid(&state->boss) &&
        blast_reaches(blast->box, state->boss.box)) {
        battle_hit_boss(battle, hit, blast->box);
    }
    bool is_sapper = blast->kind == BLAST_SAPPER;
    if (is_sapper && blast_reaches(blast->box, battle->stage->base)) {
        battle_hit_base(battle);
    }
    struct box core = box_resized(blast->box, blast->box.width * 3 / 4);
    battle_break(battle, &state->wood, core, is_sapper ? OWNER_ENEMY : OWNER_BOSS);
    battle_light_barrels(battle, blast->box, blast->owner);
}

static bool is_stepped_on(const struct battle_state *state, const struct mine *mine) {
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        if (enemy_on_field(&state->enemies[i]) && box_overlaps(state->enemies[i].box, mine->box)) {
            return true;
        }
    }
    const struct player *rival = &state->players[!mine->owner];
    return state->mode == BATTLE_CAMPAIGN
               ? boss_is_solid(&state->boss) && box_overlaps(state->boss.box, mine->box)
               : player_on_field(rival) && box_overlaps(rival->box, mine->box);
}

static void update_mines(const struct battle *battle) {
    struct battle_state *state = battle->state;
    // A person who sets a mine off is warned, as of any other attack.
    int fuse = state->mode == BATTLE_CAMPAIGN ? 1 : LEAST_WARNING_TICKS + 1;
    int kept = 0;
    for (int i = 0; i < state->mine_count; i++) {
        struct mine mine = state->mines[i];
        mine.age++;
        if (mine.age < MINE_ARM_TICKS || !is_stepped_on(state, &mine) ||
            !battle_add_blast(battle, BLAST_MINE, mine.box, fuse, mine.owner)) {
            state->mines[kept++] = mine;
        }
    }
    state->mine_count = kept;
}

void battle_update_blasts(const struct battle *battle) {
    struct battle_state *state = battle->state;
    update_mines(battle);
    // An explosion can light more fuses, so those that are due leave the list before any goes off.
    struct blast due[BLAST_LIMIT];
    int due_count = 0;
    int kept = 0;
    for (int i = 0; i < state->blast_count; i++) {
        struct blast blast = state->blasts[i];
        blast.age++;
        if (--blast.fuse_left > 0) {
            state->blasts[kept++] = blast;
        } else {
            due[due_count++] = blast;
        }
    }
    state->blast_count = kept;
    for (int i = 0; i < due_count; i++) {
        explode(battle, &due[i]);
    }
}
