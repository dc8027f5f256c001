#include "gfx/ui/effects.h"

#include <glib.h>

#include "base/common.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    POPUP_TICKS = 50,
    SMALL_POPUP_TICKS = 30,
    FLASH_TICKS = 8,
    FLASH_GAP = TICKS_PER_SECOND / 3 + 1,
    AGE_STEPS = 12, // each is a cached sprite
};

void effects_init(struct effects *effects, uint64_t seed, bool calm) {
    *effects =
        (struct effects){.rng = rng_seeded(seed, 'e'), .calm = calm, .since_flash = FLASH_GAP};
}

static struct vec random_direction(struct rng *rng, double length) {
    double angle = rng_between(rng, 0, TAU);
    return (struct vec){cos(angle) * length, sin(angle) * length};
}

void effects_step(struct effects *effects) {
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        struct particle *particle = &effects->particles[i];
        if (particle->age < particle->life) {
            particle->age++;
            particle->speed = vec_lerp(particle->speed, particle->drift, particle->drag);
            particle->at = vec_add(particle->at, particle->speed);
        }
    }
    for (int i = 0; i < POPUP_LIMIT; i++) {
        effects->popups[i].ticks_left -= effects->popups[i].ticks_left > 0;
    }
    effects->shake_strength = effects->shake_strength > 0.5 ? effects->shake_strength * 0.86 : 0;
    effects->shake = random_direction(&effects->rng, effects->shake_strength);
    effects->since_flash += effects->since_flash < FLASH_GAP;
}

void effects_add(struct effects *effects, struct particle particle) {
    effects->particles[effects->next_particle] = particle;
    effects->next_particle = (effects->next_particle + 1) % PARTICLE_LIMIT;
}

void effects_burst(struct effects *effects, struct particle model, int count, double speed) {
    for (int i = 0; i < count; i++) {
        struct particle particle = model;
        double own_speed = rng_between(&effects->rng, 0.3, 1) * speed;
        particle.speed = vec_add(model.speed, random_direction(&effects->rng, own_speed));
        particle.life = (int)(model.life * rng_between(&effects->rng, 0.6, 1));
        effects_add(effects, particle);
    }
}

void effects_popup(struct effects *effects, const char *text, struct vec at, uint32_t colour) {
    struct popup *popup = &effects->popups[effects->next_popup];
    *popup = (struct popup){.colour = colour, .at = at, .ticks_left = POPUP_TICKS};
    g_strlcpy(popup->text, text, sizeof(popup->text));
    effects->next_popup = (effects->next_popup + 1) % POPUP_LIMIT;
}

void effects_popup_small(struct effects *effects, const char *text, struct vec at,
                         uint32_t colour) {
    struct popup *popup = &effects->popups[effects->next_popup];
    effects_popup(effects, text, at, colour);
    popup->small = true;
    popup->ticks_left = SMALL_POPUP_TICKS;
}

void effects_shake(struct effects *effects, double strength) {
    if (!effects->calm) {
        effects->shake_strength = fmax(effects->shake_strength, strength);
    }
}

void effects_flash(struct effects *effects, uint32_t colour) {
    if (!effects->calm && effects->since_flash >= FLASH_GAP) {
        effects->flash_colour = colour;
        effects->since_flash = 0;
    }
}

static void paint_particle(cairo_t *cr, const struct sprite *sprite) {
    double spent = (double)(sprite->variant % AGE_STEPS) / AGE_STEPS;
    double full = sprite->box.width / 2;
    double radius = full * (1 - spent * spent);
    switch ((enum particle_shape)(sprite->variant / AGE_STEPS)) {
    case PARTICLE_GLOW:
        paint_glow(cr, 0, 0, radius, sprite->colour, 1 - spent / 2);
        path_circle(cr, 0, 0, radius * 0.25);
        paint_fill(cr, colour_light(sprite->colour), 1 - spent / 2);
        break;
    case PARTICLE_BLOB:
        path_circle(cr, 0, 0, radius * 0.8);
        paint_solid(cr, sprite->colour, radius * 0.2, radius * 0.3);
        break;
    case PARTICLE_STAR:
        cairo_rotate(cr, spent * 2);
        path_star(cr, 0, 0, radius, radius * 0.36, 4);
        paint_fill(cr, sprite->colour, 1);
        break;
    case PARTICLE_RING:
        path_circle(cr, 0, 0, full * lerp(0.2, 0.95, ease_out(spent)));
        paint_stroke(cr, sprite->colour, 1 - spent, full * 0.16 * (1 - spent));
        break;
    }
}

void effects_draw_particles(const struct effects *effects, const struct canvas *field) {
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        const struct particle *particle = &effects->particles[i];
        if (particle->age < particle->life) {
            struct sprite sprite = {
                paint_particle,
                rect_around((struct vec){0}, 2 * particle->radius, 2 * particle->radius),
                particle->colour,
                .variant =
                    (int)particle->shape * AGE_STEPS + particle->age * AGE_STEPS / particle->life,
                .set_size = AGE_STEPS,
            };
            sprite_draw(field, &sprite, particle->at);
        }
    }
}

void effects_draw_popups(const struct effects *effects, const struct canvas *canvas,
                         struct rect window, double scale) {
    for (int i = 0; i < POPUP_LIMIT; i++) {
        const struct popup *popup = &effects->popups[i];
        if (popup->ticks_left == 0) {
            continue;
        }
        int life = popup->small ? SMALL_POPUP_TICKS : POPUP_TICKS;
        double age = life - popup->ticks_left;
        double reach = text_width(popup->text, TEXT_BODY) / 2 + 6;
        struct vec at = {
            window.x + clamp(popup->at.x * scale, reach, window.width - reach),
            window.y + fmax(popup->at.y * scale - 16, 56) - 36 * ease_out(age / life),
        };
        struct text_style style = {.size = popup->small ? TEXT_SMALL : TEXT_BODY,
                                   .colour = popup->colour,
                                   .display = !popup->small};
        // It has no size in its first frame, which is when it is painted.
        text_draw_posed(canvas, popup->text, at, style,
                        pose_of(age < 1        ? 0
                                : popup->small ? 1
                                               : ease_pop((age + 1) / 10),
                                fmin(popup->ticks_left / 10.0, 1)));
    }
}

void effects_draw_flash(const struct effects *effects, const struct canvas *canvas) {
    canvas_fill(canvas, canvas_whole(canvas->width), effects->flash_colour,
                0.4 * (FLASH_TICKS - effects->since_flash) / FLASH_TICKS);
}
