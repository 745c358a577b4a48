#include "words/chance_words.h"

#include <math.h>

#include "base/memory.h"
#include "words/language.h"

typedef struct {
    int times;
    int in;
} Fraction;

static double distance(Fraction fraction, double chance) {
    return fabs((double)fraction.times / fraction.in - chance);
}

Phrase words_chance(double chance) {
    static const Fraction SIMPLE[] = {{1, 2}, {2, 5}, {3, 5}, {2, 3}, {3, 4}, {4, 5}, {9, 10}};
    Fraction nearest = {1, (int)lround(1 / chance)};
    for (int i = 0; i < COUNT_OF(SIMPLE); i++) {
        nearest = distance(SIMPLE[i], chance) < distance(nearest, chance) ? SIMPLE[i] : nearest;
    }
    /* TRANSLATORS: a chance, such as "1 in 3". */
    return phrase(_("%1$d in %2$d"), nearest.times, nearest.in);
}
