// Draws the parts of a HUD that games share.
#pragma once

#include "engine/game.h"

// Draws a panel with a player's name and score. They are one above the other if `rect` is at least
// 90 high, and side by side otherwise. The join prompt of a player who can join takes turns with
// any score that they have.
void hud_draw_score(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                    int player);

// Draws the player's join prompt, if there is one, as gently pulsing text that fits `rect`.
void hud_draw_join_prompt(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                          int player);

// Returns the best score to show, which follows a person who is beating it, but not a demo.
int hud_best(const struct scene *scene);

// Draws a panel like hud_draw_score's with the best score.
void hud_draw_best(const struct scene *scene, const struct canvas *canvas, struct rect rect);

// Draws a panel with a label and any number. `digits` is as for text_draw_digits.
void hud_draw_figure(const struct canvas *canvas, struct rect rect, const char *label,
                     const char *digits, uint32_t colour);

// Draws a panel with a time in minutes and seconds.
void hud_draw_time(const struct canvas *canvas, struct rect rect, int ticks, uint32_t colour);

// Draws a multiplier beside a bar with the share of its time that is left. `rect` must be 40 high.
void hud_draw_multiplier(const struct canvas *canvas, struct rect rect, int times, double share);

// Draws a player's name above the point `at` of the canvas, to show who is who as a game begins.
void hud_draw_name_tag(const struct scene *scene, const struct canvas *canvas, struct vec at,
                       int player);

// Draws a headline that pops in, stays, and fades as `age` reaches `life`.
void hud_draw_call(const struct canvas *canvas, const char *text, struct vec at, uint32_t colour,
                   int age, int life);

// Plays an effect, panned to `x` in a field of this width.
void hud_play_at(const struct scene *scene, const char *effect, double x, double field_width,
                 int semitones);
