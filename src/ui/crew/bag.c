/* The Mods page. It is only read, since Outfit shares the mods out. */
#include "game/systems/crew/bag.h"
#include "game/rates/profile.h"
#include "game/words/crew.h"
#include "ui/crew/cards.h"
#include "ui/pages.h"
#include "ui/widgets/list_page.h"

#include <math.h>

/* What a worn mod's own stats add to its wearer's strength. */
static double strength_added(const Ui *ui, const Item *item) {
    const int promotions = ui->game->state.crew.members[item->wearer].promotions;
    return recruit_bare_strength(ui->game, item->wearer, promotions) *
           item_worth(item, recruit_info(ui, item->wearer)->role);
}

static void draw_row(Ui *ui, Rect row, const Item *item) {
    enum { WEARER_WIDTH = 10, SUMMARY_WIDTH = 22 };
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

/* The role that makes most of the stat stands beside it, unless that is the wearer's own. */
static void draw_bonus(Ui *ui, Rect *area, const Item *item, StatBonus bonus) {
    Rect row = rect_cut_top(area, 1);
    const Role role = stat_role(bonus.stat);
    const bool suits = item->wearer != NONE && recruit_info(ui, item->wearer)->role == role;
    draw_span_right(&ui->canvas, &row, suits ? INK_GOOD : INK_DIM, " %s",
                    suits ? "counts ×3" : ROLE_IDS[role]);
    draw_text(&ui->canvas, row, suits ? INK_STRONG : INK_TEXT, "%s", words_bonus(bonus).text);
}

static void draw_chosen(Ui *ui, const ListPage *page, const Item *item) {
    Canvas *canvas = &ui->canvas;
    Rect area = draw_detail(ui, page, text_printf("%s mod", SET_NAMES[item->set]).text);
    draw_paragraph(canvas, &area, INK_INFO, "%s, if you pick that set.",
                   words_set(ui->game->content, item->set).text);
    if (ui->compact) {
        return;
    }
    rect_cut_top(&area, 1);
    draw_rule(canvas, &area, text_printf("Quality: %d of %d pips", item->pips, ITEM_MAX_PIPS).text);
    const Mod mod = item_mod(item);
    draw_bonus(ui, &area, item, mod.primary);
    for (int i = 0; i < mod.secondary_count; i++) {
        draw_bonus(ui, &area, item, mod.secondaries[i]);
    }
    const SetRule *set = &SET_RULES[item->set];
    draw_rule(canvas, &area, "A whole set adds");
    draw_bonus(ui, &area, item, (StatBonus){set->stat, 2 * set->bonus[RULES_2017]});
    rect_cut_top(&area, 1);
    if (item->wearer != NONE) {
        draw_paragraph(canvas, &area, INK_TEXT, "Its stats add %.2f to %s's strength of %.2f.",
                       strength_added(ui, item), recruit_info(ui, item->wearer)->short_name,
                       ui->game->crew.of[item->wearer].strength);
    }
}

static void draw(Ui *ui, Rect body) {
    const CrewState *crew = &ui->game->state.crew;
    const ListPage page = draw_list_page(ui, body, "");
    const double wait = bag_next_find(ui->game);
    draw_right(&ui->canvas, page.bottom_edge, INK_DIM,
               isfinite(wait) ? " next find in %s " : " this world has no more to find ", ui_wait(wait).text);
    Listing *listing = ui_state(ui, &BAG_PAGE);
    int newest_first[BAG_CAPACITY];
    for (int row = 0; row < crew->item_count; row++) {
        newest_first[row] = crew->item_count - 1 - row;
    }
    listing_fill(listing, newest_first, crew->item_count);
    for (ListRow row = list_begin(&ui->canvas, &listing->list, page.list, listing->count, 1, K_NONE);
         list_next(&row);) {
        draw_row(ui, row.rect, &crew->items[listing->ids[row.index]]);
    }
    if (listing->count > 0) {
        draw_chosen(ui, &page, &crew->items[listing_chosen(listing)]);
    } else {
        draw_no_rows(ui, &page, "No mods yet", "The crew turn up a few a day.");
    }
}

static const Action ACTIONS[] = {CHOOSE_ACTION("Choose a mod")};

const View BAG_PAGE = {
    .name = "Mods",
    .about =
        "A mod makes its wearer stronger, and each stat counts three times over for one role. The crew share "
        "them out by themselves. Pick a recruit's set on the Crew page.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 36,
};
