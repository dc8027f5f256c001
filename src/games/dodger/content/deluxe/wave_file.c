#include "games/dodger/content/deluxe/wave_file.h"

#include <glib.h>
#include <string.h>

#include "config/spelling.h"
#include "config/text_file.h"
#include "games/dodger/content/deluxe/names.h"

struct reader {
    struct deluxe_wave *waves, *wave;
    int count;
    int first_lines[DELUXE_WAVES];
    struct problem_site site;
    char **words;     // These are the words of the line that have not been read yet.
    const char *text; // This is the line without its first word.
};

static bool take_name(struct reader *reader, const char *const *names, unsigned *index) {
    int found = spelling_read(*reader->words++, names, &reader->site);
    *index = (unsigned)MAX(found, 0);
    return found >= 0;
}

static bool take_number(struct reader *reader, double low, double high, double *number) {
    const char *word = *reader->words++;
    return text_file_number(word, low, high, number) ||
           problems_report(&reader->site, "\"%.40s\" is not a number from %g to %g", word, low,
                           high);
}

static bool take_count(struct reader *reader, int high, int *count) {
    double number;
    if (!take_number(reader, 1, high, &number)) {
        return false;
    }
    *count = (int)number;
    return *count == number || problems_report(&reader->site, "%g is not a whole number", number);
}

static bool take_seconds(struct reader *reader, double low, int *ticks) {
    double seconds;
    bool read = take_number(reader, low, 600, &seconds);
    *ticks = read ? (int)lround(seconds * TICKS_PER_SECOND) : 0;
    return read;
}

static bool take_text(struct reader *reader, char text[WAVE_TEXT_SIZE]) {
    return g_strlcpy(text, reader->text, WAVE_TEXT_SIZE) < WAVE_TEXT_SIZE ||
           problems_report(&reader->site, "the text is longer than %d bytes", WAVE_TEXT_SIZE - 1);
}

static bool read_wave(struct reader *reader) {
    if (reader->count == DELUXE_WAVES) {
        return problems_report(&reader->site, "there are %d waves already", DELUXE_WAVES);
    }
    reader->first_lines[reader->count] = reader->site.line;
    reader->wave = &reader->waves[reader->count++];
    reader->wave->pace = 1;
    return take_name(reader, dodger_enemy_names, &reader->wave->enemy) &&
           take_seconds(reader, 5, &reader->wave->ticks);
}

static bool read_title(struct reader *reader) {
    return take_text(reader, reader->wave->title);
}

static bool read_hint(struct reader *reader) {
    struct deluxe_wave *wave = reader->wave;
    return take_text(reader, wave->twist_at > 0 ? wave->twist_hint : wave->hint);
}

static bool read_wind(struct reader *reader) {
    struct vec *wind = &reader->wave->wind;
    return take_number(reader, -3, 3, &wind->x) && take_number(reader, -3, 3, &wind->y);
}

static bool read_gates(struct reader *reader) {
    return take_count(reader, 7, &reader->wave->gates);
}

static bool read_pace(struct reader *reader) {
    return take_number(reader, 0.5, 2, &reader->wave->pace);
}

static bool read_life(struct reader *reader) {
    reader->wave->gives_life = true;
    return true;
}

static bool read_send(struct reader *reader) {
    struct deluxe_wave *wave = reader->wave;
    struct send send;
    if (wave->send_count == SEND_LIMIT) {
        return problems_report(&reader->site, "a wave has at most %d sends", SEND_LIMIT);
    }
    if (!take_name(reader, dodger_enemy_names, &send.kind) ||
        !take_name(reader, dodger_pattern_names, &send.pattern) ||
        !take_seconds(reader, 0, &send.from) || !take_seconds(reader, 0, &send.until) ||
        !take_seconds(reader, 0.1, &send.every) || !take_count(reader, 60, &send.first_count) ||
        !take_count(reader, 60, &send.last_count)) {
        return false;
    }
    if (send.until <= send.from) {
        return problems_report(&reader->site, "the send must end after it starts");
    }
    if (send.kind == ENEMY_SERPENT && send.pattern == PATTERN_WALL) {
        return problems_report(&reader->site, "serpents cannot form a wall");
    }
    wave->sends[wave->send_count++] = send;
    return true;
}

static bool read_twist(struct reader *reader) {
    return take_name(reader, dodger_twist_names, &reader->wave->twist) &&
           take_seconds(reader, 1, &reader->wave->twist_at);
}

static bool read_boss(struct reader *reader) {
    return take_name(reader, dodger_boss_names, &reader->wave->boss) &&
           take_count(reader, 9999, &reader->wave->boss_health);
}

static bool read_phase(struct reader *reader) {
    if (reader->wave->phase_count == PHASE_LIMIT) {
        return problems_report(&reader->site, "a boss has at most %d phases", PHASE_LIMIT);
    }
    reader->wave->phase_count++;
    return true;
}

static bool read_attack(struct reader *reader) {
    struct deluxe_wave *wave = reader->wave;
    if (wave->phase_count == 0) {
        return problems_report(&reader->site, "an attack belongs under a phase");
    }
    struct boss_phase *phase = &wave->phases[wave->phase_count - 1];
    if (phase->attack_count == ATTACK_LIMIT) {
        return problems_report(&reader->site, "a phase has at most %d attacks", ATTACK_LIMIT);
    }
    struct attack *attack = &phase->attacks[phase->attack_count++];
    return take_name(reader, dodger_attack_names, &attack->kind) &&
           take_count(reader, 12, &attack->count) && take_seconds(reader, 0.1, &attack->rest);
}

static const struct {
    const char *form; // Its first word starts the line, and TEXT stands for any number of words.
    bool (*read)(struct reader *reader);
} lines[] = {
    {"wave ENEMY SECONDS", read_wave},
    {"title TEXT", read_title},
    {"hint TEXT", read_hint},
    {"wind X Y", read_wind},
    {"gates COUNT", read_gates},
    {"pace FACTOR", read_pace},
    {"life", read_life},
    {"send ENEMY PATTERN FROM UNTIL EVERY FIRST LAST", read_send},
    {"twist NAME SECOND", read_twist},
    {"boss NAME HEALTH", read_boss},
    {"phase", read_phase},
    {"attack NAME COUNT REST", read_attack},
};

static bool read_line(struct reader *reader, char *line, char **words) {
    for (int i = 0; i < COUNT_OF(lines); i++) {
        size_t length = strcspn(lines[i].form, " ");
        if (strlen(words[0]) != length || strncmp(words[0], lines[i].form, length) != 0) {
            continue;
        }
        g_auto(GStrv) form = text_file_words(lines[i].form);
        bool is_text = g_str_has_suffix(lines[i].form, "TEXT");
        if (is_text ? !words[1] : g_strv_length(words) != g_strv_length(form)) {
            return problems_report(&reader->site, "the line must read: %s", lines[i].form);
        }
        if (!reader->wave && lines[i].read != read_wave) {
            return problems_report(&reader->site, "the line belongs under a wave");
        }
        reader->words = words + 1;
        reader->text = g_strstrip(strstr(line, words[0]) + length);
        return lines[i].read(reader);
    }
    return problems_report(&reader->site, "no line starts with \"%.40s\"", words[0]);
}

// Returns what a wave still needs, or NULL.
static const char *find_lack(const struct deluxe_wave *wave) {
    if (!wave->title[0] || !wave->hint[0] || (wave->twist_at > 0 && !wave->twist_hint[0])) {
        return "a title, a hint, and a hint after its twist";
    }
    if (wave->gates == 0 || wave->send_count == 0 || vec_length(wave->wind) == 0) {
        return "gates, a send and some wind";
    }
    if ((wave->boss_health > 0) != (wave->phase_count > 0)) {
        return "both a boss and a phase, or neither";
    }
    for (int i = 0; i < wave->phase_count; i++) {
        if (wave->phases[i].attack_count == 0) {
            return "an attack in each phase";
        }
    }
    return NULL;
}

bool dodger_read_waves(struct deluxe_wave waves[DELUXE_WAVES], const char *text, const char *path,
                       struct problems *problems) {
    struct reader reader = {waves, .site = {problems, .file = path}};
    g_auto(GStrv) all = text_file_split(text);
    bool good = true;
    for (int i = 0; all[i]; i++) {
        g_auto(GStrv) words = text_file_words(all[i]);
        reader.site.line = i + 1;
        good &= !words[0] || read_line(&reader, all[i], words);
    }
    for (int i = 0; good && i < reader.count; i++) {
        const char *lack = find_lack(&waves[i]);
        reader.site.line = reader.first_lines[i];
        good = !lack || problems_report(&reader.site, "the wave needs %s", lack);
    }
    reader.site.line = 0;
    return good && (reader.count == DELUXE_WAVES ||
                    problems_report(&reader.site, "there are %d waves, not %d", reader.count,
                                    DELUXE_WAVES));
}
