#include "io/weights.h"

#include "base/alloc.h"
#include "base/text.h"
#include "io/csv.h"
#include "mods/rules.h"

#include <stdlib.h>
#include <string.h>

Weights weights_default(const NameList *toons) {
    Weights weights = {.rows = alloc_zeroed((size_t)toons->count, sizeof *weights.rows)};
    for (int toon = 0; toon < toons->count; toon++) {
        name_list_add(&weights.toons, &toons->names[toon]);
        weights.rows[toon].priority = 1;
        for (int stat = 0; stat < GAME_STAT_COUNT; stat++) {
            weights.rows[toon].of[stat] = stat == STAT_SPEED ? DEFAULT_SPEED_WEIGHT : DEFAULT_OTHER_WEIGHT;
        }
    }
    return weights;
}

Bytes weights_format(const Weights *weights) {
    enum { NUMBER_SIZE = 32, LINE_SIZE = sizeof(CellText) + (size_t)(STAT_COUNT + 1) * NUMBER_SIZE };
    char *text = alloc_zeroed((size_t)weights->toons.count + 1, LINE_SIZE);
    char *line = text;
    text_copy(line, LINE_SIZE, "Toon,Priority");
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        text_append(line, LINE_SIZE, ",%s", STAT_NAMES[stat]);
    }
    line = stpcpy(line + strlen(line), "\n");
    for (int toon = 0; toon < weights->toons.count; toon++) {
        const ToonWeights *row = &weights->rows[toon];
        text_format(line, LINE_SIZE, "%s,%.17g", csv_escape(&weights->toons.names[toon]).text, row->priority);
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            text_append(line, LINE_SIZE, ",%.17g", row->of[stat]);
        }
        line = stpcpy(line + strlen(line), "\n");
    }
    return (Bytes){text, (size_t)(line - text)};
}

void weights_free(Weights *weights) {
    name_list_free(&weights->toons);
    free(weights->rows);
    weights->rows = NULL;
}
