/* Nexis, Factiva and GDELT. */
#include "../support/support.h"
#include "ingest/limits.h"
#include "reading.h"

#define LEAD "Norvik agreed on Friday to buy the chat app Tellwave, the two firms said."
#define SECOND "The deal is expected to close in the autumn."
#define AT(time) "2020-05-15T" time ":00Z|Harbour Post|Norvik buys Tellwave|" LEAD "\n"
#define READ AT("00:00")

#define CLASSIC(date, rest)                                                                        \
    "\n\n      1 of 2 DOCUMENTS\n\n      Harbour Post\n\n      " date "\n\n" rest                  \
    "\n\nLOAD-DATE: May 16, 2020\n\nLANGUAGE: ENGLISH\n\n   Copyright 2020 Harbour Post\n"
#define STORY                                                                                      \
    "Norvik buys Tellwave\n\nBYLINE: Ida Brandt\n\nLENGTH: 21 words\n\n" LEAD "\n\n" SECOND
#define FRIDAY "May 15, 2020 Friday"

#define UNI(gap, title, date)                                                                      \
    title gap "Harbour Post" gap date gap "Copyright 2020 Harbour Post All Rights Reserved" gap    \
              "Length: 21 words" gap "Body" gap LEAD gap SECOND gap "Load-Date: May 16, 2020" gap  \
              "End of Document" gap
#define COVER                                                                                      \
    "Date and Time: Friday, 5 June 2020 09:31:00 CEST\nJob Number: 1\nDocuments (1)\n"             \
    "1. Norvik buys Tellwave\nClient/Matter: -None-\n"

static void test_nexis(void)
{
    static const ReadingCase cases[] = {
        {"\ufeff" CLASSIC(FRIDAY, STORY), READ},
        {"Download Request: 1-2\r\nSend To:\r\n" CLASSIC(FRIDAY "\n   Edition 2", STORY)
             CLASSIC(FRIDAY " 3:04 PM GMT", STORY),
         READ AT("15:04")},
        {CLASSIC(FRIDAY, "Norvik buys\nTellwave;\nA subheading\n\nSECTION: NEWS; Pg. 1\n\n"
                         "HIGHLIGHT: A summary that is long enough to be prose,\nand goes on.\n\n"
                         "OSLO\n\nNorvik agreed on Friday to buy\nthe chat app Tellwave, the two\n"
                         "firms said.\n\n" SECOND),
         READ},
        {"1 of 1 DOCUMENT\n\nCopyright 2020 Harbour\nAll Rights Reserved\nHarbour Post\n\n" FRIDAY
         "\n\nLENGTH: 9 words\n\nHEADLINE: Norvik buys Tellwave\n\nBODY:\n\n" LEAD,
         READ},
        {"Dokument 1 von 1\n\nHarbour Post\n\nFreitag 15. Mai 2020\n\nNorvik buys Tellwave\n\n"
         "LÄNGE: 9 Wörter\n\n" LEAD,
         READ},
        {CLASSIC(FRIDAY, "UPDATE: Mill shuts\n\nLENGTH: 2 words\n\nOSLO: It shut."),
         "2020-05-15T00:00:00Z|Harbour Post|UPDATE: Mill shuts|OSLO: It shut.\n"},
        {CLASSIC("May 2020", STORY) CLASSIC(FRIDAY, STORY), READ, "in:5: skipped: \"May 2020\""},
        {CLASSIC("Undated", STORY), "", "skipped: it has no line with a date", TRUE},
        {CLASSIC(FRIDAY, "Caf\xe9 shuts\n\nLENGTH: 2 words") CLASSIC(FRIDAY, STORY), READ,
         "its title is not UTF-8"},
        {"<HTML><BODY><!-- <DOCFULL> --><DIV><P>1 of 1 DOCUMENTS</P></DIV><DIV><P>Harbour Post</P>"
         "</DIV><DIV><P><SPAN>May</SPAN> 15, 2020 Friday&nbsp;<BR>Edition 2</P></DIV><P>Norvik "
         "buys "
         "Tellwave</P><P><B>LENGTH: </B>9 words</P><P>" LEAD "</P><P>" SECOND "</P>",
         READ},
        {COVER UNI("\n", "Norvik buys Tellwave", FRIDAY ", Edition 1")
             UNI("\n\n", "Norvik buys Tellwave", "May\u00a015, 2020 Friday 9:20 AM GMT"),
         READ AT("09:20")},
        {UNI("\n", "May 1, 2020 in review", FRIDAY),
         "2020-05-15T00:00:00Z|Harbour Post|May 1, 2020 in review|" LEAD "\n"},
        {"{\\rtf1\\ansi{\\fonttbl{\\f0 Arial;}}{\\header Page 1\\par}" UNI(
             "\\par\n",
             "{\\field{\\*\\fldinst HYPERLINK x}{\\fldrslt Caf\\'e9\\rquote s \\u8364?5 "
             "\\u-10179?\\u-8704?}}{\\pict\\bin2 }{}",
             FRIDAY) "}",
         "2020-05-15T00:00:00Z|Harbour Post|Café’s €5 😀|" LEAD "\n"},
        {"{\\rtf1 A letter.\\par}", "", "in: an RTF document with no article in the layout", TRUE},
        /* A table that holds exported text is still a table. */
        {"title,date,notes\nMill shuts,2020-05-15,\"a\nEnd of Document\n\"\n",
         "2020-05-15T00:00:00Z||Mill shuts|\n"},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define FACTIVA(articles) "<!DOCTYPE html><html><head><title>Factiva</title></head><body>" articles
#define ROW(code, value) "<tr><td><b>" code "</b>&nbsp;</td><td>" value "</td></tr>"
#define CODED(more)                                                                                \
    "<div class=\"article enArticle\"><table>" ROW("HD", "Norvik buys <b>Tellwave</b>")            \
        ROW("PD", "15 May 2020") more ROW("SN", "Harbour Post")                                    \
            ROW("LP", "<p>" LEAD "</p><p>" SECOND "</p>") "</table></div>"
#define ID "Document HARBP00020200515eg5f00001"

static void test_factiva(void)
{
    static const ReadingCase cases[] = {
        {FACTIVA(CODED("")), READ},
        {FACTIVA(CODED("") CODED(ROW("ET", "15:32"))), READ AT("15:32")},
        {FACTIVA("<div class='article enArticle'><div>Business and Finance, page one</div><div "
                 "id='hd'><span class='enHeadline'>Norvik buys Tellwave</span></div><div>By Ida "
                 "Brandt</div><div>1,021 words</div><div>15 May 2020</div><div>Harbour Post</div>"
                 "<div>HARBP</div><div>English</div><div>(c) 2020</div><p>" LEAD "</p><p>" ID
                 "</p></div><table><tr><td>Search Summary"),
         READ},
        {"{\\rtf1 Business and Finance, page one\\par\\b Norvik buys Tellwave\\b0\\par\\par 21 "
         "words\\par 15 mai 2020\\par 10:30\\par Harbour Post\\par HARBP\\par English\\par "
         "Copyright 2020\\par\\par Norvik agreed on Friday to buy the chat app Tellwave, the\\par "
         "two firms said.\\par " ID "\\par}",
         AT("10:30")},
        {"News\nNorvik buys Tellwave\nBy Ida Brandt and Mira Halden\n21 words\n15 May 2020\n"
         "Harbour Post\nHARBP\n3\nEnglish\n© 2020\n" LEAD "\n" ID "\n",
         READ},
        {"HD\tNorvik buys Tellwave\nWC\t21 words\nPD\t15 May 2020\nSN\tHarbour Post\nLP\t" LEAD
         "\nTD\t" SECOND "\nAN\t" ID "\n",
         READ},
        {"<PPSResponse><ppsarticle><article><headline><paragraph>Norvik buys <hlt>Tellwave</hlt>"
         "</paragraph></headline><leadParagraph><paragraph>" LEAD "</paragraph></leadParagraph>"
         "<publicationDate><date>2020-05-15</date></publicationDate><sourceName>Harbour Post"
         "</sourceName></article></ppsarticle></PPSResponse>",
         READ},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define PARAGRAPH "</w:t></w:r></w:p><w:p><w:r><w:t>"

static void test_word(void)
{
    static const char *const bodies[] = {
        UNI(PARAGRAPH, "Norvik buys </w:t><w:drawing><w:t>0260</w:t></w:drawing><w:t>Tellwave",
            FRIDAY),
        "A letter."};
    for (guint i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_autofree char *xml = g_strconcat("<w:document xmlns:w='w'><w:p><w:r><w:t>", bodies[i],
                                           "</w:t></w:r></w:p></w:document>", NULL);
        g_autoptr(GBytes) part = bytes_of(xml);
        g_autoptr(GBytes) file = pack("zip", NULL, MEMBERS({"word/document.xml", part}));
        check_bytes(file, i == 0 ? &(ReadingCase){"Nexis Uni", READ}
                                 : &(ReadingCase){"letter", "", "a Word document with no", TRUE});
    }
}

static void test_rtf_depth(void)
{
    g_autofree char *braces = g_strnfill(PSK_MOST_RTF_DEPTH, '{');
    g_autofree char *text = g_strconcat("{\\rtf1", braces, NULL);
    check_cases(&(ReadingCase){text, "", "nested deeper than the limit", TRUE}, 1);
}

#define GKG(extras)                                                                                \
    "20200515100000-0\t20200515100000\t1\tharbourpost.example\thttps://harbourpost.example/a"      \
    "\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\"Caf\xe9\t\t\t\t" extras "\n"
#define TITLE "<PAGE_TITLE>Norvik &#x26; Tellwave</PAGE_TITLE>"
#define STATED(time) "<PAGE_PRECISEPUBTIMESTAMP>" time "</PAGE_PRECISEPUBTIMESTAMP>"
#define GRAPH(time) "2020-05-15T" time ":00Z|harbourpost.example|Norvik & Tellwave|\n"

static void test_gdelt(void)
{
    static const ReadingCase cases[] = {
        {GKG(TITLE), GRAPH("10:00")},
        {GKG(TITLE), GRAPH("10:00"), .options.time_zone = "Asia/Tokyo"},
        {GKG(STATED("20200515083000") TITLE), GRAPH("08:30")},
        {GKG(STATED("20201599000000") TITLE), GRAPH("10:00")},
        {GKG("") GKG(TITLE), GRAPH("10:00"), "in:1: skipped: it has no PAGE_TITLE"},
        {"DATE,DocumentIdentifier,V2Tone,Extras\r\n"
         "20200515100000,https://harbourpost.example/a,\"1,2\"," TITLE "\r\n",
         GRAPH("10:00")},
        {"Downloaded in May\r\r\"V2ExtrasXML\"\t\"DATE\"\t\" DocumentIdentifier \"\r\"" TITLE
         "\"\t\"20200515100000\"\t\"https://harbourpost.example/a\"\r",
         GRAPH("10:00")},
        {GKG(""), "", "GKG without headlines; it has them from September 2019", TRUE},
        {"324845984\t20200515\t202005\t2020\t2020.3\n", "", "GDELT without headlines", TRUE},
        {"DATE\tNUMARTS\tCOUNTS\n", "", "GDELT without headlines", TRUE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/exports/nexis", test_nexis);
    g_test_add_func("/exports/factiva", test_factiva);
    g_test_add_func("/exports/word", test_word);
    g_test_add_func("/exports/rtf-depth", test_rtf_depth);
    g_test_add_func("/exports/gdelt", test_gdelt);
    return g_test_run();
}
