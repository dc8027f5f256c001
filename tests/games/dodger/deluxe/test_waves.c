// Tests the waves' file, and plays the shipped waves with the bots.
#include "fixture.h"

#include <string.h>

#include "base/assets.h"
#include "games/dodger/ai/deluxe/bot.h"
#include "games/dodger/content/deluxe/load.h"
#include "games/dodger/content/deluxe/wave_file.h"
#include "games/dodger/rules/deluxe/actors/boss.h"
#include "games/dodger/rules/deluxe/actors/enemies.h"
#include "games/dodger/rules/deluxe/actors/gates.h"

static void check_refused(const char *text, const char *cause) {
    g_autofree struct deluxe_wave *waves = g_new0(struct deluxe_wave, DELUXE_WAVES);
    struct problems problems = {0};
    assert_false(dodger_read_waves(waves, text, "waves.txt", &problems));
    g_autofree char *causes = testing_take_problems(&problems);
    assert_contains(causes, cause);
}

TEST(a_mistake_in_the_file_is_reported_with_its_line) {
    check_refused("gates 3", "1: the line belongs under a wave");
    check_refused("wave mit 30", "1: \"mit\" is not known here; did you mean mite?");
    check_refused("wave mite 30\nwind 1", "2: the line must read: wind X Y");
    check_refused("wave mite 30\ngates 2.5", "2: 2.5 is not a whole number");
    check_refused("wave mite nan", "1: \"nan\" is not a number from 5 to 600");
    check_refused("wave mite 30\n\nsend mite ring 9 3 1 1 1", "3: the send must end after");
    check_refused("wave mite 30\nsend serpent wall 0 3 1 1 1", "2: serpents cannot form a wall");
    check_refused("wave mite 30\nattack hail 1 1", "2: an attack belongs under a phase");
    check_refused("wave mite 30\nphase\nphase\nphase\nphase", "5: a boss has at most 3 phases");
    check_refused("wave mite 30\ncolour red", "2: no line starts with \"colour\"");
    check_refused("# A comment.\nwave mite 30\ntitle A\nhint B", "2: the wave needs gates");
    check_refused("", "there are 0 waves, not 10");
    g_autofree char *eleven =
        g_strconcat(assets_find("dodger/waves.txt")->data, "wave mite 9", NULL);
    check_refused(eleven, "there are 10 waves already");
}

static uint64_t hash_of_content(const struct game_under_test *game) {
    struct hash hash = hash_start();
    dodger_deluxe_hash_content(game->content, game->state, &hash);
    return hash.value;
}

TEST(the_content_hash_covers_the_waves_that_a_match_can_reach) {
    GAME_UNDER_TEST game = start_with_bot(6, SKILL_BEST, 1);
    uint64_t first = hash_of_content(&game);
    game.content->waves[2].sends[0].every++;
    assert_int_equal(hash_of_content(&game), first);
    game.content->waves[9].phases[2].attacks[1].count++;
    assert_int_not_equal(hash_of_content(&game), first);
}

TEST(each_wave_has_its_own_enemy_and_bosses_come_at_5_and_10) {
    GAME_UNDER_TEST game = start_with_bot(1, SKILL_BEST, 1);
    unsigned enemies = 0;
    for (int i = 0; i < DELUXE_WAVES; i++) {
        const struct deluxe_wave *wave = &game.content->waves[i];
        enemies |= 1U << wave->enemy;
        assert_int_equal(wave->phase_count >= 2, i == 4 || i == 9);
    }
    assert_int_equal(enemies, (1U << DELUXE_WAVES) - 1);
}

static bool reported(const struct events *events, enum deluxe_event kind, int value) {
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].kind == (int)kind && events->list[i].value == value) {
            return true;
        }
    }
    return false;
}

// No more enemies may be about to hurt than were nearly so a tick ago, so none skips its warning.
static void check_enemies_warn(const struct game_under_test *game,
                               const struct deluxe_state *before, int first_seen[ENEMY_KINDS]) {
    const struct deluxe_state *state = game->state;
    int hurts_soon = 0;
    for (int i = 0; i < before->enemy_count; i++) {
        hurts_soon -= before->enemies[i].warning <= LEAST_WARNING_TICKS + 1;
    }
    for (const struct enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count;
         enemy++) {
        hurts_soon += enemy->warning < LEAST_WARNING_TICKS;
        enum enemy_kind kind = enemy->kind == ENEMY_SEGMENT ? ENEMY_SERPENT : enemy->kind;
        first_seen[kind] = first_seen[kind] ? first_seen[kind] : state->ticks;
        assert_true(enemy->warning > 0 || state->ticks - first_seen[kind] > 2 * TICKS_PER_SECOND);
        if (enemy->kind == ENEMY_DART && enemy->age % DART_CYCLE == DART_AIMS + 1 &&
            state->ticks > before->ticks) {
            assert_true(reported(&game->events, DELUXE_ENEMY_AIMED, ENEMY_DART));
        }
    }
    assert_true(hurts_soon <= 0);
    if (state->enemy_count > before->enemy_count) {
        enum enemy_kind last = state->enemies[state->enemy_count - 1].kind;
        assert_true(reported(&game->events, DELUXE_ENEMIES_COMING,
                             last == ENEMY_SEGMENT ? ENEMY_SERPENT : (int)last));
    }
}

static void check_the_rest_warn(const struct game_under_test *game,
                                const struct deluxe_state *before) {
    const struct deluxe_state *state = game->state;
    for (int i = 0; i < state->gate_count && state->ticks > before->ticks; i++) {
        if (state->gates[i].age == 1) {
            assert_true(state->gates[i].warning >= LEAST_WARNING_TICKS);
            assert_true(reported(&game->events, DELUXE_GATE_COMING, 0));
        }
    }
    for (int i = 0; i < RAY_LIMIT; i++) {
        if (state->rays[i].ticks_left > before->rays[i].ticks_left) {
            assert_true(state->rays[i].warning >= LEAST_WARNING_TICKS);
            assert_true(reported(&game->events, DELUXE_RAY_COMING, 0));
        }
    }
    if (state->boss.attack_age == 1 && before->boss.attack_age == 0) {
        const struct attack *attack =
            deluxe_boss_attack(&state->boss, deluxe_wave_of(state, game->content));
        assert_true(reported(&game->events, DELUXE_BOSS_AIMED, (int)attack->kind));
    }
    if (state->boss.health > 0 && vec_length(state->boss.speed) > BOSS_CHARGE_SPEED - 0.1 &&
        state->boss.rest == 0) {
        assert_true(state->boss.attack_age > LEAST_WARNING_TICKS);
    }
}

TEST(a_whole_game_shows_everything_and_announces_every_attack) {
    GAME_UNDER_TEST game = start_with_bot(1, SKILL_BEST, 1);
    g_autofree struct deluxe_state *before = g_new(struct deluxe_state, 1);
    int first_seen[ENEMY_KINDS] = {0};
    uint64_t features = 0;
    while (!game.state->over) {
        game.spark->lives = 3;
        *before = *game.state;
        hold(&game, 1, 0);
        check_enemies_warn(&game, before, first_seen);
        check_the_rest_warn(&game, before);
        features |= match_game_progress(game.match).features;
        assert_true(game.match->progress.tick < 16 * 60 * TICKS_PER_SECOND);
    }
    assert_true(game.state->cleared);
    assert_in_range(game.state->lives_lost, 0, 10);
    const char *const *names = game.match->rule_set->features;
    for (int i = 0; names[i]; i++) {
        if (!(features >> i & 1) && strcmp(names[i], "beam") != 0) {
            fail_msg("%s was never seen", names[i]);
        }
    }
}

struct outcome {
    int hits, shards;
};

static struct outcome play_with(enum hand_device device) {
    struct outcome outcome = {0};
    for (int wave = 1; wave <= 8; wave++) {
        GAME_UNDER_TEST game = start_with_bot(wave, SKILL_GOOD, wave);
        while (game.state->stage <= STAGE_FIGHT) {
            struct controls controls[MAX_PLAYERS] = {
                dodger_deluxe_play(&game.match->bots[0], game.state, game.content, device)};
            game.spark->lives = 3;
            match_step(game.match, controls, &game.events);
        }
        outcome.hits += game.spark->record.hits;
        outcome.shards += game.spark->record.shards;
    }
    return outcome;
}

TEST(the_same_player_does_as_well_on_every_device) {
    struct outcome stick = play_with(DEVICE_SWITCHES);
    for (enum hand_device device = DEVICE_ANALOGUE; device <= DEVICE_TOUCH; device++) {
        struct outcome other = play_with(device);
        assert_in_range(other.shards, 0.8 * stick.shards, 1.25 * stick.shards);
        // Hits are rare, so over these eight waves they can show only a gross handicap.
        assert_in_range(other.hits, 0, 2 * stick.hits + 4);
    }
}

TEST(two_bots_light_the_beam) {
    GAME_UNDER_TEST game = start_game(
        (struct match_setup){.players = 2, .computer = {true, true}, .skill = SKILL_GOOD}, 1);
    int lit = 0;
    for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) {
        hold(&game, 1, 0);
        lit += game.state->beam_left > 0;
    }
    assert_true(lit > 2 * TICKS_PER_SECOND);
    assert_true(game.state->sparks[0].score > 0 && game.state->sparks[1].score > 0);
}

RUN_TESTS(T(a_mistake_in_the_file_is_reported_with_its_line),
          T(the_content_hash_covers_the_waves_that_a_match_can_reach),
          T(each_wave_has_its_own_enemy_and_bosses_come_at_5_and_10),
          T(a_whole_game_shows_everything_and_announces_every_attack),
          T(the_same_player_does_as_well_on_every_device), T(two_bots_light_the_beam))
