/* Flow control for the line to the terminal, which may be far slower than the frames.
 *
 * Curses writes into a pipe, so that the terminal cannot block it. Its frames go from there into a queue, and
 * on as the terminal takes them. Buffers on the way (ssh's hold megabytes) hide a backlog, so each frame ends
 * with a question that the terminal answers when it gets there. A late answer makes the line count as slow,
 * and frames then wait for the answers. With a terminal that never answers, a full buffer does the same, and
 * only a key then brings more than a frame a second. No speed is assumed. */
#ifndef PAYDIRT_UI_TERM_LINE_H
#define PAYDIRT_UI_TERM_LINE_H

#include "base/error.h"

#include <stdio.h>

/* Returns the stream for curses to write to, or NULL. */
FILE *line_open(Error *error);
void line_close(void);

/* Calls a function of curses, and queues what it has written. That must fit in a pipe, or it is lost. */
void line_capture(int (*output)(void));
void line_put(const char *text);
/* Finds out whether the terminal answers, if that is not known. Only for one that knows ANSI sequences. */
void line_ask_first(void);
/* Starts to send what is queued. A frame that is not `timed` brings no answer to wake the loop. */
void line_end_frame(bool timed);

/* Writes what the terminal will take, and returns the seconds until the line should be offered a frame again:
 * 0 for now. An `urgent` one answers a key. */
double line_wait(bool urgent);
/* Before a new screen: drops the old frames that may be waiting. */
void line_skip_ahead(void);
/* Whether output has been thrown away since the last call. Then send the screen whole. */
bool line_take_loss(void);
bool line_has_backlog(void);
bool line_is_slow(void);
void line_note_answer(void);
/* Sees that a question is open. Returns false where no answer can be expected. */
bool line_ask_now(void);

/* Before the shell gets the terminal: empties the queue, sends `last_words`, and asks a last question. */
void line_hand_over(const char *last_words);
/* Until when, on the steady clock, a wait for the open questions that began at `started` is worth it. */
double line_answers_due(double started);
/* Empties the queue once more, and expects no more answers. */
void line_finish(void);

#endif
