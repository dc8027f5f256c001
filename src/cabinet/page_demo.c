// The computer plays one game over and over, until someone wants the cabinet.
#include "cabinet/page.h"

static void open_demo(struct cabinet *cabinet) {
    page_start_demo(cabinet, false);
}

static void step_demo(struct cabinet *cabinet) {
    if (nav_confirms(&cabinet->nav) || cabinet->nav.tapped) {
        page_sound(cabinet, "cabinet/choose");
        page_open(cabinet, &menu_page);
    } else {
        page_step_demo(cabinet);
    }
}

static void draw_demo(const struct cabinet *cabinet, const struct canvas *canvas) {
    show_draw(cabinet->demo, canvas);
}

const struct page demo_page = {"attract", "demo", true, open_demo, step_demo, draw_demo};
