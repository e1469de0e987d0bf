#include "game/systems/crew/bag.h"
#include "base/text.h"
#include "game/rates/profile.h"
#include "game/words/crew.h"
#include "ui/actions.h"
#include "ui/crew/cards.h"
#include "ui/crew/sets.h"
#include "ui/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { TEXT_SIZE = 160, WEARER_WIDTH = 10, SUMMARY_WIDTH = 22 };

typedef struct {
    Listing serials; /* newest first */
    int seen_serial; /* of the newest mod that the page has shown, or 0 before the first frame */
} Bag;

static Bag *bag_of(Ui *ui) {
    return ui_state(ui, &BAG_PAGE);
}

static Pace update(Ui *ui) {
    const CrewState *crew = &ui->game->state.crew;
    int serials[BAG_CAPACITY];
    for (int row = 0; row < crew->item_count; row++) {
        serials[row] = crew->items[crew->item_count - 1 - row].serial;
    }
    listing_fill(&bag_of(ui)->serials, serials, crew->item_count);
    bag_of(ui)->seen_serial = crew->last_serial;
    return PACE_REST;
}

static void enter(Ui *ui) {
    update(ui);
    bag_of(ui)->serials.list = (List){0};
}

static bool has_news(Ui *ui) {
    Bag *bag = bag_of(ui);
    const int newest = ui->game->state.crew.last_serial;
    bag->seen_serial = bag->seen_serial == 0 ? newest : bag->seen_serial;
    return bag->seen_serial < newest;
}

/* NULL where the bag is empty. */
static const Item *chosen_item(Ui *ui) {
    const int mod = bag_find(ui->game, listing_chosen(&bag_of(ui)->serials));
    return mod != NONE ? &ui->game->state.crew.items[mod] : NULL;
}

static bool is_worn(Ui *ui) {
    return chosen_item(ui) != NULL && chosen_item(ui)->wearer != NONE;
}

static void pick_set(Ui *ui, int key) {
    (void)key;
    sets_open(ui, chosen_item(ui)->wearer);
}

/* By a worn mod's own stats. */
static double strength_added(const Ui *ui, const Item *item) {
    const int promotions = ui->game->state.crew.members[item->wearer].promotions;
    return recruit_bare_strength(ui->game, item->wearer, promotions) *
           item_worth(item, recruit_info(ui, item->wearer)->role);
}

static void draw_row(Ui *ui, Rect row, const Item *item) {
    draw_mod_label(&ui->canvas, &row, item);
    const Rect who = rect_cut_left(&row, WEARER_WIDTH);
    if (item->wearer == NONE) {
        draw_text(&ui->canvas, who, INK_FAINT, "  spare");
    } else {
        const RecruitInfo *info = recruit_info(ui, item->wearer);
        draw_text(&ui->canvas, who, style_color(info->colour), "  %s", info->short_name);
        draw_span_right(&ui->canvas, &row, INK_GOOD, "%+6.2f", strength_added(ui, item));
    }
    if (row.width >= SUMMARY_WIDTH) {
        draw_mod_summary(&ui->canvas, row, item);
    }
}

/* The role that makes most of the stat stands beside it, lit where that is the wearer's. */
static void draw_bonus(Ui *ui, Rect *area, const Item *item, StatBonus bonus) {
    Rect row = rect_cut_top(area, 1);
    const Role role = stat_role(bonus.stat);
    const bool suits = item->wearer != NONE && recruit_info(ui, item->wearer)->role == role;
    draw_span_right(&ui->canvas, &row, suits ? INK_GOOD : INK_DIM, "%s%s", suits ? "×3 " : "",
                    ROLE_IDS[role]);
    draw_text(&ui->canvas, row, suits ? INK_STRONG : INK_TEXT, "%s", words_bonus(bonus).text);
}

static void describe_worth(const Ui *ui, const Item *item, char *text, size_t size) {
    if (item->wearer == NONE) {
        text_copy(text, size, "Outfit has no use for it just now.");
        return;
    }
    const RecruitInfo *info = recruit_info(ui, item->wearer);
    text_format(text, size, "Its stats add %.2f to %s's strength of %.2f.", strength_added(ui, item),
                info->short_name, ui->game->crew.of[item->wearer].strength);
}

static void draw_chosen(Ui *ui, const Split *split, const Item *item) {
    Canvas *canvas = &ui->canvas;
    char text[TEXT_SIZE];
    Rect area = draw_detail(canvas, split, words_item(item).text);
    describe_worth(ui, item, text, sizeof text);
    draw_paragraph(canvas, &area, INK_TEXT, "%s", text);
    if (ui->compact) {
        return;
    }
    rect_cut_top(&area, 1);
    text_format(text, sizeof text, "%d pip%s", item->pips, format_plural(item->pips));
    draw_rule(canvas, &area, text);
    const Mod mod = item_mod(item);
    draw_bonus(ui, &area, item, mod.primary);
    for (int i = 0; i < mod.secondary_count; i++) {
        draw_bonus(ui, &area, item, mod.secondaries[i]);
    }
    rect_cut_top(&area, 1);
    const SetRule *set = &SET_RULES[item->set];
    text_format(text, sizeof text, "A set of %d", set->size);
    draw_rule(canvas, &area, text);
    draw_bonus(ui, &area, item, (StatBonus){set->stat, 2 * set->bonus[RULES_2017]});
    draw_paragraph(canvas, &area, INK_INFO, "Its word, if picked: %s.",
                   ui->game->content->catalogue.words[item->set].name);
    if (item->wearer != NONE && area.height > SHAPE_COUNT + 1) {
        rect_cut_top(&area, 1);
        draw_loadout(ui, &area, item->wearer);
    }
}

static void draw(Ui *ui, Rect body) {
    update(ui);
    Canvas *canvas = &ui->canvas;
    const CrewState *crew = &ui->game->state.crew;
    const Split split = draw_split(canvas, body, ui->compact, "");
    const double wait = bag_next_find(ui->game);
    if (isfinite(wait)) {
        draw_right(canvas, split.bottom_edge, INK_DIM, " next find in %s ", format_duration_short(wait).text);
    } else {
        draw_right(canvas, split.bottom_edge, INK_DIM, " the crew have searched this world out ");
    }
    for (ListRow row =
             list_begin(canvas, &bag_of(ui)->serials.list, split.list, crew->item_count, 1, K_ENTER);
         list_next(&row);) {
        draw_row(ui, row.rect, &crew->items[crew->item_count - 1 - row.index]);
    }
    if (chosen_item(ui) != NULL) {
        draw_chosen(ui, &split, chosen_item(ui));
    } else {
        draw_empty(canvas, split.list, "No mods yet", "The crew turn up a few a day.");
        draw_detail(canvas, &split, "");
    }
}

static const Action ACTIONS[] = {
    CHOOSE_ACTION("Choose a mod"),
    {.key = K_ENTER,
     .hint = "set",
     .help = "Pick a set for its wearer",
     .run = pick_set,
     .applies = is_worn,
     .spends = true},
};

const View BAG_PAGE = {
    .name = "Mods",
    .about =
        "A mod makes its wearer stronger. A row shows its shape, set and pips (its quality), newest first. "
        "Each stat counts three times over for one role. Outfit shares out the mods by itself: first to "
        "those on the board, then to the ladder's five.",
    .state_size = sizeof(Bag),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 36,
    .enter = enter,
    .update = update,
    .has_news = has_news,
};
