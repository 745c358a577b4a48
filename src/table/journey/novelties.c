#include "journey/novelties.h"

#include "words/language.h"

static Novelties bit(Novelty novelty, bool in_force) {
    return (Novelties)in_force << novelty;
}

static bool gives(Effect *effect, void *item) {
    return effect->kind == DO_GIVE && effect->item == *(Item *)item;
}

static bool hides_any(const Course *course) {
    bool hides = false;
    for (int hole = 1; hole <= course_hole_count(course); hole++) {
        hides |= course->obstacles[hole].hidden;
    }
    return hides;
}

static Novelties of_race(const Course *course) {
    return bit(NEW_RACE, true) | bit(NEW_OBSTACLES, course_obstacle_count(course) > 0) |
           bit(NEW_WATER, course->rest || course_find(course, gives, &(Item){ITEM_WATER})) |
           bit(NEW_SWAP, course->collision == COLLISION_SWAP) | bit(NEW_TRICKS, course->tricks) |
           bit(NEW_ROADS, course->road_count > 0) |
           bit(NEW_KEYS, course_find(course, gives, &(Item){ITEM_KEY})) |
           bit(NEW_CHARMS, course_find(course, gives, &(Item){ITEM_CHARM})) |
           bit(NEW_HIDDEN, hides_any(course)) | bit(NEW_HUNTER, course->goal == GOAL_HUNT) |
           bit(NEW_ENTERING, !course->free_entry) |
           bit(NEW_KNOCK_OUT, course->collision == COLLISION_ELIMINATE) |
           bit(NEW_DUEL, course->goal == GOAL_SURVIVE);
}

static Novelties of_rows(const RowsRules *rules, int seats) {
    const RowsGame *game = rows_game(rules);
    return bit(NEW_CAPTURE, true) | bit(NEW_QUEUE, rules->entry == ENTRY_QUEUE) |
           bit(NEW_AGAIN, rules->extra_throw) | bit(NEW_FORK, rules->end == END_CIRCUIT) |
           bit(NEW_TEAM, seats > SIDES) | bit(NEW_THREE_ROWS, game->rows < ROWS) |
           bit(NEW_TOUR, rules->end == END_TOUR) | bit(NEW_STEP_ENTRY, rules->entry == ENTRY_STEP) |
           bit(NEW_POOL, game->pooled) | bit(NEW_FORCED_ENTRY, rules->entry == ENTRY_FORCED) |
           bit(NEW_HELD, game->held) | bit(NEW_STACKS, game->stacks) |
           bit(NEW_ENEMIES_BLOCK, game->block == BLOCK_ENEMIES) |
           bit(NEW_FRIENDS_BLOCK, game->block == BLOCK_FRIENDS) |
           bit(NEW_FREE_ENTRY, rules->entry == ENTRY_FREE) | bit(NEW_REFUGE, rules->end == END_REFUGE) |
           bit(NEW_STICKS, rules->preset != ROWS_MZAB);
}

Novelties novelties_of(const Rules *rules) {
    return rules->kind == GAME_ROWS ? of_rows(&rules->rows, rules->seats) : of_race(&rules->course);
}

const char *novelty_words(Novelty novelty) {
    static const char *const WORDS[NOVELTY_COUNT] = {
        [NEW_RACE] = N_("Throw the sticks, and race to the last hole."),
        [NEW_OBSTACLES] = N_("Some holes help, and others hold you back."),
        [NEW_WATER] = N_("A blank throw earns water. Each drop takes a move one step further."),
        [NEW_SWAP] = N_("Land on a rival, and you change places."),
        [NEW_TRICKS] =
            N_("A blank throw offers a trick: take water, move three, or pay to swap with the piece ahead."),
        [NEW_ROADS] = N_("At a side road you choose your way."),
        [NEW_KEYS] = N_("A key opens the door to a short cut."),
        [NEW_CHARMS] = N_("A charm saves you once from the worst."),
        [NEW_HIDDEN] = N_("A mound hides an obstacle until somebody lands there."),
        [NEW_HUNTER] = N_("The first one home wins, and wakes a hunter who chases the others."),
        [NEW_ENTERING] = N_("A piece needs three dark faces to enter."),
        [NEW_KNOCK_OUT] = N_("A piece that is landed on is out."),
        [NEW_DUEL] = N_("In the last hole, four light faces put a rival out. The last one left wins."),
        [NEW_CAPTURE] = N_("Land on an enemy to capture it. Capture them all to win."),
        [NEW_QUEUE] = N_("A sīg or a sitta brings in your foremost waiting piece."),
        [NEW_AGAIN] = N_("A sīg earns another throw."),
        [NEW_FORK] = N_("After your third row, raid the enemy’s own row or go round again."),
        [NEW_TEAM] = N_("Partners take turns to move the same pieces."),
        [NEW_THREE_ROWS] = N_("There are three rows, so the sides meet head on."),
        [NEW_TOUR] = N_("A piece runs to the far row, comes home, and sets out again."),
        [NEW_STEP_ENTRY] = N_("Any waiting piece may enter, by one step."),
        [NEW_POOL] = N_("Make all your throws first, and then spend them in any order."),
        [NEW_FORCED_ENTRY] = N_("A 1 must bring a waiting piece in, if it can."),
        [NEW_HELD] = N_("A piece in the far row stays there until all your others have come."),
        [NEW_STACKS] = N_("Your pieces can stack and move as one. A 1 can split a stack."),
        [NEW_ENEMIES_BLOCK] = N_("No piece passes an enemy."),
        [NEW_FRIENDS_BLOCK] = N_("No piece passes one of its own side."),
        [NEW_FREE_ENTRY] = N_("No piece waits to enter."),
        [NEW_REFUGE] = N_("The far row is safe. The side with more pieces left at the end wins."),
        [NEW_STICKS] = N_("These sticks count in their own way: watch the table of throws.")};
    return _(WORDS[novelty]);
}
