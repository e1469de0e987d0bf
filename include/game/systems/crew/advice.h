/* The crew's next worthwhile step, for the goal line and the bots. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_ADVICE_H
#define PAYDIRT_GAME_SYSTEMS_CREW_ADVICE_H

#include "game/model/command.h"
#include "game/model/crew/advice.h"

enum { MAX_OUTLAYS = MAX_RECRUITS + 1 };

/* Fills `outlays` with every way to spend crystals that is open, affordable or not. Returns how many. */
int outlays_list(const Game *game, Outlay *outlays);
/* The one that is worth most for its price, and so worth saving for. */
Outlay outlay_best(const Game *game, CrewAdvice *advice);
Command outlay_command(Outlay outlay);

typedef struct {
    bool any;
    Command command; /* allowed now: a hire, promotion or crates, COMMAND_TIDY, COMMAND_FIGHT or
                        COMMAND_CHOOSE_BEST_FIVE */
    char text[64];   /* "hire Tamsin Pike for ◆ 150" */
} CrewStep;

/* Nearly free until the crew changes. It leaves to a foreman or a perk what they would do. */
CrewStep crew_next_step(const Game *game, CrewAdvice *advice);
/* The same, but it passes over a hire or promotion, and leaves the crystals for it. */
CrewStep crew_next_chore(const Game *game, CrewAdvice *advice);
/* Whom to hire or promote is the player's choice. Every other step has one right answer. */
bool crew_step_is_chore(CommandKind kind);
/* False under a rule that leaves only their traits. */
bool crew_work_counts(const Game *game);

#endif
