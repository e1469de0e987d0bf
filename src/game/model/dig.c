#include "game/model/dig.h"

/* A set of blocks, as it lies in memory. */
typedef struct {
    BitSet upper, lower;
} Halves;

static const Field BLOCKS_ROWS[] = {
    {AT(Halves, upper), .type = FIELD_INT64, .high = (INT64_C(1) << UPPER_BLOCKS) - 1},
    {AT(Halves, lower), .type = FIELD_INT64, .high = (INT64_C(1) << (SECTION_BLOCKS - UPPER_BLOCKS)) - 1},
};
static const FieldList BLOCKS_FIELDS = FIELD_LIST_OF(BLOCKS_ROWS);

#define AS_BLOCK AS_INT(NO_BLOCK, SECTION_BLOCKS - 1)

static const Field SECTION_FIELD_ROWS[] = {
    {AT(DigSection, grade), AS_INT(0, HARDEST_GRADE)},
    {EACH_BY_NAME(DigSection, rules, DIG_RULE_IDS), AS_BOOL},
    {AT(DigSection, grid_seed), AS_INT(0, LAST_GRID_SEED)},
    {AT(DigSection, shaft), AS_INT(0, SECTION_BLOCKS - 1)},
    {AT(DigSection, vein), AS_ROW(BLOCKS_FIELDS)},
    {AT(DigSection, lava), AS_ROW(BLOCKS_FIELDS)},
    {AT(DigSection, cache), AS_BLOCK},
    {AT(DigSection, geode), AS_BLOCK},
    {AT(DigSection, open), AS_ROW(BLOCKS_FIELDS)},
    {AT(DigSection, missed), AS_ROW(BLOCKS_FIELDS)},
    {AT(DigSection, lamps), AS_INT(0, DIG_LAMPS)},
    {AT(DigSection, hinted), AS_BLOCK},
};
static const FieldList SECTION_FIELDS = FIELD_LIST_OF(SECTION_FIELD_ROWS);

static const Field SITE_ROWS[] = {
    {AT(DigSite, section), AS_RECORD(SECTION_FIELDS)},
    {EACH_IN_ARRAY(DigSite, ores), AS_REFERENCE(CONTENT_ORE)},
    {EACH_IN_ARRAY(DigSite, blocks), AS_INT(0, SECTION_BLOCKS)},
    {AT(DigSite, paid_out), AS_BOOL},
    {AT(DigSite, best_lamps), AS_INT(0, DIG_LAMPS)},
};
static const FieldList SITE_FIELDS = FIELD_LIST_OF(SITE_ROWS);

/* A further section has been paid for, so it follows the player through the door. */
static const Field DIG_ROWS[] = {
    {EACH_IN_LIST(DigState, sites, site_count), AS_RECORD(SITE_FIELDS), PER_WORLD, .since = 3},
    {AT(DigState, surveyed), AS_INT(0, MAX_WORLD_STRATA), PER_WORLD, .since = 3},
    {AT(DigState, further), AS_RECORD(SITE_FIELDS), .since = 3},
    {AT(DigState, in_hand), AS_INT(NONE, MAX_WORLD_STRATA), .initial = NONE, PER_WORLD, .since = 3},
};
const FieldList DIG_FIELDS = FIELD_LIST_OF(DIG_ROWS);

/* Half the blocks are of the richest ore, and a third of the next. */
int dig_ore_rank(int vein) {
    static const int RANKS[SECTION_MAX_VEINS] = {0, 1, 0, 2, 1, 0};
    return RANKS[vein];
}

/* The surveyor finds four short veins, of which two are of the richest ore. */
int dig_blocks_at(const DigState *dig, const DigContent *content, int site, int rank) {
    const int surveyed = site <= dig->surveyed ? content->surveyor_blocks * (rank == 0 ? 2 : 1) : 0;
    return int_max(dig_site(dig, site)->blocks[rank], surveyed);
}

int dig_vein_blocks(const DigState *dig, const DigContent *content) {
    int blocks = 0;
    for (int site = 1; site <= dig->site_count; site++) {
        for (int rank = 0; rank < SITE_ORES; rank++) {
            blocks += dig_blocks_at(dig, content, site, rank);
        }
    }
    return blocks;
}

int dig_strata_swept(const DigState *dig) {
    int swept = 0;
    for (int i = 0; i < dig->site_count; i++) {
        swept += dig->sites[i].best_lamps > 0;
    }
    return swept;
}
