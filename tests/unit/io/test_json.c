#include "base/text.h"
#include "io/json.h"
#include "support/check.h"

static Error error;

static bool parses(const char *data, size_t size) {
    Document document;
    return document_parse(&document, data, size, MEBIBYTES(1), &error) && document_close(&document);
}

static void assert_refused(const char *text, const char *cause) {
    assert_false(parses(text, strlen(text)));
    assert_contains(error.message, cause);
}

static void assert_reads_as_cafe(const char *data, size_t size) {
    Document document;
    assert_true(document_parse(&document, data, size, MEBIBYTES(1), &error));
    assert_string_equal(node_string(node_at(document_root(&document), 0)), "café");
    assert_true(document_close(&document));
}

#define BYTES(literal) literal, sizeof(literal) - 1

TEST(text_reads_alike_in_every_encoding) {
    assert_reads_as_cafe(BYTES("[\"café\"]"));
    assert_reads_as_cafe(BYTES("\xEF\xBB\xBF[\r\n\"café\"]\r\n"));
    assert_reads_as_cafe(BYTES("[\"caf\xE9\"]"));
    assert_reads_as_cafe(BYTES("\xFF\xFE[\0\"\0c\0a\0f\0\xE9\0\"\0]\0"));
    assert_reads_as_cafe(BYTES("\xFE\xFF\0[\0\"\0c\0a\0f\0\xE9\0\"\0]"));
    assert_reads_as_cafe(BYTES("\xFF\xFE\0\0[\0\0\0\"\0\0\0c\0\0\0a\0\0\0f\0\0\0\xE9\0\0\0\"\0\0\0]\0\0\0"));
}

TEST(windows_1252_is_assumed_openly_and_never_after_a_mark) {
    Document document;
    assert_true(document_parse(&document, BYTES("[\"caf\xE9\"]"), MEBIBYTES(1), &error));
    assert_true(document_close(&document) && document.assumed_1252);
    assert_true(document_parse(&document, BYTES("[\"café\"]"), MEBIBYTES(1), &error));
    assert_true(document_close(&document) && !document.assumed_1252);
    assert_refused("\xEF\xBB\xBF[\"é\xE9\"]", "byte 8 (0xE9) is not UTF-8");
}

TEST(a_refusal_names_its_cause) {
    assert_refused(" \n", "empty");
    assert_refused("{\"a\": [1,", "cut off");
    assert_refused("{\"a\": 1,\n\"a\": 2}", "line 2");
    assert_refused("[1e999]", "overflow");
    assert_refused("PK\3\4", "zip");
    assert_false(parses(BYTES("[\0]\0")));
    assert_contains(error.message, "zero bytes: if it is text, save it as UTF-8");
}

TEST(nesting_is_limited_exactly) {
    enum { DEEPEST = 2048 };
    for (size_t depth = DEEPEST; depth <= DEEPEST + 1; depth++) {
        char text[2 * DEEPEST + 2];
        memset(text, '[', depth);
        memset(text + depth, ']', depth);
        assert_int_equal(parses(text, 2 * depth), depth == DEEPEST);
    }
    assert_contains(error.message, "maximum parsing depth");
}

TEST(the_first_fault_is_kept_with_its_path) {
    Document document;
    assert_true(document_parse(&document, BYTES("{\"rigs\": [{\"cost\": 1}, {\"cost\": \"\\u001b[2J\"}]}"),
                               MEBIBYTES(1), &error));
    const Node rigs = node_key(document_root(&document), "rigs");
    assert_exactly(node_number(node_key(node_at(rigs, 0), "cost"), 0, 9), 1);
    assert_exactly(node_number(node_key(node_at(rigs, 1), "cost"), 2, 9), 2);
    assert_false(node_bool(rigs));
    assert_false(document_close(&document));
    assert_string_equal(error.message, "rigs[1].cost: expected a number from 2 to 9, not \"?[2J\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_reads_alike_in_every_encoding),
        cmocka_unit_test(windows_1252_is_assumed_openly_and_never_after_a_mark),
        cmocka_unit_test(a_refusal_names_its_cause),
        cmocka_unit_test(nesting_is_limited_exactly),
        cmocka_unit_test(the_first_fault_is_kept_with_its_path),
    };
    return cmocka_run_group_tests_name("json", tests, NULL, NULL);
}
