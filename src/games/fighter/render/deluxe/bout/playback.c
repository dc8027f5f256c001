#include "games/fighter/render/deluxe/bout/playback.h"

#include "games/fighter/content/names.h"
#include "gfx/ui/ease.h"

enum {
    DESCENT_TICKS = 70, // The boss takes this long to float down onto the stage.
    DESCENT_HEIGHT = 620,
    GRIP_DEPTH = 22,
};

// This gives each action its clip, and its length if that never varies.
static const struct {
    const char *clip;
    int length;
} actions[BODY_ACTION_COUNT] = {
    [BODY_IDLE] = {"idle", 0},
    [BODY_FORWARD] = {"forward", 0},
    [BODY_BACK] = {"back", 0},
    [BODY_CROUCH] = {"crouch", 0},
    [BODY_RUN] = {"run", 0},
    [BODY_BACKSTEP] = {"backstep", BACKSTEP_TICKS},
    [BODY_SQUAT] = {"squat", 0},
    [BODY_JUMP] = {"jump", 0},
    [BODY_HOP] = {"hop", 0},
    [BODY_LAND] = {"squat", 0},
    [BODY_ROLL] = {"roll", ROLL_TICKS},
    [BODY_MOVE] = {"idle", 0},
    [BODY_BLOCK] = {"block", 0},
    [BODY_LOW_BLOCK] = {"low_block", 0},
    [BODY_HIT] = {"hit", 0},
    [BODY_GUT_HIT] = {"gut_hit", 0},
    [BODY_LOW_HIT] = {"low_hit", 0},
    [BODY_GUARD_BROKEN] = {"guard_broken", 0},
    [BODY_DIZZY] = {"dizzy", 0},
    [BODY_HELD] = {"held", 0},
    [BODY_FALL] = {"fall", 0},
    [BODY_DOWN] = {"down", 0},
    [BODY_RISE] = {"rise", RISE_TICKS},
    [BODY_QUICK_RISE] = {"quick_rise", QUICK_RISE_TICKS},
    [BODY_WIN] = {"win", 0},
    [BODY_LOSE] = {"lose", 0},
};

static struct playback timed_by(struct playback playback, const struct deluxe_move *move) {
    playback.hits = MAX(move->hits, 1);
    playback.startup = move->startup;
    playback.active = move->active;
    playback.recovery = move->recovery;
    return playback;
}

struct playback fighter_move_playback(const struct actor *actor, const struct deluxe_move *move,
                                      int age) {
    bool has_own = fighter_find_clip(actor_figure(actor), move->family);
    struct playback playback = timed_by(
        fighter_playback(actor, has_own ? move->family : fighter_action_names[move->gif], age),
        move);
    playback.gif = move->gif;
    if (!(move->traits & TRAIT_SHOOTS) && move->carry_count == 0) {
        playback.box = move->box;
    }
    return playback;
}

const struct clip *fighter_move_clip(const struct scene *scene, int player, int move) {
    struct actor actor = fighter_deluxe_actor(scene, player);
    const struct move_list *list = deluxe_move_list(scene->state, scene->content, player);
    return fighter_move_playback(&actor, &list->moves[move], 0).clip;
}

static struct playback drop_playback(const struct actor *actor, const struct deluxe_move *move) {
    char name[MOVE_NAME_SIZE + 8];
    g_snprintf(name, sizeof(name), "%s.drop", move->family);
    return fighter_playback(actor, fighter_find_clip(actor_figure(actor), name) ? name : "drop", 0);
}

// A special that has left the floor waits at the end of its active ticks until it lands.
static struct playback move_or_drop(const struct actor *actor, const struct deluxe_body *body,
                                    const struct deluxe_move *move) {
    if (move->kind == MOVE_NORMAL || !deluxe_airborne(body) ||
        body->age < move->startup + move->active) {
        return fighter_move_playback(actor, move, body->age);
    }
    return drop_playback(actor, move);
}

// The pictures follow the speed, so a jump looks right even after a blow in the air.
static struct playback jump_playback(const struct actor *actor, const struct deluxe_body *body,
                                     const struct move_list *list) {
    bool hops = body->action == BODY_HOP;
    int speed = hops ? list->body.hop : list->body.jump;
    int way = body->vx * body->facing;
    const char *name = hops ? "hop" : way > 0 ? "leap" : way < 0 ? "leap_back" : "jump";
    struct playback playback =
        fighter_playback(actor, name, (body->vy + speed) / list->body.gravity);
    playback.length = 2 * speed / list->body.gravity;
    return playback;
}

static struct playback held_playback(const struct scene *scene, const struct actor *actor,
                                     int holder) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_move *move = deluxe_current_move(state, scene->content, holder);
    const char *name =
        move ? fighter_move_clip(scene, holder, state->bodies[holder].move)->victim : NULL;
    if (!name) {
        return fighter_playback(actor, "held", 0);
    }
    return timed_by(fighter_playback(actor, name, state->bodies[holder].age), move);
}

// Returns the clip that a body shows in place of standing still before a round, or NULL.
static const char *opening_clip(const struct scene *scene, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    if (fighter_deluxe_is_boss(scene, player) && state->phase < DELUXE_CALL) {
        return state->phase == DELUXE_RAGE ? "rage" : "entrance";
    }
    bool greets = state->phase == DELUXE_CALL && state->round <= 1 &&
                  state->phase_age < DELUXE_CALL_TICKS - CALL_FIGHT_TICKS / 2;
    return greets ? "intro" : NULL;
}

struct playback fighter_body_playback(const struct scene *scene, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_body *body = &state->bodies[player];
    const struct deluxe_move *move = deluxe_current_move(state, scene->content, player);
    struct actor actor = fighter_deluxe_actor(scene, player);
    const char *opening = opening_clip(scene, player);
    const char *name = actions[body->action].clip;
    int length = actions[body->action].length;
    if (move) {
        return move_or_drop(&actor, body, move);
    }
    if (opening) {
        return fighter_playback(&actor, opening, state->phase_age);
    }
    switch (body->action) {
    case BODY_JUMP:
    case BODY_HOP:
        return jump_playback(&actor, body, deluxe_move_list(state, scene->content, player));
    case BODY_HELD:
        return held_playback(scene, &actor, !player);
    case BODY_ROLL:
        name = body->vx * body->facing < 0 ? "roll_back" : name;
        break;
    case BODY_HIT:
    case BODY_GUT_HIT:
    case BODY_LOW_HIT:
        length = body->stun;
        break;
    case BODY_DOWN:
        name = body->health == 0 ? "out" : name;
        break;
    case BODY_WIN:
        name = state->bout_winner == player + 1 ? name : "win2";
        break;
    default:
        break;
    }
    struct playback playback = fighter_playback(&actor, name, body->age);
    playback.length = length;
    return playback;
}

static void add_playback(GArray *list, struct playback playback) {
    g_array_append_val(list, playback);
}

GArray *fighter_list_playbacks(const struct scene *scene, int player) {
    static const char *const others[] = {"intro", "leap", "leap_back", "roll_back", "out", "win2"};
    const struct deluxe_fighter_state *state = scene->state;
    struct actor actor = fighter_deluxe_actor(scene, player);
    GArray *list = g_array_new(FALSE, FALSE, sizeof(struct playback));
    if (fighter_deluxe_is_boss(scene, player)) {
        add_playback(list, fighter_playback(&actor, state->enraged ? "rage" : "entrance", 0));
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        add_playback(list, fighter_playback(&actor, others[i], 0));
    }
    for (int action = 0; action < BODY_ACTION_COUNT; action++) {
        add_playback(list, fighter_playback(&actor, actions[action].clip, 0));
    }
    const struct move_list *own = deluxe_move_list(state, scene->content, player);
    for (const struct deluxe_move *move = own->moves; move < own->moves + own->move_count; move++) {
        add_playback(list, fighter_move_playback(&actor, move, 0));
        if (move->kind != MOVE_NORMAL) {
            add_playback(list, drop_playback(&actor, move));
        }
    }
    for (int move = 0; move < deluxe_move_list(state, scene->content, !player)->move_count;
         move++) {
        const char *victim = fighter_move_clip(scene, !player, move)->victim;
        if (victim) {
            add_playback(list, fighter_playback(&actor, victim, 0));
        }
    }
    return list;
}

// Returns the skeleton of the picture that a player's figure shows.
static struct skeleton skeleton_of(const struct scene *scene, const struct fighter_figure *figure,
                                   int player) {
    struct playback playback = fighter_body_playback(scene, player);
    struct figure_picture picture =
        fighter_playback_picture(figure, &playback, fighter_playback_index(&playback));
    return fighter_solve_skeleton(&figure->bones, &picture.pose);
}

// Returns where a point of an actor's drawing is, from the soles.
static struct vec from_soles(const struct actor *actor, struct vec point) {
    point.x *= actor->facing;
    return vec_scale(point, actor->character->figure->scale);
}

bool fighter_is_carried(const struct scene *scene, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    return state->bodies[player].action == BODY_HELD &&
           fighter_deluxe_actor(scene, !player).character->figure &&
           fighter_body_playback(scene, !player).clip->carries;
}

// The victim's waist is just beyond the holder's hands, whatever the sizes of the two.
static struct vec carried_feet(const struct scene *scene, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    struct actor victim = fighter_deluxe_actor(scene, player);
    struct actor holder = fighter_deluxe_actor(scene, !player);
    struct skeleton lifter = skeleton_of(scene, holder.character->figure, !player);
    struct vec grip = vec_lerp(lifter.tips[LIMB_LEAD], lifter.tips[LIMB_REAR], 0.5);
    grip = vec_add(grip, vec_scale(vec_unit(vec_sub(grip, lifter.spine.root)), GRIP_DEPTH));
    const struct fighter_figure *figure = victim.character->figure;
    struct vec waist = figure ? from_soles(&victim, skeleton_of(scene, figure, player).spine.joint)
                              : (struct vec){0, -0.4 * victim.character->stats.height};
    struct vec soles = field_point(state->bodies[!player].x, state->bodies[!player].y);
    struct vec feet = vec_sub(vec_add(soles, from_soles(&holder, grip)), waist);
    return (struct vec){feet.x, fmin(feet.y, FLOOR)};
}

struct vec fighter_body_feet(const struct scene *scene, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_body *body = &state->bodies[player];
    if (fighter_is_carried(scene, player)) {
        return carried_feet(scene, player);
    }
    struct vec feet = field_point(body->x, body->y);
    if (state->phase == DELUXE_ENTRANCE && fighter_deluxe_is_boss(scene, player)) {
        double left = 1 - fmin((double)state->phase_age / DESCENT_TICKS, 1);
        feet.y -= DESCENT_HEIGHT * left * left;
    }
    if (body->action == BODY_FALL || body->action == BODY_DOWN) {
        // A body at full length would have its head beyond the side of the arena.
        double limit =
            ARENA_WIDTH / 2.0 - 0.8 * deluxe_move_list(state, scene->content, player)->body.height;
        double lain = body->action == BODY_DOWN ? 1 : ease_in_out(body->age / 20.0);
        feet.x = lerp(feet.x, clamp(feet.x, -limit, limit), lain);
    }
    return feet;
}
