#include "ui/crew/page.h"
#include "base/text.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/advice.h"
#include "game/systems/crew/roster.h"
#include "game/words/crew.h"
#include "game/words/describe.h"
#include "ui/actions.h"
#include "ui/crew/bag_actions.h"
#include "ui/crew/cards.h"
#include "ui/crew/fitting.h"
#include "ui/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { TEXT_SIZE = 400, WIDE_LIST = 66, ROOMY_DETAIL = 24 };

static const char *const TITLES[MAX_PROMOTIONS + 1] = {"",      "senior", "leading",
                                                       "chief", "master", "legendary"};

typedef struct {
    List list;
    int order[MAX_RECRUITS];
    bool raw;
    uint64_t rated_at; /* the game's count of refreshes, plus 1 */
    uint64_t revision;
    double incomes[MAX_RECRUITS];
    double crew_income;
} CrewScreen;

/* In the order of the list. */
typedef enum { GROUP_MEMBERS, GROUP_FOR_HIRE, GROUP_STRANGERS, GROUP_COUNT } Group;

static Group group_of(const Game *game, int recruit) {
    return roster_has(game, recruit)                         ? GROUP_MEMBERS
           : game->content->crew.recruits[recruit].price > 0 ? GROUP_FOR_HIRE
                                                             : GROUP_STRANGERS;
}

static CrewScreen *screen_of(Ui *ui) {
    CrewScreen *screen = ui_state(ui, &CREW_PAGE);
    const Game *game = ui->game;
    const int count = game->content->crew.recruit_count;
    /* Rating everyone after each of the foremen's purchases would cost more than dozing may. */
    const bool may_wait = ui->dozing && screen->rated_at > 0 && screen->revision == game->crew.revision;
    if (screen->rated_at == game->rates.revision + 1 || may_wait) {
        return screen;
    }
    const int chosen = screen->order[screen->list.chosen];
    screen->rated_at = game->rates.revision + 1;
    screen->revision = game->crew.revision;
    screen->crew_income = roster_income_factor(game);
    for (int group = 0, place = 0; group < GROUP_COUNT; group++) {
        for (int recruit = 0; recruit < count; recruit++) {
            if (group_of(game, recruit) == (Group)group) {
                screen->incomes[recruit] = recruit_income_factor(game, recruit);
                screen->list.chosen = recruit == chosen ? place : screen->list.chosen;
                screen->order[place++] = recruit;
            }
        }
    }
    return screen;
}

int crew_page_chosen(Ui *ui) {
    const CrewScreen *screen = screen_of(ui);
    return screen->order[screen->list.chosen];
}

void crew_page_choose(Ui *ui, int recruit) {
    CrewScreen *screen = screen_of(ui);
    for (int place = 0; place < ui->game->content->crew.recruit_count; place++) {
        screen->list.chosen = screen->order[place] == recruit ? place : screen->list.chosen;
    }
}

static bool is_member(Ui *ui) {
    return roster_has(ui->game, crew_page_chosen(ui));
}

static bool is_stranger(const Ui *ui, int recruit) {
    return group_of(ui->game, recruit) == GROUP_STRANGERS;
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
    const double income = recruit_income_factor(ui->game, recruit);
    const double scrap = ui->game->state.crew.scrap;
    if (ui_do(ui, hire_command(recruit))) {
        ui_say(ui, INK_GOOD, "%s joins%s: income %s.", recruit_info(ui, recruit)->short_name,
               ui->game->state.crew.scrap > scrap ? ", with a mod and some scrap" : "",
               words_change(income).text);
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
    const double income = promotion_income_factor(ui->game, recruit);
    if (ui_do(ui, promote_command(recruit))) {
        ui_say(ui, INK_GOOD, "%s is now a %s %s: income %s.", recruit_info(ui, recruit)->short_name,
               TITLES[ui->game->state.crew.members[recruit].promotions],
               ROLE_IDS[recruit_info(ui, recruit)->role], words_change(income).text);
    }
}

static void dress(Ui *ui, int key) {
    (void)key;
    fitting_open_recruit(ui, crew_page_chosen(ui));
}

static void switch_stats(Ui *ui, int key) {
    (void)key;
    screen_of(ui)->raw ^= true;
}

static void pin(Ui *ui, int key) {
    (void)key;
    const int recruit = crew_page_chosen(ui);
    const bool pinned = !ui->game->state.crew.members[recruit].pinned;
    if (ui_do(ui, (Command){.kind = COMMAND_PIN, .subject = recruit, .count = pinned})) {
        ui_say(ui, INK_GOOD, "Outfit %s what %s wears.", pinned ? "will leave alone" : "may change",
               recruit_info(ui, recruit)->short_name);
    }
}

static void draw_row(Ui *ui, Rect row, int recruit) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const RecruitInfo *info = recruit_info(ui, recruit);
    const bool member = roster_has(game, recruit);
    const bool wide = row.width >= WIDE_LIST;
    const Rect name = rect_cut_left(&row, wide ? 18 : 9);
    if (is_stranger(ui, recruit)) {
        draw_text(canvas, name, INK_FAINT, "???");
        draw_text(canvas, row, INK_FAINT, "%-9son the way", ROLE_IDS[info->role]);
        return;
    }
    draw_text(canvas, name, member ? style_color(info->colour) : INK_DIM, "%s",
              wide ? info->entry.name : info->short_name);
    draw_text(canvas, rect_cut_left(&row, 9), INK_DIM, "%s", ROLE_IDS[info->role]);
    draw_column(canvas, &row, 8, member ? INK_GOOD : INK_DIM,
                words_change(screen_of(ui)->incomes[recruit]).text);
    Rect middle = rect_cut_right(&row, SHAPE_COUNT + 1 + MAX_PROMOTIONS);
    if (wide) {
        draw_text(canvas, row, member ? INK_TEXT : INK_DIM, " %s", info->trait_name);
    }
    if (!member) {
        const Verdict verdict = command_check(game, hire_command(recruit));
        draw_right(canvas, middle, verdict.allowed ? INK_CRYSTAL | STYLE_BOLD : INK_DIM, "%s◆ %s",
                   verdict.allowed ? "hire " : "", ui_amount_price(ui, verdict.price.amount).text);
        return;
    }
    Rect slots = rect_cut_right(&middle, SHAPE_COUNT);
    draw_span_right(canvas, &middle, INK_WARN, "%s", game->state.crew.members[recruit].pinned ? "⚑" : " ");
    for (int star = 0; star < game->state.crew.members[recruit].promotions; star++) {
        draw_span(canvas, &middle, INK_MONEY, "★");
    }
    if (game->state.features[FEATURE_MODS]) {
        draw_slots(ui, &slots, &game->crew.of[recruit].loadout);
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
    draw_fact(canvas, &rect, "Income", INK_GOOD | STYLE_BOLD, "%s",
              words_change(screen_of(ui)->incomes[recruit]).text);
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

static void describe_trait(const Ui *ui, const RecruitInfo *info, char *text, size_t size) {
    char effects[TEXT_SIZE];
    describe_effects(ui->game, info->trait, effects, sizeof effects);
    text_format(text, size, "%s: %s.", info->trait_name, effects);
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
        describe_trait(ui, info, text, sizeof text);
        draw_paragraph(canvas, &area, INK_INFO, "%s", text);
    }
    rect_cut_top(&area, 1);
    const bool member = roster_has(ui->game, recruit);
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
    draw_right(&ui->canvas, row, verdict.allowed ? INK_GOOD : INK_DIM, "%s",
               words_change(promotion_income_factor(ui->game, recruit)).text);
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
        draw_button(&ui->canvas, &row, K_ENTER, "mods", true);
        draw_tidy_button(ui, &row);
    }
    if (can_promote(ui)) {
        draw_promotion(ui, area, recruit);
    }
}

static void draw_heading_row(Ui *ui, Split *split) {
    Canvas *canvas = &ui->canvas;
    Rect row = rect_cut_top(&split->list, 1);
    draw_span_right(canvas, &row, INK_DIM, "%sincome",
                    ui->game->state.features[FEATURE_MODS] ? "mods  " : "");
    draw_text(canvas, row, INK_DIM, "%d of %d", roster_size(ui->game), ui->game->content->crew.recruit_count);
    draw_right(canvas, split->bottom_edge, INK_TITLE, " %s income ×%.2f ",
               crew_work_counts(ui->game) ? "The crew makes" : "Only traits count here:",
               screen_of(ui)->crew_income);
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    CrewScreen *screen = screen_of(ui);
    const int count = ui->game->content->crew.recruit_count;
    Split split = draw_split(canvas, body, ui->compact, "");
    if (ui->compact) {
        draw_right(canvas, split.top_edge, INK_DIM, " %s ×%.2f ",
                   crew_work_counts(ui->game) ? "income" : "traits", screen->crew_income);
    } else {
        draw_heading_row(ui, &split);
    }
    for (ListRow row = list_begin(canvas, &screen->list, split.list, count, 1, K_ENTER); list_next(&row);) {
        draw_row(ui, row.rect, screen->order[row.index]);
    }
    const int recruit = crew_page_chosen(ui);
    const RecruitInfo *info = recruit_info(ui, recruit);
    Rect area = draw_detail(canvas, &split, is_stranger(ui, recruit) ? "???" : info->entry.name);
    if (is_stranger(ui, recruit)) {
        draw_stranger(ui, area, recruit);
        return;
    }
    draw_buttons(ui, &area, recruit);
    if (!ui->compact) {
        draw_aim_note(ui, panel_bottom_edge(split.side));
        draw_recruit(ui, area, recruit);
    } else if (area.height > 0) {
        draw_text(canvas, area, INK_INFO, "Level %d: %s", profile_shown(ui, recruit).level, info->trait_name);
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
     .hint = "mods",
     .help = "Choose their mods by hand",
     .run = dress,
     .applies = can_dress,
     .spends = true},
    {.key = '+',
     .hint = "promote",
     .help = "Promote them, for crystals: more work, and more might",
     .run = promote,
     .applies = can_promote,
     .spends = true},
    BAG_ACTIONS,
    {.key = 'r', .help = "Show the raw stats, or the trait", .run = switch_stats, .applies = has_detail},
    {.key = 'p',
     .help = "Pin what they wear, so that Outfit leaves it alone",
     .run = pin,
     .applies = can_dress},
};

const View CREW_PAGE = {
    .name = "Crew",
    .about =
        "Everyone here works the mine, levels up with time, and stays when you sell the claim. Drillers add "
        "swings, blasters yield, surveyors luck with rare ore, shorers stamina, and medics some of each. "
        "Crystals from the ladder hire more, and later promote them.",
    .state_size = sizeof(CrewScreen),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 31,
    .has_news = has_news,
};
