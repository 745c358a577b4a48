/* How each verb looks. Its family gives it a colour, and a line among the choices. */
#ifndef SIG_SCENES_BUILDER_SHEET_PALETTE_H
#define SIG_SCENES_BUILDER_SHEET_PALETTE_H

#include "editor/verbs.h"
#include "ui/icons.h"
#include "words/marked.h"

typedef struct {
    const char *label; /* untranslated */
    Icon icon;
    Colour colour;
    WordKind next; /* what is asked once it has been chosen, or WORD_PLAIN */
} VerbLook;

const VerbLook *verb_look(Verb verb);
/* A pale ground of that colour. */
Colour verb_tint(Colour colour, float depth);
/* Plain for a node that no verb says. */
const VerbLook *effect_look(const Effect *effect);

#endif
