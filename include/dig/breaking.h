/* What the pick and the partners' tools do to a section. */
#ifndef PAYDIRT_DIG_BREAKING_H
#define PAYDIRT_DIG_BREAKING_H

#include "dig/section.h"

typedef enum {
    TOOL_BORE,        /* breaks a run of blocks along the row, away from the shaft */
    TOOL_CHARGE,      /* breaks a block and the eight around it */
    TOOL_SOUNDING,    /* shows what is in five blocks by five */
    TOOL_WEDGES,      /* makes five blocks by five soft */
    TOOL_STETHOSCOPE, /* shows the nearest vein that is not struck yet */
    TOOL_COUNT
} Tool;

enum { BORE_LENGTH = 7 };

typedef struct {
    int count;
    int blocks[SECTION_BLOCKS];
} BlockList;

/* One swing at a block that can be dug. Returns those that broke, in order: none, or this one and then
 * whatever it set off. */
BlockList section_strike(DigSection *section, int block);

/* The others that would break with this one under DIG_RULE_TRIPLES. */
BlockList section_triples(const DigSection *section, int block);
/* Call it after a strike that broke something, once the finds are collected: the rock may rust or move. */
void section_age(DigSection *section);

/* The blocks that the tool is aimed at, which tells nothing that is hidden. Empty where it cannot be used. */
BlockList tool_reach(const DigSection *section, Tool tool, int block);
/* Returns the blocks that broke. */
BlockList tool_use(DigSection *section, Tool tool, int block);

#endif
