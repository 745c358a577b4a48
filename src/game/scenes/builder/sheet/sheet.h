/* The sheet on which a rule is written: its sentences, whose marked words are clicked to change them, and under
 * them those of its kin (editor/kin.h). This is shared among the files of the folder. */
#ifndef SIG_SCENES_BUILDER_SHEET_SHEET_H
#define SIG_SCENES_BUILDER_SHEET_SHEET_H

#include "editor/blanks.h"
#include "editor/kin.h"
#include "scenes/builder/inventing.h"
#include "scenes/builder/sheet/prose.h"

enum { SENTENCE_TYPE = 19, TERM_TYPE = 17 };

/* What a click asks for. It is done once the trees have been laid out. */
typedef enum {
    WISH_NONE,
    WISH_CHANGE,
    WISH_ADD,
    WISH_BRANCH,
    WISH_REMOVE,
    WISH_DISCARD,
    WISH_TRY,
    WISH_LOOK
} WishKind;

typedef struct {
    WishKind kind;
    Blank blank;
    Id word; /* that was clicked */
} Wish;

typedef struct {
    Scene scene;
    BuilderScreen *screen; /* borrowed */
    int site;
    SiteFlags shown; /* what has been on the sheet stays there */
    bool fresh;      /* its site was made for it, and goes again if it is left blank */
    Wish wish;
    Id lit; /* the word whose choices are open, or empty */
    Box lit_box;
} Sheet;

static inline Editor *sheet_editor(const Sheet *sheet) {
    return &sheet->screen->editor;
}

static inline Track *sheet_track(const Sheet *sheet) {
    return sheet->screen->editor.draft.track;
}

/* sentence.c */
/* "sheet.3.who" for a node of the sheet's own site, and "sheet.407:3.who" for one of another. */
Id sheet_id(const Sheet *sheet, EffectRef at, const char *name);
/* A chip that makes this wish. */
Placed sheet_chip(Sheet *sheet, Prose *prose, Wish wish, Chip chip);
/* The marked words change the node `at`, and are named after the node `named`. */
void sheet_sentence(Sheet *sheet, Prose *prose, EffectRef at, int named, const char *marked, bool faint);
/* The width that it would take on one line. */
float sheet_sentence_width(Sheet *sheet, const Prose *prose, EffectRef at, const char *marked);
/* Takes no room if there is nothing to warn of. */
void sheet_warning(Ui *ui, Box *column, const char *text);

/* blocks.c: a site's tree of effects, under what sets it off. */
void blocks_run(Sheet *sheet, Ui *ui, Box *column, int site);
/* section.c: all of one site. */
void section_run(Sheet *sheet, Ui *ui, Box *column, int site);
/* picker.c: the choices for a word, over the sheet. It is for WISH_CHANGE and WISH_ADD. */
Scene *picker_scene(Sheet *sheet, Wish wish);

#endif
