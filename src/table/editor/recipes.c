#include "editor/recipes.h"

#include "words/language.h"

#define DARK(faces) (1U << (faces))
#define GAIN(count)                                                                                            \
    { DO_GIVE, count, .item = ITEM_THING }
#define OPTION(label, ...)                                                                                     \
    { DO_OPTION, SAYS(label), CHILDREN(__VA_ARGS__) }
#define CARD(words, ...)                                                                                       \
    { DO_CARD, SAYS(words), CHILDREN(__VA_ARGS__) }

/* With a goal of its own a track no longer takes the table's rules, and these goals need room to steer. */
static void set_goal(Course *course, Goal goal) {
    if (course_preset(course) == PRESET_TRADITIONAL) {
        course_apply_preset(course, PRESET_LIVELY);
    }
    course->goal = goal;
}

static void most_wins(Course *course, Item thing) {
    set_goal(course, GOAL_MOST);
    course->prize = thing;
}

static void three_to_finish(Course *course, Item thing) {
    course->needs.of[thing] = 3;
}

static void one_more_lap(Course *course, Item thing) {
    (void)thing;
    course->extra_laps += course->extra_laps + 1 < MAX_LAPS;
}

static void bounce(Course *course, Item thing) {
    (void)thing;
    course->finish = FINISH_BOUNCE;
}

/* Four careful players make it a little more often than not. */
static void against_the_clock(Course *course, Item thing) {
    (void)thing;
    int rounds = 3 + course->holes * (course->extra_laps + 1) * 7 / 25;
    course_apply_preset(course, PRESET_LIVELY);
    course->goal = GOAL_TOGETHER;
    course->collision = COLLISION_SHARE;
    course->rounds = rounds < MAX_RACE_ROUNDS ? rounds : MAX_RACE_ROUNDS;
}

// clang-format off
const Recipe RECIPES[IDEA_COUNT] = {
    {{"boots", NC_("track", "Rocket boots"), N_("Your next three throws go 2 further."), LOOK_BOOTS},
     {{{.effect = GAIN(3)}, 1}},
     NC_("track", "Rocket boots"), .thing = {6, .steps = 2, .fades = true}},

    {{"frog", NC_("track", "Frog’s curse"), N_("You are a frog for three throws, and they go 2 less far."),
      LOOK_FROG, .is_trap = true},
     {{{.effect = GAIN(3)}, 1, .say = NC_("track", "Croak until it wears off.")}},
     NC_("track", "Frog’s curse"), .thing = {3, .steps = -2, .fades = true}},

    {{"shield", NC_("track", "Shield"), N_("It stops the next bad thing that would happen to you."), LOOK_SHIELD},
     {{{.effect = GAIN(1)}, 1}},
     NC_("track", "Shield"), .thing = {2, .shield = true}},

    {{"banana", NC_("track", "Banana"), N_("Carry it, and drop its skin for someone to slip on."), LOOK_BANANA},
     {{{.effect = GAIN(1)}, 1}},
     NC_("track", "Banana"), .thing = {3, .use = {DO_DROP, CHILDREN({DO_MOVE, -5})}}},

    {{"cards", NC_("track", "Chance cards"), N_("Draw one of eight cards, and do what it says."), LOOK_CARDS},
     {{{.effect = {DO_DRAW, 1}}, 1}},
     .deck = {DO_DECK, CHILDREN(
         CARD(NC_("track", "A caravan gives you a lift."), {DO_MOVE, 5}),
         CARD(NC_("track", "You left your sandals behind."), {DO_MOVE, -3}),
         CARD(NC_("track", "Rain at last!"), {DO_GIVE, 1, WHO_ALL}),
         CARD(NC_("track", "The leader stops to boast."), {DO_SKIP, 1, WHO_LEADER}),
         CARD(NC_("track", "The wind is behind you."), {DO_AGAIN}),
         CARD(NC_("track", "Nobody is left behind."), {DO_MOVE, 5, WHO_LAST}),
         CARD(NC_("track", "You took the wrong camel."), {DO_SWAP, .who = WHO_CHOSEN}),
         CARD(NC_("track", "A nap in the shade."), {DO_SKIP, 1}))}},

    {{"duel", NC_("track", "Duel"), N_("Challenge a rival to throw. The winner gains, and the loser falls back."),
      LOOK_SWORDS},
     {{{.effect = {DO_DUEL, .who = WHO_CHOSEN, CHILDREN(
         {DO_LIST, CHILDREN({DO_MOVE, 3}, {DO_MOVE, -3, WHO_THEM})},
         {DO_LIST, CHILDREN({DO_MOVE, -2}, {DO_MOVE, 2, WHO_THEM})})}}, 1}}},

    {{"gamble", NC_("track", "Gamble"), N_("Take a little for certain, or throw for a lot."), LOOK_JAR},
     {{{.effect = {DO_CHOOSE, CHILDREN(
         OPTION(NC_("track", "Play it safe"), {DO_MOVE, 2}),
         OPTION(NC_("track", "Risk it"), {DO_THROW, CHILDREN(
             {DO_MOVE, -4}, {DO_MOVE, 8}, {DO_MOVE, -4}, {DO_MOVE, 8}, {DO_MOVE, -4})}))}}, 1}}},

    {{"quiz", NC_("track", "Quiz"), N_("A question whose answers keep their secret. Write your own!"), LOOK_PARROT},
     {{{.effect = {DO_CHOOSE, .secret = true, CHILDREN(
         OPTION(NC_("track", "Water"), {DO_MOVE, -2}),
         OPTION(NC_("track", "Fat"), {DO_MOVE, 4}),
         OPTION(NC_("track", "Bone"), {DO_MOVE, -2}))}},
       1, .say = NC_("track", "What is in a camel’s hump?")}}},

    {{"pickpocket", NC_("track", "Pickpocket"), N_("Everyone carries coins to spend. Here you steal some."),
      LOOK_COIN},
     {{{.effect = {DO_TAKE, 2, WHO_CHOSEN, ITEM_THING}}, 1}},
     NC_("track", "Coin"), .thing = {MAX_AMOUNT, 2, .use = {DO_MOVE, 2}}},

    {{"cannon", NC_("track", "Cannon"), N_("It fires you as far again as your throw."), LOOK_CANNON},
     {{{.effect = {DO_MOVE, .by_throw = 1}}, 1}}},

    {{"snowball", NC_("track", "Snowball"), N_("Keep it until you want a rival to miss a turn."), LOOK_SNOWMAN},
     {{{.effect = GAIN(1)}, 1}},
     NC_("track", "Snowball"), .thing = {2, .use = {DO_SKIP, 1, WHO_CHOSEN}}},

    {{"lamp", NC_("track", "Magic lamp"), N_("Rub it when you like, and choose one of three wishes."), LOOK_TEAPOT},
     {{{.effect = GAIN(1)}, 1}},
     NC_("track", "Magic lamp"), .thing = {1, .use = {DO_CHOOSE, CHILDREN(
         OPTION(NC_("track", "Make me fly"), {DO_MOVE, 4}),
         OPTION(NC_("track", "Slow the leader"), {DO_MOVE, -5, WHO_LEADER}),
         OPTION(NC_("track", "Keep me safe"), {DO_GIVE, 1, .item = ITEM_CHARM}))}}},

    {{"crab", NC_("track", "Fair crab"), N_("It pinches whoever lands on it in the lead, and helps anyone else."), LOOK_CRAB,
      .is_trap = true},
     {{{.effect = {DO_IF, .who = WHO_LEADER, CHILDREN({DO_MOVE, -5}, {DO_MOVE, 1})}}, 1}}},

    {{"whale", NC_("track", "Hungry whale"), N_("It swallows you for two throws, and spits you out further on."),
      LOOK_WHALE, .is_trap = true},
     {{{.shelter = true, .effect = {DO_HOLD, .times = 1, .tries = 2, CHILDREN({DO_NOTHING}, {DO_MOVE, 3})}}, 1}}},

    {{"market", NC_("track", "Market"), N_("The more water you pay, the further you ride."), LOOK_TOLL},
     {{{.shelter = true, .effect = {DO_CHOOSE, CHILDREN(
         OPTION(NC_("track", "Fill my water skin"), {DO_GIVE, 1}),
         {DO_OPTION, SAYS(NC_("track", "Hire a donkey")), .cost.of[ITEM_WATER] = 1, CHILDREN({DO_MOVE, 4})},
         {DO_OPTION, SAYS(NC_("track", "Hire a camel")), .cost.of[ITEM_WATER] = 3, CHILDREN({DO_MOVE, 9})})}},
       1}}},

    {{"fort", NC_("track", "Safe fort"), N_("No rival can touch you here, and each turn begins with water."),
      LOOK_FORT},
     {{{.shelter = true, .safe = true, .when = WHEN_TURN, .effect = {DO_GIVE, 1}}, 1}}},

    {{"lever", NC_("track", "Lever"), N_("It lowers a bridge further on, for the next piece to come by."),
      LOOK_LEVER, REACH_STRETCH},
     {{{.effect = {DO_SWITCH, 1, .switching = SWITCH_ON}}, 1},
      {{.when = WHEN_PASS, .off = true, .once = true, .effect = {DO_GOTO, 8}}, 1, 3,
       NC_("track", "Drawbridge"), LOOK_BRIDGE}}},

    {{"tide", NC_("track", "Tide"), N_("Three holes that wash you back, but only every other round."), LOOK_WAVE,
      REACH_STRETCH, true},
     {{{.every = 2, .effect = {DO_MOVE, -4}}, 3, 1}}},

    {{"river", NC_("track", "River"), N_("Begin your turn in it, and the current carries you on."), LOOK_FISH,
      REACH_STRETCH},
     {{{.shelter = true, .when = WHEN_TURN, .effect = {DO_MOVE, 3}}, 3, 1}}},

    {{"volcano", NC_("track", "Volcano"), N_("Every third round it erupts, and all who are near run back."),
      LOOK_VOLCANO, REACH_STRETCH, true},
     {{{.effect = {DO_SKIP, 1}}, 1}},
     .rule = {WHEN_ROUND, 3, .effect = {DO_MOVE, -4, WHO_RANGE, .range = {-2, 2}}}},

    {{"checkpoint", NC_("track", "Checkpoint"), N_("Once you have passed it, you start again from here."),
      LOOK_PENNANT, REACH_STRETCH},
     {{{.shelter = true, .when = WHEN_PASS, .effect = {DO_CHECKPOINT}}, 1},
      {{.effect = {DO_RESTART}}, 2, 3, NC_("track", "Long drop"), LOOK_PIT}}},

    {{"treasure", NC_("track", "Treasure hunt"), N_("When the first piece is home, whoever has most coins wins."),
      LOOK_CHEST, REACH_TRACK},
     {{{.effect = GAIN(2)}, 4, .name = NC_("track", "Treasure chest")},
      {{.once = true, .effect = GAIN(5)}, 1, .name = NC_("track", "The great hoard"), LOOK_STAR}},
     NC_("track", "Coin"), LOOK_COIN, {MAX_AMOUNT}, .set_ending = most_wins},

    {{"gems", NC_("track", "Three gems"), N_("Come home without three gems, and you go round again."), LOOK_GEM,
      REACH_TRACK},
     {{{.shelter = true, .effect = GAIN(1)}, 5, .name = NC_("track", "Gem")},
      {{.shelter = true, .when = WHEN_PASS, .effect = GAIN(1)}, 1, .name = NC_("track", "Gem mine"), LOOK_SHAFT}},
     NC_("track", "Gem"), .thing = {3}, .set_ending = three_to_finish},

    {{"laps", NC_("track", "Laps"), N_("The race goes round the track once more."), LOOK_PENNANT, REACH_TRACK},
     .set_ending = one_more_lap},

    {{"hearts", NC_("track", "Three hearts"), N_("Each sting costs a heart. Lose all three, and you are out."),
      LOOK_HEART, REACH_TRACK},
     {{{.effect = {DO_LIST, CHILDREN(
         GAIN(-1), {DO_IF, .cost.of[ITEM_THING] = 1, CHILDREN({DO_NOTHING}, {DO_OUT})})}},
       6, .name = NC_("track", "Sting"), LOOK_SCORPION}},
     NC_("track", "Heart"), .thing = {3, 3}},

    {{"storm", NC_("track", "Rising storm"), N_("Every other round it blows the leader back, and later it blows harder."),
      LOOK_SANDSTORM, REACH_TRACK},
     .rule = {WHEN_ROUND, 2, .effect = {DO_IF, 8, CHILDREN(
         {DO_LIST, CHILDREN({DO_MOVE, -3, WHO_LEADER}, {DO_MOVE, 3, WHO_LAST})},
         {DO_MOVE, -1, WHO_LEADER})}}},

    {{"together", NC_("track", "All together"), N_("Get everyone home before the rounds run out, or all lose."),
      LOOK_HOURGLASS, REACH_TRACK},
     {{{.effect = {DO_MOVE, 4, WHO_LAST}}, 3, .name = NC_("track", "Helping hand"), LOOK_CARPET}},
     .set_ending = against_the_clock},

    {{"hyena", NC_("track", "Prowling hyena"), N_("It walks whenever a blank is thrown, and bites whoever it meets."),
      LOOK_FIRE, REACH_TRACK},
     {{{.shelter = true}, 2, .name = NC_("track", "Watch fire")}},
     .rule = {WHEN_THROW, .on = DARK(2), .effect = {DO_PROWL, 3}}, .catch = {DO_MOVE, -3}},

    {{"second-wind", NC_("track", "Second wind"), N_("Whoever is last throws twice, and keeps the better throw."),
      LOOK_OSTRICH, REACH_TRACK},
     .rule = {WHEN_THROW, .effect = {DO_IF, .who = WHO_LAST, CHILDREN({DO_WORTH, .worth = WORTH_BETTER})}}},

    {{"leapfrog", NC_("track", "Leapfrog"), N_("Pass over a rival, and you hop 2 further."), LOOK_BURROW,
      REACH_TRACK},
     .rule = {WHEN_OVERTAKE, .effect = {DO_MOVE, 2}}},

    {{"bounce", NC_("track", "Bouncy finish"), N_("A throw that is too high bounces back from the last hole."),
      LOOK_DRUM, REACH_TRACK},
     .set_ending = bounce},

    {{"jackpot", NC_("track", "Lucky star"), N_("Land on it and throw four dark faces, and you win at once."),
      LOOK_STAR, REACH_TRACK},
     {{{.effect = {DO_THROW, CHILDREN({DO_NOTHING}, {DO_NOTHING}, {DO_NOTHING}, {DO_NOTHING}, {DO_WIN})}}, 1}}},
};
// clang-format on
