#include "odds/verdict.h"

#include <math.h>

#include "words/language.h"
#include "words/track_words.h"

Phrase verdict_length(double minutes) {
    if (minutes >= DRAGGING_MINUTES) {
        int hours = (int)lround(minutes / 60);
        return phrase(ngettext("About %d hour", "About %d hours", hours), hours);
    }
    int whole = minutes < 1 ? 1 : (int)lround(minutes);
    return phrase(ngettext("About %d minute", "About %d minutes", whole), whole);
}

Phrase verdict_warning(const Forecast *forecast) {
    if (!forecast->drags) {
        return words_flaw(&forecast->lone);
    }
    if (forecast->culprit) {
        return phrase(_("A game would drag on for hours. Hole %d wastes the most time."), forecast->culprit);
    }
    return phrase("%s", _("A game would drag on for hours. Try fewer holes or gentler obstacles."));
}

int verdict_hole(const Forecast *forecast) {
    switch (forecast->lone.flaw) {
    case FLAW_NONE: return forecast->culprit;
    case FLAW_ENDLESS: return forecast->lone.costliest;
    default: return forecast->lone.furthest;
    }
}
