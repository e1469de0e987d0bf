#include "io/content_reader.h"

#include "dig/section.h"

BitSet content_read_dig_rules(Node node) {
    node_array(node, DIG_RULE_COUNT); /* a null is a fault here */
    return content_read_choices(node, DIG_RULE_IDS, DIG_RULE_COUNT);
}

static void read_strata(Content *content, Node strata) {
    if (!node_present(strata) || !node_object(strata)) {
        return;
    }
    for (Node named = node_first(strata); named.value != NULL; named = node_next(named)) {
        const int stratum = content_find(content, CONTENT_STRATUM, named.key);
        if (stratum == NONE) {
            node_fail(named, "there is no stratum with this id");
            return;
        }
        content->dig.stratum_rules[stratum] = content_read_dig_rules(named);
    }
}

static void read_rules(Content *content, Node rules) {
    static const char *const KEYS[] = {"name", "text"};
    if (!node_present(rules) || !node_known_keys(rules, DIG_RULE_IDS, DIG_RULE_COUNT)) {
        return;
    }
    for (int rule = 0; rule < DIG_RULE_COUNT; rule++) {
        const Node words = node_key(rules, DIG_RULE_IDS[rule]);
        if (node_present(words) && node_known_keys(words, KEYS, COUNT_OF(KEYS))) {
            content->dig.rules[rule].id = DIG_RULE_IDS[rule];
            content_read_entry(content, words, &content->dig.rules[rule]);
        }
    }
}

static void read_grades(DigContent *dig, Node grades) {
    if (!node_present(grades)) {
        return;
    }
    dig->grade_count = node_array(grades, MAX_WORLD_STRATA);
    for (int i = 0; i < dig->grade_count; i++) {
        dig->grades[i] = node_int(node_at(grades, i), 1, HARDEST_GRADE);
    }
    if (dig->grade_count == 0) {
        node_fail(grades, "expected at least one grade");
    }
}

void content_read_dig(Content *content, Node root) {
    static const char *const KEYS[] = {"about",           "vein_bonus",  "lamp_bonus",
                                       "lump_seconds",    "further_pay", "grades",
                                       "surveyor_blocks", "strata",      "rules"};
    DigContent *dig = &content->dig;
    node_known_keys(root, KEYS, COUNT_OF(KEYS));
    content_update_number(root, "vein_bonus", 0, 100, &dig->vein_bonus);
    content_update_number(root, "lump_seconds", 0, 86400, &dig->lump_seconds);
    content_update_number(root, "lamp_bonus", 0, 100, &dig->lamp_bonus);
    content_update_number(root, "further_pay", 0, 1e6, &dig->further_pay);
    read_grades(dig, node_key(root, "grades"));
    content_update_int(root, "surveyor_blocks", 1, 10, &dig->surveyor_blocks);
    read_strata(content, node_key(root, "strata"));
    read_rules(content, node_key(root, "rules"));
}
