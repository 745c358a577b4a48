#include "scenes/play/race/story.h"

#include "view/camp_colour.h"
#include "words/effect_words.h"
#include "words/track_words.h"

enum { DUEL_HEIGHT = 76, NOT_THROWN = -1 };

static const Effect *node_of(const Play *play, EffectRef ref) {
    return course_node(&play->record->rules.course, ref);
}

static const Effect *parent_of(const Play *play, EffectRef ref, const Effect *node) {
    return effect_parent(course_effect(&play->record->rules.course, ref.site), node);
}

/* The nearest node of a kind that this one is, or lies in; or NULL. */
static const Effect *enclosing(const Play *play, EffectRef ref, EffectKind kind) {
    const Effect *node = node_of(play, ref);
    while (node && node->kind != kind) {
        node = parent_of(play, ref, node);
    }
    return node;
}

/* One that happens at every turn or throw would never leave the board. */
static bool is_notable(const CourseRule *rule) {
    return rule->every || rule->on || (rule->when != WHEN_TURN && rule->when != WHEN_THROW);
}

static bool opens_card(const Play *play, const Event *event) {
    const Course *course = &play->record->rules.course;
    switch (event->kind) {
    case EVENT_MET:
    case EVENT_USED:
    case EVENT_TRAPPED:
    case EVENT_DREW:
    case EVENT_CHALLENGED: return true;
    case EVENT_WOKE: return course->goal == GOAL_HUNT;
    case EVENT_RULE: return is_notable(&course->rules[event->count]);
    case EVENT_PICKED: return enclosing(play, event->cause, DO_CHOOSE)->secret;
    case EVENT_SAID: return !play->headline.open || play->headline.event.cause.site != event->cause.site;
    default: return false;
    }
}

/* What the next turn brings must not sweep away words that the table has still to act on. */
static bool keeps_dare(const Play *play, const Event *event) {
    const Headline *headline = &play->headline;
    bool next_turn = event->seat != headline->event.seat;
    return headline->open && referee_is_dare(play->record, &headline->event) &&
           (play->referee.dare || (next_turn && event->kind == EVENT_RULE));
}

static bool shows_on_board(EventKind kind) {
    return kind != EVENT_THREW && kind != EVENT_SAID && kind != EVENT_DUELLED && kind != EVENT_TESTED &&
           kind != EVENT_ROUND && kind != EVENT_AGAIN && kind != EVENT_MISSED && kind != EVENT_PAID;
}

void story_hear(Play *play, const Event *event, double now) {
    Headline *headline = &play->headline;
    if (keeps_dare(play, event)) {
        return;
    }
    if (opens_card(play, event)) {
        *headline = (Headline){true, *event, now, .place = headline->open ? headline->place : NO_PLACE,
                               .middle = headline->middle};
    } else {
        headline->played_out |= shows_on_board(event->kind) && now > headline->opened_at;
    }
    headline->said = event->kind == EVENT_SAID ? event->cause : headline->said;
    headline->event = event->kind == EVENT_DUELLED ? *event : headline->event;
}

/* As near as can be told to the event that began the effect which waits. */
static Event opening_of(const Play *play) {
    const Position *position = &play->record->position;
    const Race *race = &position->race;
    EffectRef waiting = race->turn.waiting;
    Event event = {EVENT_SAID, position->seat, position->seat, .to = race->racers[position->seat].hole,
                   .cause = waiting};
    if (race->due == DUE_DUEL || race->due == DUE_REPLY) {
        event.kind = EVENT_CHALLENGED;
        event.other = race_first_rival(race, position->seat, race->turn.them);
    } else if (!enclosing(play, waiting, DO_DROP) && waiting.site < SITE_RULE) {
        event = (Event){EVENT_MET, event.seat, event.camp, .to = waiting.site, .cause = {waiting.site}};
    } else if (!enclosing(play, waiting, DO_DROP) && enclosing(play, waiting, DO_CARD)) {
        event.kind = EVENT_DREW;
    }
    return event;
}

void story_open_if_awaited(Play *play) {
    Headline *headline = &play->headline;
    const Race *race = &play->record->position.race;
    EffectRef waiting = race->turn.waiting;
    bool duel = race->due == DUE_DUEL || race->due == DUE_REPLY;
    bool asks = duel || race->due == DUE_OPTION || race->due == DUE_OUTCOME;
    if (!asks || show_is_running(&play->show) || play->referee.dare) {
        return;
    }
    if (!headline->open || headline->event.cause.site != waiting.site ||
        headline->event.seat != play->record->position.seat || headline->event.kind == EVENT_DUELLED ||
        duel != (headline->event.kind == EVENT_CHALLENGED)) {
        *headline = (Headline){true, opening_of(play), .place = headline->place, .middle = headline->middle};
    }
    headline->said = node_of(play, waiting)->say ? waiting : headline->said;
    headline->asked = race->due == DUE_OUTCOME ? waiting : (EffectRef){0};
}

static Phrase name_of(const Play *play, int seat) {
    return phrase_isolate(record_name(play->record, seat).text);
}

static Phrase say_of(const Effect *effect) {
    return phrase("%s", effect->say ? words_of_track(effect->say) : "");
}

static void tell_obstacle(Story *story, const Play *play, const Event *met) {
    const Record *record = play->record;
    const Obstacle *obstacle = &record->rules.course.obstacles[met->to];
    const Event *found = chronicle_find(&play->chronicle, EVENT_FOUND);
    bool dug_up = found && found->to == met->to;
    bool bare_words = obstacle->effect.kind == DO_NOTHING && !obstacle->shelter && !obstacle->barrier;
    story->over = dug_up ? phrase(_("%s digs up something hidden!"), name_of(play, met->seat).text)
                         : phrase(_("%1$s, in hole %2$s"), name_of(play, met->seat).text,
                                  game_hole_name(&record->rules, met->to).text);
    story->saying = phrase("%s", words_of_track(track_dressing(record->track, met->to)->say));
    story->rule = words_found_obstacle(record->track, met->to);
    story->outcomes = obstacle->effect.kind == DO_THROW ? &obstacle->effect : NULL;
    story->middle = dug_up || obstacle->effect.by_table || (*story->saying.text && bare_words);
    if (play->plan.remark) {
        story->remark = play->plan.remark(record, met, play->plan.context);
    }
}

static void tell_waking(Story *story, const Play *play, const Event *woke) {
    story->seat = woke->other;
    story->site = SITE_HUNTER;
    story->over = phrase(_("%s is home, and will win"), name_of(play, woke->other).text);
    story->title = phrase("%s", _("The hunter wakes!"));
    story->rule = phrase(
        "%s", _("Run for the last hole and for your places. Whoever is home or out throws for the hunter."));
}

static void tell_card(Story *story, const Play *play, const Event *drew) {
    const Effect *card = enclosing(play, drew->cause, DO_CARD);
    const Effect *does = effect_child(card, 0);
    story->over = phrase(_("%s draws a card"), name_of(play, drew->seat).text);
    story->saying = say_of(card);
    story->rule =
        does->kind == DO_NOTHING && card->say ? (Phrase){""} : words_effect(play->record->track, does);
    story->middle = !play->headline.played_out || referee_is_dare(play->record, drew);
    story->dealt = true;
}

static void tell_duel(Story *story, const Play *play, const Event *event) {
    const Effect *duel = node_of(play, event->cause);
    Cast cast = record_cast(play->record);
    Phrase name = name_of(play, event->seat);
    story->over = phrase(_("%1$s against %2$s"), name.text, name_of(play, event->other).text);
    for (int branch = CHILD_THEN; branch <= CHILD_ELSE; branch++) {
        const Effect *does = effect_child(duel, branch);
        bool open = event->kind == EVENT_CHALLENGED ||
                    (branch == CHILD_THEN ? event->from > event->count : event->from < event->count);
        if (open && does->kind != DO_NOTHING) {
            phrase_append(
                &story->rule, "\n",
                phrase(branch == CHILD_THEN ? _("%1$s, if you win: %2$s.") : _("%1$s, if you lose: %2$s."),
                       name.text, words_effect_clause(play->record->track, does).text)
                    .text);
        }
    }
    story->remark = event->kind == EVENT_DUELLED ? words_event(&cast, event) : (Phrase){""};
    story->duel = true;
    story->middle = !play->headline.played_out;
}

/* Only what was picked is given away. */
static void tell_answer(Story *story, const Play *play, const Event *picked) {
    Cast cast = record_cast(play->record);
    story->over = words_event(&cast, picked);
    story->rule = words_effect(play->record->track, effect_child(node_of(play, picked->cause), 0));
    story->middle = !play->headline.played_out;
}

static void tell_trap(Story *story, const Play *play, const Event *trapped) {
    story->trap = true;
    story->over = phrase(_("%1$s, in hole %2$s"), name_of(play, trapped->seat).text,
                         game_hole_name(&play->record->rules, trapped->to).text);
    story->title = phrase(_("%s’s trap!"), name_of(play, trapped->other).text);
    story->rule = words_effect(play->record->track, effect_child(node_of(play, trapped->cause), 0));
}

static void tell_event(Story *story, const Play *play, const Event *event) {
    const Track *track = play->record->track;
    switch (event->kind) {
    case EVENT_MET: tell_obstacle(story, play, event); break;
    case EVENT_WOKE: tell_waking(story, play, event); break;
    case EVENT_DREW: tell_card(story, play, event); break;
    case EVENT_CHALLENGED:
    case EVENT_DUELLED: tell_duel(story, play, event); break;
    case EVENT_PICKED: tell_answer(story, play, event); break;
    case EVENT_TRAPPED: tell_trap(story, play, event); break;
    case EVENT_RULE:
        story->over = phrase("%s", _("A rule of this track"));
        story->rule = words_site(track, story->site);
        break;
    case EVENT_USED:
        story->over = phrase(_("%s uses a thing"), name_of(play, event->seat).text);
        story->rule = words_effect(track, node_of(play, event->cause));
        break;
    default: story->over = name_of(play, event->seat); break;
    }
}

Story story_of(const Play *play) {
    const Headline *headline = &play->headline;
    const Event *event = &headline->event;
    const Race *race = &play->record->position.race;
    const Effect *waiting = node_of(play, race->turn.waiting);
    Story story = {event->seat, event->cause.site};
    story.title = event->kind == EVENT_WOKE ? (Phrase){""} : words_site_name(play->record->track, story.site);
    tell_event(&story, play, event);

    story.outcomes = headline->asked.site ? node_of(play, headline->asked) : story.outcomes;
    story.options = race->due == DUE_OPTION && race->turn.waiting.site == story.site && !story.duel &&
                    event->seat == play->record->position.seat && !play->referee.dare;
    phrase_append(&story.saying, "\n",
                  say_of(story.options && waiting->say ? waiting : node_of(play, headline->said)).text);
    story.rule = story.options || story.outcomes ? (Phrase){""} : story.rule;
    story.middle |= play->referee.dare || (story.options && (waiting->secret || waiting->by_table));
    story.middle &= show_is_running(&play->show) ||
                    (race->due != DUE_TARGET && race->due != DUE_MOVE && race->due != DUE_TRICK);
    return story;
}

static void draw_duellist(const Play *play, Ui *ui, Box box, int seat, int steps, bool lit) {
    Colour colour = camp_colour(play->record, seat);
    draw_rounded(ui, box, CORNER, lit ? GOLD : BRIGHT_PAPER);
    draw_outline(ui, box, CORNER, 2.5F, colour);
    box = box_inset(box, 6, 4);
    text_user_label(ui, cut_bottom(&box, 20, 0), record_name(play->record, seat).text,
                    (Type){16, colour, true, ALIGN_CENTRE});
    box = box_centred(box, 2 * box.h + 4, box.h);
    sprite_place(play->scene.app->sprites, &ui->canvas, sprite_of_camp(play->record, seat, 0),
                 ui_pixels(ui, box_column(box, 0, 2, 4)));
    text_label(ui, box_column(box, 1, 2, 4), steps == NOT_THROWN ? "?" : ID("%d", steps),
               (Type){36, INK, true, ALIGN_CENTRE});
}

/* Whoever is to throw is lit, and in the end whoever has won. */
void story_draw_duel(const Play *play, Ui *ui, Box *column) {
    const Event *event = &play->headline.event;
    const Race *race = show_is_running(&play->show) ? &play->before.race : &play->record->position.race;
    bool settled = event->kind == EVENT_DUELLED;
    bool replying = race->due == DUE_REPLY;
    int mine = settled ? event->from : replying ? race->turn.duel : NOT_THROWN;
    int theirs = settled ? event->count : NOT_THROWN;
    Box row = cut_top(column, DUEL_HEIGHT, GAP);
    draw_duellist(play, ui, box_column(row, 0, 2, GAP), event->seat, mine, settled ? mine > theirs : !replying);
    draw_duellist(play, ui, box_column(row, 1, 2, GAP), event->other, theirs,
                  settled ? theirs > mine : replying);
}
