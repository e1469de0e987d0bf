#include "night/strip.h"

void strip_shuffle(Stop *strip, const int *counts, Rng *rng) {
    int laid = 0;
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        for (int i = 0; i < counts[symbol]; i++, laid++) {
            const int place = rng_below(rng, laid + 1);
            strip[laid] = strip[place];
            strip[place] = (Stop){symbol, false};
        }
    }
}

static bool look_alike(const Stop *strip, int a, int b, int nudges) {
    for (int step = 0; step <= nudges; step++) {
        const Stop one = strip[strip_step(a, step)];
        const Stop other = strip[strip_step(b, step)];
        if (one.symbol != other.symbol || one.gilded != other.gilded) {
            return false;
        }
    }
    return true;
}

StopClasses strip_classes(const Stop *strip, int nudges) {
    StopClasses classes = {0};
    for (int stop = 0; stop < NIGHT_STOPS; stop++) {
        int found = 0;
        while (found < classes.count && !look_alike(strip, classes.first[found], stop, nudges)) {
            found++;
        }
        if (found == classes.count) {
            classes.first[classes.count++] = stop;
        }
        classes.sizes[found]++;
        classes.of[stop] = found;
    }
    return classes;
}

void strip_change(Stop *strip, uint32_t symbols, Symbol to, int count) {
    for (int from = SYMBOL_COUNT - 1; from >= 0; from--) {
        for (Stop *stop = strip; stop < strip + NIGHT_STOPS && count > 0; stop++) {
            if ((int)stop->symbol == from && from != (int)to && set_has(symbols, from)) {
                stop->symbol = to;
                count--;
            }
        }
    }
}

void strip_gild(Stop *strip, uint32_t symbols, int count) {
    FOR_EACH_IN_SET (symbol, symbols) {
        for (Stop *stop = strip; stop < strip + NIGHT_STOPS && count > 0; stop++) {
            if ((int)stop->symbol == symbol && !stop->gilded) {
                stop->gilded = true;
                count--;
            }
        }
    }
}
