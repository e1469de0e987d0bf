#include "cli/optimize/job.h"

#include "base/alloc.h"
#include "base/text.h"
#include "io/encoding.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_WARNINGS = 20 };

typedef struct {
    int min_pips;
    int min_level;
    unsigned stats; /* a bit for each that a mod must have */
} Filter;

static bool read_filter(const Args *args, Filter *filter, Error *error) {
    *filter = (Filter){(int)args_number(args, "--min-pips", 1), (int)args_number(args, "--min-level", 1), 0};
    const char *name;
    for (int n = 0; (name = args_nth(args, "--with-stat", n)) != NULL; n++) {
        Stat stat;
        if (!name_to_stat(name, false, &stat)) {
            char known[400] = "";
            for (int i = 0; i < STAT_COUNT; i++) {
                text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", STAT_NAMES[i]);
            }
            return error_set(error, "--with-stat: unknown stat \"%.60s\"; the known ones are %s", name,
                             known);
        }
        filter->stats |= 1U << stat;
    }
    return true;
}

static bool passes(const Mod *mod, const Filter *filter) {
    unsigned stats = 1U << mod->primary.stat;
    for (int i = 0; i < mod->secondary_count; i++) {
        stats |= 1U << mod->secondaries[i].stat;
    }
    return mod->pips >= filter->min_pips && mod->level >= filter->min_level && (filter->stats & ~stats) == 0;
}

static void filter_mods(Job *job, const Filter *filter) {
    job->usable = alloc_zeroed((size_t)job->inventory.mod_count, sizeof *job->usable);
    for (int mod = 0; mod < job->inventory.mod_count; mod++) {
        job->usable[mod] = passes(&job->inventory.mods[mod], filter);
        job->usable_count += job->usable[mod];
    }
}

static bool read_weights(Job *job, const char *inventory_path, Error *error) {
    if (job->weights_path != NULL) {
        return weights_read(job->weights_path, &job->weights, error);
    }
    job->weights = weights_default(&job->inventory.toons);
    return job->weights.toons.count > 0 ||
           error_set(error, "%s: no toon wears a mod; name the toons to outfit with --weights",
                     inventory_path);
}

/* A toon is spelled as the inventory has it. */
static bool gather_toons(Job *job, Error *error) {
    const NameList *wearers = &job->inventory.toons;
    const NameList *weighed = &job->weights.toons;
    job->toons = alloc_zeroed((size_t)wearers->count + (size_t)weighed->count, sizeof *job->toons);
    for (int toon = 0; toon < weighed->count; toon++) {
        const int wearer = name_list_find(wearers, weighed->names[toon].text);
        name_list_add(&job->names, wearer != NO_NAME ? &wearers->names[wearer] : &weighed->names[toon]);
        const ToonWeights *row = &job->weights.rows[toon];
        job->toons[toon].worn = LOADOUT_EMPTY;
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            job->toons[toon].per_unit[stat] = stat_per_unit(stat, row->priority, row->of[stat]);
        }
    }
    for (int wearer = 0; wearer < wearers->count; wearer++) {
        job->toons[name_list_add(&job->names, &wearers->names[wearer])].worn = job->inventory.worn[wearer];
    }
    return job->names.count <= PROBLEM_MAX_TOONS ||
           error_set(error, "the two files name %d toons, more than the limit of %d", job->names.count,
                     PROBLEM_MAX_TOONS);
}

typedef struct {
    char text[NAME_SIZE + 32];
} Hint;

static Hint hint_for(const NameList *names, const char *name) {
    Hint hint = {""};
    const int nearest = name_list_nearest(names, name);
    if (nearest != NO_NAME) {
        text_format(hint.text, sizeof hint.text, "; did you mean \"%s\"?", names->names[nearest].text);
    }
    return hint;
}

static bool lock_toons(Job *job, const Args *args, Error *error) {
    const char *name;
    for (int n = 0; (name = args_nth(args, "--lock", n)) != NULL; n++) {
        const int toon = name_list_find(&job->names, name);
        if (toon == NO_NAME) {
            return error_set(error, "--lock: there is no toon \"%.127s\"%s", name,
                             hint_for(&job->names, name).text);
        }
        job->toons[toon].locked = true;
    }
    return true;
}

static void warn_of_encoding(const char *path, bool assumed_1252) {
    if (assumed_1252) {
        Error warning;
        error_set(&warning, "%s: " ENCODING_WARNING, path);
        fprintf(stderr, "paydirt: warning: %s\n", warning.message);
    }
}

static void warn(const Job *job) {
    int warnings = 0;
    for (int toon = 0; toon < job->weights.toons.count; toon++) {
        const char *name = job->names.names[toon].text;
        if (name_list_find(&job->inventory.toons, name) == NO_NAME && ++warnings <= MOST_WARNINGS) {
            fprintf(stderr, "paydirt: warning: \"%s\" wears no mods in this inventory%s\n", name,
                    hint_for(&job->inventory.toons, name).text);
        }
    }
    if (warnings > MOST_WARNINGS) {
        fprintf(stderr, "paydirt: warning: and %d more like these\n", warnings - MOST_WARNINGS);
    }
    if (job->usable_count == 0) {
        fprintf(stderr, "paydirt: warning: %s\n",
                job->inventory.mod_count == 0 ? "the inventory has no mods" : "no mod passes the filters");
    }
}

ExitStatus job_prepare(Job *job, const Args *args, Error *error) {
    *job = (Job){.weights_path = args_text(args, "--weights")};
    Filter filter;
    if (!read_filter(args, &filter, error)) {
        return STATUS_USAGE;
    }
    if (!inventory_read(args->operands[0], args_text(args, "--profile"), &job->inventory, error) ||
        !read_weights(job, args->operands[0], error) || !gather_toons(job, error)) {
        return STATUS_FAILED;
    }
    if (!lock_toons(job, args, error)) {
        return STATUS_USAGE;
    }
    filter_mods(job, &filter);
    const Rules usual = job->inventory.format == FORMAT_RANCOR ? RULES_2017 : RULES_CURRENT;
    job->problem = (Problem){.mods = job->inventory.mods,
                             .mod_count = job->inventory.mod_count,
                             .usable = job->usable,
                             .toons = job->toons,
                             .toon_count = job->names.count,
                             .rules = (Rules)args_choice(args, "--rules", (int)usual),
                             .move_cost = args_number(args, "--move-cost", 0),
                             .seed = args_seed(args, "--seed", 0)};
    warn_of_encoding(args->operands[0], job->inventory.assumed_1252);
    warn_of_encoding(job->weights_path, job->weights.assumed_1252);
    warn(job);
    return STATUS_DONE;
}

void job_free(Job *job) {
    inventory_free(&job->inventory);
    weights_free(&job->weights);
    name_list_free(&job->names);
    free(job->toons);
    free(job->usable);
}
