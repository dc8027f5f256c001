// Rumbles a pad through the kernel's force feedback. Every call can block.
#pragma once

struct pad_motor;

// Returns NULL if the event node cannot be written, or has no motor.
struct pad_motor *pad_motor_open(const char *path);

// Stops the motor. NULL is allowed.
void pad_motor_close(struct pad_motor *motor);

// Starts a rumble in place of any other. The strength is in per cent. The kernel ends it.
void pad_motor_play(struct pad_motor *motor, int strength, int milliseconds);
