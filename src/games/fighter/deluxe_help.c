#include "games/fighter/deluxe_help.h"

#include "games/fighter/render/menu_art.h"

const struct game_tip fighter_deluxe_tips[] = {
    {N_("Block: hold back. Add down against low blows."), TIP_BLOCK},
    {N_("Press Special alone, or with forward or down."), TIP_RISING},
    {N_("Super: back + Special, once the meter has a stock."), TIP_SUPER},
    {N_("Combo: Light, Heavy, Special."), TIP_COMBO},
    {N_("Roll through shots and out of corners."), TIP_ROLL},
    {N_("Throw a blocker: forward + Heavy, up close."), TIP_GRAB},
    {0},
};

const struct game_control fighter_deluxe_controls[] = {
    {N_("Move"), CONTROL_UP},       {N_("Light"), CONTROL_BUTTON1},
    {N_("Heavy"), CONTROL_BUTTON2}, {N_("Special"), CONTROL_BUTTON3},
    {N_("Roll"), CONTROL_BUTTON4},  {0},
};
