/* The rules of the spiral, with only those parts that the track in hand has. */
#include "scenes/guide/rules_page.h"
#include "words/course_words.h"
#include "words/effect_words.h"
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
    bool exact = course->finish == FINISH_EXACT;
    return (Section){
        _("A race down the mound"),
        course->free_entry
            ? _("Each player has one piece and one throw a turn. Every piece begins in hole 1, and "
                "runs along the track by as many steps as are thrown.")
            : _("Each player has one piece and one throw a turn. Three dark faces bring a piece "
                "into hole 1, at the top, and from there it runs down the track by itself."),
        exact ? _("A throw that would overrun the last hole is lost.")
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
                     collision == COLLISION_SHARE
                         ? NULL
                         : _("The first hole, the last hole and any shelter are shared "
                             "safely. Pieces pass each other freely."),
                     ours_if(house),
                     house,
                     .diagram = {"3", "6", "3 6"}};
}

static Section hunt_section(void) {
    return (Section){_("The hunt"),
                     _("The first piece in the last hole wins, and wakes a hunter. The others run for the last "
                       "hole and for their places."),
                     _("Whoever is home or out throws for the hunter. It catches every piece that it reaches, "
                       "except in a shelter or the last hole, and heeds no obstacle."),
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
            .ours = _("Our choice: the others race on meanwhile, and the last player left wins."),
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
                        course->rest ? _("A throw that is worth no steps earns one water.") : NULL,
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

/* A hidden one is not given away. */
static void draw_obstacle(const RulesPage *page, Ui *ui, Box *list, int hole) {
    const Track *track = page->track;
    bool hidden = track->course.obstacles[hole].hidden;
    Box words = *list;
    Box picture = cut_start(&words, OBSTACLE_PICTURE, 14);
    sprite_place(page->scene.app->sprites, &ui->canvas,
                 hidden ? SPRITE_HIDDEN : sprite_of_look(track_look(track, hole)),
                 ui_pixels(ui, cut_top(&picture, OBSTACLE_PICTURE, 0)));
    Phrase name = phrase_isolate(hidden ? _("Disturbed sand") : words_obstacle_name(track, hole));
    text_flow(ui, &words,
              phrase(_("%1$s, hole %2$s"), name.text, course_hole_name(&track->course, hole).text).text,
              TYPE_BOLD, 0);
    text_flow(ui, &words,
              hidden ? _("Something lies hidden here. Land on it to find out what.")
                     : words_site(track, hole).text,
              (Type){.size = 17}, 0);
    cut_top(list, most(OBSTACLE_PICTURE, words.y - list->y), GAP);
}

static void draw_obstacles(RulesPage *page, Ui *ui, Box *list) {
    const Course *course = &page->rules.course;
    rules_draw_section(
        page, ui, list,
        (Section){_("Obstacles"), _("An obstacle acts when a throw ends on it. Point at one to read its rule."),
                  _("Stakes mark a barrier, which stops any piece that would pass. A green ring marks a "
                    "shelter. A dotted trail shows where a piece is carried, and it sets off nothing there."),
                  _("Our choice: the parts that obstacles are made of. The tradition leaves them to the "
                    "players' fancy."),
                  .diagram = {"2", .obstacles = true}});
    for (int hole = 1, holes = course_hole_count(course); page->track && hole <= holes; hole++) {
        if (course->obstacles[hole].present) {
            draw_obstacle(page, ui, list, hole);
        }
    }
}

void rules_draw_spiral(RulesPage *page, Ui *ui, Box *list) {
    const Course *course = &page->rules.course;
    rules_draw_section(page, ui, list, race_section(course));
    draw_sticks(page, ui, list);
    rules_draw_section(page, ui, list, collision_section(course->collision));
    rules_draw_section(page, ui, list, goal_section(course->goal));
    if (course->goal == GOAL_HUNT) {
        Phrase walk = words_track_rule(page->track ? page->track : &(Track){.course = *course}, RULE_HUNTER);
        rules_draw_throws(page, ui, list, (Section){_("The hunter"), walk.text, .house = true}, DUE_HUNTER);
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
