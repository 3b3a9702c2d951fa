/* Finds lines in one of WordNet's mapped files that are in order of their first fields. Fields end
 * at a space, and words match in any letter case, with a space for an underscore.
 *
 * Opening costs little, and a search is then binary. A file that is searched thousands of times
 * makes itself a hash table. Any number of threads may share one. */
#pragma once

#include <glib.h>

/* Bytes of a mapped file, which has no terminator. */
typedef struct {
    const char *start;
    const char *end;
} PskFileText;

typedef struct PskSortedFile PskSortedFile;

/* `text` is not empty, and must outlive the result. */
PskSortedFile *psk_sorted_file_new(PskFileText text);
void psk_sorted_file_free(PskSortedFile *file);

PskFileText psk_sorted_file_get_text(const PskSortedFile *file);

/* The file from the first line whose first field is not below the word. */
PskFileText psk_sorted_file_seek(const PskSortedFile *file, const char *word);

/* The file from the first line whose first field is the word. Empty if there is none. */
PskFileText psk_sorted_file_find(PskSortedFile *file, const char *word);

/* Like strcmp() on the field and the word. */
int psk_field_compare(PskFileText field, const char *word);

/* Cuts off and returns what comes before the next separator. */
static inline PskFileText psk_text_take_until(PskFileText *text, char separator)
{
    const char *found = memchr(text->start, separator, text->end - text->start);
    PskFileText taken = {text->start, found ? found : text->end};
    text->start = found ? found + 1 : text->end;
    return taken;
}

/* A field is too short for memchr() to pay. */
static inline PskFileText psk_text_take_field(PskFileText *line)
{
    PskFileText taken = {line->start, line->start};
    while (taken.end < line->end && *taken.end != ' ')
        taken.end++;
    line->start = taken.end + (taken.end < line->end);
    return taken;
}
