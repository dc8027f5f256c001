#include "sound/songbook.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "config/text_file.h"
#include "sound/instrument.h"
#include "sound/phrase.h"

#define SHARED_PREFIX "instruments"

struct songbook {
    GHashTable *instruments; // both by "<prefix>/<name>"
    GHashTable *pieces;
};

struct reader {
    struct songbook *book;
    const char *prefix;
    GHashTable *phrases;
    struct piece *piece;
    double step_frames;
};

static void piece_destroy(void *piece) {
    g_free(((struct piece *)piece)->notes);
    g_free(piece);
}

struct songbook *songbook_create(void) {
    struct songbook *book = g_new0(struct songbook, 1);
    book->instruments = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    book->pieces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, piece_destroy);
    return book;
}

void songbook_destroy(struct songbook *book) {
    if (book) {
        g_hash_table_unref(book->instruments);
        g_hash_table_unref(book->pieces);
        g_free(book);
    }
}

static void *look_up(GHashTable *table, const char *prefix, const char *name) {
    g_autofree char *key = g_strjoin("/", prefix, name, NULL);
    return g_hash_table_lookup(table, key);
}

static char *read_instrument(struct reader *reader, const char *name, char *const *words) {
    if (look_up(reader->book->instruments, reader->prefix, name)) {
        return g_strdup_printf("there is an instrument called %.40s already", name);
    }
    struct instrument *instrument = g_new0(struct instrument, 1);
    g_hash_table_insert(reader->book->instruments, g_strjoin("/", reader->prefix, name, NULL),
                        instrument);
    return instrument_parse(instrument, words);
}

static char *read_piece(struct reader *reader, const char *name, char *const *words, bool loops) {
    double tempo;
    reader->piece = NULL;
    if (!words[0] || words[1] || !text_file_number(words[0], 30, 3000, &tempo)) {
        return g_strdup("the name is followed by the beats a minute, 30 to 3000");
    }
    if (look_up(reader->book->pieces, reader->prefix, name)) {
        return g_strdup_printf("there is a piece called %.40s already", name);
    }
    reader->piece = g_new0(struct piece, 1);
    reader->piece->loops = loops;
    reader->step_frames = SAMPLE_RATE * 60 / tempo / 4;
    g_hash_table_insert(reader->book->pieces, g_strjoin("/", reader->prefix, name, NULL),
                        reader->piece);
    return NULL;
}

static char *read_phrase(struct reader *reader, const char *name, char *const *words) {
    struct phrase *phrase = g_hash_table_lookup(reader->phrases, name);
    if (!phrase) {
        phrase = phrase_create();
        g_hash_table_insert(reader->phrases, g_strdup(name), phrase);
    }
    return phrase_append(phrase, words, reader->phrases);
}

static int compare_starts(const void *a, const void *b, void *unused) {
    (void)unused;
    return ((const struct note *)a)->start - ((const struct note *)b)->start;
}

static char *add_track(struct reader *reader, const struct instrument *instrument,
                       const struct phrase *track) {
    struct piece *piece = reader->piece;
    int length = (int)lround(track->steps * reader->step_frames);
    if (length == 0) {
        return g_strdup("the track is empty");
    }
    if (piece->loops && piece->track_count > 0 && length != piece->length) {
        return g_strdup_printf("the track has %d steps, but the tune has %.0f", track->steps,
                               piece->length / reader->step_frames);
    }
    piece->track_count++;
    piece->length = MAX(piece->length, length);
    piece->notes = g_renew(struct note, piece->notes, piece->note_count + track->notes->len);
    for (guint i = 0; i < track->notes->len; i++) {
        struct phrase_note note = g_array_index(track->notes, struct phrase_note, i);
        piece->notes[piece->note_count++] =
            (struct note){(int)lround(note.step * reader->step_frames),
                          (int)lround(note.steps * reader->step_frames), note.pitch, instrument};
    }
    g_qsort_with_data(piece->notes, piece->note_count, sizeof(struct note), compare_starts, NULL);
    return NULL;
}

static char *read_track(struct reader *reader, const char *name, char *const *words) {
    const struct instrument *instrument = look_up(reader->book->instruments, reader->prefix, name);
    if (!instrument) {
        instrument = look_up(reader->book->instruments, SHARED_PREFIX, name);
    }
    if (!instrument) {
        return g_strdup_printf("there is no instrument called %.40s", name);
    }
    if (!reader->piece) {
        return g_strdup("a track belongs under a tune or an effect");
    }
    struct phrase *track = phrase_create();
    char *why = phrase_append(track, words, reader->phrases);
    if (!why) {
        why = add_track(reader, instrument, track);
    }
    phrase_destroy(track);
    return why;
}

static char *read_line(struct reader *reader, char *const *words) {
    const char *kind = words[0];
    const char *name = words[1];
    if (name && strcmp(kind, "instrument") == 0) {
        return read_instrument(reader, name, words + 2);
    }
    if (name && (strcmp(kind, "tune") == 0 || strcmp(kind, "effect") == 0)) {
        return read_piece(reader, name, words + 2, strcmp(kind, "tune") == 0);
    }
    if (name && strcmp(kind, "phrase") == 0) {
        return read_phrase(reader, name, words + 2);
    }
    if (name && strcmp(kind, "track") == 0) {
        return read_track(reader, name, words + 2);
    }
    return g_strdup("a line starts with instrument, phrase, tune, effect or track, and a name");
}

void songbook_read(struct songbook *book, const char *prefix, const char *text,
                   struct problems *problems) {
    g_autofree char *path = g_strdup_printf("assets/sounds/%s.txt", prefix);
    g_autoptr(GHashTable) phrases =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, phrase_destroy);
    struct reader reader = {book, prefix, .phrases = phrases};
    g_auto(GStrv) lines = text_file_split(text);
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) words = text_file_words(lines[i]);
        g_autofree char *why = words[0] ? read_line(&reader, words) : NULL;
        if (why) {
            problems_add(problems, path, i + 1, "%s", why);
        }
    }
}

void songbook_read_assets(struct songbook *book, struct problems *problems) {
    const struct asset *shared = assets_find("sounds/" SHARED_PREFIX ".txt");
    songbook_read(book, SHARED_PREFIX, shared->data, problems);
    for (const struct asset *asset = NULL; (asset = assets_next("sounds/", asset));) {
        const char *file = asset->name + strlen("sounds/");
        g_autofree char *prefix = g_strndup(file, strcspn(file, "."));
        if (asset != shared) {
            songbook_read(book, prefix, asset->data, problems);
        }
    }
}

const struct piece *songbook_find(const struct songbook *book, const char *name) {
    return g_hash_table_lookup(book->pieces, name);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char **songbook_names(const struct songbook *book) {
    guint count;
    void **names = g_hash_table_get_keys_as_array(book->pieces, &count);
    qsort(names, count, sizeof(*names), compare_names);
    return (const char **)names;
}
