/* Commands are the only way that players, bots, foremen and tests change a game: see engine/commands.h. */
#ifndef PAYDIRT_GAME_MODEL_COMMAND_H
#define PAYDIRT_GAME_MODEL_COMMAND_H

#include "game/model/game.h"

typedef enum {
    COMMAND_SWING,            /* the yield is in last.swing */
    COMMAND_SELL,             /* all ore that is neither kept nor held back */
    COMMAND_SET_KEEP,         /* subject: the ore; count: 0 or 1 */
    COMMAND_SET_HOLD,         /* count: the percentage, HOLD_PERCENT_LOW to HOLD_PERCENT_HIGH */
    COMMAND_BUY_RIG,          /* subject: the rig; count: how many (see rig_lot_size) */
    COMMAND_BUY_UPGRADE,      /* subject: the upgrade */
    COMMAND_BUY_ALL_UPGRADES, /* cheapest first, while the money lasts */
    COMMAND_SINK_SHAFT,
    COMMAND_LAY_OUT,     /* detail: the BoardLayout */
    COMMAND_KEEP_LAYOUT, /* subject: which of the kept layouts the present one replaces */
    COMMAND_FEED_GULLET,
    COMMAND_ASK_FOREMAN,    /* he starts at once, and may move what the player has placed */
    COMMAND_OPEN_PARCEL,    /* subject: which of the offers */
    COMMAND_TRY_HARD_CLAIM, /* subject: the hard claim; detail: a BoardLayout for it, which may win it */
    COMMAND_TAKE_GLINT,
    COMMAND_STEP_STAKE,  /* count: 1 raises it, -1 lowers it */
    COMMAND_SPIN_MONEY,  /* count: how many spins; the outcomes are in last.spins */
    COMMAND_SPIN_TOKENS, /* likewise */
    COMMAND_SELL_CLAIM,
    COMMAND_BUY_PERK,     /* subject: the perk. During a sale it may take its rival's place, for nothing */
    COMMAND_SIGN_CHARTER, /* subject: which of the offers */
    COMMAND_RANK_CHARTER, /* subject: the charter; count: its new place in the foreman's order, from 0 */
    COMMAND_SET_FOREMAN,  /* subject: the Foreman; count: 0 or 1 */
    COMMAND_STEP_SALE_FACTOR, /* count: 1 has the claim foreman wait longer, and -1 sell sooner */
    COMMAND_READ_PAGE,        /* marks story_unread_page as read */
    COMMAND_HIRE,             /* subject: the recruit */
    COMMAND_PICK_SET,         /* subject: the recruit; count: the ModSet, or NO_SET */
    COMMAND_CHOOSE_FIGHTER,   /* subject: the recruit; count: 0 or 1 */
    COMMAND_CHOOSE_BEST_FIVE, /* by might */
    COMMAND_FIGHT,        /* count: up to this many ranks, while a win is likely. last.fight replays one */
    COMMAND_SET_CLIMBING, /* count: 0 or 1 */
    COMMAND_PROMOTE,      /* subject: the recruit */
    COMMAND_DIG,          /* subject: a DigMove; count: what that move says */
    COMMAND_NIGHT,        /* subject: a NightMove; count: likewise */
    COMMAND_REDRAW_CHARTERS,
    /* Subject: the next. Count: the set of other worlds whose laws are laid on it. Detail: the int of the
     * piece that is carried, or NULL. */
    COMMAND_LEAVE_WORLD,
    COMMAND_BUY_RIGHT, /* subject: the right */
    COMMAND_READ_LETTER,
    COMMAND_KIND_COUNT
} CommandKind;

typedef struct {
    CommandKind kind;
    int subject;
    int count;
    const void *detail; /* for the few commands that say so */
} Command;

typedef enum {
    CURRENCY_NONE,
    CURRENCY_MONEY,
    CURRENCY_ORE,
    CURRENCY_RENOWN,
    CURRENCY_CRYSTALS,
    CURRENCY_TOKENS,
    CURRENCY_DEEDS
} Currency;

typedef struct {
    Currency currency;
    double amount;
    int ore;
} Price;

typedef struct {
    bool allowed;
    bool too_dear;      /* the price is all that stands in the way */
    const char *reason; /* a short sentence, where it is not allowed */
    Price price;
} Verdict;

#endif
