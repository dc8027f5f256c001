// The page stack holds the open pages, and is the one place that opens and closes them. Only the
// top page is stepped and drawn.
#pragma once

#include "cabinet/page.h"

struct open_page {
    enum page_id id;
    void *memory;
    const struct piece *tune; // This was playing when the page was last covered.
    int age;                  // This was its age then.
};

// It starts as {0}, apart from the first two fields.
struct page_stack {
    const struct page *const *pages; // This table is indexed by enum page_id.
    struct page_setup setup;         // Each page is opened with this and its own arguments.

    // A page is open at most once. Opening it again first closes it and all the pages above it.
    struct open_page open[PAGE_COUNT];
    int depth;
    int age;       // The ticks since the top page opened or resumed.
    bool may_fade; // This is false for the first page, which has nothing to fade in from.
};

// Carries out a transition, and any that the pages return as they open or resume.
void page_stack_apply(struct page_stack *stack, struct transition transition);

// Closes every page.
void page_stack_finish(struct page_stack *stack);

// The functions below need a page to have been pushed.
enum page_id page_stack_top_id(const struct page_stack *stack);
const struct page *page_stack_top(const struct page_stack *stack);
// Returns the top page, or the one beneath it if that is an overlay.
const struct page *page_stack_base(const struct page_stack *stack);
struct page_status page_stack_status(const struct page_stack *stack);

// These two call the top page, and carry out what it returns. The stack sets the context's `age`.
void page_stack_step(struct page_stack *stack, struct page_context context);
void page_stack_handle_event(struct page_stack *stack, const struct input_device *device,
                             const struct device_event *event);

void page_stack_draw(const struct page_stack *stack, struct page_context context,
                     const struct canvas *canvas);
