/* The dig's part of the saved state, and its moves. */
#ifndef PAYDIRT_GAME_MODEL_DIG_H
#define PAYDIRT_GAME_MODEL_DIG_H

#include "dig/section.h"
#include "game/model/fields.h"

/* A site is named by its stratum's depth, or is the one where further sections are opened. */
enum { FURTHER_SITE = 0, SITE_ORES = 3 };

/* The subject of COMMAND_DIG. */
typedef enum {
    DIG_CLEAR, /* count: a block in reach, in the section in hand. The swing's yield is in last.swing */
    DIG_CUT,   /* count: likewise */
    DIG_HINT,  /* count: a block to look round first, or NO_BLOCK */
    DIG_GO_TO, /* count: a site, whose section is taken in hand as it was left */
    DIG_RENEW  /* count: a site that is swept, which gets a new section */
} DigMove;

/* The subject of EVENT_DIG. */
typedef enum {
    DIG_NEWS_TOKENS, /* a cache; amount: how many */
    DIG_NEWS_MOD,
    DIG_NEWS_SURVEYED /* amount: how many strata */
} DigNews;

typedef struct {
    DigSection section;    /* it is laid when the player first goes there */
    int ores[SITE_ORES];   /* of its veins, the richest first */
    int blocks[SITE_ORES]; /* cut of each, in its first section */
    bool paid_out;         /* its first section is swept, so a later one is played for the lamps alone */
    int best_lamps;        /* left at a sweep */
} DigSite;

typedef struct {
    int site_count; /* the strata that have been reached in this world */
    DigSite sites[MAX_WORLD_STRATA];
    int surveyed; /* how many of them the surveyor has been through */
    DigSite further;
    int in_hand; /* a site, or NONE */
} DigState;

extern const FieldList DIG_FIELDS;

static inline const DigSite *dig_site(const DigState *dig, int site) {
    return site == FURTHER_SITE ? &dig->further : &dig->sites[site - 1];
}

/* There must be one. */
static inline const DigSection *dig_section_in_hand(const DigState *dig) {
    return &dig_site(dig, dig->in_hand)->section;
}

/* Which of a site's ores one of its layout's veins holds. */
int dig_ore_rank(int vein);
/* The blocks of one of a stratum's ores that count: the player's, or the surveyor's where those are more. */
int dig_blocks_at(const DigState *dig, const DigContent *content, int site, int rank);
int dig_vein_blocks(const DigState *dig, const DigContent *content);
/* How many strata have had their section swept with a lamp left. */
int dig_strata_swept(const DigState *dig);

#endif
