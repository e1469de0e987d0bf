/* A chart's evenly spaced samples. When it fills, every other one goes and the spacing doubles. */
#ifndef PAYDIRT_GAME_MODEL_SERIES_H
#define PAYDIRT_GAME_MODEL_SERIES_H

enum { SERIES_CAPACITY = 120 };

typedef struct {
    double stride; /* sample i was taken at position (i + 1) × stride */
    int count;
    double samples[SERIES_CAPACITY];
} Series;

/* Records `value` at every sample that is due up to `position`. */
void series_record(Series *series, double position, double value);

#endif
