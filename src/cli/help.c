#include "cli/help.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_COLUMN = 24, LINE_WIDTH = 80 };

/* A term, then its meaning wrapped in a column of its own. */
static void print_entry(const char *name, const char *value, const char *meaning) {
    char term[LINE_WIDTH];
    text_format(term, sizeof term, "%s%s%s", name, value != NULL ? " " : "", value != NULL ? value : "");
    int column = printf("  %-*s", TEXT_COLUMN - 3, term);
    bool must_break = (int)strlen(term) > TEXT_COLUMN - 4;
    while (*meaning != '\0') {
        const int length = (int)strcspn(meaning, " ");
        if (must_break || column + 1 + length > LINE_WIDTH) {
            column = printf("\n%*s", TEXT_COLUMN - 1, "") - 1;
        }
        must_break = false;
        column += printf(" %.*s", length, meaning);
        meaning += (size_t)length + strspn(meaning + length, " ");
    }
    putchar('\n');
}

static void print_options(const Option *options, int count) {
    for (int i = 0; i < count; i++) {
        print_entry(options[i].name, options[i].value_name, options[i].help);
    }
}

static void print_commands(const CliCommand *const *all, int count) {
    puts("\nCommands:");
    for (int i = 0; i < count; i++) {
        if (all[i]->name[0] != '\0') {
            print_entry(all[i]->name, NULL, all[i]->summary);
        }
    }
}

void help_print(const CliCommand *command, const CliCommand *const *all, int count) {
    const bool is_main = command->name[0] == '\0';
    if (is_main) {
        puts("Usage: paydirt [options]\n       paydirt COMMAND [options]");
    } else {
        printf("Usage: paydirt %s%s%s [options]\n", command->name, command->operands != NULL ? " " : "",
               command->operands != NULL ? command->operands : "");
    }
    printf("\n%s\n", command->summary);
    if (command->details != NULL) {
        printf("\n%s\n", command->details);
    }
    if (is_main) {
        print_commands(all, count);
    }
    puts("\nOptions:");
    print_options(command->options, command->option_count);
    print_options(COMMON_OPTIONS, COMMON_OPTION_COUNT);
    if (is_main) {
        puts("\nEach command has its own --help. The manual is 'man 6 paydirt'.");
    }
}
