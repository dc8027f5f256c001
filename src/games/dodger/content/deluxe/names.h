// Names the kinds of thing in deluxe, as the waves' file and the state line spell them. Each list
// is in the order of its enum, and ends with NULL.
#pragma once

extern const char *const dodger_enemy_names[]; // These are only the kinds that a wave can send.
extern const char *const dodger_pattern_names[];
extern const char *const dodger_twist_names[];
extern const char *const dodger_boss_names[];
extern const char *const dodger_attack_names[];
