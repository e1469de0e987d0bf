/* A view played on its own has nothing of the mine around it. */
#include "support/interface.h"
#include "ui/widgets/text.h"

static void count_up(Ui *ui) {
    ++*(int *)ui->sitemap->solo;
}

static void draw(Ui *ui, Rect body) {
    draw_paragraph(&ui->canvas, &body, INK_TEXT, "Counted %d in %d rows", *(int *)ui->sitemap->solo,
                   body.height);
}

static const Action ACTIONS[] = {{.key = 'c', .hint = "count", .help = "Count one", .run = count_up}};
static const View COUNTER = {.name = "Counter", VIEW_ACTIONS(ACTIONS), .draw = draw};

TEST(it_has_its_own_keys_the_help_and_no_others) {
    int count = 0;
    const Sitemap sitemap = solo_sitemap(&COUNTER, &count);
    Ui *ui = ui_create(interface_game_with_all_open(), &sitemap, (UiOptions){0}, 0);
    interface_keys(ui, "c");
    interface_click(ui, "count");
    assert_shows(ui, "Counted 2 in 22 rows");
    assert_hides(ui, "$");
    for (const char *key = "120sg.\t \033"; *key != '\0'; key++) {
        interface_key(ui, *key);
        assert_shows(ui, "does nothing here. ? lists the keys, and q quits.");
    }
    interface_keys(ui, "?");
    assert_shows(ui, "Count one");
    assert_hides(ui, "Save");
    interface_keys(ui, "q");
    assert_true(ui->wants_quit);
    ui_destroy(ui);
}

int main(void) {
    const struct CMUnitTest tests[] = {SANDBOXED(it_has_its_own_keys_the_help_and_no_others)};
    return cmocka_run_group_tests_name("solo", tests, NULL, NULL);
}
