/* Spares moves after strict order. A toon takes back a mod that it wears, or takes a spare in place of
 * another toon's, where that keeps its pledge. Whoever loses an item so chooses again, and the chain of
 * changes stands if it leaves less to do. No toon gives up score for another's score. */
#ifndef PAYDIRT_MODS_SOLVER_THRIFT_H
#define PAYDIRT_MODS_SOLVER_THRIFT_H

#include "mods/solver/seating.h"

/* Call once every buyer has had its turn. Each toon gives up at most that share of its score, or of what free
 * mods would give it. */
void thrift_spare_moves(Seating *seating, double share);

#endif
