/* Begins the function that the linker's --wrap puts in place of `name`, which is then __real_name. */
#ifndef SIG_TESTS_DISK_WRAP_H
#define SIG_TESTS_DISK_WRAP_H

#define WRAP(type, name, ...)                                                                                  \
    type __real_##name(__VA_ARGS__);                                                                           \
    type __wrap_##name(__VA_ARGS__);                                                                           \
    type __wrap_##name(__VA_ARGS__)

#endif
