#include "fuzz/fuzz.h"
#include "journey/progress.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_user_file(&JOURNEY_FILE, data, size);
    return 0;
}
