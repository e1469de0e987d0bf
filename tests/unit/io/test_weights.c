#include "base/alloc.h"
#include "base/text.h"
#include "io/swgoh/weights.h"
#include "mods/problem.h"
#include "support/check.h"

#include <stdlib.h>

static void expect_usual(const char *data, size_t size) {
    Weights weights;
    Error error;
    if (!weights_parse(data, size, &weights, &error)) {
        fail_msg("%s\n%s", error.message, data);
    }
    assert_int_equal(weights.toons.count, 2);
    assert_int_equal(name_list_find(&weights.toons, "Zoë \"Z\" Orr"), 0);
    assert_int_equal(name_list_find(&weights.toons, "Bo"), 1);
    const ToonWeights expected[] = {{2.5, .of = {[STAT_SPEED] = 10, [STAT_CRIT_CHANCE_PCT] = -1}},
                                    {1, .of = {[STAT_CRIT_CHANCE_PCT] = 3}}};
    for (int toon = 0; toon < COUNT_OF(expected); toon++) {
        assert_exactly(weights.rows[toon].priority, expected[toon].priority);
        assert_memory_equal(weights.rows[toon].of, expected[toon].of, sizeof expected->of);
    }
    weights_free(&weights);
}

static void expect_error(const char *text, const char *part) {
    Weights weights;
    Error error;
    assert_false(weights_parse(text, strlen(text), &weights, &error));
    assert_contains(error.message, part);
    weights_free(&weights);
}

static double first_priority(const char *text) {
    Weights weights;
    Error error;
    assert_true(weights_parse(text, strlen(text), &weights, &error));
    const double priority = weights.rows[0].priority;
    weights_free(&weights);
    return priority;
}

#define HEADER "Toon,Priority,Speed,Critical Chance %\n"
#define TEN_WORDS "one two three four five six seven eight nine ten "
#define LONG_NOTE TEN_WORDS TEN_WORDS TEN_WORDS
#define ROWS "\"Zoë \"\"Z\"\" Orr\",2.5,10,-1\nBo,1,,3\n"

TEST(it_reads_alike_however_it_was_saved) {
    const char *const texts[] = {
        HEADER ROWS,
        "\xEF\xBB\xBF" HEADER ROWS,
        "Toon;Priority;Speed;Critical Chance %\r\nZo\xEB \x93Z\x94 Orr;2,5;10;-1\r\nBo;1;;3",
        "TOON\t priority \tSPEED\tcrit chance\rZOE\xCC\x88 'z' ORR\t2,5\t1e1\t−1\rbo\t1.0\t0\t+3\r",
        "My weights, 2024\n\n" HEADER "\n  \n,,,\n" ROWS ",,,\n\n",
        "sep=;\n;Critical Chance (%);Speed;Priority;Toon;\n;-1;10;2,500;Zoë\xC2\xA0\"Z\" Orr;\n;3;;1;Bo\n",
        "\"Toon\", \"Priority\", \"Speed\", \"crit_chance_pct\"\n\"Zoë \"\"Z\"\"\nOrr\" , \"2,5\", \"10\", "
        "\"-1\"\nBo,1,,3\n",
        HEADER ROWS "Total,3.5,10,2\n",
        "Notes,Toon,Priority,Speed,Team,Critical Chance %\nfarm these,,,,,\n" LONG_NOTE
        ",Zoë 'Z' Orr,2.5,10,arena,-1\n2024,Bo,1,,,3\n",
        "```csv\n" HEADER ROWS "```\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        expect_usual(texts[i], strlen(texts[i]));
    }
}

TEST(it_reads_utf16) {
    char wide[400] = "\xFF\xFE";
    size_t size = 2;
    for (const char *cursor = HEADER ROWS; *cursor != '\0'; size += 2) {
        wide[size] = (char)text_next(&cursor);
    }
    expect_usual(wide, size);
}

TEST(an_error_names_the_place_and_the_cause) {
    expect_error(" \n", "empty");
    expect_error("PK\3\4", "workbook");
    expect_error("Name,Rank\nBo,1\n", "no row has the headings Toon and Priority");
    expect_error("Toon,Speed\nBo,1\n", "line 1: there is no column Priority");
    expect_error("Toon,Priority,Luck\nBo,1,5\n", "line 1: unknown column \"Luck\"");
    expect_error("Toon,Priority,Potency,Potency %\n", "two columns for Potency %");
    expect_error("Toon,Priority,Arow\nBo,1,Speed\n", "unknown column \"Arow\"; did you mean \"Arrow\"?");
    expect_error("Toon,Priority,Min Health %\nBo,1,20\n", "unknown column \"Min Health %\"");
    expect_error(HEADER "Al,2\nBo,,5\n", "line 3: the Priority cell is empty, while other toons have one");
    expect_error("Toon,Priority,Order\nAl,1,\nBo,1,1\n", "line 2: the Order cell is empty");
    expect_error(HEADER, "no toons");
    expect_error(HEADER ROWS "\r\nBO,1\n", "line 5: BO is on line 3 too");
    expect_error(HEADER ",1,2\n", "line 2: the Toon cell is empty");
    expect_error(HEADER "Bo,1,2,5,3\n", "line 2: \"3\" is in column 5, which has no heading");
    expect_error(HEADER "\"Bo,1\n", "line 2: a quote is never closed");
    const char *const no_numbers[] = {"fast", "nan",   "inf",   "0x10", "1e99",
                                      "5%",   "1 000", "1.2.3", "-",    "#DIV/0!"};
    for (int i = 0; i < COUNT_OF(no_numbers); i++) {
        char text[100];
        text_format(text, sizeof text, "%sBo,1,%s\n", HEADER, no_numbers[i]);
        expect_error(text, "line 2, column Speed: expected a number");
    }
}

TEST(restrictions_read_alike_however_they_are_typed) {
    const char *const texts[] = {
        "Toon,Priority,Arrow,Triangle,Circle,Sets,Min Speed,Whole Sets\nBo,1,Speed,Critical Damage %,,Speed "
        "+ Health + no Crit Chance,250.5,yes\n",
        "toon;priority;ARROW;triangle;circle;sets;min_speed;whole sets\nBo;1;speed;crit damage;any;health, "
        "NO critical chance, speed;250,5;TRUE\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Weights weights;
        Error error;
        assert_true(weights_parse(texts[i], strlen(texts[i]), &weights, &error));
        Bytes text = weights_format(&weights, false);
        assert_contains(text.data, "%,Arrow,Triangle,Sets,Min Speed,Whole Sets\n");
        assert_contains(text.data, "0,Speed,Critical Damage %,Speed + Health + no Crit Chance,250.5,yes\n");
        bytes_free(&text);
        weights_free(&weights);
    }
    expect_error("Toon,Priority,Cross\nBo,1,Luck\n", "line 2, column Cross: expected one primary stat");
    expect_error("Toon,Priority,Sets\nBo,1,4 Speed\n", "line 2, column Sets: expected sets such as");
    expect_error("Toon,Priority,Sets\nBo,1,Speed+Speed+Speed+Speed\n", "each complete set once");
    expect_error("Toon,Priority,Min Speed\nBo,1,fast\n", "line 2, column Min Speed: expected a number");
    expect_error("Toon,Priority,Min Pips\nBo,1,7\n", "from 1 to 6");
    expect_error("Toon,Priority,Level Mods\nBo,1,maybe\n", "expected yes or no");
}

TEST(a_limit_is_written_as_it_was_meant) {
    const char *const cases[][3] = {
        {"min health", "60,000", "Min Health|60000"},
        {"MAX_HEALTH+PROTECTION", "120.000", "Max Health+Protection|120000"},
        {"Min Physical Damage", "6 500", "Min Physical Damage|6500"},
        {"Min Physical Critical Chance", "70,5%", "Min Crit Chance|70.5"},
        {"Max Potency %", "70.125", "Max Potency|70.1250"},
        {"Max Speed", "IG-88 - 1", "Max Speed|IG-88 - 1"},
        {"Min Health", "Ada Flint – 1 000", "Min Health|Ada Flint - 1000"},
        {"Min Speed", "Al & Bo + 0;300 (Goal)", "Min Speed|\"Al & Bo + 0; 300 (goal)\""},
        {"Min Armor", "90% of Ada Flint", "Min Armor|90% of Ada Flint"},
        {"Max Speed", "=1+1 + 2", "Max Speed|'=1+1 + 2"},
        {"Sets", "no speed set, no Health", "Sets|no Health + no Speed set"},
        {"base speed", "0", "Base Speed|0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[300];
        text_format(text, sizeof text, "Toon\tPriority\t%s\nBo\t1\t%s\n", cases[i][0], cases[i][1]);
        Weights weights;
        Error error;
        if (!weights_parse(text, strlen(text), &weights, &error)) {
            fail_msg("%s", error.message);
        }
        Bytes written = weights_format(&weights, false);
        const char *cell = strchr(cases[i][2], '|') + 1;
        text_format(text, sizeof text, ",%.*s\nBo,1,", (int)(cell - 1 - cases[i][2]), cases[i][2]);
        assert_contains(written.data, text);
        text_format(text, sizeof text, ",0,%s\n", cell);
        assert_contains(written.data, text);
        bytes_free(&written);
        weights_free(&weights);
    }
    expect_error("Toon,Priority,Max Speed\nBo,1,Al-1\n", "or a limit such as Ada Flint - 1");
    expect_error("Toon,Priority,Max Speed\nBo,1,-1\n", "a limit of 0 or more");
    expect_error("Toon,Priority,Max Speed\nBo,1,1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16\n",
                 "at most 15 limits");
}

TEST(toons_are_equal_where_none_has_a_priority) {
    assert_exactly(first_priority(HEADER "Al,,5\nBo,,3\n"), 1);
}

TEST(thousands_are_never_taken_for_a_fraction) {
    assert_exactly(first_priority(HEADER "Bo,1.250\n"), 1.25);
    assert_exactly(first_priority(HEADER "Bo,\"1,250\",\"0,5\"\n"), 1.25);
    expect_error(HEADER "Bo,\"1,250\"\n", "line 2: \"1,250\" could be a fraction or thousands");
    expect_error("Toon;Priority;Speed\nBo;1.250;0,5\n", "\"1.250\" could be");
    expect_error("Toon;Priority;Speed\nBo;1,250;0.5\n", "\"1,250\" could be");
}

TEST(written_names_are_no_formulas_and_come_back) {
    Name names[] = {{"=1+1"}, {"+a"},       {"-b"},  {"@c"},    {"'=d"}, {"'e"},
                    {"f;=1"}, {"=\"g\",h"}, {"＝i"}, {"Total"}, {""}};
    memset(names[COUNT_OF(names) - 1].text, '=', NAME_SIZE - 1);
    Weights written = {0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        weights_add_default(&written, &names[i]);
    }
    Bytes text = weights_format(&written, false);
    assert_contains(text.data, "\n'=1+1,1,10,1,");
    assert_contains(text.data, "\n\"f;=1\",");
    assert_contains(text.data, "\n'＝i,");
    for (const char *line = strchr(text.data, '\n'); line[1] != '\0'; line = strchr(line + 1, '\n')) {
        assert_null(strchr("=+-@", line[line[1] == '"' ? 2 : 1]));
    }
    Weights read;
    Error error;
    assert_true(weights_parse(text.data, text.size, &read, &error));
    assert_int_equal(read.toons.count, COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(read.toons.names[i].text, names[i].text);
        assert_exactly(read.rows[i].priority, written.rows[i].priority);
        assert_memory_equal(read.rows[i].of, written.rows[i].of, sizeof read.rows->of);
    }
    bytes_free(&text);
    weights_free(&read);
    weights_free(&written);
}

TEST(what_is_past_a_limit_is_refused) {
    char *text = alloc_zeroed(PROBLEM_MAX_TOONS + 10, 16);
    char *end = stpcpy(text, HEADER);
    memset(end, 'x', NAME_SIZE);
    expect_error(text, "line 2: a cell is longer than the limit of 127 bytes");
    for (int toon = 0; toon <= PROBLEM_MAX_TOONS; toon++) {
        text_format(end, 16, "t%d,1\n", toon);
        end += strlen(end);
    }
    expect_error(text, "more toons than the limit of 5000");
    free(text);
}

TEST(a_slip_finds_the_name_that_was_meant) {
    const Name names[] = {{"Ada Flint"}, {"ADMIRALOKORO"}, {"Дов"}, {"OKOROELDER"}, {"B-1"}, {"B1"}};
    NameList list = {0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        name_list_add(&list, &names[i]);
    }
    assert_int_equal(name_list_find(&list, "дОВ"), 2);
    assert_int_equal(name_list_find_loosely(&list, "Admiral Okoro"), 1);
    assert_int_equal(name_list_find_loosely(&list, "B 1"), NO_NAME);
    const char *const hints[][2] = {{"Ada Flnit", "; did you mean \"Ada Flint\"?"},
                                    {"flint", "; did you mean \"Ada Flint\"?"},
                                    {"Elder Okoro", "; did you mean \"OKOROELDER\" or \"ADMIRALOKORO\"?"},
                                    {"Cinder", ""}};
    for (int i = 0; i < COUNT_OF(hints); i++) {
        assert_string_equal(name_list_hint(&list, hints[i][0], NEAR_SPELLING_OR_WORD).text, hints[i][1]);
    }
    name_list_free(&list);
}

TEST(names_match_in_any_script_whatever_their_case_and_accents) {
    const char *const same[][2] = {{"Ștefan", "ștefan"}, {"Άρης", "άρης"},         {"ΑΡΗΣ", "άρης"},
                                   {"Søren", "SOREN"},   {"Łukasz", "lukasz"},     {"Nguyễn", "NGUYEN"},
                                   {"Ｒ２–D2", "r2-d2"}, {"„Zeb“ O´", "'zeb' o'"}, {"Weiß", "WEISS"}};
    for (int i = 0; i < COUNT_OF(same); i++) {
        assert_string_equal(name_key(same[i][0]).text, name_key(same[i][1]).text);
    }
    const char *const different[][2] = {{"ガル", "カル"}, {"कमला", "कमल"}, {"10²", "102"}};
    for (int i = 0; i < COUNT_OF(different); i++) {
        assert_string_not_equal(name_key(different[i][0]).text, name_key(different[i][1]).text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reads_alike_however_it_was_saved),
        cmocka_unit_test(it_reads_utf16),
        cmocka_unit_test(an_error_names_the_place_and_the_cause),
        cmocka_unit_test(restrictions_read_alike_however_they_are_typed),
        cmocka_unit_test(a_limit_is_written_as_it_was_meant),
        cmocka_unit_test(toons_are_equal_where_none_has_a_priority),
        cmocka_unit_test(thousands_are_never_taken_for_a_fraction),
        cmocka_unit_test(written_names_are_no_formulas_and_come_back),
        cmocka_unit_test(what_is_past_a_limit_is_refused),
        cmocka_unit_test(a_slip_finds_the_name_that_was_meant),
        cmocka_unit_test(names_match_in_any_script_whatever_their_case_and_accents),
    };
    return cmocka_run_group_tests_name("weights", tests, NULL, NULL);
}
