#include "editor/rehearsal.h"

#include "base/memory.h"
#include "geometry/point.h"

enum { USUAL_SEATS = 4, USUAL_WORTH = 3 };

typedef struct {
    const Course *course;
    Race *race;
} Setting;

static bool provide(Effect *effect, void *context) {
    const Setting *setting = context;
    Cost wanted = effect->cost;
    if (effect->kind == DO_TAKE || (effect->kind == DO_GIVE && effect->amount < 0)) {
        wanted.of[effect->item] = (uint8_t)abs(effect->amount);
    }
    for (int seat = 0; seat < setting->race->seats; seat++) {
        uint8_t *held = setting->race->racers[seat].items;
        bool takes = effect->kind == DO_TAKE && (effect->amount > 0) == (seat == 0);
        for (int item = 0; item < course_item_count(setting->course) && !takes; item++) {
            held[item] =
                (uint8_t)clamp_int(wanted.of[item], held[item], course_most(setting->course, (Item)item));
        }
    }
    return false;
}

Position rehearsal_before(const Rules *rules, int hole) {
    const Course *course = &rules->course;
    Sticks sticks = course_sticks(course);
    Position position = game_start(rules);
    Throw likeliest = {.ways = 0};
    for (int faces = 0; faces <= sticks.count; faces++) {
        Throw next = sticks.throws[faces];
        likeliest = next.steps > 0 && next.ways >= likeliest.ways ? next : likeliest;
    }
    for (int seat = 0; seat < rules->seats; seat++) {
        position.race.racers[seat].hole = (int16_t)course_slide(course, hole, -likeliest.steps);
    }
    effect_find(course_effect(course, hole), provide, &(Setting){course, &position.race});
    return position;
}

static bool befalls(Effect *effect, void *who) {
    return effect->kind != DO_IF && effect->who == *(Who *)who;
}

/* With one rival it is plain who "that player" is. */
int rehearsal_seats(const Course *course, EffectRef effect) {
    return effect_find(course_node(course, effect), befalls, &(Who){WHO_THEM}) ? 2 : USUAL_SEATS;
}

static int16_t short_of_home(const Course *course, int hole) {
    return (int16_t)(hole == course->holes ? hole - 1 : hole);
}

Position rehearsal_of(const Rules *rules, EffectRef effect) {
    static const int LEADS[MAX_RACERS] = {0, 3, 7, -4, 5, -2};
    const Course *course = &rules->course;
    const Effect *fired = course_node(course, effect);
    const Effect *ranged = effect_find(fired, befalls, &(Who){WHO_RANGE});
    bool in_hole = effect.site < SITE_RULE;
    int hole = in_hole ? effect.site : (course->holes + 1) / 2;
    Position position = game_start(rules);
    Race *race = &position.race;
    for (int seat = 0; seat < rules->seats; seat++) {
        race->racers[seat].hole = short_of_home(course, course_slide(course, hole, LEADS[seat]));
    }
    if (ranged) {
        race->racers[1].hole = short_of_home(course, (ranged->range.from + ranged->range.to) / 2);
    }
    if (in_hole) {
        hole_set_remove(&race->off, hole);
        race->round = clamp_int(course->obstacles[hole].every, 1, course->rounds ? course->rounds : MAX_EVERY);
    }
    if (in_hole && effect.node > 0) { /* a part of it can happen only once it has been uncovered */
        hole_set_add(&race->found, hole);
    }
    race->turn.worth = USUAL_WORTH;
    effect_find(fired, provide, &(Setting){course, race});
    return position;
}
