#include "ai/spiral/playouts.h"

#include <stddef.h>

#include "rules/random.h"

/* On a slow track the limit on throws comes first. */
enum { MOST_GAMES = 10000, MOST_THROWS = 4000000 };

static Action remove_next(const Rules *rules, const Position *position) {
    int rival = position->seat;
    do {
        rival = (rival + 1) % rules->seats;
    } while (rival != position->seat &&
             !spiral_is_rival(&rules->course, &position->race, position->seat, rival));
    return action_remove(rival);
}

static Position play_out(const Rules *rules, Position position, Random random) {
    while (!game_is_over(&position)) {
        Action action = position.status == STATUS_CHOOSE
                            ? remove_next(rules, &position)
                            : action_throw(sticks_faces(GAME_SPIRAL, random_next(&random)));
        game_apply(rules, &position, action, NULL);
    }
    return position;
}

Playouts playouts_run(const Rules *rules, const Position *position, const atomic_bool *cancel) {
    Playouts chances = {0};
    int throws = 0;
    do {
        Position end = play_out(rules, *position, random_seeded((uint64_t)chances.games++));
        throws += end.throws - position->throws;
        for (int seat = 0; seat < rules->seats; seat++) {
            chances.win[seat] += end.status == STATUS_DRAWN ? 1.0 / rules->seats : end.winner == seat;
        }
    } while (chances.games < MOST_GAMES && throws < MOST_THROWS && !is_cancelled(cancel));
    for (int seat = 0; seat < rules->seats; seat++) {
        chances.win[seat] /= chances.games;
    }
    return chances;
}
