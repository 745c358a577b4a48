#include "match/hand.h"

#include "base/memory.h"
#include "editor/ideas.h"
#include "editor/tray.h"
#include "match/dares.h"
#include "rules/random.h"
#include "words/track_words.h"

typedef enum { PILE_TRAPS, PILE_WILD, PILE_BOONS } Pile;

enum { PILE_LOOKS = 10 };

static const Look PILES[HAND_SIZE][PILE_LOOKS] = {
    {LOOK_TWIGS, LOOK_THORNS, LOOK_WELL, LOOK_QUICKSAND, LOOK_MIRAGE, LOOK_FIRE, LOOK_BEETLE, LOOK_SNAKE},
    {LOOK_WIND, LOOK_JAR, LOOK_SANDSTORM, LOOK_SNARE, LOOK_CARPET, LOOK_SLING, LOOK_SIGNPOST, LOOK_MASK,
     LOOK_MASK, LOOK_MASK},
    {LOOK_PALM, LOOK_CAMEL, LOOK_BURROW, LOOK_SPRING, LOOK_CHARM, LOOK_OSTRICH, LOOK_STAR}};

bool hand_is_dare(const Build *build) {
    return !build->idea && build->look == LOOK_MASK;
}

const char *hand_name(const Build *build) {
    return build->idea ? words_of_track(idea_at(build->idea - 1)->name) : words_look(build->look);
}

bool hand_place(Track *track, const Build *build) {
    int hole = build->hole;
    if (!course_may_have_obstacle(&track->course, hole) || track->course.obstacles[hole].present ||
        !(build->idea ? idea_add(track, build->idea - 1, hole) != 0 : tray_place(track, hole, build->look))) {
        return false;
    }
    if (build->idea) {
        utf8_copy(track_dress(track, hole)->name, NAME_SIZE, idea_at(build->idea - 1)->name);
    } else if (hand_is_dare(build) && *build->dare) {
        utf8_copy(track_dress(track, hole)->say, SAY_SIZE, build->dare);
    } else if (hand_is_dare(build)) {
        dares_give_deck(track, hole);
    }
    return true;
}

/* No barrier, which would catch everyone wherever it lay, and nothing that puts a player out or ends the race.
 */
static bool suits_a_match(int idea) {
    enum { HOLE = DEFAULT_HOLES / 2 };
    Track *track = track_new(DEFAULT_HOLES);
    const Obstacle *obstacle = &track->course.obstacles[HOLE];
    idea_add(track, idea, HOLE);
    bool suits = obstacle->present && !obstacle->barrier && obstacle->when == WHEN_LAND &&
                 !course_contains(&track->course, DO_OUT) && !course_contains(&track->course, DO_WIN);
    track_free(track);
    return suits;
}

/* Each pile is shuffled once for the match and dealt in order, so no two turns running have the same hand. The
 * hidden one comes from the other side of the pile. */
static Build deal_from(const Match *match, const Track *track, Pile pile, bool hidden) {
    Build cards[PILE_LOOKS + IDEA_COUNT];
    Random random = random_seeded(random_mix(~match->seed) + (uint64_t)pile);
    int count = 0;
    for (int i = 0; i < PILE_LOOKS + IDEA_COUNT; i++) {
        const Idea *idea = i < PILE_LOOKS ? NULL : idea_at(i - PILE_LOOKS);
        if (idea ? idea->reach == REACH_HOLE && pile == (idea->is_trap ? PILE_TRAPS : PILE_WILD)
                 : PILES[pile][i] != LOOK_SUITED) {
            int at = random_below(&random, count + 1);
            cards[count] = at < count ? cards[at] : (Build){BUILD_PLACE};
            cards[at] = (Build){BUILD_PLACE, 0, idea ? idea->look : PILES[pile][i], hidden,
                                idea ? i - PILE_LOOKS + 1 : 0};
            count++;
        }
    }
    for (int turn = MAX_RACERS * match->round + match->build_count + (hidden ? count / 2 : 0); count > 0;
         turn++) {
        const Build *card = &cards[turn % count];
        if (!card->idea || (idea_fits(track, card->idea - 1) && suits_a_match(card->idea - 1))) {
            return *card;
        }
    }
    return (Build){BUILD_PASS};
}

void hand_deal(const Match *match, const Track *track, bool hidden, Build hand[HAND_SIZE]) {
    for (int pile = 0; pile < HAND_SIZE; pile++) {
        hand[pile] = deal_from(match, track, (Pile)pile, hidden);
    }
}

int hand_worth(const Build *build) {
    bool trap = build->idea && idea_at(build->idea - 1)->is_trap;
    for (int i = 0; i < PILE_LOOKS && !build->idea; i++) {
        trap |= build->look == PILES[PILE_TRAPS][i] && build->look != LOOK_SUITED;
    }
    return trap && build->hole >= FIRST_RICH_HOLE ? TRAP_POINTS : BOON_POINTS;
}

int hand_worth_in(const Track *track, int hole) {
    Build build = {BUILD_PLACE, hole, track_look(track, hole)};
    for (int idea = 0; idea < IDEA_COUNT; idea++) {
        build.idea =
            strcmp(track_dressing(track, hole)->name, idea_at(idea)->name) == 0 ? idea + 1 : build.idea;
    }
    return hand_worth(&build);
}
