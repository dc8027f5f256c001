#include "cabinet/page_stack.h"

enum {
    FADE_TICKS = 8,
};

enum page_id page_stack_top_id(const struct page_stack *stack) {
    return stack->open[stack->depth - 1].id;
}

const struct page *page_stack_top(const struct page_stack *stack) {
    return stack->pages[page_stack_top_id(stack)];
}

const struct page *page_stack_base(const struct page_stack *stack) {
    return stack->pages[stack->open[stack->depth - 1 - page_stack_top(stack)->is_overlay].id];
}

static void *top_memory(const struct page_stack *stack) {
    return stack->open[stack->depth - 1].memory;
}

static void close_top(struct page_stack *stack) {
    if (page_stack_top(stack)->close) {
        page_stack_top(stack)->close(top_memory(stack));
    }
    g_free(top_memory(stack));
    stack->depth--;
}

static struct transition open_page(struct page_stack *stack, struct page_target target) {
    for (int level = 0; level < stack->depth; level++) {
        while (level < stack->depth && stack->open[level].id == target.id) {
            close_top(stack);
        }
    }
    const struct page *page = stack->pages[target.id];
    stack->open[stack->depth++] =
        (struct open_page){target.id, .memory = g_malloc0(page->memory_size)};
    stack->setup.args = target;
    return page->open(top_memory(stack), &stack->setup);
}

static struct transition push(struct page_stack *stack, struct page_target target) {
    const struct page *covered = stack->depth > 0 ? page_stack_top(stack) : NULL;
    if (covered && !covered->resume && !stack->pages[target.id]->is_overlay) {
        close_top(stack);
    } else if (covered) {
        stack->open[stack->depth - 1].tune = mixer_tune(stack->setup.mixer);
        if (covered->suspend) {
            covered->suspend(top_memory(stack));
        }
    }
    return open_page(stack, target);
}

static struct transition replace(struct page_stack *stack, struct page_target target) {
    bool was_overlay = page_stack_top(stack)->is_overlay;
    close_top(stack);
    if (was_overlay && !page_stack_top(stack)->resume) {
        close_top(stack);
    }
    return open_page(stack, target);
}

static struct transition pop(struct page_stack *stack) {
    enum page_id popped = page_stack_top_id(stack);
    close_top(stack);
    if (stack->depth == 0) {
        return PUSH_PAGE(PAGE_MENU);
    }
    // The owner's pages stop the music.
    if (stack->pages[popped]->is_for_owner) {
        mixer_restore_tune(stack->setup.mixer, stack->open[stack->depth - 1].tune);
    }
    if (!page_stack_top(stack)->resume) {
        // Only an overlay can have covered this page, which goes on from where it was.
        stack->age = stack->open[stack->depth - 1].age;
        return STAY_ON_PAGE;
    }
    return page_stack_top(stack)->resume(top_memory(stack), popped);
}

void page_stack_apply(struct page_stack *stack, struct transition transition) {
    if (transition.kind == TRANSITION_STAY) {
        return;
    }
    if (stack->depth > 0) {
        stack->open[stack->depth - 1].age = stack->age;
    }
    stack->age = 0;
    stack->may_fade = stack->depth > 0;
    // The joystick is usually held as a game ends, and must not run through the next page's list.
    player_input_stop_repeating(stack->setup.input);
    while (transition.kind != TRANSITION_STAY) {
        if (transition.kind == TRANSITION_PUSH) {
            transition = push(stack, transition.target);
        } else if (transition.kind == TRANSITION_REPLACE) {
            transition = replace(stack, transition.target);
        } else {
            transition = pop(stack);
        }
    }
}

void page_stack_finish(struct page_stack *stack) {
    while (stack->depth > 0) {
        close_top(stack);
    }
}

struct page_status page_stack_status(const struct page_stack *stack) {
    const struct page *page = page_stack_top(stack);
    return page->status ? page->status(top_memory(stack)) : (struct page_status){0};
}

void page_stack_step(struct page_stack *stack, struct page_context context) {
    context.age = ++stack->age;
    page_stack_apply(stack, page_stack_top(stack)->step(top_memory(stack), &context));
}

void page_stack_handle_event(struct page_stack *stack, const struct input_device *device,
                             const struct device_event *event) {
    const struct page *page = page_stack_top(stack);
    if (page->on_device_event) {
        page_stack_apply(stack, page->on_device_event(top_memory(stack), device, event));
    }
}

void page_stack_draw(const struct page_stack *stack, struct page_context context,
                     const struct canvas *canvas) {
    const struct page *page = page_stack_top(stack);
    if (page->is_overlay) {
        const struct open_page *beneath = &stack->open[stack->depth - 2];
        context.age = beneath->age;
        page_stack_base(stack)->draw(beneath->memory, &context, canvas);
    }
    context.age = stack->age;
    page->draw(top_memory(stack), &context, canvas);
    if (page->fades_in && stack->may_fade && stack->age < FADE_TICKS) {
        page_darken(canvas, 0.7 * (FADE_TICKS - stack->age) / FADE_TICKS);
    }
}
