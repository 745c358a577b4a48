#include "scenes/journey/journey.h"

#include "parts/seating.h"
#include "scenes/puzzle/puzzle.h"
#include "scenes/scenes.h"
#include "storage/latest_game.h"
#include "words/track_words.h"

enum { WIDE_CARD = 330, NARROW_CARD = 286, WIDE_SCREEN = 1000, HOST_FACE = 190, FACE = 52 };

/* Each leg has one saved game, which Continue finds like any other. */
static Slot slot_of(int leg) {
    Slot slot = {0};
    snprintf(slot.name, sizeof slot.name, "journey-%s.siggame", leg_at(leg)->key);
    return slot;
}

/* The games of some legs, as the saver found them. */
typedef struct {
    Journey *journey;
    int leg; /* the one to note or play */
    bool afresh;
    Record *games[LEG_COUNT];
    Slot slot;
    Report report;
} Games;

static Games *new_games(Journey *journey, int leg) {
    Games *games = memory_new(1, sizeof *games);
    games->journey = journey;
    games->leg = leg;
    return games;
}

static void free_games(void *data) {
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        record_free(((Games *)data)->games[leg]);
    }
    free(data);
}

static bool note_game(void *progress, const void *details) {
    const Games *games = details;
    return progress_note(progress, games->leg, games->games[games->leg]);
}

static void note(Journey *journey, int leg, const Record *record) {
    if (progress_note(&journey->progress, leg, record)) {
        Games *games = new_games(journey, leg);
        games->games[leg] = record_clone(record);
        user_files_change(journey->scene.app->files, &JOURNEY_FILE, note_game, games, free_games);
    }
}

void journey_note(Journey *journey, const Record *record) {
    note(journey, journey->selected, record);
}

static void read_games(void *data) {
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        Slot slot = slot_of(leg);
        ((Games *)data)->games[leg] = shelf_load(SHELF_GAMES, &slot, &(Report){0}).game;
    }
}

/* A game may have ended just before Sig did, with the journey not yet told. */
static void note_games(void *data) {
    const Games *games = data;
    Journey *journey = games->journey;
    user_files_load(journey->scene.app->files, &JOURNEY_FILE, &journey->progress);
    for (int leg = 0; leg <= progress_reached(&journey->progress); leg++) {
        const Record *record = games->games[leg];
        journey->unfinished[leg] = record && !game_is_over(&record->position);
        if (record) {
            note(journey, leg, record);
        }
    }
}

static void resume(Scene *scene) {
    stage_await(&scene->app->stage, (Wait){read_games, note_games, new_games((Journey *)scene, 0), free_games});
}

static Phrase heading(const Record *record, void *context) {
    (void)record;
    return phrase(_("Stage %1$d of %2$d"), ((Journey *)context)->selected + 1, LEG_COUNT);
}

/* Whoever sat first at the last game is taken to be the one who travels. */
static void name_traveller(const App *app, Record *record) {
    const Player *first = &app->settings.tables[app->settings.game].players[0];
    if (record && first->computer == LEVEL_PERSON) {
        utf8_copy(record->table.players[TRAVELLER].name, NAME_SIZE, first->name);
    }
}

static void read_game(void *data) {
    Games *games = data;
    games->slot = slot_of(games->leg);
    games->games[games->leg] = kept_game(&games->slot, &games->report);
}

static void open_game(void *data) {
    Games *games = data;
    App *app = games->journey->scene.app;
    PlayPlan plan = {games->slot, .visiting = true, .heading = heading, .result = journey_result_scene,
                     .context = games->journey};
    Record *record = games->games[games->leg];
    if (games->afresh || !record) {
        record = leg_record(leg_at(games->leg), random_next(&app->lots), &games->report);
        name_traveller(app, record);
    } else {
        games->games[games->leg] = NULL;
    }
    notices_report(&app->notices, &games->report);
    if (record) {
        stage_push(&app->stage, play_scene(app, record, plan));
    }
}

static void play(Journey *journey, bool afresh) {
    Games *games = new_games(journey, journey->selected);
    games->afresh = afresh;
    stage_await(&journey->scene.app->stage, (Wait){read_game, open_game, games, free_games});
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
    bool unfinished = journey->unfinished[journey->selected];
    bool open = journey->selected <= progress_reached(&journey->progress);
    const char *label = unfinished ? _("Continue") : progress->games > 0 ? _("Play again") : _("Play");
    RowButton start = {"journey.play",
                       {label, open ? ICON_PLAY : ICON_LOCK, BUTTON_PRIMARY, !open, .size = 20}};
    RowButton others[] = {
        {unfinished ? "journey.afresh" : NULL, {_("Start again"), ICON_UNDO, .size = TEXT_SMALL + 1}},
        {unfinished ? NULL : "journey.lesson", {_("Learn to play"), ICON_BOOK, .size = TEXT_SMALL + 1}}};
    column_text(ui, column, standing(journey).text,
                (Type){TEXT_SMALL, progress->won ? PALM : FADED_INK, .align = ALIGN_CENTRE});
    if (column_buttons(ui, column, &start, 1) == 0) {
        play(journey, !unfinished);
    }
    int other = column_buttons(ui, column, others, COUNT_OF(others));
    if (other == 0) {
        play(journey, true);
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

static void run(Scene *scene, Ui *ui) {
    Journey *journey = (Journey *)scene;
    Box area = page_area(ui);
    Box header = cut_top(&area, PAGE_HEADER, 14);
    Box card = cut_end(&area, area.w >= WIDE_SCREEN ? WIDE_CARD : NARROW_CARD, GAP);
    backdrop_draw(&scene->app->backdrop, ui, (SandPlan){0});
    ui_focus_by_default(ui, "journey.play");
    journey_run_map(journey, ui, area);
    card_run(ui, "journey.card", card,
             (Card){NULL, 0, card_body, card_foot, journey, &scene->scroll, CARD_MIDDLE});
    run_header(journey, ui, header);
    if (journey->onset != ONSET_NONE && !ui->inert) {
        play(journey, journey->onset == ONSET_AFRESH);
        journey->onset = ONSET_NONE;
    }
}

static void set_out(void *data) {
    Journey *journey = ((Games *)data)->journey;
    note_games(data);
    journey->selected = journey->onset == ONSET_NONE ? progress_reached(&journey->progress) : journey->selected;
    journey->walked = (float)journey->selected;
}

static Scene *open_journey(App *app, int leg, Onset onset) {
    Journey *journey = memory_new(1, sizeof *journey);
    *journey = (Journey){{"journey", app, run, .resume = resume}, .selected = leg, .onset = onset};
    stage_await(&app->stage, (Wait){read_games, set_out, new_games(journey, 0), free_games, &journey->scene});
    return &journey->scene;
}

Scene *journey_scene(App *app) {
    return open_journey(app, 0, ONSET_NONE);
}

Scene *journey_game_scene(App *app, const Slot *slot) {
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        if (strcmp(slot_of(leg).name, slot->name) == 0) {
            return open_journey(app, leg, ONSET_RESUME);
        }
    }
    return NULL;
}
