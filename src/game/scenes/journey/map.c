/* The trail winds up the screen in rows. Each leg is its host's face, among things that tell what the place is.
 */
#include "geometry/line.h"
#include "scenes/journey/journey.h"
#include "words/track_words.h"

enum { LANDMARKS = 3, DOTS_A_LEG = 14, TRAIL_DOTS = DOTS_A_LEG * (LEG_COUNT - 1) + 1, NAMED_CELL = 190 };

#define LEGS_A_SECOND 0.9F

static const Look LANDMARK_LOOKS[LEG_COUNT][LANDMARKS] = {
    {LOOK_TENT, LOOK_PALM, LOOK_TEAPOT},     {LOOK_ROCK, LOOK_BURROW, LOOK_TWIGS},
    {LOOK_PALM, LOOK_PALM, LOOK_SPRING},     {LOOK_THORNS, LOOK_THORNS, LOOK_SCORPION},
    {LOOK_SIGNPOST, LOOK_ROCK, LOOK_BEETLE}, {LOOK_CAMEL, LOOK_CAMEL, LOOK_JAR},
    {LOOK_DOOR, LOOK_PALM, LOOK_KEY},        {LOOK_TENT, LOOK_DRUM, LOOK_SNAKE},
    {LOOK_MIRAGE, LOOK_OSTRICH, LOOK_ROCK},  {LOOK_WIND, LOOK_SANDSTORM, LOOK_CHARM},
    {LOOK_ROCK, LOOK_FIRE, LOOK_TWIGS},      {LOOK_PALM, LOOK_PALM, LOOK_WELL}};

typedef struct {
    Point stops[LEG_COUNT];
    Point dots[TRAIL_DOTS];
    Point cell;
    float face; /* across */
} JourneyTrail;

/* Between two stops the trail sways, and at the end of a row it swings wide. */
static void lay_leg(JourneyTrail *trail, int leg, Box area) {
    Point from = trail->stops[leg];
    Point to = trail->stops[leg + 1];
    bool climbs = fabsf(to.x - from.x) < trail->cell.x / 2;
    float wide = (from.x < box_centre(area).x ? -0.52F : 0.52F) * trail->cell.x;
    float sway = (leg % 2 ? 0.3F : -0.2F) * trail->cell.y;
    Point handles[] = {
        from, climbs ? (Point){from.x + wide, from.y} : (Point){mix(from.x, to.x, 0.5F), from.y + sway},
        climbs ? (Point){to.x + wide, to.y} : (Point){mix(from.x, to.x, 0.5F), to.y + 0.2F * trail->cell.y},
        to};
    Point curve[2 * DOTS_A_LEG];
    for (int i = 0; i < COUNT_OF(curve); i++) {
        curve[i] = point_on_bezier(handles, (float)i / (COUNT_OF(curve) - 1));
    }
    line_resample(curve, COUNT_OF(curve), trail->dots + leg * DOTS_A_LEG, DOTS_A_LEG + 1);
}

static JourneyTrail lay_trail(Box area) {
    int columns = area.w > 1.1F * area.h ? 4 : 3;
    int rows = LEG_COUNT / columns;
    JourneyTrail trail = {.cell = {area.w / columns, area.h / rows}};
    trail.face = least(0.42F * trail.cell.x, 0.5F * trail.cell.y);
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        int row = leg / columns;
        int column = row % 2 ? columns - 1 - leg % columns : leg % columns;
        trail.stops[leg] =
            (Point){area.x + (column + 0.5F + 0.04F * sinf(2.1F * leg)) * trail.cell.x,
                    area.y + area.h - (row + 0.45F + 0.07F * sinf(2.6F * leg + 4)) * trail.cell.y};
    }
    for (int leg = 0; leg + 1 < LEG_COUNT; leg++) {
        lay_leg(&trail, leg, area);
    }
    return trail;
}

static void draw_disc(Ui *ui, Point centre, float radius, Colour colour) {
    paint_disc(&ui->canvas, ui_pixel(ui, centre), radius * ui->scale, colour);
}

static void place(App *app, Ui *ui, Sprite sprite, Point centre, float size) {
    sprite_place(app->sprites, &ui->canvas, sprite, ui_pixels(ui, box_around(centre, size, size)));
}

static void draw_trail(const Journey *journey, Ui *ui, const JourneyTrail *trail) {
    for (int dot = 0; dot < TRAIL_DOTS; dot++) {
        Box patch = ui_pixels(ui, box_around(trail->dots[dot], 0.42F * trail->face, 0.42F * trail->face));
        paint_blurred(&ui->canvas, patch, patch.w / 2, patch.w / 2, colour_faded(DARK_PAPER, 0.4F));
    }
    for (int dot = 0; dot < TRAIL_DOTS; dot++) {
        bool behind = dot <= journey->walked * DOTS_A_LEG;
        draw_disc(ui, trail->dots[dot], (behind ? 0.05F : 0.035F) * trail->face,
                  behind ? CLAY : colour_faded(FADED_INK, 0.6F));
    }
}

/* The sand is trodden flat round a stop. */
static void draw_clearing(Ui *ui, const JourneyTrail *trail, int leg) {
    Point centre = {trail->stops[leg].x, trail->stops[leg].y - 0.1F * trail->face};
    Box clearing = ui_pixels(ui, box_around(centre, 2.1F * trail->face, 1.3F * trail->face));
    paint_blurred(&ui->canvas, clearing, clearing.h / 2, 0.4F * clearing.h, colour_faded(SAND, 0.85F));
}

static void draw_landmarks(App *app, Ui *ui, const JourneyTrail *trail, int leg) {
    static const Point OFFSETS[LANDMARKS] = {{-0.52F, -0.48F}, {0.52F, -0.54F}, {0.74F, -0.14F}};
    static const float SIZES[LANDMARKS] = {0.9F, 0.76F, 0.46F};
    for (int i = 0; i < LANDMARKS; i++) {
        float chance = sinf(3.7F * leg + 2.3F * i);
        Point offset = {(leg % 2 ? -1 : 1) * OFFSETS[i].x * (1 + 0.1F * chance), OFFSETS[i].y + 0.1F * chance};
        place(app, ui, sprite_of_look(LANDMARK_LOOKS[leg][i]),
              point_plus(trail->stops[leg], point_times(offset, trail->face)), SIZES[i] * trail->face);
    }
}

void journey_draw_face(App *app, Ui *ui, Box box, Character character, Colour rim) {
    Point centre = box_centre(box);
    draw_disc(ui, centre, box.w / 2, rim);
    draw_disc(ui, centre, 0.455F * box.w, BRIGHT_PAPER);
    sprite_draw(app->sprites, &ui->canvas, sprite_of_character(character),
                pose_at(ui_pixel(ui, centre), 0.88F * box.w * ui->scale));
}

static void draw_name(Ui *ui, const JourneyTrail *trail, int leg, Colour colour) {
    Type type = {TEXT_SMALL, BRIGHT_PAPER, true, ALIGN_CENTRE};
    Phrase name = trail->cell.x >= NAMED_CELL
                      ? phrase(_("%1$s · %2$s"), ID("%d", leg + 1), words_of_track(leg_at(leg)->title))
                      : phrase("%d", leg + 1);
    float width = clamp(text_width(ui, name.text, type) + 18, 28, 0.94F * trail->cell.x);
    Box label = box_around((Point){trail->stops[leg].x, trail->stops[leg].y + trail->face / 2 + 7}, width, 24);
    draw_rounded(ui, label, label.h / 2, colour);
    text_label(ui, box_inset(label, 4, 0), name.text, type);
}

static void run_stop(Journey *journey, Ui *ui, const JourneyTrail *trail, int leg) {
    App *app = journey->scene.app;
    Point at = trail->stops[leg];
    Touch touch =
        ui_touch(ui, ID("journey.stage.%d", leg + 1), box_around(at, trail->face, trail->face), REACH_BOTH);
    journey->selected = touch.clicked ? leg : journey->selected;
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    bool won = journey->progress.legs[leg].won;
    bool open = leg <= progress_reached(&journey->progress);
    bool selected = leg == journey->selected;
    float size = trail->face * (selected ? 1.1F : touch.hovered ? 1 : open ? 0.94F : 0.8F);
    Box box = box_around(at, size, size);
    Box shadow = ui_pixels(ui, box);
    Colour colour = selected ? INDIGO : won ? PALM : FADED_INK;
    paint_blurred(&ui->canvas,
                  (Box){shadow.x + 0.05F * shadow.w, shadow.y + 0.06F * shadow.w, shadow.w, shadow.h},
                  shadow.w / 2, 0.1F * shadow.w, colour_faded(SHADOW, 0.45F));
    journey_draw_face(app, ui, box, leg_at(leg)->company[0].character,
                      selected ? INDIGO
                      : won    ? GOLD
                      : open   ? FADED_INK
                               : HAIRLINE);
    if (!open) {
        draw_disc(ui, at, 0.455F * size, colour_faded(SAND, 0.4F));
    }
    if (touch.focused) {
        draw_focus(ui, box, size / 2);
    }
    draw_name(ui, trail, leg, colour);
    if (won) {
        place(app, ui, sprite_of_look(LOOK_STAR), point_toward(at, 0.45F, 0.52F * size), 0.44F * size);
    }
}

/* The traveller's pebble waits beside the furthest stop, and hops on when another opens. */
static void run_traveller(Journey *journey, Ui *ui, const JourneyTrail *trail) {
    App *app = journey->scene.app;
    float reached = (float)progress_reached(&journey->progress);
    float passed = (float)least((float)(ui->now - journey->walked_at), 0.05F);
    journey->walked =
        app->settings.reduced_motion ? reached : least(reached, journey->walked + LEGS_A_SECOND * passed);
    journey->walked_at = ui->now;
    if (journey->walked < reached) {
        ui_animate(ui);
    }
    int leg = (int)least(journey->walked, LEG_COUNT - 2);
    float share = journey->walked - leg;
    Point at = line_along(trail->dots + leg * DOTS_A_LEG, DOTS_A_LEG + 1, share);
    float beside = trail->face * (1 - sinf(PI * share));
    at = point_plus(
        at, (Point){-0.56F * beside, 0.22F * beside - 0.15F * trail->face * fabsf(sinf(5 * PI * share))});
    place(app, ui, sprite_of_token(TOKEN_PEBBLE), at, 0.42F * trail->face);
}

void journey_run_map(Journey *journey, Ui *ui, Box area) {
    JourneyTrail trail = lay_trail(area);
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        draw_clearing(ui, &trail, leg);
    }
    draw_trail(journey, ui, &trail);
    for (int leg = LEG_COUNT - 1; leg >= 0; leg--) {
        draw_landmarks(journey->scene.app, ui, &trail, leg);
    }
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        run_stop(journey, ui, &trail, leg);
    }
    run_traveller(journey, ui, &trail);
}
