#include "io/content_reader.h"

#include "dig/section.h"

void content_update_dig_rules(Node node, BitSet *rules) {
    *rules = node_present(node) ? content_read_choices(node, DIG_RULE_IDS, DIG_RULE_COUNT) : *rules;
}

void content_read_dig(Content *content, Node root) {
    DigContent *dig = &content->dig;
    content_update_number(root, "vein_bonus", 0, 100, &dig->vein_bonus);
    content_update_number(root, "lump_seconds", 0, 86400, &dig->lump_seconds);
    content_update_number(root, "lamp_bonus", 0, 100, &dig->lamp_bonus);
    content_update_number(root, "further_pay", 0, 1e6, &dig->further_pay);
    content_update_int(root, "surveyor_blocks", 1, 10, &dig->surveyor_blocks);
    const Node grades = node_key(root, "grades");
    for (int i = 0, count = content_update_length(grades, 1, MAX_WORLD_STRATA, &dig->grade_count); i < count;
         i++) {
        dig->grades[i] = node_int(node_at(grades, i), 1, HARDEST_GRADE);
    }
    for (Node rules = node_first(node_key(root, "strata")); rules.value != NULL; rules = node_next(rules)) {
        node_array(rules, DIG_RULE_COUNT); /* a null is a fault here */
        const int stratum = content_read_id(content, rules, CONTENT_STRATUM, rules.key);
        content_update_dig_rules(rules, &dig->stratum_rules[stratum]);
    }
    for (int rule = 0; rule < DIG_RULE_COUNT; rule++) {
        dig->rules[rule].id = DIG_RULE_IDS[rule];
        content_update_entry(content, node_key(node_key(root, "rules"), DIG_RULE_IDS[rule]),
                             &dig->rules[rule]);
    }
}
