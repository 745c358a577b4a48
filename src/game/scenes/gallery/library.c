#include "scenes/gallery/library.h"

#include "base/memory.h"
#include "odds/forecast.h"
#include "platform/refcount.h"
#include "view/board.h"
#include "view/sand.h"
#include "words/track_words.h"

enum { GLANCE_GAMES = 1500, GLANCE_BUDGET = 200000, KEPT_BEYOND_VIEW = 24 };

typedef struct {
    Exhibit exhibit;
    Sprites *sprites;
    int width;
    int height;
    TableRules rules;
} Glancing;

static void free_glance(Exhibit *exhibit) {
    if (exhibit->glance) {
        image_free(&exhibit->glance->picture);
    }
    free(exhibit->glance);
    exhibit->glance = NULL;
}

static void release(void *data) {
    free_glance(&((Glancing *)data)->exhibit);
    free(data);
}

static void paint_picture(Image *image, const Track *track, Sprites *sprites, const atomic_bool *cancel) {
    Canvas canvas = canvas_of(*image);
    BoardShape shape = {0};
    if (track) {
        shape_lay_out(&shape, shape_track_plan(track, box_inset(canvas.clip, 2, 2)));
    }
    Fonts *fonts = shape.scenery.writing_count > 0 ? fonts_open() : NULL;
    Lettering *writing = fonts ? lettering_new(fonts, &shape.scenery) : NULL;
    sand_paint(image, &(SandPlan){track ? &shape : NULL, .lettering = writing, .sprites = sprites},
               SAND_FINISHED, cancel);
    refcount_drop(writing);
    if (fonts) {
        fonts_close(fonts);
    }
    if (track) {
        board_draw_track(sprites, &canvas, &shape, track, (Stir){0});
    }
}

static void take_glance(void *data, const atomic_bool *cancel) {
    Glancing *glancing = data;
    Report report = {0};
    Slot slot = glancing->exhibit.slot;
    Track *track = shelf_load(glancing->exhibit.shelf, &slot, &report).track;
    Glance *glance = glancing->exhibit.glance = memory_new(1, sizeof *glance);
    glance->broken = !track;
    glance->picture = image_new(glancing->width, glancing->height);
    paint_picture(&glance->picture, track, glancing->sprites, cancel);
    if (track) {
        Forecast forecast;
        table_rules_apply(glancing->rules, &track->course);
        forecast_run(&track->course,
                     &(Trial){GLANCE_PLAYERS, GLANCE_GAMES, GLANCE_BUDGET, 1, cancel, .lengths_only = true},
                     &forecast);
        utf8_copy(glance->name, sizeof glance->name, track->name);
        utf8_copy(glance->author, sizeof glance->author, track->author);
        glance->flaw = words_flaw(&forecast.solo);
        glance->minutes = forecast.mean_minutes;
    }
    track_free(track);
}

int library_find(const Library *library, Shelf shelf, const char *file) {
    for (int i = 0; i < library->count; i++) {
        if (library->exhibits[i].shelf == shelf && strcmp(library->exhibits[i].slot.name, file) == 0) {
            return i;
        }
    }
    return -1;
}

/* Moves a glance to the exhibit of the same file, if that has not changed since. */
static void hand_over(Library *library, Exhibit *from) {
    int index = from->glance ? library_find(library, from->shelf, from->slot.name) : -1;
    if (index >= 0 && library->exhibits[index].slot.stamp == from->slot.stamp) {
        free_glance(&library->exhibits[index]);
        library->exhibits[index].glance = from->glance;
        from->glance = NULL;
    }
    free_glance(from);
}

static void add_shelf(Library *library, Shelf shelf) {
    Slot *slots = NULL;
    int count = shelf_list(shelf, &slots);
    library->exhibits =
        memory_resize(library->exhibits, (size_t)library->count + (size_t)count, sizeof(Exhibit));
    for (int i = 0; i < count; i++) {
        library->exhibits[library->count++] = (Exhibit){shelf, slots[i], NULL};
    }
    free(slots);
}

static void mark_edited(Library *library) {
    Slot *drafts = NULL;
    int count = shelf_list(SHELF_DRAFTS, &drafts);
    for (int i = 0; i < count; i++) {
        int index = library_find(library, SHELF_TRACKS, drafts[i].name);
        if (index >= 0) {
            library->exhibits[index].edited = true;
        }
    }
    free(drafts);
}

void library_list(Library *listed) {
    add_shelf(listed, SHELF_TRACKS);
    listed->own_count = listed->count;
    mark_edited(listed);
    add_shelf(listed, SHELF_SHIPPED_TRACKS);
}

bool library_differs(const Library *library, const Library *listed) {
    bool differs = listed->own_count != library->own_count;
    for (int i = 0; i < library->own_count && !differs; i++) {
        const Slot *old = &library->exhibits[i].slot;
        const Slot *now = &listed->exhibits[i].slot;
        differs = now->stamp != old->stamp || strcmp(now->name, old->name) != 0;
    }
    return differs;
}

void library_take(Library *library, Library *listed) {
    for (int i = 0; i < library->count; i++) {
        hand_over(listed, &library->exhibits[i]);
    }
    free(library->exhibits);
    library->exhibits = listed->exhibits;
    library->count = listed->count;
    library->own_count = listed->own_count;
    *listed = (Library){0};
}

void library_free(Library *library) {
    job_drop(&library->glancing);
    for (int i = 0; i < library->count; i++) {
        free_glance(&library->exhibits[i]);
    }
    free(library->exhibits);
}

void library_attend(Library *library, int first, int last, int width, int height) {
    Glancing *done = job_result(library->glancing);
    if (done) {
        hand_over(library, &done->exhibit);
        job_drop(&library->glancing);
    }
    for (int i = 0; i < library->count; i++) {
        Exhibit *exhibit = &library->exhibits[i];
        bool current = exhibit->glance && exhibit->glance->picture.width == width &&
                       exhibit->glance->picture.height == height;
        if (i < first - KEPT_BEYOND_VIEW || i > last + KEPT_BEYOND_VIEW) {
            free_glance(exhibit);
        } else if (i >= first && i <= last && !current && !library->glancing) {
            Glancing *glancing = memory_new(1, sizeof *glancing);
            *glancing = (Glancing){
                {exhibit->shelf, exhibit->slot, NULL}, library->sprites, width, height, library->rules};
            library->glancing = job_start(library->jobs, take_glance, glancing, release);
        }
    }
}
