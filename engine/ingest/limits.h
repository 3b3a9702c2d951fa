/* What the readers refuse. Each lies far above real news, and docs/inputs.md and docs/formats.md
 * list them all. */
#pragma once

enum {
    PSK_MEGABYTE = 1024 * 1024,
    /* What is held in memory at once: a line, a row, a JSON value, a feed or a page. */
    PSK_MOST_RECORD_BYTES = 64 * PSK_MEGABYTE,
    PSK_MOST_FIELD_BYTES = PSK_MEGABYTE,
    PSK_MOST_COLUMNS = 16384,
    /* The XML of one row of a sheet or one paragraph of a document, and a workbook's strings. */
    PSK_MOST_ELEMENT_BYTES = 4 * PSK_MEGABYTE,
    PSK_MOST_SHARED_STRING_BYTES = 512 * PSK_MEGABYTE,
    PSK_MOST_RTF_DEPTH = 256,
    PSK_MOST_JSON_DEPTH = 64,
    PSK_MOST_JSON_VALUES = 4000000,
    PSK_MOST_ARCHIVE_DEPTH = 4,
    /* News shrinks 3 to 20 times. The ratio counts only once the allowance is used up. */
    PSK_MOST_EXPANSION = 200,
    PSK_EXPANSION_ALLOWANCE = 128 * PSK_MEGABYTE,
    PSK_MOST_DOWNLOAD_BYTES = 16 * PSK_MEGABYTE,
    PSK_MOST_REDIRECTS = 8,
};
