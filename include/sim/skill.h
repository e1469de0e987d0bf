/* How well a bot chooses. */
#ifndef PAYDIRT_SIM_SKILL_H
#define PAYDIRT_SIM_SKILL_H

typedef enum {
    SKILL_CAREFUL,  /* well, looking ahead */
    SKILL_CARELESS, /* does every chore and plays both games, by the simplest habit */
    SKILL_ADVISED,  /* does only what the goal line says, and takes the first of any offer */
    SKILL_COUNT
} Skill;

#endif
