#include "cli/cli.h"

#include "base/alloc.h"
#include "base/amount.h"
#include "base/text.h"
#include "cli/output.h"
#include "io/clock.h"
#include "io/json.h"
#include "mine/mine.h"

#include <stdlib.h>
#include <string.h>

typedef enum { METHOD_PURE, METHOD_RANDOM, METHOD_BATCH } MethodChoice;

enum { MAX_ORES = 1000, NAME_SIZE = 128 };

typedef struct {
    Ore ores[MAX_ORES];
    char names[MAX_ORES][NAME_SIZE];
    double amounts[MAX_ORES];
    int count;
} OreTable;

static const Option OPTIONS[] = {
    {"--method", OPTION_CHOICE, "pure|random|batch",
     "pure: chance x count, rounded; random: one roll, for all or nothing (the default); batch: a roll "
     "for each swing",
     0, 0},
    {"--ore", OPTION_TEXT, "NAME=CHANCE",
     "an ore of your own, with a chance from 0 to 1; repeat it for more (default: iron=1, copper=0.1, "
     "gold=0.01)",
     0, 0},
    {"--seed", OPTION_SEED, "N", "make the rolls repeatable", 0, 0},
    {"--json", OPTION_FLAG, NULL, "print JSON", 0, 0},
};

static bool add_ore(OreTable *table, const char *text, Error *error) {
    static const Option chance = {.name = "the chance", .kind = OPTION_NUMBER, .low = 0, .high = 1};
    const char *equals = strrchr(text, '=');
    if (equals == NULL || equals == text) {
        return error_set(error, "expected NAME=CHANCE, such as tin=0.25");
    }
    if (table->count == MAX_ORES || equals - text >= NAME_SIZE) {
        return error_set(error, "the limit is %d ores, with names of %d bytes", MAX_ORES, NAME_SIZE - 1);
    }
    char *name = table->names[table->count];
    text_format(name, NAME_SIZE, "%.*s", (int)(equals - text), text);
    text_sanitize(name);
    Ore *ore = &table->ores[table->count];
    *ore = (Ore){.name = name, .slot = table->count++};
    return args_read_number(&chance, equals + 1, &ore->chance, error);
}

static bool read_ores(const Args *args, OreTable *table, Error *error) {
    for (const char *text; (text = args_nth(args, "--ore", table->count)) != NULL;) {
        if (!add_ore(table, text, error)) {
            return error_prefix(error, "--ore %.200s", text);
        }
    }
    if (table->count == 0) {
        memcpy(table->ores, MINE_DEFAULT_ORES, sizeof MINE_DEFAULT_ORES);
        table->count = MINE_DEFAULT_ORE_COUNT;
    }
    return true;
}

static void print_json(const OreTable *table) {
    json_t *list = json_array();
    for (int i = 0; i < table->count; i++) {
        json_array_append_new(list, json_pack("{s:s, s:o}", "type", table->ores[i].name, "amount",
                                              json_of_number(table->amounts[i])));
    }
    output_json(list);
}

static void print_lines(const OreTable *table) {
    for (int i = 0; i < table->count; i++) {
        printf("%s %.16g\n", table->ores[i].name, table->amounts[i]);
    }
}

static ExitStatus run(const Args *args, Error *error) {
    static const Option count_operand = {.name = "COUNT", .kind = OPTION_WHOLE, .low = 0, .high = AMOUNT_MAX};
    double count = MINE_DEFAULT_COUNT;
    OreTable *table = alloc_zeroed(1, sizeof *table);
    const bool good =
        (args->operand_count == 0 || args_read_number(&count_operand, args->operands[0], &count, error)) &&
        read_ores(args, table, error);
    if (good) {
        Rng rng = rng_seeded(args_seed(args, "--seed", clock_seed()));
        const MineMethod methods[] = {[METHOD_PURE] = mine_pure(NULL),
                                      [METHOD_RANDOM] = mine_random(&rng),
                                      [METHOD_BATCH] = mine_batch(&rng)};
        mine(count, methods[args_choice(args, "--method", METHOD_RANDOM)], table->ores, table->count,
             table->amounts);
        (args_has(args, "--json") ? print_json : print_lines)(table);
    }
    free(table);
    return good ? STATUS_DONE : STATUS_USAGE;
}

const CliCommand CLI_MINE = {
    .name = "mine",
    .operands = "[COUNT]",
    .max_operands = 1,
    .summary = "Swing COUNT times, or once, and list the ore.",
    .details = "This is the game's own mine function. It touches no save.\n"
               "Example: paydirt mine 1000 --method pure",
    COMMAND_OPTIONS(OPTIONS),
    .run = run,
};
