/* A track as a code: "SIG(", its JSON as a zlib stream in base64, and ")". Chat and mail find nothing in it to
 * restyle, and it gives no hidden obstacle away. */
#ifndef SIG_FORMATS_CODE_H
#define SIG_FORMATS_CODE_H

#include "formats/json_layout.h"

typedef enum { CODE_NONE, CODE_SOUND, CODE_CUT, CODE_HEADLESS, CODE_ALTERED, CODE_TOO_LARGE } CodeState;

typedef struct {
    CodeState state;
    char *json; /* if it is sound; for the caller to free() */
    size_t size;
    bool more; /* another code follows it */
} Decoded;

void code_put(Page *page, const json_t *object);
/* The first sound code in a text, or else what is wrong with the first that was meant for one. */
Decoded code_find(const char *text, size_t largest);

#endif
