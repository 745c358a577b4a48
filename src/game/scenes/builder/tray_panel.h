/* The tray of ready obstacles, in three pages: the simple ones, the clever ones and the user's own. */
#ifndef SIG_SCENES_BUILDER_TRAY_PANEL_H
#define SIG_SCENES_BUILDER_TRAY_PANEL_H

#include "app/app.h"
#include "scenes/builder/track_view.h"

typedef enum { PAGE_SIMPLE, PAGE_CLEVER, PAGE_MINE } TrayPage;
/* What the buttons at its foot ask for. */
typedef enum { TRAY_IDLE, TRAY_INVENTS, TRAY_WANTS_IDEAS } TrayWish;

/* Start with the first field. */
typedef struct {
    App *app;
    TrayPage page;
    Editor *editor; /* borrowed */
    int unwanted;   /* the invention that the user is being asked about */
    const Track *inventions;
} TrayPanel;

/* Starts to read the user's inventions, which then become the editor's. */
void tray_panel_open(TrayPanel *tray, Editor *editor);
void tray_panel_close(TrayPanel *tray);
TrayWish tray_panel_run(TrayPanel *tray, Ui *ui, Box box, Editor *editor, const TrackView *view);
/* Keeps the selected obstacle among the inventions. */
void tray_panel_keep(TrayPanel *tray, const Editor *editor);
/* Sends the keyboard to the page's first obstacle. */
void tray_panel_focus(const TrayPanel *tray, Ui *ui);

#endif
