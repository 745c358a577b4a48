/* The card that opens a race: the track's name, its maker, its story and how to win. */
#include "app/page.h"
#include "scenes/scenes.h"
#include "view/drawing.h"
#include "view/stickers.h"
#include "words/course_words.h"
#include "words/track_words.h"

enum { TITLE_WIDTH = 520, CREST_HEIGHT = 92, CREST_PICTURES = 5 };

typedef struct {
    Scene scene;
    Track *track;
} Title;

/* A sticker's picture, or else the obstacle in a hole. */
typedef struct {
    int picture;
    int hole;
} Emblem;

static bool is_among(const Emblem emblems[], int count, int picture) {
    bool among = false;
    for (int i = 0; i < count; i++) {
        among |= emblems[i].picture == picture;
    }
    return among;
}

/* The largest stickers, each unlike the others, and then obstacles that are no secret. */
static int choose_emblems(const Track *track, Emblem emblems[CREST_PICTURES]) {
    const Scenery *scenery = &track->scenery;
    int count = 0;
    for (; count < CREST_PICTURES; count++) {
        Sticker largest = {0};
        for (int i = 0; i < scenery->sticker_count; i++) {
            Sticker sticker = scenery->stickers[i];
            largest =
                sticker.size > largest.size && !is_among(emblems, count, sticker.picture) ? sticker : largest;
        }
        if (!largest.picture) {
            break;
        }
        emblems[count] = (Emblem){largest.picture};
    }
    for (int hole = 2; hole <= course_hole_count(&track->course) && count < CREST_PICTURES; hole++) {
        const Obstacle *obstacle = &track->course.obstacles[hole];
        if (obstacle->present && !obstacle->hidden && !is_among(emblems, count, (int)track_look(track, hole))) {
            emblems[count++] = (Emblem){(int)track_look(track, hole), hole};
        }
    }
    return count > 1 && count % 2 == 0 ? count - 1 : count;
}

/* The first stands in the middle, and the others ever smaller to either side. */
static void draw_crest(const Title *title, Ui *ui, Box *column) {
    Emblem emblems[CREST_PICTURES];
    int count = choose_emblems(title->track, emblems);
    Box row = count > 0 ? cut_top(column, CREST_HEIGHT, GAP) : *column;
    for (int i = 0; i < count; i++) {
        int rank = (i + 1) / 2;
        float size = CREST_HEIGHT * (1 - 0.2F * rank);
        Point at = ui_pixel(
            ui, (Point){box_centre(row).x + (i % 2 ? -1 : 1) * rank * CREST_HEIGHT * (1.1F - 0.1F * rank),
                        row.y + row.h - size / 2});
        Sprites *sprites = title->scene.app->sprites;
        if (emblems[i].hole) {
            obstacle_draw(sprites, &ui->canvas, title->track, emblems[i].hole, pose_at(at, size * ui->scale));
        } else {
            sticker_draw(sprites, &ui->canvas, &title->track->scenery,
                         (Sticker){.picture = (uint8_t)emblems[i].picture}, at, size * ui->scale);
        }
    }
}

static void body(void *context, Ui *ui, Box *column) {
    const Title *title = context;
    const Track *track = title->track;
    draw_crest(title, ui, column);
    text_flow(ui, column, words_track_name(track), type_centred(TYPE_TITLE), 2);
    if (*track->author) {
        column_text(ui, column, phrase(_("by %s"), phrase_isolate(words_of_track(track->author)).text).text,
                    (Type){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    }
    column_text(ui, column, words_of_track(track->scenery.story), (Type){TEXT_BODY + 2, .align = ALIGN_CENTRE});
    column_rule(ui, column);
    text_flow(ui, column, _("How to win"), (Type){TEXT_BODY, INDIGO, true, ALIGN_CENTRE}, 2);
    column_text(ui, column, words_track_rule(track, RULE_GOAL).text, type_centred(TYPE_BODY));
}

static void foot(void *context, Ui *ui, Box *column) {
    (void)context;
    ui_focus_by_default(ui, "title.go");
    widget_button(ui, "title.go",
                  box_centred(cut_top(column, CONTROL_HEIGHT + 6, GAP), 200, CONTROL_HEIGHT + 6),
                  (Button){_("Let's go"), ICON_PLAY, BUTTON_PRIMARY});
}

/* The second click of a double click on Start must not take it away unread. */
static void run(Scene *scene, Ui *ui) {
    bool passed = (ui_input(ui) == INPUT_PRESS && ui->input.clicks != 2) ||
                  ui_key(ui, SDLK_RETURN, WITH_NOTHING) || ui_key(ui, SDLK_SPACE, WITH_NOTHING) ||
                  ui_key(ui, SDLK_ESCAPE, WITH_NOTHING);
    dialog_run(scene, ui, (Card){NULL, TITLE_WIDTH, body, foot});
    if (passed) {
        stage_pop(&scene->app->stage);
    }
}

static void close_title(Scene *scene) {
    track_free(((Title *)scene)->track);
}

Scene *title_scene(App *app, const Track *track) {
    Title *title = memory_new(1, sizeof *title);
    *title = (Title){{"title", app, run, close_title, .is_dialog = true}, track_clone(track)};
    return &title->scene;
}
