#include <stdint.h>

#include "base/memory.h"
#include "support/suite.h"
#include "system/machine.h"

enum { MIB = 1 << 20, BLOCKS = 40 };

START_TEST(a_large_block_is_used_again_and_comes_cleared) {
    machine_return_memory();
    volatile char *first = memory_new(3, MIB);
    uintptr_t place = (uintptr_t)first;
    first[MIB] = 1;
    free((void *)place); /* NOLINT(performance-no-int-to-ptr): only its address outlives it */
    char *larger = memory_new(4, MIB);
    char *smaller = memory_new(2, MIB);
    ck_assert((uintptr_t)larger != place && (uintptr_t)smaller == place && smaller[MIB] == 0);
    free(larger);
    free(smaller);
}
END_TEST

START_TEST(blocks_stay_apart_when_more_are_freed_than_are_kept) {
    char *blocks[BLOCKS];
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < BLOCKS; i++) {
            blocks[i] = memory_resize(NULL, 1 + (size_t)(i + round) % 7, MIB);
            blocks[i][0] = (char)i;
        }
        for (int i = 0; i < BLOCKS; i++) {
            ck_assert_int_eq(blocks[i][0], i);
            free(blocks[i]);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_large_block_is_used_again_and_comes_cleared);
    tcase_add_test(tests, blocks_stay_apart_when_more_are_freed_than_are_kept);
}
