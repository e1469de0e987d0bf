#include "ui/crew/ratings.h"

#include "base/text.h"
#include "game/systems/crew/appraisal.h"
#include "game/systems/crew/bag.h"
#include "game/words/crew.h"
#include "ui/crew/cards.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <math.h>

/* Never shown: it gives the ratings a place among the views' states. */
static const View RATINGS = {.name = "Ratings", .state_size = sizeof(Ratings)};

static Rating rate(const Ui *ui, int mod, int recruit) {
    const bool worn = ui->game->state.crew.items[mod].wearer != NONE;
    const Fitting fitting = fitting_try(ui->game, mod, worn ? NONE : recruit);
    Rating rating = {worn ? MERIT_WORN : MERIT_HELPS, recruit, worn ? 1 / fitting.income : fitting.income, 0};
    const CrewEffects after = effects_with(ui, fitting.shares);
    double most = -INFINITY;
    for (Knack knack = 0; knack < KNACK_COUNT; knack++) {
        const double change = knack_factor(after, knack) / knack_factor(ui->game->rates.factors.crew, knack);
        if ((worn ? -change : change) > most) {
            most = worn ? -change : change;
            rating.knack = knack;
        }
    }
    return rating;
}

static void rate_all(const Ui *ui, Ratings *ratings) {
    const CrewState *crew = &ui->game->state.crew;
    Appraisal appraisal;
    appraisal_begin(&appraisal, ui->game, AIM_MINE);
    for (int mod = 0; mod < crew->item_count; mod++) {
        const Item *item = &crew->items[mod];
        const int recruit = item->wearer != NONE ? item->wearer : appraisal_fit(&appraisal, item).recruit;
        Rating *rating = &ratings->of[mod];
        *rating = recruit != NONE ? rate(ui, mod, recruit) : (Rating){MERIT_HELPS, NONE, 1, 0};
        if (rating->merit == MERIT_HELPS && rating->income <= 1) {
            *rating = (Rating){MERIT_LATER, NONE, 1, 0};
        }
    }
    int useless[BAG_CAPACITY];
    const int junk = bag_select(ui->game, &(BagFilter){.useless = true}, useless);
    for (int i = 0; i < junk; i++) {
        ratings->of[useless[i]].merit = MERIT_JUNK;
    }
}

const Ratings *ratings_now(Ui *ui) {
    Ratings *ratings = ui_state(ui, &RATINGS);
    const Game *game = ui->game;
    const CrewEffects effects = game->rates.factors.crew;
    const double crew_factor = effects.swings * effects.yield * effects.luck * effects.stamina;
    if (ratings->revision != game->crew.revision || ratings->item_count != game->state.crew.item_count ||
        ratings->rock_value != game->rates.steady.rock_value || ratings->crew_factor != crew_factor) {
        ratings->revision = game->crew.revision;
        ratings->item_count = game->state.crew.item_count;
        ratings->rock_value = game->rates.steady.rock_value;
        ratings->crew_factor = crew_factor;
        ratings->version++;
        rate_all(ui, ratings);
    }
    return ratings;
}

void rating_describe(const Ui *ui, const Rating *rating, char *text, size_t size) {
    if (rating->merit == MERIT_JUNK) {
        text_copy(text, size, "Everyone has better, even if it were levelled.");
    } else if (rating->merit == MERIT_LATER) {
        text_copy(text, size, "No help to the mine as it is, but worth keeping.");
    } else {
        text_format(text, size, "%s %s income on %s, mostly by %s.",
                    rating->merit == MERIT_WORN ? "Worth" : "Would add", words_change(rating->income).text,
                    recruit_info(ui, rating->recruit)->short_name, KNACK_IDS[rating->knack]);
    }
}

void draw_gain(Ui *ui, Rect *row, const Rating *rating) {
    enum { WIDTH = 7 };
    if (rating->merit >= MERIT_WORN) {
        draw_column(&ui->canvas, row, WIDTH, rating->merit == MERIT_HELPS ? INK_GOOD : INK_DIM,
                    words_change(rating->income).text);
    } else {
        draw_column(&ui->canvas, row, WIDTH, rating->merit == MERIT_JUNK ? INK_FAINT : INK_INFO,
                    rating->merit == MERIT_JUNK ? "junk" : "later");
    }
}

void draw_rating(Ui *ui, Rect *row, const Rating *rating) {
    enum { WIDTH = 9 };
    const bool helps = rating->merit == MERIT_HELPS;
    draw_gain(ui, row, rating);
    const Rect who = rect_cut_right(row, WIDTH + (row->width > WIDTH + 2));
    if (rating->merit >= MERIT_WORN) {
        draw_text(&ui->canvas, who, helps ? INK_GOOD : INK_TEXT, "%s%s", helps ? "→" : " ",
                  recruit_info(ui, rating->recruit)->short_name);
    }
}
