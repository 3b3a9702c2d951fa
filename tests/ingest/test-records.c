/* Tables, JSON, posts and CoNLL-U. */
#include "../support/support.h"
#include "reading.h"

#define FERRY "2020-05-15T00:00:00Z||Ferry sinks|\n"
#define MAYOR "2020-05-16T00:00:00Z||Mayor quits|\n"

static void test_tables(void)
{
    static const ReadingCase cases[] = {
        {"title,date\nFerry sinks,2020-05-15", FERRY},
        {"\ufeffTITLE;Published At\r\nFerry sinks;2020-05-15\r\n;\r\n\r\n", FERRY},
        {"title|date\rFerry sinks|2020-05-15\rMayor quits|2020-05-16\r", FERRY MAYOR},
        {"Our \"news, by date\nsep=;\n\n;Headline;Date (UTC)\n1;Ferry sinks;2020-05-15\n", FERRY},
        {"title,date\nFerry sinks,2020-05-15\ntitle,date\nMayor quits,2020-05-16,,\n", FERRY MAYOR},
        {"date,time,title\n2020-05-15,10:56,Ferry sinks\n", "2020-05-15T10:56:00Z||Ferry sinks|\n"},
        {"account,created_at,text\nDockTV,2020-05-15,\"One, \"\"two\"\"\r\n\r\nthree\"\n",
         "2020-05-15T00:00:00Z|DockTV||One, \"two\"\n\nthree\n"},
        {"title\tdate\n\"Unsafe\" ferry sinks\t2020-05-15\n\"Mayor quits\t2020-05-16\n",
         "2020-05-15T00:00:00Z||\"Unsafe\" ferry sinks|\n2020-05-16T00:00:00Z||\"Mayor quits|\n"},
        {"title,date,text\nA 5\" gun,2020-05-15,\"One, two\"\n",
         "2020-05-15T00:00:00Z||A 5\" gun|One, two\n"},
        {"title,date\n", ""},
        {"title,date,text,source,site\nFerry sinks,2020-05-15,NA,\\N,NULL\n", FERRY},
        {"source,title,date\n\"{'id': None, 'name': \"\"Dock's TV\"\"}\",A,2020-05-15\n"
         "\"{'id': 'x', 'name': 'Radio Kite'}\",B,2020-05-16\n{'name': None},C,2020-05-17\n",
         "2020-05-15T00:00:00Z|Dock's TV|A|\n2020-05-16T00:00:00Z|Radio Kite|B|\n"
         "2020-05-17T00:00:00Z||C|\n"},
        {"Kop,Dag\nFerry sinks,2020-05-15\n", "2020-05-15T00:00:00Z|Dock TV|Ferry sinks|\n",
         .options = {{[PSK_FIELD_TITLE] = "kop", [PSK_FIELD_DATE] = "dag"}, .outlet = "Dock TV"}},
        /* Bad rows. */
        {"title,date\n\"Ferry\nsinks\",2020-05-15\n\"Open,2020-05-15\n\"Mayor quits\",2020-05-16\n",
         FERRY MAYOR, "in:4: skipped: its quotation marks"},
        {"title,date\nOne, two,2020-05-15\nFerry sinks,2020-05-15\n", FERRY,
         "in:2: skipped: it has more cells"},
        {"title,date\nUndated,\nFerry sinks,2020-05-15\n", FERRY, "in:2: skipped: it has no date"},
        {"title,date\nFerry sinks,2020-05-15\nLate,soon\n", FERRY,
         "in:3: skipped: \"soon\" is not a date"},
        /* Bad files. */
        {"title,date\nA,43966.5\n", "", "in:2: skipped: \"43966.5\" is a spreadsheet's number",
         TRUE},
        {"title,url\nFerry sinks,http://a.test\n", "", "in: no column holds dates", TRUE},
        {"kop,date\nFerry sinks,2020-05-15\n", "", "--title-field", TRUE},
        {"title,date\nFerry sinks,\n", "", "in: no item has a date", TRUE},
        {"title,date\nA,2020-05-15\n",
         "",
         "no column is named \"web\"",
         TRUE,
         {{[PSK_FIELD_URL] = "web"}}},
        {"Dear diary,\nnothing happened.\n", "", "in: unknown format", TRUE},
        {" \n", "", "in: it is empty", TRUE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

static void test_padding(void)
{
    static const char table[] = "title,date,text\nFerry sinks\0\0,2020-05-15,\0\n";
    g_autoptr(GBytes) bytes = g_bytes_new_static(table, sizeof table - 1);
    g_autoptr(Reading) reading = read_bytes(bytes, NULL);
    g_autofree char *articles = reading_describe(reading);
    g_assert_cmpstr(articles, ==, FERRY);
}

static void test_day_and_month(void)
{
    static const ReadingCase cases[] = {
        {"title,date\nA,05/06/2020\nB,13/06/2020\n",
         "2020-06-05T00:00:00Z||A|\n2020-06-13T00:00:00Z||B|\n"},
        {"title,date\nA,05/06/2020\nB,05/13/2020\n",
         "2020-05-06T00:00:00Z||A|\n2020-05-13T00:00:00Z||B|\n"},
        {"title,date\nA,05/06/2020\nB,07/06/2020\n", "", "in:2: \"05/06/2020\": day and month",
         TRUE},
        {"title,date\nA,05/06/2020\n", "2020-06-05T00:00:00Z||A|\n", .options.date_order = "dmy"},
        {"title,date\nA,20/06/05\n", "2020-06-05T00:00:00Z||A|\n", .options.date_order = "ymd"},
        {"title,date\nA,13/06/2020\n",
         "",
         "not a date in the order mdy",
         TRUE,
         {.date_order = "mdy"}},
        {"title,date\nA,13/06/2020\nB,05/06/2020\nC,06/14/2020\n",
         "2020-06-13T00:00:00Z||A|\n2020-06-14T00:00:00Z||C|\n", "other dates disagree", TRUE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

static void test_encodings(void)
{
    static const char latin[] = "title,date\nCaf\xe9 shuts,2020-05-15\nMayor quits,2020-05-16\n";
    static const ReadingCase cases[] = {
        {latin, MAYOR, "in:2: skipped: its title is not UTF-8; name the encoding"},
        {latin, "2020-05-15T00:00:00Z||Café shuts|\n" MAYOR, .options.encoding = "windows-1252"},
        {latin, MAYOR, "in:2: skipped: its title has a byte that its encoding lacks",
         .options.encoding = "ASCII"},
        {"\ufefftitle,date\nCafé,2020-05-15\n", "2020-05-15T00:00:00Z||Café|\n",
         .options.encoding = "latin1"},
    };
    check_cases(cases, G_N_ELEMENTS(cases));

    gsize size;
    char *wide = g_convert("\ufefftitle\tdate\r\nFerry sinks\t2020-05-15\r\n", -1, "UTF-16LE",
                           "UTF-8", NULL, &size, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(wide, size);
    g_autoptr(Reading) reading = read_bytes(bytes, NULL);
    g_autofree char *articles = reading_describe(reading);
    g_assert_cmpstr(articles, ==, FERRY);
}

#define FERRY_JSON "{\"title\": \"Ferry sinks\", \"date\": \"2020-05-15\"}"
#define MAYOR_JSON "{\"headline\": \"Mayor quits\", \"timestamp\": 1589587200000}"

static void test_json(void)
{
    static const ReadingCase cases[] = {
        {FERRY_JSON "\n\n" MAYOR_JSON, FERRY MAYOR},
        {"{\"title\": [\"A\", \"B\"], \"date\": [\"2020-05-15\", \"2020-05-16\"]}", "",
         "in:1: skipped: it is a table by columns", TRUE},
        {"{\"text\": {\"0\": \"A\", \"1\": \"B\"}, \"date\": {\"0\": 1589587200000, \"1\": null}}",
         "", "in:1: skipped: it is a table by columns", TRUE},
        {"\ufeff[\r\n" FERRY_JSON ",\r\n" MAYOR_JSON "\r\n]\r\n", FERRY MAYOR},
        {"[" FERRY_JSON "][" MAYOR_JSON "]", FERRY MAYOR},
        {"[]", ""},
        {"{\"status\": \"ok\", \"articles\": []}", ""},
        {"{\"articles\": [\n" FERRY_JSON ",\n" MAYOR_JSON "\n]}", FERRY MAYOR},
        {"{\"response\": {\"hits\": [{\"_source\": " FERRY_JSON "}]}}", FERRY},
        {"{\"17\": " FERRY_JSON ", \"18\": " MAYOR_JSON "}", FERRY MAYOR},
        {"{\"source\": {\"id\": \"x\", \"name\": \"Dock TV\"}, \"title\": \"A } \\\" {\", "
         "\"description\": null,"
         " \"content\": \"It sank… [+551 chars]\", \"publishedAt\": \"2020-05-15T10:00:00Z\"}",
         "2020-05-15T10:00:00Z|Dock TV|A } \" {|It sank…\n"},
        {"{\"title\": \"A\\u0000B\", \"date\": 20200515, \"text\": [\"One.\", \"Two.\"], "
         "\"outlet\": NaN}",
         "2020-05-15T00:00:00Z||A B|One.\nTwo.\n"},
        {"{\"meta\": {\"kop\": \"Ferry sinks\"}, \"date\": \"2020-05-15\"}", FERRY,
         .options.field_names[PSK_FIELD_TITLE] = "meta.kop"},
        {"{\"version\": \"https://jsonfeed.org/version/1.1\", \"title\": \"Docks\", \"items\": "
         "[{\"id\": \"1\","
         " \"url\": \"https://docks.test/1\", \"content_html\": \"<p>It sank.</p>\","
         " \"date_published\": \"2020-05-15T10:00:00+02:00\"}]}",
         "2020-05-15T08:00:00Z|docks.test||It sank.\n"},
        /* Bad records. */
        {FERRY_JSON "\n{\"title\": \"Cut\n" MAYOR_JSON, FERRY MAYOR,
         "in:2: skipped: it is not valid JSON"},
        {FERRY_JSON "\n{\"title\":\n" MAYOR_JSON, FERRY MAYOR,
         "in:2: skipped: it is not valid JSON"},
        {"{\"title\": \"Cut\",\n" FERRY_JSON, FERRY, "in:1: skipped: it is not valid JSON"},
        {"oops, \"no\n" FERRY_JSON "\n", FERRY, "in:1: skipped: it is not a JSON object"},
        {"[\n" FERRY_JSON ",\nnull,\n{\"title\": }," MAYOR_JSON "]", FERRY MAYOR, "in:4: skipped"},
        {"[" FERRY_JSON ",", FERRY, "may be cut off"},
        {"[\n {\n  \"title\": \"A 5\" gun\"\n },\n " FERRY_JSON ",\n " MAYOR_JSON "]", FERRY MAYOR,
         "in:2: skipped"},
        {"// Saved on Friday\n[\n" FERRY_JSON "]", FERRY, "in:1: skipped"},
        {FERRY_JSON, FERRY, "no record has \"web\" (--url-field)",
         .options.field_names[PSK_FIELD_URL] = "web"},
        {"{\"articles\": [\n" FERRY_JSON ",\n{\"title\": \"A\"}]}", FERRY,
         "in:3: skipped: it has no date"},
        /* Bad files. */
        {"{\"title\": \"A\"}\n{\"title\": \"B\"}\n", "", "in: no item has a date (2 skipped)",
         TRUE},
        {"{\"name\": \"left-pad\"}", "", "--title-field", TRUE},
        {"{\"status\": \"error\", \"message\": \"Bad key\"}", "", "with an error: Bad key", TRUE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define TWEET_1                                                                                    \
    "{\"id\": 1280215961354805249, \"created_at\": \"Fri May 15 10:00:00 +0000 2020\", \"text\": " \
    "\"Ferry…\","                                                                                \
    " \"extended_tweet\": {\"full_text\": \"Ferry &amp; tug sink\"}, \"user\": {\"screen_name\": " \
    "\"DockTV\"}}"
#define STATUS                                                                                     \
    "{\"id\": \"109\", \"created_at\": \"2020-05-15T10:00:00.000Z\", \"url\": "                    \
    "\"https://m.test/@DockTV/109\","                                                              \
    " \"content\": \"<p>Ferry &amp; <a href=\\\"x\\\">tug</a> sink</p>\", \"reblog\": null,"       \
    " \"account\": {\"username\": \"DockTV\", \"acct\": \"DockTV@m.test\"}}"

static void test_posts(void)
{
    /* The input, the id, and the server of an account that has one. */
    static const char *const cases[][3] = {
        {TWEET_1, "1280215961354805249"},
        {"{\"statuses\": [{\"id_str\": \"7\", \"created_at\": \"Sat May 16 10:00:00 +0000 2020\","
         " \"text\": \"RT @DockTV: Fe…\", \"retweeted_status\": " TWEET_1 "}]}",
         "1280215961354805249"},
        {"window.YTD.tweets.part0 = [{\"tweet\": " TWEET_1 "}]", "1280215961354805249"},
        {"{\"data\": {\"id\": \"5\", \"author_id\": \"9\", \"created_at\": "
         "\"2020-05-15T10:00:00.000Z\","
         " \"text\": \"Ferry…\", \"note_tweet\": {\"text\": \"Ferry &amp; tug sink\"}},"
         " \"includes\": {\"users\": [{\"id\": \"9\", \"username\": \"DockTV\"}]}}",
         "5"},
        {"{\"data\": [{\"id\": \"6\", \"text\": \"RT @DockTV: Fe…\", \"created_at\": "
         "\"2020-05-16T10:00:00.000Z\","
         " \"referenced_tweets\": [{\"type\": \"retweeted\", \"id\": \"5\"}]}], \"includes\": "
         "{\"tweets\":"
         " [{\"id\": \"5\", \"text\": \"Ferry &amp; tug sink\", \"created_at\": "
         "\"2020-05-15T10:00:00.000Z\"}]}}",
         "5"},
        {"[" STATUS "]", "109", "@m.test"},
        {"{\"id\": \"110\", \"content\": \"\", \"account\": {\"acct\": \"fan\"}, "
         "\"reblog\": " STATUS "}",
         "109", "@m.test"},
        {"{\"feed\": [{\"post\": {\"uri\": \"at://did:plc:a/app.bsky.feed.post/3k\", \"author\": "
         "{\"handle\": \"DockTV\"},"
         " \"record\": {\"text\": \"Ferry & tug sink\", \"createdAt\": \"2020-05-15T10:00:00Z\"}},"
         " \"reason\": {\"by\": {\"handle\": \"fan\"}}}], \"cursor\": \"x\"}",
         "at://did:plc:a/app.bsky.feed.post/3k"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Reading) reading = read_text(cases[i][0], NULL);
        g_autofree char *articles = reading_describe(reading);
        g_assert_cmpstr(reading->messages->str, ==, "");
        g_autofree char *expected =
            g_strconcat("2020-05-15T10:00:00Z|DockTV", cases[i][2] ? cases[i][2] : "",
                        "||Ferry & tug sink\n", NULL);
        g_assert_cmpstr(articles, ==, expected);
        g_assert_cmpstr(((PskArticle *)reading->articles->pdata[0])->id, ==, cases[i][1]);
    }
    check_cases(
        &(ReadingCase){
            "{\"data\": [{\"id\": \"6\", \"text\": \"RT @DockTV: Fe…\", \"referenced_tweets\":"
            " [{\"type\": \"retweeted\", \"id\": \"5\"}]}]}",
            "", "a retweet without its original", TRUE},
        1);
}

static void test_ids(void)
{
    g_autoptr(Reading) reading = read_text("id,url,title,date\n"
                                           "007,,Own,2020-05-11\n"
                                           ",http://a.test,One,2020-05-12\n"
                                           ",http://a.test,Two,2020-05-12\n"
                                           "1.28022E+18,http://a.test,One,2020-05-12\n",
                                           NULL);
    PskArticle **articles = (PskArticle **)reading->articles->pdata;
    g_assert_cmpstr(articles[0]->id, ==, "007");
    /* Labels and releases cite these ids, so the hash must never change. */
    g_assert_cmpstr(articles[1]->id, ==, "a43899296d34f4fc0");
    g_assert_cmpstr(articles[2]->id, !=, articles[1]->id);
    g_assert_cmpstr(articles[3]->id, ==, articles[1]->id);
}

#define WORDS(first, second)                                                                       \
    "1\t" first "\t_\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\t" second "\t_\tVERB\t_\t_\t0\troot\t_\t_\n\n"

static void test_trees(void)
{
    static const ReadingCase cases[] = {
        {"# newdoc id = 1\n# date = 2020-05-15\n# outlet = Dock TV\n# text = Ferry sinks\n" WORDS(
             "Ferry", "sinks") "# date = 2020-05-15\n" WORDS("It", "sank")
             WORDS("All", "swam") "# newdoc\n# meta::dateCreated = 2020-05-16\n" WORDS("Mayor",
                                                                                       "quits"),
         "2020-05-15T00:00:00Z|Dock TV|Ferry sinks|It sank All swam\n" MAYOR},
        {"# sent_id = 1\n# Date: 2020-05-15\n" WORDS(
             "Ferry", "sinks") "# published = 2020-05-15T00:00:00Z\n" WORDS("Ferry", "sinks"),
         FERRY FERRY},
        {"# date = 2020-05-15\n1 Broken _\n\n# date = 2020-05-16\n" WORDS("Mayor", "quits"), MAYOR,
         "in:2: skipped: a word's line"},
        {"# date = 2020-05-15\r1\tA\t_\tX\t_\t_\t0\troot\t_\t_\r", "", "lines end in CR", TRUE},
        {"# text = Ferry sinks\n" WORDS("Ferry", "sinks"), "", "# date = 2020-05-15", TRUE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));

    static const char block[] = "# date = 2020-05-15\n" WORDS("Ferry", "sinks") WORDS("It", "sank");
    g_autoptr(Reading) reading = read_text(block, NULL);
    g_assert_cmpstr(((PskArticle *)reading->articles->pdata[0])->conllu, ==, block);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/records/tables", test_tables);
    g_test_add_func("/records/padding", test_padding);
    g_test_add_func("/records/day-and-month", test_day_and_month);
    g_test_add_func("/records/encodings", test_encodings);
    g_test_add_func("/records/json", test_json);
    g_test_add_func("/records/posts", test_posts);
    g_test_add_func("/records/ids", test_ids);
    g_test_add_func("/records/trees", test_trees);
    return g_test_run();
}
