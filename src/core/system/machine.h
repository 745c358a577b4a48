/* What this machine has to offer. */
#ifndef SIG_SYSTEM_MACHINE_H
#define SIG_SYSTEM_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The first call of a program. Returns whether what it prints can be read anywhere. */
bool machine_start(void);
int machine_cores(void);
uint64_t machine_memory(void);
/* Seconds on a clock that only runs forward. */
double machine_seconds(void);
/* A number that differs at each call and each launch, to seed a game with. */
uint64_t machine_seed(void);
/* Makes the calling thread give way to the one that draws. */
void machine_lower_priority(void);
/* Has the system provide all the pages of a new block at once, which is quicker than one fault for each. */
void machine_provide_pages(void *block, size_t size);
/* Whether a large block goes back to the system as soon as it is freed, which makes the next one slower. */
void machine_spare_memory(bool sparing);
/* Gives the system the pages of what has been freed. */
void machine_return_memory(void);
/* In the desktop's file manager. */
bool machine_show_folder(const char *path);
/* Windows keeps the thread of a window for as long as its border, title or menu is held. This has it call
 * `turn` meanwhile, once a frame, from within the wait for input. NULL ends that. */
void machine_while_held(void (*turn)(void *), void *context);
/* Sends standard error nowhere, until the returned value is given to machine_restore_errors. */
int machine_hush_errors(void);
void machine_restore_errors(int saved);

#endif
