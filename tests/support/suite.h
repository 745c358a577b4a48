/* Each test program defines add_tests; support/main.c runs them. */
#ifndef SIG_TESTS_SUITE_H
#define SIG_TESTS_SUITE_H

#include <check.h>

void add_tests(TCase *tests);

#endif
