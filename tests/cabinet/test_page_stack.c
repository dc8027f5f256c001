// Tests the page stack alone, with fake pages that write down what is done to them.
#include "cabinet/page_stack.h"
#include "support/testing.h"

struct fake {
    char letter;
    int replay_arg;
};

static GString *calls;
static struct transition next; // The next step returns this.
static int last_age;
static struct player_input input;
static struct page_stack stack;

static void note(const char *call, const void *memory) {
    const struct fake *fake = memory;
    g_string_append_printf(calls, "%s %c; ", call, fake->letter);
}

// The lobby stands for a page that has nothing to show.
static struct transition open_fake(void *memory, const struct page_setup *setup) {
    struct fake *fake = memory;
    assert_int_equal(fake->letter, 0);
    *fake = (struct fake){stack.pages[setup->args.id]->name[0], setup->args.replay.score};
    note("open", fake);
    return setup->args.id == PAGE_LOBBY ? REPLACE_PAGE(PAGE_REPLAY) : STAY_ON_PAGE;
}

static void close_fake(void *memory) {
    note("close", memory);
}

static void suspend_fake(void *memory) {
    note("suspend", memory);
}

// A page that the wizard has covered chooses not to go on.
static struct transition resume_fake(void *memory, enum page_id popped) {
    note("resume", memory);
    return popped == PAGE_WIZARD ? POP_PAGE : STAY_ON_PAGE;
}

static struct transition step_fake(void *memory, const struct page_context *context) {
    (void)memory;
    last_age = context->age;
    return next;
}

static struct page_status fake_status(const void *memory) {
    const struct fake *fake = memory;
    return (struct page_status){.choice = fake->replay_arg};
}

#define FAKE_PAGE(letter, resume_function)                                                         \
    &(const struct page) {                                                                         \
        .name = (letter), .memory_size = sizeof(struct fake), .open = open_fake,                   \
        .close = close_fake, .suspend = suspend_fake, .resume = (resume_function),                 \
        .step = step_fake, .status = fake_status                                                   \
    }

static const struct page *const pages[PAGE_COUNT] = {
    [PAGE_MENU] = FAKE_PAGE("M", NULL),        [PAGE_LOBBY] = FAKE_PAGE("L", NULL),
    [PAGE_REPLAY] = FAKE_PAGE("R", NULL),      [PAGE_WIZARD] = FAKE_PAGE("W", NULL),
    [PAGE_PLAY] = FAKE_PAGE("P", resume_fake), [PAGE_SERVICE_MENU] = FAKE_PAGE("S", resume_fake),
};

static void start_at(enum page_id id) {
    calls = g_string_new(NULL);
    stack = (struct page_stack){.pages = pages, .setup.input = &input};
    page_stack_apply(&stack, PUSH_PAGE(id));
}

// Returns the calls that one step led to. The text lasts until the next step.
static const char *step(struct transition transition) {
    g_string_truncate(calls, 0);
    next = transition;
    page_stack_step(&stack, (struct page_context){0});
    return calls->str;
}

static void finish_with(const char *expected) {
    g_string_truncate(calls, 0);
    page_stack_finish(&stack);
    assert_string_equal(calls->str, expected);
    g_string_free(calls, TRUE);
}

TEST(a_covered_page_is_suspended_and_resumes_with_its_age_at_zero) {
    start_at(PAGE_PLAY);
    step(STAY_ON_PAGE);
    assert_string_equal(step(PUSH_PAGE(PAGE_SERVICE_MENU)), "suspend P; open S; ");
    assert_int_equal(last_age, 2);
    step(STAY_ON_PAGE);
    assert_string_equal(step(POP_PAGE), "close S; resume P; ");
    step(STAY_ON_PAGE);
    assert_int_equal(last_age, 1);
    finish_with("close P; ");
}

TEST(a_page_gets_its_own_arguments_and_no_earlier_ones) {
    start_at(PAGE_MENU);
    assert_string_equal(step(REPLACE_PAGE(PAGE_REPLAY, .replay = {7})), "close M; open R; ");
    assert_int_equal(page_stack_status(&stack).choice, 7);
    assert_string_equal(step(REPLACE_PAGE(PAGE_LOBBY)), "close R; open L; close L; open R; ");
    assert_int_equal(page_stack_status(&stack).choice, 0);
    finish_with("close R; ");
}

TEST(the_menu_opens_when_no_page_is_left_to_resume) {
    start_at(PAGE_REPLAY);
    assert_string_equal(step(PUSH_PAGE(PAGE_SERVICE_MENU)), "close R; open S; ");
    step(PUSH_PAGE(PAGE_WIZARD));
    assert_string_equal(step(POP_PAGE), "close W; resume S; close S; open M; ");
    finish_with("close M; ");
}

TEST(opening_a_page_that_is_open_closes_it_and_those_above_it) {
    start_at(PAGE_PLAY);
    step(PUSH_PAGE(PAGE_SERVICE_MENU));
    step(PUSH_PAGE(PAGE_WIZARD));
    assert_string_equal(step(PUSH_PAGE(PAGE_SERVICE_MENU)), "close W; close S; open S; ");
    finish_with("close S; close P; ");
}

RUN_TESTS(T(a_covered_page_is_suspended_and_resumes_with_its_age_at_zero),
          T(a_page_gets_its_own_arguments_and_no_earlier_ones),
          T(the_menu_opens_when_no_page_is_left_to_resume),
          T(opening_a_page_that_is_open_closes_it_and_those_above_it))
