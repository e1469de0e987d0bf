#include "game/model/content.h"

#include <string.h>

const char *const EMBLEM_IDS[EMBLEM_COUNT] = {"beast", "machine", "stone", "luck", "trade", "hearth"};

const char *const FEATURE_IDS[FEATURE_COUNT] = {
    [FEATURE_SELLING] = "selling",     [FEATURE_RIGS] = "rigs",     [FEATURE_UPGRADES] = "upgrades",
    [FEATURE_GALLERIES] = "galleries", [FEATURE_SHAFT] = "shaft",   [FEATURE_DIG] = "dig",
    [FEATURE_PARLOUR] = "parlour",     [FEATURE_GLINTS] = "glints", [FEATURE_LEDGER] = "ledger",
    [FEATURE_CREW] = "crew",           [FEATURE_MODS] = "mods",     [FEATURE_CLAIM] = "claim",
    [FEATURE_FOREMEN] = "foremen",     [FEATURE_LADDER] = "ladder", [FEATURE_HARD_CLAIMS] = "hard_claims",
    [FEATURE_DOOR] = "door",           [FEATURE_DEEDS] = "deeds",
};

#define TABLE(rows, count)                                                                       \
    {                                                                                            \
        offsetof(Content, rows), sizeof((Content *)0)->rows[0],                                  \
            sizeof((Content *)0)->rows / sizeof((Content *)0)->rows[0], offsetof(Content, count) \
    }

const ContentTable CONTENT_TABLES[CONTENT_KIND_COUNT] = {
    [CONTENT_ORE] = TABLE(ores, ore_count),
    [CONTENT_RIG] = TABLE(rigs, rig_count),
    [CONTENT_STRATUM] = TABLE(strata, stratum_count),
    [CONTENT_UPGRADE] = TABLE(upgrades, upgrade_count),
    [CONTENT_ACHIEVEMENT] = TABLE(achievements, achievement_count),
    [CONTENT_PERK] = TABLE(perks, perk_count),
    [CONTENT_HARD_CLAIM] = TABLE(hard_claims, hard_claim_count),
    [CONTENT_GLINT] = TABLE(glints, glint_count),
    [CONTENT_CHARTER] = TABLE(charters, charter_count),
    [CONTENT_LETTER] = TABLE(letters, letter_count),
    [CONTENT_WORLD] = TABLE(worlds, world_count),
    [CONTENT_RIGHT] = TABLE(rights, right_count),
    [CONTENT_FEATURE] = TABLE(features, feature_count),
    [CONTENT_PIECE] = TABLE(catalogue.pieces, catalogue.piece_count),
    [CONTENT_RECRUIT] = TABLE(crew.recruits, crew.recruit_count),
    [CONTENT_CHARM] = TABLE(night.charms, night.charm_count),
    [CONTENT_HOUSE_RULE] = TABLE(night.house_rules, night.house_rule_count),
    [CONTENT_CABINET] = TABLE(night.cabinets, night.cabinet_count),
};

int content_count(const Content *content, ContentKind kind) {
    return *(const int *)((const char *)content + CONTENT_TABLES[kind].count_offset);
}

const Entry *content_entry(const Content *content, ContentKind kind, int index) {
    const ContentTable *table = &CONTENT_TABLES[kind];
    return (const Entry *)((const char *)content + table->offset + (size_t)index * table->row_size);
}

int content_find(const Content *content, ContentKind kind, const char *id) {
    for (int i = 0, count = content_count(content, kind); i < count; i++) {
        const char *other = content_entry(content, kind, i)->id;
        if (other[0] == id[0] && strcmp(other, id) == 0) {
            return i;
        }
    }
    return NONE;
}
