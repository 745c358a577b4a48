#include "scenes/evening/building.h"

#include "app/page.h"
#include "editor/shaping.h"
#include "view/camp_colour.h"
#include "view/hearing.h"
#include "view/show.h"
#include "words/track_words.h"

enum { BANNER_MEDAL = 58, CHIP_HEIGHT = 40, CHIP_WIDTH = 190 };
#define COMPUTER_SECONDS 1.6

typedef struct {
    Match *match;
    Traffic traffic;
    Build build;
} Thought;

static int builder(const Building *building) {
    return growing_builder(building->match, building->match->build_count);
}

static Level builder_level(const Match *match) {
    return match->table.players[growing_builder(match, match->build_count)].computer;
}

bool building_awaits_a_person(const Building *building) {
    return !growing_is_built(building->match) && builder_level(building->match) == LEVEL_PERSON;
}

static void think(void *data, const atomic_bool *cancel) {
    Thought *thought = data;
    Level level = builder_level(thought->match);
    (void)cancel; /* it takes a few hundredths of a second */
    if (level != LEVEL_PERSON) {
        thought->build = placing_choose(thought->match, level);
        return;
    }
    Track *track = growing_track(thought->match);
    thought->traffic = placing_traffic(track, thought->match->table.seats);
    track_free(track);
}

static void free_thought(void *thought) {
    match_free(((Thought *)thought)->match);
    free(thought);
}

void building_deal(Building *building, bool hidden) {
    track_free(building->cards);
    building->cards = track_new(CARD_TRACK);
    building->cards->course.free_entry = building->track->course.free_entry;
    building->hiding = hidden;
    building->intent = BUILD_PLACE;
    building->card = 0;
    building->dare[0] = '\0';
    hand_deal(building->match, building->track, hidden, building->hand);
    for (int card = 0; card < HAND_SIZE; card++) {
        Build sample = building->hand[card];
        sample.hole = CARD_HOLE + card;
        hand_place(building->cards, &sample);
    }
}

static void begin_turn(Building *building) {
    track_free(building->track);
    building->track = growing_track(building->match);
    building->carried = NO_CARD;
    building->has_traffic = false;
    building->refusal = NULL;
    building->turn_began = 0;
    building_deal(building, false);
    job_drop(&building->thinking);
    if (!growing_is_built(building->match)) {
        Thought *thought = memory_new(1, sizeof *thought);
        thought->match = match_clone(building->match);
        building->thinking = job_start(building->scene.app->jobs, think, thought, free_thought);
    }
}

Build building_plan(const Building *building, int hole) {
    Build build = building->intent == BUILD_PLACE ? building->hand[building->card] : (Build){BUILD_REMOVE};
    build.hole = hole;
    if (hand_is_dare(&build) && name_key(building->dare)) {
        memcpy(build.dare, building->dare, sizeof build.dare);
    }
    return build;
}

static Phrase news_of(const Building *building, Build build) {
    Phrase name = phrase_isolate(table_name(&building->match->table, builder(building)).text);
    switch (build.kind) {
    case BUILD_PASS: break;
    case BUILD_PLACE:
        return build.hidden
                   ? phrase(_("%1$s has hidden something in hole %2$d."), name.text, build.hole)
                   : phrase(_("%1$s has built in hole %2$d: %3$s."), name.text, build.hole, hand_name(&build));
    case BUILD_REMOVE: return phrase(_("%1$s has cleared hole %2$d."), name.text, build.hole);
    }
    return phrase(_("%s has passed."), name.text);
}

void building_take_turn(Building *building, Build build) {
    App *app = building->scene.app;
    Phrase news = news_of(building, build);
    Objection objection = growing_build(building->match, build);
    if (objection != OBJECTION_NONE) {
        building->refusal = growing_objection_words(objection);
        app_sound(app, SOUND_REFUSE);
        return;
    }
    match_save(app, building->match);
    app_sound_from(app, build.kind == BUILD_PLACE ? SOUND_STONE : SOUND_WHOOSH,
                   hearing_of_hole(&building->shape, build.hole));
    building->news = news;
    building->touched = build.hole;
    begin_turn(building);
}

static void follow_thought(Building *building, Ui *ui) {
    const Thought *thought = job_result(building->thinking);
    if (building->turn_began == 0) {
        building->turn_began = ui->now;
        ui_focus(ui, building_awaits_a_person(building) ? "building.card.0" : "building.race");
        ui_animate(ui);
    }
    if (!thought || ui->inert) {
        return;
    }
    if (building_awaits_a_person(building)) {
        building->traffic = thought->traffic;
        building->has_traffic = true;
        job_drop(&building->thinking);
        return;
    }
    double due = building->turn_began + COMPUTER_SECONDS * show_pace(&building->scene.app->settings).stretch;
    ui_wake_at(ui, due);
    if (ui->now >= due) {
        building_take_turn(building, thought->build);
    }
}

static const char *prompt(const Building *building) {
    if (growing_is_built(building->match)) {
        return _("Each rival who lands on your obstacle scores for you.");
    }
    if (!building_awaits_a_person(building)) {
        return _("Choosing where to build…");
    }
    return building->refusal                  ? building->refusal
           : building->intent == BUILD_REMOVE ? _("Click the obstacle to take off.")
           : building->hiding                 ? _("Keep looking away! Pick one, then click a hole.")
                                              : _("Pick an obstacle, then click a hole.");
}

static void draw_banner(const Building *building, Ui *ui, Box *side) {
    const Table *table = &building->match->table;
    bool built = growing_is_built(building->match);
    Player player = table->players[builder(building)];
    Type type = {TEXT_BODY, GOLD, true, ALIGN_START};
    float indent = built ? 0 : BANNER_MEDAL + GAP;
    float words = text_height(ui, side->w - 3 * GAP - indent, prompt(building), type);
    Box box = cut_top(side, most(words, 2 * text_line_height(ui, type)) + 32 + 2 * GAP, GAP);
    draw_card(ui, box, built ? INDIGO : token_colour(player.token));
    ui_touch(ui, "building.banner", box, REACH_NEITHER);
    ui_takes(ui, (Takes){.room = true});
    box = box_inset(box, 1.5F * GAP, GAP);
    if (!built) {
        player.character = table_character(table, builder(building));
        scoreboard_draw_medal(building->scene.app, ui, &player,
                              box_centred(cut_start(&box, BANNER_MEDAL, GAP), BANNER_MEDAL, BANNER_MEDAL));
    }
    box = box_centred(box, box.w, 32 + words);
    text_user_label(ui, cut_top(&box, 32, 0),
                    built ? _("The track is ready") : table_name(table, builder(building)).text,
                    (Type){26, BRIGHT_PAPER, true, ALIGN_START});
    text_flow(ui, &box, prompt(building), type, 0);
}

static void draw_chip(const Building *building, Ui *ui, Box box, int turn) {
    const Match *match = building->match;
    int seat = growing_builder(match, turn);
    bool present = turn == match->build_count;
    Player player = match->table.players[seat];
    Type type = {17, present ? BRIGHT_PAPER : INK, present, ALIGN_START};
    Phrase name = table_name(&match->table, seat);
    player.character = CHARACTER_NONE; /* its obstacles are marked with its piece */
    draw_card(ui, box, present ? token_colour(player.token) : PAPER);
    if (ui_touch(ui, ID("building.seat.%d", seat + 1), box, REACH_MOUSE).hovered) {
        int points = match->points[seat];
        widget_tip(ui, box,
                   phrase("%s\n%s", name.text,
                          phrase(ngettext("%d point", "%d points", (unsigned long)points), points).text)
                       .text);
    }
    box = box_inset(box, 4, 4);
    scoreboard_draw_medal(building->scene.app, ui, &player, cut_start(&box, box.h, 4));
    text_label(ui, cut_end(&box, 30, 0), phrase("%d", match->points[seat]).text,
               (Type){19, type.colour, true, ALIGN_CENTRE});
    if (box.w > 2 * MARGIN) {
        text_user_label(ui, box, name.text, type);
    }
}

static void run_ready(void *context, Ui *ui, Box *column) {
    bool doubled = match_occasion(((const Building *)context)->match).doubled;
    column_text(ui, column, doubled ? _("Places count double in the last race.") : NULL, TYPE_BOLD);
    column_text(ui, column,
                phrase(_("In the race you score %d points for each rival whom you beat."),
                       POINTS_A_RIVAL * (doubled ? 2 : 1))
                    .text,
                TYPE_BODY);
}

/* Only the look of the track changes, so it may be chosen at any time before the first race. */
static void run_shapes(Building *building, Ui *ui, Box row) {
    const char *const names[] = {
        [LAYOUT_SPIRAL] = _("Mound"), [LAYOUT_INWARD] = _("Whirlpool"), [LAYOUT_GRID] = _("Zigzag")};
    Track *track = building->match->track;
    int kind = widget_choice(ui, "building.shape", box_centred(row, 390, row.h), names, COUNT_OF(names),
                             (int)track->layout.kind);
    if (kind != (int)track->layout.kind) {
        shaping_set_kind(track, (LayoutKind)kind);
        shaping_set_kind(building->track, (LayoutKind)kind);
        match_save(building->scene.app, building->match);
    }
}

static void run_ready_foot(void *context, Ui *ui, Box *column) {
    Building *building = context;
    RowButton race = {"building.race", {_("Start the race"), ICON_PLAY, BUTTON_PRIMARY, .size = 23}};
    ui_focus_by_default(ui, race.id);
    if (column_buttons(ui, column, &race, 1) == 0) {
        match_play_round(building->scene.app, building->match);
    }
}

static void run_header(Building *building, Ui *ui, Box header) {
    App *app = building->scene.app;
    Button undo = {_("Take back"), ICON_UNDO, .disabled = !growing_can_take_back(building->match),
                   .quick = true};
    if ((widget_button_end(ui, "building.undo", &header, undo) || ui_key(ui, SDLK_z, WITH_CTRL)) &&
        growing_take_back(building->match)) {
        match_save(app, building->match);
        app_sound(app, SOUND_WHOOSH);
        building->news = (Phrase){""};
        building->touched = 0;
        begin_turn(building);
    }
    if (page_header(ui, &header, match_round_words(building->match).text)) {
        stage_pop(&app->stage);
    }
    text_user_label(ui, header, building->news.text, (Type){19, INK, true, ALIGN_CENTRE});
}

static void run(Scene *scene, Ui *ui) {
    Building *building = (Building *)scene;
    int seats = building->match->table.seats;
    Box area = page_area(ui);
    Box header = cut_top(&area, PAGE_HEADER, GAP);
    Box side = cut_start(&area, clamp(0.3F * area.w, 310, 400), GAP);
    Box chips = box_centred(cut_bottom(&area, CHIP_HEIGHT, 0), (float)seats * CHIP_WIDTH, CHIP_HEIGHT);
    follow_thought(building, ui);
    Box shapes = cut_top(&area, building->match->round == 0 ? CONTROL_HEIGHT : 0, 0);
    building_run_board(building, ui, area);
    if (shapes.h > 0) {
        run_shapes(building, ui, shapes);
    }
    draw_banner(building, ui, &side);
    if (building_awaits_a_person(building)) {
        card_run(ui, "building.scroll", side,
                 (Card){.body = building_run_hand, building_run_hand_foot, building, &scene->scroll, CARD_TOP});
    } else if (growing_is_built(building->match)) {
        card_run(ui, "building.scroll", side,
                 (Card){.body = run_ready, run_ready_foot, building, &scene->scroll, CARD_TOP});
    }
    for (int turn = 0; turn < seats; turn++) {
        draw_chip(building, ui, box_column(chips, turn, seats, 6), turn);
    }
    run_header(building, ui, header);
    building_draw_carried(building, ui);
}

static void close_building(Scene *scene) {
    Building *building = (Building *)scene;
    job_drop(&building->thinking);
    track_free(building->cards);
    track_free(building->track);
    match_free(building->match);
}

Scene *building_scene(App *app, Match *match) {
    Building *building = memory_new(1, sizeof *building);
    building->scene = (Scene){"building", app, run, .close = close_building, .is_game = true};
    building->match = match;

    building->cursor = 2;
    begin_turn(building);
    return &building->scene;
}
