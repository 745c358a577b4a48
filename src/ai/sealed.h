/* A block of memory in a file, sealed with a checksum. `label` stands for what the block means, so that a sound
 * file of the wrong kind counts as damaged too. */
#ifndef SIG_AI_SEALED_H
#define SIG_AI_SEALED_H

#include <stddef.h>
#include <stdint.h>

#include "system/folders.h"

typedef enum { SEALED_READ, SEALED_MISSING, SEALED_DAMAGED } SealedResult;

SealedResult sealed_read(const char *path, uint64_t label, void *block, size_t size);
/* Replaces the file whole or not at all. */
bool sealed_write(const char *path, uint64_t label, const void *block, size_t size);

#endif
