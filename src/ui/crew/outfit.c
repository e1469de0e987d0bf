#include "ui/crew/outfit.h"

#include "base/text.h"
#include "game/rates/profile.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/outfit.h"
#include "game/words/crew.h"
#include "ui/crew/cards.h"
#include "ui/crew/odds.h"
#include "ui/crew/weights.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

/* The ladder's page is last, since it opens last. */
typedef enum { TAB_MINE, TAB_WISHES, TAB_LADDER, TAB_COUNT } Tab;

static const Aim TAB_AIMS[TAB_COUNT] = {AIM_MINE, AIM_WISHES, AIM_LADDER};
static const char *const TAB_NAMES[TAB_COUNT] = {"For the mine", "By my weights", "For the ladder"};

typedef struct {
    int page;
    Outfitter *outfitter;
    int item_count; /* when the search began: a new find starts it again */
    bool ready;
    Profile profiles[MAX_RECRUITS]; /* as the plan would leave them, once it is ready */
    Shares shares;
    Odds odds_before, odds_after;
    List moves;
} Preview;

static const View OUTFIT_DIALOG;

static Preview *preview_of(Ui *ui) {
    return ui_state(ui, &OUTFIT_DIALOG);
}

static void release(void *state) {
    Preview *preview = state;
    outfitter_free(preview->outfitter);
    preview->outfitter = NULL;
    preview->ready = false;
}

static bool has_ladder(const Ui *ui) {
    return ui->game->state.features[FEATURE_LADDER] && ladder_rank(ui->game) < LADDER_RANKS;
}

static int open_pages(const Ui *ui) {
    return ui->game->state.features[FEATURE_LADDER] ? TAB_COUNT : TAB_LADDER;
}

/* Ready, and still for the aim and the crew that are on the screen. */
static bool is_ready(Ui *ui) {
    const Preview *preview = preview_of(ui);
    return preview->ready && outfitter_plan(preview->outfitter)->aim == TAB_AIMS[preview->page] &&
           outfitter_plan(preview->outfitter)->revision == ui->game->crew.revision;
}

static Pace update(Ui *ui) {
    Preview *preview = preview_of(ui);
    const Game *game = ui->game;
    if (preview->outfitter == NULL || outfitter_plan(preview->outfitter)->aim != TAB_AIMS[preview->page] ||
        preview->item_count != game->state.crew.item_count) {
        release(preview);
        preview->outfitter = outfitter_create(game, TAB_AIMS[preview->page], EFFORT_THOROUGH);
        preview->item_count = game->state.crew.item_count;
        preview->moves = (List){0};
        return PACE_WORK;
    }
    preview->ready = outfitter_step(preview->outfitter, game);
    if (!preview->ready) {
        preview->odds_after.known = false;
        return PACE_WORK;
    }
    preview->shares = outfit_preview(game, outfitter_plan(preview->outfitter), preview->profiles);
    return !has_ladder(ui) || (odds_update(&preview->odds_before, game, game->crew.of) &&
                               odds_update(&preview->odds_after, game, preview->profiles))
               ? PACE_REST
               : PACE_WORK;
}

static void say_income_change(Ui *ui, const char *lead, double factor_before) {
    const double change = shares_income_factor(ui->game, ui->game->crew.total) / factor_before;
    ui_say(ui, INK_GOOD, "%s: income %s.%s", lead, words_change(change).text,
           ui->game->state.crew.can_undo ? " u undoes it." : "");
}

static void apply(Ui *ui, int key) {
    (void)key;
    Preview *preview = preview_of(ui);
    if (!is_ready(ui)) {
        ui_say(ui, INK_DIM, "One moment: Outfit is still working.");
        return;
    }
    const OutfitPlan *plan = outfitter_plan(preview->outfitter);
    const double before = shares_income_factor(ui->game, ui->game->crew.total);
    if (ui_do(ui, (Command){.kind = COMMAND_OUTFIT, .detail = plan})) {
        char lead[32];
        text_format(lead, sizeof lead, "Moved %d mod%s", plan->move_count, format_plural(plan->move_count));
        say_income_change(ui, lead, before);
        ui_close(ui);
    }
    release(preview);
}

static void turn_page(Ui *ui, int key) {
    Preview *preview = preview_of(ui);
    preview->page = (preview->page + open_pages(ui) + (key == K_LEFT ? -1 : 1)) % open_pages(ui);
}

static void scroll(Ui *ui, int key) {
    list_move(&preview_of(ui)->moves, key);
}

static void edit_weights(Ui *ui, int key) {
    (void)key;
    preview_of(ui)->page = TAB_WISHES;
    weights_open(ui);
}

static bool has_perk(Ui *ui) {
    return game_allows(ui->game, TARGET_AUTO_OUTFIT);
}

static void switch_perk(Ui *ui, int key) {
    (void)key;
    const bool on = !ui->game->state.crew.outfitting;
    if (ui_do(ui, (Command){.kind = COMMAND_SET_OUTFITTING, .count = on})) {
        ui_say(ui, INK_GOOD, "%s",
               on ? "New mods are outfitted for your last aim." : "New mods wait for you.");
    }
}

static void draw_income(Ui *ui, Rect *area) {
    const Game *game = ui->game;
    const Preview *preview = preview_of(ui);
    const double change =
        shares_income_factor(game, preview->shares) / shares_income_factor(game, game->crew.total);
    const Production after = production_with_crew(game, effects_with(ui, preview->shares));
    Rect row = rect_cut_top(area, 1);
    draw_span(&ui->canvas, &row, INK_DIM, "%s", ui->compact ? "" : "Income    ");
    draw_span(&ui->canvas, &row, INK_MONEY, "%s/s → ", ui_money(ui, game->rates.steady.income).text);
    draw_span(&ui->canvas, &row, INK_MONEY | STYLE_BOLD, "%s/s  ", ui_money(ui, after.income).text);
    draw_span(&ui->canvas, &row, change_style(change) | STYLE_BOLD, "%s", words_change(change).text);
}

static void draw_effects(Ui *ui, Rect *area) {
    const CrewEffects after = effects_with(ui, preview_of(ui)->shares);
    Rect row = rect_cut_top(area, 1);
    draw_span(&ui->canvas, &row, INK_DIM, "Effects   ");
    for (Knack knack = 0; knack < KNACK_COUNT; knack++) {
        const double change = knack_factor(after, knack) / knack_factor(ui->game->rates.factors.crew, knack);
        draw_span(&ui->canvas, &row, INK_TEXT, "%s ", KNACK_IDS[knack]);
        draw_span(&ui->canvas, &row, change_style(change), "%s  ", words_change(change).text);
    }
}

static void draw_odds(Ui *ui, Rect *area) {
    const Preview *preview = preview_of(ui);
    Rect row = rect_cut_top(area, 1);
    draw_span(&ui->canvas, &row, INK_DIM, "Rank %-5d", ladder_rank(ui->game) + 1);
    draw_span(&ui->canvas, &row, INK_TEXT, "%s → ", odds_label(&preview->odds_before).text);
    draw_span(&ui->canvas, &row, INK_STRONG, "%s", odds_label(&preview->odds_after).text);
    draw_span(&ui->canvas, &row, INK_DIM, " to win");
}

static void draw_proof(Ui *ui, Rect *area, double gap) {
    Rect row = rect_cut_top(area, 1);
    draw_span(&ui->canvas, &row, INK_DIM, "%s", ui->compact ? "" : "Score     ");
    if (gap < 1e-9) {
        draw_span(&ui->canvas, &row, INK_INFO, "proven the best possible");
    } else {
        /* Rounded up, so that it stays a true limit. */
        draw_span(&ui->canvas, &row, INK_INFO, "within %.2f%% of the best possible", 100 * gap + 0.005);
    }
}

static void draw_move(Ui *ui, Rect row, const ModMove *move) {
    Canvas *canvas = &ui->canvas;
    const Item *item = &ui->game->state.crew.items[move->mod];
    const int recruit = move->to != NO_TOON ? move->to : item->wearer;
    const RecruitInfo *info = recruit_info(ui, recruit);
    draw_text(canvas, rect_cut_left(&row, 10), style_color(info->colour), "%s", info->short_name);
    draw_mod_label(canvas, &row, item);
    if (ui->compact) {
        return;
    }
    const Rect source = rect_cut_left(&row, 16);
    if (move->to == NO_TOON) {
        draw_text(canvas, source, INK_WARN, "  taken off");
    } else {
        draw_text(canvas, source, INK_DIM, "  from %s",
                  item->wearer == NONE ? "the bag" : recruit_info(ui, item->wearer)->short_name);
    }
    draw_mod_summary(canvas, row, item);
}

static void draw_plan(Ui *ui, Rect area) {
    Preview *preview = preview_of(ui);
    const OutfitPlan *plan = outfitter_plan(preview->outfitter);
    draw_income(ui, &area);
    if (!ui->compact) {
        draw_effects(ui, &area);
    }
    if (has_ladder(ui) && (!ui->compact || plan->aim == AIM_LADDER)) {
        draw_odds(ui, &area);
    }
    /* A score's weights hold only near what is worn. Where the plan that they favour proves no better, the
     * distance to its score is no gain that anyone could have. */
    if (plan->move_count > 0 || plan->aim == AIM_WISHES) {
        draw_proof(ui, &area, plan->gap);
    }
    if (plan->move_count == 0) {
        draw_empty(&ui->canvas, area, "Nothing to move",
                   ui->compact ? "" : "No plan that Outfit tried beats what they wear.");
        return;
    }
    if (!ui->compact) {
        char heading[32];
        text_format(heading, sizeof heading, "%d move%s", plan->move_count, format_plural(plan->move_count));
        rect_cut_top(&area, 1);
        draw_rule(&ui->canvas, &area, heading);
    }
    list_scroll(&ui->canvas, &preview->moves, area, plan->move_count);
    for (int i = preview->moves.first; i < plan->move_count && area.height > 0; i++) {
        draw_move(ui, rect_cut_top(&area, 1), &plan->moves[i]);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { WIDEST = 100, TALLEST = 30, BAR_WIDTH = 24 };
    Canvas *canvas = &ui->canvas;
    Preview *preview = preview_of(ui);
    Rect area = draw_dialog(canvas, body, WIDEST, TALLEST, "Outfit");
    Rect pages = rect_cut_top(&area, ui->compact ? 0 : 1);
    const Rect reason = rect_cut_top(&area, ui->compact ? 0 : 2);
    Rect buttons = rect_cut_bottom(&area, ui->compact ? 0 : 1);
    if (ui->compact) {
        Rect edge = {area.x, area.y - 1, area.width, 1};
        canvas_on_click(
            canvas, draw_span_right(canvas, &edge, INK_TITLE, " ← %s → ", TAB_NAMES[preview->page]), K_RIGHT);
    } else {
        draw_pages(canvas, &pages, TAB_NAMES, open_pages(ui), &preview->page);
        draw_text(canvas, reason, INK_DIM,
                  "In the mine, speed is swings, offense yield, potency luck, health stamina.");
    }
    if (is_ready(ui)) {
        draw_plan(ui, area);
    } else {
        Rect middle = rect_centered(area, BAR_WIDTH, 2);
        draw_centered(canvas, rect_cut_top(&middle, 1), INK_DIM, "Trying things on…");
        draw_bar(canvas, middle, preview->outfitter != NULL ? outfitter_progress(preview->outfitter) : 0,
                 INK_INFO);
    }
    draw_button(canvas, &buttons, K_ENTER, "apply",
                is_ready(ui) && outfitter_plan(preview->outfitter)->move_count > 0);
    draw_button(canvas, &buttons, 'w', "edit my weights", true);
    if (has_perk(ui)) {
        draw_button(canvas, &buttons, 'a',
                    ui->game->state.crew.outfitting ? "automatic: on" : "automatic: off", true);
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "apply", .help = "Make these moves", .run = apply, .spends = true},
    {.key = K_LEFT, .twin = K_RIGHT, .hint = "aim", .help = "Choose what to outfit for", .run = turn_page},
    {.key = K_UP, .twin = K_DOWN, .hint = "scroll", .help = "Scroll through the moves", .run = scroll},
    {.key = 'w', .hint = "weights", .help = "Edit your own priorities and weights", .run = edit_weights},
    {.key = 'a', .help = "Switch outfitting of new mods on or off", .run = switch_perk, .applies = has_perk},
};

static const View OUTFIT_DIALOG = {
    .name = "Outfit",
    .about =
        "Outfit shares out every mod among the whole crew at once. Nothing moves until you apply it, and "
        "you can undo that. For the mine it never lowers income. Pinned recruits keep what they wear.",
    .state_size = sizeof(Preview),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .update = update,
    .release = release,
};

void outfit_run_open(Ui *ui, int key) {
    (void)key;
    Preview *preview = preview_of(ui);
    const Aim last = ui->game->state.crew.aim;
    release(preview);
    preview->page = ui->page == PAGE_LADDER ? TAB_LADDER : last == AIM_WISHES ? TAB_WISHES : TAB_MINE;
    ui_open(ui, &OUTFIT_DIALOG);
}

void draw_aim_note(Ui *ui, Rect edge) {
    if (ui->game->state.crew.aim == AIM_LADDER) {
        canvas_on_click(&ui->canvas,
                        draw_span_right(&ui->canvas, &edge, INK_WARN, " dressed to fight, not dig "), 'o');
    }
}

void outfit_run_undo(Ui *ui, int key) {
    (void)key;
    const double before = shares_income_factor(ui->game, ui->game->crew.total);
    if (ui_do(ui, (Command){.kind = COMMAND_UNDO_MODS})) {
        say_income_change(ui, "Mods are back where they were", before);
    }
}

bool outfit_applies(Ui *ui) {
    return ui->game->state.crew.item_count > 0;
}

bool outfit_undo_applies(Ui *ui) {
    return ui->game->state.crew.can_undo;
}
