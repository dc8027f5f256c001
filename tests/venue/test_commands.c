// Tests the venue with real processes and a real Mosquitto.
#include <poll.h>

#include "cli/common/cabinet_store.h"
#include "platform/net/mqtt.h"
#include "store/backup.h"
#include "store/books/books.h"
#include "store/restore.h"
#include "support/program.h"
#include "venue/broker.h"
#include "venue/cache.h"

static GPid running;
static int test_number;

static void stop_all(void) {
    stop_process(&running, SIGKILL);
    broker_stop();
}

static void begin(const char *broker_settings) {
    testing_before_removal = stop_all;
    stop_all();
    test_number++;
    broker_start(broker_settings);
}

// Each test has cabinets of its own. This returns the path of one's data folder or, with ".ini",
// its settings.
static const char *path_of(const char *cabinet, const char *ending) {
    g_autofree char *name = g_strdup_printf("%d-%s%s", test_number, cabinet, ending);
    return testing_path(name);
}

static void configure(const char *cabinet, const char *more) {
    g_autofree char *text = g_strdup_printf(
        "[cabinet]\nname = %s\n[network]\nenabled = yes\n[venue]\nbroker = 127.0.0.1:%d\n%s\n",
        cabinet, test_broker.port, more);
    assert_true(g_file_set_contents(path_of(cabinet, ".ini"), text, -1, NULL));
}

static const struct outcome *run_for(const char *command, const char *cabinet) {
    if (!g_file_test(path_of(cabinet, ".ini"), G_FILE_TEST_EXISTS)) {
        configure(cabinet, "");
    }
    g_autofree char *line = g_strdup_printf("%s --config %s --data %s", command,
                                            path_of(cabinet, ".ini"), path_of(cabinet, ""));
    return program_run(line);
}

// Syncs each of the cabinets, whose names are single letters.
static void sync_all(const char *cabinets) {
    for (; *cabinets; cabinets++) {
        const struct outcome *outcome = run_for("venue sync", (char[]){*cabinets, 0});
        if (outcome->status != 0) {
            fail_msg("%c cannot sync: %s", *cabinets, outcome->errors);
        }
    }
}

static void assert_sync_fails(const char *cabinet, const char *cause) {
    const struct outcome *outcome = run_for("venue sync", cabinet);
    assert_contains(outcome->errors, cause);
    assert_int_equal(outcome->status, 1);
}

// Runs a tool, which must succeed, and returns its output until the next call.
static const char *tool(const char *format, ...) {
    static char *output;
    va_list rest;
    va_start(rest, format);
    g_autofree char *line = g_strdup_vprintf(format, rest);
    va_end(rest);
    g_autofree char *errors = NULL;
    int status = -1;
    g_clear_pointer(&output, g_free);
    if (!g_spawn_command_line_sync(line, &output, &errors, &status, NULL) || status != 0) {
        fail_msg("%s failed: %s", line, errors);
    }
    return output;
}

static void clone_card(const char *from, const char *to) {
    tool("cp -a %s %s", path_of(from, ""), path_of(to, ""));
}

// A game of a greater length scores more.
static void add_game(const char *cabinet, const char *initials, int length, int coins) {
    static struct collection *collection;
    collection =
        collection
            ? collection
            : collection_open(games, testing_file("arcade.ini", "[dodger]\nrules = arcade\n", -1));
    struct score *score = play_score(collection, "dodger", 1, 300 + 200 * length, initials);
    struct store *store = cabinet_store_open(path_of(cabinet, ""));
    keep_score(store, score);
    int day = day_parse(score->date);
    for (int i = 0; i < coins; i++) {
        books_add_coin(store, day, true);
    }
    struct receipt receipt = books_add_purchase(store, day, "dodger", PURCHASE_PLAY);
    books_give_coins(store, &receipt, coins);
    store_close(store);
    score_destroy(score);
}

// With NULL initials, the tables are cleared.
static void delete_score(const char *cabinet, const char *initials) {
    struct store *store = cabinet_store_open(path_of(cabinet, ""));
    for (guint i = 0; initials && i < store_scores(store)->len; i++) {
        const struct score *score = store_scores(store)->pdata[i];
        if (strcmp(score->name, initials) == 0) {
            store_delete_score(store, score->id);
        }
    }
    if (!initials) {
        store_clear_scores(store);
    }
    store_close(store);
}

// Returns the JSON lines as "CABINET:VALUE" words, until the next call.
static const char *summarise(const struct outcome *outcome, const char *field) {
    static GString *text;
    text = text ? g_string_truncate(text, 0) : g_string_new(NULL);
    assert_int_equal(outcome->status, 0);
    g_auto(GStrv) lines = g_strsplit(outcome->out, "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        g_autoptr(json_t) row = json_loads(*line, 0, NULL);
        g_autofree char *value = json_dumps(json_object_get(row, field), JSON_ENCODE_ANY);
        g_string_append_printf(text, "%s%s:%s", text->len ? " " : "",
                               json_string_value(json_object_get(row, "cabinet")), value);
    }
    g_string_replace(text, "\"", "", 0);
    return text->str;
}

static const char *venue_scores(const char *cabinet) {
    g_autofree char *line =
        g_strconcat("scores --venue --json --data ", path_of(cabinet, ""), NULL);
    return summarise(program_run(line), "name");
}

static int compare_words(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// Returns each cabinet's coins as "CABINET:COINS" words, in order of their names.
static const char *venue_coins(const char *reader) {
    static char *sorted;
    g_auto(GStrv) words =
        g_strsplit(summarise(run_for("venue books --json", reader), "coins"), " ", -1);
    qsort(words, g_strv_length(words), sizeof(char *), compare_words);
    g_free(sorted);
    return sorted = g_strjoinv(" ", words);
}

// These are the retained messages that the last call of read_broker found, by topic.
static GHashTable *retained;

static void note_message(void *unused G_GNUC_UNUSED, const struct broker_message *message) {
    g_hash_table_insert(retained, g_strdup(message->topic),
                        g_strndup(message->bytes, message->size));
}

static struct broker *connect_as(const char *user) {
    struct venue_settings settings = {0};
    g_snprintf(settings.broker, sizeof(settings.broker), "127.0.0.1:%d", test_broker.port);
    g_strlcpy(settings.user, user, sizeof(settings.user));
    g_strlcpy(settings.password, user[0] ? "s3cret;#" : "", sizeof(settings.password));
    struct broker *broker = mqtt_create(&settings, NULL);
    assert_true(broker->connect(broker, NULL, NULL));
    return broker;
}

static void read_broker(const char *user) {
    g_clear_pointer(&retained, g_hash_table_unref);
    retained = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    struct broker *broker = connect_as(user);
    broker->on_message = note_message;
    assert_true(broker->fetch(broker, "marquee/#"));
    mqtt_destroy(broker);
}

// Returns the topic of a retained message that has this text and this part in its topic, or NULL.
static const char *find_topic(const char *part, const char *text) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, retained);
    for (void *topic, *message; g_hash_table_iter_next(&each, &topic, &message);) {
        if (strstr(topic, part) && strstr(message, text)) {
            return topic;
        }
    }
    return NULL;
}

static void await_message(const char *part, const char *text) {
    for (int i = 0; read_broker(""), !find_topic(part, text); i++) {
        assert_in_range(i, 0, 1500);
        g_usleep(20 * 1000);
    }
}

TEST(scores_and_takings_reach_the_others_and_are_sent_once) {
    begin(OPEN_BROKER);
    add_game("A", "ANN", 1, 2);
    add_game("B", "BOB", 2, 3);
    assert_string_equal(venue_scores("A"), "");
    sync_all("ABA");
    assert_string_equal(venue_scores("A"), "B:BOB A:ANN");
    assert_string_equal(venue_scores("B"), "B:BOB A:ANN");
    assert_string_equal(venue_coins("A"), "A:2 B:3");

    read_broker("");
    g_autofree char *list = g_strdup(g_hash_table_lookup(retained, find_topic("/scores", "ANN")));
    sync_all("A");
    read_broker("");
    assert_non_null(find_topic("/scores", list));

    configure("C", "name = else/where #1 +");
    add_game("C", "CAT", 3, 1);
    sync_all("CA");
    assert_string_equal(venue_scores("C"), "C:CAT");
    assert_string_equal(venue_scores("A"), "B:BOB A:ANN");
}

TEST(a_sync_that_cannot_be_saved_fails_and_names_the_file) {
    begin(OPEN_BROKER);
    add_game("A", "ANN", 1, 2);
    assert_int_equal(g_mkdir_with_parents(path_of("A", "/" VENUE_CACHE_NAME), 0700), 0);
    const struct outcome *outcome = run_for("venue sync", "A");
    assert_int_equal(outcome->status, 1);
    assert_non_null(strstr(outcome->errors, VENUE_CACHE_NAME));
}

TEST(an_outage_and_a_wiped_broker_lose_nothing_and_bring_back_no_deleted_score) {
    begin(OPEN_BROKER);
    add_game("A", "ANN", 1, 1);
    add_game("A", "BAD", 3, 1);
    sync_all("AB");
    broker_stop();
    delete_score("A", "BAD");
    add_game("B", "BOB", 2, 4);
    assert_sync_fails("B", "out of reach");
    assert_int_equal(run_for("venue books", "B")->status, 1);
    assert_string_equal(venue_scores("B"), "A:BAD A:ANN");

    broker_start(OPEN_BROKER);
    sync_all("B");
    assert_string_equal(venue_scores("B"), "A:BAD B:BOB A:ANN");
    sync_all("ABC");
    assert_string_equal(venue_scores("B"), "B:BOB A:ANN");
    assert_string_equal(venue_scores("C"), "B:BOB A:ANN");
    assert_string_equal(venue_coins("C"), "A:2 B:4");

    delete_score("A", NULL);
    sync_all("AB");
    assert_string_equal(venue_scores("B"), "B:BOB");
    read_broker("");
    // There are three statuses and lists, two months of books, and Bob's replay.
    assert_int_equal(g_hash_table_size(retained), 9);
}

TEST(clones_become_distinct_and_their_shared_past_counts_once) {
    for (int synced_first = 0; synced_first < 2; synced_first++) {
        begin(OPEN_BROKER);
        add_game("A", "OLD", 1, 10);
        sync_all(synced_first ? "A" : "");
        clone_card("A", "B");
        add_game("B", "BOB", 2, 2);
        clone_card("B", "C");
        add_game("A", "ANN", 3, 1);
        add_game("C", "CAT", 4, 4);
        sync_all("C");
        assert_string_equal(venue_coins("C"), synced_first ? "A:10 C:6" : "C:16");
        sync_all("BAC");
        assert_string_equal(venue_scores("C"), "C:CAT A:ANN B:BOB A:OLD");
        assert_string_equal(venue_coins("C"), "A:11 B:2 C:4");
    }
    // The original keeps its score when a clone is cleared, and takes it along when it deletes it.
    delete_score("B", NULL);
    sync_all("BC");
    assert_string_equal(venue_scores("C"), "C:CAT A:ANN A:OLD");
    delete_score("A", "OLD");
    sync_all("AC");
    assert_string_equal(venue_scores("C"), "C:CAT A:ANN");
}

TEST(a_store_that_was_moved_can_delete_what_its_old_self_published) {
    begin(OPEN_BROKER);
    add_game("A", "BAD", 1, 1);
    sync_all("A");
    clone_card("A", "B");
    delete_score("B", "BAD");
    sync_all("BC");
    assert_string_equal(venue_scores("C"), "");
}

TEST(a_copy_that_looks_like_its_original_is_found_out_by_the_broker) {
    begin(OPEN_BROKER);
    add_game("A", "OLD", 1, 5);
    tool("cp %s %s", path_of("A", "/marquee.db"), path_of("saved", ".db"));
    add_game("A", "ANN", 2, 1);
    // Each sync raises the session's number by a random step, so this stands for many of them.
    struct store *store = cabinet_store_open(path_of("A", ""));
    store_set(store, KIND_CABINET, "session", "5000");
    store_close(store);
    sync_all("A");
    tool("cp %s %s", path_of("saved", ".db"), path_of("A", "/marquee.db"));
    assert_contains(run_for("venue sync", "A")->errors, "copied or moved");
    add_game("A", "NEW", 3, 2);
    sync_all("A");
    assert_true(g_regex_match_simple("^A ....:NEW A:ANN A:OLD$", venue_scores("A"), 0, 0));
    assert_true(g_regex_match_simple("^A:6 A ....:2$",
                                     summarise(run_for("venue books --json", "A"), "coins"), 0, 0));
}

TEST(a_backup_has_no_secrets_and_what_is_restored_from_it_counts_once) {
    begin(OPEN_BROKER);
    add_game("A", "ANN", 1, 7);
    sync_all("A");
    struct settings *settings = settings_create();
    struct settings *scratch = settings_create();
    g_strlcpy(settings->venue.password, "s3cret", sizeof(setting_text));
    struct store *store = cabinet_store_open(path_of("A", ""));
    store_set(store, KIND_FILE_SETTING, "venue.password", "s3cret");
    struct backup backup = backup_take(store, settings, NULL);
    store_close(store);
    assert_null(strstr(backup.ini, "s3cret"));
    assert_null(contents_get(backup.contents, KIND_FILE_SETTING, "venue.password"));
    assert_null(contents_get(backup.contents, KIND_CABINET, CABINET_SECRET));

    add_game("B", "BOB", 2, 2);
    store = cabinet_store_open(path_of("B", ""));
    restore_parts(&backup, EVERY_PART, store, settings, scratch);
    store_close(store);
    assert_string_equal(settings->venue.password, "s3cret");
    sync_all("B");
    assert_true(g_regex_match_simple("^B:BOB .:ANN$", venue_scores("B"), 0, 0));
    assert_string_equal(venue_coins("B"), "A:7 B:2");
    backup_finish(&backup);
    settings_destroy(settings);
    settings_destroy(scratch);
}

// Publishes each message that was last read again, with `from` replaced in its topic and its text.
static void publish_altered(const char *from, const char *to) {
    struct broker *broker = connect_as("");
    GHashTableIter each;
    g_hash_table_iter_init(&each, retained);
    for (void *topic, *message; g_hash_table_iter_next(&each, &topic, &message);) {
        g_autoptr(GString) place = g_string_new(topic);
        g_autoptr(GString) text = g_string_new(message);
        g_string_replace(place, from, to, 0);
        g_string_replace(text, from, to, 0);
        assert_true(broker->publish(broker, place->str, text->str));
    }
    mqtt_destroy(broker);
}

TEST(forgeries_and_rubbish_change_nothing_and_are_overwritten) {
    begin(OPEN_BROKER);
    add_game("A", "ANN", 1, 2);
    add_game("A", "BAD", 2, 1);
    sync_all("AB");
    read_broker("");
    delete_score("A", "BAD");
    sync_all("AB");
    g_auto(GStrv) levels = g_strsplit(find_topic("/scores", "ANN"), "/", -1);
    g_autofree char *other_id = g_strdup(levels[3]);
    other_id[VENUE_ID_LENGTH - 1] = other_id[VENUE_ID_LENGTH - 1] == '0' ? '1' : '0';
    g_autofree char *huge = g_strnfill(SIGNED_SIZE_LIMIT, '[');
    // The first only sends the old messages again, deleted score and all.
    const char *const changes[][2] = {{"ANN", "ANN"},        {"\"score\":", "\"score\":9"},
                                      {levels[3], other_id}, {"\"revision\":", "\"revision\":9"},
                                      {"{\"key", huge},      {"\"", "\xff"}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        publish_altered(changes[i][0], changes[i][1]);
        sync_all("B");
        assert_string_equal(venue_scores("B"), "A:ANN");
    }
    assert_contains(run_for("venue books", "B")->errors, "forged or damaged");
    sync_all("AC");
    assert_string_equal(venue_scores("C"), "A:ANN");
    assert_string_equal(venue_coins("C"), "A:3");
}

TEST(a_score_that_fails_its_replay_is_never_shown) {
    begin(OPEN_BROKER);
    add_game("A", "ANN", 1, 1);
    struct store *store = cabinet_store_open(path_of("A", ""));
    const struct score *real = store_scores(store)->pdata[0];
    store_add_score(store, real->table, 999999, "LIE", NULL, real->replay);
    store_close(store);
    sync_all("A");
    assert_contains(run_for("venue sync", "B")->out, "failed their replays: 1");
    assert_string_equal(venue_scores("B"), "A:ANN");
}

TEST(a_name_stays_text_in_csv_and_in_topics) {
    begin(OPEN_BROKER);
    add_game("=1+1,%s#", "\033[H", 1, 1);
    assert_int_equal(run_for("venue sync", "=1+1,%s#")->status, 0);
    sync_all("B");
    assert_string_equal(venue_scores("B"), "=1+1,%s#: [H");
    assert_contains(run_for("venue books --csv", "B")->out,
                    "\r\n\"'=1+1,%s#\",2026-12-01,dodger,1,1,0,0\r\n");
}

TEST(with_the_network_off_nothing_is_sent) {
    begin(OPEN_BROKER);
    int port = 0;
    int listener = listen_on_free_port(&port);
    g_autofree char *ini = g_strdup_printf("[venue]\nbroker = 127.0.0.1:%d\n", port);
    assert_true(g_file_set_contents(path_of("A", ".ini"), ini, -1, NULL));
    assert_sync_fails("A", "enabled = yes");
    assert_int_equal(run_for("venue books", "A")->status, 1);
    assert_contains(run_for("run --display none --seconds 0.2", "A")->errors, "network is off");
    assert_int_equal(poll(&(struct pollfd){listener, POLLIN}, 1, 0), 0);
    close(listener);
}

TEST(under_the_manuals_acl_a_cabinet_writes_only_its_own_topics) {
    const char *passwords = testing_file("passwords", "", 0);
    for (const char *const *user = (const char *[]){"left", "right", "owner", NULL}; *user;
         user++) {
        tool("mosquitto_passwd -b %s %s 's3cret;#'", passwords, *user);
    }
    g_autofree char *settings =
        g_strdup_printf("password_file %s\nacl_file config/mosquitto/marquee.acl", passwords);
    begin(settings);
    add_game("A", "ANN", 1, 2);
    add_game("B", "BOB", 2, 3);
    assert_sync_fails("A", "user or the password");
    configure("A", "user = left\npassword = wrong");
    assert_sync_fails("A", "user or the password");
    configure("A", "user = left\npassword = s3cret;#");
    configure("B", "user = right\npassword = \"s3cret;#\"");
    configure("O", "user = owner\npassword = s3cret;#");
    sync_all("ABA");
    assert_string_equal(venue_scores("A"), "B:BOB A:ANN");
    assert_string_equal(venue_coins("O"), "A:2 B:3");
    assert_string_equal(venue_coins("A"), "A:2");

    read_broker("owner");
    struct broker *broker = connect_as("right");
    assert_true(broker->publish(broker, find_topic("/status", "\"B\""), ""));
    assert_false(broker->publish(broker, find_topic("/scores", "ANN"), ""));
    assert_int_equal(broker->state, VENUE_TOPICS_REFUSED);
    mqtt_destroy(broker);

    g_autofree char *check = g_strconcat("check-config ", path_of("A", ".ini"), NULL);
    assert_contains(program_run(check)->out, "venue.password = (hidden)");
}

static void make_certificate(const char *name, const char *more) {
    const char *path = testing_path(name);
    tool("openssl req -x509 -newkey ed25519 -nodes -keyout %s.key -out %s.crt -subj /CN=%s %s",
         path, path, name, more);
}

static void start_tls_broker(const char *name) {
    g_autofree char *settings = g_strdup_printf(OPEN_BROKER "\ncertfile %s.crt\nkeyfile %s.key",
                                                testing_path(name), testing_path(name));
    broker_start(settings);
}

TEST(tls_takes_only_the_owners_ca_and_says_what_is_wrong) {
    begin(OPEN_BROKER);
    make_certificate("ca", "");
    make_certificate("stranger", "");
    g_autofree char *signer =
        g_strdup_printf("-CA %s -CAkey %s", testing_path("ca.crt"), testing_path("ca.key"));
    g_autofree char *with_address =
        g_strconcat(signer, " -addext subjectAltName=IP:127.0.0.1", NULL);
    make_certificate("broker", with_address);
    make_certificate("elsewhere", signer);
    make_certificate("expired", "");
    tool("openssl x509 -in %s %s -clrext -days 0 -out %s.new", testing_path("expired.crt"), signer,
         testing_path("expired.crt"));
    tool("mv %s.new %s", testing_path("expired.crt"), testing_path("expired.crt"));

    add_game("A", "ANN", 1, 1);
    configure("A", "ca_file = ca.crt");
    assert_sync_fails("A", "uses TLS on this port");
    start_tls_broker("elsewhere");
    assert_sync_fails("A", "another name");
    // Newer versions of openssl make no certificate that has expired already, so this one ends in
    // the second in which it was made.
    g_usleep(G_USEC_PER_SEC);
    start_tls_broker("expired");
    assert_sync_fails("A", "has expired");
    start_tls_broker("broker");
    assert_sync_fails("B", "set ca_file");
    configure("B", "ca_file = stranger.crt");
    assert_sync_fails("B", "not signed by the CA");
    configure("B", "ca_file = none.crt");
    assert_sync_fails("B", "ca_file is missing");
    configure("B", "ca_file = ca.crt");
    sync_all("AB");
    assert_string_equal(venue_scores("B"), "A:ANN");
    broker_stop();
    assert_sync_fails("B", "connection was refused");
}

static void start_cabinet(const char *cabinet) {
    running = start_process((const char *[]){g_getenv("MARQUEE"), "run", "--display", "none",
                                             "--config", path_of(cabinet, ".ini"), "--data",
                                             path_of(cabinet, ""), NULL});
}

TEST(a_running_cabinet_reports_refills_the_broker_and_leaves_a_will) {
    begin(OPEN_BROKER);
    add_game("A", "ANN", 1, 1);
    add_game("B", "BOB", 2, 1);
    configure("A", "brokr = 1");
    sync_all("B");
    start_cabinet("A");
    await_message("/scores", "ANN");
    await_message("/status", "brokr");
    assert_sync_fails("A", "syncs by itself");
    for (int i = 0; strcmp(venue_scores("A"), "B:BOB A:ANN") != 0; i++) {
        assert_in_range(i, 0, 1000);
    }
    broker_start(OPEN_BROKER);
    await_message("/books/2026-12", "dodger");
    await_message("/status", "\"online\":true");
    stop_process(&running, SIGKILL);
    await_message("/status", "\"online\":false");
}

TEST(a_broker_that_never_answers_holds_up_neither_the_frames_nor_the_exit) {
    begin(OPEN_BROKER);
    kill(test_broker.process, SIGSTOP);
    const struct outcome *outcome = run_for("run --display none --seconds 0.5", "A");
    assert_int_equal(outcome->status, 0);
    assert_true(json_integer_value(json_object_get(outcome->last_line, "frames")) > 0);
}

RUN_TESTS(T(scores_and_takings_reach_the_others_and_are_sent_once),
          T(a_sync_that_cannot_be_saved_fails_and_names_the_file),
          T(an_outage_and_a_wiped_broker_lose_nothing_and_bring_back_no_deleted_score),
          T(clones_become_distinct_and_their_shared_past_counts_once),
          T(a_store_that_was_moved_can_delete_what_its_old_self_published),
          T(a_copy_that_looks_like_its_original_is_found_out_by_the_broker),
          T(a_backup_has_no_secrets_and_what_is_restored_from_it_counts_once),
          T(forgeries_and_rubbish_change_nothing_and_are_overwritten),
          T(a_score_that_fails_its_replay_is_never_shown),
          T(a_name_stays_text_in_csv_and_in_topics), T(with_the_network_off_nothing_is_sent),
          T(under_the_manuals_acl_a_cabinet_writes_only_its_own_topics),
          T(tls_takes_only_the_owners_ca_and_says_what_is_wrong),
          T(a_running_cabinet_reports_refills_the_broker_and_leaves_a_will),
          T(a_broker_that_never_answers_holds_up_neither_the_frames_nor_the_exit))
