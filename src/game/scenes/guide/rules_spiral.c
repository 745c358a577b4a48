/* The rules of the spiral, with only those parts that the track in hand has. */
#include "scenes/guide/rules_page.h"
#include "view/emblem.h"
#include "words/course_words.h"
#include "words/effect_words.h"
#include "words/legend_words.h"
#include "words/track_words.h"

enum { OBSTACLE_PICTURE = 56 };

static const char *ours_if(bool house) {
    return house ? _("Ours: the account of the game has no such rule.") : NULL;
}

/* The general page on Lively tells of every part that a track may have. */
static bool tells_all(const RulesPage *page) {
    return page->general && course_preset(&page->rules.course) == PRESET_LIVELY;
}

static Section race_section(const Course *course) {
    bool exact = course->finish != FINISH_REACH;
    return (Section){
        _("A race down the mound"),
        course->free_entry
            ? _("Each player has one piece and one throw a turn. Every piece begins in hole 1, and "
                "runs along the track by as many steps as are thrown.")
            : _("Each player has one piece and one throw a turn. Three dark faces bring a piece "
                "into hole 1, at the top, and from there it runs down the track by itself."),
        course->finish == FINISH_BOUNCE
            ? _("A throw that would overrun the last hole bounces back by the steps that are left.")
        : exact ? _("A throw that would overrun the last hole is lost.")
                : _("A throw that would overrun the last hole ends in it."),
        ours_if(exact || course->free_entry),
        exact || course->free_entry,
        .diagram = {"1", "6", "1 4"}};
}

static void draw_sticks(RulesPage *page, Ui *ui, Box *list) {
    const Course *course = &page->rules.course;
    bool house = course->again || !track_rule_is_traditional(course, RULE_STEPS);
    Phrase again = words_own_throws(course);
    rules_draw_throws(page, ui, list,
                      (Section){_("The sticks"), _("Throw four sticks and count the dark faces."),
                                course->again ? again.text : NULL, ours_if(house), .house = house},
                      DUE_THROW);
}

static const char *collision_words(Collision collision) {
    switch (collision) {
    case COLLISION_ELIMINATE: return _("Land on another piece and it is out of the game.");
    case COLLISION_RESTART: return _("Land on another piece and it goes back to the start.");
    case COLLISION_SWAP: return _("Land on another piece and it goes back to the hole that you came from.");
    case COLLISION_SHARE: break;
    }
    return _("Land on another piece and you share the hole. Nobody is ever hit.");
}

static Section collision_section(Collision collision) {
    bool house = collision != COLLISION_ELIMINATE;
    return (Section){_("Landing on a rival"),
                     collision_words(collision),
                     collision == COLLISION_SHARE ? NULL
                                                  : _("Nobody is hit in the first hole, the last hole or one "
                                                      "with a green ring. Pieces pass each other freely."),
                     ours_if(house),
                     house,
                     .diagram = {"3", "6", "3 6"}};
}

static Section hunt_section(void) {
    return (Section){_("The hunt"),
                     _("The first piece in the last hole wins, and wakes a hunter. The others run for the last "
                       "hole and for their places."),
                     _("Whoever is home or out throws for the hunter. It catches every piece that it reaches, "
                       "except in a green ring or the last hole, and heeds no obstacle."),
                     _("Ours, after the hyena and the ogress of Sig's Saharan relatives."),
                     true,
                     .picture = SPRITE_HYENA};
}

static Section goal_section(Goal goal) {
    switch (goal) {
    case GOAL_SURVIVE:
        return (Section){
            _("The duel"),
            _("Reaching the last hole does not win. Go on throwing there: four light faces remove a "
              "rival of your choice who is in it too. The last player left wins."),
            .ours = _("Our choice: lots, passing freely, and ending in the last hole on too high a throw. The "
                      "others race on meanwhile, and the last player left wins."),
            .diagram = {"9", "9"}};
    case GOAL_MOST:
    case GOAL_TOGETHER:
    case GOAL_ARRIVE:
        return (Section){_("The last hole"),
                         _("The first piece in the last hole wins. So does the last player left."),
                         .ours = ours_if(true), .house = true, .diagram = {"6", "4", "6 9"}};
    case GOAL_HUNT: break;
    }
    return hunt_section();
}

static void draw_items(RulesPage *page, Ui *ui, Box *list) {
    const Course *course = &page->rules.course;
    const Section sections[ITEM_THING] = {
        [ITEM_WATER] = {_("Water"),
                        _("Each water that you spend takes your piece one step further. The holes that you can "
                          "reach are marked with their cost: click one. You can carry three."),
                        course->rest && !course->tricks ? _("A throw that is worth no steps earns one water.")
                                                        : NULL,
                        ours_if(true), true, .picture = SPRITE_WATER},
        [ITEM_KEY] = {_("Keys"),
                      _("A key pays your way at an obstacle that asks for one. You can carry three."), NULL,
                      ours_if(true), true, .picture = SPRITE_KEY},
        [ITEM_CHARM] = {
            _("Charms"),
            _("A charm is spent by itself, to save you once from being hit, caught, sent to the start "
              "or put out. It is of no help in the duel. You can carry three."),
            NULL, ours_if(true), true, .picture = SPRITE_CHARM}};
    for (int item = 0; item < ITEM_THING; item++) {
        if (tells_all(page) || course_gives(course, (Item)item)) {
            rules_draw_section(page, ui, list, sections[item]);
        }
    }
}

static void draw_roads(RulesPage *page, Ui *ui, Box *list) {
    const Course *course = &page->rules.course;
    Phrase roads = {""};
    for (int road = 0; road < course->road_count; road++) {
        phrase_append(&roads, " ", words_road(course, road).text);
    }
    rules_draw_section(
        page, ui, list,
        (Section){_("Side roads"),
                  _("Where a side road leaves the track, a throw may go either way. Click the hole "
                    "where you want to land."),
                  roads.text, ours_if(true), true, .picture = sprite_of_look(LOOK_SIGNPOST)});
}

typedef struct {
    Ui *ui;
    Box *column;
} Lines;

static void draw_line_of_rule(void *context, int depth, const char *text) {
    const Lines *lines = context;
    text_flow(lines->ui, lines->column, legend_line(depth, text).text, (Type){.size = 17}, 0);
}

static void draw_cards(const Track *track, const Effect *deck, Lines *lines) {
    for (const Effect *card = deck->children; card < deck->children + deck->count; card++) {
        const Effect *does = effect_child(card, 0);
        Phrase words =
            card->say ? phrase(_("“%s”"), phrase_isolate(words_of_track(card->say)).text) : (Phrase){""};
        phrase_append(&words, " ", card->say && does->kind == DO_NOTHING ? "" : words_effect(track, does).text);
        draw_line_of_rule(lines, 1, words.text);
    }
}

/* Nothing hidden or secret is given away. */
static void draw_entry(const RulesPage *page, Ui *ui, Box *list, int site) {
    const Track *track = page->track;
    Sprites *sprites = page->scene.app->sprites;
    LegendEntry entry = legend_entry(track, site, LEGEND_OPEN);
    Box words = *list;
    Box side = cut_start(&words, OBSTACLE_PICTURE, 14);
    Box picture = ui_pixels(ui, cut_top(&side, OBSTACLE_PICTURE, 0));
    Lines lines = {ui, &words};
    if (entry.veiled) {
        sprite_place(sprites, &ui->canvas, SPRITE_HIDDEN, picture);
    } else {
        site_draw(sprites, &ui->canvas, track, site, pose_in(picture));
    }
    text_flow(ui, &words, entry.heading.text, TYPE_BOLD, 0);
    text_flow(ui, &words, entry.saying.text, (Type){17, INDIGO}, 0);
    draw_line_of_rule(&lines, 0, entry.rule.text);
    if (entry.unfinished) {
        legend_rest(track, site, LEGEND_OPEN, draw_line_of_rule, &lines);
    }
    if (site >= SITE_DECK && site < SITE_HUNTER) {
        draw_cards(track, course_effect(&track->course, site), &lines);
    }
    cut_top(list, most(OBSTACLE_PICTURE, words.y - list->y), GAP);
}

static bool has_own_goal(const Course *course) {
    return course->goal == GOAL_MOST || course->goal == GOAL_TOGETHER || course->extra_laps > 0 ||
           course->rounds > 0 || !cost_is_free(&course->needs);
}

/* A newcomer has most need of what its maker invented, so that comes first. */
static void draw_inventions(RulesPage *page, Ui *ui, Box *list) {
    const Track *track = page->track;
    int site = legend_next(track, 0, LEGEND_OPEN);
    if (has_own_goal(&track->course)) {
        rules_draw_section(
            page, ui, list,
            (Section){_("How to win"), words_track_rule(track, RULE_GOAL).text,
                      track->course.rounds
                          ? _("A round begins each time that the sticks come back to whoever started.")
                          : NULL,
                      .house = true, .picture = sprite_of_look(LOOK_STAR)});
    }
    if (site >= SITE_RULE) {
        text_flow(ui, list, _("This track’s own rules and things"), type_coloured(TYPE_HEADING, INDIGO), GAP);
        for (; site >= SITE_RULE; site = legend_next(track, site, LEGEND_OPEN)) {
            draw_entry(page, ui, list, site);
        }
        cut_top(list, MARGIN, 0);
    }
}

static Section tricks_section(void) {
    return (Section){_("Tricks"),
                     _("A throw that is worth no steps lets you choose: take 2 water, move 3 steps, or pay 1 "
                       "water to swap with the piece just ahead."),
                     _("You cannot swap past a hole where everyone stops, or with a piece on another lap."),
                     ours_if(true),
                     true,
                     .picture = sprite_of_look(LOOK_WIND)};
}

static void draw_obstacles(RulesPage *page, Ui *ui, Box *list) {
    rules_draw_section(
        page, ui, list,
        (Section){_("Obstacles"), _("An obstacle acts when a throw ends on it. Point at one to read its rule."),
                  _("Everyone stops at a row of stakes, and nobody is hit in a green ring. A dotted trail "
                    "shows where a piece is carried, and it sets off nothing there."),
                  _("Our choice: the parts that obstacles are made of. The tradition leaves them to the "
                    "players' fancy."),
                  .diagram = {"2", .obstacles = true}});
    for (int site = page->track ? legend_next(page->track, SITE_HUNTER, LEGEND_OPEN) : 0; site;
         site = legend_next(page->track, site, LEGEND_OPEN)) {
        draw_entry(page, ui, list, site);
    }
}

void rules_draw_spiral(RulesPage *page, Ui *ui, Box *list) {
    const Course *course = &page->rules.course;
    if (page->track) {
        draw_inventions(page, ui, list);
    }
    rules_draw_section(page, ui, list, race_section(course));
    draw_sticks(page, ui, list);
    rules_draw_section(page, ui, list, collision_section(course_collision(course)));
    if (!has_own_goal(course) || course->goal == GOAL_SURVIVE || course->goal == GOAL_HUNT) {
        rules_draw_section(page, ui, list, goal_section(course->goal));
    }
    if (course->goal == GOAL_HUNT) {
        Phrase walk = words_track_rule(page->track ? page->track : &(Track){.course = *course}, RULE_HUNTER);
        rules_draw_throws(page, ui, list, (Section){_("The hunter"), walk.text, .house = true}, DUE_HUNTER);
    }
    if (course->tricks) {
        rules_draw_section(page, ui, list, tricks_section());
    }
    draw_items(page, ui, list);
    if (tells_all(page) || course->road_count > 0) {
        draw_roads(page, ui, list);
    }
    if (tells_all(page)) {
        rules_draw_section(page, ui, list, hunt_section());
    }
    draw_obstacles(page, ui, list);
}
