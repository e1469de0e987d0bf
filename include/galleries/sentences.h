/* A piece's sentence is made from its clauses, so it cannot say what the piece does not do. */
#ifndef PAYDIRT_GALLERIES_SENTENCES_H
#define PAYDIRT_GALLERIES_SENTENCES_H

#include "base/format.h"
#include "galleries/run.h"

typedef struct {
    char text[256];
} Sentence;

/* `strength` multiplies what it adds. The piece's kinds are not in it. */
Sentence form_sentence(const PieceForm *form, double strength);
/* As the kit has it: improved or not, with a recruit's strength and word. */
Sentence piece_sentence(const Kit *kit, int piece);
/* "machine", "worker, beast", "fitting" or "curio". */
Label piece_kinds(const Kit *kit, int piece);

typedef enum { LAW_AT_HOME, LAW_TURNED, LAW_STACKED, LAW_PART_COUNT } LawPart;

/* What the law does to the board: in its own world, from the turn on as well, or laid on another. */
Sentence law_sentence(BoardLaw law, LawPart part);

/* Why it does nothing, or "" for IDLE_NOT. */
const char *idleness_reason(Idleness idle);

/* A load or a piece's number, to three figures at most: "1.5", "42", "1.2K". */
Label load_label(double load);
/* "+12" or "×1.5", for one act. */
Label arithmetic_label(Arithmetic kind, double value);

#endif
