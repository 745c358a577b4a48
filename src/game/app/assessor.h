/* Has finished games assessed in the background, and tells the ledger. */
#ifndef SIG_APP_ASSESSOR_H
#define SIG_APP_ASSESSOR_H

#include "app/stage.h"
#include "platform/jobs.h"

/* With more under way, the oldest is given up until its game is next opened. */
enum { MAX_ASSESSMENTS = 4 };

/* Start with {0}. */
typedef struct {
    Job *jobs[MAX_ASSESSMENTS];
    uint64_t games[MAX_ASSESSMENTS];
    int next;
} Assessor;

/* Does nothing unless the ledger has the game's result, and lacks its assessment. `file` may be empty. */
void assessor_begin(App *app, const Record *record, const char *file);
/* Call it before each frame. */
void assessor_follow(App *app);
void assessor_free(Assessor *assessor);

#endif
