/* One section of rock: its blocks, and what a player can see of them. */
#ifndef PAYDIRT_DIG_SECTION_H
#define PAYDIRT_DIG_SECTION_H

#include <stdbool.h>

enum {
    SECTION_COLUMNS = 19,
    SECTION_ROWS = 8,
    SECTION_BLOCKS = SECTION_COLUMNS * SECTION_ROWS,
    SHAFT_COLUMN = SECTION_COLUMNS / 2,
    SECTION_MAX_VEINS = 6,
    VEIN_GRADES = 4,
    HARDEST = 3,
    SWINGS_PER_HARDNESS = 2,
    BREAKS_TO_RUST = 10,
    RUSTINGS = HARDEST - 1,
    BREAKS_TO_BREATHE = 4,
    NO_BLOCK = -1
};

/* A section follows any set of these. */
typedef enum {
    DIG_RULE_LEVEL_BEDS, /* veins keep to their row */
    DIG_RULE_WATER,      /* a pocket of water washes out the column below it */
    DIG_RULE_FIREDAMP,   /* more gas, which blows out the blocks around it */
    DIG_RULE_CRYSTAL,    /* crystal shatters all the crystal that it touches */
    DIG_RULE_STREETS,    /* two streets are open, the rock is harder, and there are more caches */
    DIG_RULE_LAVA,       /* lava bars the way, softens the rock beside it, and veins start there */
    DIG_RULE_COMPASS,    /* a block with no trace points to the nearest vein not yet found */
    DIG_RULE_PRESSURE,   /* digging hardens the blocks beside, and veins are longer */
    DIG_RULE_WEIGHTLESS, /* any block can be dug, and none is soft */
    DIG_RULE_SHADOWS,    /* a trace counts along the row and the column, two blocks each way */
    DIG_RULE_RUSTING,    /* the rock starts soft, and hardens as more of it is broken */
    DIG_RULE_BREATHING,  /* every other row slides away from the shaft, and later back */
    DIG_RULE_TRIPLES,    /* three or more of one hardness in a line break together */
    DIG_RULE_COUNT
} DigRule;

/* What a block is made of, which always shows. */
typedef enum {
    GROUND_ROCK,
    GROUND_WATER,
    GROUND_CRYSTAL,
    GROUND_LAVA,
    GROUND_SHAFT,
    GROUND_STREET,
    GROUND_COUNT
} DigGround;

/* What is in it. */
typedef enum {
    FILL_NONE,
    FILL_VEIN,
    FILL_GAS,
    FILL_CACHE,
    FILL_GEODE,
    FILL_CURIO,
    FILL_SIGN, /* points to the curio */
    FILL_COUNT
} DigFill;

typedef struct {
    DigGround ground;
    DigFill fill;
    int vein;     /* which of the section's, where it holds one */
    int hardness; /* what it costs in props */
    int cracks;   /* swings taken; it is paid for with the first */
    bool open;
    bool shown; /* its fill can be seen before it is open */
} DigBlock;

typedef struct {
    bool rules[DIG_RULE_COUNT];
    int breaks; /* how many blocks the pick has struck through */
    int vein_count;
    int grades[SECTION_MAX_VEINS];   /* of each vein's ore: 0 is the one that is worth most */
    DigBlock blocks[SECTION_BLOCKS]; /* row by row */
} DigSection;

typedef struct {
    int x, y;
} DigStep;

/* All that a player knows of a block. The screen and the bots read a section through this alone. */
typedef struct {
    DigGround ground;
    DigFill fill; /* FILL_NONE where it does not show */
    int vein;     /* where the fill shows as one */
    int hardness, cracks;
    bool open;
    bool known;     /* the fill shows */
    int trace;      /* of an open block: how many of section_traced are unbroken vein */
    bool hisses;    /* an open block, with gas on one of its four sides */
    DigStep points; /* a sign, to the curio; else a compass needle, to a vein; else zero */
} DigSight;

typedef struct {
    int count;
    int blocks[8];
} DigNeighbours;

extern const char *const DIG_RULE_IDS[DIG_RULE_COUNT];

static inline int block_column(int block) {
    return block % SECTION_COLUMNS;
}

static inline int block_row(int block) {
    return block / SECTION_COLUMNS;
}

/* NO_BLOCK outside the section. */
static inline int block_at(int column, int row) {
    return column >= 0 && column < SECTION_COLUMNS && row >= 0 && row < SECTION_ROWS
               ? row * SECTION_COLUMNS + column
               : NO_BLOCK;
}

static inline int block_after(int block, DigStep step) {
    return block_at(block_column(block) + step.x, block_row(block) + step.y);
}

/* On its four sides, and all eight. */
DigNeighbours blocks_beside(int block);
DigNeighbours blocks_around(int block);
/* In steps along rows and columns. */
int block_distance(int from, int to);

/* The eight that a block's trace counts. */
DigNeighbours section_traced(const DigSection *section, int block);
/* How many more blocks the pick must break before the rock rusts, or its rows slide; 0 where that is never.
 */
int section_breaks_to_rust(const DigSection *section);
int section_breaks_to_slide(const DigSection *section);
/* How many times the rock will have rusted after so many more breaks. */
int section_rusts_within(const DigSection *section, int breaks);
/* Whether the rows that slide are out of true. The next slide puts them back. */
bool section_is_askew(const DigSection *section);
/* Which way the next slide takes a block: -1 left, 1 right, or 0. */
int section_drift(const DigSection *section, int block);
/* Where the next slide puts it. */
int section_slid(const DigSection *section, int block);
/* Not open, and not lava. */
bool section_is_breakable(const DigSection *section, int block);
/* Breakable, and within reach of the pick. */
bool section_can_dig(const DigSection *section, int block);
/* In props: nothing for one that is cracked already. */
int section_price(const DigSection *section, int block);
DigSight section_look(const DigSection *section, int block);

/* The unbroken block with this fill that is nearest to `from`, or NO_BLOCK. */
int section_nearest(const DigSection *section, int from, DigFill fill);
/* The same for the veins of which no block has been seen. */
int section_nearest_unfound(const DigSection *section, int from);
int section_vein_opened(const DigSection *section, int vein);
int section_vein_length(const DigSection *section, int vein);
/* Veins that still have an unbroken block. */
int section_veins_left(const DigSection *section);
/* It had veins, and all are dug out. */
bool section_is_cleared(const DigSection *section);

#endif
