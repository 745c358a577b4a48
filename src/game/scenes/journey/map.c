/* The map, with the caravan's way from place to place. In a small window it follows the chosen leg. It is in
 * pixels, and is not mirrored. */
#include "scenes/journey/atlas.h"
#include "scenes/journey/journey.h"

enum { LEAST_SCALE = 14, HOST_SIZE = 54 };

#define DEGREES_A_SECOND 60.0F
#define DOT_DEGREES 0.8F

/* Where each name stands from its place, in its own half widths and heights. */
static const Point NAME_SIDES[PLACE_COUNT] = {
    [PLACE_MAURITANIA] = {0, 1},    [PLACE_MZAB] = {-1, 0.3F},  [PLACE_DJELFA] = {-1, -0.2F},
    [PLACE_EL_OUED] = {1, 0.7F},    [PLACE_TUNISIA] = {1, 0},   [PLACE_JORDAN] = {1, 0},
    [PLACE_SOMALIA] = {0, 1},       [PLACE_ILLIZI] = {0.6F, 1}, [PLACE_TIDIKELT] = {0, 1},
    [PLACE_WESTERN_SAHARA] = {0, 1}};

/* And its host, where straight above would hide a neighbour. */
static const Point HOST_SHIFTS[PLACE_COUNT] = {[PLACE_MAURITANIA] = {1.3F, 0.8F},
                                               [PLACE_MZAB] = {0.7F, 1.8F},
                                               [PLACE_ILLIZI] = {0.9F, 0.4F},
                                               [PLACE_TIDIKELT] = {-1, 0.7F}};

typedef struct {
    float scale;
    Image image;
} Painting;

typedef struct {
    Point corner; /* the picture's top left */
    float scale;
} MapView;

static void paint(void *data, const atomic_bool *cancel) {
    Painting *painting = data;
    painting->image = atlas_paint(painting->scale, cancel);
}

static void release_painting(void *data) {
    image_free(&((Painting *)data)->image);
    free(data);
}

static Point pixel_of(MapView view, Point degrees) {
    return (Point){view.corner.x + (degrees.x - ATLAS_WEST) * view.scale,
                   view.corner.y + (ATLAS_NORTH - degrees.y) * view.scale};
}

static Point place_of_leg(int leg) {
    return place_postcard(leg_at(leg)->place)->at;
}

static MapView follow_leg(Journey *journey, Ui *ui, Box pixels) {
    float scale =
        ceilf(most(LEAST_SCALE * ui->scale * (pixels.w < 850 * ui->scale),
                   most(pixels.w / (ATLAS_EAST - ATLAS_WEST), pixels.h / (ATLAS_NORTH - ATLAS_SOUTH))));
    Point half = {pixels.w / scale / 2, pixels.h / scale / 2};
    Point goal = place_of_leg(journey->selected);
    goal = (Point){clamp(goal.x, ATLAS_WEST + half.x, ATLAS_EAST - half.x),
                   clamp(mix(goal.y, 24, 0.4F), ATLAS_SOUTH + half.y, ATLAS_NORTH - half.y)};
    float stride = DEGREES_A_SECOND * least((float)(ui->now - journey->looked_at), 0.03F);
    float way = point_distance(journey->looking, goal);
    bool jumps = scale != journey->scale || journey->scene.app->settings.reduced_motion || way <= stride;
    journey->looking = jumps ? goal : point_mix(journey->looking, goal, stride / way);
    journey->looked_at = ui->now;
    if (!jumps) {
        ui_animate(ui);
    }
    if (scale != journey->scale) {
        job_drop(&journey->painting);
        journey->painting = job_start(journey->scene.app->jobs, paint,
                                      memory_copy(&(Painting){scale}, sizeof(Painting)), release_painting);
        journey->scale = scale;
    }
    Point centre = box_centre(pixels);
    return (MapView){{roundf(centre.x - (journey->looking.x - ATLAS_WEST) * scale),
                      roundf(centre.y - (ATLAS_NORTH - journey->looking.y) * scale)},
                     scale};
}

/* Each way bows to its right, so that two between the same places keep apart, and the long ones keep to the
 * land. */
static void draw_way(Ui *ui, MapView view, int leg, bool travelled) {
    Point from = place_of_leg(leg - 1);
    Point to = place_of_leg(leg);
    float bow = to.x < from.x ? -0.14F : 0.16F;
    Point bend = point_plus(point_mix(from, to, 0.5F), point_times((Point){to.y - from.y, from.x - to.x}, bow));
    int dots = (int)(point_distance(from, to) / DOT_DEGREES);
    for (int dot = 1; dot < dots; dot++) {
        Point at = point_on_bezier((Point[]){from, bend, bend, to}, (float)dot / (float)dots);
        paint_disc(&ui->canvas, pixel_of(view, at), (travelled ? 2.6F : 1.7F) * ui->scale,
                   travelled ? CLAY : colour_faded(INK, 0.55F));
    }
}

/* Its first leg that is still to be passed, or else its first; NO_LEG if it has none. */
static int leg_of_place(const Journey *journey, Place place) {
    int found = NO_LEG;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        bool due = leg == progress_next(&journey->progress);
        found = leg_at(leg)->place == place && (found == NO_LEG || due) ? leg : found;
    }
    return found;
}

static void run_place(Journey *journey, Ui *ui, MapView view, Box pixels, Place place) {
    const Postcard *card = place_postcard(place);
    int leg = leg_of_place(journey, place);
    bool chosen = leg_at(journey->selected)->place == place;
    Point at = pixel_of(view, card->at);
    Type type = {TEXT_SMALL, chosen ? BRIGHT_PAPER : INK, true};
    Point size = {(text_width(ui, _(card->name), type) + 14) * ui->scale, 21 * ui->scale};
    Point side = NAME_SIDES[place];
    Box name = box_around(
        (Point){at.x + side.x * (size.x / 2 + 8 * ui->scale), at.y + side.y * (size.y / 2 + 8 * ui->scale)},
        size.x, size.y);
    Box reach = box_overlap(box_join(name, box_around(at, size.y, size.y)), pixels);
    Touch touch = reach.w > 0 && reach.h > 0
                      ? ui_touch_pixels(ui, ID("journey.place.%d", place + 1), reach, REACH_MOUSE)
                      : (Touch){0};
    paint_rounded(&ui->canvas, name, size.y / 2,
                  chosen ? INDIGO : colour_faded(BRIGHT_PAPER, touch.hovered ? 1 : 0.8F));
    type.size *= ui->scale;
    text_at_pixel(ui, box_centre(name), _(card->name), type);
    paint_disc(&ui->canvas, at, 6.5F * ui->scale, BRIGHT_PAPER);
    paint_disc(&ui->canvas, at, 4.5F * ui->scale,
               leg != NO_LEG && progress_is_open(&journey->progress, leg) ? CLAY : FADED_INK);
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    if (touch.clicked && leg != NO_LEG && !chosen) {
        journey->selected = leg;
    } else if (touch.clicked) {
        stage_push(&journey->scene.app->stage, postcard_scene(journey->scene.app, place));
    }
}

static void draw_host(Journey *journey, Ui *ui, MapView view) {
    Point at = pixel_of(view, place_of_leg(journey->selected));
    Point way = point_plus((Point){0, -1}, HOST_SHIFTS[leg_at(journey->selected)->place]);
    Point above = point_plus(at, point_times(way, (HOST_SIZE / 2.0F + 22) * ui->scale));
    paint_line(&ui->canvas, at, above, 3 * ui->scale, INDIGO);
    journey_draw_face(journey->scene.app, ui,
                      ui_units(ui, box_around(above, HOST_SIZE * ui->scale, HOST_SIZE * ui->scale)),
                      leg_at(journey->selected)->company[0].character, INDIGO);
}

void journey_run_map(Journey *journey, Ui *ui, Box area) {
    draw_card(ui, area, PAPER);
    Box pixels = ui_pixels(ui, box_inset(area, 7, 7));
    MapView view = follow_leg(journey, ui, pixels);
    const Painting *painting = job_result(journey->painting);
    Box clip = ui->canvas.clip;
    ui->canvas.clip = box_overlap(clip, pixels);
    paint_fill(&ui->canvas, pixels, SAND);
    if (painting) {
        paint_copy(&ui->canvas, &painting->image, (int)view.corner.x, (int)view.corner.y);
    }
    text_at_pixel(ui, pixel_of(view, (Point){19, 24.5F}), _("The Sahara"),
                  (Type){30 * ui->scale, colour_faded(FADED_INK, 0.7F), true});
    for (int leg = 1; leg < LEG_COUNT; leg++) {
        draw_way(ui, view, leg, progress_has_passed(&journey->progress, leg - 1));
    }
    for (int place = 0; place < PLACE_COUNT; place++) {
        run_place(journey, ui, view, pixels, (Place)place);
    }
    draw_host(journey, ui, view);
    ui->canvas.clip = clip;
}
