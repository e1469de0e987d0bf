/* What the player did, decoded from the terminal's bytes. Pure: it reads no file and no clock. */
#ifndef PAYDIRT_UI_TERM_INPUT_H
#define PAYDIRT_UI_TERM_INPUT_H

#include <stdbool.h>

/* A printable ASCII character is its own key. */
enum {
    K_NONE = 0,
    K_BACKSPACE = 8,
    K_TAB = '\t',
    K_ENTER = '\n',
    K_REDRAW = 12,
    K_ESCAPE = 27,
    K_UP = 128,
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_HOME,
    K_END,
    K_BACK_TAB,
    K_RIGHT_CLICK,
    K_COUNT
};

typedef enum {
    INPUT_NONE,
    INPUT_KEY,
    INPUT_CLICK,     /* `key` is K_NONE for the left button, or K_RIGHT_CLICK */
    INPUT_WHEEL,     /* `key` is K_UP or K_DOWN */
    INPUT_OTHER_KEY, /* one that has no code here: `x` is its character, or 0 for a function or control key */
    INPUT_ANSWER,    /* to the question in ui/term/line.c */
    INPUT_DARK_BACKGROUND,
    INPUT_LIGHT_BACKGROUND,
    INPUT_FOCUS,
    INPUT_BLUR,
    INPUT_RESIZE,  /* or the game has been continued */
    INPUT_SUSPEND, /* `key` is K_NONE for a signal */
    INPUT_QUIT     /* a signal, or the terminal has gone */
} InputKind;

typedef struct {
    InputKind kind;
    int key;
    int x, y; /* from 0 */
} Input;

typedef enum {
    DECODE_GROUND,
    DECODE_CHARACTER, /* of several bytes */
    DECODE_ESCAPE,
    DECODE_SEQUENCE,
    DECODE_OLD_MOUSE,
    DECODE_STRING,
    DECODE_PASTE
} DecodeState;

/* Starts zeroed. */
typedef struct {
    DecodeState state;
    unsigned char bytes[32];
    int length; /* past the size of `bytes` in a sequence too long to mean anything */
} Decoder;

/* Broken sequences and pasted text give INPUT_NONE, and unknown keys INPUT_OTHER_KEY: none of their bytes
 * leaks as a key. */
Input decoder_feed(Decoder *decoder, unsigned char byte);
/* Whether `byte` shows that the escape byte before it was the Esc key. Then give up before feeding it. */
bool decoder_saw_escape_key(const Decoder *decoder, unsigned char byte);
/* Whether what has begun would be ended by the escape byte of the next sequence. */
bool decoder_is_in_sequence(const Decoder *decoder);
/* How long to wait for the rest of what has begun, in milliseconds, or -1 when nothing has. */
int decoder_patience(const Decoder *decoder);
/* Call when that wait is over. A lone escape byte turns out to be the Esc key. */
Input decoder_give_up(Decoder *decoder);

/* A key's name as hints and help show it, or "" for K_NONE. The text lasts for ever. */
const char *key_label(int key);

#endif
