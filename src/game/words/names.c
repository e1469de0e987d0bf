#include "game/words/names.h"

#include "game/model/depth.h"

/* Of ores that are alike, only one world's are named: this one's, where it has any. */
static BitSet ores_to_name(const Game *game, BitSet set) {
    BitSet named = set & world_here(game)->ores;
    for (int world = 0; world < game->content->world_count && named == 0; world++) {
        named = set & game->content->worlds[world].ores;
    }
    return named != 0 ? named : set;
}

enum { MOST_LISTED = 3 };

static bool is_range(BitSet set) {
    return set_size(set) > MOST_LISTED && set == set_of_first(set_size(set)) << set_next(set, 0);
}

static void append_list(const Content *content, ContentKind kind, BitSet set, bool plural,
                        const char *last_joint, Text *text) {
    const int first = set_next(set, 0);
    FOR_EACH_IN_SET (member, set) {
        const bool is_last = set_next(set, member + 1) == BITSET_END;
        if (!is_range(set) || member == first || is_last) {
            const bool as_plural = kind == CONTENT_RIG && plural;
            text_add(text, "%s%s",
                     member == first ? ""
                     : !is_last      ? ", "
                     : is_range(set) ? " to "
                                     : last_joint,
                     as_plural ? content->rigs[member].plural : content_entry(content, kind, member)->name);
        }
    }
}

/* So that the dearest rig, which the player may never have seen, is not named. */
static bool runs_to_last_rig(const Content *content, BitSet rigs) {
    return is_range(rigs) && set_has(rigs, content->rig_count - 1);
}

bool names_need_phrase(const Content *content, BitSet rigs) {
    const int others = content->rig_count - set_size(rigs);
    return others > 0 && (runs_to_last_rig(content, rigs) ||
                          (!is_range(rigs) && set_size(rigs) > MOST_LISTED && others <= MOST_LISTED));
}

void names_append(const Game *game, ContentKind kind, BitSet set, bool plural, const char *last_joint,
                  Text *text) {
    const Content *content = game->content;
    const BitSet all = set_of_first(content_count(content, kind));
    const char *rigs = plural ? "rigs" : "rig";
    if (set == all && set_size(all) > 1) {
        text_add(text, "%s", kind == CONTENT_ORE ? "ore" : rigs);
    } else if (kind == CONTENT_ORE) {
        append_list(content, kind, ores_to_name(game, set), plural, last_joint, text);
    } else if (!names_need_phrase(content, set)) {
        append_list(content, kind, set, plural, last_joint, text);
    } else if (runs_to_last_rig(content, set)) {
        text_add(text, "%s from the %s up", rigs, content->rigs[set_next(set, 0)].entry.name);
    } else {
        text_add(text, "%s but ", rigs);
        append_list(content, kind, all & ~set, true, " and ", text);
    }
}
