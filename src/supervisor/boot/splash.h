// Shows the boot logo whenever the game has no picture up, so that the screen is never black.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

// Reads the logo, which is the owner's once the data partition is mounted, and shows it if it is
// new.
void splash_load(void);

// Loads the owner's logo, if there is one. If the card has a logo.png that has never been drawn,
// it first runs `marquee boot-logo` to draw it.
void splash_load_owners(void);

// Draws the logo on the framebuffer, if there is one. It takes a graphics card from a game that has
// ended, but not from one that is running.
void splash_show(void);

// Takes a copy of the descriptor with which the game uses its graphics card. The kernel would
// otherwise blank the screen as soon as the game ends.
void splash_hold_card(pid_t game, int descriptor, bool is_arcade_monitor);

// Brings the logo back after the game has ended. An arcade monitor keeps the last picture instead,
// since the framebuffer's mode is too fast for it.
void splash_take_over(void);
