/* An image as the bytes of a PNG file. Safe on any thread. */
#ifndef SIG_PLATFORM_PNG_FILE_H
#define SIG_PLATFORM_PNG_FILE_H

#include "platform/byte_buffer.h"
#include "platform/image.h"

/* The image is opaque. False if memory ran out. */
bool png_file_encode(const Image *image, int dots_per_inch, ByteBuffer *file);

#endif
