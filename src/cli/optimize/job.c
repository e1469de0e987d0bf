#include "cli/optimize/job.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

static bool read_inventories(Job *job, const Args *args, Error *error) {
    const ExportOptions options = {args_text(args, "--profile"),
                                   !args_has(args, "--weights") && !args_has(args, "--no-targets")};
    const bool needs_targets = args_has(args, "--targets");
    for (int i = 0; i < args->operand_count; i++) {
        if (!export_read(args->operands[i], options, &job->inventory, error)) {
            return false;
        }
    }
    const unsigned formats = job->inventory.formats;
    if ((options.profile != NULL || needs_targets) && (formats & FORMATS_WITH_PROFILES) == 0) {
        const char *what = needs_targets ? "targets" : "profile";
        return error_set(error, "%s: a %s file has no %s%s; leave out --%s", args->operands[0],
                         INVENTORY_FORMAT_NAMES[__builtin_ctz(formats)], what, needs_targets ? "" : "s",
                         what);
    }
    return true;
}

static bool wears_any(const Character *character) {
    return memcmp(&character->worn, &LOADOUT_EMPTY, sizeof(Loadout)) != 0;
}

static bool find_weights(Job *job, const Args *args, Error *error) {
    Inventory *inventory = &job->inventory;
    if (args_has(args, "--weights")) {
        job->source = WEIGHTS_FROM_FILE;
        return weights_read(args_text(args, "--weights"), &job->weights, error);
    }
    if (inventory->targets.toons.count > 0) {
        job->source = WEIGHTS_FROM_TARGETS;
        job->weights = inventory->targets;
        inventory->targets = (Weights){0};
        return true;
    }
    for (int toon = 0; toon < inventory->toons.count; toon++) {
        if (wears_any(&inventory->characters[toon])) {
            weights_add_default(&job->weights, &inventory->toons.names[toon]);
        }
    }
    return !args_has(args, "--targets") ||
           error_set(error, "%s: the backup has no toon selected; leave out --targets", args->operands[0]);
}

ExitStatus job_read(Job *job, const Args *args, Error *error) {
    *job = (Job){0};
    return read_inventories(job, args, error) && find_weights(job, args, error) ? STATUS_DONE : STATUS_FAILED;
}

Toon job_toon(const Character *character, const ToonWeights *row) {
    Toon toon = {.worn = character->worn,
                 .locked = character->locked,
                 .low_gear = character->gear > 0 && character->gear < GEAR_FOR_SIX_PIPS,
                 .stats = character->stats};
    if (row != NULL) {
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            toon.per_unit[stat] = stat_per_unit(stat, row->priority, row->of[stat]);
        }
        toon.priority = row->order > 0 ? 1 / row->order : row->priority;
        toon.fills_slots = row->priority > 0;
        toon.restrictions = row->restrictions;
        toon.upgrades = row->upgrades;
    }
    return toon;
}

/* `known` is its place in the inventory, or NO_NAME for a toon that only the weights have. */
static void add_toon(Job *job, int known, const Name *id, const ToonWeights *row) {
    const Inventory *inventory = &job->inventory;
    const int toon = name_list_add(&job->ids, id);
    Character character =
        known != NO_NAME ? inventory->characters[known] : (Character){*id, .worn = LOADOUT_EMPTY};
    const bool selected = character.selected || (job->source == WEIGHTS_FROM_FILE && row != NULL);
    character.locked |= inventory->locks_unselected && !selected;
    BaseStats *stats = &character.stats;
    if (row != NULL && row->base_speed > 0 && !final_stat_is_known(stats, FINAL_SPEED)) {
        stats->known |= 1U << FINAL_SPEED;
        stats->base[FINAL_SPEED] = stats->unmodded[FINAL_SPEED] = row->base_speed;
    }
    job->names[toon] = character.name;
    job->toons[toon] = job_toon(&character, row);
}

/* Where the files have every toon, any other would only strip those that exist. */
static bool check_names(const Job *job, const Args *args, Error *error) {
    const NameList *weighed = &job->weights.toons;
    const char *first = NULL;
    Text others = {""};
    for (int row = 0; job->inventory.lists_roster && row < weighed->count; row++) {
        const char *text = weighed->names[row].text;
        const bool is_known = inventory_find(&job->inventory, text) != NO_NAME;
        if (!is_known && first != NULL) {
            text_add_item(&others, ", ", "\"%s\"", text);
        }
        first = first != NULL || is_known ? first : text;
    }
    return first == NULL ||
           error_set(error, "%s: the roster has no toon \"%s\"%s%s", args_text(args, "--weights"), first,
                     others.text[0] != '\0' ? text_printf(" (nor %.200s)", others.text).text : "",
                     inventory_hint(&job->inventory, first).text);
}

static bool gather_toons(Job *job, const Args *args, Error *error) {
    const Inventory *inventory = &job->inventory;
    const NameList *weighed = &job->weights.toons;
    const size_t room = (size_t)inventory->toons.count + (size_t)weighed->count;
    job->toons = alloc_zeroed(room, sizeof *job->toons);
    job->names = alloc_zeroed(room, sizeof *job->names);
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
        if (wears_any(&inventory->characters[known]) && name_list_find(&job->ids, id->text) == NO_NAME) {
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

/* NO_TOON where the job has none of that id or name. */
static int find_toon(const Job *job, const char *text) {
    const int known = inventory_find(&job->inventory, text);
    const char *id = known != NO_NAME ? job->inventory.toons.names[known].text : text;
    const int toon = name_list_find(&job->ids, id);
    return toon != NO_NAME || known != NO_NAME ? toon : name_list_find_loosely(&job->ids, id);
}

static bool has_base(const Job *job, int toon, FinalStat stat) {
    return final_stat_is_known(&job->toons[toon].stats, stat) ||
           (stat == FINAL_SPEED && job_outfits(job, toon) && job->weights.rows[toon].has_base_speed);
}

/* A backup may refer to a toon that its player does not have yet. That limit is then named as unmet. */
static bool link_limit(Job *job, int toon, int index, Error *error) {
    Limit *limit = &job->toons[toon].restrictions.limits[index];
    const char *name = job->names[toon].text;
    const char *label = FINAL_STATS[limit->stat].label;
    const char *other = job->weights.rows[toon].others[index].text;
    if (limit->basis != LIMIT_ABSOLUTE) {
        const int known = inventory_find(&job->inventory, other);
        if (known != NO_NAME && find_toon(job, other) == NO_TOON && job->ids.count < PROBLEM_MAX_TOONS) {
            add_toon(job, known, &job->inventory.toons.names[known], NULL);
        }
        limit->other = find_toon(job, other);
        if (limit->other == NO_TOON && job->source == WEIGHTS_FROM_FILE) {
            return error_set(error, "%s has a limit on %s that refers to \"%s\", who is no toon here%s", name,
                             label, other, inventory_hint(&job->inventory, other).text);
        }
    }
    const int baseless = !has_base(job, toon, limit->stat)                                      ? toon
                         : limit->other != NO_TOON && !has_base(job, limit->other, limit->stat) ? limit->other
                                                                                                : NO_TOON;
    return baseless == NO_TOON ||
           error_set(error, "%s has a limit on final %s, but no file gives the base %s of %s; %s", name,
                     label, label, job->names[baseless].text,
                     limit->stat == FINAL_SPEED
                         ? "give it in the weights, in a column Base Speed (0 for the mods' speed alone)"
                         : "add a Grandivory backup that has it");
}

static bool link_limits(Job *job, Error *error) {
    for (int toon = 0; toon < job->weights.toons.count; toon++) {
        for (int i = 0; i < job->toons[toon].restrictions.limit_count; i++) {
            if (!link_limit(job, toon, i, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool lock_toons(Job *job, const Args *args, Error *error) {
    const char *text;
    for (int n = 0; (text = args_nth(args, "--lock", n)) != NULL; n++) {
        const int toon = find_toon(job, text);
        if (toon != NO_TOON) {
            job->toons[toon].locked = true;
        } else if (inventory_find(&job->inventory, text) == NO_NAME) {
            return error_set(error, "--lock: there is no toon \"%.127s\"%s", text,
                             inventory_hint(&job->inventory, text).text);
        }
    }
    return true;
}

static bool filter_mods(Job *job, const Args *args, Error *error) {
    unsigned wanted = 0; /* a bit for each stat */
    const char *name;
    for (int n = 0; (name = args_nth(args, "--with-stat", n)) != NULL; n++) {
        Stat stat;
        if (!name_to_stat(name, false, &stat)) {
            Text known = {""};
            for (int i = 0; i < STAT_COUNT; i++) {
                text_add_item(&known, ", ", "%s", STAT_NAMES[i]);
            }
            return error_set(error, "--with-stat: unknown stat \"%.60s\"; the known ones are %s", name,
                             known.text);
        }
        wanted |= 1U << stat;
    }
    job->usable = alloc_zeroed((size_t)job->inventory.mod_count, sizeof *job->usable);
    for (int index = 0; index < job->inventory.mod_count; index++) {
        const Mod *mod = &job->inventory.mods[index];
        unsigned stats = 1U << mod->primary.stat;
        for (int i = 0; i < mod->secondary_count; i++) {
            stats |= 1U << mod->secondaries[i].stat;
        }
        job->usable[index] = mod->pips >= args_number(args, "--min-pips", 1) &&
                             mod->level >= args_number(args, "--min-level", 1) && (wanted & ~stats) == 0;
        job->usable_count += job->usable[index];
    }
    return true;
}

ExitStatus job_prepare(Job *job, const Args *args, Error *error) {
    if (job_read(job, args, error) != STATUS_DONE || !check_names(job, args, error) ||
        !gather_toons(job, args, error) || !link_limits(job, error)) {
        return STATUS_FAILED;
    }
    if (!lock_toons(job, args, error) || !filter_mods(job, args, error)) {
        return STATUS_USAGE;
    }
    const Rules usual = job->inventory.formats == 1U << FORMAT_RANCOR ? RULES_2017 : RULES_CURRENT;
    job->problem = (Problem){.mods = job->inventory.mods,
                             .mod_count = job->inventory.mod_count,
                             .usable = job->usable,
                             .toons = job->toons,
                             .toon_count = job->ids.count,
                             .rules = (Rules)args_choice(args, "--rules", (int)usual),
                             .move_cost = args_number(args, "--move-cost", 0),
                             .seed = args_seed(args, "--seed", 0)};
    job->trade = args_number(args, "--trade", job->weights.rows[0].order > 0 ? 0 : 100) / 100;
    for (int toon = 0; job->problem.move_cost > 0 && toon < job->ids.count; toon++) {
        job->toons[toon].fills_slots = false; /* a move that gains nothing is then a loss */
    }
    return STATUS_DONE;
}

void job_free(Job *job) {
    inventory_free(&job->inventory);
    weights_free(&job->weights);
    name_list_free(&job->ids);
    free(job->names);
    free(job->toons);
    free(job->usable);
}

bool job_outfits(const Job *job, int toon) {
    return toon < job->weights.toons.count;
}

unsigned job_upgrades(const Job *job, int toon, int mod) {
    if (toon == NO_TOON || mod == NO_MOD || !job->usable[mod]) {
        return 0;
    }
    const Mod *before = &job->inventory.mods[mod];
    const Mod after = mod_upgraded(before, toon_upgrades(&job->toons[toon]));
    return (after.level != before->level ? UPGRADE_LEVEL : 0U) |
           (after.pips != before->pips ? UPGRADE_SLICE : 0U);
}

StatTotals job_totals(const Job *job, int toon, const Loadout *loadout) {
    const Toon *wearer = &job->toons[toon];
    Mod room[SHAPE_COUNT];
    const WornMods worn = problem_worn(&job->problem, loadout != NULL ? loadout : &wearer->worn,
                                       loadout != NULL ? toon_upgrades(wearer) : 0, room);
    return worn_totals(&worn, job->problem.rules);
}

int job_credits(const Job *job, const Outfit *outfit) {
    static const int BY_PIPS[MOD_MAX_PIPS] = {550, 1050, 1900, 3000, 4750, 8000};
    const Mod *mods = job->inventory.mods;
    int credits = 0;
    for (const ModMove *move = outfit->moves; move < outfit->moves + outfit->move_count; move++) {
        credits += move->from != NO_TOON ? BY_PIPS[mods[move->mod].pips - 1] : 0;
        credits += move->replaces != NO_MOD ? BY_PIPS[mods[move->replaces].pips - 1] : 0;
    }
    return credits;
}
