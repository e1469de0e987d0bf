#include "ui/dialogs/log.h"

#include "ui/dialogs/reading.h"

#include <math.h>
#include <string.h>

/* A copy is taken on opening, so that news cannot move the lines that are being read. */
typedef struct {
    Reading reading;
    FeedLine lines[2 * FEED_CAPACITY];
    int count;
} Log;

static bool is_also_news(const Feed *news, const FeedLine *answer) {
    const FeedLine *line;
    for (int age = 0; (line = feed_line(news, age)) != NULL; age++) {
        if (line->clock == answer->clock && strcmp(line->text, answer->text) == 0) {
            return true;
        }
    }
    return false;
}

/* Merges the two feeds, newest first. */
static void enter(Ui *ui) {
    Log *log = ui_state(ui, &LOG_DIALOG);
    reading_enter(ui);
    log->count = 0;
    for (int news_age = 0, answer_age = 0;;) {
        const FeedLine *news = feed_line(&ui->feed, news_age);
        const FeedLine *answer = feed_line(&ui->answers, answer_age);
        if (news != NULL && (answer == NULL || news->clock >= answer->clock)) {
            log->lines[log->count++] = *news;
            news_age++;
        } else if (answer != NULL) {
            if (!is_also_news(&ui->feed, answer)) {
                log->lines[log->count++] = *answer;
            }
            answer_age++;
        } else {
            return;
        }
    }
}

static void draw(Ui *ui, Rect body) {
    enum { AGE_WIDTH = 6, MOST_ROWS_OF_A_LINE = 12 };
    const Log *log = ui_state(ui, &LOG_DIALOG);
    Sheet *sheet = reading_begin(ui, &LOG_DIALOG, body, AGE_WIDTH);
    if (log->count == 0) {
        sheet_text(sheet, INK_DIM, "No messages since the game was opened.");
    }
    for (int i = 0; i < log->count && sheet->count + MOST_ROWS_OF_A_LINE <= SHEET_MAX_LINES; i++) {
        const FeedLine *line = &log->lines[i];
        /* In whole minutes, so that a dozing game has less to repaint. */
        const double seconds = floor(game_seconds_since(ui->game, line->clock) / 60) * 60;
        sheet_fact(sheet, ui_wait(seconds).text, line->ink, "%s", line->text);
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
