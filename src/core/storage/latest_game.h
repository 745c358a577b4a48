/* The games that Continue, a match and the journey go back to. */
#ifndef SIG_STORAGE_LATEST_GAME_H
#define SIG_STORAGE_LATEST_GAME_H

#include "storage/saver.h"

/* The unfinished game in *slot, whose name may be empty, or else the newest of the recent ones. For
 * record_free, with its slot in *slot; NULL if there is none. A damaged file is set aside, and `damage` says
 * so. If the game in *slot is over, it goes to *finished, for record_free. */
Record *latest_game(Slot *slot, Phrase *damage, Record **finished);

/* Reads the game that is kept under the slot's name. NULL, with no trouble, if there is none, as there no
 * longer is once a damaged one has been set aside; the report's error then says where. */
RequestStep request_kept_game;

#endif
