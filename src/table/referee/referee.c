#include "referee/referee.h"
#include "base/memory.h"

/* What nobody at the table did is saved this seldom. */
#define BATCH_SECONDS 3.0

bool referee_take_change(Referee *referee, double now) {
    if (referee->changed && referee->batch_at == 0 && now > 0) {
        referee->batch_at = now + BATCH_SECONDS;
    }
    bool waits = referee->paused || referee->dare || referee_needs_person(referee);
    if (!referee->changed || !(referee->urgent || waits || (now > 0 && now >= referee->batch_at))) {
        return false;
    }
    referee->changed = referee->urgent = false;
    referee->batch_at = 0;
    return true;
}

void referee_close(Referee *referee) {
    record_free(referee->record);
}

int referee_seat(const Position *position) {
    const Race *race = &position->race;
    return race->due == DUE_REPLY ? race_first_rival(race, position->seat, race->turn.them) : position->seat;
}

static bool is_person(const Record *record, int seat) {
    return record->table.players[seat].computer == LEVEL_PERSON;
}

static int count_people(const Record *record) {
    int people = 0;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        people += is_person(record, seat);
    }
    return people;
}

bool referee_has_people(const Referee *referee) {
    return count_people(referee->record) > 0;
}

static bool is_forced(const Record *record, const Position *position) {
    Action legal[MAX_LEGAL];
    return game_legal(&record->rules, position, legal) == 1;
}

static bool is_idle(const Record *record, const Position *position) {
    return game_lull(&record->rules, position) == LULL_ALONE;
}

static Lull lull_of_run(Run run) {
    static const Lull LULLS[] = {
        [RUN_ENTERING] = LULL_ENTERING, [RUN_DUEL] = LULL_DUEL, [RUN_LAST_PIECES] = LULL_CHASE};
    return LULLS[run];
}

/* One click throws a whole pool, unless the sticks are real ones. */
static bool throws_on(const Referee *referee, const Position *position) {
    return game_lull(&referee->record->rules, position) == LULL_POOL &&
           (referee->scripted || !referee->settings->real_sticks);
}

static bool may_use_thing(const Record *record, const Position *position) {
    Action usable[MAX_THINGS];
    return game_usable(&record->rules, position, usable) > 0;
}

static bool is_card_due(const Record *record, const Position *position) {
    return game_due(&record->rules, position) == DUE_CARD;
}

static bool is_real_choice(const Record *record, const Position *position) {
    return position->status == STATUS_CHOOSE ? !is_forced(record, position) && !is_card_due(record, position)
                                             : may_use_thing(record, position);
}

Run referee_volley(const Referee *referee, const Position *position) {
    const Record *record = referee->record;
    if (referee->settings->real_sticks && referee_has_people(referee)) {
        return RUN_NONE;
    }
    if (game_has_lull(&record->rules, position, LULL_CHASE)) {
        return RUN_LAST_PIECES;
    }
    Lull lull = is_person(record, position->seat) ? game_lull(&record->rules, position) : LULL_NONE;
    return lull == LULL_ENTERING ? RUN_ENTERING : lull == LULL_DUEL ? RUN_DUEL : RUN_NONE;
}

bool referee_throw_is_idle(const Referee *referee) {
    return !referee->scripted && is_idle(referee->record, &referee->record->position);
}

bool referee_is_hurrying(const Referee *referee) {
    const Record *record = referee->record;
    Lull lull = game_lull(&record->rules, &record->position);
    if (referee->run == RUN_LAST_PIECES) {
        return !is_real_choice(record, &record->position);
    }
    if (lull == LULL_NONE || lull == LULL_CHASE || referee->scripted) {
        return false;
    }
    bool unclicked = referee->run == RUN_ALL || !is_person(record, record->position.seat);
    return unclicked || lull == LULL_ALONE || lull == lull_of_run(referee->run) ||
           throws_on(referee, &record->position);
}

/* Whether a person would be asked here, were nothing being thrown for them. */
static bool asks_person(const Referee *referee, const Position *position) {
    const Record *record = referee->record;
    if (game_is_over(position) || !is_person(record, referee_seat(position)) || is_idle(record, position) ||
        is_card_due(record, position) || throws_on(referee, position)) {
        return false;
    }
    bool made_for_them = game_due(&record->rules, position) == DUE_RIVAL ||
                         (referee->settings->auto_forced && !referee->scripted);
    return !(made_for_them && is_forced(record, position));
}

bool referee_needs_person(const Referee *referee) {
    const Position *position = &referee->record->position;
    return asks_person(referee, position) &&
           (referee->run == RUN_ALL ? is_real_choice(referee->record, position)
                                    : !referee_is_hurrying(referee));
}

/* A computer repeats a choice that was undone, so that undo cannot fish for a slip. */
Actor referee_actor(const Referee *referee) {
    const Record *record = referee->record;
    if (referee_needs_person(referee)) {
        return ACTOR_PERSON;
    }
    if (referee->paused || referee->dare || game_is_over(&record->position)) {
        return ACTOR_NOBODY;
    }
    bool settled = !is_real_choice(record, &record->position) || record->cursor < record->count;
    return settled ? ACTOR_REFEREE : ACTOR_COMPUTER;
}

Action referee_own_action(const Referee *referee) {
    const Record *record = referee->record;
    const Position *position = &record->position;
    Action legal[MAX_LEGAL];
    if (record->cursor < record->count) {
        return record->actions[record->cursor];
    }
    if (position->status == STATUS_THROW) {
        return record_next_throw(record);
    }
    if (is_card_due(record, position)) {
        return game_next_card(&record->rules, position, record->seed);
    }
    game_legal(&record->rules, position, legal);
    return legal[0];
}

bool referee_allows(const Referee *referee, Action action) {
    const Record *record = referee->record;
    return !referee->scripted ||
           (record->cursor < record->count && action_equal(action, record->actions[record->cursor]));
}

int referee_choices(const Referee *referee, Action choices[MAX_LEGAL]) {
    const Record *record = referee->record;
    int count =
        referee_actor(referee) == ACTOR_PERSON ? game_legal(&record->rules, &record->position, choices) : 0;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (referee->offers_all || referee_allows(referee, choices[i])) {
            choices[kept++] = choices[i];
        }
    }
    return kept;
}

bool referee_is_dare(const Record *record, const Event *event) {
    const Effect *cause = course_node(&record->rules.course, event->cause);
    return event->kind == EVENT_MET    ? *track_dressing(record->track, event->to)->say != '\0'
           : event->kind == EVENT_DREW ? cause->say && effect_child(cause, 0)->kind == DO_NOTHING
                                       : false;
}

/* Words to the table wait for it, wherever nobody's click would. Alone against computers there is no table. */
static bool leaves_dare(const Referee *referee, const Events *events) {
    const Record *record = referee->record;
    bool said = false;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        said |= referee_is_dare(record, event) && is_person(record, event->seat);
    }
    bool has_table = count_people(record) > 1 || referee->run == RUN_ALL;
    return said && has_table && !is_card_due(record, &record->position) && !game_is_over(&record->position) &&
           !referee_needs_person(referee);
}

static bool run_is_spent(const Referee *referee) {
    const Record *record = referee->record;
    Lull lull = lull_of_run(referee->run);
    return game_is_over(&record->position) ||
           (lull != LULL_NONE && !game_has_lull(&record->rules, &record->position, lull));
}

Refusal referee_act(Referee *referee, Action action, Events *events) {
    bool by_person = referee_needs_person(referee);
    Refusal refusal = record_apply(referee->record, action, events);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    referee->changed = true;
    referee->paused = false;
    referee->run = run_is_spent(referee) ? RUN_NONE : referee->run;
    referee->dare = leaves_dare(referee, events);
    referee->urgent |= by_person || game_is_over(&referee->record->position);
    return REFUSAL_NONE;
}

/* Against a computer in rows, undo goes back to a person's choice of move. The spiral has fewer choices, so
 * there a throw will do. */
static bool is_stop(const Referee *referee, int cursor) {
    const Record *record = referee->record;
    Position position = record_position_at(record, cursor);
    int people = count_people(record);
    return people == 0 || (asks_person(referee, &position) && (position.status == STATUS_CHOOSE ||
                                                               people == record->rules.seats || record->track));
}

/* A trick's steps and their hole were one click. */
static bool is_within_trick(const Record *record, int cursor) {
    return record->actions[cursor].kind == ACTION_MOVE && record->actions[cursor - 1].kind == ACTION_PICK &&
           record_position_at(record, cursor - 1).race.due == DUE_TRICK;
}

static int next_stop(const Referee *referee, int way) {
    const Record *record = referee->record;
    int cursor = record->cursor + way;
    while (cursor > record->occasion.opening && cursor < record->count &&
           (!is_stop(referee, cursor) || is_within_trick(record, cursor))) {
        cursor += way;
    }
    return cursor;
}

bool referee_undo_buries(const Referee *referee) {
    const Record *record = referee->record;
    if (record->cursor == 0 || !record->track || !referee_has_people(referee)) {
        return false;
    }
    HoleSet found = record_position_at(record, next_stop(referee, -1)).race.found;
    return memcmp(&found, &record->position.race.found, sizeof found) != 0;
}

void referee_step(Referee *referee, int way) {
    Record *record = referee->record;
    int cursor = next_stop(referee, way);
    if (cursor < record->occasion.opening || cursor > record->count) {
        return;
    }
    record_seek(record, cursor);
    referee->run = RUN_NONE;
    referee->dare = false;
    referee->paused = !game_is_over(&record->position) && !is_person(record, referee_seat(&record->position));
    referee->changed = referee->urgent = true;
}

bool referee_undo_asks_again(const Referee *referee) {
    const Record *record = referee->record;
    Position before = record_position_at(record, next_stop(referee, -1));
    return before.race.due == DUE_OPTION && race_waiting(&record->rules.course, &before.race)->secret;
}

void referee_toggle(Referee *referee) {
    if (referee->paused || !referee_has_people(referee)) {
        referee->paused = !referee->paused;
    } else {
        referee->run = referee->run == RUN_ALL ? RUN_NONE : RUN_ALL;
    }
}

void referee_start_run(Referee *referee, Run run) {
    referee->run = run;
}

void referee_end_dare(Referee *referee) {
    referee->dare = false;
}

void referee_name_players(Referee *referee, const People *people) {
    people_name_table(people, &referee->record->table);
}
