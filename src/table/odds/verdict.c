#include "odds/verdict.h"

#include <math.h>
#include <stdlib.h>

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

Phrase verdict_range(const Forecast *forecast) {
    int least = (int)fmax(1, round(forecast->short_minutes));
    int most = (int)fmax(least + 1, round(forecast->long_minutes));
    /* TRANSLATORS: eight games in ten. The count has the last number. */
    return phrase(
        ngettext("Most games last %1$d to %2$d minute.", "Most games last %1$d to %2$d minutes.", most), least,
        most);
}

Phrase verdict_cost(Burden cost) {
    if (cost.is_needed) {
        return phrase("−∞");
    }
    long seconds = lround(60 * forecast_minutes(cost.throws));
    return phrase("%s%ld:%02ld",
                  seconds == 0  ? ""
                  : seconds > 0 ? "+"
                                : "−",
                  labs(seconds) / 60, labs(seconds) % 60);
}

static Phrase lacking(Item item, const char *hole) {
    switch (item) {
    case ITEM_WATER: return phrase(_("Nobody can pay at hole %s: there is not enough water before it."), hole);
    case ITEM_KEY: return phrase(_("The door in hole %s has no key. Put one before it."), hole);
    case ITEM_CHARM:
        return phrase(_("Nobody can pay at hole %s: there are not enough charms before it."), hole);
    case ITEM_THING: break;
    }
    return phrase(_("Nobody can pay at hole %s: nobody has enough by then."), hole);
}

Phrase verdict_concern(const Concern *concern) {
    const char *hole = concern->name.text;
    switch (concern->kind) {
    case CONCERN_JAMS:
        return phrase(_("The race jams at hole %s: each piece that stops there sends the last one back."),
                      hole);
    case CONCERN_STANDSTILL:
        return phrase(
            ngettext("With %1$d player, some games would never end: they are left stuck at hole %2$s.",
                     "With %1$d players, some games would never end: they are left stuck at hole %2$s.",
                     concern->players),
            concern->players, hole);
    case CONCERN_HOPELESS:
        return phrase("%s", _("The table would nearly always lose. Try more rounds, or fewer dangers."));
    case CONCERN_NEVER_THERE:
        return phrase(_("The obstacle in hole %s can never fire: it is never there."), hole);
    case CONCERN_UNPAYABLE: return lacking(concern->item, hole);
    case CONCERN_NEVER_FIRES:
        return phrase(_("The obstacle in hole %s can never fire: no throw ends there."), hole);
    case CONCERN_DRAGS: break;
    }
    return concern->hole
               ? phrase(_("A game would drag on for hours. Hole %s wastes the most time."), hole)
               : phrase("%s", _("A game would drag on for hours. Try fewer holes or gentler obstacles."));
}

Phrase verdict_warning(const Forecast *forecast) {
    return forecast->concern_count > 0 ? verdict_concern(&forecast->concerns[0]) : words_flaw(&forecast->solo);
}

int verdict_hole(const Forecast *forecast) {
    return forecast->concern_count > 0 ? forecast->concerns[0].hole : forecast->solo.blamed;
}

bool verdict_is_jam(const Forecast *forecast) {
    return forecast->concern_count > 0 && forecast->concerns[0].kind == CONCERN_JAMS;
}
