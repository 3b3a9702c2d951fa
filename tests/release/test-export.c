#include "exporting.h"

#include <locale.h>

static void test_rows(Bench *bench, gconstpointer unused)
{
    const char *const cases[][2] = {
        {"paraphrases.tsv",
         "rank\tpair_id\ttemplate1\ttemplate2\tconfidence\tscore\tchirps_score\tinstances\tevents\t"
         "days\toutlets\tdiverse\targ0\targ1\trule_id\n"
         "1\tpc148288358982e59\t{a0} acquire {a1}\t{a0} buy {a1}\t0.9500\t2.5000\t0.0000\t2\t2\t2\t"
         "2\t1\tNorvik\tTellwave\t\n"},
        {"paraphrases.tsv", "\t0.7000\t-0.5000\t0.0000\t1\t1\t1\t2\t1\t'@home\t'-5%\t\n"},
        {"paraphrases.jsonl",
         "\"diverse\":1,\"arg0\":\"@home\",\"arg1\":\"-5%\",\"rule_id\":\"\"}\n"},
        {"instances.tsv",
         "\t" AWKWARD_ID "\t'+Plus\tjavascript:alert(1)\t\"\"\"A lone quote, @home "
         "and -5%  on two lines \\ <script>é\"\t0042\tDaily Horn\t\t"
         "\"'=HYPERLINK(\"\"x\"\") by @home to -5%\"\n"},
        {"instances.jsonl", "\"article1\":\"" AWKWARD_ID "\""},
        {"events.tsv", "objective\tlast_day\tstory_id\ne0000000000000002\t2024-10-06\tBrightmoor\t"
                       "Oakhaven\t3\t3.0000\t1.5000\t2024-10-06\t\n"},
        {"clusters.tsv",
         "c0000000000000007\t{a0} snap up {a1}\t0.8500\t1\t{a0} buy {a1}\torganization\tthing\n"},
        {"chirps/rules.tsv", "{a0} acquire {a1}\t{a0} buy {a1}\t2\t2\n"},
        {"chirps/instances.tsv",
         "n3\t{a0} be acquired by {a1}\t{a0} be acquired by {a1}\tTellwave\tNorvik\t"
         "n1\t{a1} buy {a0}\t{a1} buy {a0}\tTellwave\tNorvik\n"},
        {"datapackage.json", "\"min_confidence\": 0.67"},
    };
    g_autofree char *folder = export_to(bench, "a/new/folder", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_holds(folder, cases[i][0], cases[i][1], TRUE);
    assert_holds(folder, "paraphrases.tsv", "integrate", FALSE);
    assert_whole(folder);
}

static void test_read_by_pandas(Bench *bench, gconstpointer unused)
{
    g_autofree char *script = g_test_build_filename(G_TEST_DIST, "release/read-back.py", NULL);
    g_autofree char *first = export_to(bench, "first", &(PskExportOptions){.min_confidence = 1});
    g_autofree char *second = export_to(bench, "second", &(PskExportOptions){.previous = first});
    const char *const folders[] = {first, second};
    for (guint i = 0; i < G_N_ELEMENTS(folders); i++) {
        int status =
            run_program(NULL, (const char *[]){"/usr/bin/python3", script, folders[i], NULL});
        if (status == STATUS_SKIPPED) {
            g_test_skip("python3-pandas is not installed");
            return;
        }
        g_assert_cmpint(status, ==, 0);
    }
}

static void test_uncalibrated(Bench *bench, gconstpointer unused)
{
    fixture_add_result(bench->project, "chirps", 6);
    g_autofree char *folder =
        export_to(bench, "release", &(PskExportOptions){{"chirps"}, .min_confidence = 0.9});
    assert_holds(folder, "paraphrases.tsv", "{a0} integrate {a1}\t\t-2.5000", TRUE);
    assert_holds(folder, "paraphrases.jsonl", "\"confidence\":null", TRUE);
    assert_holds(folder, "events.jsonl", "\"objective\":null", TRUE);
}

static void test_changes(Bench *bench, gconstpointer unused)
{
    g_autofree char *folder =
        export_to(bench, "release", &(PskExportOptions){.min_confidence = 0.8});
    fixture_correct(bench->project, PSK_CORRECTION_REJECT_PAIR, "{a0} buy {a1}",
                    "{a0} acquire {a1}");
    g_free(export_to(bench, "release",
                     &(PskExportOptions){.min_confidence = 0.7, .previous = folder}));
    g_autofree char *gone = read_part(folder, "gone.tsv");
    g_assert_cmpstr(gone, ==,
                    "rank\tpair_id\ttemplate1\ttemplate2\tconfidence\n"
                    "1\tpc148288358982e59\t{a0} acquire {a1}\t{a0} buy {a1}\t0.9500\n");
    assert_holds(folder, "new.tsv", "confidence\n3\t", TRUE);
    assert_holds(folder, "new.tsv", "snap up", FALSE);
    assert_holds(folder, "instances.tsv", "pc148288358982e59", FALSE);
}

static void test_credits(Bench *bench, gconstpointer unused)
{
    static const char *const authors[] = {" Zoë Okonta ", "", "Hall and Sons {R&D}", NULL};
    PskCredits credits = {"100% <News> Verbs", authors, "CC BY 4.0"};
    g_autofree char *folder = export_to(bench, "release", &(PskExportOptions){.credits = credits});
    g_autofree char *next = export_to(bench, "next", &(PskExportOptions){.previous = folder});
    g_free(export_to(bench, "release", NULL));
    const char *const cases[][2] = {
        {"datapackage.json", "\n  \"title\": \"100% <News> Verbs\""},
        {"datapackage.json", "\"title\": \"Zoë Okonta\",\n      \"role\": \"author\""},
        {"datapackage.json", "\"name\": \"CC-BY-4.0\",\n      \"title\": \"CC BY 4.0\""},
        {"index.html", "<h1>100% &#60;News&#62; Verbs</h1>"},
        {"index.html", "100\\% &#60;News&#62; Verbs&#125;&#125;,"},
        {"index.html", "Zoë Okonta and &#123;Hall and Sons \\textbraceleft&#123;&#125;R\\&#38;D"},
        {"index.html", "Licence: CC BY 4.0"},
        {"rules/index.html", "Their licence is CC BY 4.0."},
    };
    for (guint i = 0; i < 2 * G_N_ELEMENTS(cases); i++)
        assert_holds(i % 2 ? next : folder, cases[i / 2][0], cases[i / 2][1], TRUE);

    credits = (PskCredits){NULL, (const char *[]){"", NULL}, "https://licence.example/1"};
    g_free(export_to(bench, "release", &(PskExportOptions){.credits = credits}));
    assert_holds(folder, "datapackage.json", "100% <News> Verbs", TRUE);
    assert_holds(folder, "datapackage.json", "Okonta", FALSE);
    assert_holds(folder, "datapackage.json", "\"path\": \"https://licence.example/1\"", TRUE);
    g_assert_false(psk_export_check(folder, &(PskExportOptions){.credits = {"Two\nlines"}}, NULL));
    g_assert_false(psk_export_check(folder, &(PskExportOptions){.credits = {"Caf\xe9"}}, NULL));
}

static void test_any_locale(Bench *bench, gconstpointer unused)
{
    g_autofree char *plain = export_to(bench, "plain", NULL);
    g_autofree char *locale = test_scratch_path("locales/de_DE");
    g_autofree char *locales = g_path_get_dirname(locale);
    if (run_program(
            NULL, (const char *[]){"localedef", "-i", "de_DE", "-f", "ISO-8859-1", locale, NULL})) {
        g_test_skip("the package locales is not installed");
        return;
    }
    g_setenv("LOCPATH", locales, TRUE);
    g_assert_nonnull(setlocale(LC_ALL, "de_DE"));
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
    g_autofree char *german = export_to(bench, "german", NULL);
    setlocale(LC_ALL, "C");
    g_unsetenv("LOCPATH");
    g_assert_cmpint(run_program(NULL, (const char *[]){"diff", "-r", plain, german, NULL}), ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    fixture_add_test("/release/rows", test_rows);
    fixture_add_test("/release/read-by-pandas", test_read_by_pandas);
    fixture_add_test("/release/uncalibrated", test_uncalibrated);
    fixture_add_test("/release/changes", test_changes);
    fixture_add_test("/release/credits", test_credits);
    fixture_add_test("/release/any-locale", test_any_locale);
    return g_test_run();
}
