// Tests the supervisor's main loop on a fake clock, with fake children. This file stands in for
// everything that would act on the machine. Times are in milliseconds.
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "supervisor/boot/card.h"
#include "supervisor/boot/data.h"
#include "supervisor/boot/drivers.h"
#include "supervisor/boot/splash.h"
#include "supervisor/boot/system.h"
#include "supervisor/children.h"
#include "supervisor/game.h"
#include "supervisor/network/addressing.h"
#include "supervisor/network/name_servers.h"
#include "supervisor/power.h"
#include "supervisor/process.h"
#include "supervisor/update/install.h"
#include "supervisor/usb_drive.h"
#include "supervisor/watchdog.h"
#include "support/testing.h"

#define UNUSED G_GNUC_UNUSED

enum {
    UDEV,
    GAME,
    DHCPCD,
    FIRST_PROCESS = 100,
    START_LIMIT = 32,
    FOR_EVER = 1000 * 1000 * 1000,
};

static struct child {
    int lives[START_LIMIT]; // Each start lasts this long. With 0, it ends at once.
    int64_t starts[START_LIMIT];
    bool safe[START_LIMIT];
    int count;
    int64_t ends_at;
    bool running;
    bool ignores_sigterm;
} children[3];

// The game sends each of these at its time. The list ends with a time of 0.
static const struct timed_request {
    int64_t at;
    struct network_request network;
} * requests;
static GString *network_events;

// The running system is in SLOT_B.
static struct card {
    struct slots slots;
    int64_t busy_until;                      // Another process writes to the card until then.
    int64_t unhealthy_from, unhealthy_until; // The game's heartbeats say so between these times.
    int64_t dismiss_at, install_at;          // The game sends these requests, unless they are 0.
    int64_t written_at, rebooted_at;
    char told_at_start[32];
} card;

static int64_t now, end;
static int game_socket;
static bool game_hangs;
static struct request usb_request; // The game sends this once, if its value is not 0.
static jmp_buf finished;

int64_t process_clock(void) {
    return now;
}

// As SIGCHLD would, a child that has ended cuts the wait short.
int poll(struct pollfd *watched UNUSED, nfds_t count UNUSED, int timeout) {
    int64_t wake_at = now + timeout;
    for (int i = 0; i < COUNT_OF(children); i++) {
        wake_at = children[i].running ? MIN(wake_at, children[i].ends_at) : wake_at;
    }
    now = MAX(now, wake_at);
    if (now >= end) {
        longjmp(finished, 1);
    }
    struct request heartbeat = {REQUEST_HEARTBEAT,
                                now < card.unhealthy_from || now >= card.unhealthy_until};
    assert_true(!children[GAME].running || write(game_socket, &heartbeat, sizeof(heartbeat)) > 0);
    for (; requests && requests->at && requests->at <= now; requests++) {
        struct request request = {REQUEST_SET_NETWORK, .network = requests->network};
        assert_true(write(game_socket, &request, sizeof(request)) > 0);
    }
    if (usb_request.value) {
        assert_true(write(game_socket, &usb_request, sizeof(usb_request)) > 0);
        usb_request.value = 0;
    }
    if (now == card.dismiss_at || now == card.install_at) {
        struct request request = {now == card.install_at ? REQUEST_INSTALL_UPDATE
                                                         : REQUEST_DISMISS_UPDATE};
        assert_true(!now || write(game_socket, &request, sizeof(request)) > 0);
    }
    return 0;
}

pid_t waitpid(pid_t process UNUSED, int *status, int options UNUSED) {
    for (int i = 0; i < COUNT_OF(children); i++) {
        if (children[i].running && now >= children[i].ends_at) {
            children[i].running = false;
            *status = W_EXITCODE(1, 0);
            return FIRST_PROCESS + i;
        }
    }
    return 0;
}

pid_t fork(void) {
    errno = ENOMEM;
    return -1;
}

static pid_t start(int index) {
    struct child *child = &children[index];
    assert_false(child->running);
    assert_true(child->count < START_LIMIT);
    child->running = true;
    child->ends_at = now + child->lives[child->count];
    child->starts[child->count++] = now;
    return FIRST_PROCESS + index;
}

pid_t drivers_start_udev(void) {
    return start(UDEV);
}

pid_t process_start_game(const char *const *command, const char *const *environment, int socket) {
    game_socket = socket;
    assert_true(g_strv_contains(environment, REQUEST_SYSTEM_VARIABLE "=/boot/system-b"));
    for (; *environment; environment++) {
        sscanf(*environment, REQUEST_UPDATE_VARIABLE "=%9s", card.told_at_start);
    }
    pid_t process = start(GAME);
    children[GAME].safe[children[GAME].count - 1] = g_strv_contains(command, "--safe");
    return process;
}

static void note(const char *event) {
    assert_non_null(network_events);
    g_string_append_printf(network_events, "%s@%d ", event, (int)(now / 1000));
}

pid_t addressing_start(const struct network_request *request) {
    note(request->address ? "fixed" : "dhcp");
    return start(DHCPCD);
}

void addressing_reset(void) {
    assert_false(children[DHCPCD].running);
    note("down");
}

void drivers_load_for_network(void) {
    note("drivers");
}

int kill(pid_t process, int number) {
    if (process == FIRST_PROCESS + GAME && (number == SIGTERM || game_hangs)) {
        return 0;
    }
    assert_int_equal(abs(process), FIRST_PROCESS + DHCPCD);
    if (number == SIGKILL || !children[DHCPCD].ignores_sigterm) {
        children[DHCPCD].ends_at = now;
    }
    return 0;
}

enum data_state data_mount(const char *disk UNUSED) {
    return DATA_FINE;
}

bool power_button_was_pressed(void) {
    return false;
}

// NOLINTNEXTLINE(clang-diagnostic-reserved-identifier): the linker chooses the name.
struct slots __wrap_slots_read(const char *folder UNUSED) {
    return card.slots;
}

// NOLINTNEXTLINE(clang-diagnostic-reserved-identifier): the linker chooses the name.
bool __wrap_slots_write(const char *folder UNUSED, struct slots slots) {
    card.slots = slots;
    card.written_at = now;
    return true;
}

bool card_begin_writing(void) {
    errno = EWOULDBLOCK;
    return now >= card.busy_until;
}

void power_reboot(void) {
    card.rebooted_at = now;
    longjmp(finished, 1);
}

// The loop calls these, but they have no part in the tests.
// clang-format off
int drivers_descriptor(void) { return -1; }
void drivers_load_for_game(void) {}
void drivers_load_for_sound(void) {}
bool drivers_supervise(void) { return false; }
void drivers_wait_for_screen(void) {}
void splash_load_owners(void) {}
void splash_take_over(void) {}
void power_scan_for_buttons(void) {}
void watchdog_feed(void) {}
void watchdog_scan(void) {}
enum slot system_slot(void) { return SLOT_B; }
bool card_end_writing(void) { return true; }
bool install_remove_files(const char *folder UNUSED, const char *pattern UNUSED) { return true; }
int process_finish(pid_t process UNUSED, int seconds UNUSED) { return 0; }

// Nothing in these tests should lead to the rest.
pid_t process_fork(void) { abort(); }
enum install_result install_system(const struct installation *installation UNUSED) { abort(); }
enum data_state data_format(const char *disk UNUSED) { abort(); }
void power_off(void) { abort(); }
void splash_hold_card(pid_t game UNUSED, int descriptor UNUSED, bool is_arcade_monitor UNUSED) { abort(); }
void power_set_time(int64_t seconds UNUSED) { abort(); }
bool usb_drive_mount(const char *boot_disk UNUSED) { abort(); }
bool usb_drive_unmount(void) { abort(); }
bool usb_drive_restore_files(int backup_number UNUSED) { abort(); }
// clang-format on

// Runs the supervisor with one child that lives as given, and another that never ends. Checks the
// seconds at which the first one starts.
static void assert_starts(int index, struct child child, int seconds, const char *wanted) {
    children[index] = child;
    children[!index] = (struct child){.lives = {FOR_EVER}};
    now = 0;
    end = seconds * 1000L;
    if (!setjmp(finished)) {
        children_supervise("sda");
    }
    GString *starts = g_string_new(NULL);
    for (int i = 0; i < children[index].count; i++) {
        g_string_append_printf(starts, "%g ", (double)children[index].starts[i] / 1000);
    }
    assert_string_equal(starts->str, wanted);
    g_string_free(starts, TRUE);
    assert_int_equal(children[!index].count, 1);
}

TEST(a_child_that_cannot_start_is_tried_less_and_less_often_but_never_given_up) {
    for (int index = UDEV; index <= GAME; index++) {
        assert_starts(index, (struct child){0}, 130, "0 1 2 3 5 9 17 33 63 93 123 ");
    }
}

TEST(a_child_that_has_run_for_a_minute_is_started_at_once_and_its_past_is_forgotten) {
    for (int index = UDEV; index <= GAME; index++) {
        struct child child = {.lives = {[6] = 60000, [9] = FOR_EVER}};
        assert_starts(index, child, 130, "0 1 2 3 5 9 17 77 78 79 ");
    }
}

TEST(the_game_is_in_safe_mode_for_good_after_three_quick_endings) {
    struct child child = {.lives = {5000, 5000, 5000, 60000, FOR_EVER}};
    assert_starts(GAME, child, 100, "0 5 10 15 75 ");
    for (int i = 0; i < children[GAME].count; i++) {
        assert_int_equal(children[GAME].safe[i], i >= 3);
    }
}

static void assert_network(struct child dhcpcd, const struct timed_request *list,
                           const char *wanted) {
    children[DHCPCD] = dhcpcd;
    requests = list;
    network_events = g_string_new(NULL);
    assert_starts(GAME, (struct child){.lives = {FOR_EVER}}, 40, "0 ");
    assert_string_equal(network_events->str, wanted);
    g_string_free(g_steal_pointer(&network_events), TRUE);
    children[DHCPCD] = (struct child){0};
    requests = NULL;
}

static const struct child steady = {.lives = {FOR_EVER, FOR_EVER, FOR_EVER}};

TEST(a_hang_is_three_seconds_of_silence_or_longer_on_a_machine_that_has_been_slow) {
    static const struct {
        int start, later_gap, timeout;
    } cases[] = {{500, 250, 3000},
                 {2000, 250, 3000},
                 {8000, 250, 12000},
                 {500, 2500, 5000},
                 {25000, 250, 30000}};
    game_hangs = true;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct game game = {.process = FIRST_PROCESS + GAME};
        now = cases[i].start;
        game_on_heartbeat(&game, true);
        now += cases[i].later_gap;
        game_on_heartbeat(&game, true);
        now += cases[i].timeout;
        game_supervise(&game);
        assert_int_equal(game.killed_at, 0);
        now++;
        game_supervise(&game);
        assert_int_equal(game.killed_at, now);
    }
    game_hangs = false;
}

TEST(nothing_of_the_network_is_touched_while_it_is_off) {
    assert_network(steady, (struct timed_request[]){{1000, {0}}, {0}}, "");
}

TEST(the_network_follows_each_change_and_ignores_a_repeat) {
    assert_network(steady,
                   (struct timed_request[]){{1000, {true}},
                                            {5000, {true}},
                                            {10000, {true, 0x0a000002, 24}},
                                            {20000, {0}},
                                            {30000, {true}},
                                            {0}},
                   "drivers@1 dhcp@1 down@10 fixed@10 down@20 dhcp@30 ");
}

TEST(a_dhcpcd_that_does_not_end_is_killed_and_one_that_dies_is_started_again) {
    assert_network((struct child){.lives = {FOR_EVER}, .ignores_sigterm = true},
                   (struct timed_request[]){{1000, {true}}, {10000, {0}}, {0}},
                   "drivers@1 dhcp@1 down@13 ");
    assert_network((struct child){.lives = {6000, 0, FOR_EVER}},
                   (struct timed_request[]){{1000, {true}}, {0}},
                   "drivers@1 dhcp@1 down@7 dhcp@7 down@7 dhcp@8 ");
}

static const struct slots on_trial = {SLOT_A, STAGE_TRYING};

// Runs the supervisor for ten minutes or until it reboots, and returns what became of the card.
static struct card run_with_card(struct card before, struct child game) {
    card = before;
    children[GAME] = game;
    children[UDEV] = steady;
    now = 0;
    end = 600 * 1000L;
    if (!setjmp(finished)) {
        children_supervise("sda");
    }
    struct card after = card;
    card = (struct card){0};
    return after;
}

static void assert_game_was_sent(enum request_kind kind, int64_t value) {
    struct request message;
    assert_int_equal(recv(game_socket, &message, sizeof(message), MSG_DONTWAIT), sizeof(message));
    assert_int_equal(message.kind, kind);
    assert_int_equal(message.value, value);
}

static void assert_kept_at(struct card after, int second) {
    assert_int_equal(after.written_at / 1000, second);
    assert_int_equal(after.slots.slot, SLOT_B);
    assert_int_equal(after.slots.stage, STAGE_KEPT);
    assert_int_equal(after.rebooted_at, 0);
    assert_game_was_sent(REQUEST_UPDATE_STATE, UPDATE_KEPT);
}

TEST(an_update_is_kept_after_twenty_unbroken_seconds_of_health) {
    struct card after = run_with_card((struct card){on_trial}, steady);
    assert_int_equal(strtol(after.told_at_start, NULL, 10), UPDATE_ON_TRIAL);
    assert_kept_at(after, 20);
    assert_kept_at(
        run_with_card((struct card){on_trial, .unhealthy_from = 15000, .unhealthy_until = 16000},
                      steady),
        36);
    assert_kept_at(
        run_with_card((struct card){on_trial}, (struct child){.lives = {19000, FOR_EVER}}), 39);
    assert_kept_at(run_with_card((struct card){on_trial, .busy_until = 200000}, steady), 200);
}

TEST(a_game_that_is_started_again_knows_that_the_update_was_kept) {
    struct card after =
        run_with_card((struct card){on_trial}, (struct child){.lives = {30000, 0, 0, FOR_EVER}});
    assert_kept_at(after, 20);
    assert_int_equal(strtol(after.told_at_start, NULL, 10), UPDATE_KEPT);
}

static void assert_given_up_at(struct card after, int second) {
    assert_int_equal(after.rebooted_at / 1000, second);
    assert_int_equal(after.written_at, 0);
}

TEST(a_trial_is_given_up_if_the_game_never_starts_keeps_ending_or_is_never_healthy) {
    assert_given_up_at(run_with_card((struct card){on_trial}, (struct child){0}), 2);
    assert_given_up_at(run_with_card((struct card){on_trial},
                                     (struct child){.lives = {19000, 19000, 19000, FOR_EVER}}),
                       57);
    assert_given_up_at(run_with_card((struct card){on_trial, .unhealthy_until = FOR_EVER}, steady),
                       180);
}

TEST(a_system_that_is_not_on_trial_is_never_given_up) {
    struct card after = run_with_card(
        (struct card){{SLOT_B, STAGE_TRYING}, .unhealthy_until = FOR_EVER}, (struct child){0});
    assert_int_equal(strtol(after.told_at_start, NULL, 10), UPDATE_FAILED);
    assert_int_equal(after.rebooted_at, 0);
    assert_int_equal(after.written_at, 0);
}

TEST(a_trial_can_be_neither_dismissed_nor_installed_over) {
    struct card after =
        run_with_card((struct card){on_trial, .dismiss_at = 1000, .install_at = 2000}, steady);
    assert_game_was_sent(REQUEST_INSTALL_UPDATE, INSTALL_BUSY);
    assert_kept_at(after, 20);
}

TEST(dismissing_an_outcome_clears_it_and_keeps_the_slot) {
    const enum stage outcomes[] = {STAGE_INTERRUPTED, STAGE_TRYING, STAGE_KEPT};
    for (int i = 0; i < COUNT_OF(outcomes); i++) {
        struct card after =
            run_with_card((struct card){{SLOT_B, outcomes[i]}, .dismiss_at = 1000}, steady);
        assert_int_equal(after.slots.slot, SLOT_B);
        assert_int_equal(after.slots.stage, STAGE_NONE);
    }
}

static void assert_resolv_conf(const char *folder, struct dhcp_event event, const char *wanted) {
    name_servers_update(folder, event);
    g_autofree char *path = g_build_filename(folder, "resolv.conf", NULL);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, wanted);
}

TEST(resolv_conf_has_the_name_servers_of_the_interfaces_that_are_up_and_nothing_else) {
    g_autofree char *folder = g_dir_make_tmp("marquee-XXXXXX", NULL);
    const char *first = "nameserver 10.0.0.1\nnameserver 10.0.0.2\nsearch bar.example lan\n";
    assert_resolv_conf(folder,
                       (struct dhcp_event){"BOUND", "eth0", "10.0.0.1 10.0.0.2", "bar.example lan"},
                       first);
    assert_resolv_conf(folder, (struct dhcp_event){"IPV4LL", "eth0"}, first);
    assert_resolv_conf(folder, (struct dhcp_event){"BOUND", "../eth0", "10.0.0.9"}, first);
    g_autofree char *both = g_strconcat(first, "nameserver 10.1.0.1\n", NULL);
    assert_resolv_conf(folder, (struct dhcp_event){"STATIC", "usb0", "10.1.0.1"}, both);
    assert_resolv_conf(folder, (struct dhcp_event){"NOCARRIER", "eth0"}, "nameserver 10.1.0.1\n");

    g_autofree char *long_word = g_strnfill(1000, 'a');
    g_autofree char *domains = g_strconcat("a\noptions $(b) ", long_word, "  lan", NULL);
    assert_resolv_conf(
        folder,
        (struct dhcp_event){"RENEW", "usb0", " x 10.1.0 10.1.0.1 10.1.0.2 10.1.0.3 10.1.0.4",
                            domains},
        "nameserver 10.1.0.1\nnameserver 10.1.0.2\nnameserver 10.1.0.3\nsearch lan\n");
    name_servers_forget_all(folder);
    assert_int_equal(rmdir(folder), 0);
}

TEST(a_request_for_the_usb_drive_fails_at_once_if_no_process_can_be_started) {
    const enum request_kind kinds[] = {REQUEST_MOUNT_USB_DRIVE, REQUEST_UNMOUNT_USB_DRIVE,
                                       REQUEST_RESTORE_FILES};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        usb_request = (struct request){kinds[i], 1};
        assert_starts(GAME, steady, 2, "0 ");
        assert_game_was_sent(kinds[i], false);
    }
}

RUN_TESTS(T(an_update_is_kept_after_twenty_unbroken_seconds_of_health),
          T(a_game_that_is_started_again_knows_that_the_update_was_kept),
          T(a_trial_is_given_up_if_the_game_never_starts_keeps_ending_or_is_never_healthy),
          T(a_system_that_is_not_on_trial_is_never_given_up),
          T(a_trial_can_be_neither_dismissed_nor_installed_over),
          T(dismissing_an_outcome_clears_it_and_keeps_the_slot),
          T(nothing_of_the_network_is_touched_while_it_is_off),
          T(a_hang_is_three_seconds_of_silence_or_longer_on_a_machine_that_has_been_slow),
          T(the_network_follows_each_change_and_ignores_a_repeat),
          T(a_dhcpcd_that_does_not_end_is_killed_and_one_that_dies_is_started_again),
          T(resolv_conf_has_the_name_servers_of_the_interfaces_that_are_up_and_nothing_else),
          T(a_child_that_cannot_start_is_tried_less_and_less_often_but_never_given_up),
          T(a_child_that_has_run_for_a_minute_is_started_at_once_and_its_past_is_forgotten),
          T(the_game_is_in_safe_mode_for_good_after_three_quick_endings),
          T(a_request_for_the_usb_drive_fails_at_once_if_no_process_can_be_started))
