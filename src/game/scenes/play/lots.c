/* Drawing lots for who starts: each player draws a stick from the sand, and the longest wins. */
#include "app/page.h"
#include "scenes/play/play.h"

#define DRAW_SECONDS 1.2F
#define READ_SECONDS 1.3F

enum { LOT_HEIGHT = 240 };

typedef struct {
    Scene scene;
    Play *play;
    double began_at;
    float progress;
} Lots;

static void draw_lot(const Lots *lots, Ui *ui, Box box, int seat, float progress) {
    const Record *record = lots->play->record;
    Sprites *sprites = lots->scene.app->sprites;
    bool first = seat == record->rules.first;
    if (first && progress >= 1) {
        draw_rounded(ui, box, CORNER, GOLD);
    }
    text_user_label(ui, box_inset(cut_bottom(&box, 26, 0), 2, 0), record_name(record, seat).text,
                    (Type){TEXT_SMALL, INK, first && progress >= 1, ALIGN_CENTRE});
    sprite_place(sprites, &ui->canvas, sprite_of_camp(record, game_camp_of(&record->rules, seat), seat),
                 ui_pixels(ui, cut_bottom(&box, 34, 6)));
    Box pixels = ui_pixels(ui, box_inset(box, 0, 6));
    float length = first ? 1 : 0.42F + 0.036F * (float)(random_mix(record->seed + (uint64_t)seat) % 10);
    float shown = pixels.h * least(length, mix(0.25F, 1, progress));
    Box outer = ui->canvas.clip;
    ui->canvas.clip = box_overlap(outer, pixels);
    sprite_draw(
        sprites, &ui->canvas, SPRITE_STICK_GREEN + seat % STICK_SHAPES,
        (Pose){{box_centre(pixels).x, pixels.y + 1.5F * pixels.h - shown}, 0.13F * pixels.h, pixels.h, 0, 1});
    ui->canvas.clip = outer;
    draw_rounded(ui, box_centred(cut_bottom(&box, 10, 0), 38, 10), 5, 0xFFC99A62U);
}

static void run_body(void *context, Ui *ui, Box *column) {
    const Lots *lots = context;
    const Record *record = lots->play->record;
    int seats = record->rules.seats;
    Phrase title = lots->progress < 1
                       ? phrase("%s", _("Drawing lots…"))
                       : phrase(_("%s draws the longest, and starts"),
                                phrase_isolate(record_name(record, record->rules.first).text).text);
    text_user_label(ui, cut_top(column, 40, GAP), title.text, (Type){26, INK, true, ALIGN_CENTRE});
    Box row = box_centred(cut_top(column, LOT_HEIGHT, GAP), seats * 120, LOT_HEIGHT);
    for (int seat = 0; seat < seats; seat++) {
        draw_lot(lots, ui, box_column(row, seat, seats, 2), seat, lots->progress);
    }
}

static void run(Scene *scene, Ui *ui) {
    Lots *lots = (Lots *)scene;
    Pace pace = show_pace(&scene->app->settings);
    float drawing = pace.still ? 0 : DRAW_SECONDS * pace.stretch;
    float end = drawing + READ_SECONDS * clamp(pace.stretch, 0.6F, 1.3F);
    lots->began_at = lots->began_at > 0 ? lots->began_at : ui->now;
    float elapsed = (float)(ui->now - lots->began_at);
    lots->progress = elapsed >= drawing ? 1 : elapsed / drawing;
    dialog_run(scene, ui,
               (Card){NULL, clamp(lots->play->record->rules.seats * 100, 460, 1000), .body = run_body});
    ui_wake_at(ui, lots->progress < 1 ? ui->now : lots->began_at + end + 0.01);
    if (elapsed >= end || ui_input(ui) == INPUT_PRESS || ui_input(ui) == INPUT_KEY) {
        lots->play->lots_due = false;
        stage_pop(&scene->app->stage);
    }
}

Scene *lots_scene(Play *play) {
    Lots *lots = memory_new(1, sizeof *lots);
    *lots = (Lots){{"lots", play->scene.app, run, .is_dialog = true}, .play = play};
    app_sound(play->scene.app, SOUND_WHOOSH);
    return &lots->scene;
}
