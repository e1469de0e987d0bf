#include "game/model/fields.h"

#include "game/model/crew/item.h"
#include "mods/rules.h"

#include <limits.h>

enum { MOST_AMOUNT = 100000, MOST_SECONDS = 1000000 };

static const char *const PICK_IDS[NO_SET + 1] = {
    [SET_HEALTH] = "health",   [SET_OFFENSE] = "offense",        [SET_DEFENSE] = "defense",
    [SET_SPEED] = "speed",     [SET_CRIT_CHANCE] = "critchance", [SET_CRIT_DAMAGE] = "critdamage",
    [SET_POTENCY] = "potency", [SET_TENACITY] = "tenacity",      [NO_SET] = "none"};

#define AS_STAT .type = FIELD_ENUM, .names = STAT_IDS, .high = GAME_STAT_COUNT - 1

static const Field ITEM_ROWS[] = {
    {AT(Item, serial), AS_INT(0, INT_MAX)},
    {AT(Item, shape), AS_ENUM(SHAPE_IDS)},
    {AT(Item, set), AS_ENUM(SET_IDS)},
    {AT(Item, pips), AS_INT(1, ITEM_MAX_PIPS), .initial = 1},
    {AT(Item, primary), AS_STAT},
    {AT_AS(Item, secondaries[0].stat, "stat_1"), AS_STAT},
    {AT_AS(Item, secondaries[0].amount, "amount_1"), AS_INT(0, MOST_AMOUNT)},
    {AT_AS(Item, secondaries[1].stat, "stat_2"), AS_STAT},
    {AT_AS(Item, secondaries[1].amount, "amount_2"), AS_INT(0, MOST_AMOUNT)},
    {AT_AS(Item, secondaries[2].stat, "stat_3"), AS_STAT},
    {AT_AS(Item, secondaries[2].amount, "amount_3"), AS_INT(0, MOST_AMOUNT)},
    {AT_AS(Item, secondaries[3].stat, "stat_4"), AS_STAT},
    {AT_AS(Item, secondaries[3].amount, "amount_4"), AS_INT(0, MOST_AMOUNT)},
    {AT(Item, wearer), AS_REFERENCE(CONTENT_RECRUIT)},
};
static const FieldList ITEM_FIELDS = FIELD_LIST_OF(ITEM_ROWS);

static const Field MEMBER_ROWS[] = {
    {AT(Member, joined), AS_BOOL},
    {AT(Member, training), AS_TICKS},
    {AT(Member, promotions), AS_INT(0, MAX_PROMOTIONS), .since = 2},
    {AT(Member, fights), AS_BOOL},
    {AT(Member, set), AS_ENUM(PICK_IDS), .initial = NO_SET, .since = 3},
};
static const FieldList MEMBER_FIELDS = FIELD_LIST_OF(MEMBER_ROWS);

static const Field LADDER_ROWS[] = {
    {AT(LadderState, rest), AS_INT(0, MOST_SECONDS)},
    {AT(LadderState, climbing), AS_BOOL, .initial = true},
    {AT(LadderState, by_might), AS_BOOL, .since = 2},
    {AT(LadderState, climb_takes), AS_INT(0, MOST_SECONDS)},
    {AT(LadderState, climbed_for), AS_INT(0, MOST_SECONDS)},
    {AT(LadderState, watched_rank), AS_INT(0, LADDER_RANKS), .since = 3},
    {AT(LadderState, hopeless_might), AS_AMOUNT},
};
static const FieldList LADDER_FIELDS = FIELD_LIST_OF(LADDER_ROWS);

static const Field CREW_ROWS[] = {
    {AT(CrewState, crystals), AS_AMOUNT},
    {EACH_BY_CONTENT(CrewState, members, CONTENT_RECRUIT), AS_RECORD(MEMBER_FIELDS)},
    {EACH_IN_LIST(CrewState, items, item_count), AS_ROW(ITEM_FIELDS), .since = 3},
    {AT(CrewState, last_serial), AS_INT(0, INT_MAX)},
    {AT(CrewState, finds), AS_INT(0, INT_MAX), PER_WORLD, .since = 3},
    {AT(CrewState, seconds_searched), AS_INT(0, INT_MAX), .since = 3},
    {AT(CrewState, outfitted_board), .type = FIELD_INT64, .high = UINT32_MAX, .since = 3},
    {AT(CrewState, outfitted_five), .type = FIELD_INT64, .high = UINT32_MAX, .since = 3},
    {AT(CrewState, ladder), AS_RECORD(LADDER_FIELDS)},
};
const FieldList CREW_FIELDS = FIELD_LIST_OF(CREW_ROWS);
