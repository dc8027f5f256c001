#include "cabinet/notices.h"

#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    TICKS_EACH = 7 * TICKS_PER_SECOND,
    // Devices take a moment to come up after power-on.
    DEVICE_PATIENCE = 5 * TICKS_PER_SECOND,
    // The owner is at hand when the cabinet is switched on.
    PRIVATE_HINT_TICKS = 30 * TICKS_PER_SECOND,
};

bool notices_coin_is_unsafe(const struct cabinet *cabinet) {
    return !credits_are_free(&cabinet->credits) && mapper_has_preset_coin(cabinet->mapper);
}

static struct notice *add(GArray *list, const char *title, const char *text) {
    g_array_set_size(list, list->len + 1);
    struct notice *notice = &g_array_index(list, struct notice, list->len - 1);
    text_copy(notice->title, title, sizeof(notice->title));
    text_copy(notice->text, text, sizeof(notice->text));
    return notice;
}

GArray *notices_list(const struct cabinet *cabinet) {
    GArray *list = g_array_new(FALSE, TRUE, sizeof(struct notice));
    const struct problems *problems = &cabinet->setup.collection->problems;
    for (int i = 0; i < problems->count; i++) {
        const struct problem *problem = &problems->list[i];
        g_autofree char *file = g_filename_display_basename(problem->file);
        g_autofree char *place = g_strdup_printf(_("%s, line %d"), file, problem->line);
        add(list, problem->line > 0 ? place : file, problem->cause);
    }
    if (cabinet->rescued_settings > 0) {
        add(list, _("Settings"),
            _("marquee.ini is broken, empty or missing, so its last good values are in use."));
    }
    if (cabinet->setup.collection->is_safe) {
        add(list, _("Safe start"),
            _("The game kept crashing, so the maps and fighters on the card are left out."));
    }
    enum data_state data = cabinet->setup.host.data_state;
    if (data != DATA_FINE) {
        static const char *const texts[] = {
            [DATA_REPAIRED] = N_("It was damaged, and has been repaired."),
            [DATA_UNREADABLE] =
                N_("It cannot be read, so nothing is saved. The service menu can format it."),
            [DATA_MISSING] =
                N_("It is missing, so nothing is saved. The service menu can make it anew."),
        };
        add(list, _("Data partition"), _(texts[data]));
    }
    if (store_status(cabinet->store) != STORE_OK && data <= DATA_REPAIRED) {
        add(list, _("Saving"), _(store_status_text(store_status(cabinet->store))));
    }
    if (notices_coin_is_unsafe(cabinet)) {
        add(list, _("Coin switch"),
            _("A panel button may still give coins. Bind coin for each player, or set up the "
              "controls."))
            ->private = true;
    }
    if (cabinet->has_health && cabinet->tick > DEVICE_PATIENCE) {
        if (!mapper_device(cabinet->mapper, 0)) {
            add(list, _("No controls found"), _("Plug in a stick or a keyboard."))->slight = true;
        }
        if (!cabinet->health.has_sound) {
            add(list, _("No sound card"), _("The games are silent until one is plugged in."))
                ->slight = true;
        }
    }
    return list;
}

// In place of the sign.
static void draw_panel(const struct canvas *canvas, const struct notice *notice, int number,
                       int count) {
    g_autofree char *title = count > 1
                                 ? g_strdup_printf("%s  (%d/%d)", notice->title, number, count)
                                 : g_strdup(notice->title);
    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    struct rect panel = {safe.x, safe.y, safe.width, tall ? 200 : 118};
    widget_panel(canvas, panel, COLOUR_WARNING);
    text_draw(canvas, title, (struct vec){canvas->width / 2, panel.y + 26},
              (struct text_style){
                  .size = TEXT_BODY, .colour = COLOUR_WARNING, .max_width = panel.width - 24});
    text_draw_wrapped(
        canvas, notice->text,
        (struct rect){panel.x + 14, panel.y + 46, panel.width - 28, panel.height - 52},
        (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_TEXT});
}

static void draw_label(const struct canvas *canvas, const char *text) {
    struct vec at = {canvas->width / 2, canvas_shape(canvas->width) == SHAPE_TALL ? 120 : 154};
    widget_pill(canvas, rect_around(at, text_width(text, TEXT_SMALL) + 36, 36), COLOUR_PANEL);
    text_draw(canvas, text, at, (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_WARNING});
}

void notices_draw(const struct cabinet *cabinet, const struct canvas *canvas) {
    g_autoptr(GArray) list = notices_list(cabinet);
    const struct notice *notices = (const struct notice *)(void *)list->data;
    // The grave ones come first.
    int grave = 0;
    while (grave < (int)list->len && !notices[grave].slight && !notices[grave].private) {
        grave++;
    }
    if (grave > 0) {
        int index = cabinet->page_age / TICKS_EACH % grave;
        draw_panel(canvas, &notices[index], index + 1, grave);
        return;
    }
    for (guint i = 0; i < list->len; i++) {
        if (notices[i].slight || cabinet->tick < PRIVATE_HINT_TICKS) {
            draw_label(canvas,
                       notices[i].slight ? notices[i].title : _("Owner: see the service menu"));
            return;
        }
    }
}
