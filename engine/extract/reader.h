/* Articles in, readings out: cleaning, parsing and extraction.
 *
 * The reader takes an article's title and the first two sentences of its lead. A post has only a
 * text, whose first sentence counts as its title. A lead that repeats the title is skipped. Where
 * the article brings its own trees, they stand in for the parser's, and the first is the title.
 *
 * A reader and a day's context are read-only once made, so threads share them; each thread has its
 * own scratch. An article's reading depends on the article and the context alone. */
#pragma once

#include "base/arena.h"
#include "core/article.h"
#include "core/reading.h"
#include "extract/day-context.h"

typedef struct PskReader PskReader;
typedef struct PskParseQueue PskReaderScratch;

/* Loads the tokenizer, the parser and the word lists. */
PskReader *psk_reader_new(GError **error);
void psk_reader_free(PskReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskReader, psk_reader_free)

/* Changes with the model, the word lists and the code, so stored readings can be seen to be stale.
 */
guint64 psk_reader_get_stamp(const PskReader *reader);

PskReaderScratch *psk_reader_scratch_new(const PskReader *reader);
void psk_reader_scratch_free(PskReaderScratch *scratch); /* which may be NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskReaderScratch, psk_reader_scratch_free)

/* Fills `n` readings. All their memory is the arena's. */
void psk_reader_read(const PskReader *reader, PskReaderScratch *scratch,
                     const PskDayContext *context, PskArticle *const *articles, guint n,
                     PskArena *arena, PskReading *readings);

/* Reads texts that stand alone, each a headline, a lead or a post, to their end. A passage's text
 * is then the line itself, uncleaned, or the copy that extract/detokenizer.h made of it. */
void psk_reader_read_lines(const PskReader *reader, PskReaderScratch *scratch,
                           const char *const *lines, guint n, PskArena *arena,
                           PskPassage *passages);
