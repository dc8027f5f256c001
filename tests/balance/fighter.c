// Prints how often each deluxe fighter beats each other between equal bots, and the share of each
// move in their play. It fails if a pairing is outside 40 to 60%, or a move is unused or dominates.
//
//     fighter [BOUTS]
#include <stdio.h>

#include "balance/pairings.h"
#include "config/text_file.h"
#include "games/fighter/content/library.h"

enum {
    DEFAULT_BOUTS = 500,
    DOMINANT_SHARE = 30, // No move may have more than this percentage of the starts or the damage.
};

extern const struct game fighter_game;

static bool print_pairings(struct match_setup setup, const struct roster *roster, int bouts,
                           struct move_counts *counts) {
    double shares[SHIPPED_LIMIT][SHIPPED_LIMIT] = {0};
    double seconds = 0;
    int rounds = 0;
    bool holds = true;
    for (int row = 0; row < roster->shipped; row++) {
        printf("  %-8s", roster->characters[row].id);
        for (int column = 0; column < roster->shipped; column++) {
            if (column > row) {
                const char *ids[] = {roster->characters[row].id, roster->characters[column].id};
                struct pairing pairing =
                    pairing_play(setup, ids, bouts,
                                 (struct move_counts *const[]){&counts[row], &counts[column]});
                shares[row][column] = pairing_share(pairing);
                shares[column][row] = 100 - shares[row][column];
                holds &= shares[row][column] >= 40 && shares[row][column] <= 60;
                seconds += (double)pairing.ticks / TICKS_PER_SECOND;
                rounds += pairing.rounds;
            }
            if (column == row) {
                printf(" %6s", "-");
            } else {
                printf(" %5.0f%%", shares[row][column]);
            }
        }
        printf("\n");
    }
    printf("  %s: each is within 40 to 60%%. A round takes %.0f s.\n", holds ? "holds" : "FAILS",
           seconds / MAX(rounds, 1));
    return holds;
}

static bool print_moves(const struct character *character, const struct move_counts *counts) {
    const struct move_list *list = character->moves;
    bool holds = true;
    printf("\n%s's moves, with their share of the starts and of the damage:\n", character->id);
    for (int i = 0; i < list->move_count; i++) {
        double starts = 100.0 * counts->starts[i] / move_counts_total(counts->starts);
        double damage = 100.0 * counts->damage[i] / move_counts_total(counts->damage);
        bool good = counts->starts[i] > 0 && MAX(starts, damage) <= DOMINANT_SHARE;
        printf("  %-20s %5.1f%% %5.1f%%%s\n", list->moves[i].id, starts, damage,
               good ? "" : "  FAILS");
        holds &= good;
    }
    return holds;
}

int main(int count, char **arguments) {
    double bouts = DEFAULT_BOUTS;
    if (count > 2 || (count == 2 && !text_file_number(arguments[1], 2, 100000, &bouts))) {
        fprintf(stderr, "usage: %s [BOUTS], with 2 to 100000 bouts for each pairing\n",
                arguments[0]);
        return 2;
    }
    struct problems problems = {0};
    struct library *library = fighter_open_library(NULL, &problems);
    problems_print(&problems);
    bool holds = problems.count == 0;
    problems_finish(&problems);
    const struct roster *roster = fighter_newest_roster(library, "deluxe");
    g_autofree struct game_options *options = game_options_create(&fighter_game);
    for (options->rules = 0; !g_str_equal(game_rule_set(options)->name, "deluxe");) {
        options->rules++;
    }
    static const char *const skills[] = {"beginner", "good", "best"};
    struct move_counts counts[SHIPPED_LIMIT] = {0};
    for (int skill = SKILL_BEGINNER; skill <= SKILL_BEST; skill++) {
        printf("fighter: the row's share of %.0f bouts between %s bots\n  %8s", bouts,
               skills[skill], "");
        for (int i = 0; i < roster->shipped; i++) {
            printf(" %6s", roster->characters[i].id);
        }
        printf("\n");
        holds &= print_pairings((struct match_setup){options, library, .skill = skill}, roster,
                                (int)bouts, counts);
    }
    for (int i = 0; i < roster->shipped; i++) {
        holds &= print_moves(&roster->characters[i], &counts[i]);
    }
    fighter_close_library(library);
    return holds ? 0 : 1;
}
