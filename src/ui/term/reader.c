#include "ui/term/reader.h"

#include "io/clock.h"
#include "ui/term/line.h"
#include "ui/term/tty.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static struct {
    Decoder decoder;
    unsigned char bytes[4096];
    int length, next;
    double last_byte_at;
    bool awaits_answer; /* which will show whether more of the sequence was on its way */
    bool signalled, quiet, ended;
} reader;

/* In milliseconds, or -1 when no sequence has begun. */
static int patience_ms(void) {
    enum { ANSWER_MS = 500 };
    return reader.awaits_answer ? ANSWER_MS : decoder_patience(&reader.decoder);
}

static void read_bytes(void) {
    const ssize_t length = tty_read_some(reader.bytes, sizeof reader.bytes);
    reader.length = length > 0 ? (int)length : 0;
    reader.next = 0;
    reader.ended = length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN);
}

void reader_wait(double seconds) {
    struct pollfd sources[] = {{tty_is_taken() ? STDIN_FILENO : -1, POLLIN, 0},
                               {tty_signal_descriptor(), POLLIN, 0},
                               {line_has_backlog() ? STDOUT_FILENO : -1, POLLOUT, 0}};
    const int patience = patience_ms();
    const int wanted = (int)ceil(fmax(0, seconds) * 1000);
    const int ready = poll(sources, COUNT_OF(sources), patience < 0 ? wanted : int_min(wanted, patience));
    reader.signalled = ready < 0 || sources[1].revents != 0;
    reader.quiet = ready >= 0 && sources[0].revents == 0;
    if (ready > 0 && sources[0].revents != 0) {
        read_bytes();
    }
}

static Input next_in_bytes(void) {
    while (reader.next < reader.length) {
        const unsigned char byte = reader.bytes[reader.next];
        reader.awaits_answer = false;
        if (decoder_saw_escape_key(&reader.decoder, byte)) {
            return decoder_give_up(&reader.decoder);
        }
        reader.next++;
        const Input input = decoder_feed(&reader.decoder, byte);
        if (input.kind == INPUT_ANSWER) {
            line_note_answer();
        } else if (input.kind != INPUT_NONE) {
            return input.kind != INPUT_CLICK && tty_is_suspend_key(byte) ? (Input){INPUT_SUSPEND, byte, 0, 0}
                                                                         : input;
        }
    }
    return (Input){.kind = INPUT_NONE};
}

/* A pause does not prove that a lone escape byte was the Esc key, since a network can split a sequence
 * anywhere. So the terminal is asked a question: the rest of the sequence, if there is any, comes before the
 * answer. */
static Input end_of_patience(void) {
    reader.awaits_answer = !reader.awaits_answer && decoder_is_in_sequence(&reader.decoder) && line_ask_now();
    return reader.awaits_answer ? (Input){.kind = INPUT_NONE} : decoder_give_up(&reader.decoder);
}

Input reader_next(double now) {
    if (reader.next < reader.length) {
        reader.last_byte_at = now;
    }
    const Input typed = next_in_bytes();
    if (typed.kind != INPUT_NONE) {
        return typed;
    }
    if (reader.ended) {
        reader.ended = false;
        return (Input){.kind = INPUT_QUIT};
    }
    if (reader.signalled) {
        const InputKind kind = tty_take_signal();
        reader.signalled = kind != INPUT_NONE;
        return (Input){.kind = kind};
    }
    const int patience = patience_ms();
    if (reader.quiet && patience >= 0 && (now - reader.last_byte_at) * 1000 >= patience) {
        return end_of_patience();
    }
    return typed;
}

/* The terminal answers in order. So once the question that follows the end of the reports is answered,
 * nothing more is on its way: no answer, and no release of the button that clicked on "quit". */
void reader_drain(const char *last_words) {
    const double started = clock_steady();
    while (next_in_bytes().kind != INPUT_NONE) {
    }
    line_hand_over(last_words);
    for (double left;
         !reader.ended && tty_in_foreground() && (left = line_answers_due(started) - clock_steady()) > 0;) {
        if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, (int)ceil(left * 1000)) > 0) {
            read_bytes();
        }
        while (next_in_bytes().kind != INPUT_NONE) {
        }
    }
    memset(&reader, 0, sizeof reader);
    reader.signalled = true;
}
