#include "ui/term/input.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { ESCAPE_BYTE = 27, BELL_BYTE = 7, DELETE_BYTE = 127 };
enum { UTF8_TOP_BITS = 0xC0, UTF8_CONTINUATION = 0x80 };

static const Input NOTHING = {INPUT_NONE, K_NONE, 0, 0};

static const struct {
    const char *bytes; /* after the escape byte */
    InputKind kind;
    int key;
} SEQUENCES[] = {
    {"[A", INPUT_KEY, K_UP},       {"OA", INPUT_KEY, K_UP},         {"[B", INPUT_KEY, K_DOWN},
    {"OB", INPUT_KEY, K_DOWN},     {"[C", INPUT_KEY, K_RIGHT},      {"OC", INPUT_KEY, K_RIGHT},
    {"[D", INPUT_KEY, K_LEFT},     {"OD", INPUT_KEY, K_LEFT},       {"[H", INPUT_KEY, K_HOME},
    {"OH", INPUT_KEY, K_HOME},     {"[1~", INPUT_KEY, K_HOME},      {"[7~", INPUT_KEY, K_HOME},
    {"[F", INPUT_KEY, K_END},      {"OF", INPUT_KEY, K_END},        {"[4~", INPUT_KEY, K_END},
    {"[8~", INPUT_KEY, K_END},     {"[5~", INPUT_KEY, K_PAGE_UP},   {"[6~", INPUT_KEY, K_PAGE_DOWN},
    {"[Z", INPUT_KEY, K_BACK_TAB}, {"[3~", INPUT_KEY, K_BACKSPACE}, {"OM", INPUT_KEY, K_ENTER},
    {"OP", INPUT_KEY, '?'},        {"[11~", INPUT_KEY, '?'},        {"[I", INPUT_FOCUS, K_NONE},
    {"[O", INPUT_BLUR, K_NONE},    {"[0n", INPUT_ANSWER, K_NONE},
};

static Input pressed(int key) {
    return (Input){INPUT_KEY, key, 0, 0};
}

static Input other_key(uint32_t character) {
    return (Input){INPUT_OTHER_KEY, K_NONE, character != TEXT_INVALID ? (int)character : 0, 0};
}

static void enter(Decoder *decoder, DecodeState state) {
    decoder->state = state;
    decoder->length = 0;
}

/* `column` and `row` count from 1. Shift, Alt and Ctrl are ignored, and so is the middle button. */
static Input mouse_press(int button, int column, int row) {
    enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, RIGHT = 2, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    button &= ~MODIFIERS;
    if (column < 1 || row < 1 ||
        (button != LEFT && button != RIGHT && button != WHEEL_UP && button != WHEEL_DOWN)) {
        return NOTHING;
    }
    if (button == LEFT || button == RIGHT) {
        return (Input){INPUT_CLICK, button == RIGHT ? K_RIGHT_CLICK : K_NONE, column - 1, row - 1};
    }
    return (Input){INPUT_WHEEL, button == WHEEL_UP ? K_UP : K_DOWN, column - 1, row - 1};
}

/* "button;column;rowM". A release ends in 'm'. */
static Input parse_mouse_report(const char *text) {
    int button;
    int column;
    int row;
    char end;
    const bool is_press = sscanf(text, "%6d;%6d;%6d%c", &button, &column, &row, &end) == 4 && end == 'M';
    return is_press ? mouse_press(button, column, row) : NOTHING;
}

/* Also a known key with Shift or Ctrl, but no mark around a paste. */
static bool is_function_key(const char *text) {
    if (text[0] != '[') {
        return text[0] == 'O';
    }
    const char *last = text + 1 + strspn(text + 1, "0123456789;[");
    return *last != '\0' && strchr("~ABCDEFHPQS", *last) != NULL && strcmp(text, "[200~") != 0 &&
           strcmp(text, "[201~") != 0;
}

/* What has been kept, or "" where that was too long to mean anything. */
static const char *kept_text(Decoder *decoder) {
    decoder->bytes[decoder->length < COUNT_OF(decoder->bytes) ? decoder->length : 0] = '\0';
    return (const char *)decoder->bytes;
}

static Input finish_sequence(Decoder *decoder) {
    const char *text = kept_text(decoder);
    enter(decoder, strcmp(text, "[200~") == 0 ? DECODE_PASTE
                   : strcmp(text, "[M") == 0  ? DECODE_OLD_MOUSE
                                              : DECODE_GROUND);
    if (strncmp(text, "[<", 2) == 0) {
        return parse_mouse_report(text + 2);
    }
    for (int i = 0; i < COUNT_OF(SEQUENCES); i++) {
        if (strcmp(text, SEQUENCES[i].bytes) == 0) {
            return (Input){SEQUENCES[i].kind, SEQUENCES[i].key, 0, 0};
        }
    }
    return is_function_key(text) ? other_key(0) : NOTHING;
}

static void keep(Decoder *decoder, unsigned char byte) {
    if (decoder->length < COUNT_OF(decoder->bytes)) {
        decoder->bytes[decoder->length++] = byte;
    }
}

static Input feed_ground(Decoder *decoder, unsigned char byte) {
    enter(decoder, byte == ESCAPE_BYTE ? DECODE_ESCAPE : DECODE_GROUND);
    if ((byte & UTF8_TOP_BITS) == UTF8_TOP_BITS) {
        enter(decoder, DECODE_CHARACTER);
        keep(decoder, byte);
        return NOTHING;
    }
    if (byte == '\r' || byte == DELETE_BYTE) {
        return pressed(byte == '\r' ? K_ENTER : K_BACKSPACE);
    }
    const bool is_key = (byte >= ' ' && byte <= '~') || byte == K_ENTER || byte == K_TAB ||
                        byte == K_BACKSPACE || byte == K_REDRAW;
    return is_key ? pressed(byte) : byte == ESCAPE_BYTE ? NOTHING : other_key(0);
}

static Input feed_character(Decoder *decoder, unsigned char byte) {
    if ((byte & UTF8_TOP_BITS) != UTF8_CONTINUATION) {
        return feed_ground(decoder, byte);
    }
    keep(decoder, byte);
    const int length = decoder->bytes[0] >= 0xF0 ? 4 : decoder->bytes[0] >= 0xE0 ? 3 : 2;
    if (decoder->length < length) {
        return NOTHING;
    }
    const char *text = kept_text(decoder);
    enter(decoder, DECODE_GROUND);
    return other_key(text_next(&text));
}

static Input feed_escape(Decoder *decoder, unsigned char byte) {
    if (byte == K_TAB) {
        /* The Linux console's Shift-Tab. */
        enter(decoder, DECODE_GROUND);
        return pressed(K_BACK_TAB);
    }
    if (byte == '[' || byte == 'O') {
        enter(decoder, DECODE_SEQUENCE);
        keep(decoder, byte);
    } else {
        enter(decoder, byte == ']' || byte == 'P' || byte == '_' ? DECODE_STRING : DECODE_GROUND);
    }
    return NOTHING;
}

static Input feed_sequence(Decoder *decoder, unsigned char byte) {
    if (byte < ' ' || byte > '~') {
        enter(decoder, byte == ESCAPE_BYTE ? DECODE_ESCAPE : DECODE_GROUND);
        return NOTHING;
    }
    keep(decoder, byte);
    /* The Linux console sends its function keys as "[[A". */
    const bool goes_on = byte < '@' || (byte == '[' && decoder->length == 2);
    return goes_on ? NOTHING : finish_sequence(decoder);
}

static Input feed_old_mouse(Decoder *decoder, unsigned char byte) {
    keep(decoder, byte);
    if (decoder->length < 3) {
        return NOTHING;
    }
    enter(decoder, DECODE_GROUND);
    return mouse_press(decoder->bytes[0] - ' ', decoder->bytes[1] - ' ', decoder->bytes[2] - ' ');
}

/* The one string that means something is the background's colour: "11;rgb:ffff/ffff/dddd". */
static Input feed_string(Decoder *decoder, unsigned char byte) {
    if (byte != ESCAPE_BYTE && byte != BELL_BYTE) {
        keep(decoder, byte);
        return NOTHING;
    }
    const char *text = kept_text(decoder);
    const char *green = strchr(text, '/');
    enter(decoder, byte == ESCAPE_BYTE ? DECODE_ESCAPE : DECODE_GROUND);
    if (strncmp(text, "11;rgb", 6) != 0 || green == NULL) {
        return NOTHING;
    }
    return (Input){green[1] >= '9' ? INPUT_LIGHT_BACKGROUND : INPUT_DARK_BACKGROUND, K_NONE, 0, 0};
}

static void feed_paste(Decoder *decoder, unsigned char byte) {
    static const unsigned char end[] = "\033[201~";
    decoder->length = byte == end[decoder->length] ? decoder->length + 1 : byte == ESCAPE_BYTE;
    if (end[decoder->length] == '\0') {
        enter(decoder, DECODE_GROUND);
    }
}

Input decoder_feed(Decoder *decoder, unsigned char byte) {
    switch (decoder->state) {
    case DECODE_GROUND:
        return feed_ground(decoder, byte);
    case DECODE_CHARACTER:
        return feed_character(decoder, byte);
    case DECODE_ESCAPE:
        return feed_escape(decoder, byte);
    case DECODE_SEQUENCE:
        return feed_sequence(decoder, byte);
    case DECODE_OLD_MOUSE:
        return feed_old_mouse(decoder, byte);
    case DECODE_STRING:
        return feed_string(decoder, byte);
    case DECODE_PASTE:
        feed_paste(decoder, byte);
        break;
    }
    return NOTHING;
}

bool decoder_saw_escape_key(const Decoder *decoder, unsigned char byte) {
    return decoder->state == DECODE_ESCAPE && strchr("[O]P_\\\t", byte) == NULL;
}

bool decoder_is_in_sequence(const Decoder *decoder) {
    return decoder->state == DECODE_ESCAPE || decoder->state == DECODE_SEQUENCE ||
           decoder->state == DECODE_STRING;
}

int decoder_patience(const Decoder *decoder) {
    const DecodeState state = decoder->state;
    return state == DECODE_GROUND ? -1 : state == DECODE_ESCAPE ? 25 : state == DECODE_PASTE ? 2000 : 250;
}

Input decoder_give_up(Decoder *decoder) {
    const DecodeState state = decoder->state;
    enter(decoder, DECODE_GROUND);
    return state == DECODE_ESCAPE ? pressed(K_ESCAPE) : state == DECODE_CHARACTER ? other_key(0) : NOTHING;
}

const char *key_label(int key) {
    static const char *const NAMES[K_COUNT] = {[K_BACKSPACE] = "Backspace",
                                               [K_TAB] = "Tab",
                                               [K_ENTER] = "Enter",
                                               [K_REDRAW] = "Ctrl-L",
                                               [K_ESCAPE] = "Esc",
                                               [' '] = "Space",
                                               [K_UP] = "↑",
                                               [K_DOWN] = "↓",
                                               [K_LEFT] = "←",
                                               [K_RIGHT] = "→",
                                               [K_PAGE_UP] = "PgUp",
                                               [K_PAGE_DOWN] = "PgDn",
                                               [K_HOME] = "Home",
                                               [K_END] = "End",
                                               [K_BACK_TAB] = "Shift-Tab",
                                               [K_RIGHT_CLICK] = "R-click"};
    static char letters[K_COUNT][2];
    key = int_clamp(key, 0, K_COUNT - 1);
    letters[key][0] = (char)key;
    return NAMES[key] != NULL ? NAMES[key] : letters[key];
}
