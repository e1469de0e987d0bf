#include "ui/crew/page.h"
#include "galleries/sentences.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/crew/roster.h"
#include "game/words/crew.h"
#include "ui/crew/cards.h"
#include "ui/crew/sets.h"
#include "ui/mine/arrange.h"
#include "ui/pages.h"
#include "ui/term/glyph.h"
#include "ui/widgets/list_page.h"

#include <math.h>

static const char *const TITLES[MAX_PROMOTIONS + 1] = {"",      "senior", "leading",
                                                       "chief", "master", "legendary"};

/* In the order of the list. */
typedef enum { GROUP_MEMBERS, GROUP_FOR_HIRE, GROUP_AWAITED, GROUP_LATER_WORLD } Group;

static Group group_of(const Game *game, int recruit) {
    return roster_has(game, recruit)                         ? GROUP_MEMBERS
           : recruit_is_for_hire(game, recruit)              ? GROUP_FOR_HIRE
           : game->content->crew.recruits[recruit].price > 0 ? GROUP_LATER_WORLD
                                                             : GROUP_AWAITED;
}

/* Those of later worlds are not listed. */
static Listing *list_recruits(Ui *ui) {
    Listing *listing = ui_state(ui, &CREW_PAGE);
    int order[MAX_RECRUITS];
    int count = 0;
    for (Group group = 0; group < GROUP_LATER_WORLD; group++) {
        for (int recruit = 0; recruit < ui->game->content->crew.recruit_count; recruit++) {
            if (group_of(ui->game, recruit) == group) {
                order[count++] = recruit;
            }
        }
    }
    listing_fill(listing, order, count);
    return listing;
}

int crew_page_chosen(Ui *ui) {
    return int_max(0, listing_chosen(list_recruits(ui)));
}

void crew_page_choose(Ui *ui, int recruit) {
    listing_choose(list_recruits(ui), recruit);
}

static bool is_member(Ui *ui) {
    return roster_has(ui->game, crew_page_chosen(ui));
}

static bool can_pick_set(Ui *ui) {
    return is_member(ui) && ui->game->state.features[FEATURE_MODS];
}

static bool is_outsider(Ui *ui) {
    return !is_member(ui);
}

static Command hire_command(int recruit) {
    return (Command){.kind = COMMAND_HIRE, .subject = recruit};
}

static void hire(Ui *ui) {
    const int recruit = crew_page_chosen(ui);
    if (ui_do(ui, hire_command(recruit))) {
        ui_say(ui, INK_GOOD, "%s joins. Press e to place them on the board.",
               recruit_info(ui, recruit)->short_name);
        ui_drop_held_keys(ui);
    }
}

static bool can_promote(Ui *ui) {
    return promotion_is_open(ui->game, crew_page_chosen(ui));
}

static Command promote_command(int recruit) {
    return (Command){.kind = COMMAND_PROMOTE, .subject = recruit};
}

static void promote(Ui *ui) {
    const int recruit = crew_page_chosen(ui);
    if (ui_do(ui, promote_command(recruit))) {
        ui_say(ui, INK_GOOD, "%s is now a %s %s.", recruit_info(ui, recruit)->short_name,
               TITLES[ui->game->state.crew.members[recruit].promotions],
               ROLE_IDS[recruit_info(ui, recruit)->role]);
    }
}

static void pick_set(Ui *ui) {
    sets_open(ui, crew_page_chosen(ui));
}

static bool can_place(Ui *ui) {
    return is_member(ui) && ui->game->state.features[FEATURE_GALLERIES];
}

static void place(Ui *ui) {
    arrange_open_on_piece(ui, recruit_piece(ui->game->content, crew_page_chosen(ui)));
}

static bool wears_mods(Ui *ui) {
    return can_pick_set(ui) && recruit_first_mod(ui->game, crew_page_chosen(ui)) != NO_MOD;
}

static void show_mods(Ui *ui) {
    ui_show_subject(ui, PAGE_BAG, recruit_first_mod(ui->game, crew_page_chosen(ui)));
}

static void draw_row(Ui *ui, Rect row, int recruit) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const RecruitInfo *info = recruit_info(ui, recruit);
    const bool member = roster_has(game, recruit);
    const bool on_board = set_has(crew_on_board(game), recruit);
    draw_span(canvas, &row, INK_MONEY, "%s", on_board ? "● " : "  ");
    if (group_of(game, recruit) == GROUP_AWAITED) {
        draw_text(canvas, row, INK_FAINT, "%-9s%-9son the way", "???", ROLE_IDS[info->role]);
        return;
    }
    draw_text(canvas, rect_cut_left(&row, 9), member ? style_color(info->colour) : INK_DIM, "%s",
              info->short_name);
    draw_text(canvas, rect_cut_left(&row, 9), INK_DIM, "%s", ROLE_IDS[info->role]);
    if (!member) {
        const Verdict verdict = command_check(game, hire_command(recruit));
        draw_right(canvas, row, verdict.allowed ? INK_CRYSTAL | STYLE_BOLD : INK_DIM, "%s◆ %s",
                   verdict.allowed ? "hire " : "", ui_amount_price(ui, verdict.price.amount).text);
        return;
    }
    const Profile *profile = &game->crew.of[recruit];
    const int promotions = game->state.crew.members[recruit].promotions;
    draw_span_right(canvas, &row, INK_GOOD, "%5.2f", profile->strength);
    if (promotions > 0) {
        draw_span_right(canvas, &row, INK_MONEY, " ★%d", promotions);
    }
    const char *note = profile->wears_set ? game->content->catalogue.words[profile->set].name
                       : on_board         ? ""
                                          : "not placed";
    if (glyph_text_width(note) <= row.width) {
        draw_text(canvas, row, profile->wears_set ? INK_INFO : INK_DIM, "%s", note);
    }
}

/* It also serves for one who has not joined, and so has no profile yet. */
static Profile profile_shown(Ui *ui, int recruit) {
    return profile_with_loadout(ui->game, recruit, &ui->game->crew.of[recruit].loadout);
}

/* The six slots, and the strength that their mods add. */
static void draw_slots(Ui *ui, Rect row, int recruit) {
    const Profile *profile = &ui->game->crew.of[recruit];
    draw_button(&ui->canvas, &row, 'm', "mods", false);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (profile->loadout.mods[shape] == NO_MOD) {
            draw_span(&ui->canvas, &row, INK_FAINT, "· ");
        } else {
            draw_mod_shape(&ui->canvas, &row, &ui->game->state.crew.items[profile->loadout.mods[shape]]);
        }
    }
    draw_right(&ui->canvas, row, INK_GOOD, "%+.2f",
               profile->strength - profile_with_loadout(ui->game, recruit, &LOADOUT_EMPTY).strength);
}

static void draw_face(Ui *ui, Rect *area, int recruit) {
    Canvas *canvas = &ui->canvas;
    const RecruitInfo *info = recruit_info(ui, recruit);
    const Profile profile = profile_shown(ui, recruit);
    Rect rect = rect_cut_top(area, PORTRAIT_HEIGHT);
    draw_portrait(ui, rect, rect.x, rect.y, recruit, SIDE_CREW, INK_TEXT);
    rect_cut_left(&rect, PORTRAIT_WIDTH + 1);
    const double wait = recruit_seconds_to_level(ui->game, recruit);
    draw_text(canvas, rect_cut_top(&rect, 1), INK_STRONG, "Level %d %s", profile.level, ROLE_IDS[info->role]);
    draw_text(canvas, rect_cut_top(&rect, 1), INK_DIM, "%s%s",
              isfinite(wait)               ? "next in "
              : profile.level == MAX_LEVEL ? "knows it all"
                                           : "looking for work",
              isfinite(wait) ? format_duration_short(wait).text : "");
    draw_fact(canvas, &rect, "Strength", INK_GOOD | STYLE_BOLD, "%.2f", profile.strength);
    if (ui->game->state.features[FEATURE_LADDER]) {
        draw_fact(canvas, &rect, "Might", INK_TEXT, "%.0f", might_shown(ui, &profile));
    }
}

/* It leaves out what their set gives, which has a line of its own. */
static Text recruit_sentence(Ui *ui, int recruit) {
    const Kit *kit = &ui->game->rates.kit;
    return form_sentence(kit_form(kit, recruit_piece(ui->game->content, recruit)),
                         profile_shown(ui, recruit).strength);
}

static Text describe_set(const Game *game, int recruit) {
    const int set = game->state.crew.members[recruit].set;
    if (set == NO_SET) {
        return text_printf("A set of mods would make them do more.");
    }
    if (game->crew.of[recruit].wears_set) {
        return text_printf("%s set: %s", SET_NAMES[set],
                           form_sentence(&game->content->catalogue.words[set].form, 1).text);
    }
    const int missing = SET_RULES[set].size - outfit_mods_toward(game, recruit, (ModSet)set);
    return missing > 0
               ? text_printf("The crew are looking for %d more %s mod%s.", missing, SET_NAMES[set],
                             format_plural(missing))
               : text_printf("The %s set would lower the haul. Pick it again to wear it.", SET_NAMES[set]);
}

/* The parts come in the order in which they matter, and those that have no room are left out. */
static void draw_recruit(Ui *ui, Rect area, int recruit) {
    Canvas *canvas = &ui->canvas;
    const RecruitInfo *info = recruit_info(ui, recruit);
    draw_face(ui, &area, recruit);
    const Rect slots = rect_cut_top(&area, 1);
    if (wears_mods(ui)) {
        draw_slots(ui, slots, recruit);
    }
    draw_text(canvas, rect_cut_top(&area, 1), INK_DIM, "%s",
              piece_kinds(&ui->game->rates.kit, recruit_piece(ui->game->content, recruit)).text);
    draw_paragraph(canvas, &area, INK_STRONG, "%s", recruit_sentence(ui, recruit).text);
    rect_cut_top(&area, 1);
    if (can_pick_set(ui)) {
        draw_if_room(canvas, &area, ui->game->crew.of[recruit].wears_set ? INK_INFO : INK_DIM,
                     describe_set(ui->game, recruit).text);
    } else if (is_outsider(ui)) {
        draw_if_room(canvas, &area, INK_INFO, "Hire them, and you can place them on the board.");
    }
    if (ui->game->state.features[FEATURE_LADDER]) {
        draw_if_room(canvas, &area, INK_TEXT,
                     text_printf("%s: %s", info->move.name, words_move(&info->move).text).text);
    }
    draw_if_room(canvas, &area, INK_DIM, info->entry.text);
}

static void draw_promotion(Ui *ui, Rect *area, int recruit) {
    const Verdict verdict = command_check(ui->game, promote_command(recruit));
    const Text label = text_printf("promote ◆ %s", ui_amount_price(ui, verdict.price.amount).text);
    Rect row = rect_cut_bottom(area, 1);
    draw_button(&ui->canvas, &row, '+', label.text, verdict.allowed);
    draw_right(&ui->canvas, row, verdict.allowed ? INK_GOOD : INK_DIM, "→ %.2f",
               profile_promoted(ui->game, recruit).strength);
}

/* Takes their rows off the bottom of `*area`. */
static void draw_buttons(Ui *ui, Rect *area, int recruit) {
    Rect row = rect_cut_bottom(area, 1);
    if (is_outsider(ui)) {
        const Verdict verdict = command_check(ui->game, hire_command(recruit));
        const Text label = text_printf("hire for ◆ %s", ui_amount_price(ui, verdict.price.amount).text);
        draw_button(&ui->canvas, &row, K_ENTER, label.text, verdict.allowed);
    }
    if (can_place(ui)) {
        draw_button(&ui->canvas, &row, ARRANGE_KEY, "place", !set_has(crew_on_board(ui->game), recruit));
    }
    if (can_pick_set(ui)) {
        draw_button(&ui->canvas, &row, K_ENTER, "pick a set", true);
    }
    if (can_promote(ui)) {
        draw_promotion(ui, area, recruit);
    }
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    Listing *listing = list_recruits(ui);
    const int recruit = crew_page_chosen(ui);
    const RecruitInfo *info = recruit_info(ui, recruit);
    const bool stranger = group_of(ui->game, recruit) == GROUP_AWAITED;
    const Text brief = stranger ? text_printf("Joins for nothing when you %s.",
                                              describe_condition(ui->game, &info->joins).text)
                                : recruit_sentence(ui, recruit);
    ListPage page = draw_list_page(ui, body, "");
    list_page_limit_detail(ui, &page, paragraph_height(brief.text, page.list.width));
    if (!ui->compact) {
        draw_right(canvas, rect_cut_top(&page.list, 1), INK_DIM, "strength");
    } else if (can_promote(ui) && page.list.height > 1) {
        draw_promotion(ui, &page.list, recruit);
    }
    draw_right(canvas, page.bottom_edge, INK_DIM, " ● on the board: %d of %d ",
               set_size(crew_on_board(ui->game)), MOST_RECRUITS_ON_BOARD);
    for (ListRow row = list_begin(canvas, &listing->list, page.list, listing->count, 1, K_ENTER);
         list_next(&row);) {
        draw_row(ui, row.rect, listing->ids[row.index]);
    }
    Rect area = draw_detail(ui, &page, stranger ? "???" : info->entry.name);
    if (ui->compact) {
        draw_paragraph(canvas, &area, INK_INFO, "%s", brief.text);
    } else if (stranger) {
        draw_empty(canvas, area, "Word is getting round", brief.text);
    } else {
        draw_buttons(ui, &area, recruit);
        draw_recruit(ui, area, recruit);
    }
}

static bool has_news(Ui *ui) {
    for (int recruit = 0; recruit < ui->game->content->crew.recruit_count; recruit++) {
        if (command_check(ui->game, hire_command(recruit)).allowed) {
            return true;
        }
    }
    return false;
}

static const Action ACTIONS[] = {
    CHOOSE_ACTION("Choose a recruit"),
    {.key = K_ENTER,
     .hint = "hire",
     .help = "Hire them, for crystals",
     .run = hire,
     .applies = is_outsider,
     .spends = true},
    {.key = K_ENTER,
     .hint = "set",
     .help = "Pick a set of mods, which changes what they do on the board",
     .run = pick_set,
     .applies = can_pick_set,
     .spends = true},
    {.key = ARRANGE_KEY,
     .hint = "place on board",
     .help = "Take them in hand on the board",
     .run = place,
     .applies = can_place},
    {.key = '+',
     .hint = "promote",
     .help = "Promote them, for crystals: more strength, and more might",
     .run = promote,
     .applies = can_promote,
     .spends = true},
    {.key = 'm',
     .hint = "mods",
     .help = "See the mods that they wear",
     .run = show_mods,
     .applies = wears_mods},
};

const View CREW_PAGE = {
    .name = "Crew",
    .about = "Up to five recruits stand on the board as pieces, and their strength multiplies what they add. "
             "It grows with mods, promotions and every twentieth level. They stay when you sell the claim. "
             "Crystals from the ladder hire and promote, and each world has new faces.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 26,
    .point_at = crew_page_choose,
    .has_news = has_news,
};
