#include "ledger/awards.h"

#include "words/language.h"

/* Less than this is nothing to tell of. */
static const int WORTH_TELLING[AWARD_COUNT] = {
    [AWARD_TRAPPER] = 2, [AWARD_COMEBACK] = 75, [AWARD_LUCKIEST] = 10, [AWARD_STUCK] = 3, [AWARD_HITTER] = 2};

static int amount_of(AwardKind kind, const Standing *standing) {
    switch (kind) {
    case AWARD_TRAPPER: return standing->catches;
    case AWARD_COMEBACK: return standing->comeback;
    case AWARD_LUCKIEST: return standing->luck;
    case AWARD_STUCK: return standing->stuck;
    case AWARD_HITTER: break;
    }
    return standing->hits;
}

static Award best_for(const Score *score, AwardKind kind) {
    Award best = {kind, WORTH_TELLING[kind] - 1};
    for (const Standing *standing = score->standings; standing < score->standings + score->count; standing++) {
        int amount = amount_of(kind, standing);
        if (amount >= best.amount) {
            best = (Award){kind, amount, amount > best.amount ? standing : NULL};
        }
    }
    return best;
}

int awards_of(const Score *score, Award awards[AWARD_COUNT]) {
    int count = 0;
    for (int kind = 0; kind < AWARD_COUNT; kind++) {
        Award award = best_for(score, (AwardKind)kind);
        if (award.winner) {
            awards[count++] = award;
        }
    }
    return count;
}

const char *award_title(AwardKind kind) {
    static const char *const TITLES[AWARD_COUNT] = {[AWARD_TRAPPER] = N_("Best builder"),
                                                    [AWARD_COMEBACK] = N_("Best comeback"),
                                                    [AWARD_LUCKIEST] = N_("Luckiest"),
                                                    [AWARD_STUCK] = N_("Most often stuck"),
                                                    [AWARD_HITTER] = N_("Sharpest elbows")};
    return _(TITLES[kind]);
}

Phrase award_reason(Award award) {
    int amount = award.amount;
    unsigned long count = (unsigned long)amount;
    switch (award.kind) {
    case AWARD_TRAPPER:
        return phrase(ngettext("%d point from obstacles", "%d points from obstacles", count), amount);
    case AWARD_COMEBACK: return phrase(_("won from a chance of %d in 100"), amount < 99 ? 100 - amount : 1);
    case AWARD_LUCKIEST: return phrase("%s", _("had the kindest throws"));
    case AWARD_STUCK: return phrase(ngettext("%d turn lost", "%d turns lost", count), amount);
    case AWARD_HITTER: return phrase(ngettext("landed on %d piece", "landed on %d pieces", count), amount);
    }
    return (Phrase){""};
}
