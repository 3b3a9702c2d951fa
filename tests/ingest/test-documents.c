/* Feeds. */
#include "../support/support.h"
#include "reading.h"

#define RSS(items)                                                                                 \
    "<rss version=\"2.0\"><channel><title>Docks</title><pubDate>Fri, 01 May 2020 00:00:00 "        \
    "GMT</pubDate>\n" items "</channel></rss>"
#define ITEM(title)                                                                                \
    "<item><title>" title "</title><pubDate>Fri, 15 May 2020 10:00:00 GMT</pubDate></item>\n"
#define READ(title) "2020-05-15T10:00:00Z|Docks|" title "|\n"

static void test_feeds(void)
{
    static const ReadingCase cases[] = {
        {"\n<?xml version=\"1.0\"?><!-- <a> -->" RSS(ITEM("Ferry sinks")) "<br>Warning",
         READ("Ferry sinks")},
        {"<?xml version='1.0' encoding='ISO-8859-1'?>" RSS(ITEM("Caf\xe9\x92s end")),
         READ("Café’s end")},
        {RSS(ITEM("Tug&amp;apos;s crew &amp;amp; cook")), READ("Tug's crew & cook")},
        {RSS(ITEM("<![CDATA[Tug&apos;s <b>end</b>]]>")), READ("Tug's end")},
        {RSS(ITEM("R&D&nbsp;cut\x0b&#11;")), READ("R&D cut")},
        {"\n<?xml version='1.0' encoding='windows-1251'?>" RSS(ITEM("\xcc\xe8\xf0")), READ("Мир")},
        {"<?xml version='1.0' encoding='UTF-16'?>" RSS(ITEM("Café")), READ("Café")},
        {"<?xml version='1.0' encoding='UTF-8'?>" RSS(ITEM("Caf\xe9")), READ("Café"),
         .options.encoding = "latin1"},
        {RSS(ITEM("A&#11; &lt; B") ITEM("<![CDATA[R&D]]> &#038; C")),
         READ("A < B") READ("R&D & C")},
        {RSS(""), ""},
        {"<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' "
         "xmlns='http://purl.org/rss/1.0/'"
         " xmlns:dc='http://purl.org/dc/elements/1.1/'><channel><title>Docks</title></channel>"
         "<item rdf:about='https://docks.test/1'><title>Ferry "
         "sinks</title><dc:date>2020-05-15T10:00:00Z</dc:date></item></rdf:RDF>",
         "2020-05-15T10:00:00Z|docks.test|Ferry sinks|\n"},
        {"<feed xmlns='http://www.w3.org/2005/Atom' xmlns:m='http://search.yahoo.com/mrss/' "
         "xml:base='https://docks.test/'><entry>"
         "<m:title>A photo</m:title><title>Ferry sinks</title><link rel='replies' "
         "href='https://b.test/'/><link href='1'/>"
         "<updated>2020-05-16T00:00:00Z</updated><published>2020-05-15T10:00:00Z</"
         "published><summary>&lt;img src='a'></summary>"
         "<content type='xhtml'><div xmlns='http://www.w3.org/1999/xhtml'><p>It "
         "<em>sank</em>.</p></div></content></entry></feed>",
         "2020-05-15T10:00:00Z|docks.test|Ferry sinks|It sank.\n"},
        {RSS("<item><title>Ferry sinks - Dock "
             "TV</title><link>https://news.google.com/1</link><pubDate>2020-05-15</pubDate>"
             "<description>&lt;a href='x'>Tug goes down in harbour&lt;/a> "
             "Post</description></item>"),
         "2020-05-15T00:00:00Z|Dock TV|Ferry sinks - Dock TV|\n"},
        /* What goes wrong. */
        {RSS(ITEM("One") "<item><title>Undated</title></item>"), READ("One"),
         "in:3: skipped: it has no date"},
        {RSS("<item><title>Undated</title></item>"), "", "in: no item has a date (1 skipped)",
         TRUE},
        {RSS(ITEM("One") ITEM("Two<br>") ITEM("R &amp; D")), READ("One") READ("R & D"),
         "in:3: skipped: its XML is broken"},
        {"<rss><channel><title>Docks</title>\n" ITEM("One") "<item><title>Tw", READ("One"),
         "in:3: skipped: its XML is broken"},
        {"<rss><channel><tit", "", "in: broken XML at line 1", TRUE},
        {RSS(ITEM("Caf\xe9")), "", "in:2: skipped: its title is not UTF-8", TRUE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

static void test_no_entity_is_loaded(void)
{
    g_autofree char *other_file = test_write_file("other.txt", "loaded");
    g_autofree char *feed = g_strdup_printf(
        "<?xml version='1.0'?><!DOCTYPE rss [<!ENTITY outer SYSTEM 'file://%s'><!ENTITY a 'aaaa'>"
        "<!ENTITY b '&a;&a;&a;'>]>" RSS(ITEM("&outer; &b;")),
        other_file);
    check_cases(&(ReadingCase){feed, READ("&outer; &b;")}, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/documents/feeds", test_feeds);
    g_test_add_func("/documents/no-entity-is-loaded", test_no_entity_is_loaded);
    return g_test_run();
}
