// Stands whole cabinets side by side on a simulated network, and plays them from their panels.
#include <string.h>

#include "base/language.h"
#include "cabinet/cabinet.h"
#include "engine/replay/options_json.h"
#include "games/list.h"
#include "gfx/frame.h"
#include "gfx/ui/text.h"
#include "link/session.h"
#include "store/books/takings.h"
#include "support/fake_network.h"
#include "support/testing.h"
#include "support/text_faults.h"

#define NETWORK "[network]\nenabled = yes\n"

static struct fake_network network;
static struct mixer *mixer;
static struct stand {
    struct collection *collection;
    struct store *store;
    struct cabinet *cabinet;
    struct panel panel;
} stands[3];
static struct stand *const bar = &stands[0], *const door = &stands[1], *const yard = &stands[2];
static struct session stranger;

static int64_t now(void) {
    return 1780000000;
}

static void stop(void) {
    if (stranger.transport) {
        session_close(&stranger, LINK_LEFT);
        stranger = (struct session){0};
    }
    for (int i = 0; i < COUNT_OF(stands); i++) {
        g_clear_pointer(&stands[i].cabinet, cabinet_destroy);
        g_clear_pointer(&stands[i].store, store_close);
        g_clear_pointer(&stands[i].collection, collection_close);
        stands[i].panel = (struct panel){0};
    }
    fake_network_finish(&network);
}

static void switch_on(struct stand *stand, const char *name, const char *more) {
    g_autofree char *ini = g_strdup_printf("[player1]\ncoin = KEY_5\n[player2]\ncoin = KEY_6\n"
                                           "[cabinet]\nfree_play = no\nname = %s\n%s",
                                           name, more);
    stand->collection = collection_open(games, testing_file("marquee.ini", ini, -1));
    stand->store = store_open(NULL, true);
    stand->cabinet = cabinet_create(
        (struct cabinet_setup){stand->collection,
                               stand->store,
                               {now},
                               mixer,
                               .seed = 1 + stand - stands,
                               .link = fake_network_host(&network, (int)(stand - stands))});
}

static void step_cabinets(void) {
    network.now_ms += 1000.0 / TICKS_PER_SECOND;
    for (int i = 0; i < COUNT_OF(stands) && stands[i].cabinet; i++) {
        cabinet_step(stands[i].cabinet, &stands[i].panel, 1280);
    }
}

static void wait_ticks(int ticks) {
    for (; ticks > 0; ticks--) {
        step_cabinets();
        if (stranger.transport) {
            session_receive(&stranger);
            session_send(&stranger);
        }
    }
    assert_int_equal(mixer_unknown_names(mixer), 0);
}

static void start(const char *of_bar, const char *of_door) {
    stop();
    testing_before_removal = stop;
    mixer = mixer ? mixer : mixer_create(70);
    network = (struct fake_network){
        .round_trip_ms = 100, .jitter_ms = 20, .loss = 0.05, .rng = rng_seeded(1, 0)};
    switch_on(bar, "By the bar", of_bar);
    switch_on(door, "%s <b>门", of_door);
    wait_ticks(200);
}

// The value lasts until the next call.
static json_t *field(const struct stand *stand, const char *path) {
    static json_t *line;
    json_decref(line);
    json_t *value = line = cabinet_describe(stand->cabinet);
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key; key++) {
        value = json_is_array(value) ? json_array_get(value, **key - '0')
                                     : json_object_get(value, *key);
    }
    return value;
}

static bool has(const struct stand *stand, const char *path, const char *text) {
    return g_strcmp0(json_string_value(field(stand, path)), text) == 0;
}

static int number(const struct stand *stand, const char *path) {
    return (int)json_integer_value(field(stand, path));
}

static int plays(const struct stand *stand) {
    g_autoptr(json_t) rows = takings_list(store_contents(stand->store));
    int sum = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        sum += (int)json_integer_value(json_object_get(json_array_get(rows, i), "plays"));
    }
    return sum;
}

#define assert_page(stand, name) assert_string_equal(json_string_value(field(stand, "page")), name)

static void press(struct stand *stand, unsigned held) {
    stand->panel.players[0].held = held;
    wait_ticks(1);
    stand->panel.players[0].held = 0;
    wait_ticks(1);
}

static void wait_for(const struct stand *stand, const char *page) {
    for (int i = 0; i < 600 * 12 && !has(stand, "page", page); i++) {
        wait_ticks(TICKS_PER_SECOND / 12);
    }
    assert_page(stand, page);
}

static bool move_to(struct stand *stand, const char *row) {
    for (int i = 0; i < 12 && !has(stand, "row", row); i++) {
        press(stand, HELD_DOWN);
    }
    return has(stand, "row", row);
}

static void pick(struct stand *stand, const char *row) {
    assert_true(move_to(stand, row));
    press(stand, HELD_BUTTON1);
}

static void open_title(struct stand *stand, const char *game) {
    press(stand, HELD_COIN);
    for (int i = 0; i < 5 && !has(stand, "selected", game); i++) {
        press(stand, HELD_RIGHT);
    }
    press(stand, HELD_BUTTON1);
    assert_page(stand, "title");
}

static int frame_width;
static bool in_chinese;
static GString *faults;

static void check_text(const struct canvas *canvas, const char *text, struct rect box, double size,
                       bool cut) {
    bool is_name =
        strstr(text, "门") || strstr(text, "By the bar") || g_str_has_prefix(text, "2. ");
    const char *fault =
        text_fault(canvas, text, box, size, cut, frame_width, in_chinese && !is_name);
    if (fault) {
        g_string_append_printf(faults, "\"%s\" %s, %d wide\n", text, fault, frame_width);
    }
}

// Checks every text on the screen in three shapes and both languages. `make screens` saves them.
static void inspect(const struct stand *stand) {
    static const struct frame_shape shapes[] = {{1280, 720}, {640, 480}, {720, 1280}};
    static int count;
    count++;
    faults = g_string_new(NULL);
    text_watch(check_text);
    for (int i = 0; i < 2 * COUNT_OF(shapes); i++) {
        struct frame_shape shape = shapes[i / 2];
        in_chinese = i % 2;
        language_set(in_chinese ? "zh" : "en");
        wait_ticks(1);
        struct frame *frame = frame_create(shape);
        frame_width = shape.width;
        cabinet_draw(stand->cabinet, frame_canvas(frame));
        if (g_getenv("SCREENS")) {
            g_autofree char *path =
                g_strdup_printf("%s/%s-%dx%d-link-%02d.png", g_getenv("SCREENS"),
                                in_chinese ? "zh" : "en", shape.width, shape.height, count);
            frame_render(frame);
            assert_true(frame_save_png(frame, path));
        }
        frame_destroy(frame);
    }
    language_set("en");
    wait_ticks(1);
    text_watch(NULL);
    g_autofree char *found = g_string_free(faults, FALSE);
    assert_string_equal(found, "");
}

static const char *wanted_text;
static bool has_seen_text;

static void look_for_text(const struct canvas *canvas, const char *text, struct rect box,
                          double size, bool cut) {
    (void)box, (void)size, (void)cut;
    has_seen_text |= !canvas->prefetch && g_str_equal(text, wanted_text);
}

static bool shows(const struct stand *stand, const char *text) {
    struct frame *frame = frame_create((struct frame_shape){1280, 720});
    wanted_text = text;
    has_seen_text = false;
    text_watch(look_for_text);
    cabinet_draw(stand->cabinet, frame_canvas(frame));
    text_watch(NULL);
    frame_destroy(frame);
    return has_seen_text;
}

static void invite(const char *game, const char *mode) {
    open_title(bar, game);
    pick(bar, "Link: %s <b>门");
    if (mode) {
        pick(bar, mode);
    }
    assert_page(bar, "link-wait");
}

static void take_up(struct stand *stand) {
    wait_for(stand, "link-invitation");
    wait_ticks(40);
    press(stand, HELD_COIN);
    press(stand, HELD_BUTTON1);
}

// The lobby and the help time out by themselves.
static void link_up(const char *game, const char *mode) {
    invite(game, mode);
    take_up(door);
    wait_for(bar, "link-play");
    wait_for(door, "link-play");
}

// Leaves both cabinets on the result page. Whoever has a score names it.
static void play_to_result(void) {
    for (int i = 0; i < 2000 && !(has(bar, "page", "over") && has(door, "page", "over")); i++) {
        wait_ticks(20);
        for (struct stand *stand = bar; stand <= door; stand++) {
            if (has(stand, "page", "name-entry") || has(stand, "page", "scores")) {
                press(stand, HELD_START);
            }
        }
    }
    assert_page(bar, "over");
    assert_page(door, "over");
    wait_ticks(40);
}

TEST(each_pays_at_their_own_cabinet_picks_a_fighter_and_can_ask_for_a_rematch) {
    start(NETWORK, NETWORK);
    invite("fighter", NULL);
    wait_for(door, "link-invitation");
    wait_ticks(40);
    inspect(bar);
    inspect(door);
    press(door, HELD_BUTTON1);
    assert_page(door, "link-invitation");
    take_up(door);
    press(door, HELD_RIGHT);
    press(door, HELD_RIGHT);
    assert_true(shows(door, "2P") && !shows(door, "1P"));
    press(door, HELD_BUTTON1);
    wait_for(door, "help");
    assert_true(shows(door, "HOW TO PLAY") && !shows(door, "Pause"));
    press(door, HELD_BUTTON1);
    wait_ticks(30);
    inspect(door);
    assert_int_equal(number(bar, "credits") + number(door, "credits"), 2);
    wait_for(door, "link-play");
    wait_ticks(30);
    inspect(door);
    assert_int_equal(number(bar, "credits") + number(door, "credits"), 0);
    assert_int_equal(number(door, "link.player"), 2);
    assert_true(has(bar, "match.players.0.fighter", "koji"));
    g_autofree char *chosen = g_strdup(json_string_value(field(bar, "match.players.1.fighter")));
    assert_true(strcmp(chosen, "koji") != 0 && strcmp(chosen, "mira") != 0);
    for (int i = 0; i < 9000 && has(door, "page", "link-play"); i++) {
        door->panel.players[0].held = HELD_LEFT | (i % 4 < 2 ? HELD_BUTTON2 : 0);
        wait_ticks(2);
    }
    door->panel = (struct panel){0};
    play_to_result();
    inspect(bar);
    assert_int_equal(number(bar, "match.winner"), 2);
    assert_int_equal(number(door, "match.winner"), 2);
    assert_int_equal(plays(bar), 1);
    assert_int_equal(plays(door), 1);

    press(door, HELD_COIN);
    pick(door, "Play again");
    take_up(bar);
    wait_for(bar, "link-play");
    assert_int_equal(number(bar, "link.player"), 2);
}

TEST(a_pulled_cable_gives_both_credits_back_and_leaves_no_score_or_play) {
    start(NETWORK, NETWORK);
    link_up("rabbit", "2 players");
    for (int i = 0; number(bar, "match.players.0.score") == 0; i++) {
        assert_page(bar, "link-play");
        bar->panel.players[0].held = i % 2 ? HELD_LEFT : HELD_RIGHT;
        wait_ticks(40);
    }
    network.loss = 1;
    wait_ticks(60);
    inspect(bar);
    wait_for(bar, "link-failure");
    wait_for(door, "link-failure");
    wait_ticks(30);
    inspect(bar);
    for (const struct stand *stand = bar; stand <= door; stand++) {
        assert_true(has(stand, "row", link_failure_text(LINK_LOST)));
        assert_int_equal(number(stand, "credits"), 1);
        assert_int_equal(store_scores(stand->store)->len + plays(stand), 0);
    }
    bar->panel = (struct panel){0};
    wait_for(bar, "title");
    assert_false(move_to(bar, "Link: %s <b>门"));
}

TEST(whoever_leaves_loses_their_credit_and_the_other_keeps_theirs) {
    start(NETWORK, NETWORK);
    link_up("snake", "2 player duel");
    door->panel.service = true;
    wait_ticks(2);
    assert_page(door, "link-play");
    door->panel = (struct panel){{{.held = HELD_START}}};
    wait_for(bar, "link-failure");
    assert_true(has(bar, "row", link_failure_text(LINK_LEFT)));
    assert_page(door, "title");
    assert_int_equal(number(bar, "credits"), 1);
    assert_int_equal(number(door, "credits"), 0);
}

TEST(a_game_of_turns_enters_each_score_at_its_own_cabinet) {
    start(NETWORK "[dodger]\nrules = arcade\n", NETWORK);
    link_up("dodger", NULL);
    wait_ticks(100);
    inspect(door);
    play_to_result();
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const GPtrArray *scores = store_scores(stands[player].store);
        assert_int_equal(scores->len, 1);
        assert_int_equal(((const struct score *)scores->pdata[0])->points,
                         number(bar, player ? "match.players.1.score" : "match.players.0.score"));
    }
}

TEST(a_partner_buys_back_in_at_their_own_cabinet_and_both_can_continue) {
    start(NETWORK, NETWORK);
    link_up("dodger", NULL);
    press(bar, HELD_COIN);
    press(door, HELD_COIN);
    // Start costs nothing until its player is out.
    while (number(bar, "credits") + number(door, "credits") == 2) {
        assert_page(bar, "link-play");
        press(bar, HELD_START);
        press(door, HELD_START);
        wait_ticks(20);
    }
    struct stand *buyer = number(bar, "credits") ? door : bar, *other = buyer == bar ? door : bar;
    assert_int_equal(number(other, "credits"), 1);
    assert_true(number(other, buyer == bar ? "match.players.0.lives" : "match.players.1.lives") >
                0);
    play_to_result();
    pick(other, "Continue");
    take_up(buyer);
    wait_ticks(60);
    assert_page(bar, "link-play");
    assert_page(door, "link-play");
    assert_int_equal(number(bar, "credits") + number(door, "credits"), 0);
}

TEST(a_lone_fighter_is_interrupted_only_with_their_consent_and_pays_no_more) {
    start(NETWORK, NETWORK);
    open_title(door, "fighter");
    press(door, HELD_BUTTON1);
    wait_for(door, "play");
    wait_ticks(200);
    invite("fighter", NULL);
    wait_ticks(120);
    assert_page(door, "play");
    inspect(door);
    press(door, HELD_START);
    wait_for(door, "link-play");
    wait_for(bar, "link-play");
    assert_int_equal(number(bar, "credits") + number(door, "credits"), 0);
    network.loss = 1;
    wait_for(door, "link-failure");
    assert_int_equal(number(door, "credits"), 1);
}

TEST(a_refused_or_unanswered_invitation_costs_nothing_and_buys_some_peace) {
    start(NETWORK, NETWORK);
    invite("fighter", NULL);
    wait_for(bar, "link-failure");
    assert_true(has(bar, "row", link_failure_text(LINK_DECLINED)));
    wait_for(bar, "title");
    assert_page(door, "menu");
    pick(bar, "Link: %s <b>门");
    wait_for(door, "link-invitation");
    wait_ticks(40);
    press(door, HELD_BUTTON2);
    wait_for(bar, "link-failure");
    wait_for(bar, "title");
    assert_false(move_to(bar, "Link: %s <b>门"));
    assert_int_equal(number(bar, "credits"), 1);
}

TEST(only_a_free_cabinet_of_the_group_with_its_network_on_is_offered) {
    static const char *const others[] = {"", NETWORK "[link]\ngroup = upstairs\n"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        start(NETWORK, others[i]);
        assert_int_equal(json_array_size(field(bar, "link.neighbours")), 0);
        assert_int_equal(json_array_size(field(door, "link.neighbours")), 0);
    }
    start(NETWORK, NETWORK);
    switch_on(yard, "", NETWORK);
    wait_ticks(130);
    open_title(bar, "tanks");
    assert_true(move_to(bar, "Link play"));
    wait_ticks(30);
    inspect(bar);
    press(bar, HELD_BUTTON1);
    wait_ticks(30);
    inspect(bar);
    pick(bar, "2. Other cabinet");
    wait_ticks(30);
    inspect(bar);
    pick(bar, "2 player duel");
    wait_for(yard, "link-invitation");
    assert_page(door, "menu");
    wait_ticks(130);
    open_title(door, "tanks");
    assert_false(move_to(door, "Link play") || move_to(door, "Link: By the bar"));
}

TEST(a_game_that_is_off_the_other_menu_is_refused_with_that_cause) {
    start(NETWORK, NETWORK "[menu]\nsingle_game = snake\n");
    invite("fighter", NULL);
    wait_for(bar, "link-failure");
    assert_true(has(bar, "row", link_failure_text(LINK_OTHER_GAME)));
    assert_page(door, "title");
}

// Leaves both on the result page of a game that they can continue, each with a credit.
static void lose_together(void) {
    link_up("dodger", NULL);
    while (has(bar, "page", "link-play")) {
        bar->panel.players[0].held = HELD_LEFT | HELD_UP;
        wait_ticks(20);
    }
    bar->panel = (struct panel){0};
    play_to_result();
    press(bar, HELD_COIN);
    press(door, HELD_COIN);
}

TEST(both_can_ask_to_continue_at_once_although_one_was_out_first) {
    start(NETWORK, NETWORK);
    lose_together();
    bar->panel.players[0].held = HELD_BUTTON1;
    press(door, HELD_BUTTON1);
    bar->panel = (struct panel){0};
    assert_page(bar, "link-wait");
    assert_page(door, "link-wait");
    wait_ticks(2 * TICKS_PER_SECOND);
    struct stand *guest = has(bar, "page", "link-invitation") ? bar : door;
    assert_page(guest, "link-invitation");
    press(guest, HELD_BUTTON1);
    wait_ticks(TICKS_PER_SECOND);
    assert_page(bar, "link-play");
    assert_page(door, "link-play");
    assert_int_equal(plays(bar) + plays(door), 2);
}

// This is a program on the network that is no cabinet, and invites the one by the bar.
static void invite_as_stranger(const struct game_options *options, int tick_limit) {
    stranger.transport = fake_network_host(&network, COUNT_OF(stands));
    stranger.collection = door->collection;
    const struct rule_set *rule_set = game_rule_set(options);
    session_invite(&stranger, &(struct link_address){0}, options,
                   (int)(rule_set_mode_for_two(rule_set) - rule_set->modes),
                   (struct link_terms){.tick_limit = tick_limit});
}

static const struct game_options *usual_options(const char *game) {
    return collection_options(door->collection, game_find(games, game));
}

TEST(an_invitation_that_is_withdrawn_at_once_still_buys_some_peace) {
    start(NETWORK, NETWORK);
    network.round_trip_ms = network.jitter_ms = network.loss = 0;
    invite_as_stranger(usual_options("snake"), LINK_TICK_LIMIT);
    while (!stranger.is_connected) {
        wait_ticks(1);
    }
    assert_page(bar, "menu");
    step_cabinets();
    assert_page(bar, "link-invitation");
    session_close(&stranger, LINK_LEFT);
    wait_ticks(2);
    invite_as_stranger(usual_options("snake"), LINK_TICK_LIMIT);
    wait_ticks(30);
    assert_page(bar, "menu");
    assert_int_equal(stranger.failure, LINK_BUSY);
}

TEST(a_cabinet_sells_no_match_that_the_other_end_would_cut_short) {
    start(NETWORK, NETWORK);
    invite_as_stranger(usual_options("snake"), 60);
    take_up(bar);
    wait_ticks(60);
    session_choose(&stranger, stranger.options);
    wait_for(bar, "link-failure");
    assert_true(has(bar, "row", link_failure_text(LINK_GARBLED)));
    assert_int_equal(number(bar, "credits"), 1);
}

TEST(a_continue_that_starts_with_other_options_is_not_ranked_with_its_game) {
    start(NETWORK, NETWORK);
    lose_together();
    g_autofree struct game_options *options = game_options_copy(usual_options("dodger"));
    g_autoptr(json_t) change = json_pack("{s:s}", "difficulty", "easy");
    invite_as_stranger(options, LINK_TICK_LIMIT);
    wait_for(bar, "link-invitation");
    wait_ticks(40);
    press(bar, HELD_BUTTON1);
    wait_ticks(30);
    assert_page(bar, "link-wait");
    assert_true(options_from_json(options, change));
    session_choose(&stranger, options);
    wait_for(bar, "link-play");
    assert_true(has(bar, "playthrough.table", "easy"));
}

// This is what a customer who presses at random has seen of their cabinet.
struct customer {
    char page[32];
    int credits;
    bool has_paid; // A credit has been taken, and has not been given back.
    int linked_matches;
};

// The presses lean towards linking, since few runs would get that far otherwise.
static struct panel mash(struct rng *rng, const struct stand *stand, const struct customer *seen) {
    static const unsigned presses[] = {HELD_UP,      HELD_DOWN,    HELD_LEFT,    HELD_RIGHT,
                                       HELD_BUTTON1, HELD_BUTTON1, HELD_BUTTON1, HELD_START};
    struct panel panel = {.service = rng_chance(rng, 0.002)};
    unsigned *held = &panel.players[rng_chance(rng, 0.1)].held;
    if (stand->panel.service || stand->panel.players[0].held || stand->panel.players[1].held) {
        return (struct panel){0};
    }
    if (g_str_equal(seen->page, "service")) {
        return (struct panel){.service = true};
    }
    if (seen->credits < 2 && rng_chance(rng, 0.1)) {
        *held = HELD_COIN;
    } else if (g_str_equal(seen->page, "title") && rng_chance(rng, 0.97)) {
        bool is_on_link = g_str_has_prefix(json_string_value(field(stand, "row")), "Link");
        *held = is_on_link ? HELD_BUTTON1 : HELD_UP;
    } else {
        *held = rng_chance(rng, 0.02) ? HELD_BUTTON2 : presses[rng_below(rng, COUNT_OF(presses))];
    }
    return panel;
}

// A credit that is reserved for a challenge is still the customer's, but is not among the credits.
static void check_credits(const struct stand *stand, struct customer *seen) {
    int coins = ((stand->panel.players[0].held | stand->panel.players[1].held) & HELD_COIN) != 0;
    int credits = store_count(stand->store, COUNT_CREDITS) +
                  store_count(stand->store, COUNT_RESERVED_CREDITS);
    int change = credits - seen->credits - coins;
    const char *page = json_string_value(field(stand, "page"));
    bool was_linked = g_str_equal(seen->page, "link-play");
    bool is_linked = g_str_equal(page, "link-play");
    if (change > 0) {
        bool is_challenged = g_str_equal(seen->page, "play");
        assert_true(is_challenged || (was_linked && g_str_equal(page, "link-failure")));
        assert_true(change == 1 && seen->has_paid);
    } else if (is_linked && !was_linked) {
        assert_int_equal(change, -1);
    } else if (change < 0) {
        assert_true(is_linked || g_str_equal(page, "play") || g_str_equal(page, "countdown"));
    }
    seen->has_paid = change ? change < 0 : seen->has_paid;
    seen->linked_matches += is_linked && !was_linked;
    seen->credits = credits;
    g_strlcpy(seen->page, page, sizeof(seen->page));
}

TEST(three_cabinets_that_are_mashed_on_a_loose_cable_keep_their_credits_and_come_to_rest) {
    int linked_matches = 0;
    struct rng rng = rng_seeded(1, 'm');
    struct customer customers[COUNT_OF(stands)] = {0};
    start(NETWORK, NETWORK "[display]\ncocktail = yes\n");
    switch_on(yard, "", NETWORK "[snake]\nrules = classic\n[fighter]\nrules = arcade\n");
    for (int step = 0; step < 4000; step++) {
        bool is_out = network.loss == 1;
        network.loss = is_out != rng_chance(&rng, is_out ? 0.02 : 0.002) ? 1 : 0.05;
        for (int i = 0; i < COUNT_OF(stands); i++) {
            stands[i].panel = mash(&rng, &stands[i], &customers[i]);
        }
        wait_ticks(4);
        for (int i = 0; i < COUNT_OF(stands); i++) {
            check_credits(&stands[i], &customers[i]);
        }
    }
    for (int i = 0; i < COUNT_OF(stands); i++) {
        stands[i].panel = (struct panel){0};
        linked_matches += customers[i].linked_matches;
    }
    for (int i = 0; i < COUNT_OF(stands); i++) {
        wait_for(&stands[i], "attract");
        assert_int_equal(store_count(stands[i].store, COUNT_RESERVED_CREDITS), 0);
    }
    assert_true(linked_matches > 0);
}

RUN_TESTS(T(each_pays_at_their_own_cabinet_picks_a_fighter_and_can_ask_for_a_rematch),
          T(a_pulled_cable_gives_both_credits_back_and_leaves_no_score_or_play),
          T(whoever_leaves_loses_their_credit_and_the_other_keeps_theirs),
          T(a_game_of_turns_enters_each_score_at_its_own_cabinet),
          T(a_partner_buys_back_in_at_their_own_cabinet_and_both_can_continue),
          T(a_lone_fighter_is_interrupted_only_with_their_consent_and_pays_no_more),
          T(a_refused_or_unanswered_invitation_costs_nothing_and_buys_some_peace),
          T(only_a_free_cabinet_of_the_group_with_its_network_on_is_offered),
          T(a_game_that_is_off_the_other_menu_is_refused_with_that_cause),
          T(both_can_ask_to_continue_at_once_although_one_was_out_first),
          T(an_invitation_that_is_withdrawn_at_once_still_buys_some_peace),
          T(a_cabinet_sells_no_match_that_the_other_end_would_cut_short),
          T(a_continue_that_starts_with_other_options_is_not_ranked_with_its_game),
          T(three_cabinets_that_are_mashed_on_a_loose_cable_keep_their_credits_and_come_to_rest))
