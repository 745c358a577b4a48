/* How large the window is, and how large it should open on a given screen. In the desktop's units. */
#ifndef SIG_PLATFORM_PLACEMENT_H
#define SIG_PLATFORM_PLACEMENT_H

#include <stdbool.h>

typedef struct {
    int width; /* when neither maximised nor full screen */
    int height;
    bool maximised;
    bool full_screen;
} Placement;

/* Enough for a title bar and borders. Their size is not known until the window is up. */
int placement_frame_height(int room_height);
/* `room` is the screen less its panels. The default size grows with a large screen; any size shrinks to leave
 * room for the frame; and a screen too small for the least window is filled. */
Placement placement_fit(Placement wanted, int room_width, int room_height, float scaling);

#endif
