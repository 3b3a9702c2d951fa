/* Reads bytes as `import` would, into text that a table of cases can be compared with. */
#pragma once

#include "ingest/input.h"

typedef struct {
    GPtrArray *articles;
    GString *messages; /* notices and then the error, a line each */
    gboolean failed;
    guint64 n_skipped;
} Reading;

/* The input is named "in". `options` may be NULL. */
Reading *read_bytes(GBytes *bytes, const PskImportOptions *options);
Reading *read_text(const char *text, const PskImportOptions *options);
Reading *read_path(const char *path);
void reading_free(Reading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_free)

/* A line for each article, in the order of time: "2020-05-15T10:56:35Z|outlet|title|text". */
char *reading_describe(const Reading *reading);

typedef struct {
    const char *input;
    const char *articles; /* as reading_describe() gives them */
    const char *message;  /* a part of the messages; NULL if there must be none */
    gboolean fails;
    PskImportOptions options;
} ReadingCase;

void check_cases(const ReadingCase *cases, guint n_cases);

/* One case whose input is `bytes`; its `input` only names it. */
void check_bytes(GBytes *bytes, const ReadingCase *one);

typedef struct {
    const char *name;
    GBytes *contents;
} Member;

#define MEMBERS(...) ((const Member[]){__VA_ARGS__, {NULL}})

/* `format`, such as "raw" or "zip", and `filter`, which may be NULL, are libarchive's names. */
GBytes *pack(const char *format, const char *filter, const Member *members);

GBytes *bytes_of(const char *text);
