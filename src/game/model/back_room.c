/* The names in these tables are the save format: never rename one. */
#include "game/model/back_room.h"

#include "game/model/state.h"

#define AS_COUNT AS_INT(0, NIGHT_COUNT_LIMIT)
#define AS_CHIPS AS_REAL(0, CHIP_LIMIT)

static const char *const PHASE_IDS[NIGHT_PHASE_COUNT] = {"unplayed", "choosing", "ready", "holding",
                                                         "shopping", "won",      "lost"};
static const char *const OFFER_IDS[OFFER_KIND_COUNT] = {"sold",  "stops",   "raise",
                                                        "charm", "gilding", "place"};

static const Field OWNED_ROWS[] = {
    {AT(OwnedCharm, charm), AS_REFERENCE(CONTENT_CHARM)},
    {AT(OwnedCharm, growth), AS_COUNT},
};
static const FieldList OWNED_FIELDS = FIELD_LIST_OF(OWNED_ROWS);

static const Field OFFER_ROWS[] = {
    {AT(ShopOffer, kind), AS_ENUM(OFFER_IDS)},
    {AT(ShopOffer, symbol), AS_ENUM(SYMBOL_NAMES)},
    {AT(ShopOffer, group), AS_ENUM(LINE_GROUP_IDS)},
    {AT(ShopOffer, charm), AS_REFERENCE(CONTENT_CHARM)},
};
static const FieldList OFFER_FIELDS = FIELD_LIST_OF(OFFER_ROWS);

static const Field STOP_ROWS[] = {{AT(Stop, symbol), AS_ENUM(SYMBOL_NAMES)}, {AT(Stop, gilded), AS_BOOL}};
static const FieldList STOP_FIELDS = FIELD_LIST_OF(STOP_ROWS);

static const Field STANDING_ROWS[] = {
    {EACH_IN_LIST(StandingRules, rules, count), AS_REFERENCE(CONTENT_HOUSE_RULE)}};
static const FieldList STANDING_FIELDS = FIELD_LIST_OF(STANDING_ROWS);

static const Field NIGHT_ROWS[] = {
    {AT(Night, phase), AS_ENUM(PHASE_IDS)},
    {AT(Night, seed), .type = FIELD_INT64, .high = 0x1p52},
    {AT(Night, cabinet), AS_REFERENCE(CONTENT_CABINET)},
    {AT(Night, level), AS_INT(0, NIGHT_LEVELS - 1)},
    {AT(Night, standing), AS_RECORD(STANDING_FIELDS)},
    {EACH_IN_ARRAY(Night, house_rules), AS_REFERENCE(CONTENT_HOUSE_RULE)},
    {EACH_BY_CONTENT(Night, withheld, CONTENT_CHARM), AS_BOOL},
    {AT(Night, pull_bonus), AS_INT(-99, 99)},
    {AT(Night, charm_slots), AS_INT(1, MAX_CHARM_SLOTS), .initial = 1},
    {AT(Night, bought_place), AS_BOOL, .since = 3},
    {EACH_IN_ARRAY(Night, strip), AS_ROW(STOP_FIELDS), .since = 3},
    {EACH_BY_NAME(Night, raises, LINE_GROUP_IDS), AS_INT(0, MOST_RAISES), .since = 3},
    {EACH_IN_LIST(Night, charms, charm_count), AS_ROW(OWNED_FIELDS)},
    {AT(Night, coins), AS_COUNT},
    {AT(Night, cleared), AS_INT(0, MOST_ROUNDS)},
    {AT(Night, chips), AS_CHIPS},
    {AT(Night, last_win), AS_CHIPS},
    {AT(Night, pulls_used), AS_COUNT},
    {AT(Night, pulls_given), AS_COUNT},
    {AT(Night, losses), AS_COUNT},
    {AT(Night, wins), AS_COUNT},
    {EACH_IN_ARRAY(Night, places), AS_INT(0, NIGHT_STOPS - 1), .since = 3},
    {AT(Night, held), AS_INT(0, ALL_REELS)},
    {AT(Night, respins_used), AS_COUNT},
    {AT(Night, nudges_used), AS_COUNT, .since = 3},
    {AT(Night, respun), AS_INT(0, REEL_COUNT)},
    {EACH_IN_ARRAY(Night, shelf), AS_ROW(OFFER_FIELDS), .since = 3},
    {AT(Night, redraws), AS_COUNT},
    {AT(Night, total_chips), AS_CHIPS},
    {AT(Night, best_pull), AS_CHIPS},
};
static const FieldList NIGHT_FIELDS = FIELD_LIST_OF(NIGHT_ROWS);

static const Field RECORD_ROWS[] = {
    {AT(CabinetRecord, nights), AS_INT(0, 1e9)},
    {AT(CabinetRecord, wins), AS_INT(0, 1e9)},
    {AT(CabinetRecord, rounds), AS_INT(0, 1e9)},
    {AT(CabinetRecord, levels_won), AS_INT(0, NIGHT_LEVELS)},
    {AT(CabinetRecord, best_pull), AS_CHIPS},
    {AT(CabinetRecord, best_total), AS_CHIPS},
    {AT(CabinetRecord, best_round), AS_COUNT, .since = 3},
};
static const FieldList RECORD_FIELDS = FIELD_LIST_OF(RECORD_ROWS);

static const Field BACK_ROOM_ROWS[] = {
    {AT(BackRoomState, night), AS_RECORD(NIGHT_FIELDS)},
    {AT(BackRoomState, tokens), AS_INT(0, MAX_TOKENS)},
    {AT(BackRoomState, worth), AS_AMOUNT},
    {AT(BackRoomState, on_this_claim), AS_BOOL, PER_CLAIM},
    {AT(BackRoomState, paid), AS_AMOUNT},
    {AT(BackRoomState, most_tokens), AS_INT(0, MAX_TOKENS), .initial = MAX_TOKENS, .since = 3},
    {AT(BackRoomState, cabinet), AS_REFERENCE(CONTENT_CABINET)},
    {AT(BackRoomState, level), AS_INT(0, NIGHT_LEVELS - 1)},
    {AT(BackRoomState, best_round), AS_COUNT, PER_WORLD, .since = 3},
    {EACH_BY_CONTENT(BackRoomState, records, CONTENT_CABINET), AS_ROW(RECORD_FIELDS)},
    {EACH_BY_CONTENT(BackRoomState, won_with, CONTENT_CHARM), AS_BOOL},
};
const FieldList BACK_ROOM_FIELDS = FIELD_LIST_OF(BACK_ROOM_ROWS);
