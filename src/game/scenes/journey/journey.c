#include "scenes/journey/journey.h"

#include <inttypes.h>

#include "parts/seating.h"
#include "scenes/puzzle/puzzle.h"
#include "scenes/scenes.h"
#include "storage/latest_game.h"
#include "system/machine.h"
#include "words/track_words.h"

enum { WIDE_CARD = 330, NARROW_CARD = 286, WIDE_SCREEN = 1000, HOST_FACE = 190, FACE = 52 };

void journey_refresh(Journey *journey) {
    const Ledger *ledger = app_ledger(journey->scene.app);
    PlayerId before = journey->traveller.id;
    journey->traveller = progress_traveller(ledger);
    journey->progress = progress_of(ledger, journey->traveller.id);
    if (journey->traveller.id != before) {
        journey->selected = progress_reached(&journey->progress);
        journey->walked = (float)journey->selected;
    }
}

static Phrase heading(const Record *record, void *context) {
    (void)record;
    return phrase(_("Stage %1$d of %2$d"), ((Journey *)context)->selected + 1, LEG_COUNT);
}

static void play(Journey *journey, Record *record, Slot slot) {
    App *app = journey->scene.app;
    PlayPlan plan = {slot, .visiting = true, .heading = heading, .result = journey_result_scene,
                     .context = journey};
    stage_push(&app->stage, play_scene(app, record, plan));
}

/* Each game has a file of its own, so none takes the place of the last. */
static void begin_leg(Journey *journey) {
    App *app = journey->scene.app;
    const Leg *leg = leg_at(journey->selected);
    Report report = {0};
    Record *record = leg_record(leg, random_next(&app->lots), &report);
    notices_report(&app->notices, &report);
    if (record) {
        record->id = machine_seed();
        record->occasion = occasion_of_stage(leg->key);
        record->table.players[TRAVELLER].id = journey->traveller.id;
        memcpy(record->table.players[TRAVELLER].name, journey->traveller.name, NAME_SIZE);
        Slot slot = slot_named(phrase("journey-%s-%016" PRIx64 ".siggame", leg->key, record->id).text);
        books_change(app, change_of_setting_out(record, slot.name));
        play(journey, record, slot);
    }
}

/* A game in which nothing was thrown has no file. */
static void resume_leg(Request *request) {
    Journey *journey = request->asker;
    App *app = journey->scene.app;
    notices_report(&app->notices, &request->report);
    if (request->game) {
        ledger_recognise(app_ledger(app), request->game);
        if (game_is_over(&request->game->position)) {
            books_change(app, change_of_missed_game(request->game));
        }
        play(journey, request->game, request->slot);
        request->game = NULL;
    } else if (request->report.trouble == TROUBLE_NONE) {
        begin_leg(journey);
    }
}

static Phrase animal_words(const Animal *animal) {
    return phrase(_("%1$s · %2$s"), character_name(animal->character),
                  animal->ally ? _("On your side") : seating_level_name(animal->level));
}

static void draw_lone_host(App *app, Ui *ui, Box *column, const Animal *animal) {
    float size = clamp(ui->screen.h - 520, FACE + MARGIN, HOST_FACE);
    journey_draw_face(app, ui, box_centred(cut_top(column, size, GAP), size, size), animal->character,
                      HAIRLINE);
    text_flow(ui, column, animal_words(animal).text, type_centred(TYPE_BOLD), 0);
    column_text(ui, column, character_manner(animal->character), type_centred(TYPE_NOTE));
}

static void draw_animal(App *app, Ui *ui, Box *column, const Animal *animal) {
    Box words = *column;
    journey_draw_face(app, ui, (Box){words.x, words.y, FACE, FACE}, animal->character,
                      animal->ally ? PALM : HAIRLINE);
    cut_start(&words, FACE, GAP);
    text_flow(ui, &words, animal_words(animal).text, TYPE_BOLD, 0);
    text_flow(ui, &words, character_manner(animal->character), TYPE_NOTE, 0);
    cut_top(column, most(FACE, words.y - column->y), GAP);
}

static Phrase standing(const Journey *journey) {
    const LegProgress *leg = &journey->progress.legs[journey->selected];
    int left = GAMES_TO_PASS - leg->games;
    if (journey->selected > progress_reached(&journey->progress)) {
        return phrase("%s", _("The trail has not brought you here yet."));
    }
    if (leg->won || leg->games == 0 || journey->selected == LEG_COUNT - 1) {
        return phrase("%s", leg->won ? _("You have won the star of this stage.") : _("Win to earn its star."));
    }
    return left > 0 ? phrase(ngettext("Win, or play %d more game, to go on.",
                                      "Win, or play %d more games, to go on.", left),
                             left)
                    : phrase("%s", _("You may go on. Its star is still to be won."));
}

static void card_body(void *context, Ui *ui, Box *column) {
    Journey *journey = context;
    const Leg *leg = leg_at(journey->selected);
    Phrase place = heading(NULL, journey);
    phrase_append(&place, " · ", words_game(leg_game(leg)));
    text_flow(ui, column, place.text, TYPE_NOTE, 0);
    column_text(ui, column, words_of_track(leg->title), TYPE_HEADING);
    column_text(ui, column, _(leg->idea), TYPE_BODY);
    column_rule(ui, column);
    for (int i = 0; i < leg_company(leg); i++) {
        (leg_company(leg) == 1 ? draw_lone_host : draw_animal)(journey->scene.app, ui, column,
                                                               &leg->company[i]);
    }
}

static void card_foot(void *context, Ui *ui, Box *column) {
    Journey *journey = context;
    App *app = journey->scene.app;
    const LegProgress *progress = &journey->progress.legs[journey->selected];
    bool unfinished = *progress->unfinished;
    bool open = journey->selected <= progress_reached(&journey->progress);
    const char *label = unfinished ? _("Continue") : progress->games > 0 ? _("Play again") : _("Play");
    RowButton start = {"journey.play",
                       {label, open ? ICON_PLAY : ICON_LOCK, BUTTON_PRIMARY, !open, .size = 20}};
    RowButton others[] = {
        {unfinished ? "journey.afresh" : NULL, {_("Start again"), ICON_UNDO, .size = TEXT_SMALL + 1}},
        {unfinished ? NULL : "journey.lesson", {_("Learn to play"), ICON_BOOK, .size = TEXT_SMALL + 1}}};
    column_text(ui, column, standing(journey).text,
                (Type){TEXT_SMALL, progress->won ? PALM : FADED_INK, .align = ALIGN_CENTRE});
    bool started = column_buttons(ui, column, &start, 1) == 0;
    int other = column_buttons(ui, column, others, COUNT_OF(others));
    if (started && unfinished) {
        stage_await(&app->stage, (Request){request_kept_game, resume_leg, journey,
                                           .slot = slot_named(progress->unfinished)});
    } else if (started || other == 0) {
        begin_leg(journey);
    } else if (other == 1) {
        stage_push(&app->stage, learn_scene(app));
    }
}

static void run_header(Journey *journey, Ui *ui, Box header) {
    App *app = journey->scene.app;
    if (widget_button_end(ui, "alone.puzzle", &header, (Button){_("Today’s puzzle"), .icon = ICON_SPARK})) {
        stage_push(&app->stage, puzzle_scene(app));
    }
    Box stars = cut_end(&header, 104, GAP);
    sprite_place(app->sprites, &ui->canvas, sprite_of_look(LOOK_STAR),
                 ui_pixels(ui, box_inset(cut_start(&stars, stars.h, 2), 4, 4)));
    text_label(ui, stars, ID("%d/%d", progress_wins(&journey->progress), LEG_COUNT), (Type){20, .bold = true});
    if (page_header(ui, &header, _("Across the desert"))) {
        stage_pop(&app->stage);
    }
}

static void run_traveller(Journey *journey, Ui *ui, Box box) {
    App *app = journey->scene.app;
    const char *name = journey->traveller.name;
    if (widget_button(ui, "journey.traveller", box, (Button){.tip = _("Who is travelling?")})) {
        stage_push(&app->stage, traveller_scene(app));
    }
    box = box_inset(box, MARGIN, 0);
    icon_draw(ui, ICON_DOWN, box_centre(cut_end(&box, 20, 0)), 15, INK);
    text_user_label(ui, box,
                    *name ? phrase(_("The journey of %s"), phrase_isolate(name).text).text
                          : _("A guest’s journey"),
                    TYPE_BOLD);
}

/* With nobody in the list of people there is nobody else to be. */
static void go_on(Journey *journey) {
    App *app = journey->scene.app;
    if (journey->opening) {
        play(journey, journey->opening, journey->opening_slot);
    } else if (journey->again) {
        begin_leg(journey);
    } else if (!app->traveller_known && people_listed(&app_ledger(app)->people) > 0) {
        stage_push(&app->stage, traveller_scene(app));
        app->traveller_known = true;
    }
    journey->opening = NULL;
    journey->again = false;
}

static void run(Scene *scene, Ui *ui) {
    Journey *journey = (Journey *)scene;
    Box area = page_area(ui);
    Box header = cut_top(&area, PAGE_HEADER, 14);
    Box card = cut_end(&area, area.w >= WIDE_SCREEN ? WIDE_CARD : NARROW_CARD, GAP);
    journey_refresh(journey);
    backdrop_draw(&scene->app->backdrop, ui, (SandPlan){0});
    ui_focus_by_default(ui, "journey.play");
    journey_run_map(journey, ui, area);
    run_traveller(journey, ui, cut_top(&card, CONTROL_HEIGHT, GAP));
    card_run(ui, "journey.card", card,
             (Card){NULL, 0, card_body, card_foot, journey, &scene->scroll, CARD_TOP});
    run_header(journey, ui, header);
    if (!ui->inert && !scene->app->stage.leaving) {
        go_on(journey);
    }
}

static void close_journey(Scene *scene) {
    record_free(((Journey *)scene)->opening);
}

Scene *journey_scene(App *app) {
    Journey *journey = memory_new(1, sizeof *journey);
    journey->scene = (Scene){"journey", app, run, .close = close_journey};
    journey_refresh(journey);
    return &journey->scene;
}

Scene *journey_game_scene(App *app, Record *record, Slot slot) {
    books_change(app, (Change){CHANGE_TRAVEL, table_id(&record->table, TRAVELLER)});
    app->traveller_known = true;
    Journey *journey = (Journey *)journey_scene(app);
    journey->selected = leg_find(record->occasion.stage);
    journey->opening = record;
    journey->opening_slot = slot;
    return &journey->scene;
}
