#include "evening/evening_file.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_user_file(&SERIES_FILE, data, size);
    return 0;
}
