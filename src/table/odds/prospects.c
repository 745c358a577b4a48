#include "odds/prospects.h"

#include <math.h>

#include "base/memory.h"
#include "odds/race_state.h"

/* The limits on the work: actions tried, and then edges followed. */
enum { MOST_ACTIONS = 100000, MOST_STEPS = 2000000, MOST_SWEEPS = 300 };
/* The first nodes are these two, then the states in which a turn begins, then the points within turns. */
enum { NODE_HOME, NODE_OUT, FIRST_STATE };

static const float TURNS_A_STEP = 0.55F;
static const float MOST_TURNS = 5000;
static const float SETTLED = 0.005F;

struct Prospects {
    int last_hole;
    int levels[ITEM_THING];     /* how many counts of each item are told apart */
    int loads;                  /* their product */
    int first[MAX_HOLES + 1];   /* each hole's first state; holes nearer the end come first */
    int tries[MAX_HOLES + 1];   /* how many counts of failed throws its hold has */
    int stances[MAX_HOLES + 1]; /* 1 for standing free, and those of its hold */
    int to_go[MAX_HOLES + 1];
    int states;
    float out_cost;
    Prospect *nodes;
};

typedef struct {
    int node;
    float chance; /* 0 for a choice */
    float turns;
} Edge;

typedef struct {
    int first;
    int count;
} Span;

typedef struct {
    const Course *course;
    const HoleSet *sprung;
    Prospects *prospects;
    Span *spans; /* each node's edges */
    int node_count;
    int node_room;
    Edge *edges;
    int edge_count;
    int edge_room;
} Graph;

/* Within a hole, states that a turn can lead to come earlier: more items, and further through a hold. */
static int node_of(const Prospects *prospects, const Racer *racer) {
    if (racer->hole == prospects->last_hole || racer->hole == HOLE_OUT) {
        return racer->hole == HOLE_OUT ? NODE_OUT : NODE_HOME;
    }
    int load = 0;
    for (int item = 0; item < ITEM_THING; item++) {
        int room = prospects->levels[item] - 1 - racer->items[item];
        load = load * prospects->levels[item] + (room > 0 ? room : 0);
    }
    int stances = prospects->stances[racer->hole];
    int progress = racer->good * prospects->tries[racer->hole] + racer->failed;
    int stance = racer->held && stances > 1 ? stances - 1 - progress : 0;
    return prospects->first[racer->hole] + stance * prospects->loads + load;
}

static Racer racer_of(const Prospects *prospects, int hole, int index) {
    Racer racer = {.hole = (int16_t)hole, .held = index >= prospects->loads, .hold = {(int16_t)hole}};
    if (racer.held) {
        int progress = prospects->stances[hole] - 1 - index / prospects->loads;
        racer.good = (int8_t)(progress / prospects->tries[hole]);
        racer.failed = (int8_t)(progress % prospects->tries[hole]);
    }
    for (int item = ITEM_THING - 1; item >= 0; item--) {
        racer.items[item] = (int8_t)(prospects->levels[item] - 1 - index % prospects->levels[item]);
        index /= prospects->levels[item];
    }
    return racer;
}

/* About how many actions a free piece has to try from each hole, which grows with the roads within reach. */
static int actions_in_all(const Course *course, const Prospects *prospects) {
    int actions = 0;
    Race race = race_start(course, 1);
    for (int hole = course_hole_count(course); hole > 0; hole--) {
        Landing landings[MAX_HOLES];
        race.racers[0] = (Racer){.hole = (int16_t)hole, .items = {(int8_t)(prospects->levels[ITEM_WATER] / 2)}};
        int ways =
            hole == course->holes ? 0 : race_landings(course, &race, 0, course_steps(course, 0), landings);
        actions += SPIRAL_THROWS * (prospects->stances[hole] + ways * (1 + ways / 4));
    }
    return actions;
}

static void choose_levels(const Course *course, Prospects *prospects) {
    static const Item GIVEN_UP[] = {ITEM_CHARM, ITEM_CHARM, ITEM_KEY,   ITEM_KEY, ITEM_CHARM,
                                    ITEM_WATER, ITEM_WATER, ITEM_WATER, ITEM_KEY};
    int *levels = prospects->levels;
    for (Item item = ITEM_WATER; item <= ITEM_CHARM; item++) {
        levels[item] = course_gives(course, item) ? MAX_ITEMS + 1 : 1;
    }
    int actions = actions_in_all(course, prospects);
    for (int i = 0;; i++) {
        prospects->loads = levels[ITEM_WATER] * levels[ITEM_KEY] * levels[ITEM_CHARM];
        if (i == COUNT_OF(GIVEN_UP) || (int64_t)actions * prospects->loads <= MOST_ACTIONS) {
            return;
        }
        levels[GIVEN_UP[i]] -= levels[GIVEN_UP[i]] > 1;
    }
}

static void number_states(const Course *course, Prospects *prospects) {
    int holes = course_hole_count(course);
    int starts[MAX_HOLES + 2] = {FIRST_STATE};
    course_all_to_go(course, prospects->to_go);
    for (int hole = 0; hole <= holes; hole++) {
        const Obstacle *obstacle = &course->obstacles[hole];
        bool holds = obstacle->present && obstacle->effect.kind == DO_HOLD;
        prospects->tries[hole] = holds && obstacle->effect.tries ? obstacle->effect.tries : 1;
        prospects->stances[hole] = 1 + (holds ? obstacle->effect.times * prospects->tries[hole] : 0);
    }
    choose_levels(course, prospects);
    prospects->stances[course->holes] = 0;
    for (int hole = 0; hole <= holes; hole++) {
        starts[prospects->to_go[hole] + 1] += prospects->stances[hole] * prospects->loads;
    }
    for (int to_go = 1; to_go < COUNT_OF(starts); to_go++) {
        starts[to_go] += starts[to_go - 1];
    }
    prospects->states = starts[COUNT_OF(starts) - 1];
    for (int hole = 0; hole <= holes; hole++) {
        prospects->first[hole] = starts[prospects->to_go[hole]];
        starts[prospects->to_go[hole]] += prospects->stances[hole] * prospects->loads;
    }
}

static Span add_edges(Graph *graph, int count) {
    Span span = {graph->edge_count, count};
    graph->edge_count += count;
    if (graph->edge_count > graph->edge_room) {
        graph->edge_room = 2 * graph->edge_count;
        graph->edges = memory_resize(graph->edges, (size_t)graph->edge_room, sizeof *graph->edges);
    }
    return span;
}

static int add_node(Graph *graph, Span span) {
    if (graph->node_count == graph->node_room) {
        graph->node_room *= 2;
        graph->spans = memory_resize(graph->spans, (size_t)graph->node_room, sizeof *graph->spans);
    }
    graph->spans[graph->node_count] = span;
    return graph->node_count++;
}

static Span explore(Graph *graph, const RaceState *state, const Action options[], int count, bool by_chance);

static Edge edge_after(Graph *graph, const RaceState *before, Action action) {
    RaceState state = *before;
    /* The sticks are not passed, since a piece that is out has nobody to pass them to. */
    state.end = race_act(graph->course, &state.race, 0, action, NULL);
    if (race_state_is_settled(&state)) {
        const Racer *racer = &state.race.racers[0];
        return (Edge){node_of(graph->prospects, racer),
                      .turns = state.end == TURN_READY ? 0 : 1 + racer->misses};
    }
    Action options[MAX_LEGAL];
    int count = race_state_options(graph->course, &state, options);
    Span span = explore(graph, &state, options, count, race_state_is_chance(graph->course, &state));
    return (Edge){.node = add_node(graph, span)};
}

static Span explore(Graph *graph, const RaceState *state, const Action options[], int count, bool by_chance) {
    Span span = add_edges(graph, count);
    for (int i = 0; i < count; i++) {
        Edge edge = edge_after(graph, state, options[i]);
        edge.chance = by_chance ? race_option_chance(options[i], count) : 0;
        graph->edges[span.first + i] = edge;
    }
    return span;
}

static void explore_hole(Graph *graph, int hole) {
    Prospects *prospects = graph->prospects;
    Action throws[SPIRAL_THROWS];
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        throws[faces] = action_throw(faces);
    }
    RaceState state = {.race = race_start(graph->course, 1)};
    state.race.off = *graph->sprung;
    float guess = TURNS_A_STEP * (float)prospects->to_go[hole];
    for (int index = 0; index < prospects->stances[hole] * prospects->loads; index++) {
        state.race.racers[0] = racer_of(prospects, hole, index);
        Span span = explore(graph, &state, throws, SPIRAL_THROWS, true);
        graph->spans[prospects->first[hole] + index] = span;
        prospects->nodes[prospects->first[hole] + index] = (Prospect){guess, guess * guess + guess, 0};
    }
}

static Prospect delayed(Prospect prospect, float turns) {
    return (Prospect){prospect.turns + turns, prospect.square + turns * (2 * prospect.turns + turns),
                      prospect.out};
}

static float cost_of(const Prospects *prospects, Prospect prospect) {
    return prospect.turns + prospects->out_cost * prospect.out;
}

static Prospect value_of(const Graph *graph, int node);

static Prospect follow(const Graph *graph, Edge edge) {
    const Prospects *prospects = graph->prospects;
    return edge.node < prospects->states ? delayed(prospects->nodes[edge.node], edge.turns)
                                         : value_of(graph, edge.node);
}

static Prospect best_of(const Graph *graph, const Edge edges[], int count) {
    Prospect best = follow(graph, edges[0]);
    for (int i = 1; i < count; i++) {
        Prospect other = follow(graph, edges[i]);
        best = cost_of(graph->prospects, other) < cost_of(graph->prospects, best) ? other : best;
    }
    return best;
}

/* Throws that change nothing are summed as a series, which spares most of the sweeps. */
static Prospect value_of(const Graph *graph, int node) {
    Span span = graph->spans[node];
    const Edge *edges = graph->edges + span.first;
    if (edges[0].chance == 0) {
        return best_of(graph, edges, span.count);
    }
    Prospect sum = {0};
    float leaving = 0;
    float waiting = 0;
    for (const Edge *edge = edges; edge < edges + span.count; edge++) {
        if (edge->node == node) {
            waiting += edge->chance * edge->turns;
            continue;
        }
        Prospect next = follow(graph, *edge);
        leaving += edge->chance;
        sum = (Prospect){sum.turns + edge->chance * next.turns, sum.square + edge->chance * next.square,
                         sum.out + edge->chance * next.out};
    }
    if (sum.turns + waiting >= MOST_TURNS * leaving) {
        return (Prospect){MOST_TURNS, 2 * MOST_TURNS * MOST_TURNS, 0};
    }
    float turns = (sum.turns + waiting) / leaving;
    return (Prospect){turns, (sum.square + waiting * (2 * turns + 1)) / leaving, sum.out / leaving};
}

static float sweep(const Graph *graph) {
    Prospects *prospects = graph->prospects;
    float greatest = 0;
    for (int node = FIRST_STATE; node < prospects->states; node++) {
        Prospect value = value_of(graph, node);
        float change = fabsf(cost_of(prospects, value) - cost_of(prospects, prospects->nodes[node]));
        greatest = change > greatest ? change : greatest;
        prospects->nodes[node] = value;
    }
    return greatest;
}

Prospects *prospects_new(const Course *course, const HoleSet *sprung) {
    Prospects *prospects = memory_new(1, sizeof *prospects);
    prospects->last_hole = course->holes;
    prospects->out_cost = 20 + (float)course->holes;
    number_states(course, prospects);
    prospects->nodes = memory_new((size_t)prospects->states, sizeof *prospects->nodes);
    prospects->nodes[NODE_OUT].out = 1;
    Edge *edges = memory_new((size_t)prospects->states, SPIRAL_THROWS * sizeof(Edge));
    Graph graph = {course,
                   sprung,
                   prospects,
                   memory_new((size_t)prospects->states, sizeof(Span)),
                   prospects->states,
                   .node_room = prospects->states,
                   .edges = edges,
                   .edge_room = SPIRAL_THROWS * prospects->states};
    for (int hole = course_hole_count(course); hole >= 0; hole--) {
        explore_hole(&graph, hole);
    }
    int sweeps = 0;
    while (sweep(&graph) > SETTLED && ++sweeps < MOST_SWEEPS && sweeps * graph.edge_count < MOST_STEPS) {
    }
    free(graph.spans);
    free(graph.edges);
    return prospects;
}

void prospects_free(Prospects *prospects) {
    free(prospects->nodes);
    free(prospects);
}

Prospect prospects_of(const Prospects *prospects, const Racer *racer) {
    return delayed(prospects->nodes[node_of(prospects, racer)], racer->misses);
}

float prospects_cost(const Prospects *prospects, const Racer *racer) {
    return cost_of(prospects, prospects->nodes[node_of(prospects, racer)]) + racer->misses;
}

int prospects_to_go(const Prospects *prospects, int hole) {
    return prospects->to_go[hole];
}
