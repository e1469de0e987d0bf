/* The table of the state's fields. Its names are the save format: never rename one. */
#include "game/model/state.h"

static const char *const FOREMAN_IDS[FOREMAN_COUNT] = {"rigs",     "upgrades", "shaft", "claim",
                                                       "surveyor", "board",    "perks"};

static const Field ORE_ROWS[] = {
    {AT(OreState, stock), AS_AMOUNT, PER_CLAIM}, {AT(OreState, mined), AS_AMOUNT},
    {AT(OreState, remainder), AS_REAL(-1, 1)},   {AT(OreState, hold_carry), AS_REAL(0, 1), PER_CLAIM},
    {AT(OreState, keep), AS_BOOL, PER_CLAIM},
};
static const FieldList ORE_FIELDS = FIELD_LIST_OF(ORE_ROWS);

static const Field SERIES_ROWS[] = {
    {AT(Series, stride), AS_REAL(1, 1e300), .initial = 1},
    {EACH_IN_LIST(Series, samples, count), AS_AMOUNT},
};
static const FieldList SERIES_FIELDS = FIELD_LIST_OF(SERIES_ROWS);

static const Field REELS_ROWS[] = {
    {EACH_IN_ARRAY(Reels, symbols), AS_ENUM(SYMBOL_NAMES), .initial = SYMBOL_SEVEN},
};
static const FieldList REELS_FIELDS = FIELD_LIST_OF(REELS_ROWS);

static const Field PARLOUR_ROWS[] = {
    {AT_AS(ParlourState, token_count, "tokens"), AS_INT(0, MAX_TOKENS), .since = 2},
    {AT(ParlourState, token_progress), AS_AMOUNT},
    {AT(ParlourState, stake), AS_REAL(1, 1e300), .initial = 1, PER_CLAIM},
    {AT(ParlourState, meter), AS_INT(0, 10000)},
    {AT(ParlourState, losing_run), AS_INT(0, 1e9)},
    {AT(ParlourState, staked), AS_AMOUNT},
    {AT(ParlourState, won), AS_AMOUNT},
    {AT(ParlourState, prizes), AS_AMOUNT},
    {AT(ParlourState, returns), AS_RECORD(SERIES_FIELDS)},
    {AT(ParlourState, last_reels), AS_RECORD(REELS_FIELDS)},
    {AT(ParlourState, last_stake), AS_AMOUNT},
    {AT(ParlourState, last_prize), AS_AMOUNT},
};
static const FieldList PARLOUR_FIELDS = FIELD_LIST_OF(PARLOUR_ROWS);

static const Field PAST_CLAIM_ROWS[] = {
    {AT(PastClaim, seconds), AS_AMOUNT},
    {AT(PastClaim, earned), AS_AMOUNT},
    {AT(PastClaim, renown), AS_AMOUNT},
    {AT(PastClaim, depth), AS_INT(1, DEPTH_LIMIT), .initial = 1},
    {AT(PastClaim, charter), AS_REFERENCE(CONTENT_CHARTER)},
    {AT(PastClaim, world), AS_WORLD},
};
static const FieldList PAST_CLAIM_FIELDS = FIELD_LIST_OF(PAST_CLAIM_ROWS);

static const Field PLAY_ROWS[] = {
    {AT(PlayStats, swings), AS_AMOUNT, PER_CLAIM},
    {AT(PlayStats, last_command_at), AS_TICKS},
    {AT(PlayStats, longest_gap), AS_AMOUNT, PER_CLAIM},
};
static const FieldList PLAY_FIELDS = FIELD_LIST_OF(PLAY_ROWS);

static const Field STATE_ROWS[] = {
    {AT(GameState, rng), .type = FIELD_RNG},
    {AT_AS(GameState, time_rng, "timetable"), .type = FIELD_RNG},
    {AT(GameState, clock), AS_TICKS},
    {AT(GameState, saved_at), AS_REAL(0, LATEST_TIMESTAMP), .reset = RESET_NEVER},
    {AT(GameState, paid_until), AS_REAL(0, LATEST_TIMESTAMP), .reset = RESET_NEVER, .since = 3},
    {AT(GameState, away_carry), AS_REAL(-1, 1)},
    {AT(GameState, swing_carry), AS_REAL(0, 1)},
    {AT(GameState, click_carry), AS_REAL(0, 1)},
    {AT(GameState, click_credit), AS_REAL(0, PAID_CLICKS_PER_SECOND), .initial = PAID_CLICKS_PER_SECOND},

    {AT(GameState, money), AS_AMOUNT, PER_CLAIM},
    {EACH_BY_CONTENT(GameState, ores, CONTENT_ORE), AS_RECORD(ORE_FIELDS)},
    {AT(GameState, hold_percent), AS_INT(HOLD_PERCENT_LOW, HOLD_PERCENT_HIGH), .initial = 50},
    {EACH_BY_CONTENT(GameState, rigs, CONTENT_RIG), AS_INT(0, RIG_COUNT_LIMIT), PER_CLAIM},
    {AT(GameState, rigs_seen), AS_INT(0, MAX_RIGS)},
    {EACH_BY_CONTENT(GameState, upgrades, CONTENT_UPGRADE), AS_BOOL, PER_CLAIM},
    {EACH_BY_CONTENT(GameState, upgrades_known, CONTENT_UPGRADE), AS_BOOL, .since = 2},
    {AT(GameState, depth), AS_INT(1, DEPTH_LIMIT), .initial = 1, PER_CLAIM},

    {AT(GameState, glints), AS_INT(0, MAX_GLINTS)},
    {AT(GameState, next_glint_at), AS_TICKS},
    {EACH_BY_CONTENT(GameState, buff_ends_at, CONTENT_GLINT), AS_TICKS},
    {AT(GameState, parlour), AS_RECORD(PARLOUR_FIELDS)},

    {AT(GameState, claim_started_at), AS_TICKS},
    {AT(GameState, claim_earned), AS_AMOUNT, PER_CLAIM},
    {AT_AS(GameState, play, "tempo"), AS_RECORD(PLAY_FIELDS), .since = 2},
    {AT(GameState, incomes), AS_RECORD(SERIES_FIELDS), PER_CLAIM},
    {AT(GameState, renown_spent), AS_AMOUNT, PER_WORLD},
    {EACH_BY_CONTENT(GameState, perks, CONTENT_PERK), AS_BOOL},
    {EACH_BY_CONTENT(GameState, perks_known, CONTENT_PERK), AS_BOOL, .since = 3},
    {AT(GameState, sale_factor), AS_REAL(1.1, 100), .initial = 3, .since = 3},
    {EACH_BY_CONTENT(GameState, hard_claims_done, CONTENT_HARD_CLAIM), AS_BOOL},
    {AT(GameState, attempted), AS_REFERENCE(CONTENT_HARD_CLAIM), .since = 3},
    {AT(GameState, attempt), AS_RECORD(LAYOUT_FIELDS), .since = 3},
    {EACH_BY_NAME(GameState, foreman_on, FOREMAN_IDS), AS_BOOL, .initial = true},
    {EACH_IN_LIST(GameState, history, past_claim_count), AS_ROW(PAST_CLAIM_FIELDS), .since = 3},

    {EACH_BY_NAME(GameState, tallies, TALLY_IDS), AS_AMOUNT},
    {EACH_BY_CONTENT(GameState, achievements, CONTENT_ACHIEVEMENT), AS_BOOL},
    {EACH_BY_NAME(GameState, features, FEATURE_IDS), AS_BOOL},
    {AT(GameState, pages_read), AS_INT(0, MAX_WORLD_STRATA + 1)},
    {AT(GameState, ended_at), AS_TICKS},

    {AT(GameState, travels), AS_RECORD(TRAVELS_FIELDS), .since = 2},
    {AT(GameState, galleries), AS_RECORD(GALLERIES_FIELDS), PER_WORLD, .since = 3},
    {AT(GameState, build), AS_RECORD(BUILD_FIELDS), .since = 2},
    {AT(GameState, dig), AS_RECORD(DIG_FIELDS), .since = 2},
    {AT(GameState, back_room), AS_RECORD(BACK_ROOM_FIELDS), .since = 2},
    {AT(GameState, crew), AS_RECORD(CREW_FIELDS)},
    {AT(GameState, settings), AS_RECORD(SETTINGS_FIELDS), .reset = RESET_NEVER},
};
const FieldList STATE_FIELDS = FIELD_LIST_OF(STATE_ROWS);
