/* VECTOR_FUNCTION(float, dot, (const float *a, const float *b), (a, b)) { ... } defines a function that is
 * compiled, with all that it calls, both for AVX2 and for any processor, and picks one when it is called.
 * Neither fuses nor reorders arithmetic, so both give the same numbers. */
#ifndef SIG_SYSTEM_VECTORISED_H
#define SIG_SYSTEM_VECTORISED_H

#if defined(__x86_64__) && !defined(__clang__)
/* Jump threading turns a row of clamps into branches, and GCC then leaves the loop scalar. */
#define FLATTENED __attribute__((flatten, optimize("no-thread-jumps")))
/* __extension__ lets a void function return the result of another. */
#define VECTOR_FUNCTION(type, name, parameters, arguments)                                                     \
    type name parameters;                                                                                      \
    static inline type name##_body parameters;                                                                 \
    __extension__ FLATTENED __attribute__((target("avx2"))) static type name##_avx2 parameters {               \
        return name##_body arguments;                                                                          \
    }                                                                                                          \
    __extension__ FLATTENED static type name##_plain parameters {                                              \
        return name##_body arguments;                                                                          \
    }                                                                                                          \
    __extension__ type name parameters {                                                                       \
        return (__builtin_cpu_supports("avx2") ? name##_avx2 : name##_plain)arguments;                         \
    }                                                                                                          \
    static inline type name##_body parameters
#else
#define VECTOR_FUNCTION(type, name, parameters, arguments) type name parameters
#endif

#endif
