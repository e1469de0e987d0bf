/* A line of the input is a word of the command line. Commands are parsed and read, and not run. */
#include "base/alloc.h"
#include "cli/cli.h"
#include "fuzz/fuzz.h"

static void check_given(const Args *args, const Option *option) {
    FUZZ_REQUIRE(args_has(args, option->name));
    if (option->kind == OPTION_NUMBER || option->kind == OPTION_WHOLE) {
        const double number = args_number(args, option->name, -1);
        FUZZ_REQUIRE(number >= option->low && number <= option->high);
    } else if (option->kind == OPTION_CHOICE) {
        FUZZ_REQUIRE(args_choice(args, option->name, -1) >= 0);
    } else if (option->kind == OPTION_SEED) {
        FUZZ_REQUIRE(args_seed(args, option->name, 1) == args_seed(args, option->name, 2));
    } else if (option->kind == OPTION_TEXT) {
        FUZZ_REQUIRE(args_nth(args, option->name, 0)[0] != '\0');
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { MOST_WORDS = 64 };
    char *text = memcpy(alloc_zeroed(size + 1, 1), data, size);
    char *words[MOST_WORDS + 1] = {(char[]){"paydirt"}};
    int count = 1;
    for (char *word = text; word < text + size && count < MOST_WORDS; word += strlen(word) + 1) {
        word[strcspn(word, "\n")] = '\0';
        words[count++] = word;
    }
    Args args;
    Error error = {""};
    if (args_parse(&args, CLI_COMMANDS, CLI_COMMAND_COUNT, count, words, &error)) {
        FUZZ_REQUIRE(args.operand_count <= args.command->max_operands || args_has(&args, "--help") ||
                     args_has(&args, "--version"));
        for (int i = 0; i < args.given_count; i++) {
            check_given(&args, args.given[i].option);
        }
    } else {
        fuzz_check_error(&error);
    }
    args_free(&args);
    free(text);
    return 0;
}
