#include "game/model/dig.h"

static const char *const GROUND_IDS[GROUND_COUNT] = {"rock", "water", "crystal", "lava", "shaft", "street"};
static const char *const FILL_IDS[FILL_COUNT] = {"", "vein", "gas", "cache", "geode", "curio", "sign"};

static const Field BLOCK_ROWS[] = {
    {AT(DigBlock, ground), AS_ENUM(GROUND_IDS)},
    {AT(DigBlock, fill), AS_ENUM(FILL_IDS)},
    {AT(DigBlock, vein), AS_INT(0, SECTION_MAX_VEINS - 1)},
    {AT(DigBlock, hardness), AS_INT(1, HARDEST), .initial = 1},
    {AT(DigBlock, cracks), AS_INT(0, HARDEST *SWINGS_PER_HARDNESS)},
    {AT(DigBlock, open), AS_BOOL},
    {AT(DigBlock, shown), AS_BOOL},
};
static const FieldList BLOCK_FIELDS = FIELD_LIST_OF(BLOCK_ROWS);

static const Field SECTION_FIELD_ROWS[] = {
    {EACH_BY_NAME(DigSection, rules, DIG_RULE_IDS), AS_BOOL},
    {AT(DigSection, breaks), AS_INT(0, SECTION_BLOCKS)},
    {EACH_IN_LIST(DigSection, grades, vein_count), AS_INT(0, VEIN_GRADES - 1)},
    {EACH_IN_ARRAY(DigSection, blocks), AS_ROW(BLOCK_FIELDS)},
};
static const FieldList SECTION_FIELDS = FIELD_LIST_OF(SECTION_FIELD_ROWS);

static const Field VEIN_ROWS[] = {
    {AT(Vein, ore), AS_REFERENCE(CONTENT_ORE)},
    {AT(Vein, blocks), AS_INT(0, MAX_VEIN_BLOCKS)},
    {AT(Vein, in_section), AS_INT(NONE, SECTION_MAX_VEINS - 1), .initial = NONE},
    {AT(Vein, pinned), AS_BOOL},
};
static const FieldList VEIN_FIELDS = FIELD_LIST_OF(VEIN_ROWS);

static const Field DIG_ROWS[] = {
    {AT(DigState, props), AS_INT(0, MAX_PROPS), .initial = FIRST_PROPS},
    {AT(DigState, prop_seconds), AS_AMOUNT},
    {AT(DigState, partner), AS_REFERENCE(CONTENT_RECRUIT)},
    {AT(DigState, section), AS_RECORD(SECTION_FIELDS)},
    {AT(DigState, section_depth), AS_INT(0, DEPTH_LIMIT), PER_CLAIM},
    {AT(DigState, props_spent), AS_INT(0, SECTION_BLOCKS *HARDEST)},
    {AT(DigState, tool_uses), AS_INT(0, 99)},
    {AT(DigState, lesson), AS_BOOL},
    {AT(DigState, stocked_depth), AS_INT(0, DEPTH_LIMIT)},
    {AT(DigState, stocked_claims), AS_AMOUNT},
    {EACH_IN_LIST(DigState, veins, vein_count), AS_ROW(VEIN_FIELDS), PER_CLAIM},
    {AT(DigState, veins_at_work), AS_INT(0, MAX_VEINS), PER_CLAIM},
    {AT(DigState, surveyed_depth), AS_INT(0, DEPTH_LIMIT), PER_CLAIM},
};
const FieldList DIG_FIELDS = FIELD_LIST_OF(DIG_ROWS);

void dig_add_props(DigState *dig, int count) {
    dig->props = int_min(dig->props + count, MAX_PROPS);
}

int dig_vein_blocks(const DigState *dig) {
    int blocks = 0;
    for (int i = 0; i < int_min(dig->vein_count, dig->veins_at_work); i++) {
        blocks += dig->veins[i].blocks;
    }
    return blocks;
}
