/* A site's picture, and the dialog that changes it. */
#include "app/page.h"
#include "base/memory.h"
#include "scenes/builder/inventing.h"
#include "scenes/builder/pad.h"
#include "view/emblem.h"
#include "words/sentences.h"
#include "words/track_words.h"

enum { LOOKS_WIDTH = 760, LOOKS_ACROSS = 11, LOOK_GAP = 4 };

typedef struct {
    Scene scene;
    Editor *editor; /* borrowed */
    int site;
} Looks;

bool portrait_run(const BuilderScreen *screen, Ui *ui, const char *id, Box box, int site) {
    SiteKind kind = site_kind(site);
    bool changes = kind == KIND_OBSTACLE || kind == KIND_THING || kind == KIND_HUNTER;
    Touch touch = changes ? widget_tile(ui, id, box, false) : (Touch){0};
    site_picture(screen, ui, box_inset(box, 5, 5), site);
    if (changes) {
        icon_draw(ui, ICON_DOWN, (Point){box.x + box.w - 10, box.y + box.h - 9}, 11, INK);
    }
    if (touch.hovered || touch.focused) {
        widget_tip(ui, box, _("Change its look"));
    }
    return touch.clicked;
}

void site_picture(const BuilderScreen *screen, Ui *ui, Box box, int site) {
    const Track *track = screen->editor.draft.track;
    Sprites *sprites = screen->app->sprites;
    if (site == SITE_GOAL) {
        sprite_place(sprites, &ui->canvas, sprite_of_look(LOOK_PENNANT), ui_pixels(ui, box));
    } else {
        site_draw(sprites, &ui->canvas, track, site, pose_in(ui_pixels(ui, box)));
    }
}

static void wear(Looks *looks, Look look) {
    Editor *editor = looks->editor;
    Dressing *dressing = track_dress(editor->draft.track, looks->site);
    dressing->look = look;
    drawing_free(&dressing->drawing);
    editor->touched = looks->site < SITE_RULE ? looks->site : 0;
    editor_commit(editor, NO_GESTURE);
    stage_pop(&looks->scene.app->stage);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Looks *looks = context;
    const Track *track = looks->editor->draft.track;
    Box row = {0};
    for (int i = 0; i < LOOK_COUNT - 1; i++) {
        Look look = (Look)(LOOK_SUITED + 1 + i);
        bool worn =
            track_dressing(track, looks->site)->drawing.count == 0 && look == track_look(track, looks->site);
        Id id = ui_id("builder.look.%d", i);
        row = i % LOOKS_ACROSS ? row : cut_top(column, column->w / LOOKS_ACROSS - LOOK_GAP, LOOK_GAP);
        Box place = box_column(row, i % LOOKS_ACROSS, LOOKS_ACROSS, LOOK_GAP);
        Touch touch = widget_tile(ui, id.text, place, worn);
        sprite_place(looks->scene.app->sprites, &ui->canvas, sprite_of_look(look),
                     ui_pixels(ui, box_inset(place, 4, 4)));
        if (worn) {
            ui_focus_by_default(ui, id.text);
        }
        if (touch.hovered || touch.focused) {
            widget_tip(ui, place, words_look(look));
        }
        if (touch.clicked) {
            wear(looks, look);
        }
    }
    cut_top(column, GAP - LOOK_GAP, 0);
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Looks *looks = context;
    App *app = looks->scene.app;
    RowButton buttons[] = {{"builder.draw", {_("Draw its picture"), ICON_PENCIL, BUTTON_PRIMARY}},
                           {"dialog.close", {_("Close")}}};
    int clicked = column_buttons_end(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == 0) {
        stage_replace(&app->stage, pad_scene(app, looks->editor, looks->site));
    } else if (clicked == 1 || dialog_dismissed(ui)) {
        stage_pop(&app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Change its look"), LOOKS_WIDTH, run_body, run_foot});
}

Scene *looks_scene(BuilderScreen *screen, int site) {
    Looks *looks = memory_new(1, sizeof *looks);
    *looks = (Looks){{"looks", screen->app, run, .is_dialog = true}, &screen->editor, site};
    return &looks->scene;
}
