/* The sand behind a scene. A new scene's is sketched at once, a changed board's by a job, and the finished
 * picture follows. A zoomed board or a resized window is at first stretched from what there is, until a job has
 * painted it afresh. */
#ifndef SIG_VIEW_BACKDROP_H
#define SIG_VIEW_BACKDROP_H

#include "platform/jobs.h"
#include "ui/ui.h"
#include "view/sand.h"

/* A picture of some of the sand, and the job that is painting a better one. */
typedef struct {
    Image image;
    Lens lens;
    Job *job;
    Camera camera; /* that showed the whole board when it was painted */
    uint64_t map_key;
    Scenery scenery; /* that it shows; owned */
    int lifted;
} SandView;

typedef enum { STEP_NONE, STEP_SKETCH, STEP_FINISH } SandStep;

/* Start with its first two fields. */
typedef struct {
    Jobs *jobs;
    Sprites *sprites;
    uint64_t frame_key; /* of the window, and where things lie in it */
    uint64_t key;       /* of the whole plan */
    Point window;
    bool undug;
    SandView whole;
    SandView close;
    SandStep next;
    bool finishing; /* the whole's job is for the finished picture */
    bool close_is_stale;
    double finish_at;
    double changed_at;
    Lettering *lettering;
    uint64_t lettering_key;
} Backdrop;

/* Covers the whole window. Paint and stickers that its picture still lacks are drawn flat over it. */
void backdrop_draw(Backdrop *backdrop, Ui *ui, SandPlan plan);
void backdrop_free(Backdrop *backdrop);

#endif
