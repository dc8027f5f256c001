// Proves things about every deluxe fighter's data by searching the rules, and tests how that data
// is read.
#include "games/fighter/ai/deluxe/hands.h"
#include "games/fighter/deluxe/fight.h"
#include "games/fighter/rules/deluxe/combat/contact.h"
#include "games/fighter/rules/deluxe/rules.h"

enum {
    STRONG_DAMAGE = 85,
    NO_EVENT = -1,
};

// The searches copy states freely, so they step the rules without a match.
struct position {
    struct deluxe_fighter_state state;
    const struct deluxe_content *content;
};

static const struct move_list *list_of(const struct position *position, int player) {
    return deluxe_move_list(&position->state, position->content, player);
}

static unsigned towards(const struct position *position, int player, int sign) {
    return (unsigned)deluxe_held_towards(sign * deluxe_way_to_opponent(&position->state, player));
}

// Plays a tick in which `player` holds `held` and the other guards as well as anyone could. Returns
// DELUXE_HIT, DELUXE_GRABBED or DELUXE_BLOCKED if the player's move did that.
static int step(struct position *position, int player, unsigned held) {
    const struct deluxe_move *move =
        deluxe_current_move(&position->state, position->content, player);
    struct controls controls[MAX_PLAYERS] = {0};
    controls[player].held = held;
    controls[!player].held =
        towards(position, !player, -1) | (move && move->guard == GUARD_HIGH ? 0 : DOWN);
    struct events events;
    events.count = 0;
    fighter_deluxe_rules.step(&position->state, position->content, controls, &events);
    for (int i = 0; i < events.count; i++) {
        int kind = events.list[i].kind;
        if (events.list[i].player == player &&
            (kind == DELUXE_HIT || kind == DELUXE_GRABBED || kind == DELUXE_BLOCKED)) {
            return kind;
        }
    }
    return NO_EVENT;
}

// Asks for a move as a player would whose motion had been made in advance, and plays a tick.
// Returns true if the move began. One with no button of its own is asked for as an `again`.
static bool ask(struct position *position, int player, int index) {
    const struct deluxe_move *move = &list_of(position, player)->moves[index];
    struct deluxe_body *body = &position->state.bodies[player];
    body->input.pressed = move->button == PRESS_HEAVY ? HEAVY_BUTTON : LIGHT_BUTTON;
    body->input.pressed_stick = move->stance == STANCE_CROUCHING ? DOWN
                                : move->motion == MOTION_FORWARD ? (int)towards(position, player, 1)
                                                                 : 0;
    body->input.motions = 1 << move->motion;
    body->input.pressed_ticks = 2;
    step(position, player, 0);
    return body->move == index && body->age == 0;
}

// Returns true if asking for the move now leads to a hit or a grab while `is_open` still holds.
static bool lands(struct position *position, int player, int move,
                  bool (*is_open)(const struct deluxe_body *victim)) {
    if (!ask(position, player, move)) {
        return false;
    }
    while (is_open(&position->state.bodies[!player])) {
        int event = step(position, player, 0);
        if (event != NO_EVENT) {
            return event != DELUXE_BLOCKED;
        }
    }
    return false;
}

static struct position position_of(const struct fight *fight) {
    return (struct position){*fight->state, fight->content};
}

static bool is_moving(const struct deluxe_body *body) {
    return body->action == BODY_MOVE;
}

// Returns true if player 2 can hit player 1's current move with something that costs no stock,
// after holding `held` or, if that is 0, running.
static bool can_punish(struct position position, unsigned held) {
    for (int tick = 0; is_moving(&position.state.bodies[0]); tick++) {
        const struct deluxe_body *body = &position.state.bodies[1];
        for (int move = 0; move < list_of(&position, 1)->move_count; move++) {
            struct position trying = position;
            if (list_of(&position, 1)->moves[move].kind != MOVE_SUPER && body->action < BODY_MOVE &&
                lands(&trying, 1, move, is_moving)) {
                return true;
            }
        }
        unsigned run = tick == 0 || tick == 2 ? 0 : towards(&position, 1, 1);
        step(&position, 1, held ? held : run);
    }
    return false;
}

static const struct deluxe_move *sequel_of(const struct move_list *list,
                                           const struct deluxe_move *move) {
    return move->then == NO_MOVE ? move : &list->moves[move->then];
}

// A strong move cannot be interrupted or blocked, or knocks down, or hurts a lot. Whatever starts
// in the air is left out, since its risk is the jump.
static bool is_strong(const struct move_list *list, const struct deluxe_move *move) {
    const struct deluxe_move *sequel = sequel_of(list, move);
    return move->carry_count == 0 && move->stance != STANCE_AIR && sequel->damage > 0 &&
           (move->evades >= EVADES_ARMOUR || sequel->launch > 0 || sequel->damage >= STRONG_DAMAGE);
}

// Starts player 1's move from this gap, and plays until it touches or its active ticks are over.
static int swing(struct position *position, struct fight *fight, int move, int gap) {
    fight_place(fight, gap, false);
    *position = position_of(fight);
    struct deluxe_body *body = &position->state.bodies[0];
    const struct deluxe_move *swung = &list_of(position, 0)->moves[move];
    deluxe_begin(body, BODY_MOVE);
    body->move = move;
    int event = NO_EVENT;
    while (body->move == move && body->age < swung->startup + swung->active) {
        int now = step(position, 0, 0);
        event = now == NO_EVENT ? event : now;
    }
    while (position->state.hit_stop > 0) {
        step(position, 0, 0);
    }
    return event;
}

static bool is_punishable_when_missed(struct fight *fight, int move) {
    bool shoots = fight_list(fight, 0)->moves[move].traits & TRAIT_SHOOTS;
    bool missed = false;
    for (int gap = 20; gap < 720; gap += 30) {
        struct position position;
        int event = swing(&position, fight, move, gap);
        if (shoots) {
            // A shot is punished by someone who guessed it, and jumped as it started.
            position = position_of(fight);
            deluxe_begin(&position.state.bodies[0], BODY_MOVE);
            position.state.bodies[0].move = move;
            for (int tick = 0; tick < 16; tick++) {
                step(&position, 1, UP | LEFT);
            }
        }
        missed |= shoots || event == NO_EVENT;
        if ((shoots || event == NO_EVENT) && can_punish(position, shoots ? UP | LEFT : 0)) {
            return true;
        }
    }
    return !missed;
}

// Returns the shipped fighters, and then the boss.
static const struct character *character_at(int index) {
    const struct roster *roster = fight_roster();
    return index < roster->shipped    ? &roster->characters[index]
           : index == roster->shipped ? &roster->boss
                                      : NULL;
}

static int count_safe_moves(struct fight *fight, int *strong) {
    const struct move_list *list = fight_list(fight, 0);
    const char *victim = fight->content->characters[fight->state->fighters[1]]->id;
    int safe = 0;
    for (int i = 0; i < list->move_count; i++) {
        struct position position;
        if (!is_strong(list, &list->moves[i])) {
            continue;
        }
        ++*strong;
        bool blocked = !(list->moves[i].traits & TRAIT_SHOOTS) &&
                       swing(&position, fight, i, 10) == DELUXE_BLOCKED;
        if (blocked && !can_punish(position, 0)) {
            print_error("%s cannot punish a blocked %s\n", victim, list->moves[i].id);
            safe++;
        }
        if (!is_punishable_when_missed(fight, i)) {
            print_error("%s cannot punish a missed %s\n", victim, list->moves[i].id);
            safe++;
        }
    }
    return safe;
}

TEST(every_fighter_can_punish_every_strong_move) {
    int safe = 0;
    for (int i = 0; character_at(i); i++) {
        for (int other = 0; other < fight_roster()->shipped; other++) {
            FIGHT fight = fight_between(character_at(i)->id, character_at(other)->id, 0);
            int strong = 0;
            safe += count_safe_moves(&fight, &strong);
            assert_true(strong >= 5);
        }
    }
    assert_int_equal(safe, 0);
}

TEST(the_search_finds_no_punishment_for_a_safe_move) {
    FIGHT fight = fight_between("koji", "mira", 0);
    struct position position;
    int light = fighter_deluxe_find_move(fight_list(&fight, 0), "light");
    assert_int_equal(swing(&position, &fight, light, 10), DELUXE_BLOCKED);
    assert_false(can_punish(position, 0));
}

struct combo_search {
    GHashTable *visited; // This maps each kind of position to the most damage that reached it.
    int moves, damage, daze;
};

static bool is_new(struct combo_search *search, const struct position *position) {
    const struct deluxe_body *body = &position->state.bodies[0];
    const struct deluxe_body *victim = &position->state.bodies[1];
    struct hash hash = hash_start();
    HASH_INTS(&hash, victim->combo_moves, victim->juggles, victim->action == BODY_FALL, body->move,
              body->chained, body->meter / METER_STOCK, (victim->x - body->x) / (50 * SUBUNITS));
    void *key = GUINT_TO_POINTER((unsigned)hash.value);
    if (victim->combo_damage <= GPOINTER_TO_INT(g_hash_table_lookup(search->visited, key))) {
        return false;
    }
    g_hash_table_insert(search->visited, key, GINT_TO_POINTER(victim->combo_damage + 10));
    return true;
}

// Adds each move that can follow, at the first tick at which it does, with or without a walk.
static void extend(struct combo_search *search, struct position position, GArray *queue) {
    const struct deluxe_body *victim = &position.state.bodies[1];
    bool found[MOVE_LIST_LIMIT] = {0};
    for (int tick = 0; deluxe_is_reeling(victim); tick++) {
        assert_true(tick < 400);
        search->moves = MAX(search->moves, victim->combo_moves);
        search->damage = MAX(search->damage, victim->combo_damage);
        search->daze = MAX(search->daze, victim->daze);
        bool can_follow = position.state.hit_stop == 0 && victim->action != BODY_HELD &&
                          !(victim->action == BODY_FALL && victim->floored);
        for (int move = 0; can_follow && move < list_of(&position, 0)->move_count; move++) {
            struct position next = position;
            if (!found[move] && lands(&next, 0, move, deluxe_is_reeling) &&
                next.state.bodies[1].combo_moves > victim->combo_moves) {
                found[move] = true;
                if (is_new(search, &next)) {
                    g_array_append_val(queue, next);
                }
            }
        }
        step(&position, 0, towards(&position, 0, 1));
    }
}

static bool is_whole(const struct deluxe_body *body) {
    return body->combo_moves == 0 && body->age < 90;
}

TEST(no_combo_is_endless_or_takes_half_a_life) {
    for (int i = 0; character_at(i); i++) {
        g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
        g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(struct position));
        struct combo_search search = {.visited = visited};
        // The victim is the widest fighter, in the corner, with a broken guard.
        FIGHT fight = fight_between(character_at(i)->id, "oskar", 0);
        fight.one->meter = METER_FULL;
        deluxe_begin(fight.two, BODY_GUARD_BROKEN);
        fight.two->stun = 90;
        for (int move = 0; move < fight_list(&fight, 0)->move_count; move++) {
            bool air = fight_list(&fight, 0)->moves[move].stance == STANCE_AIR;
            fight_place(&fight, 10, true);
            struct position start = position_of(&fight);
            start.state.bodies[0].y = air ? -170 * SUBUNITS : 0;
            start.state.bodies[0].vy = air ? 600 : 0;
            start.state.bodies[0].action = air ? BODY_JUMP : BODY_IDLE;
            if (lands(&start, 0, move, is_whole)) {
                g_array_append_val(queue, start);
            }
        }
        for (guint next = 0; next < queue->len; next++) {
            extend(&search, g_array_index(queue, struct position, next), queue);
        }
        print_message("%s: %d moves and %d damage at most\n", character_at(i)->id, search.moves,
                      search.damage);
        assert_in_range(search.moves, 4, COMBO_MOVE_LIMIT);
        assert_in_range(search.damage, 250, fight_list(&fight, 1)->body.health / 2);
        assert_true(search.daze < GAUGE_FULL);
    }
}

static bool performs_trial(const char *id, int trial, int gap, bool shortcuts) {
    g_autofree char *options = g_strdup_printf("practice=yes fighter1=%s fighter2=koji", id);
    FIGHT fight = fight_start((struct match_setup){.players = 1, .seed = 1}, options);
    for (int press = 0; press < PRACTICE_TRIAL + trial + 2; press++) {
        fight_hold(&fight, 1,
                   press < PRACTICE_TRIAL            ? DOWN
                   : press <= PRACTICE_TRIAL + trial ? RIGHT
                                                     : LIGHT_BUTTON);
        fight_hold(&fight, 1, 0);
    }
    fight_place(&fight, gap, false);
    struct hands hands = {fight_list(&fight, 0)->trials[trial], .shortcuts = shortcuts};
    if (fight_list(&fight, 0)->moves[hands.route.moves[0]].stance == STANCE_AIR) {
        fight_hold(&fight, SQUAT_TICKS + 1, UP | RIGHT);
    }
    for (int tick = 0; tick < 300 && !fight_saw(&fight, DELUXE_TRIAL_PASSED); tick++) {
        struct deluxe_observation dummy = fighter_deluxe_observe(fight.two);
        fight_hold(&fight, 1,
                   fighter_deluxe_work_hands(&hands, fight.state, fight.content, 0, &dummy));
    }
    fight_hold(&fight, 400, 0);
    return fight.state->practice.trials_passed == 1 << trial &&
           fight.state->practice.trial == (trial + 2) % (TRIAL_COUNT + 1);
}

TEST(every_trial_can_be_performed_with_motions_and_with_the_special_button) {
    int failed = 0;
    for (int i = 0; i < fight_roster()->shipped; i++) {
        assert_int_equal(character_at(i)->moves->trial_count, TRIAL_COUNT);
        for (int attempt = 0; attempt < 2 * TRIAL_COUNT; attempt++) {
            bool passed = false;
            for (int gap = 0; !passed && gap <= 300; gap += 50) {
                passed = performs_trial(character_at(i)->id, attempt / 2, gap, attempt % 2);
            }
            if (!passed) {
                print_error("%s's trial %d fails\n", character_at(i)->id, attempt / 2 + 1);
                failed++;
            }
        }
    }
    assert_int_equal(failed, 0);
}

TEST(each_fighter_has_three_specials_in_two_strengths_and_a_super) {
    for (int i = 0; i < fight_roster()->shipped; i++) {
        const struct move_list *list = character_at(i)->moves;
        int shortcuts = 0;
        for (const struct deluxe_move *move = list->moves; move < list->moves + list->move_count;
             move++) {
            if (move->shortcut == SHORTCUT_NONE) {
                continue;
            }
            shortcuts |= 1 << move->shortcut;
            g_autofree char *heavy = g_strconcat(move->family, ".heavy", NULL);
            assert_true(move->motion >= MOTION_QUARTER_FORWARD);
            assert_int_equal(move->kind,
                             move->shortcut == SHORTCUT_BACK ? MOVE_SUPER : MOVE_SPECIAL);
            assert_true(move->kind == MOVE_SUPER
                            ? move->then != NO_MOVE
                            : fighter_deluxe_find_move(list, heavy) != NO_MOVE);
        }
        assert_int_equal(shortcuts, 0x1e);
    }
}

// The freeze announces a super, and a shot's own flight or delay adds to its startup.
TEST(the_boss_announces_every_special) {
    const struct move_list *list = fight_roster()->boss.moves;
    for (const struct deluxe_move *move = list->moves; move < list->moves + list->move_count;
         move++) {
        if (move->kind >= MOVE_SPECIAL && move->damage > 0 && move->carry_count == 0) {
            assert_true(move->startup >= LEAST_WARNING_TICKS);
        }
    }
}

// These files stand in front of the program's own.
static struct asset extra_files[3];

static const struct asset *find_file(const char *name) {
    for (int i = 0; i < COUNT_OF(extra_files); i++) {
        if (extra_files[i].name && g_str_equal(name, extra_files[i].name)) {
            return &extra_files[i];
        }
    }
    return assets_find(name);
}

static const char fifth_moves[] = "stage temple\n"
                                  "body health=900\n"
                                  "move boot kind=special motion=quarter_forward button=either\n"
                                  "     shortcut=neutral ticks=9,3,25 damage=77 box=0,-200,400,90\n"
                                  "title Big Boot\n"
                                  "when middle 50 boot\n";

// Opens a deluxe roster of Koji and a fifth fighter, who looks like Mira and has these moves.
static struct library *open_with_fifth(const char *roster, const char *moves, const char *folder,
                                       struct problems *problems) {
    static struct fighter_version versions[2];
    versions[0] = *fight_roster()->version;
    extra_files[0] = (struct asset){"fighters/deluxe/roster.txt", .data = roster};
    extra_files[1] = (struct asset){"fighters/deluxe/moves/ada.txt", .data = moves};
    extra_files[2] = (struct asset){"fighters/deluxe/look/ada.txt",
                                    .data = assets_find("fighters/mira.txt")->data};
    return fighter_open_library_from(&(struct library_source){versions, find_file}, folder,
                                     problems);
}

static struct fight ladder_in(const struct library *library, const char *options) {
    g_autofree struct game_options *chosen = matches_options(&fighter_game, options);
    struct problems problems = {0};
    struct match *match =
        match_create(&(struct match_setup){chosen, library, .players = 1, .seed = 1}, &problems);
    assert_non_null(match);
    return fight_of(match);
}

TEST(a_fifth_fighter_needs_only_text) {
    struct problems problems = {0};
    struct library *library =
        open_with_fifth("fighter koji\nfighter ada\n", fifth_moves, NULL, &problems);
    assert_int_equal(problems.count, 0);
    {
        FIGHT own = ladder_in(library, "rules=deluxe fighter1=ada");
        fight_await(&own, DELUXE_FIGHT);
        fight_place(&own, 250, false);
        fight_enter(&own, "236", 2, HEAVY_BUTTON);
        fight_hold(&own, 30, 0);
        assert_int_equal(fight_damage(&own, 1), 77);

        FIGHT rival = ladder_in(library, "rules=deluxe fighter1=koji");
        assert_int_equal(rival.state->stage, DELUXE_TEMPLE);
        for (int tick = 0; !g_str_equal(fight_move(&rival, 1), "boot"); tick++) {
            assert_true(tick < 2000);
            matches_hold(rival.match, 1, 0, 0);
        }
    }
    fighter_close_library(library);
}

TEST(a_bad_definition_gets_its_file_line_and_cause_and_the_rest_load) {
    static const char *const cases[][2] = {
        {"mvoe light", "did you mean move?"},
        {"move light damge=3", "did you mean damage?"},
        {"move light damage=lots", "damage: \"lots\" is not a whole number from 0 to 600"},
        {"move light damage=2.5", "is not a whole number"},
        {"move light ticks=1,2", "ticks takes at least 3"},
        {"move light traits=chains,flies", "\"flies\" is not known here"},
        {"move light damage", "is not a KEY=VALUE"},
        {"move light hits=9", "has more hits than active ticks"},
        {"move light then=heavy", "has a then that has no carry"},
        {"move light again=light", "goes round in a circle"},
        {"move light box=0,0,-5,5", "negative size"},
        {"move light travel=0,900 travelling=0,99", "only until its active ticks are over"},
        {"move toss carry=1,2,3", "pairs"},
        {"move toss button=light", "carries, so it can have no button"},
        {"move kick", "\"kick\" has no ticks"},
        {"move kick ticks=1,1,1 damage=5", "needs a box"},
        {"move kick like=boot", "no move \"boot\" above"},
        {"damage=5", "must come after a move line"},
        {"when far 5 kick", "\"kick\" has no move line"},
        {"when near 5 walk", "\"near\" is not known here"},
        {"when far walk", "a weight from 1 to 1000"},
        {"trial light light light light light light light light light", "at most 8 moves"},
        {"stage moon", "\"moon\" is not known here"},
        {"body gravity=0", "from 40 to 200"},
    };
    const struct asset *shared = assets_find("fighters/deluxe/moves/shared.txt");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct problems problems = {0};
        g_autofree char *text = g_strconcat("# A comment.\r\n\n", cases[i][0], NULL);
        struct definition_text texts[] = {{shared->name, shared->data}, {"ada.txt", text}};
        assert_null(fighter_deluxe_read_moves(texts, 2, &problems));
        assert_string_equal(problems.list[0].file, "ada.txt");
        assert_int_equal(problems.list[0].line, 3);
        assert_contains(problems.list[0].cause, cases[i][1]);
        problems_finish(&problems);
    }
    struct problems problems = {0};
    struct library *library = open_with_fifth("fighter ada\nfighter koji\nfighter koji\nfoe wen\n",
                                              "stage moon", NULL, &problems);
    assert_string_equal(problems.list[0].file, "fighters/deluxe/moves/ada.txt");
    g_autofree char *text = testing_take_problems(&problems);
    assert_contains(text, "3: koji is listed twice\n4: a line is");
    assert_int_equal(library->rosters[0].shipped, 1);
    fighter_close_library(library);
}

static void write_pack(const char *name, const char *more) {
    static const char *const files[] = {"idle.gif",   "forward.gif", "back.gif", "jump.gif",
                                        "attack.gif", "hit.gif",     "ko.gif",   "fighter.ini"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        g_autofree char *from =
            g_strconcat("tests/released/0.1.0/owner/fighters/tin/", files[i], NULL);
        g_autofree char *to = g_strdup_printf("owner/fighters/%s/%s", name, files[i]);
        g_autofree char *contents = NULL;
        gsize size;
        assert_true(g_file_get_contents(from, &contents, &size, NULL));
        bool is_ini = g_str_has_suffix(to, ".ini");
        testing_file(to, is_ini ? more : contents, is_ini ? -1 : (gssize)size);
    }
}

TEST(a_pack_borrows_the_moves_that_it_names) {
    write_pack("plain", "");
    write_pack("copy", "[fighter]\nmoves = Ada\n");
    write_pack("wrong", "[fighter]\nmoves = adda\n");
    struct problems problems = {0};
    struct library *library = open_with_fifth("fighter koji\nfighter ada\n", fifth_moves,
                                              testing_path("owner"), &problems);
    g_autofree char *text = testing_take_problems(&problems);
    assert_string_equal(text, "2: moves: there is no fighter \"adda\"; did you mean ada?\n");
    static const char *const cases[][2] = {
        {"plain", "wok_fire.light"}, {"copy", "boot"}, {"wrong", "wok_fire.light"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *options = g_strconcat("rules=deluxe fighter1=", cases[i][0], NULL);
        FIGHT fight = ladder_in(library, options);
        assert_true(match_has_owner_content(fight.match));
        fight_await(&fight, DELUXE_FIGHT);
        fight_enter(&fight, "5", 1, SPECIAL_BUTTON);
        assert_string_equal(fight_move(&fight, 0), cases[i][1]);
    }
    fighter_close_library(library);
}

TEST(the_content_hash_follows_the_moves_and_not_the_plan) {
    static const char *const changes[] = {"", "when far 1 walk", "move boot push=1"};
    uint64_t hashes[COUNT_OF(changes)];
    for (int i = 0; i < COUNT_OF(changes); i++) {
        struct problems problems = {0};
        g_autofree char *moves = g_strconcat(fifth_moves, changes[i], NULL);
        struct library *library = open_with_fifth("fighter ada\n", moves, NULL, &problems);
        struct match *match = ladder_in(library, "rules=deluxe").match;
        hashes[i] = match->content_hash;
        match_destroy(match);
        fighter_close_library(library);
    }
    assert_true(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
}

RUN_TESTS(T(every_fighter_can_punish_every_strong_move),
          T(the_search_finds_no_punishment_for_a_safe_move),
          T(no_combo_is_endless_or_takes_half_a_life),
          T(every_trial_can_be_performed_with_motions_and_with_the_special_button),
          T(each_fighter_has_three_specials_in_two_strengths_and_a_super),
          T(the_boss_announces_every_special), T(a_fifth_fighter_needs_only_text),
          T(a_bad_definition_gets_its_file_line_and_cause_and_the_rest_load),
          T(a_pack_borrows_the_moves_that_it_names),
          T(the_content_hash_follows_the_moves_and_not_the_plan))
