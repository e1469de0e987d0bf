#include "cli/optimize/job.h"

#include "base/alloc.h"
#include "base/text.h"

#include <stdlib.h>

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

static bool read_inventories(Job *job, const Args *args, Error *error) {
    const ExportOptions options = {args_text(args, "--profile"), args_has(args, "--targets")};
    for (int i = 0; i < args->operand_count; i++) {
        if (!export_read(args->operands[i], options, &job->inventory, error)) {
            return false;
        }
    }
    const unsigned formats = job->inventory.formats;
    if ((options.profile != NULL || options.targets) && (formats >> FORMAT_GRANDIVORY & 1U) == 0) {
        const char *what = options.targets ? "targets" : "profile";
        return error_set(error, "%s: a %s file has no %s%s; leave out --%s", args->operands[0],
                         INVENTORY_FORMAT_NAMES[__builtin_ctz(formats)], what, options.targets ? "" : "s",
                         what);
    }
    return true;
}

static Weights default_weights(const Inventory *inventory) {
    NameList wearers = {0};
    for (int toon = 0; toon < inventory->toons.count; toon++) {
        if (inventory_wears_any(inventory, toon)) {
            name_list_add(&wearers, &inventory->toons.names[toon]);
        }
    }
    const Weights weights = weights_default(&wearers);
    name_list_free(&wearers);
    return weights;
}

ExitStatus job_read(Job *job, const Args *args, Error *error) {
    const char *path = args_text(args, "--weights");
    *job = (Job){.source = path != NULL                  ? WEIGHTS_FROM_FILE
                           : args_has(args, "--targets") ? WEIGHTS_FROM_TARGETS
                                                         : WEIGHTS_DEFAULT};
    bool good = read_inventories(job, args, error);
    if (good && job->source == WEIGHTS_FROM_FILE) {
        good = weights_read(path, &job->weights, error);
    } else if (good && job->source == WEIGHTS_FROM_TARGETS) {
        job->weights = job->inventory.targets;
        job->inventory.targets = (Weights){0};
        good =
            job->weights.toons.count > 0 ||
            error_set(error, "%s: the backup has no toon selected; leave out --targets", args->operands[0]);
    } else if (good) {
        job->weights = default_weights(&job->inventory);
    }
    return good ? STATUS_DONE : STATUS_FAILED;
}

Toon job_toon(const Character *character, const ToonWeights *row) {
    Toon toon = {.worn = character->worn,
                 .locked = character->locked,
                 .low_gear = character->gear > 0 && character->gear < GEAR_FOR_SIX_PIPS,
                 .base_speed = character->base[FINAL_SPEED],
                 .unmodded_speed = character->unmodded[FINAL_SPEED]};
    if (row != NULL) {
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            toon.per_unit[stat] = stat_per_unit(stat, row->priority, row->of[stat]);
        }
        toon.priority = row->priority;
        toon.restrictions = row->settings.restrictions;
        toon.upgrades = row->settings.upgrades;
    }
    return toon;
}

/* `known` is its place in the inventory, or NO_NAME for a toon that only the weights have. */
static void add_toon(Job *job, int known, const Name *id, const ToonWeights *row) {
    const Inventory *inventory = &job->inventory;
    const int toon = name_list_add(&job->ids, id);
    Character *character = &job->characters[toon];
    *character = known != NO_NAME ? inventory->characters[known] : (Character){.worn = LOADOUT_EMPTY};
    character->name = character->name.text[0] != '\0' ? character->name : *id;
    const bool selected = character->selected || (job->source == WEIGHTS_FROM_FILE && row != NULL);
    character->locked |= inventory->locks_unselected && !selected;
    job->toons[toon] = job_toon(character, row);
}

static bool gather_toons(Job *job, const Args *args, Error *error) {
    const Inventory *inventory = &job->inventory;
    const NameList *weighed = &job->weights.toons;
    const size_t room = (size_t)inventory->toons.count + (size_t)weighed->count;
    job->toons = alloc_zeroed(room, sizeof *job->toons);
    job->characters = alloc_zeroed(room, sizeof *job->characters);
    for (int row = 0; row < weighed->count; row++) {
        const int known = inventory_find(inventory, weighed->names[row].text);
        const Name *id = known != NO_NAME ? &inventory->toons.names[known] : &weighed->names[row];
        const int earlier = name_list_find(&job->ids, id->text);
        if (earlier != NO_NAME) {
            return error_set(error, "%s: \"%s\" and \"%s\" are the same toon", args_text(args, "--weights"),
                             weighed->names[earlier].text, weighed->names[row].text);
        }
        add_toon(job, known, id, &job->weights.rows[row]);
    }
    for (int known = 0; known < inventory->toons.count; known++) {
        const Name *id = &inventory->toons.names[known];
        if (inventory_wears_any(inventory, known) && name_list_find(&job->ids, id->text) == NO_NAME) {
            add_toon(job, known, id, NULL);
        }
    }
    if (weighed->count == 0) {
        return error_set(error, "%s: no toon wears a mod; name the toons to outfit with --weights",
                         args->operands[0]);
    }
    return job->ids.count <= PROBLEM_MAX_TOONS ||
           error_set(error, "the files name %d toons, more than the limit of %d", job->ids.count,
                     PROBLEM_MAX_TOONS);
}

static bool fail_to_lock(const Job *job, const char *text, Error *error) {
    NameList names = {0};
    for (int toon = 0; toon < job->ids.count; toon++) {
        name_list_add(&names, &job->characters[toon].name);
        name_list_add(&names, &job->ids.names[toon]);
    }
    error_set(error, "--lock: there is no toon \"%.127s\"%s", text, name_list_hint(&names, text).text);
    name_list_free(&names);
    return false;
}

static bool lock_toons(Job *job, const Args *args, Error *error) {
    const char *text;
    for (int n = 0; (text = args_nth(args, "--lock", n)) != NULL; n++) {
        const int known = inventory_find(&job->inventory, text);
        const int toon =
            name_list_find(&job->ids, known != NO_NAME ? job->inventory.toons.names[known].text : text);
        if (toon != NO_NAME) {
            job->toons[toon].locked = true;
        } else if (known == NO_NAME) {
            return fail_to_lock(job, text, error);
        }
    }
    return true;
}

ExitStatus job_prepare(Job *job, const Args *args, Error *error) {
    *job = (Job){0};
    Filter filter;
    if (!read_filter(args, &filter, error)) {
        return STATUS_USAGE;
    }
    if (job_read(job, args, error) != STATUS_DONE || !gather_toons(job, args, error)) {
        return STATUS_FAILED;
    }
    if (!lock_toons(job, args, error)) {
        return STATUS_USAGE;
    }
    filter_mods(job, &filter);
    const Rules usual = job->inventory.formats == 1U << FORMAT_RANCOR ? RULES_2017 : RULES_CURRENT;
    job->problem = (Problem){.mods = job->inventory.mods,
                             .mod_count = job->inventory.mod_count,
                             .usable = job->usable,
                             .toons = job->toons,
                             .toon_count = job->ids.count,
                             .rules = (Rules)args_choice(args, "--rules", (int)usual),
                             .move_cost = args_number(args, "--move-cost", 0),
                             .seed = args_seed(args, "--seed", 0)};
    return STATUS_DONE;
}

void job_free(Job *job) {
    inventory_free(&job->inventory);
    weights_free(&job->weights);
    name_list_free(&job->ids);
    free(job->characters);
    free(job->toons);
    free(job->usable);
}

bool job_outfits(const Job *job, int toon) {
    return toon < job->weights.toons.count;
}

Mod job_mod_on(const Job *job, int toon, int mod) {
    const bool counts = toon != NO_TOON && job->usable[mod];
    return mod_upgraded(&job->inventory.mods[mod], counts ? toon_upgrades(&job->toons[toon]) : 0);
}

StatTotals job_totals(const Job *job, int toon, const Loadout *loadout, bool after) {
    Mod room[SHAPE_COUNT];
    const WornMods worn =
        problem_worn(&job->problem, loadout, after ? toon_upgrades(&job->toons[toon]) : 0, room);
    return worn_totals(&worn, job->problem.rules);
}
