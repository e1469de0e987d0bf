#include "ui/term/reader.h"

#include "ui/term/display.h"
#include "ui/term/line.h"
#include "ui/term/tty.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <unistd.h>

void reader_wait(Reader *reader, double seconds) {
    struct pollfd sources[] = {{display_has_terminal() ? STDIN_FILENO : -1, POLLIN, 0},
                               {tty_signal_descriptor(), POLLIN, 0},
                               {line_has_backlog() ? STDOUT_FILENO : -1, POLLOUT, 0}};
    const int patience = decoder_patience(&reader->decoder);
    const int wanted = (int)ceil(fmax(0, seconds) * 1000);
    const int ready = poll(sources, COUNT_OF(sources), patience < 0 ? wanted : int_min(wanted, patience));
    reader->signalled = ready < 0 || sources[1].revents != 0;
    reader->quiet = ready >= 0 && sources[0].revents == 0;
    if (ready <= 0 || sources[0].revents == 0) {
        return;
    }
    const ssize_t length = read(STDIN_FILENO, reader->bytes, sizeof reader->bytes);
    reader->length = length > 0 ? (int)length : 0;
    reader->next = 0;
    reader->ended = length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN);
}

static Input next_signal(void) {
    Input input = {INPUT_NONE, K_NONE, 0, 0};
    const TtySignal signal = tty_take_signal();
    if (signal == TTY_SIGNAL_QUIT || signal == TTY_SIGNAL_STOP) {
        input.kind = signal == TTY_SIGNAL_QUIT ? INPUT_QUIT : INPUT_SUSPEND;
    } else if (signal != TTY_SIGNAL_NONE) {
        if (signal == TTY_SIGNAL_CONTINUE) {
            display_retake();
        }
        input.kind = INPUT_RESIZE;
        display_measure(&input.x, &input.y);
    }
    return input;
}

Input reader_next(Reader *reader, double now) {
    while (reader->next < reader->length) {
        reader->last_byte_at = now;
        if (decoder_saw_escape_key(&reader->decoder, reader->bytes[reader->next])) {
            return decoder_give_up(&reader->decoder);
        }
        const Input input = decoder_feed(&reader->decoder, reader->bytes[reader->next++]);
        if (input.kind == INPUT_ANSWER) {
            line_note_answer();
        } else if (input.kind != INPUT_NONE) {
            return input;
        }
    }
    if (reader->ended) {
        reader->ended = false;
        return (Input){INPUT_QUIT, K_NONE, 0, 0};
    }
    if (reader->signalled) {
        const Input input = next_signal();
        reader->signalled = input.kind != INPUT_NONE;
        return input;
    }
    const int patience = decoder_patience(&reader->decoder);
    if (reader->quiet && patience >= 0 && (now - reader->last_byte_at) * 1000 >= patience) {
        return decoder_give_up(&reader->decoder);
    }
    return (Input){INPUT_NONE, K_NONE, 0, 0};
}
