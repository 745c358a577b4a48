#include "fuzz/fuzz.h"
#include "storage/people_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_user_file(&PEOPLE_FILE, data, size);
    return 0;
}
