/* The one thread that does the disk's work, in the order asked, so that the drawing thread never waits for it.
 * What is read there is therefore never older than what was sent there to be written. */
#ifndef SIG_STORAGE_SAVER_H
#define SIG_STORAGE_SAVER_H

#include <stdbool.h>

typedef struct Saver Saver;
typedef struct Errand Errand;
typedef void ErrandRun(void *data);
typedef void Release(void *data);

/* `wake` is called on the saver's thread after each errand, and may be NULL. */
Saver *saver_new(void (*wake)(void));
/* Finishes every errand first. */
void saver_free(Saver *saver);
bool saver_is_busy(Saver *saver);
/* Returns when every errand is done. */
void saver_wait(Saver *saver);

/* `release` frees `data` once the errand is both done and dropped, on either thread. It may be NULL. */
Errand *errand_start(Saver *saver, ErrandRun *run, void *data, Release *release);
/* The errand's data once it is done; NULL until then, and for a NULL errand. */
void *errand_result(const Errand *errand);
/* Returns when this errand is done. */
void errand_wait(Saver *saver, const Errand *errand);
/* Sets *errand to NULL, which it may already be. Unlike a job, a dropped errand is still done. */
void errand_drop(Errand **errand);

#endif
