#include "game/systems/crew/ladder.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/words/crew.h"
#include "ui/crew/cards.h"
#include "ui/crew/fight.h"
#include "ui/crew/ladder.h"
#include "ui/pages.h"
#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list_page.h"

enum { LINE_UP_HEIGHT = PORTRAIT_HEIGHT + 2 };

static const double POOR_CHANCE = 0.25;

typedef struct {
    Listing members; /* mightiest first */
    Matchup matchup; /* that the trials are of */
    Trials trials;
} LadderScreen;

static LadderScreen *screen_of(Ui *ui) {
    return ui_state(ui, &LADDER_PAGE);
}

/* The chance to win comes from trial fights, of which each update plays about a millisecond's worth. */
static Pace update(Ui *ui) {
    enum { TRIALS = 4000, TRIALS_PER_STEP = 200 };
    LadderScreen *screen = screen_of(ui);
    int members[MAX_RECRUITS];
    const int count = roster_size(ui->game);
    uint32_t unlisted = EVERYONE;
    for (int row = 0; row < count; row++) {
        members[row] = set_next(ladder_mightiest(ui->game, unlisted, 1), 0);
        unlisted &= ~(uint32_t)set_of(members[row]);
    }
    listing_fill(&screen->members, members, count);
    const Matchup now = ladder_matchup(ui->game);
    if (now.rank != screen->matchup.rank || now.five != screen->matchup.five ||
        now.might != screen->matchup.might) {
        screen->matchup = now;
        screen->trials = (Trials){0};
    }
    if (ui->dialog_count > 0 || screen->trials.fights == TRIALS) {
        return PACE_REST;
    }
    const Team crew = ladder_team(ui->game, now.five);
    const Team rivals = ladder_rivals(ui->game->content, now.rank);
    trials_run(&screen->trials, &crew, &rivals, TRIALS_PER_STEP);
    return PACE_WORK;
}

static void enter(Ui *ui) {
    update(ui);
}

static bool has_members(Ui *ui) {
    return screen_of(ui)->members.count > 0;
}

static void toggle(Ui *ui) {
    const int recruit = listing_chosen(&screen_of(ui)->members);
    const bool fights = !ui->game->state.crew.members[recruit].fights;
    ui_do(ui, (Command){.kind = COMMAND_CHOOSE_FIGHTER, .subject = recruit, .count = fights});
}

void ladder_send_mightiest(Ui *ui) {
    if (ui_do(ui, (Command){.kind = COMMAND_CHOOSE_BEST_FIVE})) {
        ui_say(ui, INK_GOOD, "The mightiest five step up.");
    }
}

void ladder_fight_on(Ui *ui) {
    const Game *game = ui->game;
    const int start = ladder_rank(game);
    const double crystals = game->state.crew.crystals;
    const double losses = game->state.tallies[TALLY_FIGHTS_LOST];
    if (!ui_do(ui, (Command){.kind = COMMAND_FIGHT, .count = LADDER_RANKS})) {
        return;
    }
    const int climbed = ladder_rank(game) - start;
    if (climbed == 0) {
        ui_say(ui, INK_WARN, "Beaten. The five take a rest.");
    } else {
        ui_say(ui, INK_GOOD, "Won %d rank%s and ◆ %.0f%s.", climbed, format_plural(climbed),
               game->state.crew.crystals - crystals,
               game->state.tallies[TALLY_FIGHTS_LOST] > losses ? ", then lost"
               : ladder_champion_is_new(game)                  ? ". A champion is next"
                                                               : "");
    }
}

static void fight_on(Ui *ui) {
    if (ladder_champion_is_new(ui->game)) {
        fight_watch(ui);
    } else {
        ladder_fight_on(ui);
    }
}

static bool has_perk(Ui *ui) {
    return game_allows(ui->game, TARGET_AUTO_LADDER);
}

static void switch_perk(Ui *ui) {
    const bool on = !ui->game->state.crew.ladder.climbing;
    if (ui_do(ui, (Command){.kind = COMMAND_SET_CLIMBING, .count = on})) {
        ui_say(ui, INK_GOOD, "%s",
               on ? "The five climb by themselves, here or away." : "The five wait for you.");
    }
}

/* Returns NULL where the next rank has none, or there is no next rank. */
static const Champion *next_champion(const Game *game) {
    return ladder_is_at_top(game) ? NULL : ladder_champion(game->content, ladder_rank(game) + 1);
}

/* Draws a recruit's answer to the next rank's trick, or their role where that rank has no champion. */
static void draw_answer(Ui *ui, Rect cell, const RecruitInfo *info) {
    const Champion *champion = next_champion(ui->game);
    for (int i = 0; champion != NULL && i < champion->trick.rule_count; i++) {
        const TrickRule *rule = &champion->trick.rules[i];
        if (trick_rule_is_answered(rule, info->role, &info->move)) {
            draw_text(&ui->canvas, cell, INK_WARN | STYLE_BOLD, "%s",
                      rule->spares != 0 ? ROLE_IDS[info->role] : STATUS_VERBS[info->move.status]);
            return;
        }
    }
    draw_text(&ui->canvas, cell, INK_DIM, "%s", champion == NULL ? ROLE_IDS[info->role] : "·");
}

static void draw_members(Ui *ui, Rect area) {
    Canvas *canvas = &ui->canvas;
    LadderScreen *screen = screen_of(ui);
    for (ListRow row = list_begin(canvas, &screen->members.list, area, screen->members.count, 1, ' ');
         list_next(&row);) {
        const int recruit = screen->members.ids[row.index];
        const RecruitInfo *info = recruit_info(ui, recruit);
        const bool fights = ui->game->state.crew.members[recruit].fights;
        Rect rect = row.rect;
        list_on_click(
            &row, draw_span(canvas, &rect, fights ? INK_GOOD : INK_FAINT, "[%s] ", fights ? "x" : " "), ' ');
        draw_text(canvas, rect_cut_left(&rect, 9), fights ? style_color(info->colour) : INK_DIM, "%s",
                  info->short_name);
        draw_span_right(canvas, &rect, fights ? INK_STRONG : INK_DIM, "%5.0f",
                        might_shown(ui, &ui->game->crew.of[recruit]));
        draw_answer(ui, rect, info);
    }
}

static void draw_team(Ui *ui, Rect rect) {
    enum { MOVE_ROWS = 4 };
    Canvas *canvas = &ui->canvas;
    Rect area = draw_panel(canvas, rect, "");
    Rect heading = rect_cut_top(&area, 1);
    draw_span_right(canvas, &heading, INK_DIM, "might");
    const bool by_might = ui->game->state.crew.ladder.by_might;
    draw_text(canvas, heading, INK_TITLE, by_might ? "Your five: by might" : "Your five: %d picked",
              set_size(ladder_five(ui->game)));
    Rect buttons = rect_cut_bottom(&area, 1);
    Rect foot = rect_cut_bottom(&area, MOVE_ROWS);
    draw_members(ui, area);
    if (has_members(ui)) {
        const Move *move = &recruit_info(ui, listing_chosen(&screen_of(ui)->members))->move;
        draw_rule(canvas, &foot, move->name);
        draw_paragraph(canvas, &foot, INK_DIM, "%s", words_move(move).text);
    }
    draw_button(canvas, &buttons, 'b', "mightiest", !by_might);
}

static void draw_chance(Ui *ui, Rect row) {
    const double chance = trials_chance(screen_of(ui)->trials);
    const Style style = chance >= LIKELY_CHANCE ? INK_GOOD : chance >= POOR_CHANCE ? INK_WARN : INK_BAD;
    const Text percent = text_printf("%.0f%%", 100 * chance);
    draw_span(&ui->canvas, &row, INK_TEXT, "Chance to win ");
    draw_span(&ui->canvas, &row, style | STYLE_BOLD, "%-9s",
              chance < 0.01   ? "under 1%"
              : chance > 0.99 ? "over 99%"
                              : percent.text);
    draw_bar(&ui->canvas, row, chance, style);
}

static void draw_fight_buttons(Ui *ui, Rect row) {
    const int rest = ui->game->state.crew.ladder.rest;
    if (rest > 0) {
        draw_text(&ui->canvas, row, INK_WARN, "Resting for %s.", format_duration(rest).text);
        return;
    }
    const bool ready = command_check(ui->game, (Command){.kind = COMMAND_FIGHT}).allowed;
    draw_button(&ui->canvas, &row, K_ENTER, "watch", ready);
    if (!ladder_champion_is_new(ui->game)) {
        draw_button(&ui->canvas, &row, 'f', "fight on", ready);
    }
}

static void draw_perk(Ui *ui, Rect row) {
    const LadderState *ladder = &ui->game->state.crew.ladder;
    draw_button(&ui->canvas, &row, 'a', ladder->climbing ? "climbing" : "climb by itself", true);
    if (ladder->climbing && ladder_champion_is_new(ui->game)) {
        draw_text(&ui->canvas, row, INK_DIM, "waits for you to watch");
    } else if (ladder->climbing && ladder_is_stuck(ui->game)) {
        draw_text(&ui->canvas, row, INK_DIM, "waits for a stronger five");
    } else if (ladder->climbing && ladder->climb_takes > 0) {
        draw_text(&ui->canvas, row, INK_DIM, "next rank in %s",
                  format_duration(ladder_next_change(ui->game)).text);
    }
}

static void draw_line_up(Ui *ui, Rect *area, const Team *team, Side side) {
    Canvas *canvas = &ui->canvas;
    const int width = area->width / TEAM_SIZE;
    const Rect cards = rect_cut_top(area, LINE_UP_HEIGHT);
    /* A name as wide as its card moves the next one along, so that they never touch. */
    int free_from = cards.x;
    for (int slot = 0; slot < team->count; slot++) {
        const Fighter *fighter = &team->fighters[slot];
        const Rect card = {cards.x + slot * width, cards.y, width, cards.height};
        draw_portrait(ui, card, card.x + (width - PORTRAIT_WIDTH) / 2, card.y, fighter->recruit, side,
                      INK_TEXT);
        Rect name = rect_centered(rect_row(card, PORTRAIT_HEIGHT), glyph_text_width(fighter->name), 1);
        name.x = int_max(name.x, free_from);
        free_from = name.x + name.width + 1;
        draw_text(canvas, name, slot == 0 && team->trick != NULL ? INK_WARN | STYLE_BOLD : INK_TEXT, "%s",
                  fighter->name);
        draw_centered(canvas, rect_row(card, PORTRAIT_HEIGHT + 1), INK_DIM, "%.0f",
                      attributes_might(&fighter->attributes));
    }
}

static void draw_sides(Ui *ui, Rect area, int rank) {
    enum { GAP = 3 };
    const Team rivals = ladder_rivals(ui->game->content, rank);
    const bool both = area.height >= 2 * LINE_UP_HEIGHT + GAP;
    area = rect_centered(area, area.width, both ? 2 * LINE_UP_HEIGHT + GAP : LINE_UP_HEIGHT);
    draw_line_up(ui, &area, &rivals, SIDE_RIVALS);
    if (both) {
        const Team crew = ladder_team(ui->game, ladder_five(ui->game));
        draw_centered(&ui->canvas, rect_row(rect_cut_top(&area, GAP), GAP / 2), INK_DIM, "─── against ───");
        draw_line_up(ui, &area, &crew, SIDE_CREW);
    }
}

static void draw_challenge(Ui *ui, Rect rect) {
    enum { STORY_ROWS = 2, WIDEST_FACTS = 60 };
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const int rank = ladder_rank(game) + 1;
    const Label pay = ui_amount(ui, ladder_crystals_per_hour(game, rank - 1));
    if (ladder_is_at_top(game)) {
        const char *above =
            rank > LADDER_RANKS ? "Nobody is left above you." : "Stronger crews dig in other worlds.";
        draw_empty(canvas, draw_panel(canvas, rect, text_printf("Rank %d", rank - 1).text),
                   "The top of the ladder",
                   text_printf("%s The rank pays ◆ %s an hour.", above, pay.text).text);
        return;
    }
    const Entry *rivals = ladder_rival_crew(game->content, rank);
    Rect area = draw_panel(canvas, rect, text_printf("For rank %d: %s", rank, rivals->name).text);
    Rect foot = rect_cut_bottom(&area, 5 + has_perk(ui));
    const Champion *champion = next_champion(game);
    if (champion != NULL) {
        draw_text(canvas, rect_cut_top(&area, 1), INK_WARN | STYLE_BOLD, "★ %s's trick: %s", champion->name,
                  champion->trick.name);
        for (int rule = 0; rule < champion->trick.rule_count; rule++) {
            draw_paragraph(canvas, &area, INK_TEXT, "%s",
                           words_trick_rule(&champion->trick.rules[rule]).text);
        }
    }
    Rect story = rect_cut_top(&area, int_min(STORY_ROWS, area.height - LINE_UP_HEIGHT));
    draw_if_room(canvas, &story, INK_DIM, champion != NULL ? champion->trick.text : rivals->text);
    const int ahead = rank + RANKS_PER_CHAMPION - rank % RANKS_PER_CHAMPION;
    draw_rule(canvas, &foot,
              champion != NULL ? ""
                               : text_printf("Next champion: %s, at rank %d",
                                             ladder_champion(game->content, ahead)->name, ahead)
                                     .text);
    draw_sides(ui, area, rank);
    foot = rect_centered(foot, WIDEST_FACTS, foot.height);
    draw_chance(ui, rect_cut_top(&foot, 1));
    draw_fact(canvas, &foot, "A win pays", INK_CRYSTAL, "◆ %.0f%s", ladder_prize(rank),
              champion != NULL ? " and a mod" : "");
    draw_fact(canvas, &foot, "Your rank pays", INK_CRYSTAL, "◆ %s → %s an hour", pay.text,
              ui_amount(ui, ladder_crystals_per_hour(game, rank)).text);
    draw_fight_buttons(ui, rect_cut_top(&foot, 1));
    if (has_perk(ui)) {
        draw_perk(ui, foot);
    }
}

static void draw_compact(Ui *ui, Rect body) {
    ListPage page = draw_list_page(ui, body, "");
    draw_right(&ui->canvas, page.top_edge, INK_TITLE, " rank %d ", ladder_rank(ui->game));
    const Champion *champion = next_champion(ui->game);
    Rect answers = rect_cut_bottom(&page.list, champion != NULL);
    for (int rule = 0; champion != NULL && rule < champion->trick.rule_count; rule++) {
        draw_span(&ui->canvas, &answers, INK_WARN, "%s%s", rule == 0 ? "★ Answers: " : ", ",
                  words_trick_answer(&champion->trick.rules[rule]).text);
    }
    draw_members(ui, page.list);
    if (ladder_is_at_top(ui->game)) {
        draw_text(&ui->canvas, page.side, INK_DIM, "Nobody is above you in this world.");
    } else {
        draw_chance(ui, rect_cut_top(&page.side, 1));
        draw_fight_buttons(ui, page.side);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { LEAST_TEAM = 33, MOST_TEAM = 44 };
    if (ui->compact) {
        draw_compact(ui, body);
        return;
    }
    draw_team(ui, rect_cut_left(&body, int_clamp(body.width * 3 / 8, LEAST_TEAM, MOST_TEAM)));
    draw_challenge(ui, body);
}

static bool has_rivals(Ui *ui) {
    return !ladder_is_at_top(ui->game);
}

static bool has_news(Ui *ui) {
    return ladder_champion_is_new(ui->game);
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "watch",
     .help = "Fight for the next rank, and watch",
     .run = fight_watch,
     .applies = has_rivals,
     .spends = true},
    {.key = 'f',
     .hint = "fight on",
     .help = "Fight on while a win is likely, watching only a new champion",
     .run = fight_on,
     .applies = has_rivals,
     .spends = true},
    CHOOSE_ACTION("Choose a recruit"),
    {.key = ' ',
     .hint = "in/out",
     .help = "Put them in the five, or stand them down",
     .run = toggle,
     .applies = has_members,
     .spends = true},
    {.key = 'b', .help = "Send whichever five have the most might", .run = ladder_send_mightiest},
    {.key = 'a', .help = "Switch climbing by itself on or off", .run = switch_perk, .applies = has_perk},
};

const View LADDER_PAGE = {
    .name = "Ladder",
    .about =
        "Five of the crew fight for rank, which pays crystals by the hour. A loss costs only a rest. The "
        "mightiest go unless you pick others. Every tenth rank has a champion with a trick, and a five "
        "who answer it need far less might. Your pick stands until a champion falls.",
    .state_size = sizeof(LadderScreen),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 28,
    .enter = enter,
    .update = update,
    .has_news = has_news,
};
