/* The row of tabs over the card of the whole track. */
#ifndef SIG_SCENES_BUILDER_TABS_H
#define SIG_SCENES_BUILDER_TABS_H

#include "ui/ui.h"
#include "view/sprites.h"

/* The odds have no tab: the strip that gives the minutes opens them. */
typedef enum { TAB_PAINT, TAB_SHAPE, TAB_RULES, TAB_LOOK, TAB_STICKERS, TAB_ODDS } Tab;

enum { TABS_HEIGHT = 52 };

/* Returns the tab that was clicked, or else the one shown. */
Tab tabs_run(Ui *ui, Sprites *sprites, Box row, Tab shown);

#endif
