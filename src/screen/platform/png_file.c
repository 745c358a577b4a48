#include "platform/png_file.h"

#include <png.h>

static void add_bytes(png_structp png, png_bytep bytes, size_t size) {
    if (!byte_buffer_add(png_get_io_ptr(png), bytes, size)) {
        png_longjmp(png, 1);
    }
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void write_image(png_structp png, png_infop info, const Image *image, int dots_per_inch) {
    png_uint_32 per_metre = (png_uint_32)(dots_per_inch / 0.0254 + 0.5);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    /* Sand is mostly noise, so harder work would gain little. */
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    png_set_bgr(png);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < image->height; y++) {
        png_write_row(png, (png_const_bytep)(image->pixels + (size_t)y * (size_t)image->width));
    }
    png_write_end(png, info);
}

/* libpng reports a failure by a long jump. */
static bool try_writing(png_structp png, png_infop info, const Image *image, int dots_per_inch) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_image(png, info, image, dots_per_inch);
    return true;
}

bool png_file_encode(const Image *image, int dots_per_inch, ByteBuffer *file) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, add_bytes, flush_nothing);
    bool written = info && try_writing(png, info, image, dots_per_inch);
    png_destroy_write_struct(&png, &info);
    return written;
}
