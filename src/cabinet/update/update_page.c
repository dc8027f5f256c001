// This page finds an update on the USB drive, asks, checks it, has it installed, and restarts the
// machine. It also shows how the last update ended, if the owner has not seen that yet.
#include <string.h>

#include "base/log.h"
#include "cabinet/notices.h"
#include "cabinet/service/usb/transfer.h"
#include "cabinet/update/update_view.h"
#include "gfx/palette.h"
#include "update/search.h"

enum {
    // An installation that makes no progress for this long is given up.
    STALL_LIMIT = 10 * 60 * TICKS_PER_SECOND,
    // This gives the owner time to read that the cabinet is about to restart.
    RESTART_TICKS = 3 * TICKS_PER_SECOND,
};

// The first row installs nothing, so that a double press is harmless.
enum {
    ROW_CANCEL,
    ROW_INSTALL,
};

struct updating {
    const struct updater *updater;
    struct transfer transfer;
    enum stage {
        STAGE_MESSAGE,
        STAGE_SEARCHING,
        STAGE_ASKING,
        STAGE_CHECKING,
        STAGE_INSTALLING,
        STAGE_RESTARTING,
    } stage;
    int ticks; // These count from the stage's start, or from the last progress.
    char *message;
    bool is_outcome; // The message says how an update ended, and confirming it dismisses that.

    struct manifest running;
    GPtrArray *packages;
    guint shown;
    struct choices choices;
    struct unpacking unpacking;
    int percent;
};

static struct package *shown_package(const struct updating *updating) {
    return updating->packages->pdata[updating->shown];
}

static void enter(struct updating *updating, enum stage stage) {
    updating->stage = stage;
    updating->ticks = updating->percent = 0;
    player_input_reset_idle(updating->transfer.input);
}

// Takes over a translated text.
static void show_message(struct updating *updating, char *text) {
    updating->message = text;
    enter(updating, STAGE_MESSAGE);
}

static void ask(struct updating *updating) {
    static const char *const answers[] = {[ORDER_NEWER] = N_("Install"),
                                          [ORDER_SAME] = N_("Install anyway"),
                                          [ORDER_OLDER] = N_("Go back to it")};
    const struct package *package = shown_package(updating);
    updating->choices = (struct choices){0};
    choices_add(&updating->choices, N_("Cancel"));
    if (package->fault == FAULT_NONE) {
        choices_add(&updating->choices, answers[package->order]);
    }
    if (updating->packages->len > 1) {
        choices_add(&updating->choices, N_("Another file"));
    }
    enter(updating, STAGE_ASKING);
}

static enum outcome search(void *data, const char *drive) {
    struct updating *updating = data;
    if (!manifest_read(&updating->running, updating->updater->running_folder)) {
        return OUTCOME_FAILED;
    }
    updating->packages = search_drive(drive, &updating->running);
    if (updating->packages->len == 0) {
        log_line("found no update in %s", drive);
    } else {
        const struct package *package = shown_package(updating);
        log_line("found %s: %s", package->path,
                 package->fault == FAULT_NONE ? package->manifest.version
                                              : package_fault_text(package->fault));
    }
    return OUTCOME_DONE;
}

static enum outcome unpack(void *data, const char *drive G_GNUC_UNUSED) {
    struct updating *updating = data;
    return package_unpack(shown_package(updating), updating->updater->staging_folder,
                          &updating->unpacking)
               ? OUTCOME_DONE
               : OUTCOME_FAILED;
}

static struct transition open_updating(void *memory, const struct page_setup *setup) {
    struct updating *updating = memory;
    const struct update_notice *notice = &setup->notices->update;
    updating->updater = setup->host->updater;
    transfer_init(&updating->transfer, setup->host, setup->input);
    if (!updating->updater) {
        show_message(updating, g_strdup(_(update_notice_no_updater)));
    } else if (notice->state == UPDATE_INSTALLED) {
        enter(updating, STAGE_RESTARTING);
    } else if (notice->state != UPDATE_NONE) {
        updating->is_outcome = update_notice_is_unread(notice);
        show_message(updating, update_notice_text(notice));
    } else if (store_is_failing(setup->store)) {
        show_message(updating, g_strdup(_("An update is kept only if it can save scores, which the "
                                          "cabinet cannot do now. See Problems.")));
    } else {
        enter(updating, STAGE_SEARCHING);
        transfer_start(&updating->transfer, search, updating, false);
    }
    return STAY_ON_PAGE;
}

static void close_updating(void *memory) {
    struct updating *updating = memory;
    updating->unpacking.is_cancelled = true;
    transfer_finish(&updating->transfer);
    if (updating->stage == STAGE_CHECKING) {
        package_discard(updating->updater->staging_folder);
    }
    g_clear_pointer(&updating->packages, g_ptr_array_unref);
    g_free(updating->message);
}

static struct transition step_message(struct updating *updating, const struct player_input *input) {
    bool is_seen = nav_confirms(&input->nav) || nav_goes_back(&input->nav) || input->nav.tapped;
    if (is_seen && updating->is_outcome) {
        updating->updater->dismiss();
    }
    return is_seen || input->idle_ticks > OWNER_IDLE_TICKS ? POP_PAGE : STAY_ON_PAGE;
}

static void step_searching(struct updating *updating) {
    transfer_step(&updating->transfer);
    enum outcome outcome = updating->transfer.outcome;
    if (outcome == OUTCOME_NO_DRIVE) {
        show_message(updating,
                     g_strdup(_("Plug in a USB stick with FAT or exFAT, and try again.")));
    } else if (outcome == OUTCOME_FAILED) {
        show_message(updating, g_strdup(_("The card does not say which system it has. Unpack the "
                                          "update onto it on a computer.")));
    } else if (outcome == OUTCOME_DONE && updating->packages->len == 0) {
        show_message(updating, g_strdup_printf(_("There is no update on this stick. Copy "
                                                 "marquee-%s-update.zip to it."),
                                               updating->running.board));
    } else if (outcome == OUTCOME_DONE) {
        ask(updating);
    }
}

static struct transition step_asking(struct updating *updating,
                                     const struct page_context *context) {
    const struct player_input *input = context->input;
    struct choices *choices = &updating->choices;
    int row =
        choices_step(choices, &input->nav,
                     update_view_choices_box(input->canvas_width, choices->count), context->mixer);
    if (row == ROW_CANCEL || nav_goes_back(&input->nav) || input->idle_ticks > OWNER_IDLE_TICKS) {
        return POP_PAGE;
    }
    if (row == ROW_INSTALL && shown_package(updating)->fault == FAULT_NONE) {
        updating->unpacking.percent = 0;
        updating->unpacking.is_cancelled = false;
        enter(updating, STAGE_CHECKING);
        transfer_start(&updating->transfer, unpack, updating, false);
    } else if (row != CHOICE_NONE) {
        updating->shown = (updating->shown + 1) % updating->packages->len;
        ask(updating);
        choices->highlight = choices->selected = choices->count - 1;
    }
    return STAY_ON_PAGE;
}

static void step_checking(struct updating *updating, const struct player_input *input) {
    if (nav_goes_back(&input->nav)) {
        updating->unpacking.is_cancelled = true;
    }
    transfer_step(&updating->transfer);
    updating->percent = updating->unpacking.percent;
    enum outcome outcome = updating->transfer.outcome;
    if (outcome == OUTCOME_DONE && !updating->unpacking.is_cancelled) {
        log_line("installing %s", shown_package(updating)->manifest.version);
        updating->updater->install();
        enter(updating, STAGE_INSTALLING);
    } else if (outcome != OUTCOME_WORKING) {
        if (outcome == OUTCOME_NO_DRIVE) {
            shown_package(updating)->fault = FAULT_UNREADABLE;
        }
        package_discard(updating->updater->staging_folder);
        ask(updating);
    }
}

static void step_installing(struct updating *updating) {
    static const char *const failures[] = {
        [INSTALL_FAILED] = N_("The card could not be written, and may be worn out. The cabinet "
                              "keeps its present version."),
        [INSTALL_NO_ROOM] = N_("The card is too full for the update. Take some fighters or other "
                               "files off it on a computer."),
        [INSTALL_BUSY] = N_("The card is busy. Try again in a minute."),
    };
    struct install_status status = updating->updater->install_status();
    if (status.percent != updating->percent) {
        updating->percent = status.percent;
        updating->ticks = 0;
    }
    if (status.is_over && status.result == INSTALL_DONE) {
        enter(updating, STAGE_RESTARTING);
    } else if (status.is_over || updating->ticks > STALL_LIMIT) {
        const char *text = failures[status.is_over ? status.result : INSTALL_FAILED];
        log_line("%s", text);
        updating->is_outcome = true;
        show_message(updating, g_strdup(_(text)));
    }
}

static struct transition step_updating(void *memory, const struct page_context *context) {
    struct updating *updating = memory;
    updating->ticks++;
    switch (updating->stage) {
    case STAGE_MESSAGE:
        return step_message(updating, context->input);
    case STAGE_ASKING:
        return step_asking(updating, context);
    case STAGE_SEARCHING:
        step_searching(updating);
        break;
    case STAGE_CHECKING:
        step_checking(updating, context->input);
        break;
    case STAGE_INSTALLING:
        step_installing(updating);
        break;
    case STAGE_RESTARTING:
        // The request is repeated in case it was lost.
        if (updating->ticks % RESTART_TICKS == 0) {
            updating->updater->reboot();
        }
        break;
    }
    return STAY_ON_PAGE;
}

// Says what is wrong with the package, or else what installing it does. The caller frees the text.
static char *describe_package(const struct updating *updating) {
    const struct package *package = shown_package(updating);
    enum update_fault fault = package->fault;
    if (fault == FAULT_OTHER_BOARD || fault == FAULT_CARD_IMAGE || fault == FAULT_NOT_AN_UPDATE) {
        return g_strdup_printf(_("%s This cabinet needs marquee-%s-update.zip."),
                               _(package_fault_text(fault)), updating->running.board);
    }
    if (fault != FAULT_NONE) {
        return g_strdup(_(package_fault_text(fault)));
    }
    bool is_same_build = strcmp(package->manifest.build, updating->running.build) == 0;
    return g_strdup_printf(
        _("%s The cabinet restarts with it, and goes back by itself if it fails. Scores and "
          "settings stay."),
        package->order == ORDER_NEWER   ? _("This version is newer.")
        : package->order == ORDER_OLDER ? _("This version is OLDER.")
        : is_same_build                 ? _("This is the version that is running.")
                                        : _("This is another build of the same version."));
}

// Fills in the part of the view that shows the package.
static void show_package(const struct updating *updating, struct update_view *view) {
    view->running = &updating->running;
    view->package = shown_package(updating);
    view->number = (int)updating->shown + 1;
    view->count = (int)updating->packages->len;
    view->percent = updating->percent;
}

static void draw_updating(const void *memory, const struct page_context *context,
                          const struct canvas *canvas) {
    static const struct hint ok[] = {{N_("OK"), CONTROL_BUTTON1}, {0}};
    static const struct hint cancel[] = {{N_("Cancel"), CONTROL_BUTTON2}, {0}};
    const struct updating *updating = memory;
    struct update_view view = {.text = _("Leave the stick in…"), .colour = COLOUR_TEXT};
    const struct hint *hints = NULL;
    g_autofree char *description = NULL;
    switch (updating->stage) {
    case STAGE_MESSAGE:
        view.text = updating->message;
        hints = ok;
        break;
    case STAGE_SEARCHING:
        break;
    case STAGE_ASKING:
        show_package(updating, &view);
        description = describe_package(updating);
        view.text = description;
        if (view.package->fault != FAULT_NONE || view.package->order == ORDER_OLDER) {
            view.colour = COLOUR_WARNING;
        }
        view.choices = &updating->choices;
        hints = footer_list_hints;
        break;
    case STAGE_CHECKING:
        show_package(updating, &view);
        view.progress_label = _("Checking the file");
        hints = cancel;
        break;
    case STAGE_INSTALLING:
        show_package(updating, &view);
        view.text = _("You can take the stick out. If the power fails now, the cabinet keeps its "
                      "present version.");
        view.progress_label = _("Writing to the card");
        break;
    case STAGE_RESTARTING:
        view.text = _("The update is installed, and the cabinet is restarting. Leave it on until "
                      "it says Updated.");
        view.colour = COLOUR_YELLOW;
        break;
    }
    update_view_draw(&view, canvas);
    if (hints) {
        page_draw_footer(context, canvas, hints);
    }
}

static struct page_status updating_status(const void *memory) {
    static const char *const names[] = {
        [STAGE_MESSAGE] = "message",       [STAGE_SEARCHING] = "searching",
        [STAGE_CHECKING] = "checking",     [STAGE_INSTALLING] = "installing",
        [STAGE_RESTARTING] = "restarting",
    };
    const struct updating *updating = memory;
    if (updating->stage == STAGE_ASKING) {
        return page_status_of_choices(&updating->choices);
    }
    return (struct page_status){.row = names[updating->stage],
                                .is_busy = updating->stage != STAGE_MESSAGE};
}

const struct page update_page = {
    .screen = "service",
    .name = "update",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct updating),
    .open = open_updating,
    .close = close_updating,
    .step = step_updating,
    .draw = draw_updating,
    .status = updating_status,
};
