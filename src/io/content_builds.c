/* Charters, and the letters that come with a sale. */
#include "io/content_reader.h"

static void read_charter(Content *content, Node node, void *row, bool is_new) {
    (void)is_new;
    CharterInfo *charter = row;
    if (node_present(node_key(node, "family"))) {
        charter->emblem = (Emblem)node_choice(node_key(node, "family"), EMBLEM_IDS, EMBLEM_COUNT);
    }
    content_read_condition(content, node_key(node, "needs"), CONDITION_STEADY, &charter->needs);
    content_read_effects(content, node_key(node, "effects"), &charter->effects);
    content_read_effects(content, node_key(node, "drawbacks"), &charter->drawbacks);
}

void content_read_charters(Content *content, Node root) {
    static const char *const KEYS[] = {"effects", "family", "drawbacks", "needs"};
    content_read_file(content, root, "charters", ROW_READER(CONTENT_CHARTER, KEYS, 1, read_charter));
}

static void read_letter(Content *content, Node node, void *row, bool is_new) {
    (void)is_new;
    LetterInfo *letter = row;
    content_update_world(content, node, &letter->world);
    content_read_condition(content, node_key(node, "needs"), CONDITION_ANY, &letter->needs);
}

void content_read_letters(Content *content, Node root) {
    static const char *const KEYS[] = {"world", "needs"};
    content_read_file(content, root, "letters", ROW_READER(CONTENT_LETTER, KEYS, 0, read_letter));
}
