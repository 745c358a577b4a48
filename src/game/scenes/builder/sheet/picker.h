/* The choices for one word of the sheet, on a slip beside it. Each kind of word has a body here, whose context
 * is the Picker. */
#ifndef SIG_SCENES_BUILDER_SHEET_PICKER_H
#define SIG_SCENES_BUILDER_SHEET_PICKER_H

#include "scenes/builder/sheet/sheet.h"

enum { MAX_LISTED = 2 * MAX_BONUS + 1, CELL = 42, CELL_GAP = 5, NOBODY_YET = -1 };

typedef struct {
    Scene scene;
    Sheet *sheet; /* borrowed */
    Blank blank;
    Id word;
    Box slip;     /* where it last lay */
    bool adds;    /* the verb goes after that node, not in its place */
    int who;      /* whom the new verb is to befall, or NOBODY_YET */
    bool several; /* a cost is of more than one item */
    bool closed;
    Phrase labels[MAX_LISTED]; /* of a list, from its lowest value; of numbers, the first is that of 0 */
} Picker;

static inline Course *picker_course(const Picker *picker) {
    return &sheet_track(picker->sheet)->course;
}

static inline Effect *picker_effect(const Picker *picker) {
    return effect_at(course_effect(picker_course(picker), picker->blank.at.site), picker->blank.at.node);
}

/* Keeps what has been changed, and goes on choosing. */
void picker_keep(Picker *picker, const Ui *ui);
/* The same, and then closes, or turns to another word. */
void picker_close(Picker *picker);
void picker_turn_to(Picker *picker, Blank blank);
/* A tile that has the keyboard from the start if it is the one chosen. */
bool picker_tile(Ui *ui, const char *id, Box box, bool chosen);
/* The place for the n-th of some cells. The first of each line is cut from the column into *row. */
Box picker_cell(Box *column, Box *row, int n, int across, float height);

/* pick_verb.c */
Content pick_verb;
Content pick_verb_foot;
/* pick_value.c */
Content pick_from_list;
Content pick_number;
Content pick_hole;
/* pick_goods.c */
Content pick_goods;
/* pick_terms.c */
Content pick_faces;
Content pick_hunter_steps;
Content pick_traits;
Content pick_saying;
void pick_conditions(Picker *picker, Ui *ui, Box *column);

#endif
