/* The sites that make up one invention: an obstacle with the thing that it gives, the deck that it draws from,
 * the rule that spends that thing, and the goal that counts it. */
#ifndef SIG_EDITOR_KIN_H
#define SIG_EDITOR_KIN_H

#include "track/track.h"

typedef struct {
    bool has[SITE_COUNT];
} SiteFlags;

/* The goal is always there, and the hunter if it can wake. */
bool site_exists(const Course *course, int site);
/* Adds the site and its kin to the set, and takes out whatever no longer exists. */
void kin_gather(const Course *course, int site, SiteFlags *kin);

#endif
