/* How a law shows in a berth: as the colour of its air, as a sign in its corner, and in words. */
#ifndef PAYDIRT_UI_BOARD_LAW_H
#define PAYDIRT_UI_BOARD_LAW_H

#include "galleries/sentences.h"
#include "ui/board/berth.h"

/* What else is true of a berth: as words where there is room, and else as signs. */
typedef struct {
    struct {
        Label word;
        char sign[4];
        Style style;
    } of[MAX_LINES + 10];
    int count;
} BerthTags;

void tags_add(BerthTags *tags, bool holds, const char *word, const char *sign, Style style);

/* GALLERY_PAPER where no law marks the berth. */
int law_paper(const BoardSight *sight, int berth);
/* What lies behind the piece: sunbeams, oil, teeth. */
void law_draw_behind(const Picture *picture, int berth, Rect stand);
/* Lists the law's tags of the berth. */
BerthTags law_tags(const BoardSight *sight, int berth);
/* "Lit. Dawn gives ×1.5.", or "". It says what each sign stands for. */
Text law_note(const BoardSight *sight, int berth);

#endif
