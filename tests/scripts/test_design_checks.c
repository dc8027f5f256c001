// scripts/check-includes, check-calls and check-colours pass a small good source tree, and refuse
// it once a bad file is added.
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

#include "support/testing.h"

struct file {
    const char *path, *text;
};

static const struct file good_tree[] = {
    {"base/rng.h", "#include <stdint.h>\nint rng(int seed);\n"},
    {"base/rng.c", "int rng(int seed) { return seed * 3; }\n"},
    {"base/log.c", "#include <stdio.h>\nvoid log_line(const char *text) { puts(text); }\n"},
    {"gfx/draw.h", "int draw(int x);\n"},
    {"gfx/draw.c", "int draw(int x) { return x; }\n"},
    {"engine/rules.h", "#include \"base/rng.h\"\n"},
    {"engine/game.h", "#include \"gfx/draw.h\"\n"},
    {"games/list.h", ""},
    {"games/pong/rules/rules.h", "#include \"engine/rules.h\"\n"},
    {"games/pong/rules/rules.c", "#include <math.h>\n#include \"games/pong/rules/rules.h\"\n"
                                 "const char *const names[] = {\"left\", \"right\"};\n"
                                 "double step(int x) { return sqrt(rng(x)); }\n"},
    // The rules do not call this computer player, so it may round.
    {"games/pong/ai/bot.c", "#include <math.h>\ndouble aim(double x) { return sin(x); }\n"},
    {"games/pong/render/view.h", "#include \"engine/game.h\"\n"},
    {"platform/net.c", "#include <sys/socket.h>\nint net(void) { return socket(0, 0, 0); }\n"},
    // These two name each other's constants, which is no call.
    {"cabinet/menu.c", "extern const int title; const int menu = 1; const int *next = &title;\n"},
    {"cabinet/title.c", "extern const int menu; const int title = 1; const int *back = &menu;\n"},
};

static const char check_includes[] = "\"$0/scripts/check-includes\" src";
static const char check_colours[] = "\"$0/scripts/check-colours\" src";
static const char check_calls[] =
    "for file in $(find src -name '*.c'); do\n"
    "    test -e ${file%c}o || cc -w -O2 -Isrc -c $file -o ${file%c}o\n"
    "done\n"
    "\"$0/scripts/check-calls\" src $(find src -name '*.o')";

static const char *write_source(struct file file) {
    g_autofree char *name = g_build_filename("src", file.path, NULL);
    return testing_file(name, file.text, -1);
}

// Runs a check on the good tree with up to two more files. It must fail with the message, or pass
// if the message is NULL.
static void expect(const char *check, const char *message, struct file first, struct file second) {
    for (size_t i = 0; i < G_N_ELEMENTS(good_tree); i++) {
        write_source(good_tree[i]);
    }
    const char *added[] = {first.path ? write_source(first) : NULL,
                           second.path ? write_source(second) : NULL};
    g_autofree char *repository = g_get_current_dir();
    g_autofree char *errors = NULL;
    int status;
    assert_true(g_spawn_sync(testing_path("."),
                             (char *[]){"sh", "-ec", (char *)check, repository, NULL}, NULL,
                             G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &errors, &status, NULL));
    for (int i = 0; i < 2 && added[i]; i++) {
        g_autofree char *object = g_strdup(added[i]);
        object[strlen(object) - 1] = 'o';
        remove(object);
        remove(added[i]);
    }
    if (message) {
        assert_contains(errors, message);
    } else {
        assert_string_equal(errors, "");
    }
    assert_int_equal(WEXITSTATUS(status), message != NULL);
}

static void refuse(const char *check, const char *path, const char *text, const char *message) {
    expect(check, message, (struct file){path, text}, (struct file){0});
}

TEST(the_good_tree_passes) {
    expect(check_includes, NULL, (struct file){0}, (struct file){0});
    expect(check_calls, NULL, (struct file){0}, (struct file){0});
}

TEST(includes_point_down_and_never_in_a_circle) {
    refuse(check_includes, "gfx/bad.c", "\n#include \"engine/game.h\"", "bad.c:2: gfx/ may not");
    refuse(check_includes, "engine/bad.c", "# include <games/list.h>", "engine/ may not");
    refuse(check_includes, "base/bad.c", "#include \"base/../gfx/draw.h\"", "no known layer");
    refuse(check_includes, "misc/bad.c", "#include \"base/rng.h\"", "no known layer");
    refuse(check_includes, "supervisor/bad.c", "#include \"gfx/draw.h\"", "nothing but base/");
    expect(check_includes, "circle: gfx/a.h -> gfx/b.h -> gfx/a.h",
           (struct file){"gfx/a.h", "#include \"gfx/b.h\""},
           (struct file){"gfx/b.h", "#include \"gfx/a.h\""});
}

TEST(a_games_headers_are_its_own) {
    const char *include = "#include \"games/pong/rules/rules.h\"";
    refuse(check_includes, "cabinet/bad.c", include, "only the game's own folder");
    refuse(check_includes, "games/bad.c", include, "only the game's own folder");
    refuse(check_includes, "games/golf/bad.c", include, "only the game's own folder");
    refuse(check_includes, "games/pong/bad.c", "#include \"games/list.h\"", "the other games");
}

TEST(only_the_platform_touches_devices_and_sockets) {
    refuse(check_includes, "link/bad.c", "#include <sys/socket.h>", "only platform/");
    refuse(check_includes, "sound/bad.c", "#include <alsa/asoundlib.h>", "only platform/");
    refuse(check_includes, "input/bad.c", "#include <linux/input.h>", "only platform/");
    refuse(check_calls, "link/bad.c", "int socket(); int f(void) { return socket(); }",
           "as socket does");
    refuse(check_calls, "input/bad.c", "int libevdev_new(); int f(void) { return libevdev_new(); }",
           "as libevdev_new does");
}

TEST(rules_and_ai_include_nothing_impure) {
    refuse(check_includes, "games/pong/rules/bad.c", "#include \"gfx/draw.h\"",
           "includes gfx/draw.h");
    refuse(check_includes, "games/pong/ai/bad.c", "#include <time.h>", "includes <time.h>");
    refuse(check_includes, "games/pong/ai/bad.c", "#include \"games/pong/render/view.h\"",
           "includes games/pong/render/view.h");
    refuse(check_includes, "games/pong/rules/bad.h", "#include \"engine/game.h\"",
           "includes engine/game.h -> gfx/draw.h");
    expect(check_includes, "includes base/bad.h -> <glib.h>",
           (struct file){"games/pong/ai/bad.c", "#include \"base/bad.h\""},
           (struct file){"base/bad.h", "#include <glib.h>"});
}

TEST(rules_and_ai_call_nothing_impure) {
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"#include <stdlib.h>\nvoid *f(void) { return malloc(4); }", "uses malloc"},
        {"#include <stdlib.h>\nint f(void) { return rand(); }", "uses rand"},
        {"long time(); long f(void) { return time(0); }", "uses time"},
        {"int f(void) { static int calls; return calls++; }", "writable global calls"},
        {"int lives = 3;", "writable global lives"},
        {"_Thread_local int lives;", "writable global lives"},
        {"extern const int menu; int f(void) { return menu; }", "uses cabinet/menu.c"},
        {"int draw(int); int f(void) { return draw(1); }", "uses gfx/draw.c"},
        {"void log_line(char *); void f(void) { log_line(0); }", "base/log.c, which uses puts"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        refuse(check_calls, "games/pong/rules/bad.c", cases[i].text, cases[i].message);
        refuse(check_calls, "games/pong/ai/bad.c", cases[i].text, cases[i].message);
    }
}

TEST(the_rules_reach_nothing_that_rounds) {
    refuse(check_calls, "games/pong/rules/bad.c",
           "#include <math.h>\ndouble f(double x) { return hypot(x, 2); }", "calls hypot");
    refuse(check_calls, "games/pong/rules/bad.c",
           "double aim(double); double f(void) { return aim(1); }",
           "uses games/pong/ai/bot.c, which calls sin");
}

TEST(calls_never_go_in_a_circle) {
    expect(check_calls, "gfx/a.c: calls go in a circle: -> gfx/b.c (b) -> gfx/a.c (a)",
           (struct file){"gfx/a.c", "void b(void); void a(void) { b(); }"},
           (struct file){"gfx/b.c", "void a(void); void b(void) { a(); }"});
}

TEST(drawing_code_takes_its_colours_from_a_palette) {
    expect(check_colours, NULL, (struct file){"games/pong/render/palette.h", "BALL = 0xffd23f,"},
           (struct file){"games/pong/render/ball.c", "fill(BALL, pixel & 0xff000000);"});
    refuse(check_colours, "games/pong/render/ball.c", "\nfill(0xffd23f);",
           "ball.c:2: give the colour 0xffd23f a name");
    refuse(check_colours, "cabinet/pages/bad.h", "SKY = 0x00AAFFU,", "0x00AAFFU");
}

RUN_TESTS(T(drawing_code_takes_its_colours_from_a_palette), T(the_good_tree_passes),
          T(includes_point_down_and_never_in_a_circle), T(a_games_headers_are_its_own),
          T(only_the_platform_touches_devices_and_sockets), T(rules_and_ai_include_nothing_impure),
          T(rules_and_ai_call_nothing_impure), T(the_rules_reach_nothing_that_rounds),
          T(calls_never_go_in_a_circle))
