/* What the page of rules gives to the chapter of each game. */
#ifndef SIG_SCENES_GUIDE_RULES_PAGE_H
#define SIG_SCENES_GUIDE_RULES_PAGE_H

#include "app/page.h"
#include "scenes/guide/diagram.h"

typedef struct {
    Scene scene;
    Rules rules;
    const Track *track; /* borrowed from the scene underneath; NULL unless a race is in hand */
    bool general;       /* no game is in hand, so the reader picks one */
    bool has_lesson;    /* for the game in hand, unless that is itself a lesson */
    int tab;
    DiagramSand sand;
} RulesPage;

typedef struct {
    const char *title;
    const char *text;
    const char *more; /* a second paragraph, or NULL */
    const char *ours; /* what the sources leave open or do not have, or NULL */
    bool house;       /* it differs from the traditional rule */
    Diagram diagram;
    Sprite picture; /* if the diagram has no pieces */
} Section;

/* As rules_scene, but it offers no lesson within the lesson. */
Scene *rules_of_lesson_scene(App *app, const Record *record);

/* The rules of a game of rows, on its usual board. */
Scene *rules_of_rows_scene(App *app, RowsPreset preset);

void rules_draw_section(RulesPage *page, Ui *ui, Box *list, Section section);
/* The section's words over a table of these sticks' throws. */
void rules_draw_throws(RulesPage *page, Ui *ui, Box *list, Section section, Due due);

/* The section's words alone. */
void rules_draw_words(Ui *ui, Box *column, Section section);

void rules_draw_relative(RulesPage *page, Ui *ui, Box *list);
void rules_draw_rows(RulesPage *page, Ui *ui, Box *list);
void rules_draw_spiral(RulesPage *page, Ui *ui, Box *list);

#endif
