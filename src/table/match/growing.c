#include "match/growing.h"

#include "base/memory.h"
#include "editor/holes.h"

#include "odds/playable.h"

#include "words/language.h"

/* Tuned with bench/growing.c. A track gains a hole for each builder, so there is always room. */
enum { FIRST_HOLES = 18 };

Track *growing_first_track(TableRules rules) {
    Track *track = track_new(FIRST_HOLES);
    table_rules_apply(rules, &track->course);
    return track;
}

void growing_grow(Match *match, const Record *race) {
    Track *track = match->track;
    track_copy(track, race->track);
    for (int hole = 1; hole < track->course.holes; hole++) {
        track->course.obstacles[hole].hidden = race_is_hidden(&race->rules.course, &race->position.race, hole);
    }
    if (match_is_under_way(match)) {
        holes_resize(track, track->course.holes + match->table.seats);
    }
}

int growing_mark(const Table *table, int seat) {
    return (int)table->players[seat].token + 1;
}

int growing_owner(const Track *track, const Table *table, int hole) {
    for (int seat = 0; seat < table->seats; seat++) {
        if (track_dressing(track, hole)->mark == growing_mark(table, seat)) {
            return seat;
        }
    }
    return NO_SEAT;
}

void growing_name_makers(Match *match) {
    for (int hole = 1; match->kind == MATCH_GROWING && hole < match->track->course.holes; hole++) {
        int owner = growing_owner(match->track, &match->table, hole);
        if (owner != NO_SEAT) {
            utf8_copy(track_dress(match->track, hole)->maker, NAME_SIZE, match->table.players[owner].name);
        }
    }
}

static void apply(Track *track, const Table *table, int seat, Build build) {
    if (build.kind == BUILD_REMOVE && course_may_have_obstacle(&track->course, build.hole)) {
        track_clear_hole(track, build.hole);
    } else if (build.kind == BUILD_PLACE && hand_place(track, &build)) {
        Dressing *dressing = track_dress(track, build.hole);
        track->course.obstacles[build.hole].hidden = build.hidden;
        dressing->mark = growing_mark(table, seat);
        utf8_copy(dressing->maker, sizeof dressing->maker, table->players[seat].name);
    }
}

Track *growing_track(const Match *match) {
    Track *track = track_clone(match->track);
    for (int turn = 0; turn < match->build_count; turn++) {
        apply(track, &match->table, growing_builder(match, turn), match->builds[turn]);
    }
    return track;
}

int growing_builder(const Match *match, int turn) {
    int order[MAX_SEATS] = {0};
    match_order(match, order);
    return order[turn % match->table.seats];
}

bool growing_is_built(const Match *match) {
    return match->kind != MATCH_GROWING || match->build_count >= match->table.seats;
}

bool growing_may_hide(const Match *match, const Track *track) {
    int seat = growing_builder(match, match->build_count);
    for (int hole = 1; hole < track->course.holes; hole++) {
        if (track->course.obstacles[hole].hidden && growing_owner(track, &match->table, hole) == seat) {
            return false;
        }
    }
    return true;
}

static bool is_dealt(const Match *match, const Track *track, const Build *build) {
    Build hand[HAND_SIZE];
    bool dealt = false;
    hand_deal(match, track, build->hidden, hand);
    for (int card = 0; card < HAND_SIZE; card++) {
        dealt |= hand[card].look == build->look && hand[card].idea == build->idea;
    }
    return dealt;
}

static bool stays_playable(const Match *match, const Track *track, Build build) {
    Track *trial = track_clone(track);
    SoloOdds odds;
    apply(trial, &match->table, growing_builder(match, match->build_count), build);
    playable_check(&trial->course, match->table.seats, &odds);
    track_free(trial);
    return odds.flaw == FLAW_NONE;
}

Objection growing_objection(const Match *match, const Track *track, Build build) {
    bool placing = build.kind == BUILD_PLACE;
    if (build.kind == BUILD_PASS) {
        return OBJECTION_NONE;
    }
    if (!course_may_have_obstacle(&track->course, build.hole)) {
        return OBJECTION_END_HOLE;
    }
    if (track->course.obstacles[build.hole].present == placing) {
        return placing ? OBJECTION_TAKEN : OBJECTION_EMPTY;
    }
    if (placing && !is_dealt(match, track, &build)) {
        return OBJECTION_NOT_DEALT;
    }
    if (placing && build.hidden && !growing_may_hide(match, track)) {
        return OBJECTION_SECOND_SECRET;
    }
    return stays_playable(match, track, build) ? OBJECTION_NONE : OBJECTION_UNPLAYABLE;
}

Objection growing_build(Match *match, Build build) {
    Track *track = growing_track(match);
    Objection objection =
        growing_is_built(match) ? OBJECTION_NOT_DEALT : growing_objection(match, track, build);
    track_free(track);
    if (objection == OBJECTION_NONE) {
        match->builds[match->build_count++] = build;
    }
    return objection;
}

static int last_turn_of_a_person(const Match *match) {
    int turn = match->build_count - 1;
    while (turn >= 0 && match->table.players[growing_builder(match, turn)].computer != LEVEL_PERSON) {
        turn--;
    }
    return turn;
}

bool growing_can_take_back(const Match *match) {
    return !match->game && last_turn_of_a_person(match) >= 0;
}

bool growing_take_back(Match *match) {
    if (!growing_can_take_back(match)) {
        return false;
    }
    match->build_count = last_turn_of_a_person(match);
    return true;
}

const char *growing_objection_words(Objection objection) {
    switch (objection) {
    case OBJECTION_NONE: break;
    case OBJECTION_NOT_DEALT: return _("First pick one of your three obstacles.");
    case OBJECTION_END_HOLE: return _("The first and last holes stay empty.");
    case OBJECTION_TAKEN: return _("That hole already has an obstacle.");
    case OBJECTION_EMPTY: return _("There is nothing to take off that hole.");
    case OBJECTION_SECOND_SECRET: return _("You already have a hidden obstacle on the track.");
    case OBJECTION_UNPLAYABLE: return _("Then the race would hardly ever end. Try another hole.");
    }
    return "";
}

void growing_follow(Meetings *meetings, const Record *race) {
    Action last = race->cursor > 0 ? race->actions[race->cursor - 1] : meetings->last;
    if (meetings->cursor == race->cursor && action_equal(meetings->last, last)) {
        return;
    }
    Position position = record_position_at(race, 0);
    Events events;
    memset(meetings, 0, sizeof *meetings);
    for (int i = 0; i < race->cursor; i++) {
        game_apply(&race->rules, &position, race->actions[i], &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            if (event->kind == EVENT_MET && event->to > 0 && event->to <= MAX_HOLES &&
                event->camp < MAX_RACERS && meetings->of[event->to][event->camp] < UINT8_MAX) {
                meetings->of[event->to][event->camp]++;
            }
        }
    }
    meetings->cursor = race->cursor;
    meetings->last = last;
}

void growing_catches(const Record *race, Meetings *meetings, int points[MAX_SEATS]) {
    growing_follow(meetings, race);
    memset(points, 0, MAX_SEATS * sizeof *points);
    for (int hole = 1; hole < race->track->course.holes; hole++) {
        int owner = growing_owner(race->track, &race->table, hole);
        for (int seat = 0; seat < race->table.seats && owner != NO_SEAT; seat++) {
            points[owner] += seat != owner && meetings->of[hole][seat] ? hand_worth_in(race->track, hole) : 0;
        }
    }
}
