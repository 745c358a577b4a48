/* Stands in for libFuzzer in an ordinary build: runs a target once on each file that it is given. */
#include <stdlib.h>

#include "fuzz/fuzz.h"

int main(int argc, char **argv) {
    fuzz_expect(argc > 1, "there are inputs");
    for (int i = 1; i < argc; i++) {
        FileContent content;
        fuzz_expect(file_read(argv[i], MAX_FILE_SIZE, &content) == FILE_OK, "each input can be read");
        LLVMFuzzerTestOneInput((const uint8_t *)content.bytes, content.size);
        free(content.bytes);
    }
    return EXIT_SUCCESS;
}
