/* One section of rock: where its veins lie, what is open, and what a call does to it. */
#ifndef PAYDIRT_DIG_SECTION_H
#define PAYDIRT_DIG_SECTION_H

#include "dig/grid.h"

enum {
    SECTION_MAX_VEINS = 6,
    MOTHER_LODE = 10,
    DIG_LAMPS = 3,
    HARDEST_GRADE = 5,
    LAST_GRID_SEED = 999999999
};

/* What the player says of a block: that it is barren, or that it is vein. */
typedef enum { CALL_CLEAR, CALL_CUT } DigCall;

typedef struct {
    int grade; /* from 1; 0 where there is no section yet */
    bool rules[DIG_RULE_COUNT];
    int grid_seed;
    int shaft; /* the block at its foot */
    Blocks vein, lava;
    int cache, geode; /* each lies on a block of either kind, and so tells nothing; or NO_BLOCK */
    Blocks open;      /* which includes the lava */
    Blocks missed;    /* by a wrong call */
    int lamps;
    int hinted; /* the block of the hint that has been paid for, or NO_BLOCK */
} DigSection;

/* All that follows from a section and never changes in play. */
typedef struct {
    DigGrid grid;
    int vein_count;
    Blocks veins[SECTION_MAX_VEINS]; /* the longest first */
} DigLayout;

typedef enum { SIGN_NONE, SIGN_EXACT, SIGN_SEVERAL, SIGN_ODD, SIGN_EVEN } DigSignKind;

/* A number as it shows. */
typedef struct {
    DigSignKind kind;
    int count; /* for SIGN_EXACT */
} DigSign;

BitSet section_rules(const DigSection *section);
/* Returns false where there are more veins than a section may have. */
bool section_lay_out(const DigSection *section, DigLayout *layout);
/* Does the same again after the veins alone have changed. */
bool section_find_veins(const DigSection *section, DigLayout *layout);
/* Which of the layout's veins the block is in, or -1. */
int layout_vein_at(const DigLayout *layout, int block);

Blocks section_rock(const DigSection *section);
Blocks section_cut(const DigSection *section);
Blocks section_finds(const DigSection *section);
/* The rock that touches an open block, if only at a corner. */
Blocks section_in_reach(const DigSection *section, const DigGrid *grid);
/* The blocks of the veins that are cut from end to end. */
Blocks section_finished(const DigSection *section, const DigLayout *layout);
bool section_is_swept(const DigSection *section);

/* The blocks that the number at a post counts; none where there is no number. */
Blocks section_area(const DigSection *section, const DigGrid *grid, int post);
/* Those of them that are still rock. */
Blocks section_rock_counted(const DigSection *section, const DigGrid *grid, int post);
DigSign section_sign(const DigSection *section, const DigGrid *grid, int post);

/* Opens blocks, and drops all the rock that then has to fall. */
void section_open(DigSection *section, const DigLayout *layout, Blocks blocks);
/* Opens a block whether or not the call is right, and returns whether it was. A wrong one costs a lamp. */
bool section_call(DigSection *section, const DigLayout *layout, int block, DigCall call);

#endif
