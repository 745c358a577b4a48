#include "editor/blanks.h"

#include "base/memory.h"
#include "editor/verbs.h"
#include "geometry/point.h"
#include "words/effect_words.h"

enum { EARLIEST_ROUND = 2 };

static IntRange number_range(const Course *course, EffectRef at) {
    const Effect *effect = course_node(course, at);
    int low = !effect_has(effect, FIELD_BY_THROW) || at.site == SITE_HUNTER;
    if (effect->kind == DO_WORTH) {
        return effect->worth == WORTH_BY ? (IntRange){1, MAX_BONUS} : worth_range(effect->worth);
    }
    return (IntRange){low, effect_has(effect, FIELD_ITEM) ? course_most(course, effect->item)
                           : effect->kind == DO_MOVE      ? course_hole_count(course) - 1
                                                          : effect_row(effect->kind)->high};
}

IntRange blank_range(const Course *course, Blank blank) {
    const Effect *effect = course_node(course, blank.at);
    switch (blank.kind) {
    case WORD_WHO:
    case WORD_PLACE: return (IntRange){0, WHO_COUNT - 1};
    case WORD_NUMBER: return number_range(course, blank.at);
    case WORD_HOLE: return (IntRange){1, course_hole_count(course)};
    case WORD_GOODS:
    case WORD_PRIZE: return (IntRange){0, clamp_int(course_item_count(course), 0, ITEM_COUNT - 1)};
    case WORD_HOW:
        return effect->kind == DO_SWITCH ? (IntRange){SWITCH_OTHER, SWITCH_OFF}
                                         : (IntRange){WORTH_INSTEAD, WORTH_ADD};
    case WORD_DECK: return (IntRange){1, clamp_int(course->deck_count + 1, 1, MAX_DECKS)};
    case WORD_TIMES: return (IntRange){1, MAX_REPEATS};
    case WORD_TRIES: return (IntRange){!effect->until, MAX_REPEATS};
    case WORD_CHOOSER: return (IntRange){0, CHOOSER_TABLE | CHOOSER_SECRET};
    case WORD_ROUND: return (IntRange){EARLIEST_ROUND, MAX_RACE_ROUNDS};
    case WORD_WHEN:
        return blank.at.site < SITE_RULE ? (IntRange){WHEN_LAND, WHEN_TURN}
                                         : (IntRange){WHEN_TURN, WHEN_OVERTAKE};
    case WORD_EVERY: return (IntRange){0, MAX_EVERY};
    case WORD_START: return (IntRange){0, course->things[blank.at.site - SITE_THING].most};
    case WORD_MOST: return (IntRange){1, MAX_AMOUNT};
    case WORD_BONUS: return (IntRange){-MAX_BONUS, MAX_BONUS};
    case WORD_FADES:
    case WORD_SHIELD:
    case WORD_FROM: return (IntRange){false, true};
    case WORD_GRACE: return (IntRange){0, MAX_GRACE};
    case WORD_GOAL: return (IntRange){0, GOAL_COUNT - 1};
    case WORD_LAPS: return (IntRange){1, MAX_LAPS};
    case WORD_ROUNDS: return (IntRange){0, MAX_RACE_ROUNDS};
    case WORD_FINISH: return (IntRange){0, FINISH_COUNT - 1};
    default: return (IntRange){0, -1};
    }
}

static int effect_value(const Effect *effect, WordKind kind) {
    switch (kind) {
    case WORD_WHO:
    case WORD_PLACE: return effect->who;
    case WORD_GOODS: return effect->item;
    case WORD_HOW: return effect->kind == DO_SWITCH ? (int)effect->switching : (int)effect->worth;
    case WORD_TIMES: return effect->times;
    case WORD_TRIES: return effect->tries;
    case WORD_CHOOSER: return effect->by_table * CHOOSER_TABLE + effect->secret * CHOOSER_SECRET;
    default: return abs(effect->amount);
    }
}

int blank_value(const Course *course, Blank blank) {
    int site = blank.at.site;
    switch (blank.kind) {
    case WORD_WHEN:
        return site < SITE_RULE ? course->obstacles[site].when : course->rules[site - SITE_RULE].when;
    case WORD_EVERY:
        return site < SITE_RULE ? course->obstacles[site].every : course->rules[site - SITE_RULE].every;
    case WORD_START: return course->things[site - SITE_THING].start;
    case WORD_MOST: return course->things[site - SITE_THING].most;
    case WORD_BONUS: return course->things[site - SITE_THING].steps;
    case WORD_FADES: return course->things[site - SITE_THING].fades;
    case WORD_SHIELD: return course->things[site - SITE_THING].shield;
    case WORD_FROM: return course->hunter.from_end;
    case WORD_GRACE: return course->hunter.grace;
    case WORD_GOAL: return (int)course->goal;
    case WORD_PRIZE: return course->prize;
    case WORD_LAPS: return course->extra_laps + 1;
    case WORD_ROUNDS: return course->rounds;
    case WORD_FINISH: return (int)course->finish;
    default: return effect_value(course_node(course, blank.at), blank.kind);
    }
}

static bool follows_a_throw(const Course *course, int site) {
    SiteKind kind = site_kind(site);
    return kind == KIND_OBSTACLE ? course->obstacles[site].when != WHEN_TURN
           : kind == KIND_RULE   ? course->rules[site - SITE_RULE].when >= WHEN_THROW
                                 : kind == KIND_DECK;
}

bool blank_offers(const Course *course, Blank blank, int value) {
    const Effect *effect = course_node(course, blank.at);
    IntRange range = blank_range(course, blank);
    if (value < range.low || value > range.high) {
        return false;
    }
    switch (blank.kind) {
    case WORD_WHO:
    case WORD_PLACE: return who_is_offered(course, blank.at, (Who)value);
    case WORD_NUMBER: return value > 0 || effect->kind == DO_WORTH || follows_a_throw(course, blank.at.site);
    case WORD_HOLE:
        return effect->kind == DO_SWITCH ? course->obstacles[value].present
                                         : value != blank.at.site || effect->who != WHO_ME;
    case WORD_EVERY:
    case WORD_ROUNDS: return value != 1;
    default: return true;
    }
}

void blank_provide(Track *track, Item item) {
    if (item == course_item_count(&track->course)) {
        track_add_thing(track);
    }
}

static void write_number(Effect *effect, int number) {
    int way = effect->amount + effect->by_throw < 0 ? -1 : 1;
    effect->amount = (int16_t)(way * number);
    effect->by_throw = (int8_t)(number == 0 && effect_has(effect, FIELD_BY_THROW) ? way : 0);
}

static void write_effect(Track *track, Blank blank, int value) {
    Effect *effect = effect_at(course_effect(&track->course, blank.at.site), blank.at.node);
    switch (blank.kind) {
    case WORD_WHO:
    case WORD_PLACE: who_write(&track->course, blank.at, (Who)value); break;
    case WORD_GOODS:
        blank_provide(track, (Item)value);
        effect->item = (Item)value;
        write_number(effect, clamp_int(abs(effect->amount), 1, course_most(&track->course, effect->item)));
        break;
    case WORD_HOW:
        effect->switching = (Switching)(effect->kind == DO_SWITCH ? value : 0);
        effect->worth = (Worth)(effect->kind == DO_SWITCH ? 0 : value);
        break;
    case WORD_DECK:
        effect->amount =
            (int16_t)(value > track->course.deck_count ? deck_begin(track) - SITE_DECK + 1 : value);
        break;
    case WORD_TIMES: effect->times = (uint8_t)value; break;
    case WORD_TRIES: hold_set_tries(effect, value); break;
    case WORD_CHOOSER:
        effect->by_table = value & CHOOSER_TABLE;
        effect->secret = value & CHOOSER_SECRET;
        break;
    default: write_number(effect, value); break;
    }
}

static void write_when(Course *course, int site, When when) {
    if (site < SITE_RULE) {
        course->obstacles[site].when = when;
    } else {
        course->rules[site - SITE_RULE].when = when;
        course->rules[site - SITE_RULE].on *= when == WHEN_THROW;
    }
}

/* Water runs out at three, so a treasure hunt is for a thing of the track's own. */
static void write_goal(Track *track, Goal goal) {
    Course *course = &track->course;
    if (goal == GOAL_MOST && course->goal != goal) {
        blank_provide(track, ITEM_THING);
        course->prize = (Item)(course_item_count(course) - 1);
    }
    course->prize = goal == GOAL_MOST ? course->prize : ITEM_WATER;
    course->goal = goal;
}

static void write_thing(Thing *thing, WordKind kind, int value) {
    thing->most = kind == WORD_MOST ? (uint8_t)value : thing->most;
    thing->start = (uint8_t)clamp_int(kind == WORD_START ? value : thing->start, 0, thing->most);
    thing->steps = (int8_t)(kind == WORD_BONUS ? value : thing->steps);
    thing->fades = kind == WORD_FADES ? value : thing->fades;
    thing->shield = kind == WORD_SHIELD ? value : thing->shield;
}

void blank_write(Track *track, Blank blank, int value) {
    Course *course = &track->course;
    int site = blank.at.site;
    switch (blank.kind) {
    case WORD_WHEN: write_when(course, site, (When)value); break;
    case WORD_EVERY:
        *(site < SITE_RULE ? &course->obstacles[site].every : &course->rules[site - SITE_RULE].every) =
            (uint8_t)value;
        break;
    case WORD_START:
    case WORD_MOST:
    case WORD_BONUS:
    case WORD_FADES:
    case WORD_SHIELD: write_thing(&course->things[site - SITE_THING], blank.kind, value); break;
    case WORD_FROM: course->hunter.from_end = value; break;
    case WORD_GRACE: course->hunter.grace = value; break;
    case WORD_GOAL: write_goal(track, (Goal)value); break;
    case WORD_PRIZE:
        blank_provide(track, (Item)value);
        course->prize = (Item)value;
        break;
    case WORD_LAPS: course->extra_laps = value - 1; break;
    case WORD_ROUNDS: course->rounds = value; break;
    case WORD_FINISH: course->finish = (Finish)value; break;
    default: write_effect(track, blank, value); break;
    }
}

static Phrase sentence_of(const Track *track, Blank blank) {
    const Effect *effect = course_node(&track->course, blank.at);
    Term terms[MAX_TERMS];
    if (blank.kind < WORD_WHEN) {
        return blank.kind == WORD_TRIES && effect->until ? sentence_of_branch(track, effect, CHILD_ELSE)
                                                         : sentence_of_effect(track, effect);
    }
    for (int i = site_terms(track, blank.at.site, terms) - 1; i >= 0; i--) {
        if (*marked_word(terms[i].marked.text, blank.kind).text) {
            return terms[i].marked;
        }
    }
    return sentence_of_opening(track, blank.at.site);
}

/* It is written on a copy, so a choice always reads as the rule then will. */
Phrase blank_words(const Track *track, Blank blank, int value) {
    WordKind kind = blank.kind;
    if (kind == WORD_EVERY) {
        return words_every(value);
    }
    Track *copy = track_clone(track);
    blank_write(copy, blank, value);
    Phrase sentence = sentence_of(copy, blank);
    track_free(copy);
    bool whole = kind == WORD_CHOOSER || kind == WORD_WHEN || kind == WORD_FADES || kind == WORD_SHIELD ||
                 kind == WORD_FROM || kind == WORD_GOAL || kind == WORD_FINISH;
    return whole ? words_capital(marked_plain(sentence.text).text) : marked_word(sentence.text, kind);
}

Cost *blank_cost(Course *course, Blank blank) {
    return blank.kind == WORD_NEEDS ? &course->needs
                                    : &effect_at(course_effect(course, blank.at.site), blank.at.node)->cost;
}

bool blank_may_be_free(const Course *course, Blank blank) {
    const Effect *effect = course_node(course, blank.at);
    return effect->kind != DO_IF || effect->who != WHO_ME || effect->amount;
}
