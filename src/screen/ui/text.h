/* Text on screen, measured and cached. */
#ifndef SIG_UI_TEXT_H
#define SIG_UI_TEXT_H

#include "ui/ui.h"

typedef enum { ALIGN_START, ALIGN_CENTRE, ALIGN_END } Align;

/* {0} is body text in ink, at the start of its box. */
typedef struct {
    float size;
    Colour colour;
    bool bold;
    Align align;
} Type;

#define TYPE_BODY ((Type){.size = TEXT_BODY})
#define TYPE_BOLD ((Type){.bold = true})
#define TYPE_NOTE ((Type){.size = TEXT_SMALL, .colour = FADED_INK})
#define TYPE_HEADING ((Type){.size = TEXT_HEADING, .bold = true})
#define TYPE_TITLE ((Type){.size = TEXT_TITLE, .bold = true})

Type type_centred(Type type);
Type type_coloured(Type type, Colour colour);

/* Of its longest line. */
float text_width(Ui *ui, const char *text, Type type);
float text_line_height(const Ui *ui, Type type);
/* One line, midway down the box. If it is too long it shrinks a little, and then ends in an ellipsis. */
void text_label(Ui *ui, Box box, const char *text, Type type);

/* The same for what a user wrote, which may be of any length, so that cutting it is no fault. */
void text_user_label(Ui *ui, Box box, const char *text, Type type);

/* The height of the text when wrapped at spaces and line ends. */
float text_height(Ui *ui, float width, const char *text, Type type);
/* Wraps the text at the top of *box, and cuts it and `gap` off. */
void text_flow(Ui *ui, Box *box, const char *text, Type type, float gap);
/* Wraps the text midway down the box, shrinking it and at last cutting it to fit. */
void text_fit(Ui *ui, Box box, const char *text, Type type);

/* For the board: centred on a pixel, with the type's size in pixels too. */
void text_at_pixel(Ui *ui, Point centre, const char *text, Type type);

/* For text fields, in pixels. */
Line text_line(const Ui *ui, const char *text, Type type);
void text_draw_line(Ui *ui, Line line, float left, float middle, Colour colour);
/* See shaping_carets. Valid until any other text is measured or drawn. */
const int *text_carets(Ui *ui, Line line);
int text_line_width(Ui *ui, Line line);

#endif
