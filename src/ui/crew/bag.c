/* The Mods page. It is only read, since Outfit shares the mods out. */
#include "game/systems/crew/bag.h"
#include "game/rates/profile.h"
#include "game/words/crew.h"
#include "ui/crew/cards.h"
#include "ui/pages.h"
#include "ui/widgets/list_page.h"

#include <math.h>

/* Each recruit's mods stand together, and the spares come last. */
static Listing *list_mods(Ui *ui) {
    const CrewState *crew = &ui->game->state.crew;
    Listing *listing = ui_state(ui, &BAG_PAGE);
    int order[BAG_CAPACITY];
    int count = 0;
    for (int slot = 0; slot < MAX_RECRUITS * SHAPE_COUNT; slot++) {
        const int mod = ui->game->crew.of[slot / SHAPE_COUNT].loadout.mods[slot % SHAPE_COUNT];
        if (mod != NO_MOD) {
            order[count++] = mod;
        }
    }
    for (int mod = crew->item_count - 1; mod >= 0; mod--) {
        if (crew->items[mod].wearer == NONE) {
            order[count++] = mod;
        }
    }
    listing_fill(listing, order, count);
    return listing;
}

static void point_at(Ui *ui, int mod) {
    Listing *listing = list_mods(ui);
    listing_choose(listing, mod);
    listing->list.first = listing->list.chosen;
}

static void choose_newest(Ui *ui) {
    listing_choose(list_mods(ui), ui->game->state.crew.item_count - 1);
}

/* What a worn mod's own stats add to its wearer's strength. */
static double strength_added(const Ui *ui, const Item *item) {
    const int promotions = ui->game->state.crew.members[item->wearer].promotions;
    return recruit_bare_strength(ui->game, item->wearer, promotions) *
           item_worth(item, recruit_info(ui, item->wearer)->role);
}

static void draw_row(Ui *ui, Rect row, const Item *item) {
    enum { WEARER_WIDTH = 10, WIDEST_BONUS = 22 };
    Canvas *canvas = &ui->canvas;
    const Style style = draw_mod_shape(canvas, &row, item);
    draw_span(canvas, &row, INK_TEXT, "%-12s", SET_NAMES[item->set]);
    for (int pip = 0; pip < ITEM_MAX_PIPS; pip++) {
        draw_span(canvas, &row, pip < item->pips ? style : INK_FAINT, "%s", pip < item->pips ? "•" : "·");
    }
    const Rect wearer = rect_cut_left(&row, WEARER_WIDTH);
    if (item->wearer == NONE) {
        draw_text(canvas, wearer, INK_FAINT, "  spare");
    } else {
        const RecruitInfo *info = recruit_info(ui, item->wearer);
        draw_text(canvas, wearer, style_color(info->colour), "  %s", info->short_name);
        draw_span_right(canvas, &row, INK_GOOD, "%+6.2f", strength_added(ui, item));
    }
    const Mod mod = item_mod(item);
    for (int i = -1; i < mod.secondary_count && row.width >= WIDEST_BONUS; i++) {
        draw_span(canvas, &row, i < 0 ? INK_TEXT : INK_DIM, "  %s",
                  words_bonus(i < 0 ? mod.primary : mod.secondaries[i]).text);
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
    if (item->wearer != NONE) {
        const Profile *worn = &ui->game->crew.of[item->wearer];
        const Profile bare = profile_with_loadout(ui->game, item->wearer, &LOADOUT_EMPTY);
        rect_cut_top(&area, 1);
        draw_rule(canvas, &area,
                  text_printf("All of %s's mods", recruit_info(ui, item->wearer)->short_name).text);
        draw_fact(canvas, &area, "Strength", INK_GOOD, "%.2f → %.2f", bare.strength, worn->strength);
        if (ui->game->state.features[FEATURE_LADDER]) {
            draw_fact(canvas, &area, "Might", INK_TEXT, "%.0f → %.0f", might_shown(ui, &bare),
                      might_shown(ui, worn));
        }
    }
}

static void draw(Ui *ui, Rect body) {
    const CrewState *crew = &ui->game->state.crew;
    const ListPage page = draw_list_page(ui, body, "");
    const double wait = bag_next_find(ui->game);
    draw_right(&ui->canvas, page.bottom_edge, INK_DIM,
               isfinite(wait) ? " next find in %s " : " this world has no more to find ", ui_wait(wait).text);
    Listing *listing = list_mods(ui);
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
    .about = "A mod makes its wearer stronger, by the figure beside their name, and each stat counts three "
             "times over for one role. The crew share them out by themselves. Pick a recruit's set on the "
             "Crew page.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 36,
    .enter = choose_newest,
    .point_at = point_at,
};
