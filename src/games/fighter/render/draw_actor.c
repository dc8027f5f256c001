// Draws a fighter, whether a jointed figure or a pack's GIFs.
#include "games/fighter/render/render.h"
#include "gfx/sprite/paint.h"

struct likeness {
    struct actor actor;
    int action, index;
    enum face face;
};

static bool loops(int action) {
    return action <= ACTION_BACK;
}

static int spread(int first, int end, int age, int ticks) {
    return first + clamp_int(age * (end - first) / MAX(ticks, 1), 0, MAX(end - first - 1, 0));
}

// An attack shows the pictures from `strike` up to `recover` for exactly as long as it is live.
static int phased_index(int strike, int recover, int count, const struct move *move, int age) {
    int live_end = move->startup + move->active;
    int index = age < move->startup ? spread(0, strike, age, move->startup)
                : age < live_end    ? spread(strike, recover, age - move->startup, move->active)
                                    : spread(recover, count, age - live_end, move->recovery);
    return MIN(index, count - 1);
}

int fighter_picture_index(const struct animation *animation, const struct move *move, int action,
                          int age) {
    if (action_attacks(action)) {
        return phased_index(animation->strike, animation->recover, animation->count, move, age);
    }
    int index = age / animation->ticks;
    if (action == ACTION_WIN && index > 0 && animation->count > 1) {
        return 1 + (index - 1) % (animation->count - 1);
    }
    return loops(action) ? index % animation->count : MIN(index, animation->count - 1);
}

int fighter_reel_index(const struct actor *actor, int action, int age) {
    const struct character *character = actor->character;
    int shown = fighter_borrowed_action(character, action);
    const struct reel *reel = &character->reels[shown];
    int count = reel->gif.count;
    if (action >= ACTION_LIGHT) {
        // The picture that classic shows as its attack lands, or the middle one of an arcade move.
        int landing = character->builds[RULES_CLASSIC].moves[ACTION_ATTACK].startup + 1;
        int strike = shown == ACTION_ATTACK ? MIN(landing / reel->ticks, count - 1) : count / 2;
        return phased_index(strike, strike + 1, count,
                            &character->builds[actor->rules].moves[action], age);
    }
    if (shown != action && (action == ACTION_DOWN || action_blocks(action))) {
        return action == ACTION_DOWN ? count - 1 : 0;
    }
    int index = age / reel->ticks;
    return loops(shown) || shown == ACTION_WIN ? index % count : MIN(index, count - 1);
}

// Where a pack's picture goes, for a body that faces right with its soles on the origin.
static struct rect reel_box(const struct actor *actor, int action) {
    const struct character *character = actor->character;
    const struct reel *reel = &character->reels[fighter_borrowed_action(character, action)];
    const struct build *classic = &character->builds[RULES_CLASSIC];
    double across = (double)character->builds[actor->rules].height / classic->height;
    double down = across * fighter_borrowed_squash(character, action);
    return (struct rect){
        (reel->offset.x - classic->width / 2.0) * across, (reel->offset.y - classic->height) * down,
        reel->gif.width * reel->scale * across, reel->gif.height * reel->scale * down};
}

static void paint_reel(cairo_t *cr, const struct actor *actor, int action, int index) {
    const struct character *character = actor->character;
    const struct gif *gif = &character->reels[fighter_borrowed_action(character, action)].gif;
    struct rect box = reel_box(actor, action);
    size_t count = (size_t)gif->width * gif->height;
    g_autofree uint32_t *pixels = g_memdup2(gif->pictures[index], count * sizeof(*pixels));
    // The second palette swaps red and blue.
    for (size_t i = 0; actor->palette && i < count; i++) {
        pixels[i] = (pixels[i] & 0xff00ff00) | (pixels[i] >> 16 & 0xff) | (pixels[i] & 0xff) << 16;
    }
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, gif->width, gif->height, gif->width * 4);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width / gif->width, box.height / gif->height);
    cairo_set_source_surface(cr, surface, 0, 0);
    struct vec pixel = {1, 0};
    cairo_user_to_device_distance(cr, &pixel.x, &pixel.y);
    // Pixel art stays crisp when it is enlarged.
    cairo_pattern_set_filter(cairo_get_source(cr),
                             vec_length(pixel) >= 2 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(surface);
}

// Always facing right: the other way is its mirror image.
static void paint_actor(cairo_t *cr, const struct sprite *sprite) {
    const struct likeness *likeness = sprite->data;
    const struct actor *actor = &likeness->actor;
    const struct figure *figure = actor->character->figures[actor->rules];
    if (figure) {
        fighter_paint_figure(cr, figure,
                             &figure->animations[likeness->action].pictures[likeness->index],
                             actor->palette);
    } else {
        paint_reel(cr, actor, likeness->action, likeness->index);
    }
}

static int variant_of(const struct actor *actor, int number) {
    return number * 4 + (int)actor->rules * 2 + actor->palette;
}

static int picture_count(const struct actor *actor, int action) {
    const struct character *character = actor->character;
    const struct figure *figure = character->figures[actor->rules];
    return figure ? figure->animations[action].count
                  : character->reels[fighter_borrowed_action(character, action)].gif.count;
}

static void draw_picture(const struct canvas *canvas, const struct actor *actor, int action,
                         int index, struct vec feet, bool unseen) {
    const struct character *character = actor->character;
    const struct figure *figure = character->figures[actor->rules];
    struct likeness likeness = {*actor, action, .index = index};
    struct sprite sprite = {paint_actor, .text = character->id, .data = &likeness,
                            .data_size = sizeof(likeness)};
    if (figure) {
        const struct picture *picture = &figure->animations[action].pictures[index];
        sprite.box = fighter_figure_bounds(figure, picture);
        sprite.variant = variant_of(actor, picture->number);
    } else {
        int shown = fighter_borrowed_action(character, action);
        sprite.box = reel_box(actor, action);
        sprite.variant = variant_of(actor, shown * GIF_PICTURE_LIMIT + index);
    }
    if (unseen) {
        sprite_draw_transformed(canvas, &sprite, feet, transform_of(1, 0));
    } else {
        sprite_draw_altered(canvas, &sprite, feet, actor->facing < 0, actor->lit ? 0.55 : 0);
    }
}

void fighter_draw_actor(const struct canvas *canvas, const struct actor *actor, int action, int age,
                        struct vec feet) {
    const struct figure *figure = actor->character->figures[actor->rules];
    const struct move *move = &actor->character->builds[actor->rules].moves[action];
    int index = figure ? fighter_picture_index(&figure->animations[action], move, action, age)
                       : fighter_reel_index(actor, action, age);
    draw_picture(canvas, actor, action, index, feet, false);
    if (actor->moving && index + 1 < picture_count(actor, action)) {
        draw_picture(canvas, actor, action, index + 1, feet, true);
    }
}

void fighter_prefetch_actors(const struct canvas *canvas, const struct actor actors[MAX_PLAYERS],
                             int age) {
    struct canvas ahead = canvas_prefetch(canvas);
    const struct actor *actor = &actors[age % MAX_PLAYERS];
    int action = age / MAX_PLAYERS % ACTION_COUNT;
    canvas_push_offset(&ahead, (struct vec){0}, fighter_field(canvas->width).width / FIELD_WIDTH);
    for (int index = 0; index < picture_count(actor, action); index++) {
        draw_picture(&ahead, actor, action, index, (struct vec){0}, true);
    }
    canvas_pop(&ahead);
}

// The middle of what shows in the top third of a pack's first picture.
static struct vec find_pack_head(const struct actor *actor) {
    const struct gif *gif = &actor->character->reels[ACTION_IDLE].gif;
    struct rect box = reel_box(actor, ACTION_IDLE);
    double pitch = box.width / gif->width;
    double head = actor->character->builds[actor->rules].height * 0.28 / pitch;
    int top = -1;
    int count = 0;
    double sum = 0;
    for (int y = 0; y < gif->height && (top < 0 || y < top + head); y++) {
        for (int x = 0; x < gif->width; x++) {
            if (gif->pictures[0][y * gif->width + x]) {
                top = top < 0 ? y : top;
                sum += x;
                count++;
            }
        }
    }
    return (struct vec){box.x + pitch * sum / MAX(count, 1), box.y + pitch * (top + head * 0.55)};
}

static void paint_portrait(cairo_t *cr, const struct sprite *sprite) {
    const struct likeness *likeness = sprite->data;
    struct actor actor = likeness->actor;
    actor.rules = RULES_ARCADE;
    const struct figure *figure = actor.character->figures[RULES_ARCADE];
    struct rect box = sprite->box;
    uint32_t colour = actor.character->colours[actor.palette];
    path_rounded(cr, box, fmin(box.height * 0.14, 14));
    cairo_clip_preserve(cr);
    paint_gradient(cr, colour_mix(colour, COLOUR_GROUND, 0.7),
                   colour_mix(colour, COLOUR_GROUND, 0.1));
    double zoom = fmin(box.height, box.width * 1.1) / 112;
    cairo_translate(cr, box.width / 2, box.height * 0.5);
    cairo_scale(cr, zoom * actor.facing, zoom);
    if (!figure) {
        struct vec head = find_pack_head(&actor);
        cairo_translate(cr, -head.x, -head.y);
        paint_reel(cr, &actor, ACTION_IDLE, 0);
        return;
    }
    struct picture picture = figure->animations[ACTION_IDLE].pictures[0];
    picture.posture.face = likeness->face;
    picture.posture.limbs[LIMB_LEAD] = picture.posture.limbs[LIMB_REAR] = (struct reach){0, -90, 0};
    struct vec head = fighter_solve(&figure->bones, &picture.posture).head;
    cairo_scale(cr, 1 / figure->scale, 1 / figure->scale);
    cairo_translate(cr, -(head.x + 2) * figure->scale, -(head.y - 2) * figure->scale);
    fighter_paint_figure(cr, figure, &picture, actor.palette);
}

void fighter_draw_portrait(const struct canvas *canvas, const struct actor *actor, enum face face,
                           struct rect box) {
    struct likeness likeness = {*actor, .face = face};
    struct sprite sprite = {paint_portrait,
                            {0, 0, box.width, box.height},
                            .variant = variant_of(actor, 2 * (int)face + (actor->facing > 0)),
                            .text = actor->character->id,
                            .data = &likeness,
                            .data_size = sizeof(likeness)};
    sprite_draw(canvas, &sprite, (struct vec){box.x, box.y});
}
