/* Who plays where, when and with what: one postcard in a dialog, and the album of them all. */
#include "scenes/journey/journey.h"
#include "scenes/scenes.h"

enum { THINGS = 4, PICTURE = 168, POSTCARD_WIDTH = 640 };

typedef struct {
    Scene scene;
    Place place;
} Reading;

/* What the accounts have them play with, and something of the country. */
static Sprite thing_of(Place place, int index) {
    const Sprite pebble = sprite_of_side(SIDE_PEBBLES, 0);
    const Sprite twig = sprite_of_side(SIDE_TWIGS, 0);
    const Sprite things[PLACE_COUNT][THINGS] = {
        [PLACE_MAURITANIA] = {sprite_of_look(LOOK_TENT), sprite_of_look(LOOK_TWIGS),
                              sprite_of_token(TOKEN_SHELL), pebble},
        [PLACE_MZAB] = {sprite_of_look(LOOK_PALM), sprite_of_look(LOOK_WELL), twig, pebble},
        [PLACE_DJELFA] = {sprite_of_look(LOOK_ROCK), sprite_of_look(LOOK_THORNS),
                          sprite_of_side(SIDE_PEBBLES, 2), pebble},
        [PLACE_EL_OUED] = {sprite_of_look(LOOK_PALM), sprite_of_look(LOOK_PALM), twig, pebble},
        [PLACE_TUNISIA] = {sprite_of_look(LOOK_DOOR), sprite_of_look(LOOK_FIRE), sprite_of_token(TOKEN_BEAD),
                           sprite_of_look(LOOK_JAR)},
        [PLACE_JORDAN] = {sprite_of_look(LOOK_TENT), sprite_of_look(LOOK_ROCK), twig, pebble},
        [PLACE_SOMALIA] = {sprite_of_look(LOOK_CAMEL), sprite_of_look(LOOK_THORNS), twig, pebble},
        [PLACE_ILLIZI] = {sprite_of_look(LOOK_ROCK), sprite_of_look(LOOK_CAMEL), twig, pebble},
        [PLACE_TIDIKELT] = {sprite_of_look(LOOK_PALM), sprite_of_look(LOOK_SPRING), sprite_of_token(TOKEN_DATE),
                            pebble},
        [PLACE_WESTERN_SAHARA] = {sprite_of_look(LOOK_TENT), sprite_of_look(LOOK_TEAPOT), twig,
                                  sprite_of_token(TOKEN_SHELL)}};
    return things[place][index];
}

static void draw_picture(App *app, Ui *ui, Box box, Place place) {
    static const Box SPOTS[THINGS] = {
        {0.04F, 0.03F, 0.62F}, {0.52F, 0.42F, 0.44F}, {0.08F, 0.68F, 0.24F}, {0.32F, 0.72F, 0.21F}};
    draw_card(ui, box, BRIGHT_PAPER);
    box = box_inset(box, 6, 6);
    draw_rounded(ui, box, 3, colour_mix(SAND, GOLD, 0.25F));
    for (int i = 0; i < THINGS; i++) {
        Box spot = {box.x + SPOTS[i].x * box.w, box.y + SPOTS[i].y * box.h, SPOTS[i].w * box.w,
                    SPOTS[i].w * box.w};
        sprite_place(app->sprites, &ui->canvas, thing_of(place, i), ui_pixels(ui, spot));
    }
}

static void run_postcard(App *app, Ui *ui, Box *column, Place place) {
    const Postcard *card = place_postcard(place);
    Box words = *column;
    Box picture = cut_start(&words, PICTURE, 20);
    draw_picture(app, ui, cut_top(&picture, PICTURE, 0), place);
    text_flow(ui, &words, _(card->name), type_coloured(TYPE_HEADING, INDIGO), 4);
    text_flow(ui, &words, _(card->news), TYPE_BODY, GAP);
    text_flow(ui, &words, _(card->source), TYPE_NOTE, 0);
    cut_top(column, most(PICTURE, words.y - column->y), MARGIN);
}

static void run_one(void *context, Ui *ui, Box *column) {
    const Reading *reading = context;
    run_postcard(reading->scene.app, ui, column, reading->place);
}

static void run_dialog(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){NULL, POSTCARD_WIDTH, run_one, .foot = dialog_close_foot});
}

Scene *postcard_scene(App *app, Place place) {
    Reading reading = {{"postcard", app, run_dialog, .is_dialog = true}, place};
    return memory_copy(&reading, sizeof reading);
}

static void run_all(void *scene, Ui *ui, Box *column) {
    for (int place = 0; place < PLACE_COUNT; place++) {
        run_postcard(((Scene *)scene)->app, ui, column, (Place)place);
    }
    column_text(ui, column,
                _("The pictures and sounds are made by Sig's own programs. The translations are model-made. "
                  "Sig is free software under the MIT licence."),
                TYPE_NOTE);
}

static void run_album(Scene *scene, Ui *ui) {
    page_run(scene, ui, _("Where Sig comes from"), (Card){.width = 780, run_all});
}

Scene *origins_scene(App *app) {
    Scene scene = {"origins", app, run_album};
    return memory_copy(&scene, sizeof scene);
}
