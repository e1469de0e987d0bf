/* Waits for the player, the window and signals, and hands them over as inputs. */
#ifndef PAYDIRT_UI_TERM_READER_H
#define PAYDIRT_UI_TERM_READER_H

#include "ui/term/input.h"

/* Starts zeroed. */
typedef struct {
    Decoder decoder;
    unsigned char bytes[4096];
    int length, next;
    double last_byte_at;
    bool awaits_answer; /* which will show whether more of the sequence was on its way */
    bool signalled, quiet, ended;
} Reader;

/* Returns when something happens, or after `seconds`. */
void reader_wait(Reader *reader, double seconds);
/* The next of the inputs that the wait found, or INPUT_NONE. `now` is in monotonic seconds. */
Input reader_next(Reader *reader, double now);
/* Before the shell gets the terminal: drops the input, and waits for answers that it would read as typing. */
void reader_drain(Reader *reader);

#endif
