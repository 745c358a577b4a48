#include "scenes/journey/journey.h"

#include <inttypes.h>

#include "parts/seating.h"
#include "scenes/lessons/lesson.h"
#include "scenes/puzzle/puzzle.h"
#include "scenes/puzzle/shelf.h"
#include "scenes/scenes.h"
#include "storage/latest_game.h"
#include "system/calendar.h"
#include "system/machine.h"
#include "words/track_words.h"

enum { CARD_WIDTH = 340, FACE = 30 };

void journey_refresh(Journey *journey) {
    const Ledger *ledger = app_ledger(journey->scene.app);
    PlayerId before = journey->traveller.id;
    journey->traveller = progress_traveller(ledger);
    journey->progress = progress_of(ledger, journey->traveller.id);
    if (journey->traveller.id != before) {
        journey->selected = progress_next(&journey->progress);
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
            assessor_begin(app, request->game, request->slot.name);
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

static void draw_animal(App *app, Ui *ui, Box *column, int index, const Animal *animal) {
    Box row = cut_top(column, FACE, 3);
    if (ui_touch(ui, ID("journey.animal.%d", index + 1), row, REACH_MOUSE).hovered) {
        widget_tip(ui, row, character_manner(animal->character));
    }
    journey_draw_face(app, ui, cut_start(&row, row.h, GAP), animal->character, animal->ally ? PALM : HAIRLINE);
    text_label(ui, row, animal_words(animal).text, (Type){16, .bold = true});
}

Phrase journey_way_on(const Journey *journey) {
    int leg = journey->selected;
    int left = GAMES_TO_PASS - journey->progress.legs[leg].games;
    if (!progress_is_open(&journey->progress, leg)) {
        return phrase(_("It opens when you have passed stage %d."), leg);
    }
    if (progress_has_passed(&journey->progress, leg)) {
        return phrase("%s",
                      leg == LEG_COUNT - 1 ? _("You have crossed the Sahara!") : _("The next stage is open."));
    }
    return leg == LEG_COUNT - 1
               ? phrase("%s", _("This is the last stage."))
               : phrase(ngettext("A star opens the next stage, and so does %d more game.",
                                 "A star opens the next stage, and so do %d more games.", (unsigned long)left),
                        left);
}

static void draw_novelties(Ui *ui, Box *column, Novelties novelties) {
    Type type = {.size = 16};
    if (novelties) {
        text_flow(ui, column, _("New here"), (Type){TEXT_SMALL, INDIGO, true}, 0);
    }
    for (int novelty = 0; novelty < NOVELTY_COUNT; novelty++) {
        if (novelties >> novelty & 1) {
            const char *words = novelty_words((Novelty)novelty);
            Box row = cut_top(column, text_height(ui, column->w - 12, words, type), 2);
            draw_rounded(ui, box_around((Point){row.x + 3, row.y + text_line_height(ui, type) / 2}, 5, 5), 5,
                         INDIGO);
            cut_start(&row, 12, 0);
            text_flow(ui, &row, words, type, 0);
        }
    }
}

static void card_body(void *context, Ui *ui, Box *column) {
    Journey *journey = context;
    App *app = journey->scene.app;
    const Leg *leg = leg_at(journey->selected);
    const LegProgress *progress = &journey->progress.legs[journey->selected];
    Phrase place = heading(NULL, journey);
    phrase_append(&place, " · ", _(place_postcard(leg->place)->name));
    text_flow(ui, column, place.text, TYPE_NOTE, 0);
    text_flow(ui, column, words_of_track(leg->title), TYPE_HEADING, 4);
    draw_novelties(ui, column, leg->brings);
    column_text(ui, column, leg->advice ? _(leg->advice) : NULL, (Type){.size = 16});
    column_rule(ui, column);
    for (int i = 0; i < leg_company(leg); i++) {
        draw_animal(app, ui, column, i, &leg->company[i]);
    }
    journey_run_star(app, ui, column, progress->won, _("Win"));
    if (!leg->all_luck) {
        journey_run_star(app, ui, column, progress->played_well,
                         phrase(_("Play well: %d%% accuracy"), GOOD_ACCURACY).text);
    }
    cut_top(column, 0, 5);
}

static void open_lesson(Journey *journey) {
    App *app = journey->scene.app;
    Report report = {0};
    Record *record = leg_record(leg_at(journey->selected), 0, &report);
    notices_report(&app->notices, &report);
    if (record) {
        stage_push(&app->stage, lesson_by_rules_scene(app, &record->rules, THEN_BACK));
    }
    record_free(record);
}

static void card_foot(void *context, Ui *ui, Box *column) {
    Journey *journey = context;
    App *app = journey->scene.app;
    const LegProgress *progress = &journey->progress.legs[journey->selected];
    bool unfinished = *progress->unfinished;
    bool open = progress_is_open(&journey->progress, journey->selected);
    const char *label = unfinished ? _("Continue") : progress->games > 0 ? _("Play again") : _("Play");
    RowButton start = {"journey.play",
                       {label, open ? ICON_PLAY : ICON_LOCK, BUTTON_PRIMARY, !open, .size = 20}};
    RowButton others[] = {{unfinished ? "journey.afresh" : NULL, {_("Start again"), .size = TEXT_SMALL + 1}},
                          {unfinished ? NULL : "journey.lesson", {_("Lesson"), .size = TEXT_SMALL + 1}},
                          {"journey.postcard", {_("Postcard"), .size = TEXT_SMALL + 1}}};
    column_text(ui, column, journey_way_on(journey).text, type_centred(TYPE_NOTE));
    bool started = column_buttons(ui, column, &start, 1) == 0;
    int other = column_buttons(ui, column, others, COUNT_OF(others));
    if (started && unfinished) {
        stage_await(&app->stage, (Request){request_kept_game, resume_leg, journey,
                                           .slot = slot_named(progress->unfinished)});
    } else if (started || other == 0) {
        begin_leg(journey);
    } else if (other == 1) {
        open_lesson(journey);
    } else if (other == 2) {
        stage_push(&app->stage, postcard_scene(app, leg_at(journey->selected)->place));
    }
}

static void run_header(Journey *journey, Ui *ui, Box header) {
    App *app = journey->scene.app;
    Icon state = puzzle_is_solved(app_ledger(app), calendar_today()) ? ICON_TICK : ICON_SPARK;
    if (widget_button_end(ui, "alone.puzzle", &header, (Button){_("Today’s puzzle"), state})) {
        stage_push(&app->stage, puzzle_scene(app, calendar_today()));
    }
    if (widget_button_end(ui, "alone.progress", &header, (Button){_("Progress"), ICON_BARS})) {
        stage_push(&app->stage, form_scene(app));
    }
    if (page_header(ui, &header, _("The journey"))) {
        stage_pop(&app->stage);
    }
}

static void run_traveller(Journey *journey, Ui *ui, Box box) {
    App *app = journey->scene.app;
    const char *name = journey->traveller.name;
    if (widget_button(ui, "journey.traveller", box, (Button){.tip = _("Who is travelling?")})) {
        stage_push(&app->stage, traveller_scene(app));
    }
    box = box_inset(box, 10, 0);
    journey_draw_star(app, ui, box_centred(cut_start(&box, 22, 4), 22, 22), true);
    text_label(ui, cut_start(&box, 24, 4), ID("%d", progress_stars(&journey->progress)), TYPE_BOLD);
    icon_draw(ui, ICON_DOWN, box_centre(cut_end(&box, 20, 0)), 15, INK);
    text_user_label(ui, box, *name ? name : _("A guest’s journey"), TYPE_BOLD);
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
    Box card = cut_end(&area, CARD_WIDTH, GAP);
    journey_refresh(journey);
    backdrop_draw(&scene->app->backdrop, ui, (SandPlan){0});
    ui_focus_by_default(ui, "journey.play");
    journey_run_legs(journey, ui, &area);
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
    job_drop(&((Journey *)scene)->painting);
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
