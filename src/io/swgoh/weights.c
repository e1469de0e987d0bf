#include "io/swgoh/weights.h"

#include "base/alloc.h"
#include "io/csv.h"

#include <stdlib.h>
#include <string.h>

void weights_add(Weights *weights, const Name *toon, const ToonWeights *row) {
    weights->rows = alloc_one_more(weights->rows, weights->toons.count, sizeof *row);
    weights->rows[name_list_add(&weights->toons, toon)] = *row;
}

void weights_add_default(Weights *weights, const Name *toon) {
    ToonWeights row = {.priority = 1};
    for (int stat = 0; stat < GAME_STAT_COUNT; stat++) {
        row.of[stat] = stat == STAT_SPEED ? DEFAULT_SPEED_WEIGHT : DEFAULT_OTHER_WEIGHT;
    }
    weights_add(weights, toon, &row);
}

static bool has_column(const Weights *weights, int column, bool for_restrictions) {
    const bool is_usual = column <= column_of_limit(&(Limit){FINAL_SPEED, .is_max = true}) &&
                          column != COLUMN_PRIMARY + SHAPE_SQUARE && column != COLUMN_PRIMARY + SHAPE_DIAMOND;
    bool has = column < COLUMN_PRIMARY || (for_restrictions && is_usual);
    for (int toon = 0; !has && toon < weights->toons.count; toon++) {
        has = column_text(&weights->rows[toon], column).text[0] != '\0';
    }
    return has;
}

static void append(Bytes *bytes, const char *separator, const char *text) {
    bytes->data = alloc_resize(bytes->data, bytes->size + strlen(separator) + strlen(text) + 1, 1);
    bytes->size = (size_t)(stpcpy(stpcpy(bytes->data + bytes->size, separator), text) - bytes->data);
}

Bytes weights_format(const Weights *weights, bool for_restrictions) {
    Bytes text = {0};
    int columns[COLUMN_COUNT];
    int count = 0;
    append(&text, "", column_heading(COLUMN_TOON).text);
    for (int column = COLUMN_PRIORITY; column < COLUMN_COUNT; column++) {
        if (has_column(weights, column, for_restrictions)) {
            columns[count++] = column;
            append(&text, ",", column_heading(column).text);
        }
    }
    for (int toon = 0; toon < weights->toons.count; toon++) {
        append(&text, "\n", csv_escape(&weights->toons.names[toon]).text);
        for (int i = 0; i < count; i++) {
            const Text cell = column_text(&weights->rows[toon], columns[i]);
            Name limits; /* which may start with a toon's name */
            text_copy(limits.text, sizeof limits.text, cell.text);
            append(&text, ",", column_is_limit(columns[i]) ? csv_escape(&limits).text : cell.text);
        }
    }
    append(&text, "\n", "");
    return text;
}

void weights_free(Weights *weights) {
    name_list_free(&weights->toons);
    name_list_free(&weights->passed_over);
    free(weights->rows);
}
