#include "supervisor/children.h"

#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/common.h"
#include "base/log.h"
#include "supervisor/boot/data.h"
#include "supervisor/boot/drivers.h"
#include "supervisor/boot/splash.h"
#include "supervisor/boot/system.h"
#include "supervisor/game.h"
#include "supervisor/network/network.h"
#include "supervisor/power.h"
#include "supervisor/process.h"
#include "supervisor/update/update.h"
#include "supervisor/usb_drive.h"
#include "supervisor/watchdog.h"

enum {
    ROUND_MILLISECONDS = 200,
    BOOT_ROUND_MILLISECONDS = 10,
    SCAN_MILLISECONDS = 2000,
};

struct udev_daemon {
    pid_t process; // This is 0 while udev waits to be started.
    struct respawn respawn;
};

static void supervise_udev(struct udev_daemon *udev) {
    if (!udev->process && respawn_is_due(&udev->respawn)) {
        udev->process = drivers_start_udev();
        respawn_started(&udev->respawn);
    }
}

static void reap_children(struct game *game, struct udev_daemon *udev, struct network *network,
                          struct update *update) {
    int status;
    for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (ended == game->process) {
            game_ended(game, status);
            splash_take_over();
        } else if (ended == udev->process) {
            log_line("udev has ended, and will be started again");
            udev->process = 0;
            respawn_ended(&udev->respawn);
        } else if (ended == network->process) {
            network_ended(network);
        } else if (ended == update->process) {
            update_install_ended(update, status);
        }
    }
}

static void shut_down(struct game *game) {
    game_stop(game);
    power_off();
}

static void restart(struct game *game) {
    game_stop(game);
    power_reboot();
}

// A USB drive can be slow, so a child process does the work and sends the answer.
static void serve_usb_drive(int socket, struct request request, const char *disk) {
    pid_t process = fork();
    if (process == 0) {
        request.value = request.kind == REQUEST_MOUNT_USB_DRIVE ? usb_drive_mount(disk)
                        : request.kind == REQUEST_RESTORE_FILES
                            ? usb_drive_restore_files((int)request.value)
                            : usb_drive_unmount();
        send(socket, &request, sizeof(request), MSG_DONTWAIT);
        _exit(0);
    } else if (process < 0) {
        log_errno("cannot start a process for the USB drive");
        request.value = false;
        send(socket, &request, sizeof(request), MSG_DONTWAIT);
    }
}

static void serve(int socket, struct game *game, struct network *network, struct update *update,
                  const char *disk) {
    for (struct request request;
         recv(socket, &request, sizeof(request), MSG_DONTWAIT) == sizeof(request);) {
        if (request.kind == REQUEST_HEARTBEAT) {
            game_on_heartbeat(game, request.value);
            drivers_load_for_sound();
        } else if (request.kind == REQUEST_HOLD_SCREEN ||
                   request.kind == REQUEST_HOLD_ARCADE_SCREEN) {
            splash_hold_card(game->process, (int)request.value,
                             request.kind == REQUEST_HOLD_ARCADE_SCREEN);
        } else if (request.kind == REQUEST_SET_TIME) {
            power_set_time(request.value);
        } else if (request.kind == REQUEST_SET_NETWORK) {
            network_request(network, request.network);
        } else if (request.kind == REQUEST_POWER_OFF) {
            shut_down(game);
        } else if (request.kind == REQUEST_REBOOT) {
            restart(game);
        } else if (request.kind == REQUEST_INSTALL_UPDATE) {
            update_install(update);
        } else if (request.kind == REQUEST_DISMISS_UPDATE) {
            update_dismiss(update);
        } else if (request.kind == REQUEST_FORMAT_DATA) {
            game_stop(game);
            splash_take_over();
            game->data = data_format(disk);
        } else if (request.kind == REQUEST_MOUNT_USB_DRIVE ||
                   request.kind == REQUEST_UNMOUNT_USB_DRIVE ||
                   request.kind == REQUEST_RESTORE_FILES) {
            serve_usb_drive(socket, request, disk);
        }
    }
}

void children_supervise(const char *disk) {
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGCHLD);
    sigprocmask(SIG_BLOCK, &endings, NULL);
    int signals = signalfd(-1, &endings, SFD_CLOEXEC | SFD_NONBLOCK);
    int sockets[2] = {-1, -1};
    socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets);

    // The drivers load while the data partition is checked.
    drivers_load_for_game();
    struct game game = {.socket = sockets[1], .data = data_mount(disk)};
    splash_load_owners();
    drivers_wait_for_screen();
    struct udev_daemon udev = {0};
    struct network network = {0};
    struct update update = update_start(sockets[0], system_slot());
    game.system = slot_folder(update.running);
    for (int64_t next_scan = 0;;) {
        supervise_udev(&udev);
        game.update = update.state;
        if (game_supervise(&game)) {
            watchdog_feed();
        }
        // These can take a moment, so the heartbeats are read before the game is next judged.
        network_supervise(&network);
        if (!update_supervise(&update, &game)) {
            restart(&game);
        }
        struct pollfd watched[] = {
            {signals, POLLIN, 0}, {sockets[0], POLLIN, 0}, {drivers_descriptor(), POLLIN, 0}};
        poll(watched, COUNT_OF(watched),
             drivers_supervise() ? BOOT_ROUND_MILLISECONDS : ROUND_MILLISECONDS);
        serve(sockets[0], &game, &network, &update, disk);
        for (struct signalfd_siginfo ending; read(signals, &ending, sizeof(ending)) > 0;) {
        }
        reap_children(&game, &udev, &network, &update);
        if (process_clock() >= next_scan) {
            next_scan = process_clock() + SCAN_MILLISECONDS;
            watchdog_scan();
            power_scan_for_buttons();
        }
        if (power_button_was_pressed()) {
            shut_down(&game);
        }
    }
}
