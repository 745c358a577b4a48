#include "track/scenery.h"

#include "base/memory.h"

static void *copy_list(const void *list, int count, size_t size) {
    return count > 0 ? memory_copy(list, (size_t)count * size) : NULL;
}

Drawing drawing_copy(const Drawing *drawing) {
    return (Drawing){drawing->count, copy_list(drawing->points, drawing->count, sizeof(PenPoint))};
}

void drawing_free(Drawing *drawing) {
    free(drawing->points);
    *drawing = (Drawing){0};
}

Scenery scenery_copy(const Scenery *scenery) {
    Scenery copy = *scenery;
    copy.painting = drawing_copy(&scenery->painting);
    copy.doodles = drawing_copy(&scenery->doodles);
    copy.stickers = copy_list(scenery->stickers, scenery->sticker_count, sizeof(Sticker));
    copy.pictures = copy_list(scenery->pictures, scenery->picture_count, sizeof(Drawing));
    for (int i = 0; i < scenery->picture_count; i++) {
        copy.pictures[i] = drawing_copy(&scenery->pictures[i]);
    }
    return copy;
}

void scenery_free(Scenery *scenery) {
    drawing_free(&scenery->painting);
    drawing_free(&scenery->doodles);
    for (int i = 0; i < scenery->picture_count; i++) {
        drawing_free(&scenery->pictures[i]);
    }
    free(scenery->pictures);
    free(scenery->stickers);
    *scenery = (Scenery){0};
}

PenPoint *drawing_add_stroke(Drawing *drawing, PenPoint pen, int count) {
    drawing->points = memory_resize(drawing->points, (size_t)drawing->count + (size_t)count, sizeof pen);
    PenPoint *stroke = drawing->points + drawing->count;
    for (int i = 0; i < count; i++) {
        stroke[i] = pen;
        stroke[i].starts = i == 0;
    }
    drawing->count += count;
    return stroke;
}

bool drawing_equal(const Drawing *a, const Drawing *b) {
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->points, b->points, (size_t)a->count * sizeof(PenPoint)) == 0);
}

int stroke_length(const Drawing *drawing, int first) {
    int end = first + 1;
    while (end < drawing->count && !drawing->points[end].starts) {
        end++;
    }
    return end - first;
}

bool scenery_add_sticker(Scenery *scenery, Sticker sticker) {
    if (scenery->sticker_count == MAX_STICKERS) {
        return false;
    }
    scenery->stickers = memory_resize(scenery->stickers, (size_t)scenery->sticker_count + 1, sizeof sticker);
    scenery->stickers[scenery->sticker_count++] = sticker;
    return true;
}

int scenery_add_picture(Scenery *scenery, Drawing drawing) {
    if (scenery->picture_count == MAX_OWN_PICTURES) {
        drawing_free(&drawing);
        return 0;
    }
    scenery->pictures = memory_resize(scenery->pictures, (size_t)scenery->picture_count + 1, sizeof drawing);
    scenery->pictures[scenery->picture_count] = drawing;
    return PICTURE_OWN + scenery->picture_count++;
}

void scenery_remove_sticker(Scenery *scenery, int index) {
    Sticker *sticker = &scenery->stickers[index];
    memmove(sticker, sticker + 1, (size_t)(--scenery->sticker_count - index) * sizeof *sticker);
}

void scenery_remove_picture(Scenery *scenery, int picture) {
    Drawing *drawing = &scenery->pictures[picture - PICTURE_OWN];
    drawing_free(drawing);
    memmove(drawing, drawing + 1,
            (size_t)(--scenery->picture_count - (picture - PICTURE_OWN)) * sizeof *drawing);
    for (int i = scenery->sticker_count - 1; i >= 0; i--) {
        if (scenery->stickers[i].picture == picture) {
            scenery_remove_sticker(scenery, i);
        } else if (scenery->stickers[i].picture > picture) {
            scenery->stickers[i].picture--;
        }
    }
}

const Drawing *scenery_picture(const Scenery *scenery, int picture) {
    return picture >= PICTURE_OWN ? &scenery->pictures[picture - PICTURE_OWN] : NULL;
}
