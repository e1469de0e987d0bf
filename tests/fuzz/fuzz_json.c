/* Any bytes, in any encoding, are refused with a clear error or give a tree that can be written out. */
#include "fuzz/fuzz.h"
#include "io/json.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Document document;
    Error error = {""};
    if (document_parse(&document, (const char *)data, size, MEBIBYTES(1), &error)) {
        char *text = json_dumps(document.root, 0);
        FUZZ_REQUIRE(text != NULL);
        free(text);
        FUZZ_REQUIRE(document_close(&document));
    } else {
        fuzz_check_error(&error);
    }
    return 0;
}
