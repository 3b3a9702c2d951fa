#include "ingest/binary-formats.h"

enum { SIGNATURE_BYTES = 80 };

#define AS_TABLE "save its table as CSV or JSON Lines"

/* Each pattern holds a byte that text lacks, or else more than a line of news could start with. */
static const PskBinaryFormat FORMATS[] = {
    {"a Parquet file",
     "convert it with DuckDB: duckdb -c \"COPY (FROM read_parquet('FILE')) TO 'news.jsonl'\"",
     .pattern = "PAR1[\\x00-\\x08\\x15-\\x1f]"},
    {"an Arrow or Feather file", AS_TABLE, .pattern = "ARROW1\\x00|\\xff{4}..\\x00\\x00\\x10\\x00"},
    {"an Avro file", AS_TABLE, .pattern = "Obj\\x01"},
    {"an HDF5 file", AS_TABLE, .pattern = "\\x89HDF"},
    {"a Python pickle", AS_TABLE, .pattern = "\\x80[\\x02\\x03][]c(}]|\\x80[\\x04\\x05]\\x95"},
    {"an R data file", AS_TABLE, .pattern = "(RDX[23]\\n)?X\\n\\x00\\x00\\x00[\\x02\\x03]"},
    {"a Stata or SPSS file", AS_TABLE, .pattern = "<stata_dta>|\\$FL[23]@\\(#\\)"},
    {"a Paraspike project", .pattern = "SQLite format 3\\x00.{52}PSPK"},
    {"an SQLite database", AS_TABLE, .pattern = "SQLite format 3\\x00"},
    {"a PDF file", "download the articles as Word, RTF, HTML or text instead",
     .pattern = "%PDF-\\d\\.\\d"},
    {"an Office file of the old kind (.xls, .doc) or with a password",
     "save it as .xlsx or .docx, without a password", .pattern = "\\xd0\\xcf\\x11\\xe0"},
    {"a 7z or RAR archive", "unpack it first", .pattern = "7z\\xbc\\xaf|Rar!\\x1a"},
    {"a Safari web archive or a property list", "save the page as HTML", .pattern = "bplist00"},
    {"a page saved as one MHTML file", "save the page as HTML", .pattern = "From: <Saved by \\w+>"},
    {"a web archive of the old ARC kind", "convert it to WARC", .pattern = "filedesc://"},
    {"an image", .pattern = "\\x89PNG|\\xff\\xd8\\xff|GIF8[79]a|RIFF....WEBP|II\\*\\x00|MM\\x00\\*|"
                            "\\x00\\x00\\x01\\x00.\\x00|\\x00...ftyp(avif|hei[cx])"},
    {"a sound or video file",
     .pattern = "ID3[\\x02-\\x04]|OggS\\x00|fLaC[\\x00\\x80]|RIFF....(WAVE|AVI )|\\x00...ftyp|"
                "\\x1a\\x45\\xdf\\xa3"},
    {"a program", .pattern = "\\x7f\\x45LF|MZ\\x90\\x00"},
    {"text in UTF-16LE", .encoding = "UTF-16LE", .pattern = "([\\t\\n\\r -~]\\x00){4}"},
    {"text in UTF-16BE", .encoding = "UTF-16BE", .pattern = "(\\x00[\\t\\n\\r -~]){4}"},
};

/* All the patterns as one, with a group for each format. */
static gpointer compile_patterns(gpointer unused)
{
    g_autoptr(GString) pattern = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        g_string_append_printf(pattern, "%s((?n:%s))", i > 0 ? "|" : "", FORMATS[i].pattern);
    return g_regex_new(pattern->str, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_ANCHORED, 0, NULL);
}

const PskBinaryFormat *psk_binary_format_find(const char *start, gsize length)
{
    static GOnce once = G_ONCE_INIT;
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(g_once(&once, compile_patterns, NULL), start,
                            (gssize)MIN(length, SIGNATURE_BYTES), 0, 0, &match, NULL))
        return NULL;
    /* The count takes in the whole match, and the groups up to the last that matched. */
    return &FORMATS[g_match_info_get_match_count(match) - 2];
}

gboolean psk_is_office_part(const char *path)
{
    return g_regex_match_simple("^(\\[Content_Types]\\.xml$|(_rels|docProps|customXml|xl|"
                                "Configurations2)/|(word|ppt)/.*\\.(xml|rels)$|mimetype$)",
                                path, G_REGEX_RAW, 0);
}
