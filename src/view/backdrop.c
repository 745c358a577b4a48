#include "view/backdrop.h"

#include "rules/memory.h"

/* While plans come faster than this, as when the window is being resized, only sketches are made. */
#define SETTLE_SECONDS 0.12

typedef struct {
    SandPlan plan;
    Image image;
} Finishing;

static void finish(void *data, const atomic_bool *cancel) {
    Finishing *finishing = data;
    sand_paint(&finishing->image, &finishing->plan, SAND_FINISHED, cancel);
}

static void release(void *data) {
    image_free(&((Finishing *)data)->image);
    free(data);
}

static bool is_current(const Backdrop *backdrop, const Image *frame, const SandPlan *plan) {
    return backdrop->image.width == frame->width && backdrop->image.height == frame->height &&
           cache_key(0, plan, sizeof *plan) == cache_key(0, &backdrop->plan, sizeof *plan);
}

static void sketch(Backdrop *backdrop, const Ui *ui, SandPlan plan) {
    Image *image = &backdrop->image;
    /* One change of size is nearly always followed by another. */
    bool resized =
        image->pixels && (image->width != ui->canvas.image.width || image->height != ui->canvas.image.height);
    bool restless = resized || ui->now - backdrop->changed_at < 2 * SETTLE_SECONDS;
    job_drop(&backdrop->finishing);
    image_free(image);
    *image = image_new(ui->canvas.image.width, ui->canvas.image.height);
    sand_paint(image, &plan, resized ? SAND_ROUGH : SAND_SKETCH, NULL);
    backdrop->plan = plan;
    backdrop->finish_at = ui->now + (restless ? SETTLE_SECONDS : 0);
    backdrop->changed_at = ui->now;
}

static void follow_job(Backdrop *backdrop, Ui *ui) {
    Finishing *finished = job_result(backdrop->finishing);
    if (finished) {
        Image sketched = backdrop->image;
        backdrop->image = finished->image;
        finished->image = sketched;
        job_drop(&backdrop->finishing);
    } else if (backdrop->finish_at > ui->now) {
        ui_wake_at(ui, backdrop->finish_at);
    } else if (backdrop->finish_at > 0) {
        Finishing *finishing = memory_new(1, sizeof *finishing);
        *finishing = (Finishing){backdrop->plan, image_new(backdrop->image.width, backdrop->image.height)};
        backdrop->finishing = job_start(backdrop->jobs, finish, finishing, release);
        backdrop->finish_at = 0;
    }
}

void backdrop_draw(Backdrop *backdrop, Ui *ui, SandPlan plan) {
    if (ui->canvas.clip.w == 0) {
        return;
    }
    if (!is_current(backdrop, &ui->canvas.image, &plan)) {
        sketch(backdrop, ui, plan);
    }
    follow_job(backdrop, ui);
    paint_copy(&ui->canvas, &backdrop->image, 0, 0);
}

void backdrop_free(Backdrop *backdrop) {
    job_drop(&backdrop->finishing);
    image_free(&backdrop->image);
}
