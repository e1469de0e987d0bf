/* Waits for the player, the window and signals, and hands them over as inputs. */
#ifndef PAYDIRT_UI_TERM_READER_H
#define PAYDIRT_UI_TERM_READER_H

#include "ui/term/input.h"

/* Returns when something happens, or after `seconds`. */
void reader_wait(double seconds);
/* The next of the inputs that the wait found, or INPUT_NONE. `now` is in monotonic seconds. */
Input reader_next(double now);
/* Before the shell gets the terminal: sends `last_words`, which end the terminal's reports, drops the input,
 * and waits for answers that the shell would read as typing. */
void reader_drain(const char *last_words);

#endif
