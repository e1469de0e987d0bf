#include "game/model/series.h"

void series_record(Series *series, double position, double value) {
    while ((series->count + 1) * series->stride <= position) {
        if (series->count < SERIES_CAPACITY) {
            series->samples[series->count++] = value;
            continue;
        }
        series->count = SERIES_CAPACITY / 2;
        series->stride *= 2;
        for (int i = 0; i < series->count; i++) {
            series->samples[i] = series->samples[2 * i + 1];
        }
    }
}
