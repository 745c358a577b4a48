#include "words/family_words.h"

#include "words/language.h"

static const FamilyWords FAMILY[ROWS_PRESETS] = {
    [ROWS_MZAB] = {N_("The Mzab, Algeria, 1927"),
                   N_("One throw, one move, and a fork in the path. The one to start with.")},
    [ROWS_SAHARA] =
        {N_("Western Sahara, today"), N_("Eight sticks, a hand of throws, and a race to a safe row."),
         N_("T. Depaulis, Board Game Studies 4, 2001, pages 74 to 76, from M. L. Salik of Smara, 1993; read in "
            "the Digital Ludeme Project’s summary. Theirs are 20 to 25 columns, the sticks, pooling, the path, "
            "friends blocking, the safe row and the count. Reports of today’s play, mostly by women on Ramadan "
            "evenings, on a ridge of sand, come from Le360 and Mauritania’s Ministry of Culture."),
         N_("Ours are the ban on overrunning, the draw, and counting early: the account plays on until all "
            "have arrived. Reports of today ask for a special throw before a side may start, but disagree on "
            "which, so we leave it out.")},
    [ROWS_TAB] = {N_("Jordan, today"), N_("Four sticks, a hand of throws, and pieces that move in stacks."),
                  N_("A. Hassanat and others, “On Computerizing the Ancient Game of Ṭāb”, 2018, read in the "
                     "authors’ own summary and program. Theirs are 8 to 12 columns, the sticks, entry, "
                     "pooling, the fork, held invaders, stacks and splitting. Their text forbids passing an "
                     "enemy and does not force entry. We follow their program, which appears to do the "
                     "opposite, as do retellings of Egyptian Tâb after E. W. Lane, 1836."),
                  N_("Ours are compulsory pooling, entering out of order behind a gap, and holding stacks in "
                     "the far row no more strictly than single pieces. Lane’s one visit to the far row, and "
                     "his penalty for a stack that repeats a row, are left out.")},
    [ROWS_DELEB] = {N_("Somalia, 1931"), N_("A hand of throws, and no piece may pass an enemy."),
                    N_("G. Marin, 1931, pages 508 to 510, read in the Digital Ludeme Project’s summary. Theirs "
                       "are the usual 20 columns, the sticks, forced entry, the tour and enemies blocking."),
                    N_("Reading its throws as pooled is ours. Its qualifying throws, and its right to decline "
                       "a move, are left out.")},
    [ROWS_ISSIREN] = {N_("Tuareg of Illizi, Algeria, 1963"),
                      N_("Every throw has steps, and pieces go to the far row and home again."),
                      N_("P. Bellin, 1963, pages 73 and 74, on the Kel Ajjer Tuareg; read in the Digital "
                         "Ludeme Project’s summary. Theirs are 12 columns, the sticks, entry and the tour."),
                      N_("We mirror the board, and count white faces instead of green. Neither changes play.")},
    [ROWS_EL_OUED] = {N_("El Oued, Algeria, 1963"),
                      N_("A quick children’s game on three rows, where the sides meet head on."),
                      N_("P. Bellin, 1963, pages 59 and 60, read in the Digital Ludeme Project’s summary. "
                         "Theirs are three rows of 6, the sticks, entry and the tour."),
                      N_("It is ours that six faces alike are always 6 and another throw. The opening bonuses "
                         "of 7 and 13 are left out.")},
    [ROWS_DJELFA] = {N_("Algeria today: a reconstruction"),
                     N_("Three long rows, and six sticks whose every throw has steps."),
                     N_("This game is a reconstruction: we found no full rules. Three rows of 12 or more, and "
                        "entry by a sīg, are from the notice of Algeria’s stamp of 2021. The throws’ names and "
                        "faces are from turath.djelfa.info, 2020, and Rotana News, 2023."),
                     N_("Ours are the path and the ending, borrowed from El Oued, and reading each throw’s "
                        "name as its number of steps, with the sīg as in the Mzab.")}};

FamilyWords words_family(RowsPreset preset) {
    FamilyWords words = FAMILY[preset];
    return (FamilyWords){_(words.place), _(words.special), words.sources ? _(words.sources) : "",
                         words.ours ? _(words.ours) : ""};
}

Phrase words_family_place(RowsPreset preset) {
    int minutes = ROWS_GAMES[preset].minutes;
    Phrase words = phrase("%s", words_family(preset).place);
    phrase_append(
        &words, " · ",
        phrase(ngettext("about %d minute", "about %d minutes", (unsigned long)minutes), minutes).text);
    return words;
}

Phrase words_final_count(const Rules *rules, const Position *position) {
    const RowsBoard *board = &position->board;
    if (rules->kind != GAME_ROWS || rules->rows.end != END_REFUGE ||
        rows_outcome(&rules->rows, board, rules->sides[position->seat]) == ROWS_GOES_ON) {
        return (Phrase){""};
    }
    /* TRANSLATORS: the pieces that each side has left at the end. */
    return phrase(_("pebbles %1$d, twigs %2$d"), rows_count(board, SIDE_PEBBLES),
                  rows_count(board, SIDE_TWIGS));
}
