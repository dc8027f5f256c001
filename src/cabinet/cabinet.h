// The whole cabinet without its devices: the menu, the games, and the pages around them.
#pragma once

#include "games/collection.h"
#include "input/presets.h"

// All that it points to must outlive the cabinet.
struct cabinet_setup {
    const struct collection *collection;
    struct mixer *mixer; // NULL for silence
    enum key_layout layout;
    uint64_t seed;
    const struct game *demo; // for the computer to play over and over, or NULL for the menu
};

enum fault {
    FAULT_NO_CONTROLS,
    FAULT_NO_SOUND,
    FAULT_COUNT,
};

struct cabinet;

struct cabinet *cabinet_create(struct cabinet_setup setup);
void cabinet_destroy(struct cabinet *cabinet);

// One tick. Touches are placed on a canvas of this width.
void cabinet_step(struct cabinet *cabinet, const struct panel *panel, double canvas_width);

void cabinet_draw(const struct cabinet *cabinet, const struct canvas *canvas);

// The menu names a fault for as long as it lasts.
void cabinet_set_fault(struct cabinet *cabinet, enum fault fault, bool present);

// A state line. The caller releases it.
json_t *cabinet_describe(const struct cabinet *cabinet);
