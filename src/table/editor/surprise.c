#include "editor/surprise.h"

#include "base/memory.h"
#include "editor/edit.h"
#include "editor/ideas.h"
#include "editor/shaping.h"
#include "editor/themes.h"
#include "editor/tray.h"
#include "odds/forecast.h"
#include "words/phrase.h"

enum { ATTEMPTS = 40, WAVE_POINTS = 120 };

static bool one_in(Random *random, int times) {
    return random_below(random, times) == 0;
}

static void vary(Course *course, int hole, Random *random) {
    Obstacle *obstacle = &course->obstacles[hole];
    Effect *effect = &obstacle->effect;
    if (effect->kind == DO_MOVE) {
        effect->amount += random_between(random, -1, 2) * (effect->amount > 0 ? 1 : -1);
    } else if (effect->kind == DO_GOTO) {
        int way = effect->amount > hole ? 1 : -1;
        edit_aim(course, hole, 0, hole + way * random_between(random, 5, 12));
    } else if (effect->kind == DO_HOLD && effect->tries == 0 && one_in(random, 2)) {
        uint8_t until = effect->until ^ (uint8_t)(1U << random_below(random, SPIRAL_THROWS));
        effect->until = until ? until : effect->until;
        effect->children[CHILD_THEN] = (Effect){DO_MOVE, random_between(random, 2, 4)};
    } else if (effect->kind == DO_HOLD && obstacle->shelter) {
        obstacle->barrier = one_in(random, 3);
    }
}

static void place(Track *track, int hole, Look look, Random *random) {
    tray_place(track, hole, look);
    vary(&track->course, hole, random);
    if (theme_saying(look) && one_in(random, 2)) {
        utf8_copy(track_dress(track, hole)->say, SAY_SIZE, theme_saying(look));
    }
}

/* A ring with petals that stops short of closing, or a river that swings from side to side. */
static void trace_by_lot(Track *track, Random *random) {
    FingerLine *line = memory_new(1, sizeof *line);
    bool ring = one_in(random, 2);
    float waves = (float)random_between(random, 3, 5);
    float turn = 2 * PI * random_unit(random);
    for (int i = 0; i <= WAVE_POINTS; i++) {
        float along = (float)i / WAVE_POINTS;
        float angle = 1.85F * PI * along;
        float radius = 370 + 110 * cosf(waves * angle);
        float swing = (300 + 90 * sinf(turn + 4 * along)) * cosf(PI * waves * along);
        finger_add(line, ring
                             ? (Point){1.2F * radius * cosf(turn + angle), radius * sinf(turn + angle)}
                             : (Point){1100 * along - 550 + 175 / waves * sinf(2 * PI * waves * along), swing});
    }
    shaping_trace(track, line, track->course.holes);
    free(line);
}

static void choose_shape(Track *track, const Theme *theme, Random *random) {
    LayoutKind kind = theme->preset == PRESET_TRADITIONAL
                          ? LAYOUT_SPIRAL
                          : (LayoutKind)random_between(random, LAYOUT_SPIRAL, LAYOUT_TRACED + 1);
    if (kind >= LAYOUT_TRACED) {
        trace_by_lot(track, random);
    } else {
        shaping_set_kind(track, kind);
    }
}

/* Whether the straight line between two holes keeps clear of all the others. */
static bool is_clear(const BoardMap *map, int from, int to) {
    enum { LOOKS = 6 };
    bool clear = true;
    for (int i = 1; i < LOOKS; i++) {
        Point at = point_mix(map->at[from], map->at[to], (float)i / LOOKS);
        for (int hole = 1; hole <= map->count; hole++) {
            clear &= hole == from || hole == to || point_distance(at, map->at[hole]) > 0.8F * map->pitch;
        }
    }
    return clear;
}

/* A short cut between two holes that lie near each other on the sand, but not on the way. */
static void add_road(Track *track, BoardMap *map, Random *random) {
    const Course *course = &track->course;
    map_of_track(map, track);
    for (int attempt = 0; attempt < 10 * ATTEMPTS; attempt++) {
        int from = random_between(random, 3, course->holes - 8);
        int to = from + random_between(random, 5, 12);
        bool is_free = to < course->holes;
        for (const Road *road = course->roads; road < course->roads + course->road_count; road++) {
            is_free &= from > road->to || to < road->from;
        }
        float apart = is_free ? point_distance(map->at[from], map->at[to]) / map->pitch : 0;
        if (apart > 1.9F && apart < fminf(4.5F, 0.6F * (float)(to - from)) && is_clear(map, from, to)) {
            shaping_add_road(track, map, from, to, &(FingerLine){0});
            return;
        }
    }
}

/* A short cut has its price. */
static void add_roads(Track *track, int count, Random *random) {
    static const Look PRICES[] = {LOOK_QUICKSAND, LOOK_TOLL, LOOK_TWIGS, LOOK_PIT};
    BoardMap *map = memory_new(1, sizeof *map);
    for (int i = 0; i < count; i++) {
        add_road(track, map, random);
    }
    free(map);
    for (int road = 0; road < track->course.road_count; road++) {
        if (track->course.roads[road].holes > 0) {
            int hole = course_road_hole(&track->course, road, track->course.roads[road].holes / 2);
            tray_place(track, hole, PRICES[random_below(random, COUNT_OF(PRICES))]);
            track->course.obstacles[hole].barrier = true;
            track->course.obstacles[hole].shelter = true;
        }
    }
}

static int any_free_hole(const Course *course, Random *random) {
    return edit_next_free(course, random_below(random, course->holes));
}

static void add_ideas(Track *track, const Theme *theme, Random *random) {
    for (int i = 0; i < THEME_IDEAS && theme->ideas[i]; i++) {
        if (i == 0 || one_in(random, 2)) {
            idea_add(track, idea_find(theme->ideas[i]), any_free_hole(&track->course, random));
        }
    }
}

static void lay_out(Track *track, const Theme *theme, Random *random) {
    Course *course = &track->course;
    track_empty(track);
    track->scenery = (Scenery){theme->hour, theme->ground};
    course->holes = random_between(random, theme->fewest_holes, theme->most_holes);
    course_apply_preset(course, theme->preset);
    course->goal = theme->goal;
    course->finish = one_in(random, 6) ? FINISH_EXACT : FINISH_REACH;
    course->again = theme->preset == PRESET_LIVELY && one_in(random, 5) ? 1U << FACES_SIG : 0;
    choose_shape(track, theme, random);
    add_roads(track, theme->roads, random);
    int next = 0;
    for (int hole = random_between(random, 4, 5); hole < course->holes;
         hole += random_between(random, 2, 2 * theme->spacing - 2)) {
        bool stray = one_in(random, 8);
        place(track, hole,
              stray ? tray_look(random_below(random, TRAY_CLASSICS)) : theme->looks[next++ % THEME_LOOKS],
              random);
    }
    add_ideas(track, theme, random);
}

static bool is_good(const Course *course) {
    Forecast forecast;
    forecast_run(course, &(Trial){4, 30, .budget = 20000}, &forecast);
    const SoloOdds *odds = &forecast.solo;
    return odds->flaw == FLAW_NONE && forecast.concern_count == 0 && odds->finish_chance > 0.7 &&
           odds->mean_turns < 8 + 1.2 * course->holes;
}

void surprise_track(Track *track, Random *random) {
    const Theme *theme = theme_at(random_below(random, THEME_COUNT));
    Track *made = track_new(MIN_HOLES);
    const char *name = theme->names[random_below(random, THEME_NAMES)];
    do {
        lay_out(made, theme, random);
    } while (!is_good(&made->course));
    utf8_copy(made->name, NAME_SIZE, name);
    utf8_copy(made->author, NAME_SIZE, track->author);
    track_copy(track, made);
    track_free(made);
}

/* Half are classics, and half inventions that need only their hole. */
static void place_any(Track *track, int hole, Random *random) {
    int idea = random_below(random, IDEA_COUNT);
    if (idea_at(idea)->reach != REACH_HOLE || !idea_add(track, idea, hole)) {
        place(track, hole, tray_look(random_below(random, TRAY_CLASSICS)), random);
    }
}

int surprise_obstacle(Track *track, Random *random) {
    int added = 0;
    for (int attempt = 0, hole; !added && attempt < ATTEMPTS && (hole = any_free_hole(&track->course, random));
         attempt++) {
        Track *trial = track_clone(track);
        SoloOdds odds;
        place_any(trial, hole, random);
        solo_odds(&trial->course, &odds);
        if (odds.flaw == FLAW_NONE) {
            track_copy(track, trial);
            added = hole;
        }
        track_free(trial);
    }
    return added;
}
