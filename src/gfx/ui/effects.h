// Effects are particles, score pop-ups, screen shake and flashes. They have their own random
// stream, and the rules never see them.
#pragma once

#include "base/rng.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/pool.h"

enum {
    PARTICLE_LIMIT = 512, // Beyond these limits, the oldest is replaced.
    POPUP_LIMIT = 12,
};

enum particle_shape {
    PARTICLE_GLOW,
    PARTICLE_BLOB,
    PARTICLE_STAR,
    PARTICLE_RING, // A ring grows, and the other shapes shrink.
};

// A particle is measured in the units of the game's field, and in ticks.
struct particle {
    enum particle_shape shape;
    uint32_t colour;
    double radius;
    int life, age;
    struct vec at, speed;
    struct vec drift; // The speed eases towards this.
    double drag;      // It closes this share of the difference in each tick.
};

struct popup {
    char text[32];
    uint32_t colour;
    struct vec at; // In the field's units.
    int life, age;
    bool small;
};

struct effects {
    struct rng rng;
    bool calm; // This turns shake and flashes off.
    POOL(struct particle, PARTICLE_LIMIT) particles;
    POOL(struct popup, POPUP_LIMIT) popups;
    double shake_strength;
    struct vec shake; // The field is moved by this in this frame, in the canvas's units.
    uint32_t flash_colour;
    int since_flash;
};

void effects_init(struct effects *effects, uint64_t seed, bool calm);
void effects_step(struct effects *effects);

void effects_add(struct effects *effects, struct particle particle);
// Throws copies of `model` in all directions at up to `speed`, with some variety in their lives.
void effects_burst(struct effects *effects, struct particle model, int count, double speed);
void effects_popup(struct effects *effects, const char *text, struct vec at, uint32_t colour);
// Adds a pop-up that is smaller, plainer and cheaper to draw, for points that come often.
void effects_popup_small(struct effects *effects, const char *text, struct vec at, uint32_t colour);
void effects_shake(struct effects *effects, double strength);
// Flashes the screen, unless that would make more than three flashes in a second.
void effects_flash(struct effects *effects, uint32_t colour);

// Draws the particles on a canvas that is in the field's units.
void effects_draw_particles(const struct effects *effects, const struct canvas *field);
// Draws the pop-ups on the game's own canvas, where the field fills `window` at `scale` canvas
// units to one of its own.
void effects_draw_popups(const struct effects *effects, const struct canvas *canvas,
                         struct rect window, double scale);
void effects_draw_flash(const struct effects *effects, const struct canvas *canvas);
