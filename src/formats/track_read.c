#include "formats/track_file.h"

#include "rules/memory.h"
#include "words/language.h"

static int required_int(Fields *fields, const char *key, int low, int high) {
    fields_require(fields, key);
    return fields_int(fields, key, low, high, low);
}

static int read_amount(Fields *fields, EffectKind kind, int hole, int holes) {
    int amount = 0;
    if (kind == DO_SKIP) {
        amount = required_int(fields, "turns", 1, MAX_REPEATS);
    } else if (kind == DO_MOVE) {
        amount = required_int(fields, "by", -MAX_CARRY, MAX_CARRY);
        if (amount == 0) {
            fields_refuse(fields, _("“by” cannot be 0: a move must go forward or back."));
        }
    } else if (kind == DO_GOTO) {
        amount = required_int(fields, "hole", 1, holes);
        if (amount == hole) {
            fields_refuse(fields, _("A “goto” must lead to another hole than its own."));
        }
    }
    return amount;
}

static Effect read_effect(Fields *fields, int hole, int holes) {
    if (fields->object) {
        fields_require(fields, "do");
    }
    EffectKind kind = fields_keyword(fields, "do", EFFECT_KEYWORDS, DO_NOTHING);
    return (Effect){kind, read_amount(fields, kind, hole, holes)};
}

static Effect read_outcome(Fields *hold, const char *key, int hole, int holes) {
    Fields fields = fields_child(hold, key);
    Effect effect = read_effect(&fields, hole, holes);
    if (effect.kind == DO_HOLD) {
        fields_refuse(&fields, phrase(_("“%s” cannot be another “hold”."), key).text);
    }
    fields_close(&fields);
    return effect;
}

static Hold read_hold(Fields *fields, int hole, int holes) {
    Hold hold = {0};
    fields_require(fields, "until");
    const json_t *until = fields_list(fields, "until");
    for (size_t i = 0; i < json_array_size(until) && fields_ok(fields); i++) {
        hold.until |= 1U << fields_int_in_list(fields, "until", json_array_get(until, i), 0, SPIRAL_STICKS);
    }
    if (!hold.until) {
        fields_refuse(fields, _("“until” must list at least one count of dark faces."));
    }
    hold.times = fields_int(fields, "times", 1, MAX_REPEATS, 1);
    hold.tries = fields_int(fields, "tries", 1, MAX_REPEATS, 0);
    hold.reward = read_outcome(fields, "then", hole, holes);
    hold.penalty = read_outcome(fields, "else", hole, holes);
    if (hold.penalty.kind != DO_NOTHING && hold.tries == 0) {
        fields_refuse(fields, _("“else” needs “tries”, the number of failed throws that brings it about."));
    }
    return hold;
}

static Look read_look(Fields *fields) {
    const json_t *value = fields_get(fields, "look");
    int look = json_is_string(value) ? keyword_find(LOOK_KEYWORDS, json_string_value(value)) : -1;
    if (value && look < 0) {
        fields_warn(fields, phrase(_("The look %s is unknown, so one that suits the obstacle is used."),
                                   fields_quote(value).text)
                                .text);
    }
    return look < 0 ? LOOK_SUITED : (Look)look;
}

static void read_obstacle(Fields *fields, Track *track) {
    int holes = track->course.holes;
    int hole = required_int(fields, "hole", 2, holes - 1);
    Obstacle *obstacle = &track->course.obstacles[hole];
    if (obstacle->present) {
        fields_refuse(fields, phrase(_("Hole %d already has an obstacle."), hole).text);
    }
    obstacle->present = true;
    obstacle->barrier = fields_bool(fields, "barrier", false);
    obstacle->shelter = fields_bool(fields, "shelter", false);

    Dressing *dressing = &track->dressings[hole];
    dressing->look = read_look(fields);
    fields_text(fields, "name", MAX_NAME, dressing->name);
    fields_text(fields, "say", MAX_SAY, dressing->say);

    Fields effect = fields_child(fields, "effect");
    obstacle->effect = read_effect(&effect, hole, holes);
    if (obstacle->effect.kind == DO_HOLD) {
        obstacle->hold = read_hold(&effect, hole, holes);
    }
    fields_close(&effect);
    fields_close(fields);
}

Track *track_read(Fields *fields) {
    fields_header(fields, TRACK_FORMAT);
    Track *track = track_new(required_int(fields, "holes", MIN_HOLES, MAX_HOLES));
    fields_text(fields, "name", MAX_NAME, track->name);
    fields_text(fields, "author", MAX_NAME, track->author);
    track->course.finish = fields_keyword(fields, "finish", FINISH_KEYWORDS, FINISH_REACH);
    track->course.collision = fields_keyword(fields, "collision", COLLISION_KEYWORDS, COLLISION_ELIMINATE);
    track->course.goal = fields_keyword(fields, "goal", GOAL_KEYWORDS, GOAL_SURVIVE);
    const json_t *obstacles = fields_list(fields, "obstacles");
    for (size_t i = 0; i < json_array_size(obstacles) && fields_ok(fields); i++) {
        /* TRANSLATORS: a place in a file: the third in its list of obstacles is "obstacle 3". */
        Phrase place = phrase(_("obstacle %d"), (int)i + 1);
        Fields obstacle = fields_open(fields->reading, json_array_get(obstacles, i), place.text);
        read_obstacle(&obstacle, track);
    }
    fields_close(fields);
    if (!fields_ok(fields)) {
        free(track);
        return NULL;
    }
    return track;
}
