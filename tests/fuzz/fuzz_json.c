/* Our parser against jansson's: the same files are refused, and the others give the same tree. */
#include "fuzz/fuzz.h"
#include "io/encoding.h"
#include "io/json.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes text;
    Error error = {""};
    if (!encoding_to_utf8((const char *)data, size, &text, &error)) {
        fuzz_check_error(&error);
        return 0;
    }
    json_t *theirs = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, NULL);
    Document document;
    if (document_parse(&document, (const char *)data, size, MEBIBYTES(256), &error)) {
        /* As text, which also tells the order of keys, and -0 from 0. */
        char *expected = json_dumps(theirs, 0);
        char *found = json_dumps(document.root, 0);
        FUZZ_REQUIRE(expected != NULL && strcmp(found, expected) == 0);
        free(expected);
        free(found);
        document_close(&document);
    } else {
        fuzz_check_error(&error);
        FUZZ_REQUIRE(theirs == NULL || strstr(error.message, "nested deeper") != NULL);
    }
    json_decref(theirs);
    bytes_free(&text);
    return 0;
}
