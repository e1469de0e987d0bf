/* The dig's part of the saved state, and its moves. */
#ifndef PAYDIRT_GAME_MODEL_DIG_H
#define PAYDIRT_GAME_MODEL_DIG_H

#include "dig/section.h"
#include "game/model/fields.h"

enum {
    MAX_VEINS = 12,
    MAX_VEIN_BLOCKS = 20,
    MAX_PROPS = 999,
    FIRST_PROPS = 40,
    PROPS_PER_LOAD = 10,
    GAS_PROPS = 5,
    CACHE_PROPS = 8,
    CACHE_TOKENS = 2
};

/* The subject of COMMAND_DIG. */
typedef enum {
    DIG_STRIKE,      /* count: a block that can be dug. The swing's yield is in last.swing */
    DIG_USE_TOOL,    /* count: the block to aim the partner's tool at */
    DIG_NEW_SECTION, /* count: 0 */
    DIG_PIN_VEIN,    /* count: a vein, which is then worked before any that is not pinned */
    DIG_UNPIN_VEIN,  /* count: likewise */
    DIG_SET_PARTNER, /* count: the recruit */
    DIG_MOVE_COUNT
} DigMove;

/* The subject of EVENT_DIG is `news + DIG_NEWS_COUNT * ore`, for news that has an ore. */
typedef enum {
    DIG_NEWS_STRUCK,     /* an ore; amount: the lump */
    DIG_NEWS_WORKED_OUT, /* an ore; amount: the vein's blocks */
    DIG_NEWS_GAS,        /* amount: the props lost */
    DIG_NEWS_PROPS,      /* a cache; amount: how many */
    DIG_NEWS_TOKENS,     /* likewise */
    DIG_NEWS_MOD,
    DIG_NEWS_CURIO,
    DIG_NEWS_SURVEYED, /* amount: how many veins */
    DIG_NEWS_CLEARED,  /* amount: the section's veins */
    DIG_NEWS_COUNT
} DigNews;

/* One that has been struck on this claim. */
typedef struct {
    int ore;
    int blocks;
    int in_section; /* which of the present section's it is, or NONE */
    bool pinned;
} Vein;

typedef struct {
    int props;
    double prop_seconds; /* toward the next load */
    int partner;         /* as chosen, or NONE: read it through dig_partner */

    DigSection section;
    int section_depth; /* 0 where a new one is due */
    int props_spent;   /* in this section */
    int tool_uses;     /* likewise */
    bool lesson;
    int stocked_depth;     /* the deepest whose first section has had its finds */
    double stocked_claims; /* the tally of claims when that was last reset */

    int vein_count;
    Vein veins[MAX_VEINS]; /* in the order that the rigs take them */
    int veins_at_work;     /* for dig_vein_blocks: it follows the rules within a second */
    int surveyed_depth;
} DigState;

extern const FieldList DIG_FIELDS;

/* A gift, which may go past the cap. */
void dig_add_props(DigState *dig, int count);
/* The opened blocks of the veins that the rigs work. */
int dig_vein_blocks(const DigState *dig);

#endif
