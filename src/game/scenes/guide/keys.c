/* The list of keyboard shortcuts. */
#include "app/page.h"
#include "scenes/scenes.h"

enum { KEYS_WIDTH = 190, KEY_HEIGHT = 25, MOST_SHORTCUTS = 24 };

typedef struct {
    const char *keys;
    const char *does;
} Shortcut;

typedef struct {
    const char *title;
    const char *scenes[2]; /* over these it comes first */
    Shortcut shortcuts[MOST_SHORTCUTS];
} Section;

static const Section SECTIONS[] = {
    {N_("Everywhere"),
     {"", ""},
     {{N_("Tab, arrows"), N_("Move the focus")},
      {N_("Enter"), N_("Choose what has the focus")},
      {N_("Esc"), N_("Go back")},
      {N_("Page Up, Page Down"), N_("Scroll")},
      {"Ctrl+Z, Ctrl+Y", N_("In a text: undo and redo")},
      {"F1", N_("Show this list")},
      {"F11", N_("Full screen")},
      {"Ctrl+M", N_("Mute")},
      {"Ctrl+Q", N_("Quit")}}},
    {N_("In play"),
     {"play", "pause"},
     {{N_("Space"), N_("Throw, or finish an animation")},
      {N_("Arrows, Enter"), N_("Pick a piece, then its hole")},
      {"Ctrl+Z", N_("Undo")},
      {"Ctrl+Y", N_("Redo")},
      {"A", N_("Throw for us")},
      {"V", N_("Enter or duel in a volley")},
      {N_("1 to 4"), N_("Pick an option on a card")},
      {"U", N_("Use the first thing on offer")},
      {"H", N_("Hint")},
      {"D", N_("Show each piece's danger in rows")},
      {"R", N_("Rules")},
      {"T", N_("Throws so far")},
      {N_("0 to 8"), N_("With real sticks: the faces that fell")}}},
    {N_("On a long track"),
     {"", ""},
     {{"Z", N_("Zoom in")},
      {"X", N_("Zoom out")},
      {"C", N_("Show the whole track")},
      {N_("Ctrl+arrows"), N_("Move the view")}}},
    {N_("In the builder"),
     {"builder", "together"},
     {{"B", N_("Go to the track")},
      {"T", N_("Go to the tray")},
      {"I", N_("Invent one")},
      {N_("Arrows, Enter"), N_("Pick a hole, then fill or change it")},
      {N_("Shift+arrows"), N_("Move the obstacle")},
      {"Ctrl+D", N_("Copy the obstacle")},
      {N_("Delete key"), N_("Remove the obstacle")},
      {N_("Shift+Page Down"), N_("Select the next obstacle too")},
      {"Ctrl+A", N_("Select every obstacle")},
      {N_("Insert, Shift+Delete"), N_("Add or remove a hole")},
      {"R", N_("Start a side road")},
      {N_("Alt+arrows"), N_("Bend the track")},
      {"+  −", N_("Lengthen or shorten the track")},
      {"H", N_("Show where pieces land")},
      {"Ctrl+Z", N_("Undo")},
      {"Ctrl+Y", N_("Redo")},
      {"F5", N_("Try it")},
      {"Ctrl+S", N_("Save")},
      {"Ctrl+P", N_("Share or print")},
      {"Ctrl+N", N_("New track")},
      {N_("Ctrl+Enter"), N_("Building together: end your turn")}}},
    {N_("Among tracks and saved games"),
     {"gallery", "games"},
     {{"F2", N_("Rename")},
      {N_("Delete key"), N_("Delete")},
      {"Ctrl+Z", N_("Bring back what was deleted")},
      {"Ctrl+E", N_("Edit the track")},
      {"Ctrl+D", N_("Duplicate the track")},
      {"Ctrl+C", N_("Copy the track as text")},
      {"Ctrl+V", N_("Paste a track")},
      {"Ctrl+S", N_("Share")},
      {"Ctrl+P", N_("Print")},
      {"Ctrl+N", N_("New track")},
      {"Ctrl+O", N_("Open the folder")}}},
    {N_("In a review"),
     {"review", ""},
     {{N_("Arrows"), N_("Step back and forward")},
      {N_("Home, End"), N_("Go to the start or the end")},
      {N_("Page Up, Page Down"), N_("Go to the previous or next mark")},
      {N_("Space"), N_("Play the game through, or stop")},
      {"T", N_("Try again")},
      {"W", N_("Why?")},
      {"S", N_("Show the better choice")},
      {"P", N_("Play on from here")}}},
};

typedef struct {
    Scene scene;
    int first; /* the section shown first */
} Keys;

static void draw_shortcut(Ui *ui, Box *column, Shortcut shortcut) {
    Type type = {16, INK, true, ALIGN_CENTRE};
    Box words = *column;
    Box cap = cut_start(&words, KEYS_WIDTH, 12);
    cap.h = KEY_HEIGHT;
    cap.w = least(cap.w, most(cap.h, text_width(ui, _(shortcut.keys), type) + 16));
    draw_rounded(ui, cap, 6, BRIGHT_PAPER);
    draw_outline(ui, cap, 6, 1, HAIRLINE);
    text_label(ui, box_inset(cap, 4, 0), _(shortcut.keys), type);
    text_flow(ui, &words, _(shortcut.does), TYPE_BODY, 0);
    cut_top(column, most(cap.h, words.y - column->y), 4);
}

static void draw_section(Ui *ui, Box *column, const Section *section) {
    column_heading(ui, column, _(section->title));
    for (int i = 0; i < MOST_SHORTCUTS && section->shortcuts[i].keys; i++) {
        draw_shortcut(ui, column, section->shortcuts[i]);
    }
    column_space(column);
}

static void draw_sections(void *context, Ui *ui, Box *column) {
    const Keys *keys = context;
    draw_section(ui, column, &SECTIONS[keys->first]);
    for (int i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (i != keys->first) {
            draw_section(ui, column, &SECTIONS[i]);
        }
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Keyboard shortcuts"), 620, draw_sections, .foot = dialog_close_foot});
}

Scene *keys_scene(App *app) {
    Keys *keys = memory_new(1, sizeof *keys);
    keys->scene = (Scene){"keys", app, run, .is_dialog = true};
    const char *under = stage_top(&app->stage)->name;
    for (int i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (strcmp(under, SECTIONS[i].scenes[0]) == 0 || strcmp(under, SECTIONS[i].scenes[1]) == 0) {
            keys->first = i;
        }
    }
    return &keys->scene;
}
