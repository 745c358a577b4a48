/* The former names of what is in solo.h. */
#ifndef SIG_RULES_LONE_H
#define SIG_RULES_LONE_H

#include "rules/solo.h"

typedef SoloOdds LoneOdds;
#define lone_odds solo_odds

#endif
