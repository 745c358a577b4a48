/* The user's own obstacles, kept for the tray. Their file is an ordinary track on which they stand in a row,
 * midway along, so that a jump has room to keep its length. */
#ifndef SIG_EDITOR_INVENTIONS_H
#define SIG_EDITOR_INVENTIONS_H

#include "formats/report.h"
#include "track/track.h"

enum { MAX_INVENTIONS = 18, FIRST_INVENTION = (MAX_HOLES - MAX_INVENTIONS) / 2 };

typedef enum { KEPT_NOW, KEPT_BEFORE, KEPT_NO_ROOM, KEPT_FAILED } Kept;

/* Never NULL; the caller frees it. The inventions are in the holes from FIRST_INVENTION on. A damaged file is
 * set aside. */
Track *inventions_load(Report *report);
int inventions_count(const Track *inventions);
/* These change the file as it now is, so that two copies of Sig keep each other's. */
Kept inventions_keep(const Track *track, int hole, Report *report);
bool inventions_forget(const Track *inventions, int hole, Report *report);

#endif
