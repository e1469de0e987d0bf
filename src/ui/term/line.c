#include "ui/term/line.h"

#include "base/alloc.h"
#include "io/clock.h"
#include "ui/term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A device status report, which is answered with "ESC [ 0 n". */
static const char QUESTION[] = "\033[5n";
/* Ends an escape sequence that was cut short. */
static const char CANCEL[] = "\030";

static const double LAG_SECONDS = 0.3;
static const double LOST_ANSWER_SECONDS = 12;
static const double STALL_SECONDS = 0.5;
static const double HAND_OVER_SECONDS = 5;
/* Animation is tried again after this long, and twice as long after each failure. */
static const double FIRST_SLOW_SECONDS = 30;
static const double LONGEST_SLOW_SECONDS = 1000;

/* A terminal that has not answered by then is taken for one that never does. */
static const double MUTE_AFTER_SECONDS = 0.75;

enum { MOST_QUESTIONS = 64, CHUNK = 4096 };

static struct {
    int capture[2];
    FILE *stream; /* on the pipe's other end */
    volatile sig_atomic_t lost_output;
    char *queue;
    size_t size, room, written;
    double queued_at;                /* of the last frame */
    bool answers;                    /* the terminal has been seen to */
    double asked_at[MOST_QUESTIONS]; /* of those that are open, oldest first */
    int open_questions;
    double least_delay; /* of an answer: distance, not backlog */
    double slow_until, slow_seconds;
} line;

/* Curses retries a write to a full pipe for ever, so one that takes a second is let through and lost. */
static void empty_pipe(int number) {
    const int saved_errno = errno;
    char bytes[CHUNK];
    (void)number;
    while (read(line.capture[0], bytes, sizeof bytes) > 0) {
        line.lost_output = true;
    }
    alarm(1);
    errno = saved_errno;
}

FILE *line_open(Error *error) {
    if (pipe(line.capture) != 0 || (line.stream = fdopen(line.capture[1], "w")) == NULL) {
        error_set(error, "cannot set up the terminal: %s", strerror(errno));
        return NULL;
    }
    fcntl(line.capture[0], F_SETFL, O_NONBLOCK);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = empty_pipe}, NULL);
    line.least_delay = INFINITY;
    return line.stream;
}

void line_close(void) {
    fclose(line.stream);
    close(line.capture[0]);
    free(line.queue);
}

static void make_room(size_t size) {
    if (line.size + size >= line.room) {
        line.room = 2 * line.size + size + 1;
        line.queue = alloc_resize(line.queue, line.room, 1);
    }
}

void line_put(const char *text) {
    make_room(strlen(text));
    memcpy(line.queue + line.size, text, strlen(text));
    line.size += strlen(text);
}

static void ask(void) {
    if (line.open_questions < MOST_QUESTIONS) {
        line_put(QUESTION);
        line.asked_at[line.open_questions++] = clock_steady();
    }
}

void line_ask_first(void) {
    if (!line.answers && line.open_questions == 0) {
        ask();
    }
}

void line_capture(int (*output)(void)) {
    alarm(1);
    output();
    alarm(0);
    for (ssize_t got = CHUNK; got == CHUNK;) {
        make_room(CHUNK);
        got = read(line.capture[0], line.queue + line.size, CHUNK);
        line.size += got > 0 ? (size_t)got : 0;
    }
}

bool line_has_backlog(void) {
    return line.size > 0;
}

bool line_is_slow(void) {
    return clock_steady() < line.slow_until;
}

static void write_queue(void) {
    const ssize_t written = tty_write_some(line.queue + line.written, line.size - line.written);
    const bool broken = written < 0 && errno != EAGAIN && errno != EINTR;
    line.written += written > 0 ? (size_t)written : 0;
    if (broken || line.written == line.size) {
        line.size = line.written = 0;
    }
}

void line_end_frame(bool timed) {
    if (!line_has_backlog()) {
        return;
    }
    if (line.answers && (timed || line_is_slow())) {
        ask();
    }
    line.queued_at = clock_steady();
    write_queue();
}

static void drop_backlog(void) {
    tty_discard_output();
    tty_write_some(CANCEL, strlen(CANCEL));
    line.size = line.written = 0;
    line.lost_output = true;
}

bool line_take_loss(void) {
    const bool lost = line.lost_output;
    line.lost_output = false;
    return lost;
}

static bool is_mute(void) {
    return !line.answers && line.open_questions > 0 && clock_steady() - line.asked_at[0] > MUTE_AFTER_SECONDS;
}

/* A terminal that never answers may be at the end of a slow line, with old frames still to come. */
void line_skip_ahead(void) {
    if (is_mute()) {
        drop_backlog();
    }
}

static void watch_lag(void) {
    const double now = clock_steady();
    const double lag =
        line.answers && line.open_questions > 0 ? now - line.asked_at[0] - line.least_delay : 0;
    if (lag > LOST_ANSWER_SECONDS) {
        line.answers = false;
        line.open_questions = 0;
    }
    if (lag <= LAG_SECONDS && !(line_has_backlog() && now - line.queued_at > LAG_SECONDS)) {
        return;
    }
    const bool was_slow = line_is_slow();
    if (!was_slow) {
        line.slow_seconds = fmin(fmax(FIRST_SLOW_SECONDS, 2 * line.slow_seconds), LONGEST_SLOW_SECONDS);
    }
    line.slow_until = now + line.slow_seconds;
    if (!was_slow && !line.answers && line_has_backlog()) {
        /* The full buffer holds several screens' worth of old frames. */
        drop_backlog();
    }
}

double line_wait(bool urgent) {
    if (line_has_backlog()) {
        write_queue();
    }
    watch_lag();
    const bool slow = line_is_slow();
    if (line_has_backlog() || (slow && line.answers && line.open_questions > 0)) {
        /* Room to write, or an answer, wakes the loop sooner. */
        return slow ? 1 : LAG_SECONDS / 4;
    }
    return slow && !line.answers && !urgent ? fmax(0, line.queued_at + 1 - clock_steady()) : 0;
}

void line_note_answer(void) {
    line.answers = true;
    if (line.open_questions > 0) {
        line.least_delay = fmin(line.least_delay, clock_steady() - line.asked_at[0]);
        line.open_questions--;
        memmove(line.asked_at, line.asked_at + 1, (size_t)line.open_questions * sizeof line.asked_at[0]);
    }
}

bool line_ask_now(void) {
    if (line.answers && line.open_questions == 0) {
        ask();
        write_queue();
    }
    return line.open_questions > 0 && !is_mute();
}

/* Returns false where the terminal has stalled, and the rest is dropped. */
static bool finish_queue(void) {
    for (const double deadline = clock_steady() + STALL_SECONDS; line_has_backlog();) {
        if (clock_steady() > deadline) {
            line.size = line.written = 0;
            return false;
        }
        poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, 10);
        write_queue();
    }
    return true;
}

void line_hand_over(const char *last_words) {
    if (!finish_queue()) {
        drop_backlog();
        line.open_questions = 0;
    }
    line_put(last_words);
    if (tty_in_foreground() && (line.answers || (line.open_questions > 0 && !is_mute()))) {
        ask();
    }
    finish_queue();
}

double line_answers_due(double started) {
    return line.open_questions == 0 ? -INFINITY
           : line.answers           ? started + HAND_OVER_SECONDS
                                    : line.asked_at[0] + MUTE_AFTER_SECONDS;
}

void line_finish(void) {
    finish_queue();
    line.open_questions = 0;
}
