#include "ui/crew/page.h"
#include "base/text.h"
#include "galleries/sentences.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/haul.h"
#include "game/systems/crew/roster.h"
#include "game/words/crew.h"
#include "game/words/describe.h"
#include "ui/actions.h"
#include "ui/crew/cards.h"
#include "ui/crew/sets.h"
#include "ui/pages.h"
#include "ui/term/glyph.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { TEXT_SIZE = 400, WIDE_LIST = 60, ROOMY_DETAIL = 24 };

static const char *const TITLES[MAX_PROMOTIONS + 1] = {"",      "senior", "leading",
                                                       "chief", "master", "legendary"};

typedef struct {
    Listing recruits;
    bool raw;
} CrewScreen;

/* In the order of the list. */
typedef enum { GROUP_MEMBERS, GROUP_FOR_HIRE, GROUP_AWAITED, GROUP_ABROAD } Group;

static Group group_of(const Game *game, int recruit) {
    return roster_has(game, recruit)                         ? GROUP_MEMBERS
           : recruit_is_for_hire(game, recruit)              ? GROUP_FOR_HIRE
           : game->content->crew.recruits[recruit].price > 0 ? GROUP_ABROAD
                                                             : GROUP_AWAITED;
}

/* Those of later worlds are not listed. */
static CrewScreen *screen_of(Ui *ui) {
    CrewScreen *screen = ui_state(ui, &CREW_PAGE);
    int order[MAX_RECRUITS];
    int count = 0;
    for (Group group = 0; group < GROUP_ABROAD; group++) {
        for (int recruit = 0; recruit < ui->game->content->crew.recruit_count; recruit++) {
            if (group_of(ui->game, recruit) == group) {
                order[count++] = recruit;
            }
        }
    }
    listing_fill(&screen->recruits, order, count);
    return screen;
}

int crew_page_chosen(Ui *ui) {
    return int_max(0, listing_chosen(&screen_of(ui)->recruits));
}

void crew_page_choose(Ui *ui, int recruit) {
    Listing *recruits = &screen_of(ui)->recruits;
    for (int row = 0; row < recruits->count; row++) {
        recruits->list.chosen = recruits->ids[row] == recruit ? row : recruits->list.chosen;
    }
}

static bool is_member(Ui *ui) {
    return roster_has(ui->game, crew_page_chosen(ui));
}

static bool is_stranger(const Ui *ui, int recruit) {
    return group_of(ui->game, recruit) == GROUP_AWAITED;
}

static bool can_dress(Ui *ui) {
    return is_member(ui) && ui->game->state.features[FEATURE_MODS];
}

static bool is_outsider(Ui *ui) {
    return !is_member(ui);
}

static Command hire_command(int recruit) {
    return (Command){.kind = COMMAND_HIRE, .subject = recruit};
}

static void hire(Ui *ui, int key) {
    (void)key;
    const int recruit = crew_page_chosen(ui);
    if (ui_do(ui, hire_command(recruit))) {
        ui_say(ui, INK_GOOD, "%s joins.", recruit_info(ui, recruit)->short_name);
        ui_drop_held_keys(ui);
    }
}

static bool can_promote(Ui *ui) {
    return promotion_is_open(ui->game, crew_page_chosen(ui));
}

static Command promote_command(int recruit) {
    return (Command){.kind = COMMAND_PROMOTE, .subject = recruit};
}

static void promote(Ui *ui, int key) {
    (void)key;
    const int recruit = crew_page_chosen(ui);
    if (ui_do(ui, promote_command(recruit))) {
        ui_say(ui, INK_GOOD, "%s is now a %s %s.", recruit_info(ui, recruit)->short_name,
               TITLES[ui->game->state.crew.members[recruit].promotions],
               ROLE_IDS[recruit_info(ui, recruit)->role]);
    }
}

static void dress(Ui *ui, int key) {
    (void)key;
    sets_open(ui, crew_page_chosen(ui));
}

static void switch_stats(Ui *ui, int key) {
    (void)key;
    screen_of(ui)->raw ^= true;
}

static void draw_row(Ui *ui, Rect row, int recruit) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const RecruitInfo *info = recruit_info(ui, recruit);
    const bool member = roster_has(game, recruit);
    const bool wide = row.width >= WIDE_LIST;
    draw_span(canvas, &row, INK_MONEY, "%s", set_has(crew_on_board(game), recruit) ? "● " : "  ");
    const Rect name = rect_cut_left(&row, wide ? 18 : 9);
    if (is_stranger(ui, recruit)) {
        draw_text(canvas, name, INK_FAINT, "???");
        draw_text(canvas, row, INK_FAINT, "%-9son the way", ROLE_IDS[info->role]);
        return;
    }
    draw_text(canvas, name, member ? style_color(info->colour) : INK_DIM, "%s",
              wide ? info->entry.name : info->short_name);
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
    if (wide && game->state.features[FEATURE_MODS]) {
        draw_slots(ui, &row, &profile->loadout);
        rect_cut_left(&row, 2);
    }
    const char *word = profile->wears_set ? game->content->catalogue.words[profile->set].name : "";
    if (glyph_text_width(word) <= row.width) {
        draw_text(canvas, row, INK_INFO, "%s", word);
    }
}

static Profile profile_shown(Ui *ui, int recruit) {
    return roster_has(ui->game, recruit) ? ui->game->crew.of[recruit]
                                         : profile_with_loadout(ui->game, recruit, &LOADOUT_EMPTY);
}

static void draw_face(Ui *ui, Rect *area, int recruit) {
    Canvas *canvas = &ui->canvas;
    const RecruitInfo *info = recruit_info(ui, recruit);
    const Profile profile = profile_shown(ui, recruit);
    Rect rect = rect_cut_top(area, PORTRAIT_HEIGHT);
    draw_portrait(canvas, rect, rect.x, rect.y, info, INK_TEXT);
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

static void draw_raw_stats(Ui *ui, Rect *area, int recruit) {
    const Profile profile = profile_shown(ui, recruit);
    const Profile bare = profile_with_loadout(ui->game, recruit, &LOADOUT_EMPTY);
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        Attributes added = {{0}};
        added.of[attribute] = profile.attributes.of[attribute] - bare.attributes.of[attribute];
        Rect row = rect_cut_top(area, 1);
        const Rect from_mods = rect_cut_right(&row, 8);
        if (added.of[attribute] > 0) {
            draw_right(&ui->canvas, from_mods, INK_GOOD, "+%s", attribute_label(attribute, &added).text);
        }
        draw_fact(&ui->canvas, &row, ATTRIBUTE_NAMES[attribute], INK_STRONG, "%s",
                  attribute_label(attribute, &profile.attributes).text);
    }
}

/* With their strength, and without their word, which has a line of its own. */
static Sentence recruit_sentence(Ui *ui, int recruit) {
    const Kit *kit = &ui->game->rates.kit;
    return form_sentence(kit_form(kit, recruit_piece(ui->game->content, recruit)),
                         profile_shown(ui, recruit).strength);
}

/* The parts come in the order in which they matter, and those that have no room are left out. */
static void draw_recruit(Ui *ui, Rect area, int recruit) {
    Canvas *canvas = &ui->canvas;
    const RecruitInfo *info = recruit_info(ui, recruit);
    const bool roomy = area.height >= ROOMY_DETAIL;
    char text[TEXT_SIZE];
    draw_face(ui, &area, recruit);
    rect_cut_top(&area, roomy || !screen_of(ui)->raw);
    if (screen_of(ui)->raw) {
        draw_raw_stats(ui, &area, recruit);
    } else {
        draw_text(canvas, rect_cut_top(&area, 1), INK_DIM, "%s",
                  piece_kinds(&ui->game->rates.kit, recruit_piece(ui->game->content, recruit)).text);
        draw_paragraph(canvas, &area, INK_STRONG, "%s", recruit_sentence(ui, recruit).text);
    }
    rect_cut_top(&area, 1);
    const bool member = roster_has(ui->game, recruit);
    if (member && ui->game->state.features[FEATURE_MODS]) {
        describe_set(ui->game, recruit, text, sizeof text);
        draw_if_room(canvas, &area, ui->game->crew.of[recruit].wears_set ? INK_INFO : INK_DIM, text);
    }
    if (ui->game->state.features[FEATURE_LADDER]) {
        char move_text[TEXT_SIZE];
        words_move(&info->move, move_text, sizeof move_text);
        text_format(text, sizeof text, "%s: %s", info->move.name, move_text);
        draw_if_room(canvas, &area, INK_TEXT, text);
    }
    draw_if_room(canvas, &area, INK_DIM, info->entry.text);
    if (member && ui->game->state.features[FEATURE_MODS] && area.height > SHAPE_COUNT) {
        draw_loadout(ui, &area, recruit);
    }
}

static void draw_stranger(Ui *ui, Rect area, int recruit) {
    char condition[TEXT_SIZE];
    char text[TEXT_SIZE];
    describe_condition(ui->game, &recruit_info(ui, recruit)->joins, condition, sizeof condition);
    text_format(text, sizeof text, "Joins for nothing when you %s.", condition);
    if (ui->compact) {
        draw_paragraph(&ui->canvas, &area, INK_DIM, "%s", text);
    } else {
        draw_empty(&ui->canvas, area, "Word is getting round", text);
    }
}

static void draw_promotion(Ui *ui, Rect *area, int recruit) {
    const Verdict verdict = command_check(ui->game, promote_command(recruit));
    char label[48];
    text_format(label, sizeof label, "promote ◆ %s", ui_amount_price(ui, verdict.price.amount).text);
    Rect row = rect_cut_bottom(area, 1);
    draw_button(&ui->canvas, &row, '+', label, verdict.allowed);
    draw_right(&ui->canvas, row, verdict.allowed ? INK_GOOD : INK_DIM, "→ %.2f",
               profile_promoted(ui->game, recruit).strength);
}

/* Off the bottom of `*area`. */
static void draw_buttons(Ui *ui, Rect *area, int recruit) {
    if (!roster_has(ui->game, recruit)) {
        const Verdict verdict = command_check(ui->game, hire_command(recruit));
        char label[48];
        text_format(label, sizeof label, "hire for ◆ %s", ui_amount_price(ui, verdict.price.amount).text);
        Rect row = rect_cut_bottom(area, 1);
        draw_button(&ui->canvas, &row, K_ENTER, label, verdict.allowed);
    } else if (can_dress(ui)) {
        Rect row = rect_cut_bottom(area, 1);
        draw_button(&ui->canvas, &row, K_ENTER, "pick a set", true);
    }
    if (can_promote(ui)) {
        draw_promotion(ui, area, recruit);
    }
}

static void draw_heading_row(Ui *ui, Split *split) {
    Canvas *canvas = &ui->canvas;
    Rect row = rect_cut_top(&split->list, 1);
    draw_span_right(canvas, &row, INK_DIM, "strength");
    draw_text(canvas, row, INK_DIM, "%d of %d", roster_size(ui->game), screen_of(ui)->recruits.count);
    draw_right(canvas, split->bottom_edge, INK_DIM, " ● on the board: %d of %d ",
               set_size(crew_on_board(ui->game)), MOST_RECRUITS_ON_BOARD);
}

/* The sentence takes the rows that it needs from the list, and the promotion's button has any that is left.
 */
static void draw_compact_detail(Ui *ui, Split *split) {
    const int recruit = crew_page_chosen(ui);
    const Sentence sentence = recruit_sentence(ui, recruit);
    Rect *list = &split->list;
    list->height += split->side.height;
    const int rows = int_min(paragraph_height(sentence.text, list->width), list->height - 1);
    if (can_promote(ui) && list->height > rows + 1) {
        draw_promotion(ui, list, recruit);
    }
    Rect rect = rect_cut_bottom(list, rows);
    draw_paragraph(&ui->canvas, &rect, INK_INFO, "%s", sentence.text);
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    CrewScreen *screen = screen_of(ui);
    Split split = draw_split(canvas, body, ui->compact, "");
    if (ui->compact && !is_stranger(ui, crew_page_chosen(ui))) {
        draw_compact_detail(ui, &split);
    } else if (!ui->compact) {
        draw_heading_row(ui, &split);
    }
    for (ListRow row =
             list_begin(canvas, &screen->recruits.list, split.list, screen->recruits.count, 1, K_ENTER);
         list_next(&row);) {
        draw_row(ui, row.rect, screen->recruits.ids[row.index]);
    }
    const int recruit = crew_page_chosen(ui);
    const RecruitInfo *info = recruit_info(ui, recruit);
    Rect area = draw_detail(canvas, &split, is_stranger(ui, recruit) ? "???" : info->entry.name);
    if (is_stranger(ui, recruit)) {
        draw_stranger(ui, area, recruit);
    } else if (!ui->compact) {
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

static bool has_detail(Ui *ui) {
    return !ui->compact;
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
     .help = "Pick a set of mods for them, and with it a word",
     .run = dress,
     .applies = can_dress,
     .spends = true},
    {.key = '+',
     .hint = "promote",
     .help = "Promote them, for crystals: more strength, and more might",
     .run = promote,
     .applies = can_promote,
     .spends = true},
    {.key = 'r', .help = "Show the raw stats, or their sentence", .run = switch_stats, .applies = has_detail},
};

const View CREW_PAGE = {
    .name = "Crew",
    .about = "Up to five recruits stand on the board as pieces, and their strength multiplies what they add. "
             "It grows with mods, promotions and every twentieth level. They stay when you sell the claim. "
             "Crystals from the ladder hire and promote, and each world has new faces.",
    .state_size = sizeof(CrewScreen),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 31,
    .point_at = crew_page_choose,
    .has_news = has_news,
};
