/* The page of rules that stands beside a board in a picture. Safe on any thread that owns the fonts. */
#ifndef SIG_PRINT_SIDE_SHEET_H
#define SIG_PRINT_SIDE_SHEET_H

#include "platform/fonts.h"
#include "view/sprites.h"

/* Either of the track and the game may be NULL. */
typedef struct {
    const Track *track;
    const Record *game;
    const char *state; /* how the game stands */
} SideSheet;

/* `box` is in pixels. Returns a warning if it had no room for everything, and otherwise nothing. */
Phrase side_sheet_draw(const SideSheet *sheet, Image *image, Box box, Fonts *fonts, Sprites *sprites);

#endif
