#include "io/swgoh/weights.h"

#include "base/alloc.h"
#include "base/format.h"
#include "base/text.h"
#include "io/csv.h"
#include "mods/rules.h"

#include <stdlib.h>
#include <string.h>

void weights_add(Weights *weights, const Name *toon, const ToonWeights *row) {
    weights->rows = alloc_one_more(weights->rows, weights->toons.count, sizeof *row);
    weights->rows[name_list_add(&weights->toons, toon)] = *row;
}

Weights weights_default(const NameList *toons) {
    ToonWeights row = {.priority = 1};
    for (int stat = 0; stat < GAME_STAT_COUNT; stat++) {
        row.of[stat] = stat == STAT_SPEED ? DEFAULT_SPEED_WEIGHT : DEFAULT_OTHER_WEIGHT;
    }
    Weights weights = {0};
    for (int toon = 0; toon < toons->count; toon++) {
        weights_add(&weights, &toons->names[toon], &row);
    }
    return weights;
}

enum {
    NUMBER_SIZE = 32,
    LINE_SIZE = (1 + MOST_LIMITS) * sizeof(CellText) + sizeof(SettingText) +
                (size_t)(1 + STAT_COUNT + SETTING_COUNT) * NUMBER_SIZE
};

static bool has_column(const Weights *weights, int setting, bool for_restrictions) {
    bool has = for_restrictions && setting < SETTING_LIMIT + 2 * (FINAL_SPEED + 1) &&
               setting != SHAPE_SQUARE && setting != SHAPE_DIAMOND;
    for (int toon = 0; !has && toon < weights->toons.count; toon++) {
        has = setting_text(&weights->rows[toon].settings, setting).text[0] != '\0';
    }
    return has;
}

Bytes weights_format(const Weights *weights, bool for_restrictions) {
    char *text = alloc_zeroed((size_t)weights->toons.count + 1, LINE_SIZE);
    char *line = text;
    text_copy(line, LINE_SIZE, "Toon,Priority");
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        text_append(line, LINE_SIZE, ",%s", STAT_NAMES[stat]);
    }
    int settings[SETTING_COUNT];
    int setting_count = 0;
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (has_column(weights, setting, for_restrictions)) {
            settings[setting_count++] = setting;
            text_append(line, LINE_SIZE, ",%s", setting_heading(setting).text);
        }
    }
    line = stpcpy(line + strlen(line), "\n");
    for (int toon = 0; toon < weights->toons.count; toon++) {
        const ToonWeights *row = &weights->rows[toon];
        text_copy(line, LINE_SIZE, csv_escape(&weights->toons.names[toon]).text);
        text_append(line, LINE_SIZE, ",%s", format_exact(row->priority).text);
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            text_append(line, LINE_SIZE, ",%s", format_exact(row->of[stat]).text);
        }
        for (int i = 0; i < setting_count; i++) {
            const SettingText cell = setting_text(&row->settings, settings[i]);
            Name limits; /* which may start with a toon's name */
            text_copy(limits.text, sizeof limits.text, cell.text);
            text_append(line, LINE_SIZE, ",%s",
                        setting_is_limit(settings[i]) ? csv_escape(&limits).text : cell.text);
        }
        line = stpcpy(line + strlen(line), "\n");
    }
    return (Bytes){text, (size_t)(line - text)};
}

void weights_free(Weights *weights) {
    name_list_free(&weights->toons);
    name_list_free(&weights->passed_over);
    free(weights->rows);
    weights->rows = NULL;
}
