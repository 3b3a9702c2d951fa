/* Every block is an array of little-endian 32-bit words.
 *
 *   roster: articles, sources, outlets;
 *           for each article: its source, its outlet's number;
 *           for each outlet: its key's low and high half, its number of sources.
 *   shard:  terms; the terms, ascending; where each one's articles start, and where the last end;
 *           the articles.
 *
 * An article in another language has no terms, and is no part of the day's total. */
#include "story/index.h"

#include "base/hash.h"
#include "base/map.h"
#include "story/copies.h"
#include "story/term-weights.h"

enum { ROSTER_ARTICLES, ROSTER_SOURCES, ROSTER_OUTLETS, ROSTER_HEADER };
enum { ARTICLE_SOURCE, ARTICLE_OUTLET, ARTICLE_WORDS };
enum { OUTLET_LOW, OUTLET_HIGH, OUTLET_SOURCES, OUTLET_WORDS };

typedef struct {
    const guint32 *words;
    gsize length;
} Block;

static Block open_block(GBytes *bytes)
{
    gsize size = 0;
    const guint32 *words = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    return (Block){words, size / sizeof(guint32)};
}

/* 0 past the end. */
static guint32 word_at(Block block, gsize position)
{
    return position < block.length ? GUINT32_FROM_LE(block.words[position]) : 0;
}

static GBytes *close_block(guint32 *words, gsize length)
{
    for (gsize i = 0; i < length; i++)
        words[i] = GUINT32_TO_LE(words[i]);
    return g_bytes_new_take(words, length * sizeof(guint32));
}

static GBytes *make_roster(const PskReading *readings, guint n)
{
    g_autofree const PskReading **list = g_new(const PskReading *, n);
    g_autofree guint *sources = g_new(guint, n);
    for (guint i = 0; i < n; i++)
        list[i] = &readings[i];
    psk_copies_group(list, n, FALSE, sources);

    guint32 *words = g_new0(guint32, ROSTER_HEADER + (gsize)n * (ARTICLE_WORDS + OUTLET_WORDS));
    guint32 *outlets = words + ROSTER_HEADER + (gsize)n * ARTICLE_WORDS;
    g_autoptr(PskMap) numbers = psk_map_new(sizeof(guint));
    g_autoptr(PskMap) seen = psk_map_new(0);
    words[ROSTER_ARTICLES] = n;
    for (guint i = 0; i < n; i++) {
        guint *number = psk_map_get(numbers, readings[i].outlet_key);
        if (*number == 0)
            *number = ++words[ROSTER_OUTLETS];
        guint32 *article = words + ROSTER_HEADER + (gsize)i * ARTICLE_WORDS;
        article[ARTICLE_SOURCE] = sources[i];
        article[ARTICLE_OUTLET] = *number - 1;
        guint32 *outlet = outlets + (gsize)(*number - 1) * OUTLET_WORDS;
        outlet[OUTLET_LOW] = (guint32)readings[i].outlet_key;
        outlet[OUTLET_HIGH] = readings[i].outlet_key >> 32;
        if (readings[i].n_passages > 0) {
            outlet[OUTLET_SOURCES] += psk_map_add(seen, psk_hash_join(*number, sources[i]));
            words[ROSTER_SOURCES] += psk_map_add(seen, psk_hash_join(0, sources[i]));
        }
    }
    return close_block(words, outlets - words + (gsize)words[ROSTER_OUTLETS] * OUTLET_WORDS);
}

/* Lays out one shard, and turns each of its terms' counts into where the next article goes. */
static guint32 *start_shard(PskMap *counts, GArray *terms, gsize *length)
{
    psk_terms_make_set(terms);
    gsize n = terms->len;
    *length = 2 + 2 * n;
    for (guint i = 0; i < n; i++)
        *length += *(guint32 *)psk_map_find(counts, g_array_index(terms, PskTerm, i));
    guint32 *words = g_new(guint32, *length);
    words[0] = n;
    guint32 position = 2 + 2 * n;
    for (guint i = 0; i < n; i++) {
        words[1 + i] = g_array_index(terms, PskTerm, i);
        words[1 + n + i] = position;
        guint32 *count = psk_map_find(counts, words[1 + i]);
        position += *count;
        *count = words[1 + n + i];
    }
    words[1 + 2 * n] = position;
    return words;
}

static void make_shards(PskDayIndex *index, const PskReading *readings, guint n)
{
    g_autoptr(PskMap) counts = psk_map_new(sizeof(guint32));
    GArray *terms[PSK_INDEX_SHARDS];
    for (guint s = 0; s < PSK_INDEX_SHARDS; s++)
        terms[s] = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    for (guint d = 0; d < n; d++) {
        for (guint i = 0; i < readings[d].vector.n_terms; i++) {
            PskTerm term = readings[d].vector.terms[i];
            if ((*(guint32 *)psk_map_get(counts, term))++ == 0)
                g_array_append_val(terms[psk_term_get_shard(term)], term);
        }
    }
    guint32 *words[PSK_INDEX_SHARDS];
    gsize lengths[PSK_INDEX_SHARDS];
    for (guint s = 0; s < PSK_INDEX_SHARDS; s++) {
        words[s] = start_shard(counts, terms[s], &lengths[s]);
        g_array_unref(terms[s]);
    }
    for (guint d = 0; d < n; d++) {
        for (guint i = 0; i < readings[d].vector.n_terms; i++) {
            PskTerm term = readings[d].vector.terms[i];
            words[psk_term_get_shard(term)][(*(guint32 *)psk_map_find(counts, term))++] = d;
        }
    }
    for (guint s = 0; s < PSK_INDEX_SHARDS; s++)
        index->shards[s] = close_block(words[s], lengths[s]);
}

PskDayIndex *psk_day_index_new(const PskVocabulary *vocabulary, const PskDay *day)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    PskReading *readings = day->readings;
    psk_readings_weigh_terms(readings, day->n_readings, vocabulary, NULL, arena);
    PskDayIndex *index = g_new0(PskDayIndex, 1);
    index->date = day->date;
    index->roster = make_roster(readings, day->n_readings);
    make_shards(index, readings, day->n_readings);
    return index;
}

void psk_day_index_free(PskDayIndex *index)
{
    g_bytes_unref(index->roster);
    for (guint s = 0; s < PSK_INDEX_SHARDS; s++)
        g_bytes_unref(index->shards[s]);
    g_free(index);
}

/* The position of the first word that is not below `value`, among ascending words. It looks
 * outward from `guess` in doubling steps, so a good guess touches little memory. */
static gsize search(Block block, guint32 value, gsize guess)
{
    gsize low = MIN(guess, block.length);
    gsize high = low;
    for (gsize step = 1; low > 0 && word_at(block, low - 1) >= value; step *= 2) {
        high = low - 1;
        low -= MIN(step, low);
    }
    for (gsize step = 1; high < block.length && word_at(block, high) < value; step *= 2) {
        low = high + 1;
        high = MIN(high + step, block.length);
    }
    while (low < high) {
        gsize middle = (low + high) / 2;
        if (word_at(block, middle) < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Moves the start of the block up to `value`, and tells whether it is there. */
static gboolean advance_to(Block *block, guint32 value)
{
    gsize position = search(*block, value, 0);
    *block = (Block){block->words + position, block->length - position};
    return block->length > 0 && word_at(*block, 0) == value;
}

/* Terms are hashes, so they are spread evenly. */
static gsize guess_place(PskTerm term, gsize n_terms)
{
    return (guint64)term * n_terms >> 32;
}

void psk_day_index_prefetch(const PskDayIndex *index, const PskTerm *terms, guint n_terms)
{
    for (guint t = 0; t < n_terms; t++) {
        Block shard = open_block(index->shards[psk_term_get_shard(terms[t])]);
        gsize n = word_at(shard, 0);
        if (2 * n + 2 <= shard.length) {
            __builtin_prefetch(shard.words + 1 + guess_place(terms[t], n));
            __builtin_prefetch(shard.words + 1 + n + guess_place(terms[t], n));
        }
    }
}

static Block find_articles(const PskDayIndex *index, PskTerm term)
{
    Block shard = open_block(index->shards[psk_term_get_shard(term)]);
    gsize n = word_at(shard, 0);
    if (n >= shard.length)
        return (Block){NULL, 0};
    gsize at = search((Block){shard.words + 1, n}, term, guess_place(term, n));
    gsize start = word_at(shard, 1 + n + at);
    gsize end = word_at(shard, 2 + n + at);
    if (at == n || word_at(shard, 1 + at) != term || start >= end || end > shard.length)
        return (Block){NULL, 0};
    return (Block){shard.words + start, end - start};
}

void psk_day_index_find(const PskDayIndex *index, const PskTerm *terms, guint n_terms,
                        GArray *articles)
{
    g_array_set_size(articles, 0);
    if (n_terms == 0)
        return;
    g_autofree Block *lists = g_new(Block, n_terms);
    guint shortest = 0;
    for (guint t = 0; t < n_terms; t++) {
        lists[t] = find_articles(index, terms[t]);
        if (lists[t].length == 0)
            return;
        if (lists[t].length < lists[shortest].length)
            shortest = t;
    }
    guint32 n_articles = word_at(open_block(index->roster), ROSTER_ARTICLES);
    g_array_set_size(articles, lists[shortest].length);
    guint n_found = 0;
    for (gsize i = 0; i < lists[shortest].length; i++) {
        guint32 article = word_at(lists[shortest], i);
        guint t = 0;
        while (t < n_terms && (t == shortest || advance_to(&lists[t], article)))
            t++;
        if (t == n_terms && article < n_articles)
            g_array_index(articles, guint32, n_found++) = article;
    }
    g_array_set_size(articles, n_found);
}

/* Sets a bit, and tells whether it was clear. */
static gboolean mark(guint8 *bits, gsize bit)
{
    gboolean was_clear = !(bits[bit / 8] >> bit % 8 & 1);
    bits[bit / 8] |= 1 << bit % 8;
    return was_clear;
}

/* The outlet's number, or G_MAXUINT32. Sets `total` to its number of sources. */
static guint32 find_outlet(Block roster, guint64 key, guint *total)
{
    gsize first = ROSTER_HEADER + (gsize)word_at(roster, ROSTER_ARTICLES) * ARTICLE_WORDS;
    for (gsize at = first; at < roster.length; at += OUTLET_WORDS) {
        if (word_at(roster, at + OUTLET_LOW) == (guint32)key &&
            word_at(roster, at + OUTLET_HIGH) == key >> 32) {
            *total = word_at(roster, at + OUTLET_SOURCES);
            return (at - first) / OUTLET_WORDS;
        }
    }
    *total = 0;
    return G_MAXUINT32;
}

PskTally psk_day_index_count(const PskDayIndex *index, const GArray *articles, guint64 outlet)
{
    Block roster = open_block(index->roster);
    PskTally tally = {.total = word_at(roster, ROSTER_SOURCES)};
    guint32 only = outlet ? find_outlet(roster, outlet, &tally.total) : 0;
    if (articles->len == 0)
        return tally;

    gsize n = MIN(word_at(roster, ROSTER_ARTICLES), roster.length);
    g_autofree guint8 *seen = g_malloc0(2 * n / 8 + 1);
    for (guint i = 0; i < articles->len; i++) {
        gsize at = ROSTER_HEADER + (gsize)g_array_index(articles, guint32, i) * ARTICLE_WORDS;
        guint32 source = word_at(roster, at + ARTICLE_SOURCE);
        guint32 number = word_at(roster, at + ARTICLE_OUTLET);
        if (source < n && number < n && (!outlet || number == only) && mark(seen, source)) {
            tally.articles++;
            tally.outlets += mark(seen, n + number);
        }
    }
    return tally;
}

guint64 psk_day_index_get_outlet(const PskDayIndex *index, guint32 article)
{
    Block roster = open_block(index->roster);
    gsize number = word_at(roster, ROSTER_HEADER + (gsize)article * ARTICLE_WORDS + ARTICLE_OUTLET);
    gsize at = ROSTER_HEADER + (gsize)word_at(roster, ROSTER_ARTICLES) * ARTICLE_WORDS +
               number * OUTLET_WORDS;
    return (guint64)word_at(roster, at + OUTLET_HIGH) << 32 | word_at(roster, at + OUTLET_LOW);
}

void psk_day_index_drop_copies(const PskDayIndex *index, GArray *articles)
{
    Block roster = open_block(index->roster);
    gsize n = MIN(word_at(roster, ROSTER_ARTICLES), roster.length);
    g_autofree guint8 *seen = g_malloc0(n / 8 + 1);
    guint n_kept = 0;
    for (guint i = 0; i < articles->len; i++) {
        guint32 article = g_array_index(articles, guint32, i);
        guint32 source =
            word_at(roster, ROSTER_HEADER + (gsize)article * ARTICLE_WORDS + ARTICLE_SOURCE);
        if (source < n && mark(seen, source))
            g_array_index(articles, guint32, n_kept++) = article;
    }
    g_array_set_size(articles, n_kept);
}

PskTally psk_day_index_tally(const PskDayIndex *index, const PskTerm *terms, guint n_terms,
                             guint64 outlet)
{
    g_autoptr(GArray) articles = g_array_new(FALSE, FALSE, sizeof(guint32));
    psk_day_index_find(index, terms, n_terms, articles);
    return psk_day_index_count(index, articles, outlet);
}
