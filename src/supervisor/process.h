// Starting and ending other programs.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum {
    GAME_USER = 1000, // as in rootfs/etc/passwd, and its group too
};

// Milliseconds since the kernel started.
int64_t process_clock(void);

// As fork, but it tries until it works.
pid_t process_fork(void);

// As root. The command starts with the program's path.
pid_t process_start(const char *const *command);

// As the game's user, with these variables and with `socket` as its REQUEST_SOCKET.
pid_t process_start_game(const char *const *command, const char *const *environment, int socket);

// Feeds the watchdog while it waits, and kills the process when the time is up. Returns its exit
// status, or -1 if it was killed.
int process_finish(pid_t process, int seconds);
