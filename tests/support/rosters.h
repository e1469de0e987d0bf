/* Small rosters, written to m.json and given to `paydirt optimize`. */
#ifndef PAYDIRT_TESTS_SUPPORT_ROSTERS_H
#define PAYDIRT_TESTS_SUPPORT_ROSTERS_H

#include "base/common.h"
#include "support/exports.h"

#define OPTIMIZE(...) PAYDIRT("optimize", "--time", "50", __VA_ARGS__)

typedef struct {
    Mod mods[16];
    Toon toons[3];
    int mod_count;
} Roster;

Roster roster_empty(void);
/* T0 wears m0 with 3 Speed, and T1 wears m1 with 20. */
Roster roster_of_two_squares(void);
/* At 5 pips and level 15, with that much Speed as its one secondary. */
Mod *roster_add(Roster *roster, int toon, Shape shape, ModSet set, Stat primary, double speed);

/* JSON is given here with apostrophes for quotes. The caller frees the result. */
json_t *parsed_json(const char *with_apostrophes);
json_t *roster_write_as(const Roster *roster, Export format);
/* `settings` is merged into the profile, at any depth. */
void roster_write_backup(const Roster *roster, const char *settings);
/* T0 alone is selected. */
void roster_write_target(const Roster *roster, const char *target);

json_t *result_with_weights(const char *csv);
json_t *result_with_targets(void);
/* T0's final speed, "before" or "after". */
double result_speed(const json_t *result, const char *when);

#endif
