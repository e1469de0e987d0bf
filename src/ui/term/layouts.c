#include "ui/term/layouts.h"

#include "base/common.h"
#include "ui/term/input.h"

typedef struct {
    const uint_least32_t *characters;
    const char *keys;
} Row;

static const Row LETTERS[] = {
    {U"йцукенгшщзфывапролдячсмитьіў", "qwertyuiopasdfghjklzxcvbnmso"},
    {U"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬІЎ", "QWERTYUIOPASDFGHJKLZXCVBNMSO"},
    {U"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    {U"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM"},
    {U"קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"},
};

/* With the Belgian and Apple key for 6. */
static const Row AZERTY_DIGITS = {U"&é\"'(§èçà-_", "12345679068"};

static int look_up(const Row *row, uint32_t character) {
    for (int i = 0; row->characters[i] != 0; i++) {
        if (row->characters[i] == character) {
            return row->keys[i];
        }
    }
    return K_NONE;
}

int layout_letter(uint32_t character) {
    int key = K_NONE;
    for (int i = 0; i < COUNT_OF(LETTERS) && key == K_NONE; i++) {
        key = look_up(&LETTERS[i], character);
    }
    return key;
}

int layout_digit(uint32_t character, bool is_azerty) {
    return is_azerty || (character != '-' && character != '_') ? look_up(&AZERTY_DIGITS, character) : K_NONE;
}
