/* The growing track under a builder's hand. */
#include "editor/edit.h"

#include "scenes/evening/building.h"
#include "view/board.h"
#include "view/spiral/obstacles.h"
#include "view/steering.h"

#define SETTLE_SECONDS 0.6F

static int pointed_hole(const Building *building, Ui *ui, Touch mouse) {
    if (ui_has_focus(ui, BUILDING_BOARD) && ui->focus_shows) {
        return building->cursor;
    }
    return mouse.hovered || building->carried != NO_CARD ? shape_hole_at(&building->shape, ui->pointer)
                                                         : NO_HOLE;
}

static void move_cursor(Building *building, Ui *ui) {
    if (!ui_has_focus(ui, BUILDING_BOARD)) {
        return;
    }
    int step = ui_key_sideways(ui);
    if (step) {
        building->cursor = clamp_int(building->cursor + step, 2, building->track->course.holes - 1);
        camera_show_hole(&building->shape, building->cursor);
    }
}

/* Beside the other free holes, since every hole is quiet on a long track. */
static const char *traffic_words(const Building *building, int hole) {
    int free_holes = 0;
    int busier = 0;
    for (int other = 2; other < building->track->course.holes; other++) {
        if (edit_is_free(&building->track->course, other)) {
            free_holes++;
            busier += building->traffic.of[other] > building->traffic.of[hole];
        }
    }
    return 4 * busier < free_holes       ? _("Pieces often land here")
           : 3 * busier < 2 * free_holes ? _("Pieces sometimes land here")
                                         : _("Pieces seldom land here");
}

static Stir settling(const Building *building, Ui *ui) {
    float t = (float)(ui->now - building->turn_began) / SETTLE_SECONDS;
    if (!building->touched || building->turn_began == 0 || t >= 1 ||
        building->scene.app->settings.reduced_motion) {
        return (Stir){0};
    }
    ui_animate(ui);
    return (Stir){building->touched, t};
}

/* The obstacle about to be placed is put on a copy of the track, so that its trail shows. */
static void draw_track(Building *building, Ui *ui, Box area, int pointed, bool placing) {
    App *app = building->scene.app;
    BoardShape *shape = &building->shape;
    Track *track = track_clone(building->track);
    Build build = building_plan(building, pointed);
    placing = placing && hand_place(track, &build);
    shape_lay_out(shape, shape_track_plan(track, ui_pixels(ui, area)));
    backdrop_draw(&app->backdrop, ui, (SandPlan){.shape = shape});
    if (building->touched) {
        board_mark(&ui->canvas, shape, building->touched, GOLD);
    }
    if (pointed > 0) {
        board_mark(&ui->canvas, shape, pointed, building->intent == BUILD_REMOVE ? CLAY : INDIGO);
    }
    board_draw_track(app->sprites, &ui->canvas, shape, track, settling(building, ui));
    board_draw_numbers(ui, shape, track, NULL);
    board_draw_badges(ui, app->sprites, shape, track, NULL);
    board_name_holes(ui, shape);
    if (placing) {
        board_draw_trails(&ui->canvas, shape, track, pointed);
    }
    track_free(track);
}

static void explain(const Building *building, Ui *ui, int hole, bool placing) {
    const BoardShape *shape = &building->shape;
    Sight sight = obstacle_sight(shape, building->track, NULL, hole);
    if (sight == SIGHT_VEILED) {
        board_explain_veiled(ui, shape, hole);
    } else if (sight == SIGHT_SHOWN) {
        board_explain(ui, shape, building->track, hole);
    } else if (placing && building->has_traffic) {
        Build build = building_plan(building, hole);
        widget_tip(ui, ui_units(ui, shape_hole_box(shape, hole)),
                   phrase("%s\n%s", building_worth_words(&build).text, traffic_words(building, hole)).text);
    }
}

void building_run_board(Building *building, Ui *ui, Box area) {
    bool open = building_awaits_a_person(building);
    Touch touch = ui_touch(ui, BUILDING_BOARD, area, open ? REACH_BOTH : REACH_MOUSE);
    ui_takes(ui, (Takes){.single_only = true});
    move_cursor(building, ui);
    int hole = pointed_hole(building, ui, touch);
    bool placing =
        open && building->intent == BUILD_PLACE && hole > 0 && edit_is_free(&building->track->course, hole);
    draw_track(building, ui, area, hole, placing);
    if (hole > 0) {
        explain(building, ui, hole, placing);
    }
    camera_steer(&building->shape, ui, touch, building->scene.app->settings.reduced_motion);
    if (open && hole > 0 && touch.clicked && !touch.dragged) {
        building_take_turn(building, building_plan(building, hole));
    }
}

void building_draw_carried(const Building *building, Ui *ui) {
    float size = 2.4F * building->shape.radius;
    if (building->carried != NO_CARD && shape_hole_at(&building->shape, ui->pointer) <= 0) {
        sprite_place(building->scene.app->sprites, &ui->canvas,
                     sprite_of_look(building->hand[building->carried].look),
                     box_around(ui->pointer, size, size));
    }
}
