/* The reader and the writer on a table of their own, which has what the game's does not have yet. */
#include "base/rng.h"
#include "io/record.h"
#include "support/check.h"

#include <float.h>
#include <stdlib.h>

typedef struct {
    int size;
    int added_later;
} Pair;

typedef struct {
    double number;
    Pair pair;
    int added_later;
} Sample;

static const Field PAIR_ROWS[] = {
    {AT(Pair, size), AS_INT(0, 9)},
    {AT(Pair, added_later), AS_INT(0, 9), .since = 2},
};
static const FieldList PAIR_FIELDS = FIELD_LIST_OF(PAIR_ROWS);
static const Field SAMPLE_ROWS[] = {
    {AT(Sample, number), AS_REAL(-DBL_MAX, DBL_MAX)},
    {AT(Sample, pair), AS_ROW(PAIR_FIELDS)},
    {AT(Sample, added_later), AS_INT(0, 9), .since = 2},
};
static const FieldList SAMPLE_FIELDS = FIELD_LIST_OF(SAMPLE_ROWS);

static Error error;

static bool read_sample(const char *text, int format, Sample *sample) {
    Document document;
    assert_true(document_parse(&document, text, strlen(text), MEBIBYTES(1), &error));
    record_read(document_root(&document), format, &SAMPLE_FIELDS, sample, NULL);
    return document_close(&document);
}

static void assert_comes_back(double number) {
    char text[256];
    FILE *out = fmemopen(text, sizeof text, "w");
    fputs("{\"format\": 2", out);
    record_write(out, &SAMPLE_FIELDS, &(Sample){.number = number}, NULL);
    fputs("}", out);
    fclose(out);
    Sample sample;
    assert_true(read_sample(text, 2, &sample));
    assert_memory_equal(&sample.number, &number, sizeof number);
}

TEST(every_double_comes_back_bit_for_bit) {
    const double edges[] = {0,    -0.0, 0.1,    0.0001, 0.00005, 5.88,
                            1e11, 9e11, 0x1p53, 1e300,  DBL_MAX, DBL_TRUE_MIN};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        assert_comes_back(edges[i]);
    }
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 20000; i++) {
        assert_comes_back(ldexp(rng_between(&rng, -1, 1), rng_below(&rng, 2000) - 1000));
        assert_comes_back(floor(ldexp(rng_unit(&rng), rng_below(&rng, 56))) / pow(10, rng_below(&rng, 6)));
    }
}

TEST(a_field_may_be_absent_only_from_a_format_before_its_own) {
    Sample sample = {.pair.added_later = 7, .added_later = 8};
    assert_true(read_sample("{\"number\": 1, \"pair\": [3]}", 1, &sample));
    assert_int_equal(sample.pair.size, 3);
    assert_int_equal(sample.pair.added_later, 7);
    assert_int_equal(sample.added_later, 8);

    assert_false(read_sample("{\"number\": 1, \"pair\": [3], \"added_later\": 1}", 2, &sample));
    assert_string_equal(error.message, "pair: expected 2 entries, not 1");
    assert_false(read_sample("{\"number\": 1, \"pair\": [3, 4]}", 2, &sample));
    assert_contains(error.message, "added_later: missing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_double_comes_back_bit_for_bit),
        cmocka_unit_test(a_field_may_be_absent_only_from_a_format_before_its_own),
    };
    return cmocka_run_group_tests_name("record", tests, NULL, NULL);
}
