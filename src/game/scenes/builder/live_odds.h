/* The odds of the track being built, kept up to date by jobs that each know more than the last. */
#ifndef SIG_SCENES_BUILDER_LIVE_ODDS_H
#define SIG_SCENES_BUILDER_LIVE_ODDS_H

#include "odds/forecast.h"
#include "platform/jobs.h"
#include "track/table_rules.h"

/* Start with the first three fields. */
typedef struct {
    Jobs *jobs;
    int players;
    TableRules rules; /* the table's, which a track with none of its own is raced by */
    Job *measuring;
    bool is_stale;
    Job *tuning;
    int wanted_minutes;
    Forecast forecast; /* until the first job ends, it is as it was before the edit */
} LiveOdds;

void live_odds_measure(LiveOdds *odds, const Course *course);
/* Takes in the job's answer, if it has come. */
void live_odds_poll(LiveOdds *odds);
/* Whether the forecast is still that of the track before its last edit. */
bool live_odds_are_stale(const LiveOdds *odds);
bool live_odds_is_playable(const LiveOdds *odds);
void live_odds_free(LiveOdds *odds);

#endif
