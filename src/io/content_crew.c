/* What crew.json holds: recruits, rivals, champions and their tuning. */
#include "io/content_reader.h"

#include "base/text.h"

enum { NAME_LETTERS = 24, SHORT_NAME_LETTERS = 8, LETTER_BYTES = 4, RAREST_MOVE = 20, MOST_TO_BREAK = 9 };

static const RecruitInfo NEW_RECRUIT = {.portrait = {"   ___", "  (o o)", "   \\_/", "  /| |\\"},
                                        .colour = 250};

/* A text that must fit a column on the screen. */
static const char *read_narrow(Content *content, Node node, int most_letters) {
    const char *text = content_read_text(content, node, (size_t)most_letters * LETTER_BYTES);
    int letters = 0;
    for (const char *cursor = text; *cursor != '\0'; text_next(&cursor)) {
        letters++;
    }
    if (letters > most_letters) {
        node_fail(node, "is longer than %d characters", most_letters);
    }
    return text;
}

static void update_narrow(Content *content, Node row, const char *key, int most_letters, const char **text) {
    const Node node = node_key(row, key);
    *text = node_present(node) ? read_narrow(content, node, most_letters) : *text;
}

static void read_base(Node node, bool is_new, Attributes *base) {
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        const Node value = node_key(node, ATTRIBUTE_IDS[attribute]);
        const bool fraction = attribute_is_fraction(attribute);
        const double low = fraction && attribute != ATTRIBUTE_CRIT_DAMAGE ? 0 : 1;
        if (is_new || node_present(value)) {
            base->of[attribute] = node_number(value, low, fraction ? 10 : 1e6);
        }
    }
}

static void read_move(Content *content, Node node, Move *move) {
    if (!node_present(node)) {
        return;
    }
    move->name = read_narrow(content, node_key(node, "name"), NAME_LETTERS);
    move->reach = (Reach)node_choice(node_key(node, "reach"), REACH_IDS, REACH_COUNT);
    move->power = node_number(node_key(node, "power"), 0, 10);
    move->status = (StatusEffect)node_choice(node_key(node, "rider"), STATUS_IDS, STATUS_COUNT);
    move->every = node_int(node_key(node, "every"), 1, RAREST_MOVE);
    if (reach_is_hostile(move->reach) != status_is_hostile(move->status)) {
        node_fail(node_key(node, "rider"), "'%s' is for %s, and this move does not reach them",
                  STATUS_IDS[move->status], status_is_hostile(move->status) ? "foes" : "allies");
    }
}

static void read_portrait(Content *content, Node node, RecruitInfo *recruit) {
    const int rows = node_array_or_empty(node, PORTRAIT_HEIGHT);
    for (int row = 0; row < PORTRAIT_HEIGHT && rows > 0; row++) {
        recruit->portrait[row] = row < rows ? read_narrow(content, node_at(node, row), PORTRAIT_WIDTH) : "";
    }
}

static void read_recruit(Content *content, Node node, void *row) {
    RecruitInfo *recruit = row;
    read_base(node_key(node, "base"), recruit->short_name == NULL, &recruit->base);
    update_narrow(content, node, "short_name", SHORT_NAME_LETTERS, &recruit->short_name);
    recruit->role = (Role)node_choice_or(node_key(node, "role"), ROLE_IDS, ROLE_COUNT, (int)recruit->role);
    read_move(content, node_key(node, "move"), &recruit->move);
    content_update_number(node, "price", 0, 1e100, &recruit->price);
    content_update_condition(content, node_key(node, "joins"), CONDITION_ANY, &recruit->joins);
    if (node_present(node_key(node, "joins")) && recruit->price > 0) {
        node_fail(node_key(node, "joins"), "is only for a recruit whose price is 0");
    }
    content_update_int(node, "after_worlds", 0, MAX_WORLDS, &recruit->after_worlds);
    read_portrait(content, node_key(node, "portrait"), recruit);
    content_update_colour(node, "colour", &recruit->colour);
}

static void read_tuning(Node node, CrewTuning *tuning) {
    content_update_number(node, "rival_strength", 0.01, 100, &tuning->rival_strength);
    content_update_number(node, "rival_growth", 1, 1.1, &tuning->rival_growth);
    content_update_number(node, "crystals_per_rank", 0, 1e6, &tuning->crystals_per_rank);
    content_update_number(node, "first_crystals", 0, 1e100, &tuning->first_crystals);
    content_update_number(node, "promotion_price", 1, 1e100, &tuning->promotion_price);
    content_update_number(node, "promotion_growth", 1, 100, &tuning->promotion_growth);
    content_update_number(node, "promotion_work", 0, 100, &tuning->promotion_work);
    content_update_number(node, "promotion_strength", 0, 100, &tuning->promotion_strength);
}

static void read_rivals(Content *content, Node root) {
    CrewContent *crew = &content->crew;
    const Node crews = node_key(root, "rival_crews");
    for (int i = 0, count = content_update_length(crews, 1, MAX_RIVAL_CREWS, &crew->rival_crew_count);
         i < count; i++) {
        const Node row = node_at(crews, i);
        crew->rival_crews[i] =
            (Entry){.id = "", .name = read_narrow(content, node_key(row, "name"), NAME_LETTERS)};
        content_update_text(content, row, "text", LINE_LIMIT, &crew->rival_crews[i].text);
    }
    const Node names = node_key(root, "rival_names");
    for (int i = 0, count = content_update_length(names, 1, MAX_RIVAL_NAMES, &crew->rival_name_count);
         i < count; i++) {
        crew->rival_names[i] = read_narrow(content, node_at(names, i), SHORT_NAME_LETTERS);
    }
}

static TrickRule read_trick_rule(Node node) {
    TrickRule rule = {.modifier = (BossModifier)node_choice(node_key(node, "ploy"), BOSS_IDS, BOSS_COUNT)};
    rule.amount = node_number(node_key(node, "amount"), 0.01, boss_modifier_limit(rule.modifier));
    rule.spares = (uint32_t)content_read_choices(node_key(node, "spares"), ROLE_IDS, ROLE_COUNT);
    rule.broken_by = (uint32_t)content_read_choices(node_key(node, "broken_by"), STATUS_IDS, STATUS_COUNT);
    rule.breaks_after = node_int_or(node_key(node, "after"), 1, MOST_TO_BREAK, 1);
    if ((rule.spares == 0) == (rule.broken_by == 0)) {
        node_fail(node, "needs one answer: either spares or broken_by");
    } else if (rule.spares != 0 && rule.modifier >= BOSS_SPARING_COUNT) {
        node_fail(node_key(node, "spares"), "'%s' works on the rivals, so it can spare nobody",
                  BOSS_IDS[rule.modifier]);
    }
    return rule;
}

static void read_trick_rules(Node node, Trick *trick) {
    for (int i = 0, count = content_update_length(node, 0, MAX_TRICK_RULES, &trick->rule_count); i < count;
         i++) {
        trick->rules[i] = read_trick_rule(node_at(node, i));
        if (i > 0 && trick->rules[i].modifier == trick->rules[0].modifier) {
            node_fail(node_key(node_at(node, i), "ploy"), "is in this trick already");
        }
    }
}

/* A row is known by its rank, and changes only the keys that it has. */
static void read_champion(Content *content, Node row) {
    const int rank = node_int(node_key(row, "rank"), RANKS_PER_CHAMPION, LADDER_RANKS);
    if (rank % RANKS_PER_CHAMPION != 0) {
        node_fail(node_key(row, "rank"), "only every tenth rank has a champion");
    }
    Champion *champion = &content->crew.champions[rank / RANKS_PER_CHAMPION - 1];
    update_narrow(content, row, "name", SHORT_NAME_LETTERS, &champion->name);
    update_narrow(content, row, "trick", NAME_LETTERS, &champion->trick.name);
    content_update_text(content, row, "text", LINE_LIMIT, &champion->trick.text);
    content_update_number(row, "strength", 0.01, 100, &champion->strength);
    read_trick_rules(node_key(row, "rules"), &champion->trick);
}

void content_read_crew(Content *content, Node root) {
    read_tuning(node_key(root, "tuning"), &content->crew.tuning);
    static const RowReader RECRUITS = {
        "recruits", CONTENT_RECRUIT, read_recruit, {"short_name", "role", "base", "move"}, &NEW_RECRUIT};
    content_read_rows(content, root, &RECRUITS);
    read_rivals(content, root);
    const Node champions = node_key(root, "champions");
    for (int i = 0, count = node_array_or_empty(champions, CHAMPION_COUNT); i < count; i++) {
        read_champion(content, node_at(champions, i));
    }
}
