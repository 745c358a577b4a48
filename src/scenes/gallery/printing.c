/* Exports the picture without a stall: the sand and the file are jobs, and only the lettering, which needs the
 * fonts, is done on the drawing thread between them. */
#include "scenes/gallery/gallery.h"
#include "scenes/picture/picture.h"
#include "system/directory.h"

typedef struct {
    Picture picture;
    Track *track;
    Path folder;
    Path path;
    bool lettered;
    Report report;
} Printing;

static void release(void *data) {
    Printing *printing = data;
    image_free(&printing->picture.image);
    free(printing->track);
    free(printing);
}

static void paint_sand(void *data, const atomic_bool *cancel) {
    picture_paint_sand(&((Printing *)data)->picture, cancel);
}

static void write_file(void *data, const atomic_bool *cancel) {
    (void)cancel;
    Printing *printing = data;
    directory_make(printing->folder.text);
    picture_write(&printing->picture, printing->path.text, &printing->report);
}

void gallery_print(Gallery *gallery) {
    if (!gallery->track || gallery->printing) {
        return;
    }
    App *app = gallery->scene.app;
    Printing *printing = memory_new(1, sizeof *printing);
    const char *file = gallery->slot.name;
    const char *dot = strrchr(file, '.');
    printing->track = track_clone(gallery->track);
    printing->picture = picture_plan(printing->track, NULL, 0, 0);
    printing->folder = path_join(folders_user(FOLDER_DATA).text, "pictures");
    printing->path = path_join(printing->folder.text,
                               phrase("%.*s.png", (int)(dot ? (size_t)(dot - file) : strlen(file)), file).text);
    gallery->printing = job_start(app->jobs, paint_sand, printing, release);
}

void gallery_follow_printing(Gallery *gallery, Fonts *fonts) {
    App *app = gallery->scene.app;
    Printing *done = job_result(gallery->printing);
    if (done && !done->lettered) {
        Printing *next = memory_new(1, sizeof *next);
        picture_letter(&done->picture, fonts, app->sprites, &done->report);
        *next = *done;
        *done = (Printing){0};
        next->lettered = true;
        job_drop(&gallery->printing);
        gallery->printing = job_start(app->jobs, write_file, next, release);
    } else if (done) {
        notices_report(&app->notices, &done->report);
        if (!*done->report.error.text) {
            notices_tell(&app->notices,
                         phrase(_("The picture is saved as %s"), phrase_isolate(done->path.text).text).text);
            desktop_open_folder(done->folder.text);
        }
        job_drop(&gallery->printing);
    }
}
