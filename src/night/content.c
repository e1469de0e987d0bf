#include "night/content.h"

const char *const GAUGE_IDS[GAUGE_COUNT] = {
    [GAUGE_NONE] = "nothing",
    [GAUGE_SHOWN] = "shown",
    [GAUGE_MIDDLE] = "middle",
    [GAUGE_ENDS_MATCH] = "ends_match",
    [GAUGE_ALIKE] = "alike",
    [GAUGE_PAIR_PRIZE] = "pair_prize",
    [GAUGE_LINE] = "line",
    [GAUGE_CHIPS] = "chips",
    [GAUGE_GILDED] = "gilded",
    [GAUGE_WANTED] = "wanted",
    [GAUGE_RESPUN] = "respun",
    [GAUGE_RESPINS_LEFT] = "respins_left",
    [GAUGE_NUDGES_LEFT] = "nudges_left",
    [GAUGE_PULL] = "pull",
    [GAUGE_PULLS_LEFT] = "pulls_left",
    [GAUGE_LOSSES] = "losses",
    [GAUGE_WINS] = "wins",
    [GAUGE_LAST_WIN] = "last_win",
    [GAUGE_ROUND] = "round",
    [GAUGE_EVEN_ROUND] = "even_round",
    [GAUGE_COINS] = "coins",
    [GAUGE_STOPS] = "stops",
    [GAUGE_RAISES] = "raises",
    [GAUGE_FREE_SLOTS] = "free_slots",
    [GAUGE_GROWTH] = "growth",
    [GAUGE_CHARMS_ABOVE] = "charms_above",
    [GAUGE_CHARMS_BELOW] = "charms_below",
};

const char *const CLAUSE_IDS[CLAUSE_KIND_COUNT] = {
    [CLAUSE_COUNTS_AS] = "count_as", [CLAUSE_TAME] = "tame",       [CLAUSE_ADD] = "add",
    [CLAUSE_TIMES] = "times",        [CLAUSE_POWER] = "power",     [CLAUSE_LIMIT] = "limit",
    [CLAUSE_COINS] = "coins",        [CLAUSE_GROW] = "grow",       [CLAUSE_RESCUE] = "rescue",
    [CLAUSE_PULLS] = "pulls",        [CLAUSE_RESPINS] = "respins", [CLAUSE_HOLDS] = "holds",
    [CLAUSE_MARK] = "mark",          [CLAUSE_WAGE] = "wage",       [CLAUSE_RIPEN] = "ripen",
    [CLAUSE_CHANGE] = "change",      [CLAUSE_PRICES] = "prices",   [CLAUSE_REDRAW_PRICE] = "redraw_price",
    [CLAUSE_COPY] = "copy",          [CLAUSE_MUTE] = "mute",       [CLAUSE_WAIVE] = "waive",
    [CLAUSE_NUDGES] = "nudges",      [CLAUSE_GILD] = "gild",       [CLAUSE_COPY_ABOVE] = "copy_above",
};

const char *const SUIT_IDS[SUIT_COUNT] = {"cherries", "bars",  "sevens", "diamonds", "blanks",
                                          "patterns", "pulls", "coins",  "oddments"};

const char *const SORT_IDS[SORT_COUNT] = {"common", "starter", "rare"};
const char *const LINE_GROUP_IDS[LINE_GROUP_COUNT] = {"sevens", "bars", "cherries"};

const char *const PAY_LINE_IDS[PAY_LINE_COUNT] = {"diamonds",    "sevens",       "triple_bars",
                                                  "double_bars", "bars",         "cherries",
                                                  "any_bars",    "two_cherries", "one_cherry"};

LineGroup line_group(PayLine line) {
    return line <= PAY_SEVENS                         ? GROUP_SEVENS
           : line <= PAY_BARS || line == PAY_ANY_BARS ? GROUP_BARS
                                                      : GROUP_CHERRIES;
}

bool clauses_have(ClauseList list, ClauseKind kind) {
    for (int i = 0; i < list.count; i++) {
        if (list.rows[i].kind == kind) {
            return true;
        }
    }
    return false;
}

bool clauses_copy(ClauseList list) {
    return clauses_have(list, CLAUSE_COPY) || clauses_have(list, CLAUSE_COPY_ABOVE);
}
