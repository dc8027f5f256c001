// Tests which way the picture and the sticks face at a cocktail table.
#include <string.h>

#include "cabinet/play/cocktail.h"
#include "gfx/frame.h"
#include "gfx/ui/text.h"
#include "support/cabinet_driver.h"
#include "support/testing.h"

#define TABLE "[display]\ncocktail = yes\n"

enum {
    UPRIGHT = 1,
    TURNED = 2,
    BOTH = UPRIGHT | TURNED,
};

static const char *sought;
static int ways_found;

static void note_way(const struct canvas *canvas, const char *text, struct rect box G_GNUC_UNUSED,
                     double size G_GNUC_UNUSED, bool cut G_GNUC_UNUSED) {
    bool is_upright = canvas_to_screen(canvas, (struct vec){0, 1}).y >
                      canvas_to_screen(canvas, (struct vec){0}).y;
    ways_found |= strcmp(text, sought) != 0 ? 0 : is_upright ? UPRIGHT : TURNED;
}

// Returns the ways up in which this text is on the screen.
static int ways_of(const char *text) {
    struct frame *frame = frame_create((struct frame_shape){160, 90});
    sought = text;
    ways_found = 0;
    text_watch(note_way);
    driver_draw_on(frame_canvas(frame));
    text_watch(NULL);
    frame_discard(frame);
    frame_destroy(frame);
    return ways_found;
}

static void play(const char *ini, const char *game, const char *mode) {
    driver_start(ini);
    driver_choose(game);
    driver_pick(mode);
    for (int i = 0; i < 30 && strcmp(driver_text("page"), "play") != 0; i++) {
        driver_hold(10, 0, 0);
        driver_press(i % 2, HELD_BUTTON1);
    }
    assert_page("play");
}

#define assert_faces(whom) assert_string_equal(driver_text("facing"), whom)

TEST(the_picture_turns_for_player_2s_turn_and_their_stick_is_left_alone) {
    static const char *const files[] = {"[snake]\nrules = classic\n",
                                        "[snake]\nrules = classic\n" TABLE};
    g_autofree char *usual_hash = NULL;
    for (int is_table = 0; is_table < 2; is_table++) {
        play(files[is_table], "snake", "2 players");
        assert_faces("player1");
        assert_int_equal(ways_of("2P"), UPRIGHT);
        driver_hold(1, HELD_UP, 0);
        driver_wait_for("countdown");
        assert_faces(is_table ? "player2" : "player1");
        assert_int_equal(ways_of("PLAYER 2"), is_table ? TURNED : UPRIGHT);
        driver_wait_for("play");
        driver_hold(40, 0, HELD_UP);
        assert_int_equal(ways_of("1P"), is_table ? TURNED : UPRIGHT);
        usual_hash = usual_hash ? usual_hash : g_strdup(driver_text("match.hash"));
        assert_string_equal(driver_text("match.hash"), usual_hash);
    }
}

TEST(on_a_shared_field_the_far_stick_is_reversed_and_the_replay_holds_the_fields_directions) {
    static const unsigned pushes[][2] = {{HELD_DOWN, HELD_UP},
                                         {HELD_LEFT, HELD_RIGHT},
                                         {HELD_UP | HELD_RIGHT, HELD_DOWN | HELD_LEFT}};
    g_autofree char *usual_hash = NULL;
    g_autofree char *usual_replay = NULL;
    for (int is_table = 0; is_table < 2; is_table++) {
        play(is_table ? ARCADE_RULES TABLE : ARCADE_RULES, "dodger", "2 players");
        for (int i = 0; i < COUNT_OF(pushes); i++) {
            driver_hold(20, HELD_UP, pushes[i][is_table]);
        }
        int way = is_table ? -1 : 1;
        driver_step(&(struct panel){{{0}, {.axis_x = 400 * way, .axis_y = -300 * way}}});
        driver_step(&(struct panel){{{0}, {.move_x = 9 * way, .move_y = 5 * way}}});
        assert_faces(is_table ? "both" : "player1");
        assert_int_equal(ways_of("1P"), UPRIGHT);
        assert_int_equal(ways_of("2P"), is_table ? TURNED : UPRIGHT);
        usual_hash = usual_hash ? usual_hash : g_strdup(driver_text("match.hash"));
        assert_string_equal(driver_text("match.hash"), usual_hash);

        driver_wait_for("name-entry");
        const struct score *score = store_scores(driver_store())->pdata[0];
        usual_replay = usual_replay ? usual_replay : g_strdup(score->replay);
        assert_string_equal(score->replay, usual_replay);
    }
    assert_faces("player1");
    driver_hold(TICKS_PER_SECOND, 0, 0);
    driver_press(0, HELD_START);
    assert_page("name-entry");
    assert_faces("player2");
}

TEST(a_game_seen_from_the_side_gives_each_end_a_picture_and_leaves_the_stick_alone) {
    g_autofree char *usual_hash = NULL;
    for (int is_table = 0; is_table < 2; is_table++) {
        play(is_table ? ARCADE_RULES TABLE : ARCADE_RULES, "fighter", "2 players");
        driver_hold(200, 0, HELD_LEFT);
        assert_int_equal(ways_of("1P"), is_table ? BOTH : UPRIGHT);
        usual_hash = usual_hash ? usual_hash : g_strdup(driver_text("match.hash"));
        assert_string_equal(driver_text("match.hash"), usual_hash);
    }
}

TEST(a_headline_over_a_shared_field_is_written_both_ways) {
    driver_start(ARCADE_RULES TABLE);
    driver_choose("dodger");
    driver_pick("2 players");
    driver_wait_for("countdown");
    assert_int_equal(ways_of("3"), BOTH);
}

TEST(the_menu_faces_whoever_pressed_last_and_a_touch_turns_with_it) {
    driver_start(TABLE);
    driver_press(1, HELD_COIN);
    assert_faces("player1");
    driver_press(1, HELD_RIGHT);
    driver_press(1, HELD_LEFT);
    driver_hold(40, 0, 0);
    assert_int_equal(ways_of("Choose"), TURNED);
    // The last card is at the far player's right, which is the screen's left.
    driver_touch(0.1, 0.5);
    assert_string_equal(driver_text("selected"), games[game_count - 1]->id);
    driver_press_service();
    assert_faces("player1");
}

TEST(a_lone_player_at_the_far_end_has_the_picture_whatever_the_near_end_does) {
    driver_start(ARCADE_RULES TABLE);
    driver_choose("dodger");
    driver_press(1, HELD_BUTTON1);
    driver_wait_for("play");
    driver_press(0, HELD_LEFT);
    assert_int_equal(ways_of("1P"), TURNED);
}

TEST(in_a_linked_match_the_picture_and_the_stick_suit_the_one_player_who_is_here) {
    driver_start(TABLE);
    // The joiner is player 2 of the match, and sits at the near panel.
    struct playthrough joined = {.setup.collection = driver_collection(),
                                 .mode = &(struct game_mode){.people = 2},
                                 .is_linked = true,
                                 .local_player = 1,
                                 .side = 1};
    struct cocktail cocktail = {0};
    cocktail_follow(&cocktail, PAGE_LINK_PLAY, false, &joined, &(struct player_input){0});
    assert_string_equal(cocktail_describe(&cocktail), "player1");
    assert_int_equal(cocktail_steer(&joined, 0, (struct controls){HELD_UP}).held, HELD_UP);
}

RUN_TESTS(T(in_a_linked_match_the_picture_and_the_stick_suit_the_one_player_who_is_here),
          T(the_picture_turns_for_player_2s_turn_and_their_stick_is_left_alone),
          T(on_a_shared_field_the_far_stick_is_reversed_and_the_replay_holds_the_fields_directions),
          T(a_game_seen_from_the_side_gives_each_end_a_picture_and_leaves_the_stick_alone),
          T(a_headline_over_a_shared_field_is_written_both_ways),
          T(the_menu_faces_whoever_pressed_last_and_a_touch_turns_with_it),
          T(a_lone_player_at_the_far_end_has_the_picture_whatever_the_near_end_does))
