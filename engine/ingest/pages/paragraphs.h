/* The paragraphs of prose on a page, in the order of reading and grouped by their markup.
 *
 * As in Boilerpipe (Kohlschütter et al., 2010), prose is told from boilerplate by shallow features:
 * length, few links, the end of a sentence. We then use what templates give away. The paragraphs of
 * a body all hang from the page by the same chain of tags, so each chain is a group. Prose weighs
 * less above the headline, in teasers for other articles, and inside parts whose tag or class says
 * that they are boilerplate (data/words/pages.txt). */
#pragma once

#include "ingest/pages/page-words.h"

typedef struct {
    guint64 key;
    guint n_paragraphs;
    double weight;
} PskParagraphGroup;

typedef struct {
    char *text;
    const xmlNode *element;
    const PskParagraphGroup *group;
    guint n_boilerplate; /* among the ancestors that do not hold the headline too */
    gboolean in_standfirst, follows_headline, follows_byline, is_teaser;
} PskParagraph;

typedef struct {
    GArray *all; /* of PskParagraph */
    GHashTable *groups;
    guint n_teasers; /* headings that are links to other pages */
} PskParagraphs;

/* Fills `found`. `headline` may be NULL. */
void psk_paragraphs_find(PskParagraphs *found, const xmlNode *root, const xmlNode *headline,
                         const PskPageWords *words);
void psk_paragraphs_clear(PskParagraphs *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskParagraphs, psk_paragraphs_clear)

/* Whether it stands alone in a small box after a picture, as a caption does. */
gboolean psk_paragraph_follows_picture(const PskParagraph *paragraph, const xmlNode *headline);

/* Whether all its words are in italics. */
gboolean psk_paragraph_is_italic(const PskParagraph *paragraph);

gboolean psk_text_ends_sentence(const char *text);

/* Whether valid UTF-8 is as long as a sentence and ends as one, or is far longer. */
gboolean psk_text_is_prose(const char *text);
