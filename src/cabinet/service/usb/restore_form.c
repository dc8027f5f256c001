#include "cabinet/service/usb/restore_form.h"

#include "cabinet/widgets/sheet.h"
#include "cabinet/widgets/skyline.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"
#include "store/books/books.h"

// The first row restores nothing, so that a double press is harmless.
static const struct form_row {
    const char *label, *note;
    enum backup_part part;
    enum form_answer answer;
} rows[] = {
    {N_("Another backup"), N_("This steps to the one before it on the stick."),
     .answer = FORM_OTHER_BACKUP},
    {N_("Scores"), N_("Its scores join the top tens."), .part = PART_SCORES},
    {N_("Prices and games"), N_("Its settings take over, apart from those below."),
     .part = PART_SETTINGS},
    {N_("Maps, fighters, logo"), N_("They replace any files of the same names."),
     .part = PART_FILES},
    {N_("Screen and sound"), N_("Take these only for the same screen and speakers."),
     .part = PART_SCREEN_AND_SOUND},
    {N_("Controls and PIN"), N_("Take these only for a panel that is wired the same."),
     .part = PART_CONTROLS},
    {N_("Books and name"), N_("Take these only if its takings were this cabinet's."),
     .part = PART_BOOKS},
    {N_("Restore"), N_("This takes the ticked parts. Credits stay as they are."),
     .answer = FORM_RESTORE},
    {N_("Back"), N_("Nothing has changed."), .answer = FORM_LEAVE},
};

struct restore_form restore_form_create(const struct backup *backup, const struct store *store,
                                        bool has_owner_folder) {
    unsigned offered = EVERY_PART;
    offered &= has_owner_folder && backup->file_count > 0 ? EVERY_PART : ~PART_FILES;
    offered &= store_is_incomplete(store) ? ~PART_BOOKS : EVERY_PART;
    return (struct restore_form){backup, restore_origin(backup, store), offered,
                                 .ticked = restore_usual_parts(backup, store) & offered};
}

static struct rect row_box(double canvas_width, int row) {
    struct rect inside = sheet_inside(canvas_width);
    double pitch = canvas_shape(canvas_width) == SHAPE_TALL ? 35 : 38;
    return (struct rect){inside.x, inside.y + 100 + row * pitch, inside.width, pitch};
}

enum form_answer restore_form_step(struct restore_form *form, const struct page_context *context) {
    const struct nav *nav = &context->input->nav;
    if (nav_goes_back(nav) || context->input->idle_ticks > OWNER_IDLE_TICKS) {
        return FORM_LEAVE;
    }
    int step = presses_down(nav->pressed);
    bool is_chosen = !step && nav_confirms(nav);
    form->cursor = (form->cursor + step + COUNT_OF(rows)) % COUNT_OF(rows);
    for (int row = 0; nav->tapped && row < COUNT_OF(rows); row++) {
        if (rect_contains(row_box(context->input->canvas_width, row), nav->tap)) {
            form->cursor = row;
            is_chosen = true;
        }
    }
    if (step || is_chosen) {
        page_play_sound(context->mixer, "cabinet/move");
    }
    const struct form_row *row = &rows[form->cursor];
    if (!is_chosen || (row->answer == FORM_RESTORE && !form->ticked)) {
        return FORM_OPEN;
    }
    form->ticked ^= row->part & form->offered;
    return row->answer;
}

const char *restore_form_row(const struct restore_form *form) {
    return _(rows[form->cursor].label);
}

static void draw_heading(const struct restore_form *form, const struct canvas *canvas,
                         struct rect inside) {
    static const char *const origins[] = {
        [FROM_THIS_CABINET] = N_("From this cabinet"),
        [FROM_ANOTHER_CABINET] = N_("From another cabinet or card"),
        [FROM_UNKNOWN_CABINET] = N_("From an older Marquee"),
    };
    const struct contents *contents = form->backup->contents;
    const char *name = contents_get(contents, KIND_CABINET, BACKUP_NAME);
    const char *time = contents_get(contents, KIND_CABINET, BACKUP_TIME);
    // A drive may hold texts of any length.
    char made[32];
    text_copy(made, time ? time : _("with no date"), sizeof(made));
    g_autofree char *when = g_strdup_printf(_("Backup %d, %s"), form->backup->number, made);
    setting_text shown;
    text_copy(shown, name ? name : _("No name"), sizeof(shown));
    struct vec at = {rect_centre(inside).x, inside.y + 48};
    text_draw_wrapped(
        canvas, shown, (struct rect){inside.x, inside.y - 6, inside.width, 42},
        (struct text_style){.size = TEXT_BODY, .colour = name ? COLOUR_YELLOW : COLOUR_MUTED});
    struct text_style style = {.size = TEXT_SMALL, .max_width = inside.width};
    style.colour = form->origin == FROM_THIS_CABINET ? COLOUR_PLAYER1 : COLOUR_WARNING;
    text_draw(canvas, _(origins[form->origin]), at, style);
    style.colour = COLOUR_MUTED;
    text_draw(canvas, when, (struct vec){at.x, at.y + 29}, style);
}

static void draw_tick_box(const struct canvas *canvas, struct vec at, uint32_t colour,
                          uint32_t ground, bool is_ticked) {
    canvas_fill(canvas, rect_around(at, 22, 22), colour, 1);
    if (!is_ticked) {
        canvas_fill(canvas, rect_around(at, 17, 17), ground, 1);
        return;
    }
    struct vec tick[] = {{-9, 0}, {-6, -3}, {-2.5, 1}, {6, -8}, {9, -5}, {-2.5, 7}};
    for (int i = 0; i < COUNT_OF(tick); i++) {
        tick[i] = (struct vec){at.x + tick[i].x, at.y + tick[i].y};
    }
    canvas_fill_polygon(canvas, tick, COUNT_OF(tick), ground, 1);
}

// Returns how much of a part the backup has, or NULL for a part that is not counted.
static char *describe_amount(const struct backup *backup, enum backup_part part) {
    switch (part) {
    case PART_SCORES:
        return g_strdup_printf("%u", backup->contents->scores->len);
    case PART_FILES:
        return g_strdup_printf("%d", backup->file_count);
    case PART_BOOKS:
        return g_strdup_printf(_("coins: %d"),
                               books_total(backup->contents, WHOLE_CABINET, FIGURE_COINS));
    default:
        return NULL;
    }
}

static void draw_row(const struct restore_form *form, const struct canvas *canvas, int index) {
    const struct form_row *row = &rows[index];
    struct rect box = row_box(canvas->width, index);
    bool is_selected = index == form->cursor;
    bool is_tall = canvas_shape(canvas->width) == SHAPE_TALL;
    bool is_usable =
        row->part ? row->part & form->offered : row->answer != FORM_RESTORE || form->ticked;
    canvas_fill(canvas, box, COLOUR_EDGE, row->part ? 0.18 : 0);
    if (is_selected) {
        widget_pill(canvas, rect_inset(box, 1), COLOUR_YELLOW);
    }
    struct vec at = {box.x + 18, rect_centre(box).y - 2};
    struct text_style style = {.size = is_tall ? TEXT_SMALL : 28,
                               .colour = is_selected ? COLOUR_INK
                                         : is_usable ? COLOUR_TEXT
                                                     : COLOUR_MUTED,
                               .align = ALIGN_LEFT,
                               .max_width = box.width - 62,
                               .bare = is_selected};
    if (row->part && is_usable) {
        draw_tick_box(canvas, (struct vec){at.x + 11, at.y + 1},
                      is_selected ? COLOUR_INK : COLOUR_PLAYER1,
                      is_selected ? COLOUR_YELLOW : COLOUR_PANEL, form->ticked & row->part);
    }
    text_draw(canvas, _(row->label), (struct vec){at.x + (row->part ? 33 : 0), at.y}, style);
    g_autofree char *amount = describe_amount(form->backup, row->part);
    double room = box.width - 80 - text_width(_(row->label), style.size);
    if (amount && text_width(amount, style.size) <= room) {
        style.colour = is_selected ? COLOUR_INK : COLOUR_MUTED;
        style.align = ALIGN_RIGHT;
        text_draw(canvas, amount, (struct vec){box.x + box.width - 18, at.y}, style);
    }
}

static const char *note_of(const struct restore_form *form) {
    const struct form_row *row = &rows[form->cursor];
    if (row->part && !(row->part & form->offered)) {
        return row->part == PART_FILES ? _("There are no files to take.")
                                       : _("This cabinet's books must be readable first.");
    }
    return _(row->note);
}

void restore_form_draw(const struct restore_form *form, const struct page_context *context,
                       const struct canvas *canvas) {
    skyline_draw(canvas, 0);
    struct rect inside = sheet_draw(canvas, _("Restore"), COLOUR_PLAYER1);
    draw_heading(form, canvas, inside);
    for (int row = 0; row < COUNT_OF(rows); row++) {
        draw_row(form, canvas, row);
    }
    struct rect note = row_box(canvas->width, COUNT_OF(rows));
    note.height = inside.y + inside.height - note.y;
    text_draw_wrapped(canvas, note_of(form), note,
                      (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_MUTED});
    page_draw_footer(context, canvas, footer_list_hints);
}
