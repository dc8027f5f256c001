// Tells the owner what is wrong: mistakes in their files, trouble with the store, missing hardware.
#pragma once

#include "cabinet/page.h"

struct notice {
    char title[160], text[400];
    bool slight;  // worth only a small label on the menu
    bool private; // not for the public to read
};

// As struct notice.
GArray *notices_list(const struct cabinet *cabinet);

// Whether the cabinet charges while a button that anyone can reach may give coins.
bool notices_coin_is_unsafe(const struct cabinet *cabinet);

// On the menu.
void notices_draw(const struct cabinet *cabinet, const struct canvas *canvas);
