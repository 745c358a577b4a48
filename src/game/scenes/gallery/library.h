/* Every track on the two shelves. Listing reads no file: a track is read, measured and pictured by a job when
 * it comes into view, and its picture is dropped again when it is far from it. */
#ifndef SIG_SCENES_GALLERY_LIBRARY_H
#define SIG_SCENES_GALLERY_LIBRARY_H

#include "platform/jobs.h"
#include "storage/shelf.h"
#include "track/table_rules.h"
#include "view/sprites.h"

enum { GLANCE_PLAYERS = 4 };

/* A track at a glance. */
typedef struct {
    char name[NAME_SIZE];
    char author[NAME_SIZE];
    bool broken;
    Phrase flaw;    /* why it cannot be played; empty if it can */
    double minutes; /* for GLANCE_PLAYERS */
    Image picture;
} Glance;

typedef struct {
    Shelf shelf;
    Slot slot;
    Glance *glance; /* NULL until it has been made */
    bool edited;    /* the builder holds changes to it that are not saved yet */
} Exhibit;

/* Start with the first two fields. The user's tracks come first, newest first. */
typedef struct {
    Jobs *jobs;
    Sprites *sprites;
    Exhibit *exhibits;
    int count;
    int own_count;
    Job *glancing;
    TableRules rules; /* the table's, by which the tracks are measured */
} Library;

/* Lists the shelves into a library of {0}, for the saver to bring back. */
void library_list(Library *listed);
/* Whether the user's shelf has changed between the two. */
bool library_differs(const Library *library, const Library *listed);
/* Takes the exhibits of `listed`, keeping the glances of files that have not changed. */
void library_take(Library *library, Library *listed);
void library_free(Library *library);
/* -1 if it is not there. */
int library_find(const Library *library, Shelf shelf, const char *file);
/* Sees to it that the exhibits from `first` to `last` get glances, with pictures of this size in pixels. */
void library_attend(Library *library, int first, int last, int width, int height);

#endif
