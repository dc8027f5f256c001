#include "games/rabbit/content/deluxe/reader.h"

#include <glib.h>
#include <string.h>

#include "base/hash.h"
#include "config/spelling.h"
#include "config/text_file.h"
#include "games/rabbit/rules/deluxe/drops.h"
#include "games/rabbit/rules/deluxe/fairness.h"
#include "games/rabbit/rules/deluxe/spawner.h"

const char *const rabbit_place_names[PLACES + 1] = {
    "village", "bamboo", "kites", "opera", "river", "market", "lake", "palace", "treasury", NULL};
const char *const rabbit_costume_names[COSTUMES + 1] = {"none", "general", "emperor", NULL};

// `lanes` is the set of lanes in which the symbol may stand.
static const struct symbol {
    char letter;
    struct row_cell cell;
    int lanes;
} symbols[] = {
    {'.', {DROP_NONE, 0}, 7},
    {'H', {DROP_HAMMER, 0}, 7},
    {'<', {DROP_SWERVER, -1}, 6},
    {'>', {DROP_SWERVER, 1}, 3},
    {'L', {DROP_LONG_SWERVER, -2}, 4},
    {'R', {DROP_LONG_SWERVER, 2}, 1},
    {'d', {DROP_BOUNCER, -1}, 6},
    {'b', {DROP_BOUNCER, 1}, 3},
    {'D', {DROP_DOUBLE_BOUNCER, -1}, 4},
    {'B', {DROP_DOUBLE_BOUNCER, 1}, 1},
    {'F', {DROP_FEINT, 0}, 7},
    {'M', {DROP_MALLET, 1}, 3},
    {'W', {DROP_FLOOD, 0}, 7},
    {'w', {DROP_SPLASH, 0}, 7},
    {'X', {DROP_FIRECRACKER, 1}, 3},
    {'O', {DROP_PINWHEEL, 0}, 2},
    {'?', {DROP_SEEKER, 0}, 7},
    {'c', {DROP_CARROT, 0}, 7},
    {'p', {DROP_PEACH, 0}, 7},
    {'o', {DROP_COIN, 0}, 7},
    {'e', {DROP_ENVELOPE, 0}, 7},
    {'i', {DROP_INGOT, 0}, 7},
};

struct reader {
    struct rabbit_rounds *script;
    struct problem_site site;
    struct rabbit_round *round; // These are the ones being read, or NULL.
    struct rabbit_wave *wave;
    int round_line;
    int carrot_percent;
    struct hash hash;
};

static bool read_number(struct reader *reader, const char *word, int low, int high, int *number) {
    double value;
    if (!word || !text_file_number(word, low, high, &value) || value != (int)value) {
        return problems_report(&reader->site, "expected a whole number from %d to %d", low, high);
    }
    *number = (int)value;
    return true;
}

static bool read_text(struct reader *reader, char **words, char text[ROUND_TEXT_SIZE]) {
    g_autofree char *joined = g_strjoinv(" ", words);
    return (*joined && g_strlcpy(text, joined, ROUND_TEXT_SIZE) < ROUND_TEXT_SIZE) ||
           problems_report(&reader->site, "expected from 1 to %d bytes of text",
                           ROUND_TEXT_SIZE - 1);
}

static bool has_carrot(const struct rabbit_rounds *script, const struct rabbit_wave *wave) {
    for (int i = 0; wave->kind != WAVE_LESSON && i < wave->phrase_count; i++) {
        const struct rabbit_phrase *phrase = &script->phrases[wave->first_phrase + i];
        for (int cell = 0; cell < phrase->row_count * RABBIT_LANES; cell++) {
            if (phrase->rows[cell / RABBIT_LANES][cell % RABBIT_LANES].kind == DROP_CARROT) {
                return true;
            }
        }
    }
    return false;
}

// Checks the round that has just been read as a whole.
static bool finish_round(struct reader *reader) {
    const struct rabbit_round *round = reader->round;
    struct problem_site site = {reader->site.problems, reader->site.file, reader->round_line, NULL};
    if (!round) {
        return true;
    }
    if (!*round->title || round->wave_count == 0) {
        return problems_report(&site, "a round needs a title and a wave");
    }
    for (int phase = 0; phase < round->phase_count; phase++) {
        int end = phase + 1 < round->phase_count ? round->phases[phase + 1].first_wave
                                                 : round->first_wave + round->wave_count;
        bool armed = false;
        for (int wave = round->phases[phase].first_wave; wave < end; wave++) {
            armed |= has_carrot(reader->script, &reader->script->waves[wave]);
        }
        if (!armed) {
            return problems_report(&site, "phase %d drops no carrot, so it cannot be won",
                                   phase + 1);
        }
    }
    return true;
}

static bool begin_round(struct reader *reader, enum round_kind kind, char **words) {
    struct rabbit_rounds *script = reader->script;
    if (!finish_round(reader)) {
        return false;
    }
    if (script->round_count == ROUND_LIMIT) {
        return problems_report(&reader->site, "there are more than %d rounds", ROUND_LIMIT);
    }
    if (script->round_count == 0 && kind != ROUND_STAGE) {
        return problems_report(&reader->site, "the first round must be a stage");
    }
    int place = spelling_read(words[0], rabbit_place_names, &reader->site);
    int costume = place >= 0 && kind == ROUND_BOSS
                      ? spelling_read(words[1], rabbit_costume_names + 1, &reader->site) + 1
                      : COSTUME_NONE;
    script->stage_count += kind == ROUND_STAGE;
    reader->round = &script->rounds[script->round_count++];
    *reader->round = (struct rabbit_round){.kind = kind,
                                           .stage = script->stage_count,
                                           .place = (enum place)MAX(place, 0),
                                           .costume = (enum costume)costume,
                                           .first_wave = script->wave_count,
                                           .rage_wave = -1};
    reader->wave = NULL;
    reader->round_line = reader->site.line;
    reader->carrot_percent = 0;
    return place >= 0 && (kind != ROUND_BOSS || costume != COSTUME_NONE);
}

static bool read_tune(struct reader *reader, char **words) {
    struct rabbit_round *round = reader->round;
    if (g_strv_length(words) != 3 || round->wave_count > 0) {
        return problems_report(&reader->site, "expected NAME BEAT FALL, before the first wave");
    }
    int shortest = round->kind == ROUND_BONUS ? 10 : SHORTEST_FAIR_BEAT;
    return read_text(reader, (char *[]){words[0], NULL}, round->tune) &&
           read_number(reader, words[1], shortest, TICKS_PER_SECOND, &round->beat) &&
           read_number(reader, words[2], 2, 6, &round->fall_beats);
}

static bool read_phase(struct reader *reader, char **words) {
    struct rabbit_round *round = reader->round;
    if (round->kind != ROUND_BOSS || round->phase_count == BOSS_PHASE_LIMIT) {
        return problems_report(&reader->site, "only a boss has phases, and at most %d",
                               BOSS_PHASE_LIMIT);
    }
    struct boss_phase *phase = &round->phases[round->phase_count++];
    phase->first_wave = reader->script->wave_count;
    reader->wave = NULL;
    return read_number(reader, words[0], 1, 999, &phase->health);
}

static bool read_wave(struct reader *reader, char **words) {
    static const char *const marks[] = {"lesson", "tired", "rage", "lanterns", "low-light", NULL};
    struct rabbit_rounds *script = reader->script;
    struct rabbit_round *round = reader->round;
    if (round->beat == 0 || (round->kind == ROUND_BOSS && round->phase_count == 0)) {
        return problems_report(&reader->site, "a wave must follow its round's tune and phase");
    }
    if (script->wave_count == WAVE_LIMIT) {
        return problems_report(&reader->site, "there are more than %d waves", WAVE_LIMIT);
    }
    struct rabbit_wave *wave = reader->wave = &script->waves[script->wave_count++];
    round->wave_count++;
    wave->first_phrase = script->phrase_count;
    wave->carrot_percent = reader->carrot_percent;
    if (!read_number(reader, words[0], 1, 999, &wave->beats)) {
        return false;
    }
    for (char **word = words + 1; *word; word++) {
        int mark = spelling_read(*word, marks, &reader->site);
        if (mark < 0) {
            return false;
        }
        if (mark < WAVE_RAGE) {
            wave->kind = (enum wave_kind)(WAVE_LESSON + mark);
        } else {
            wave->light = (enum light)(LIGHT_LANTERNS + mark - WAVE_RAGE);
        }
    }
    if (wave->kind == WAVE_RAGE && round->kind == ROUND_STAGE) {
        round->rage_wave = script->wave_count - 1;
    }
    return true;
}

static bool read_row(struct reader *reader, const char *word, struct row_cell row[RABBIT_LANES]) {
    if (strcmp(word, "-") == 0) {
        return true;
    }
    if (strlen(word) != RABBIT_LANES) {
        return problems_report(&reader->site, "\"%s\" is not three symbols, or - for a rest", word);
    }
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        const struct symbol *symbol = symbols;
        while (symbol < symbols + COUNT_OF(symbols) && symbol->letter != word[lane]) {
            symbol++;
        }
        if (symbol == symbols + COUNT_OF(symbols)) {
            return problems_report(&reader->site, "\"%s\" has an unknown symbol", word);
        }
        if (!(symbol->lanes & 1 << lane)) {
            return problems_report(&reader->site, "in \"%s\", %c reaches outside the lanes", word,
                                   symbol->letter);
        }
        if (reader->round->kind == ROUND_BONUS && rabbit_is_hazard(symbol->cell.kind)) {
            return problems_report(&reader->site, "\"%s\" is a hazard in a bonus round", word);
        }
        row[lane] = symbol->cell;
    }
    struct rabbit_drop drops[RABBIT_LANES];
    int planned[PLANNED_BEATS] = {0};
    int count = rabbit_drops_of_row(row, false, drops);
    return rabbit_plan_drops(planned, drops, count, reader->round->beat) ||
           problems_report(&reader->site, "\"%s\" cannot be survived", word);
}

static bool read_rows(struct reader *reader, char **words) {
    struct rabbit_rounds *script = reader->script;
    int count = (int)g_strv_length(words);
    if (count < 1 || count > PHRASE_ROW_LIMIT) {
        return problems_report(&reader->site, "expected from 1 to %d rows", PHRASE_ROW_LIMIT);
    }
    if (script->phrase_count == PHRASE_LIMIT) {
        return problems_report(&reader->site, "there are more than %d phrases", PHRASE_LIMIT);
    }
    struct rabbit_phrase *phrase = &script->phrases[script->phrase_count++];
    reader->wave->phrase_count++;
    phrase->row_count = count;
    for (int i = 0; i < count; i++) {
        if (!read_row(reader, words[i], phrase->rows[i])) {
            return false;
        }
    }
    return true;
}

enum keyword {
    KEY_STAGE,
    KEY_BOSS,
    KEY_BONUS,
    KEY_TITLE,
    KEY_TUNE,
    KEY_CARROTS,
    KEY_PHASE,
    KEY_WAVE,
    KEY_HINT,
    KEY_ROWS,
};

static bool read_line(struct reader *reader, char **words) {
    static const char *const keywords[] = {"stage", "boss", "bonus", "title", "tune", "carrots",
                                           "phase", "wave", "hint",  "rows",  NULL};
    int keyword = spelling_read(words[0], keywords, &reader->site);
    if (keyword < 0) {
        return false;
    }
    if ((keyword >= KEY_TITLE && !reader->round) || (keyword >= KEY_HINT && !reader->wave)) {
        return problems_report(&reader->site, "%s is outside a %s", words[0],
                               reader->round ? "wave" : "round");
    }
    // The wording is left out of the hash, so that it can be mended without spoiling replays.
    for (char **word = words; keyword != KEY_TITLE && keyword != KEY_HINT && *word; word++) {
        hash_text(&reader->hash, *word);
        hash_int(&reader->hash, 0);
    }
    switch (keyword) {
    case KEY_TITLE:
        return read_text(reader, words + 1, reader->round->title);
    case KEY_TUNE:
        return read_tune(reader, words + 1);
    case KEY_CARROTS:
        return read_number(reader, words[1], 0, 100, &reader->carrot_percent);
    case KEY_PHASE:
        return read_phase(reader, words + 1);
    case KEY_WAVE:
        return read_wave(reader, words + 1);
    case KEY_HINT:
        return read_text(reader, words + 1, reader->wave->hint);
    case KEY_ROWS:
        return read_rows(reader, words + 1);
    default:
        return begin_round(reader, (enum round_kind)(ROUND_STAGE + keyword), words + 1);
    }
}

bool rabbit_read_rounds(struct rabbit_rounds *script, const char *file, const char *text,
                        struct problems *problems) {
    struct reader reader = {.script = script, .site = {problems, file}, .hash = hash_start()};
    g_auto(GStrv) lines = text_file_split(text);
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) words = text_file_words(lines[i]);
        reader.site.line = i + 1;
        if (words[0] && !read_line(&reader, words)) {
            return false;
        }
    }
    script->hash = reader.hash.value;
    reader.site.line = 0;
    return reader.round ? finish_round(&reader) : problems_report(&reader.site, "it has no stage");
}
