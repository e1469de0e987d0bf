/* The dig's content. */
#ifndef PAYDIRT_GAME_MODEL_DIG_CONTENT_H
#define PAYDIRT_GAME_MODEL_DIG_CONTENT_H

typedef struct {
    int unused;
} DigContent;

#endif
