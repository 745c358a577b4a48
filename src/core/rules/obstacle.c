#include "rules/obstacle.h"

Obstacle obstacle_clone(const Obstacle *obstacle) {
    Obstacle copy = *obstacle;
    copy.effect = effect_clone(&obstacle->effect);
    return copy;
}

bool obstacle_equal(const Obstacle *a, const Obstacle *b) {
    return a->present == b->present && a->barrier == b->barrier && a->shelter == b->shelter &&
           a->once == b->once && a->hidden == b->hidden && a->off == b->off && a->safe == b->safe &&
           a->when == b->when && a->every == b->every && effect_equal(&a->effect, &b->effect);
}

int obstacle_version(const Obstacle *obstacle, int hole) {
    int own = obstacle->off || obstacle->safe || obstacle->when != WHEN_LAND || obstacle->every ? 3
              : obstacle->once || obstacle->hidden                                              ? 2
                                                                                                : 1;
    int effects = effect_version(&obstacle->effect, hole);
    return own > effects ? own : effects;
}
