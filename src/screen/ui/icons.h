/* Small line drawings for buttons. */
#ifndef SIG_UI_ICONS_H
#define SIG_UI_ICONS_H

#include "ui/ui.h"

typedef enum {
    ICON_NONE,
    ICON_BACK,
    ICON_FORWARD,
    ICON_UP,
    ICON_DOWN,
    ICON_FIRST,
    ICON_LAST,
    ICON_PLUS,
    ICON_MINUS,
    ICON_CROSS,
    ICON_TICK,
    ICON_UNDO,
    ICON_REDO,
    ICON_MENU,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_FAST,
    ICON_COPY,
    ICON_BIN,
    ICON_PENCIL,
    ICON_SPARK,
    ICON_BARS,
    ICON_BOOK,
    ICON_SLIDERS,
    ICON_WARNING,
    ICON_FOLDER,
    ICON_SWAP,
    ICON_LOCK,
    ICON_HOURGLASS,
    ICON_FLAG,
    ICON_GIFT,
    ICON_FORK,
    ICON_MERGE,
    ICON_STICKS,
    ICON_STAR,
    ICON_SHARE,
    ICON_WHOLE,
    ICON_ARROW,
    ICON_CROWN,
    ICON_TORTOISE,
    ICON_PEOPLE,
    ICON_TARGET,
    ICON_CARD,
    ICON_SWORDS,
    ICON_QUESTION,
    ICON_LEVER,
    ICON_TRAP,
    ICON_EYE,
    ICON_SPEECH,
    ICON_PICTURE
} Icon;

void icon_draw(Ui *ui, Icon icon, Point centre, float size, Colour colour);

#endif
