// This page surveys the machine, runs the self-test, and shows the doctor's report, which it can
// save to the USB drive. Opened as PAGE_DOCTOR_SAVE, it saves the report in place of showing it.
#include "cabinet/doctor/examination.h"
#include "cabinet/doctor/reader.h"
#include "cabinet/doctor/report.h"
#include "cabinet/widgets/sheet.h"
#include "cabinet/widgets/skyline.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"

enum {
    BAR_TOP = 560, // The game is shown above this, and the self-test's own text below.
};

struct doctor {
    enum {
        SURVEYING,
        TESTING,
        READING,
        SAVING,
    } stage;
    bool only_saves;
    const struct demo_setup *demos;
    struct examination examination;
    struct report_reader reader;
};

static struct transition open_doctor(void *memory, const struct page_setup *setup) {
    struct doctor *doctor = memory;
    doctor->only_saves = setup->args.id == PAGE_DOCTOR_SAVE;
    doctor->demos = setup->demos;
    examination_start(&doctor->examination, setup->notices, setup->input);
    return STAY_ON_PAGE;
}

static void close_doctor(void *memory) {
    struct doctor *doctor = memory;
    examination_finish(&doctor->examination);
    g_clear_pointer(&doctor->reader.lines, g_array_unref);
}

static bool can_save(const struct doctor *doctor) {
    return doctor->examination.notices->host->mount_usb_drive;
}

static void save(struct doctor *doctor) {
    examination_save(&doctor->examination);
    doctor->stage = SAVING;
}

static void show_report(struct doctor *doctor) {
    const struct examination *examination = &doctor->examination;
    json_t *report = report_make(examination->notices, &examination->survey, &examination->test);
    doctor->reader.lines = report_lines_make(report);
    json_decref(report);
    doctor->stage = READING;
}

static struct transition step_reading(struct doctor *doctor, const struct page_context *context) {
    const struct nav *nav = &context->input->nav;
    double width = context->input->canvas_width;
    bool tapped_outside = nav->tapped && !rect_contains(sheet_inside(width), nav->tap);
    if (nav_goes_back(nav) || tapped_outside || context->input->idle_ticks > OWNER_IDLE_TICKS) {
        return POP_PAGE;
    }
    if (report_reader_step(&doctor->reader, nav, width)) {
        page_play_sound(context->mixer, "cabinet/move");
    } else if (nav->pressed & HELD_START && can_save(doctor)) {
        save(doctor);
    }
    return STAY_ON_PAGE;
}

static struct transition step_doctor(void *memory, const struct page_context *context) {
    struct doctor *doctor = memory;
    struct examination *examination = &doctor->examination;
    if (doctor->stage == READING) {
        return step_reading(doctor, context);
    }
    // Probing a screen can hold up its flips, so the test waits for the survey.
    if (doctor->stage == SURVEYING && examination_poll_survey(examination)) {
        self_test_start(&examination->test, doctor->demos, SELF_TEST_TICKS);
        doctor->stage = TESTING;
    } else if (doctor->stage == TESTING &&
               (examination_step_test(examination) || nav_goes_back(&context->input->nav))) {
        (doctor->only_saves ? save : show_report)(doctor);
    } else if (doctor->stage == SAVING && transfer_step(&examination->transfer)) {
        doctor->stage = READING;
        return doctor->only_saves ? POP_PAGE : STAY_ON_PAGE;
    }
    return STAY_ON_PAGE;
}

static void draw_test(const struct self_test *test, const struct page_context *context,
                      const struct canvas *canvas) {
    struct rect safe = canvas_safe_area(canvas->width);
    struct canvas above = page_push_above(canvas, BAR_TOP);
    self_test_draw(test, &above);
    canvas_pop(canvas);
    canvas_fill(canvas, (struct rect){0, BAR_TOP, canvas->width, CANVAS_HEIGHT - BAR_TOP},
                COLOUR_PANEL, 1);
    double done = 1 - (double)test->ticks_left / SELF_TEST_TICKS;
    canvas_fill(canvas, (struct rect){0, BAR_TOP, canvas->width * done, 6}, COLOUR_YELLOW, 1);
    text_draw_wrapped(canvas, _("Self-test: tap button 1 a few times to measure the delay."),
                      (struct rect){safe.x, BAR_TOP + 6, safe.width, 74},
                      (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_TEXT});
    page_draw_footer(context, canvas, (struct hint[]){{N_("Skip the test"), CONTROL_BUTTON2}, {0}});
}

static void draw_saving(const struct examination *examination, const struct page_context *context,
                        const struct canvas *canvas) {
    g_autofree char *text =
        examination->transfer.outcome == OUTCOME_DONE
            ? g_strdup_printf(_("The report is in %s. You can take the stick out."),
                              examination->folder)
            : g_strdup(_("The report was not saved. The stick may be full or locked."));
    transfer_draw(&examination->transfer, context, canvas, text);
}

static void draw_doctor(const void *memory, const struct page_context *context,
                        const struct canvas *canvas) {
    // Saving is on start, because button 1 is still being tapped when the self-test ends.
    static const struct hint hints[] = {
        {N_("Save to USB"), CONTROL_START}, {N_("Back"), CONTROL_BUTTON2}, {0}};
    const struct doctor *doctor = memory;
    if (doctor->stage == TESTING) {
        draw_test(&doctor->examination.test, context, canvas);
    } else if (doctor->stage == SAVING) {
        draw_saving(&doctor->examination, context, canvas);
    } else if (doctor->stage == READING) {
        skyline_draw(canvas, 0);
        report_reader_draw(&doctor->reader, canvas);
        page_draw_footer(context, canvas, hints + !can_save(doctor));
    } else {
        skyline_draw(canvas, 0);
        text_draw_wrapped(canvas, _("Looking at this machine…"),
                          sheet_draw(canvas, _("Doctor"), COLOUR_PLAYER1),
                          (struct text_style){.size = TEXT_BODY, .colour = COLOUR_TEXT});
    }
}

static struct page_status doctor_status(const void *memory) {
    const struct doctor *doctor = memory;
    switch (doctor->stage) {
    case SURVEYING:
        return (struct page_status){.row = "survey", .is_busy = true};
    case TESTING:
        return (struct page_status){.row = "self-test"};
    case READING:
        return (struct page_status){.row = report_reader_title(&doctor->reader)};
    default:
        return transfer_status(&doctor->examination.transfer);
    }
}

const struct page doctor_page = {
    .screen = "service",
    .name = "doctor",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct doctor),
    .open = open_doctor,
    .close = close_doctor,
    .step = step_doctor,
    .draw = draw_doctor,
    .status = doctor_status,
};

const struct page doctor_save_page = {
    .screen = "service",
    .name = "doctor-save",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct doctor),
    .open = open_doctor,
    .close = close_doctor,
    .step = step_doctor,
    .draw = draw_doctor,
    .status = doctor_status,
};
