/* Lets a test that drives the real window see where things are. If SIG_PROBE names a file, each frame rewrites
 * it with the lines "scene NAME", "inputs N", "busy 0|1", "focus ID", "notice TEXT" and "spot ID X Y W H". */
#ifndef SIG_APP_PROBE_H
#define SIG_APP_PROBE_H

#include "app/loop.h"

void probe_write(const Loop *loop);

#endif
