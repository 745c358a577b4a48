/* Words and their figures, run down one column after another: on the pages of rules, and beside a picture. */
#ifndef SIG_PRINT_FLOW_H
#define SIG_PRINT_FLOW_H

#include "print/pen.h"

enum { FIGURE = 12, GUTTER = 8 };

#define TITLE ((PenType){9, true})
#define HEADING ((PenType){4.8F, true})
#define NAME ((PenType){3.7F, true})
#define BODY ((PenType){3.5F})
#define ASIDE ((PenType){3.5F, false, 0.3F})

/* Start with the first four fields. */
typedef struct {
    Pen *pen;
    Box page;
    int columns;
    bool one_page; /* what does not fit is left out */
    float top;     /* of this page's columns, from the top of `page` */
    float y;
    int column;
    bool full;    /* the one page is */
    int left_out; /* entries */
} Flow;

void flow_turn_page(Flow *flow);
/* Goes on to the next column unless this one has that much room. */
void flow_keep_together(Flow *flow, float height);
Box flow_take(Flow *flow, float height);
/* Across all the columns, at the top of the page. */
void flow_title(Flow *flow, const char *title, const char *byline);
void flow_heading(Flow *flow, const char *text);
void flow_text(Flow *flow, const char *text, PenType type);
/* These return the place for the figure that goes with the words, which is empty if they were left out. */
Box flow_beside(Flow *flow, const char *text, float figure_height);
Box flow_entry(Flow *flow, const char *name, const char *rule, const char *aside);

#endif
