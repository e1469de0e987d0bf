/* Runs a fuzz target without libFuzzer: on each file of its corpus, then on seeded changes to each. */
#include "base/alloc.h"
#include "fuzz/edges.h"
#include "fuzz/fuzz.h"
#include "io/file.h"
#include "support/check.h"

#include <glob.h>

enum { CHANGES_IN_ALL = 400 };

static char target[64];

/* In a block of its exact size, so that the sanitizer sees a read past the end. */
static void feed(const void *input, size_t size) {
    uint8_t *data = memcpy(alloc_resize(NULL, size, 1), input, size);
    assert_int_equal(LLVMFuzzerTestOneInput(data, size), 0);
    free(data);
}

static void feed_changed(const Bytes *input, Rng *rng) {
    enum { GROWTH = 64 };
    static const char likely[] = "0123456789-.e\"{}[],:;\n \033";
    size_t size = input->size;
    uint8_t *data = memcpy(alloc_resize(NULL, size + GROWTH, 1), input->data, size);
    for (int left = 1 + rng_below(rng, 3); left > 0 && size > 0; left--) {
        const int place = rng_below(rng, (int)size);
        const int kind = rng_below(rng, 10);
        if (kind == 0) {
            size = (size_t)place;
        } else if (kind < 5) {
            data[place] =
                (uint8_t)(kind == 1 ? rng_below(rng, 256) : likely[rng_below(rng, COUNT_OF(likely))]);
        } else {
            size = edges_swap_number(data, size, input->size + GROWTH, rng);
        }
    }
    feed(data, size);
    free(data);
}

TEST(the_corpus_and_changes_to_it_do_no_harm) {
    char pattern[PATH_SIZE];
    text_format(pattern, sizeof pattern, "%s/tests/fuzz/corpus/%s/*", PAYDIRT_ROOT, target);
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Bytes input;
        Error error;
        Rng changes = rng_seeded(i);
        print_message("%s\n", files.gl_pathv[i]);
        assert_true(file_read(files.gl_pathv[i], MEBIBYTES(8), &input, &error));
        feed(input.data, input.size);
        for (size_t done = 0; done <= CHANGES_IN_ALL / files.gl_pathc; done++) {
            feed_changed(&input, &changes);
        }
        bytes_free(&input);
    }
    globfree(&files);
}

/* The program is named fuzz_NAME_replay. */
int main(int argc, char **argv) {
    const char *slash = argc > 0 ? strrchr(argv[0], '/') : NULL;
    const char *name = (slash != NULL ? slash + 1 : argv[0]) + strlen("fuzz_");
    text_format(target, sizeof target, "%.*s", (int)(strlen(name) - strlen("_replay")), name);
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_corpus_and_changes_to_it_do_no_harm)};
    return cmocka_run_group_tests_name(target, tests, NULL, NULL);
}
