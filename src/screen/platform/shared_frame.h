/* A frame in memory that the X server shares, and that outlasts a change of size. SDL's own is made anew for
 * each size, and the system then takes longer to provide its pages than Sig takes to paint them. */
#ifndef SIG_PLATFORM_SHARED_FRAME_H
#define SIG_PLATFORM_SHARED_FRAME_H

#include <SDL_video.h>

#include "platform/damage.h"
#include "platform/image.h"

typedef struct SharedFrame SharedFrame;

/* NULL unless the window is on an X server of this machine, with pixels like ours. */
SharedFrame *shared_frame_open(SDL_Window *window);
/* NULL is ignored. */
void shared_frame_close(SharedFrame *shared);
/* Empty if the memory cannot be had. */
Image shared_frame_sized(SharedFrame *shared, int width, int height);
/* Returns when the server has read it, or with false when it has refused. */
bool shared_frame_show(SharedFrame *shared, const Damage *damage);
/* Gives back the memory that only a larger size needed. */
void shared_frame_trim(SharedFrame *shared);

#endif
