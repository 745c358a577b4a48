#include "cli/board_text.h"

#include <stdio.h>

#include "cli/output.h"
#include "words/effect_words.h"
#include "words/language.h"
#include "words/rows_words.h"
#include "words/track_words.h"

enum { HOLES_A_LINE = 20 };

/* The side's letter, and if `wide` a stack's height or a mark for returning. */
static void print_hole(const RowsBoard *board, int hole, bool wide) {
    int height = board->heights[hole];
    char letter = (rows_is_waiting(board, hole) ? "ox" : "OX")[rows_has(board, SIDE_TWIGS, hole)];
    printf(" %c", height ? letter : '.');
    if (wide) {
        printf("%c", height > 9                            ? '+'
                     : height > 1                          ? '0' + height
                     : rows_marked(board->returning, hole) ? '\''
                                                           : ' ');
    }
}

static void print_rows(const Record *record) {
    const RowsRules *rules = &record->rules.rows;
    const RowsGame *game = rows_game(rules);
    bool wide = game->stacks || game->end == END_TOUR;
    if (rules->preset != ROWS_MZAB) {
        output_line(words_rows_name(rules->preset));
    }
    for (int row = game->rows - 1; row >= 0; row--) {
        printf("%d ", row + 1);
        for (int column = 0; column < rules->columns; column++) {
            print_hole(&record->position.board, rows_hole(row, column), wide);
        }
        printf(game->rows == ROWS ? "  %c\n" : "  O%c X%c\n", "<>"[rows_runs_right(rules, SIDE_PEBBLES, row)],
               "<>"[rows_runs_right(rules, SIDE_TWIGS, row)]);
    }
    printf("  ");
    for (int column = 0; column < rules->columns; column++) {
        printf(wide ? " %c " : " %c", 'a' + column);
    }
    printf("\n\n");
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        printf("%c  ", "OX"[side]);
        Phrase names = {""};
        for (int seat = 0; seat < record->table.seats; seat++) {
            phrase_append(&names, ", ",
                          record->rules.sides[seat] == side ? record_name(record, seat).text : "");
        }
        output_line(phrase(_("%1$s: %2$s"), words_side(side), names.text).text);
    }
    if (rules->entry != ENTRY_FREE) {
        output_line(_("Small letters are pieces that have not entered."));
    }
    if (wide) {
        output_line(game->stacks ? _("A number is the height of a stack.")
                                 : _("A piece marked ' is returning."));
    }
    if (game->pooled && !game_is_over(&record->position) && hand_size(&record->position.hand) > 0) {
        output_line(words_hand(&record->position.hand).text);
    }
}

static char spiral_mark(const Record *record, int hole) {
    const Race *race = &record->position.race;
    char mark = race_has_obstacle(&record->rules.course, race, hole) ? '#' : '.';
    int pieces = 0;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        if (race->racers[seat].hole == hole) {
            mark = pieces++ ? '*' : (char)('1' + seat);
        }
    }
    return race->hunting && race->hunter == hole && pieces == 0 ? 'H' : mark;
}

static Phrase whereabouts(const Track *track, const Racer *racer, const char *name) {
    const Course *course = &track->course;
    int misses = racer->misses;
    if (racer->hole <= HOLE_OUTSIDE) {
        return racer->hole == HOLE_OUT ? phrase(_("%s is out of the game."), name)
                                       : phrase(_("%s is waiting to enter."), name);
    }
    HoleName hole = course_hole_name(course, racer->hole);
    Phrase words = racer->held ? phrase(_("%1$s is stuck in hole %2$s."), name, hole.text)
                               : phrase(_("%1$s is in hole %2$s."), name, hole.text);
    if (misses > 0) {
        phrase_append(
            &words, " ",
            phrase(ngettext("%1$s will miss %2$d turn.", "%1$s will miss %2$d turns.", misses), name, misses)
                .text);
    }
    for (Item item = ITEM_WATER; item < (Item)course_item_count(course); item++) {
        phrase_append(&words, " · ",
                      racer->items[item] > 0 ? words_items(track, item, racer->items[item]).text : "");
    }
    return words;
}

static void print_roads(const Record *record) {
    const Course *course = &record->rules.course;
    for (int road = 0; road < course->road_count; road++) {
        printf("%3d >", course->roads[road].from);
        for (int n = 0; n < course->roads[road].holes; n++) {
            printf(" %c", spiral_mark(record, course_road_hole(course, road, n)));
        }
        printf(" > %d\n", course->roads[road].to);
    }
}

static void print_spiral(const Record *record) {
    int holes = record->rules.course.holes;
    output_line(words_track_name(record->track));
    for (int hole = 1; hole <= holes; hole++) {
        if (hole % HOLES_A_LINE == 1) {
            printf("%3d ", hole);
        }
        printf(" %c%s", spiral_mark(record, hole), hole % HOLES_A_LINE == 0 || hole == holes ? "\n" : "");
    }
    print_roads(record);
    printf("\n");
    for (int seat = 0; seat < record->rules.seats; seat++) {
        printf("%d  ", seat + 1);
        output_line(
            whereabouts(record->track, &record->position.race.racers[seat], record_name(record, seat).text)
                .text);
    }
    if (record->position.race.hunting) {
        printf("H  ");
        output_line(_("The hunter is awake."));
    }
    output_line(_("# is an obstacle, and * a hole with several pieces."));
}

void board_text_print(const Record *record) {
    switch (record->rules.kind) {
    case GAME_ROWS: print_rows(record); break;
    case GAME_SPIRAL: print_spiral(record); break;
    }
}
