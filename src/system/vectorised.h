/* Compiles a function, with all that it calls, both for AVX2 and for any processor; the loader picks one.
 * Neither fuses nor reorders arithmetic, so both give the same numbers. */
#ifndef SIG_SYSTEM_VECTORISED_H
#define SIG_SYSTEM_VECTORISED_H

#include <stdlib.h> /* for __GLIBC__ */

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
/* Jump threading turns a row of clamps into branches, and GCC then leaves the loop scalar. */
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten, optimize("no-thread-jumps")))
#else
#define VECTORISED
#endif

#endif
