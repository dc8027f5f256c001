// Defines the events that the rules report to the renderer.
#pragma once

// An event's `value` is the points that were won, unless its comment says otherwise.
enum rabbit_event {
    RABBIT_MOVED,  // The value is the lane that the rabbit left.
    RABBIT_LANDED, // A hammer reached the ground. The event belongs to no player.
    RABBIT_PASSED,
    RABBIT_DODGED, // The rabbit made a close dodge.
    RABBIT_ATE,
    RABBIT_GAINED_LIFE,
    RABBIT_MULTIPLIED, // The value is the new multiplier.
    RABBIT_SWING_BEGAN,
    RABBIT_STRUCK,
    RABBIT_PERFECT, // The rabbit finished a stage without a hit.
    RABBIT_STAGE_BEGAN,
};
