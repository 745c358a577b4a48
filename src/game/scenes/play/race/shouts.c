/* The figures and words that are cried beside the pieces. */
#include "scenes/play/race/staging.h"
#include "scenes/play/race/story.h"
#include "view/camp_colour.h"
#include "words/effect_words.h"

enum { UNPLACED = -1, EDGE_STROKES = 16 };
#define POP_SECONDS 0.18F
#define FLIGHT_SECONDS 0.6F

float shouts_entrance(const Play *play, Ui *ui, double began, float seconds) {
    Pace pace = show_pace(&play->scene.app->settings);
    bool moves = !pace.still && pace.stretch > 0 && !ui->inert;
    float t = moves ? clamp((float)(ui->now - began) / (seconds * pace.stretch), 0, 1) : 1;
    if (t < 1) {
        ui_animate(ui);
    }
    return t;
}

static void cry(Play *play, Cry fresh) {
    Shouts *shouts = &play->shouts;
    fresh.place = UNPLACED;
    if (shouts->count < MAX_CRIES && fresh.hole != HOLE_OUT) {
        shouts->cries[shouts->count++] = fresh;
    }
}

static void hush(Shouts *shouts) {
    shouts->count = 0;
    shouts->ribbon = (Ribbon){0};
}

/* A hurried throw that does nothing would only cut short the news before it. */
static bool is_trifling(const Play *play) {
    const Events *events = &play->show.events;
    const Event *next = &events->items[1];
    return play->brisk && events->count > 1 && next->kind == EVENT_PASSED &&
           (next->why == REFUSAL_NO_RIVAL || next->why == REFUSAL_NEEDS_ENTRY);
}

static void hear_throw(Play *play, const Event *threw, double now) {
    const Rules *rules = &play->record->rules;
    const Race *race = &play->before.race;
    const Racer *racer = &race->racers[threw->seat];
    int steps = game_sticks_for(rules, threw->due).throws[threw->count].steps;
    if (threw->due == DUE_HUNTER) {
        hush(&play->shouts);
        cry(play, (Cry){CRY_STEPS, threw->seat, race->hunter, .amount = steps, .at = now});
    } else if (threw->due == DUE_THROW && !is_trifling(play)) {
        hush(&play->shouts);
        if (race_is_on_track(&rules->course, race, threw->seat) && !racer->held) {
            CryKind kind = steps == 0 && rules->course.tricks ? CRY_TRICK : CRY_STEPS;
            cry(play, (Cry){kind, threw->seat, racer->hole, .amount = steps, .at = now});
        }
    }
}

/* The throw's own cry is the first, if it has one. */
static void revalue(Play *play, const Event *event, double now) {
    Cry *first = &play->shouts.cries[0];
    if (play->shouts.count == 0 || (first->kind != CRY_STEPS && first->kind != CRY_TRICK)) {
        return;
    }
    if (event->kind == EVENT_TRICK && event->count != TRICK_STEPS) {
        play->shouts.count = 0;
    } else if (event->kind == EVENT_PAID) {
        first->bought = event->count;
        first->place = UNPLACED;
    } else {
        *first = (Cry){CRY_STEPS,   first->camp,
                       first->hole, .amount = event->kind == EVENT_TRICK ? TRICK_WORTH : event->count,
                       .at = now,   .place = UNPLACED};
    }
}

static void cry_shift(Play *play, int camp, Move move, bool struck, double now) {
    const Course *course = &play->record->rules.course;
    int gained = course_to_go(course, move.from) - course_to_go(course, move.to);
    if (gained != 0) {
        cry(play, (Cry){CRY_SHIFT, camp, move.to, move.from, gained, .struck = struck, .at = now});
    }
}

/* It takes the place of the blank's nought. */
static void cry_rest(Play *play, const Event *rested, double now) {
    if (rested->count > 0) {
        play->shouts.count = 0;
        cry(play, (Cry){CRY_WATER, rested->camp, rested->to, .amount = rested->count, .at = now});
    }
}

/* The plan scores the whole action, which has been made already. */
static void cry_points(Play *play, const Event *met, double now) {
    const Record *record = play->record;
    int points[MAX_SEATS] = {0};
    play->plan.score(record, points, play->plan.context);
    for (int seat = 0; seat < record->rules.seats; seat++) {
        int hole = record->position.race.racers[seat].hole;
        if (points[seat] > play->points[seat]) {
            cry(play, (Cry){CRY_POINTS, seat, hole == HOLE_OUT ? met->to : hole, met->to,
                            points[seat] - play->points[seat], .at = now});
            play->points[seat] = points[seat];
        }
    }
}

void race_hear(Play *play, const Event *event, double now) {
    if (!event) {
        play->shouts = (Shouts){0};
        return;
    }
    Move forth = {event->from, event->to};
    Move back = {event->to, event->from};
    switch (event->kind) {
    case EVENT_THREW: hear_throw(play, event, now); break;
    case EVENT_WORTH:
    case EVENT_TRICK: revalue(play, event, now); break;
    case EVENT_ENTERED: cry(play, (Cry){CRY_IN, event->camp, event->to, .at = now}); break;
    case EVENT_FREED: cry(play, (Cry){CRY_FREE, event->camp, event->to, .at = now}); break;
    case EVENT_RESTED: cry_rest(play, event, now); break;
    case EVENT_PASSED:
        if (event->why == REFUSAL_NEEDS_CAPTURE) {
            cry(play, (Cry){CRY_MISS, event->camp, play->record->rules.course.holes, .at = now});
        }
        break;
    case EVENT_DELAYED:
        cry(play, (Cry){CRY_WAIT, event->camp, event->to, .amount = event->count, .at = now});
        break;
    case EVENT_HELD:
    case EVENT_STUCK: cry(play, (Cry){CRY_STUCK, event->camp, event->to, .at = now}); break;
    case EVENT_CARRIED:
    case EVENT_RESTARTED: cry_shift(play, event->camp, forth, false, now); break;
    case EVENT_SWAPPED: cry_shift(play, event->camp, forth, false, now); __attribute__((fallthrough));
    case EVENT_BUMPED:
    case EVENT_DISPLACED: cry_shift(play, event->other, back, true, now); break;
    default: break;
    }
    if (event->kind == EVENT_PAID && play->before.race.due != DUE_OPTION && !event->cause.site) {
        revalue(play, event, now);
    }
    if (event->kind == EVENT_MET && play->plan.score) {
        cry_points(play, event, now);
    }
    ribbon_hear(play, event, now);
    story_hear(play, event, now);
}

static Phrase words_of(const Track *track, const Cry *cry) {
    switch (cry->kind) {
    case CRY_STEPS:
        return phrase_isolate(cry->bought ? ID("%d+%d", cry->amount, cry->bought) : ID("%d", cry->amount));
    /* TRANSLATORS: this and the next four are shouted on the board, so keep them very short. */
    case CRY_TRICK: return phrase("%s", _("Trick!"));
    case CRY_IN: return phrase("%s", _("In!"));
    case CRY_FREE: return phrase("%s", _("Free!"));
    case CRY_STUCK: return phrase("%s", _("Stuck!"));
    case CRY_MISS: return phrase("%s", _("Missed!"));
    case CRY_WATER: return words_items(track, ITEM_WATER, cry->amount);
    /* TRANSLATORS: shouted on the board: turns that a piece must miss. */
    case CRY_WAIT: return phrase(_("Wait %d!"), cry->amount);
    case CRY_SHIFT: return phrase_isolate(ID("%s%d", cry->amount < 0 ? "−" : "+", abs(cry->amount)));
    case CRY_POINTS: break;
    }
    return phrase("+%s", phrase(ngettext("%d pt", "%d pts", (unsigned long)cry->amount), cry->amount).text);
}

/* In pixels. Steps are pale in the player's colour, a gain or loss is green or red, and points are gold. */
typedef struct {
    float size;
    Colour face;
    Colour edge;
} Livery;

static Livery livery_of(const Play *play, const Cry *cry) {
    Box area = play->shape.plan.area;
    float unit = least(area.w, area.h) / 100;
    Colour own = camp_colour(play->record, cry->camp);
    switch (cry->kind) {
    case CRY_STEPS: return (Livery){roundf((cry->bought ? 11 : 15) * unit), BRIGHT_PAPER, own};
    case CRY_SHIFT:
        return (Livery){roundf((cry->struck ? 11 : 9) * unit), cry->amount < 0 ? 0xFFC4220EU : 0xFF1E7426U,
                        BRIGHT_PAPER};
    case CRY_POINTS: return (Livery){roundf(7.5F * unit), 0xFFFFD21FU, own};
    default: return (Livery){roundf(7 * unit), BRIGHT_PAPER, own};
    }
}

static void draw_in_livery(Ui *ui, Point centre, const char *text, Livery livery) {
    float edge = 0.07F * livery.size;
    Type type = {livery.size, colour_faded(SHADOW, 0.4F), true};
    text_at_pixel(ui, point_toward(centre, PI / 4, 2.1F * edge), text, type);
    type.colour = livery.edge;
    for (int stroke = 0; stroke < EDGE_STROKES; stroke++) {
        text_at_pixel(ui, point_toward(centre, 2 * PI * stroke / EDGE_STROKES, edge), text, type);
    }
    type.colour = livery.face;
    text_at_pixel(ui, centre, text, type);
}

/* It springs from its hole; points fly all the way from the obstacle that earned them. */
static Point fly_in(const Play *play, Ui *ui, const Cry *cry, Point rest) {
    if (cry->kind == CRY_POINTS) {
        return board_arc(play->shape.at[cry->from], rest,
                         smooth(0, 1, shouts_entrance(play, ui, cry->at, FLIGHT_SECONDS)));
    }
    float t = shouts_entrance(play, ui, cry->at, POP_SECONDS);
    return point_mix(play->shape.at[cry->hole], rest, smooth(0, 1, t) + 0.45F * sinf(PI * t));
}

/* A choice may lead a piece to where a cry lies. The next throw does not count, since it will end the cry. */
static bool is_crowded_out(const Play *play, const Clearing *clearing, Box box) {
    const Event *event = show_event(&play->show);
    return !(event && event->kind == EVENT_THREW) && clearing_covers(clearing, box);
}

static void draw_cry(const Play *play, Ui *ui, Clearing *clearing, Cry *cry) {
    Phrase words = words_of(play->record->track, cry);
    Livery livery = livery_of(play, cry);
    float width = ui->scale * text_width(ui, words.text, (Type){livery.size / ui->scale, 0, true});
    Berth berth = {
        play->shape.at[cry->hole], 1.1F * play->shape.radius, {width + 0.2F * livery.size, 0.9F * livery.size}};
    if (cry->place == UNPLACED || is_crowded_out(play, clearing, berth_box(berth, cry->place))) {
        cry->place = clearing_find(clearing, berth);
    }
    Box box = berth_box(berth, cry->place);
    clearing_take(clearing, box);
    draw_in_livery(ui, fly_in(play, ui, cry, box_centre(box)), words.text, livery);
}

void shouts_draw_cries(Play *play, Ui *ui, Clearing *clearing, bool choosing) {
    Shouts *shouts = &play->shouts;
    int count = choosing && shouts->count > 0 ? 1 : shouts->count;
    for (int i = 0; i < count; i++) {
        if (shouts->cries[i].struck) {
            board_draw_arrow(&ui->canvas, &play->shape, shouts->cries[i].from, shouts->cries[i].hole, CLAY);
        }
    }
    for (int i = 0; i < count; i++) {
        draw_cry(play, ui, clearing, &shouts->cries[i]);
    }
}
