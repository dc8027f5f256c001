// Surveys the machine for the doctor's report. It sets no mode, grabs no device, requests no pin
// and plays nothing, so it may run beside a cabinet. Every call can block.
#pragma once

#include "cabinet/doctor/survey.h"
#include "cabinet/machine/health.h"
#include "config/settings.h"

// The caller must call survey_finish.
struct survey machine_survey_take(const struct settings *settings);

// Returns what a running cabinet would say of its sound, outputs, network and venue. It connects to
// the venue's broker if the network is on, and otherwise sends nothing.
struct health machine_survey_health(const struct survey *survey, const struct settings *settings,
                                    const char *settings_path);

// Returns true if the settings have buttons on GPIO pins, and the pins can be reached.
bool machine_survey_has_gpio_buttons(const struct settings *settings);
