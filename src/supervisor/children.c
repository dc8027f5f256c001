#include "supervisor/children.h"

#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/log.h"
#include "base/request.h"
#include "supervisor/duties.h"

enum {
    GAME_USER = 1000, // as in rootfs/etc/passwd, and its group too
};

struct child {
    const char *const *command;
    bool unprivileged;
    int requests; // its end of the socket, for the game
    pid_t process;
    time_t started_at;
};

static time_t uptime(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec;
}

static bool drop_privileges(void) {
    return setgroups(0, NULL) == 0 && setgid(GAME_USER) == 0 && setuid(GAME_USER) == 0 &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

static void start(struct child *child) {
    // One that ends at once must not take the whole processor.
    if (child->process && uptime() - child->started_at < 2) {
        sleep(1);
    }
    child->started_at = uptime();
    while ((child->process = fork()) < 0) {
        sleep(1);
    }
    if (child->process == 0) {
        static const char *const environment[] = {"PATH=/usr/bin:/usr/sbin", "HOME=/data",
                                                  REQUEST_VARIABLE "=yes", NULL};
        // execve changes none of its strings; its prototype is only older than const.
        union {
            const char *const *given;
            char *const *taken;
        } words = {child->command}, variables = {environment};
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        if (!child->unprivileged ||
            (dup2(child->requests, REQUEST_SOCKET) >= 0 && drop_privileges())) {
            execve(words.taken[0], words.taken, variables.taken);
        }
        log_errno("cannot start %s", child->command[0]);
        _exit(1);
    }
}

// udev loads the drivers, and hands the devices to the game's group. It must be listening before
// the devices that are there already are announced.
static void start_udev(struct child *udev) {
    static const char *const announce[] = {"/usr/bin/udevadm", "trigger", "--action=add",
                                           "--prioritized-subsystem=graphics,pci,input", NULL};
    unlink("/run/udev/control");
    start(udev);
    for (int tries = 0; tries < 1000 && access("/run/udev/control", F_OK) != 0; tries++) {
        usleep(10 * 1000);
    }
    // It opens its socket for the kernel's events just after that one.
    struct child ping = {.command =
                             (const char *[]){"/usr/bin/udevadm", "control", "--ping", NULL}};
    start(&ping);
    waitpid(ping.process, NULL, 0);
    start(&(struct child){.command = announce});
}

static void restart_ended(struct child *game, struct child *udev) {
    int status;
    for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (ended == game->process) {
            log_line("the game %s %d, and is started again",
                     WIFSIGNALED(status) ? "died of signal" : "ended with status",
                     WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
            start(game);
        } else if (ended == udev->process) {
            start_udev(udev);
        }
    }
}

// It gets a few seconds to write its last changes.
static void stop(const struct child *child) {
    kill(child->process, SIGTERM);
    for (int tries = 0; tries < 500 && waitpid(child->process, NULL, WNOHANG) == 0; tries++) {
        usleep(10 * 1000);
    }
    kill(child->process, SIGKILL);
}

static void serve_request(int socket, struct child *game) {
    struct request request;
    if (recv(socket, &request, sizeof(request), MSG_DONTWAIT) != sizeof(request)) {
        return;
    }
    if (request.kind == REQUEST_SET_TIME) {
        duties_set_time(request.value);
    } else if (request.kind == REQUEST_POWER_OFF) {
        stop(game);
        duties_power_off();
        start(game);
    }
}

void children_supervise(void) {
    static const char *const cabinet[] = {
        "/usr/bin/marquee",  "run",    "--display", "drm", "--config",
        "/boot/marquee.ini", "--data", "/data",     NULL};
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGCHLD);
    sigprocmask(SIG_BLOCK, &endings, NULL);
    int signals = signalfd(-1, &endings, SFD_CLOEXEC | SFD_NONBLOCK);
    int sockets[2] = {-1, -1};
    socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets);

    struct child game = {.command = cabinet, .unprivileged = true, .requests = sockets[1]};
    struct child udev = {.command = (const char *[]){"/usr/lib/systemd/systemd-udevd", NULL}};
    start(&game);
    start_udev(&udev);
    for (;;) {
        poll((struct pollfd[]){{signals, POLLIN, 0}, {sockets[0], POLLIN, 0}}, 2, -1);
        struct signalfd_siginfo ending;
        if (read(signals, &ending, sizeof(ending)) > 0) {
            restart_ended(&game, &udev);
        }
        serve_request(sockets[0], &game);
    }
}
