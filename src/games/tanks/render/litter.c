#include "games/tanks/render/litter.h"

#include "gfx/sprite/sprite.h"

void tanks_scatter(struct litter *litter, struct rng *rng, struct debris model, int count,
                   double speed, int delay) {
    for (int i = 0; i < count; i++) {
        struct debris piece = model;
        double angle = rng_between(rng, 0, TAU);
        double own_speed = speed * rng_between(rng, 0.35, 1);
        piece.speed =
            vec_add(model.speed, vec_scale((struct vec){cos(angle), sin(angle)}, own_speed));
        piece.life = (int)(model.life * rng_between(rng, 0.7, 1));
        piece.age = -rng_below(rng, delay + 1);
        POOL_ADD(litter->debris, piece);
    }
}

void tanks_step_litter(struct litter *litter) {
    POOL_STEP(litter->tracks);
    POOL_STEP(litter->debris);
    POOL_FOR_EACH (piece, litter->debris) {
        if (piece->age > 0) {
            piece->at = vec_add(piece->at, piece->speed);
            piece->speed = vec_scale(piece->speed, 0.9);
        }
    }
}

void tanks_draw_marks(const struct litter *litter, const struct canvas *field) {
    POOL_FOR_EACH (mark, litter->tracks) {
        struct track_params params = {mark->age * TRACK_FADES / mark->life, mark->vertical};
        struct sprite track = tanks_track_sprite(tanks_square(mark->side), params);
        sprite_draw(field, &track, mark->at);
    }
    POOL_FOR_EACH (mark, litter->scorches) {
        struct sprite scorch = tanks_scorch_sprite(tanks_square(mark->side));
        sprite_draw(field, &scorch, mark->at);
    }
}

void tanks_draw_debris(const struct litter *litter, const struct canvas *field) {
    // Fire is drawn last, over its smoke.
    for (int fire = 0; fire < 2; fire++) {
        POOL_FOR_EACH (piece, litter->debris) {
            if ((piece->kind == DEBRIS_FIRE) == fire) {
                struct debris_params params = {piece->kind,
                                               piece->age * DEBRIS_FRAMES / piece->life};
                struct sprite sprite = tanks_debris_sprite(tanks_square(2 * piece->radius), params);
                sprite_draw(field, &sprite, piece->at);
            }
        }
    }
}
