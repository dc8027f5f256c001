#include "platform/sdl/window.h"

#include <SDL.h>
#include <glib.h>

#include "base/controls.h"
#include "base/log.h"
#include "platform/sdl/window_keys.h"

// These are negative, so that no event node has the same number.
enum {
    KEYBOARD_ID = -1,
    MOUSE_ID = -2,
};

struct window {
    struct display display;
    SDL_Window *sdl;
    struct loop *loop;
    device_listener *listener;
    void *data;
    bool has_picture; // The window still shows the last picture, so only changes need copying.
};

static void report(const struct window *window, struct device_event event) {
    event.microseconds = g_get_monotonic_time();
    window->listener(window->data, &event);
}

// The held left button is reported as a finger, so that what is on the screen can be clicked.
static void report_finger(const struct window *window, bool down, int x, int y) {
    report(window, (struct device_event){DEVICE_FINGER, MOUSE_ID, .value = down,
                                         .x = (double)x * TOUCH_FULL / window->display.width,
                                         .y = (double)y * TOUCH_FULL / window->display.height});
}

static void handle_key(const struct window *window, const SDL_KeyboardEvent *key) {
    bool down = key->state == SDL_PRESSED;
    int code = window_keys_to_evdev(key->keysym.scancode);
    if (code == KEY_F11 && down && !key->repeat) {
        bool full = SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN;
        SDL_SetWindowFullscreen(window->sdl, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else if (code) {
        report(window, (struct device_event){DEVICE_KEY, KEYBOARD_ID, .code = code, .value = down});
    }
}

static void handle_event(struct window *window, const SDL_Event *event) {
    const SDL_MouseMotionEvent *motion = &event->motion;
    const SDL_MouseButtonEvent *button = &event->button;
    if (event->type == SDL_QUIT) {
        loop_stop(window->loop);
    } else if (event->type == SDL_WINDOWEVENT) {
        // The window may have been uncovered, or have a new surface.
        window->has_picture = false;
    } else if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        handle_key(window, &event->key);
    } else if (event->type == SDL_MOUSEMOTION && motion->state & SDL_BUTTON_LMASK) {
        report_finger(window, true, motion->x, motion->y);
    } else if (event->type == SDL_MOUSEMOTION) {
        report(window, (struct device_event){DEVICE_MOTION, MOUSE_ID, .x = motion->xrel,
                                             .y = motion->yrel});
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        bool down = button->state == SDL_PRESSED;
        if (button->button == SDL_BUTTON_LEFT) {
            report_finger(window, down, button->x, button->y);
        } else {
            int code = button->button == SDL_BUTTON_RIGHT ? BTN_RIGHT : BTN_MIDDLE;
            report(window,
                   (struct device_event){DEVICE_KEY, MOUSE_ID, .code = code, .value = down});
        }
    }
}

// SDL has no descriptor to wait on, so its events are collected just before each frame needs them.
static void begin_frame(struct display *display) {
    struct window *window = (struct window *)display;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle_event(window, &event);
    }
    SDL_GetWindowSize(window->sdl, &display->width, &display->height);
}

struct update {
    SDL_Surface *surface;
    GMutex lock; // This guards `rects`.
    GArray *rects;
};

static void show_piece(void *data, struct area area, uint32_t *pixels, int stride) {
    struct update *update = data;
    SDL_Surface *surface = update->surface;
    SDL_Rect rect = {area.left, area.top, area.right - area.left, area.bottom - area.top};
    size_t to = (size_t)rect.y * surface->pitch + (size_t)rect.x * surface->format->BytesPerPixel;
    SDL_ConvertPixels(rect.w, rect.h, SDL_PIXELFORMAT_XRGB8888, pixels, stride * 4,
                      surface->format->format, (char *)surface->pixels + to, surface->pitch);
    g_mutex_lock(&update->lock);
    g_array_append_val(update->rects, rect);
    g_mutex_unlock(&update->lock);
}

static void present(struct display *display, const struct picture *picture) {
    struct window *window = (struct window *)display;
    SDL_Surface *surface = SDL_GetWindowSurface(window->sdl);
    bool fits = surface && surface->w == display->width && surface->h == display->height;
    g_autoptr(GArray) rects = g_array_new(FALSE, FALSE, sizeof(SDL_Rect));
    if (fits) {
        struct update update = {surface, .rects = rects};
        g_mutex_init(&update.lock);
        picture->compose(picture, window->has_picture ? picture->changed : NULL, show_piece,
                         &update);
        g_mutex_clear(&update.lock);
    }
    if (rects->len > 0) {
        SDL_UpdateWindowSurfaceRects(window->sdl, (void *)rects->data, (int)rects->len);
    }
    window->has_picture = fits;
}

static void destroy(struct display *display) {
    SDL_DestroyWindow(((struct window *)display)->sdl);
    SDL_Quit();
    g_free(display);
}

struct display *window_create(struct loop *loop, const struct display_settings *settings,
                              device_listener *listener, void *data) {
    static const struct display_impl impl = {begin_frame, present, destroy, NULL};
    struct screen_mode mode = settings->mode;
    if (mode.width == 0) {
        mode =
            (struct screen_mode){.width = DISPLAY_DEFAULT_WIDTH, .height = DISPLAY_DEFAULT_HEIGHT};
    }
    // A window's pixels are square, so an arcade monitor's mode gives it its shape instead.
    if (screen_mode_aspect(&mode) > 0) {
        mode.width = (int)lround(mode.height * screen_mode_aspect(&mode));
    }
    // Left to itself, SDL would settle for a window that nobody can see.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_Window *sdl = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        sdl = SDL_CreateWindow("Marquee", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               mode.width, mode.height, SDL_WINDOW_RESIZABLE);
    }
    if (!sdl) {
        log_line("cannot open a window: %s; try --display drm or --display none", SDL_GetError());
        SDL_Quit();
        return NULL;
    }
    // Through OpenGL, SDL would redraw the whole window for any change. Only X11 can do without it.
    if (g_strcmp0(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_SetWindowMinimumSize(sdl, 200, 200);
    // Otherwise an input method would take W, A, S and D for the start of a word.
    SDL_StopTextInput();

    struct window *window = g_new0(struct window, 1);
    *window = (struct window){{.impl = &impl, .width = mode.width, .height = mode.height},
                              sdl,
                              loop,
                              listener,
                              .data = data};
    struct device_info keyboard = {"Window keyboard", "window", .has_key[KEY_SPACE] = true};
    struct device_info mouse = {"Window mouse", "window", .has_motion = true};
    report(window, (struct device_event){DEVICE_ADDED, KEYBOARD_ID, .info = &keyboard});
    report(window, (struct device_event){DEVICE_ADDED, MOUSE_ID, .info = &mouse});
    return &window->display;
}
