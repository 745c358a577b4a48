#include "app/probe.h"

#include "system/os.h"

static void describe(const Loop *loop, FILE *file) {
    const Ui *ui = loop->ui;
    const Notices *notices = &loop->app->notices;
    fprintf(file, "scene %s\ninputs %d\nbusy %d\nfocus %s\nsize %dx%d\n", stage_top(&loop->app->stage)->name,
            loop->inputs, loop->stale || loop->moving || loop->working, ui->focus.text, ui->canvas.image.width,
            ui->canvas.image.height);
    for (int i = 0; i < notices->count; i++) {
        fprintf(file, "notice %s\n", notices->items[i].text.text);
    }
    for (const Spot *spot = ui->spots.items; spot < ui->spots.items + ui->spots.count; spot++) {
        Point centre = box_centre(spot->seen);
        if (spot->seen.w > 0 && spot->seen.h > 0) {
            fprintf(file, "spot %s %d %d %d %d\n", spot->id.text, (int)centre.x, (int)centre.y,
                    (int)spot->seen.w, (int)spot->seen.h);
        }
    }
}

/* It waits for the saver, so that the files are as the probe says. */
void probe_write(const Loop *loop) {
    if (!saver_is_idle(loop->app->saver) || loop_is_waiting(loop)) {
        return;
    }
    const char *path = getenv("SIG_PROBE");
    if (!path) {
        return;
    }
    Phrase draft = phrase("%s.new", path);
    FILE *file = fopen(draft.text, "wb");
    if (file) {
        describe(loop, file);
        fclose(file);
        os_rename(draft.text, path);
    }
}
