/* Charters, curios, and the letters that come with a sale. */
#include "io/content_reader.h"

static void read_boon(Content *content, Node node, void *row, bool is_new) {
    (void)is_new;
    BoonInfo *boon = row;
    if (node_present(node_key(node, "family"))) {
        boon->family = (Family)node_choice(node_key(node, "family"), FAMILY_IDS, FAMILY_COUNT);
    }
    content_read_condition(content, node_key(node, "needs"), CONDITION_STEADY, &boon->needs);
    content_read_effects(content, node_key(node, "effects"), &boon->effects);
    content_read_effects(content, node_key(node, "drawbacks"), &boon->drawbacks);
}

static const char *const BOON_KEYS[] = {"family", "effects", "drawbacks", "needs"};

void content_read_charters(Content *content, Node root) {
    content_read_file(content, root, "charters", ROW_READER(CONTENT_CHARTER, BOON_KEYS, 2, read_boon));
}

void content_read_curios(Content *content, Node root) {
    content_read_file(content, root, "curios", ROW_READER(CONTENT_CURIO, BOON_KEYS, 2, read_boon));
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
