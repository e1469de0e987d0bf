#include "cli/optimize/unmet.h"

#include "base/alloc.h"
#include "base/text.h"

static void add(UnmetList *list, const Unmet *unmet) {
    list->all = alloc_one_more(list->all, list->count, sizeof *unmet);
    list->all[list->count++] = *unmet;
}

UnmetList unmet_list(const Job *job, const Loadout *loadouts, bool by_name) {
    UnmetList list = {0};
    for (int toon = 0; job_outfits(job, toon); toon++) {
        Settings settings = job->weights.rows[toon].settings;
        for (int i = 0; by_name && i < settings.restrictions.limit_count; i++) {
            const int other = job->toons[toon].restrictions.limits[i].other;
            settings.others[i] = other != NO_TOON ? job->characters[other].name : settings.others[i];
        }
        for (RestrictionSet left = problem_unmet_among(&job->problem, loadouts, toon); left != 0;) {
            const int index = __builtin_ctzll(left) - RESTRICTION_LIMIT;
            const bool is_limit = index >= 0 && index < MOST_LIMITS;
            const Limit *limit = is_limit ? &job->toons[toon].restrictions.limits[index] : NULL;
            add(&list, &(Unmet){toon, restriction_take_name(&settings, &left), limit,
                                !is_limit || problem_enforces(&job->problem, toon, limit)});
        }
    }
    const Inventory *inventory = &job->inventory;
    for (int i = 0; i < inventory->unenforced_count; i++) {
        const int known = inventory->unenforced[i].toon;
        Unmet unmet = {.toon = known != NO_NAME
                                   ? name_list_find(&job->ids, inventory->toons.names[known].text)
                                   : NO_TOON};
        text_copy(unmet.restriction.text, sizeof unmet.restriction.text,
                  inventory->unenforced[i].setting.text);
        add(&list, &unmet);
    }
    return list;
}
