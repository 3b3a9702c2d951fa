/* JSON that is cut off, and chats that are read in parts. */
#include "../support/support.h"
#include "ingest/limits.h"
#include "reading.h"

#define ITEM(title) "{\"title\": \"" title "\", \"date\": \"2020-05-15\", \"source\": \"Docks\"}"
#define READ(title) "2020-05-15T00:00:00Z|Docks|" title "|\n"
#define MESSAGE(text)                                                                              \
    "{\"type\": \"message\", \"date_unixtime\": \"1589500800\", \"text\": \"" text "\"}"
#define POSTED(text) "2020-05-15T00:00:00Z|Docks||" text "\n"
#define CHAT(type) "{\"name\": \"Docks\", \"type\": \"" type "\", \"messages\": ["
#define ACCOUNT "{\"about\": \"Data\", \"chats\": {\"about\": \"Chats\", \"list\": ["

static void test_cut_off(void)
{
    static const ReadingCase cases[] = {
        {"{\"articles\": [\n" ITEM("Ferry") ",\n" ITEM("Mill") ",\n{\"title\": \"Ma",
         READ("Ferry") READ("Mill"), "in:3: skipped: the JSON is cut off"},
        {"{\"response\": {\"results\": [" ITEM("Ferry") "], \"pages\":", READ("Ferry"), "cut off"},
        {"{\"articles\": [" ITEM("A\\q") "," ITEM("Ferry") ",", READ("Ferry"), "cut off"},
        {"{\"articles\": [" ITEM("Ferry") ", {\"title\": \"Ma\n" ITEM("Mill"),
         READ("Ferry") READ("Mill"), "cut off"},
        {ACCOUNT CHAT("personal_chat") MESSAGE("Hush") "]}," CHAT("public_channel")
             MESSAGE("Ferry") ",{\"type\"",
         POSTED("Ferry"), "cut off"},
        /* Half of an article, and posts whose lost end says who may see them. */
        {"{\"title\": \"A\", \"date\": \"2020-05-15\", \"url\": \"https://a.test/\", \"items\": "
         "[" ITEM("Ferry") ",",
         "", "cut off", TRUE},
        {"{\"data\": [{\"id\": \"1\", \"author_id\": \"2\", \"text\": \"Hush\", \"created_at\": "
         "\"2020-05-15T00:00:00Z\"}], \"includes\": {\"users\": [{\"id\"",
         "", "cut off", TRUE},
        {"{\"messages\": [" MESSAGE("Hush") "], \"type\": \"pers", "", "cut off", TRUE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

/* Each message has a megabyte of spaces in it, so that each is a part. */
static void append_chat(GString *text, const char *start, const char *message, guint n)
{
    g_autofree char *spaces = g_strnfill(PSK_MEGABYTE, ' ');
    g_string_append(text, start);
    for (guint i = 0; i < n; i++)
        g_string_append_printf(text, "%s%s%s", i > 0 ? ",\n " : "\n ", message, spaces);
}

static void test_large_chat(void)
{
    g_autoptr(GString) text = g_string_new(NULL), expected = g_string_new(NULL);
    guint n = PSK_MOST_RECORD_BYTES / PSK_MEGABYTE + 1;
    append_chat(text, CHAT("public_channel"), MESSAGE("Ferry"), n);
    g_string_append(text, ",\n {\"type\": \"message\", \"text\": \"Undated\"}]}");
    for (guint i = 0; i < n; i++)
        g_string_append(expected, POSTED("Ferry"));
    check_cases(&(ReadingCase){text->str, expected->str, "in:67: skipped"}, 1);
}

static void test_large_account(void)
{
    g_autoptr(GString) text = g_string_new(ACCOUNT);
    append_chat(text, CHAT("private_group"), MESSAGE("Hush"), 3);
    append_chat(text, "]}," CHAT("public_channel"), MESSAGE("Ferry"), 2);
    append_chat(text, "]}]}, \"left_chats\": {\"list\": [" CHAT("personal_chat"), MESSAGE("Hush"),
                3);
    g_string_append(text, "]}]}}");
    check_cases(&(ReadingCase){text->str, POSTED("Ferry") POSTED("Ferry"), "not public"}, 1);
}

static void test_broken_private_chat(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_chat(text, CHAT("private_group"), MESSAGE("Hush"), 2);
    g_string_append(text, ",\n " MESSAGE("Hush") "\n " MESSAGE("Hush") ",\n " MESSAGE("Hush") "]}");
    check_cases(&(ReadingCase){text->str, "", "not public"}, 1);
}

static void test_broken_account(void)
{
    static const ReadingCase cases[] = {
        {ACCOUNT CHAT("public_channel") "{\"type\": \"message\", \"id\": ,}]}," CHAT(
             "private_group") MESSAGE("Hush") "," MESSAGE("Hush") "]}]}}",
         "", "not valid JSON", TRUE},
        {CHAT("private_group") "{\"type\": \"message\", {\"date_unixtime\": \"1589500800\", "
                               "\"text\": \"Hush\"}]}",
         "", "not public"},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/json/cut-off", test_cut_off);
    g_test_add_func("/json/large-chat", test_large_chat);
    g_test_add_func("/json/large-account", test_large_account);
    g_test_add_func("/json/broken-private-chat", test_broken_private_chat);
    g_test_add_func("/json/broken-account", test_broken_account);
    return g_test_run();
}
