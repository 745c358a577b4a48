/* Track and game files, as text and on disk. See docs/files.md. All of this is safe on any thread. */
#ifndef SIG_FORMATS_DOCUMENT_H
#define SIG_FORMATS_DOCUMENT_H

#include "formats/report.h"
#include "record/record.h"

/* A file's content decides what it is. One of the two is set, or neither after a failure. The caller owns it.
 */
typedef struct {
    Track *track; /* may be unplayable */
    Record *game;
} Document;

enum { MAX_FILE_SIZE = 8 << 20 };

/* `origin` names the text in messages. */
Document document_parse(const char *bytes, size_t size, const char *origin, Report *report);
Document document_load(const char *path, Report *report);
/* As document_load, and `state` gets that of the very file that was read. */
Document document_load_state(const char *path, FileState *state, Report *report);
void document_free(Document *document);

/* JSON for the caller to free(). */
char *document_track_text(const Track *track);
char *document_game_text(const Record *record);
/* A line on what it is and what to do with it, and then its code (formats/code.h). */
char *document_track_message(const Track *track);
/* Writes such text to a path of the user's choice, atomically. */
bool document_write(const char *path, const char *text, Report *report);

#endif
