/* The recruits. */
#ifndef PAYDIRT_GAME_CREW_CONTENT_H
#define PAYDIRT_GAME_CREW_CONTENT_H

enum { MAX_RECRUITS = 32 };

typedef struct {
    int recruit_count;
} CrewContent;

#endif
