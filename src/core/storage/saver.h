/* The one way to the disk: a request, which the saver's thread always finishes, in the order asked. What is
 * read there is therefore never older than what was sent there to be written. All these calls are for the
 * drawing thread. */
#ifndef SIG_STORAGE_SAVER_H
#define SIG_STORAGE_SAVER_H

#include "storage/shelf.h"

typedef struct Saver Saver;
typedef struct Request Request;
typedef void RequestStep(Request *request);
typedef void Release(void *data);

/* It owns what it carries, there and back. A step that keeps a part leaves NULL in its place. */
struct Request {
    RequestStep *run;  /* on the saver's thread; optional */
    RequestStep *then; /* afterwards, between two passes; optional */
    void *asker;       /* once it has been forgotten, `then` is not called */
    void *context;     /* borrowed */
    /* Not 0 for a file that is saved again and again. Each such request overtakes one that still waits, gets
     * the slot as the last write left it, and is kept for saver_retry if it fails. It outlives its asker, so
     * its `then` is always called, with the asker NULL if that has been forgotten. */
    int file;

    Shelf shelf;
    Slot slot;
    Phrase text;
    Record *game;
    Track *track;
    Slot *slots;
    int count;
    void *parcel; /* anything else */
    Release *release;

    Saved saved;
    Report report;
};

/* `wake` is called on the saver's thread after each request, and may be NULL. */
Saver *saver_new(void (*wake)(void));
/* Finishes every request first, but calls no `then`. */
void saver_free(Saver *saver);

void saver_send(Saver *saver, Request request);
/* Calls `then` for those that are done, and returns whether there were any. */
bool saver_follow(Saver *saver);
void saver_forget(Saver *saver, const void *asker);
/* Whether it has any still to do; and whether it has none to do or to follow. */
bool saver_is_busy(Saver *saver);
bool saver_is_idle(Saver *saver);
/* These hold up the frame. The second also follows, until nothing more is sent. */
void saver_wait(Saver *saver);
void saver_finish(Saver *saver);

/* A value for Request.file that no other has. */
int saver_new_file(Saver *saver);
/* Whether the last write of any such file failed; and the sending of those again. */
bool saver_has_unsaved(const Saver *saver);
void saver_retry(Saver *saver);

/* Steps for `run`, on the request's shelf and slot. */
RequestStep request_load, request_list, request_save, request_delete, request_restore;

#endif
