#include "scenes/gallery/gallery.h"

#include "app/page.h"
#include "scenes/picture/legend.h"
#include "words/track_words.h"

enum { DETAILS_WIDTH = 330, NARROW_DETAILS = 300, LABELLED_HEADER = 1000, PLAY_HEIGHT = 42, ROW = 34 };
enum { RELIST_SECONDS = 2 };

typedef struct {
    const char *id;
    Button button;
    SDL_Keycode key;
    Modifiers with;
    GalleryAct *act;
} Command;

static void run_command(Gallery *gallery, Ui *ui, Box box, Command command) {
    if (widget_button(ui, command.id, box, command.button) ||
        (!command.button.disabled && ui_key(ui, command.key, command.with))) {
        gallery_do(gallery, command.act);
    }
}

static void build_new(Gallery *gallery) {
    App *app = gallery->scene.app;
    app->settings.draft_file[0] = '\0';
    app->settings_changed = true;
    stage_push(&app->stage, builder_scene(app, NULL, (Slot){0}));
}

static void run_header(Gallery *gallery, Ui *ui, Box row) {
    const Command commands[] = {

        {"gallery.folder", {_("Open the folder"), .icon = ICON_FOLDER}, SDLK_o, WITH_CTRL, gallery_open_folder},
        {"gallery.paste",
         {_("Paste"), ICON_COPY, .tip = _("Add a track that a friend sent as text.")},
         SDLK_v,
         WITH_CTRL,
         gallery_paste},
        {"gallery.new", {_("New track"), .icon = ICON_PLUS}, SDLK_n, WITH_CTRL, build_new},
    };
    bool labelled = row.w >= LABELLED_HEADER;

    Box boxes[COUNT_OF(commands)];
    for (int i = COUNT_OF(commands) - 1; i >= 0; i--) {
        bool bare = !labelled && commands[i].act == gallery_open_folder;
        boxes[i] = cut_end(&row, bare ? row.h : widget_button_width(ui, commands[i].button), GAP);
    }
    if (page_header(ui, &row, gallery->use == GALLERY_PICK ? _("Choose a track") : _("Tracks"))) {
        stage_pop(&gallery->scene.app->stage);
    }
    for (int i = 0; i < COUNT_OF(commands); i++) {
        run_command(gallery, ui, boxes[i], commands[i]);
    }
}

static void run_commands(Gallery *gallery, Ui *ui, Box box) {
    bool broken = !gallery->track;
    bool own = gallery_is_own(gallery);
    const Command commands[] = {
        {"gallery.edit",
         {own ? _("Edit") : _("Edit a copy"), ICON_PENCIL, .disabled = broken},
         SDLK_e,
         WITH_CTRL,
         gallery_edit},
        {"gallery.duplicate",
         {_("Duplicate"), ICON_PLUS, .disabled = broken},
         SDLK_d,
         WITH_CTRL,
         gallery_duplicate},
        {"gallery.rename",
         {_("Rename"), ICON_BOOK, .disabled = broken || !own},
         SDLK_F2,
         WITH_NOTHING,
         gallery_rename},
        {"gallery.delete",
         {_("Delete"), ICON_BIN, .disabled = !own},
         SDLK_DELETE,
         WITH_NOTHING,
         gallery_delete},
        {"gallery.share",
         {_("Share"), ICON_SHARE, .disabled = broken, .tip = _("Send it to a friend.")},
         SDLK_s,
         WITH_CTRL,
         gallery_share},
        {"gallery.print",
         {_("Print"), ICON_PICTURE, .disabled = broken,
          .tip = _("Make sheets to play on with real stones, or a picture.")},
         SDLK_p,
         WITH_CTRL,
         gallery_print},
    };
    Button play = {gallery->use == GALLERY_PICK ? _("Choose this track") : _("Play"), ICON_PLAY, BUTTON_PRIMARY,
                   !gallery_can_play(gallery), .size = 20};
    if (widget_button(ui, "gallery.play", cut_top(&box, PLAY_HEIGHT, GAP), play)) {
        gallery_do(gallery, gallery_play);
    }
    if (ui_key(ui, SDLK_c, WITH_CTRL)) {
        gallery_do(gallery, gallery_copy);
    }
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Command command = commands[i];
        command.button.size = TEXT_SMALL + 1;
        run_command(gallery, ui, box_column(box_row(box, i / 2, 3, 6), i % 2, 2, 6), command);
    }
}

static void run_details(Gallery *gallery, Ui *ui, Box box) {
    const Track *track = gallery->track;
    box = widget_panel(ui, box);
    Box commands = cut_bottom(&box, PLAY_HEIGHT + GAP + 3 * ROW + 12, MARGIN);
    Box content = scroll_begin(ui, &gallery->details, box);
    text_flow(ui, &content, track ? words_track_name(track) : _("This file is broken"), TYPE_HEADING, 0);
    if (track) {
        text_flow(ui, &content, legend_byline(track).text, TYPE_NOTE, GAP);
        column_text(ui, &content, words_of_track(track->scenery.story), (Type){TEXT_SMALL + 1, INDIGO});
    }
    const char *trouble = *gallery_flaw(gallery) ? gallery_flaw(gallery) : gallery->trouble.text;
    if (*trouble) {
        text_flow(ui, &content, trouble, (Type){TEXT_SMALL + 1, .colour = CLAY}, GAP);
    }
    if (track) {
        text_flow(ui, &content, gallery->rules.text, (Type){.size = TEXT_SMALL}, GAP);
        for (int site = legend_next(track, 0, LEGEND_OPEN); site && content.y < box.y + 2 * box.h;
             site = legend_next(track, site, LEGEND_OPEN)) {
            float height = legend_height(ui, content.w, track, site);
            legend_draw(ui, gallery->scene.app->sprites, cut_top(&content, height, 0), track, site);
        }
    }
    scroll_end(ui, "gallery.details", &gallery->details, content);
    run_commands(gallery, ui, commands);
}

static void run_undo_bar(Gallery *gallery, Ui *ui, Box box) {
    Command undo = {
        "gallery.restore", {_("Undo"), ICON_UNDO, .style = BUTTON_PRIMARY}, SDLK_z, WITH_CTRL, gallery_restore};
    int count = gallery->deleted_count;
    draw_card(ui, box, PAPER);
    box = box_inset(box, MARGIN, GAP);
    run_command(gallery, ui, cut_end(&box, widget_button_width(ui, undo.button), GAP), undo);
    text_label(ui, box, phrase(ngettext("%d track was deleted.", "%d tracks were deleted.", count), count).text,
               TYPE_BODY);
}

/* A track that has just been written is the newest, and is the one to show. */
static void show_again(Request *request) {
    Gallery *gallery = request->asker;
    const Library *library = &gallery->library;
    uint64_t newest = library->own_count ? library->exhibits[0].slot.stamp : 0;
    if (gallery->selected >= 0) {
        request->shelf = library->exhibits[gallery->selected].shelf;
        request->slot = library->exhibits[gallery->selected].slot;
    }
    gallery_show(request);
    if (library->own_count && library->exhibits[0].slot.stamp != newest) {
        gallery_select(gallery, 0);
    }
}

static void resume(Scene *scene) {
    stage_await(&scene->app->stage, gallery_listing((Gallery *)scene, show_again, SHELF_TRACKS, (Slot){0}));
}

static void show_if_changed(Request *request) {
    Gallery *gallery = request->asker;
    gallery->listing = false;
    if (stage_top(&gallery->scene.app->stage) == &gallery->scene &&
        library_differs(&gallery->library, request->parcel)) {
        show_again(request);
    }
}

/* Files put in the folder from outside show up when the pointer comes back, so nothing polls while it is away.
 */
static void notice_new_files(Gallery *gallery, const Ui *ui) {
    if (ui_input(ui) == INPUT_MOTION && ui->now > gallery->listed_at + RELIST_SECONDS && !gallery->listing) {
        gallery->listed_at = ui->now;
        gallery->listing = true;
        saver_send(gallery->scene.app->saver,
                   gallery_listing(gallery, show_if_changed, SHELF_TRACKS, (Slot){0}));
    }
}

static void run(Scene *scene, Ui *ui) {
    Gallery *gallery = (Gallery *)scene;
    Box area = page_area(ui);
    Box header = cut_top(&area, PAGE_HEADER, 14);
    Box details = cut_end(&area, area.w >= LABELLED_HEADER ? DETAILS_WIDTH : NARROW_DETAILS, GAP);
    backdrop_draw(&scene->app->backdrop, ui, (SandPlan){0});
    notice_new_files(gallery, ui);

    ui_focus_by_default(ui, "gallery.grid");
    Box undo_bar = gallery->deleted_count ? cut_bottom(&area, CONTROL_HEIGHT + 2 * GAP, 12) : (Box){0};
    gallery_run_grid(gallery, ui, area);
    if (undo_bar.h > 0) {
        run_undo_bar(gallery, ui, undo_bar);
    }
    if (gallery->selected >= 0) {
        run_details(gallery, ui, details);
    }
    run_header(gallery, ui, header);
}

static void close_gallery(Scene *scene) {
    Gallery *gallery = (Gallery *)scene;

    library_free(&gallery->library);
    track_free(gallery->track);
}

static void show_first(Request *request) {
    Gallery *gallery = request->asker;
    gallery_show(request);
    if (gallery->use == GALLERY_PICK && !*request->slot.name) {
        gallery_select(gallery, gallery->library.own_count);
    }
    stage_await(&gallery->scene.app->stage, (Request){0}); /* so that it opens with its details */
}

static Scene *open_on(App *app, GalleryUse use, Picking *picking, Shelf shelf, const char *file) {
    Gallery *gallery = memory_new(1, sizeof *gallery);
    *gallery = (Gallery){{"gallery", app, run, close_gallery, .resume = resume},
                         use,
                         {app->jobs, .sprites = app->sprites},
                         .selected = 0};
    gallery->picking = picking;
    gallery->library.rules = picking ? picking->rules : app->settings.rules;
    stage_await(&app->stage, gallery_listing(gallery, show_first, shelf, slot_named(file)));
    return &gallery->scene;
}

Scene *gallery_scene(App *app, GalleryUse use, Picking *picking) {
    return open_on(app, use, picking, app->settings.track_shelf,
                   use == GALLERY_PICK ? app->settings.track_file : "");
}

Scene *gallery_scene_at(App *app, Shelf shelf, const Slot *slot) {
    return open_on(app, GALLERY_BROWSE, NULL, shelf, slot->name);
}
