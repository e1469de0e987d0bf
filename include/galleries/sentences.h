/* A piece's sentence is made from its clauses, so it cannot say what the piece does not do. */
#ifndef PAYDIRT_GALLERIES_SENTENCES_H
#define PAYDIRT_GALLERIES_SENTENCES_H

#include "base/format.h"
#include "base/text.h"
#include "galleries/run.h"

/* `strength` multiplies what it adds. The piece's kinds are not in it. */
Text form_sentence(const PieceForm *form, double strength);
/* As the kit has it: improved or not, with a recruit's strength and word. */
Text piece_sentence(const Kit *kit, int piece);
/* "machine", "worker, beast", "fitting" or "curio". */
Label piece_kinds(const Kit *kit, int piece);

typedef enum { LAW_AT_HOME, LAW_TURNED, LAW_STACKED, LAW_PART_COUNT } LawPart;

/* What the law does to the board: in its own world, from the turn on as well, or laid on another. */
Text law_sentence(BoardLaw law, LawPart part);

/* What is said of a piece that changes no load: a word for its berth, and why it does nothing. */
typedef struct {
    const char *word, *reason;
} IdleWords;

extern const IdleWords IDLE_WORDS[IDLE_COUNT];

/* A load or a piece's number, to three figures at most: "1.5", "42", "1.2K". */
Label load_label(double load);
/* "+12" or "×1.5", for one act. */
Label arithmetic_label(Arithmetic kind, double value);

#endif
