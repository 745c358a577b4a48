/* A lesson is a short real game whose every action is scripted. The learner, in seat 1, makes their own. */
#include "scenes/scenes.h"

typedef struct {
    Action action;
    const char *words; /* NULL leaves the last ones up */
} Step;

#define THROW(count)                                                                                           \
    { ACTION_THROW, .faces = (count) }
#define AT(column, row) (((row)-1) * ROW_STRIDE + (column) - 'a')
#define MOVE(from, to)                                                                                         \
    {                                                                                                          \
        ACTION_MOVE, .move = {(from), (to) }                                                                   \
    }

static const Step ROWS_STEPS[] = {
    {THROW(2), N_("You are the pebbles, and you win by killing every twig. Click the sticks to throw them.")},
    {THROW(5), NULL},
    {THROW(3), N_("Your pebbles are still waiting: only a sīg (three white faces) or a sitta (all alike) lets "
                  "one in. Throw again.")},
    {MOVE(AT('d', 1), AT('d', 2)), N_("A sīg! Click the marked pebble, then the hole that it goes to.")},
    {THROW(2), N_("A sīg also earns another throw. Click the sticks.")},
    {MOVE(AT('d', 2), AT('b', 2)),
     N_("Two white faces are two steps, along the marks in the sand. You can also drag the pebble.")},
    {THROW(3), N_("Now the twigs play. They come from the other side.")},
    {MOVE(AT('a', 4), AT('a', 3)), NULL},
    {THROW(2), NULL},
    {MOVE(AT('a', 3), AT('c', 3)), NULL},
    {THROW(4), N_("That twig is four steps ahead of you, round the bend. Throw!")},
    {MOVE(AT('b', 2), AT('c', 3)), N_("Four steps. Land on the twig to kill it.")},
    {THROW(1), N_("One or five white faces give no move, so the twigs lose this turn.")},
    {THROW(2), NULL},
    {MOVE(AT('c', 3), AT('d', 4)),
     N_("Here the path forks: back into the middle rows, or on into the twigs' own row. "
        "Go up, to hunt the last twig.")},
    {THROW(5), NULL},
    {THROW(6), N_("Pieces pass over each other, but never land on their own side. Throw.")},
    {MOVE(AT('d', 1), AT('d', 2)),
     N_("A sitta moves six steps or lets a piece in. Bring in your second pebble.")},
    {THROW(1), NULL},
    {THROW(3), N_("The last twig is three steps away. Throw.")},
    {MOVE(AT('d', 4), AT('c', 4)), N_("A sīg is also one step for a piece that is already in. Creep closer.")},
    {THROW(2), N_("A sīg also earns another throw. Click the sticks.")},
    {MOVE(AT('c', 4), AT('a', 4)), N_("Even a waiting piece can be killed. Finish it!")}};

static const Step SPIRAL_STEPS[] = {
    {THROW(2), N_("Race your shell down the mound, and be the last one left. Click the sticks to throw them.")},
    {THROW(3), N_("Only three dark faces let a piece in. Your rivals are luckier.")},
    {THROW(3), NULL},
    {THROW(3), N_("The first hole is shared, so there is room for you too. Throw.")},
    {THROW(4), N_("Pieces move by themselves. The table of throws shows how far.")},
    {THROW(0), NULL},
    {THROW(1), N_("Point at an obstacle to read its rule. Then throw.")},
    {THROW(4), N_("Caught in the twigs!")},
    {THROW(2), NULL},
    {THROW(2), N_("You need two dark faces to get out of the twigs. Throw.")},
    {THROW(1), N_("Free! The Fennec is in the last hole, but getting there does not win.")},
    {THROW(2), NULL},
    {THROW(3), N_("Landing on a rival puts it out of the game, and the Jerboa is one step ahead. Throw.")},
    {THROW(2), NULL},
    {THROW(4), N_("Now run for the last hole. Throw.")},
    {THROW(1), N_("The last hole is shared, and it is where the duel is fought.")},
    {THROW(0), N_("Here only four light faces count: they remove a rival. Throw.")},
    {{ACTION_REMOVE, .rival = 1}, N_("Four light faces! Click the Fennec's piece to remove it.")}};

static const Step *steps_of(GameKind kind, int *count) {
    *count = kind == GAME_ROWS ? COUNT_OF(ROWS_STEPS) : COUNT_OF(SPIRAL_STEPS);
    return kind == GAME_ROWS ? ROWS_STEPS : SPIRAL_STEPS;
}

static Record *blank_record(GameKind kind) {
    const char *const names[] = {_("Learner"), _("Fennec"), _("Jerboa")};
    Table table = {kind == GAME_ROWS ? 2 : 3,
                   {{.token = TOKEN_SHELL},
                    {.computer = LEVEL_BEGINNER, .token = TOKEN_SHERD},
                    {.computer = LEVEL_BEGINNER, .token = TOKEN_BEAD}},
                   {SIDE_PEBBLES, SIDE_TWIGS}};
    for (int seat = 0; seat < COUNT_OF(names); seat++) {
        utf8_copy(table.players[seat].name, NAME_SIZE, names[seat]);
    }
    if (kind == GAME_ROWS) {
        RowsRules rows = rows_preset_mzab(MIN_COLUMNS);
        rows.pieces = 2;
        return record_new_rows(&rows, &table, 0, 0);
    }
    Track *track = track_new(11);
    track->course.obstacles[4] =
        (Obstacle){true, .effect = {.kind = DO_HOLD}, .hold = {.until = 1U << 2, .times = 1}};
    Record *record = record_new_spiral(track, &table, 0, 0);
    free(track);
    return record;
}

static Record *lesson_record(GameKind kind) {
    int count = 0;
    const Step *steps = steps_of(kind, &count);
    Record *record = blank_record(kind);
    for (int i = 0; i < count; i++) {
        record_apply(record, steps[i].action, NULL);
    }
    record_seek(record, 0);
    return record;
}

static Phrase teach(const Record *record, int cursor, void *context) {
    (void)context;
    int count = 0;
    const Step *steps = steps_of(record->rules.kind, &count);
    int index = cursor < count ? cursor : count - 1;
    while (!steps[index].words) {
        index--;
    }
    return phrase("%s", _(steps[index].words));
}

Scene *lesson_scene(App *app, GameKind kind) {
    return play_scene(
        app, lesson_record(kind),
        (PlayPlan){.unsaved = true, .visiting = true, .unaided = true, .scripted = true, .teach = teach});
}
