/* The latest news and answers, to be read again. */
#include "ui/dialogs/reading.h"
#include "ui/pages.h"

#include <math.h>

/* Copies are taken on opening, so that news cannot move the lines that are being read. */
typedef struct {
    Reading reading;
    Feed news, answers;
} Log;

static void enter(Ui *ui) {
    Log *log = ui_state(ui, &LOG_DIALOG);
    reading_enter(ui);
    log->news = ui->feed;
    log->answers = ui->answers;
}

/* Merges the two feeds, newest first. */
static void draw(Ui *ui, Rect body) {
    enum { AGE_WIDTH = 6, MOST_ROWS_OF_A_LINE = 12 };
    const Log *log = ui_state(ui, &LOG_DIALOG);
    Sheet *sheet = reading_begin(ui, &LOG_DIALOG, body, AGE_WIDTH);
    for (int news_age = 0, answer_age = 0; sheet->count + MOST_ROWS_OF_A_LINE <= SHEET_MAX_LINES;) {
        const FeedLine *news = feed_line(&log->news, news_age);
        const FeedLine *answer = feed_line(&log->answers, answer_age);
        const bool is_news = news != NULL && (answer == NULL || news->clock >= answer->clock);
        const FeedLine *line = is_news ? news : answer;
        if (line == NULL) {
            break;
        }
        news_age += is_news;
        answer_age += !is_news;
        /* In whole minutes, so that a dozing game has less to repaint. */
        const double seconds = floor(game_seconds_since(ui->game, line->clock) / 60) * 60;
        sheet_fact(sheet, ui_wait(seconds).text, line->ink, "%s", line->text);
    }
    if (sheet->count == 0) {
        sheet_text(sheet, INK_DIM, "No messages since the game was opened.");
    }
    reading_draw(ui, &LOG_DIALOG, body, "Messages, newest first", "close", 0);
}

static const Action ACTIONS[] = {
    READING_SCROLL_ACTION,
    {.key = K_ENTER, .twin = ' ', .help = "Close the log", .run = ui_close},
    {.key = LOG_KEY, .help = "Close the log", .run = ui_close},
};

static bool gives_way(Ui *ui, int key) {
    return key != LOG_KEY && reading_gives_way(ui, key);
}

const View LOG_DIALOG = {
    .name = "Messages",
    .about = "The latest news, and the answers to your keys, since the game was opened.",
    .state_size = sizeof(Log),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = enter,
    .gives_way = gives_way,
};
