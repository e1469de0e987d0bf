/* The back room's charms, house rules and cabinets. */
#ifndef PAYDIRT_NIGHT_CONTENT_H
#define PAYDIRT_NIGHT_CONTENT_H

#include "base/entry.h"

enum { MAX_CHARMS = 96, MAX_HOUSE_RULES = 32, MAX_CABINETS = 12 };

typedef struct {
    Entry entry;
} CharmInfo, HouseRuleInfo, CabinetInfo;

typedef struct {
    CharmInfo charms[MAX_CHARMS];
    HouseRuleInfo house_rules[MAX_HOUSE_RULES];
    CabinetInfo cabinets[MAX_CABINETS];
    int charm_count, house_rule_count, cabinet_count;
} NightContent;

#endif
