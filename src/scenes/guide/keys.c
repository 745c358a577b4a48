/* The list of keyboard shortcuts. */
#include "scenes/page.h"
#include "scenes/scenes.h"
#include "ui/scroll.h"

enum { KEYS_WIDTH = 190, KEY_HEIGHT = 29 };

/* A line with no keys is a heading. */
static const struct {
    const char *keys;
    const char *does;
} LINES[] = {{NULL, N_("Everywhere")},
             {N_("Tab, arrows"), N_("Move the focus")},
             {N_("Enter"), N_("Choose what has the focus")},
             {N_("Esc"), N_("Go back")},
             {N_("Page Up, Page Down"), N_("Scroll")},
             {N_("F1"), N_("Show this list")},
             {N_("F11"), N_("Full screen")},
             {N_("Ctrl+M"), N_("Mute")},
             {N_("Ctrl+Q"), N_("Quit")},
             {NULL, N_("In play")},
             {N_("Space"), N_("Throw, or finish an animation")},
             {N_("Arrows, Enter"), N_("Pick a piece, then its hole")},
             {N_("Ctrl+Z, Ctrl+Y"), N_("Undo and redo")},
             {N_("A"), N_("Throw for us")},
             {N_("H"), N_("Hint")},
             {N_("D"), N_("Show each piece's danger in rows")},
             {N_("R"), N_("Rules")},
             {N_("T"), N_("Throws so far")},
             {N_("0 to 6"), N_("With real sticks: the faces that fell")}};

typedef struct {
    Scene scene;
    Scroll scroll;
} Keys;

static void draw_line_of_keys(Ui *ui, Box *list, const char *keys, const char *does) {
    if (!keys) {
        text_label(ui, cut_top(list, KEY_HEIGHT + 6, 0), _(does), (Type){20, INDIGO, true, ALIGN_START});
        return;
    }
    Type type = {16, INK, true, ALIGN_CENTRE};
    Box row = cut_top(list, KEY_HEIGHT, 0);
    Box cap = box_inset(cut_start(&row, KEYS_WIDTH, 12), 0, 2);
    cap.w = least(cap.w, most(cap.h, text_width(ui, _(keys), type) + 16));
    draw_rounded(ui, cap, 6, BRIGHT_PAPER);
    draw_outline(ui, cap, 6, 1, HAIRLINE);
    text_label(ui, box_inset(cap, 4, 0), _(keys), type);
    text_label(ui, row, _(does), TYPE_BODY);
}

static void run(Scene *scene, Ui *ui) {
    Scroll *scroll = &((Keys *)scene)->scroll;
    Box inside = dialog_begin(ui, 620, 620, _("Keyboard shortcuts"));
    Box foot = cut_bottom(&inside, CONTROL_HEIGHT, 12);
    Box list = scroll_begin(ui, scroll, inside);
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        draw_line_of_keys(ui, &list, LINES[i].keys, LINES[i].does);
    }
    scroll_end(ui, "keys.scroll", scroll, list);
    ui_focus_by_default(ui, "dialog.close");
    if (widget_button_end(ui, "dialog.close", &foot, (Button){_("Close"), .style = BUTTON_PRIMARY}) ||
        dialog_dismissed(ui)) {
        stage_pop(&scene->app->stage);
    }
}

Scene *keys_scene(App *app) {
    Keys *keys = memory_new(1, sizeof *keys);
    keys->scene = (Scene){"keys", app, run, .is_dialog = true};
    return &keys->scene;
}
