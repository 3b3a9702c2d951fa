/* Excel and OpenDocument workbooks. */
#include "../support/support.h"
#include "ingest/limits.h"
#include "reading.h"

#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define SHARED(index) "<c t='s'><v>" #index "</v></c>"
#define NUMBER(style, value) "<c s='" #style "'><v>" #value "</v></c>"
#define ROW(cells) "<row>" cells "</row>"
#define HEADER ROW(TEXT("Headline") TEXT("Date"))
#define NEWS HEADER ROW(TEXT("Mill shuts") NUMBER(1, 43966))
#define READ(time, title) "2020-05-15T" time ":00Z||" title "|\n"
#define MILL READ("00:00", "Mill shuts")

#define RELATION(id, type, target)                                                                 \
    "<Relationship Id='" id "' Type='x/" type "' Target='" target "'/>"

/* Styles: 0 general, 1 a built-in date, 2 a date with a time, 3 a time, 4 a number with a unit. */
static const char STYLES[] =
    "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[$-409]yyyy\\-mm\\-dd hh:mm'/>"
    "<numFmt numFmtId='165' formatCode='[Red]0 &quot;days&quot;'/></numFmts>"
    "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/>"
    "<xf numFmtId='164'/><xf numFmtId='20'/><xf numFmtId='165'/></cellXfs></styleSheet>";
static const char RELATIONS[] = "<Relationships>" RELATION("a", "worksheet", "worksheets/b.xml")
    RELATION("b", "worksheet", "/xl/worksheets/a.xml") RELATION("c", "styles", "styles.xml")
        RELATION("d", "sharedStrings", "sharedStrings.xml") "</Relationships>";

typedef struct {
    const char *first, *second; /* the rows of two sheets */
    ReadingCase expected;
    const char *strings, *properties, *second_state;
} Workbook;

G_GNUC_PRINTF(1, 2) static GBytes *format_part(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return g_bytes_new_take(text, strlen(text));
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

/* The sheets come before the strings, as Excel has them. */
static GBytes *pack_workbook(const Workbook *book)
{
    g_autoptr(GBytes) contents = format_part(
        "<workbook xmlns:r='r'><workbookPr %s/><sheets><sheet name='One' sheetId='7' r:id='a'/>"
        "<sheet name='Two' state='%s' r:id='b'/></sheets></workbook>",
        or_empty(book->properties), or_empty(book->second_state));
    g_autoptr(GBytes) first = format_part("<w><sheetData>%s</sheetData></w>", book->first);
    g_autoptr(GBytes) second = format_part("<w>%s</w>", or_empty(book->second));
    g_autoptr(GBytes) strings = format_part("<sst>%s</sst>", or_empty(book->strings));
    g_autoptr(GBytes) styles = bytes_of(STYLES);
    g_autoptr(GBytes) relations = bytes_of(RELATIONS);
    return pack("zip", NULL,
                MEMBERS({"xl/worksheets/a.xml", second}, {"xl/worksheets/b.xml", first},
                        {"xl/sharedStrings.xml", strings}, {"xl/styles.xml", styles},
                        {"xl/workbook.xml", contents}, {"xl/_rels/workbook.xml.rels", relations}));
}

static void check_workbook(Workbook book)
{
    g_autoptr(GBytes) bytes = pack_workbook(&book);
    book.expected.input = strlen(book.first) < 1000 ? book.first : "a long sheet";
    check_bytes(bytes, &book.expected);
}

static void test_excel(void)
{
    static const Workbook cases[] = {
        {NEWS, .expected = {NULL, MILL}},
        {HEADER ROW(TEXT("Mill shuts") NUMBER(2, 43966.41666666666)),
         .expected = {NULL, READ("10:00", "Mill shuts")}},
        {HEADER ROW(TEXT("Mill shuts") NUMBER(1, 42504)), .expected = {NULL, MILL},
         .properties = "date1904='1'"},
        {ROW(TEXT("title") TEXT("date") TEXT("time"))
             ROW(TEXT("Mill shuts") NUMBER(1, 43966) NUMBER(3, 0.8125)),
         .expected = {NULL, READ("19:30", "Mill shuts")}},
        {HEADER ROW(TEXT("A") TEXT("15 May 2020")) ROW(TEXT("B") NUMBER(0, 1.5895368E9))
             ROW(TEXT("C") "<c t='d'><v>2020-05-15T11:00:00</v></c>"),
         .expected = {NULL, READ("00:00", "A") READ("10:00", "B") READ("11:00", "C")}},
        {HEADER ROW(SHARED(1) NUMBER(1, 43966)), .expected = {NULL, READ("00:00", "Mill A_x0041_")},
         .strings = "<si><t/></si><si><r><t>Mill</t></r><r><t>_x000D__x0041__x005F_x0041_</t></r>"
                    "<rPh><t>miru</t></rPh></si>"},
        {HEADER ROW("<c t='str'><f>A1&amp;B1</f><v>Mill shuts</v></c>" NUMBER(1, 43966)),
         .expected = {NULL, MILL}},
        /* A title above the header, gaps, and a note beside the table. */
        {ROW(TEXT(
             "Our clippings")) "<row r='4'><c r='B4' t='str'><v>title</v></c><c r='AA4' t='str'>"
                               "<v>date</v></c></row><row r='6'><c r='B6' t='str'><v>Mill shuts"
                               "</v></c><c r='AA6' s='1'><v>43966</v></c>" TEXT("check") "</row>",
         .expected = {NULL, MILL}},
        {NEWS,
         HEADER ROW(TEXT("Ferry sinks") NUMBER(2, 43966.5)),
         {NULL, MILL READ("12:00", "Ferry sinks")}},
        {ROW(TEXT("Date") TEXT("Count")),
         NEWS,
         {NULL, MILL, "passed over in/One: no column holds"}},
        {NEWS, NEWS, {NULL, MILL, "passed over in/Two: a hidden sheet"}, .second_state = "hidden"},
        {NEWS ROW(TEXT("B") NUMBER(4, 43966)),
         .expected = {NULL, MILL, "in/One:3: skipped: \"43966\" is a spreadsheet's number"}},
        {NEWS ROW(TEXT("B") "<c t='e'><v>#REF!</v></c>") ROW(SHARED(9) NUMBER(1, 43966)),
         .expected = {NULL, MILL, "in/One:3: skipped: it has no date"}},
        {ROW(TEXT("Notes")),
         ROW(TEXT("title") TEXT("url")),
         {NULL, "", "in/Two: no column holds dates", TRUE}},
        {"", .expected = {NULL, "", "without a sheet of cells", TRUE}},
        {NEWS, "<row>", {NULL, MILL, "in/xl/worksheets/a.xml: damaged", TRUE}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        check_workbook(cases[i]);
}

static char *repeat(const char *start, const char *piece, guint n, const char *end)
{
    GString *text = g_string_new(start);
    while (n-- > 0)
        g_string_append(text, piece);
    return g_string_free(g_string_append(text, end), FALSE);
}

static void test_limits(void)
{
    g_autofree char *filler = g_strnfill(PSK_MEGABYTE, 'x');
    g_autofree char *wide = repeat("<row><c><v>", filler, 5, "</v></c></row>");
    check_workbook((Workbook){wide, .expected = {NULL, "", "larger than the limit of 4 MB", TRUE}});
    g_autofree char *deep = repeat("", "<a>", 300, "");
    check_workbook((Workbook){deep, .expected = {NULL, "", "its XML is broken", TRUE}});
    g_autofree char *string = repeat("<si><t>", filler, 1, "</t></si>");
    g_autofree char *rows =
        repeat(ROW(TEXT("title") TEXT("date") TEXT("notes")), ROW("<c/><c/>" SHARED(0)), 200, "");
    check_workbook((Workbook){rows, .expected = {NULL, "", "more than 200 times its size", TRUE},
                              .strings = string});
}

static void test_within_archive(void)
{
    g_autoptr(GBytes) book = pack_workbook(&(Workbook){NEWS});
    g_autoptr(GBytes) archive = pack("pax", "gzip", MEMBERS({"may", book}));
    check_bytes(archive, &(ReadingCase){"a workbook in an archive", MILL});
}

static void test_open_document(void)
{
    static const ReadingCase cases[] = {
        {"<d><style name='h'><table-properties display='false'/></style><spreadsheet>"
         "<table name='One'><table-row><table-cell "
         "number-columns-repeated='2'/><table-cell><p>title"
         "</p></table-cell><table-cell><p>date</p></table-cell><table-cell><p>time</p></table-cell>"
         "</table-row><table-row><table-cell/><covered-table-cell/><table-cell><annotation><p>check"
         "</p></annotation><p>Mill<s/><span>shuts</span></p></table-cell><table-cell "
         "date-value='2020-05-15'><p>05/15/20</p></table-cell><table-cell "
         "time-value='PT19H30M00S'/>"
         "</table-row><table-row number-rows-repeated='1048000'><table-cell "
         "number-columns-repeated='16384'/></table-row></table><table name='Two' style-name='h'/>"
         "</spreadsheet></d>",
         READ("19:30", "Mill shuts"), "in/Two: a hidden sheet"},
        {"<d><text><p>A letter.</p></text></d>", "", "without a sheet of cells", TRUE},
        {"<!DOCTYPE d [<!ENTITY a 'b'>]><d>&a;</d>", "", "in/content.xml: damaged", TRUE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) type = bytes_of("application/vnd.oasis.opendocument");
        g_autoptr(GBytes) content = bytes_of(cases[i].input);
        g_autoptr(GBytes) file =
            pack("zip", NULL, MEMBERS({"mimetype", type}, {"content.xml", content}));
        check_bytes(file, &cases[i]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/workbooks/excel", test_excel);
    g_test_add_func("/workbooks/limits", test_limits);
    g_test_add_func("/workbooks/within-archive", test_within_archive);
    g_test_add_func("/workbooks/open-document", test_open_document);
    return g_test_run();
}
