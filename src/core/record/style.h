/* A computer's way of playing, beside its level. It leans that way where the choice is close. */
#ifndef SIG_RECORD_STYLE_H
#define SIG_RECORD_STYLE_H

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD, /* goes for the others' pieces, whatever the risk */
    STYLE_WARY, /* keeps out of reach, and saves its water */
    STYLE_HASTY /* runs ahead, and spends its water at once */
} Style;

enum { STYLE_COUNT = STYLE_HASTY + 1 };

#endif
