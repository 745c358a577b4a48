/* The one sentence that is laid across the board: who hit whom, who has taken the lead, who has won. */
#include "scenes/play/race/staging.h"
#include "view/camp_colour.h"
#include "view/game_view.h"

enum { UNPLACED = -1, PLACES_ACROSS = 3, PLACES_DOWN = 7 };
#define SLIDE_SECONDS 0.2F

static bool concerns_everyone(const Course *course, const Event *event) {
    EventKind kind = event->kind;
    return kind == EVENT_TIME_UP || kind == EVENT_DEFEATED ||
           (kind == EVENT_WON && course->goal == GOAL_TOGETHER) ||
           (kind == EVENT_ROUND && event->count == course->rounds);
}

static bool has_victim(const Event *event) {
    EventKind kind = event->kind;
    return kind == EVENT_DISPLACED || kind == EVENT_BUMPED || kind == EVENT_SWAPPED || kind == EVENT_KILLED ||
           kind == EVENT_CAUGHT;
}

/* An arrival that wins is told as the win. */
static bool is_arrival(const Record *record, const Event *event) {
    int last = record->rules.course.holes;
    return event->kind == EVENT_MOVED && event->camp != CAMP_HUNTER && event->to == last &&
           !game_is_over(&record->position) && record->position.race.racers[event->camp].hole == last;
}

void ribbon_hear(Play *play, const Event *event, double now) {
    EventKind kind = event->kind;
    bool everyone = concerns_everyone(&play->record->rules.course, event);
    if (everyone || has_victim(event) || is_arrival(play->record, event) || kind == EVENT_OUT ||
        kind == EVENT_CHARMED || kind == EVENT_WON || kind == EVENT_LAPPED) {
        play->shouts.ribbon = (Ribbon){RIBBON_EVENT, *event, now, UNPLACED};
        play->shouts.ribbon.event.camp = everyone ? NO_CAMP : event->camp;
    }
}

static Phrase lap_words(const Record *record, const Event *lapped) {
    const Course *course = &record->rules.course;
    int laps = course->extra_laps + 1;
    return lapped->count == 0   ? phrase("%s", _("Not enough to finish: round again!"))
           : lapped->count == 1 ? phrase("%s", _("Last lap!"))
                                : phrase(_("Lap %1$d of %2$d"), laps + 1 - lapped->count, laps);
}

static Phrase words_of(const Record *record, const Ribbon *ribbon) {
    const Event *event = &ribbon->event;
    Cast cast = record_cast(record);
    if (ribbon->kind == RIBBON_LEAD) {
        return phrase(_("%s takes the lead!"), phrase_isolate(cast.names[event->camp]).text);
    }
    if (event->kind == EVENT_LAPPED || event->kind == EVENT_ROUND) {
        return event->kind == EVENT_LAPPED ? lap_words(record, event) : phrase("%s", _("Last round!"));
    }
    if (!has_victim(&ribbon->event) || event->camp == CAMP_HUNTER) {
        return words_event(&cast, event);
    }
    Phrase name = phrase_isolate(cast.names[event->camp]);
    Phrase other = phrase_isolate(cast.names[event->other]);
    return event->kind == EVENT_SWAPPED  ? phrase(_("%1$s swaps with %2$s!"), name.text, other.text)
           : event->kind == EVENT_KILLED ? phrase(_("%1$s knocks %2$s out!"), name.text, other.text)
                                         : phrase(_("%1$s hits %2$s!"), name.text, other.text);
}

static Box place_box(Box area, Point size, int place) {
    static const float ACROSS[PLACES_ACROSS] = {0.5F, 0, 1};
    int down = place / PLACES_ACROSS;
    return (Box){roundf(area.x + (area.w - size.x) * ACROSS[place % PLACES_ACROSS]),
                 roundf(area.y + (area.h - size.y) * down / (PLACES_DOWN - 1)), size.x, size.y};
}

static int find_place(const Clearing *clearing, Point size) {
    int best = 0;
    float cheapest = INFINITY;
    for (int place = 0; place < PLACES_ACROSS * PLACES_DOWN; place++) {
        float aside = place % PLACES_ACROSS ? 0.5F * size.x * size.y : 0;
        float cost = aside + clearing_cost(clearing, place_box(clearing->area, size, place));
        best = cost < cheapest ? place : best;
        cheapest = least(cost, cheapest);
    }
    return best;
}

static void draw_medal(const Play *play, Ui *ui, Box box, int camp) {
    Sprite sprite = game_view(GAME_SPIRAL)->figure(play->record, (Piece){.camp = camp}, 0).sprite;
    sprite_place(play->scene.app->sprites, &ui->canvas, sprite,
                 ui_pixels(ui, box_inset(box, 0.12F * box.w, 0.12F * box.h)));
}

/* Each end is a square of paper with a piece on it, so that nobody takes it for one in play. */
static void draw_band(const Play *play, Ui *ui, Box box, const char *words, Type type) {
    const Ribbon *ribbon = &play->shouts.ribbon;
    int camp = ribbon->event.camp;
    draw_card(ui, box, camp == CAMP_HUNTER || camp == NO_CAMP ? INK : camp_colour(play->record, camp));
    box = box_inset(box, 7, 7);
    for (int end = 0; camp != NO_CAMP && end <= has_victim(&ribbon->event); end++) {
        Box square = (end ? cut_end : cut_start)(&box, box.h, 4);
        draw_rounded(ui, square, CORNER - 2, PAPER);
        draw_medal(play, ui, square, end ? ribbon->event.other : camp);
    }
    text_user_label(ui, box, words, type);
}

void ribbon_draw(Play *play, Ui *ui, Clearing *clearing) {
    Ribbon *ribbon = &play->shouts.ribbon;
    Box area = clearing->area;
    if (ribbon->kind == RIBBON_NONE) {
        return;
    }
    Phrase words = words_of(play->record, ribbon);
    float height = roundf(clamp(0.095F * least(area.w, area.h) / ui->scale, 48, 76));
    Type type = {roundf(0.54F * height), BRIGHT_PAPER, true, ALIGN_CENTRE};
    float width = text_width(ui, words.text, type) + (has_victim(&ribbon->event) ? 2.3F : 1.5F) * height;
    Point size = {least(roundf(width * ui->scale), area.w), roundf(height * ui->scale)};
    ribbon->place = ribbon->place == UNPLACED ? find_place(clearing, size) : ribbon->place;
    Box box = ribbon->box = place_box(area, size, ribbon->place);
    clearing_take(clearing, box);
    float t = shouts_entrance(play, ui, ribbon->at, SLIDE_SECONDS);
    box.y += roundf(0.4F * box.h * (1 - t) * cosf(1.5F * PI * t));
    if (t < 1 || show_is_running(&play->show) ||
        !box_has(box, ui->pointer)) { /* it yields to one who looks under it */
        draw_band(play, ui, ui_units(ui, box), words.text, type);
    }
}
