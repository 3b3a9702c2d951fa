#include "lexicon/compare/words.h"

#include "base/data.h"
#include "extract/clean.h"

#include <math.h>

enum { MOST_CACHED_TYPES = 200000 };
static const double UNSEEN_COUNT = 4;
static const float NUMBER_WEIGHT = 0.6F;

struct PskWordReader {
    const PskWordResources *resources;
    PskEntityReader *entities;
    PskMap *types; /* -> PskWordType *, by the form as it is written */
    PskArena *arena;
    GArray *terms;
    GArray *words;
};

static PskMap *load_cues(GError **error)
{
    static const char *const names[] = {"filler",  "negation", "hedge",  "question",
                                        "listing", "date",     "mutual", "vague"};
    g_autoptr(GHashTable) lines = psk_word_list_load("compare.txt", error);
    if (!lines)
        return NULL;
    PskMap *cues = psk_map_new(sizeof(PskCues));
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *line = g_hash_table_lookup(lines, names[i]);
        g_auto(GStrv) words = g_strsplit(line ? line : "", " ", -1);
        for (char **word = words; *word; word++)
            *(PskCues *)psk_map_get(cues, psk_hash_string(*word)) |= 1 << i;
    }
    return cues;
}

PskWordResources *psk_word_resources_load(GError **error)
{
    PskWordResources *all = g_new0(PskWordResources, 1);
    all->vocabulary = psk_vocabulary_new(error);
    all->aliases = all->vocabulary ? psk_aliases_new(all->vocabulary, NULL, 0, error) : NULL;
    all->wordnet = all->aliases ? psk_wordnet_load(error) : NULL;
    all->amount_words = all->wordnet ? psk_word_list_load("amounts.txt", error) : NULL;
    all->counts = all->amount_words ? psk_word_list_load("headline-counts.txt", error) : NULL;
    all->word_table = all->counts ? psk_word_table_load(error) : NULL;
    all->cues = all->word_table ? load_cues(error) : NULL;
    if (all->cues)
        all->thesaurus = psk_thesaurus_new(all->wordnet);
    else
        g_clear_pointer(&all, psk_word_resources_free);
    return all;
}

void psk_word_resources_free(PskWordResources *resources)
{
    g_clear_pointer(&resources->thesaurus, psk_thesaurus_free);
    g_clear_pointer(&resources->cues, psk_map_free);
    g_clear_pointer(&resources->word_table, psk_word_table_free);
    g_clear_pointer(&resources->counts, g_hash_table_unref);
    g_clear_pointer(&resources->amount_words, g_hash_table_unref);
    g_clear_pointer(&resources->wordnet, psk_wordnet_free);
    g_clear_pointer(&resources->aliases, psk_aliases_free);
    g_clear_pointer(&resources->vocabulary, psk_vocabulary_free);
    g_free(resources);
}

PskWordReader *psk_word_reader_new(const PskWordResources *resources, GError **error)
{
    PskEntityReader *entities =
        psk_entity_reader_new(resources->aliases, resources->wordnet, error);
    if (!entities)
        return NULL;
    PskWordReader *reader = g_new(PskWordReader, 1);
    *reader = (PskWordReader){resources,
                              entities,
                              psk_map_new(sizeof(PskWordType *)),
                              psk_arena_new(),
                              g_array_new(FALSE, FALSE, sizeof(PskTerm)),
                              g_array_new(FALSE, FALSE, sizeof(PskWord))};
    return reader;
}

void psk_word_reader_free(PskWordReader *reader)
{
    psk_entity_reader_free(reader->entities);
    psk_map_free(reader->types);
    psk_arena_free(reader->arena);
    g_array_unref(reader->terms);
    g_array_unref(reader->words);
    g_free(reader);
}

void psk_word_reader_start_batch(PskWordReader *reader)
{
    psk_entity_reader_start_day(reader->entities);
    if (psk_map_get_size(reader->types) < MOST_CACHED_TYPES)
        return;
    psk_map_free(reader->types);
    psk_arena_free(reader->arena);
    reader->types = psk_map_new(sizeof(PskWordType *));
    reader->arena = psk_arena_new();
}

/* A verb is first taken for an inflection, since "found" and "fell" are seldom lemmas. */
static const char *find_lemma(PskWordReader *reader, PskWordNetClass class, const char *form)
{
    const PskWordNet *wordnet = reader->resources->wordnet;
    g_auto(GStrv) bases = psk_wordnet_dup_base_forms(wordnet, class, form);
    gboolean is_lemma = (!bases[0] || (class != PSK_WORDNET_VERB && !g_str_has_suffix(form, "s")) ||
                         g_str_has_suffix(form, "ss")) &&
                        psk_wordnet_knows(wordnet, class, form);
    return is_lemma ? form : bases[0] ? psk_arena_string(reader->arena, bases[0], -1) : NULL;
}

static double get_count(const PskWordReader *reader, const char *word)
{
    const char *count = word ? g_hash_table_lookup(reader->resources->counts, word) : NULL;
    return UNSEEN_COUNT + (count ? MAX(0, g_ascii_strtod(count, NULL)) : 0);
}

static void look_up_lemmas(PskWordReader *reader, PskWordType *type)
{
    const char *noun = find_lemma(reader, PSK_WORDNET_NOUN, type->form);
    const char *verb = find_lemma(reader, PSK_WORDNET_VERB, type->form);
    if (!noun && !verb)
        noun = find_lemma(reader, PSK_WORDNET_ADJECTIVE, type->form);
    type->is_known = noun || verb;
    type->lemmas[PSK_WORDNET_NOUN] = type->is_known ? noun : type->form;
    type->lemmas[PSK_WORDNET_VERB] = verb;
    double count = get_count(reader, type->form);
    for (int i = 0; i < PSK_N_LEMMAS; i++) {
        type->keys[i] = type->lemmas[i] ? psk_hash_string(type->lemmas[i]) : 0;
        count = MAX(count, get_count(reader, type->lemmas[i]));
    }
    double total = get_count(reader, "*") + 1;
    type->weight = (float)(log(total / count) / log(total / UNSEEN_COUNT));
}

static PskWordType *make_type(PskWordReader *reader, const char *written, gsize length)
{
    const PskWordResources *resources = reader->resources;
    PskWordType *type = psk_arena_array(reader->arena, PskWordType, 1);
    g_autofree char *lower = g_utf8_strdown(written, (gssize)length);
    gboolean is_negated = g_str_has_suffix(lower, "n't") || g_str_has_suffix(lower, "n’t");
    /* What follows an apostrophe is a clitic, except in a name such as "O'Neill". */
    char *mark = strstr(lower, "’") ? strstr(lower, "’") : strchr(lower, '\'');
    if (mark && g_utf8_strlen(mark, -1) <= 3)
        *mark = '\0';
    type->form = psk_arena_string(reader->arena, is_negated ? "not" : lower, -1);
    g_array_set_size(reader->terms, 0);
    psk_terms_collect(resources->vocabulary, written, (gssize)length, reader->terms);
    type->is_stop_word = reader->terms->len == 0 || is_negated;
    PskName name = psk_aliases_read(resources->aliases, written, length, reader->terms);
    type->term = type->is_stop_word ? psk_hash_string(type->form) : psk_name_hash(&name);
    look_up_lemmas(reader, type);
    const PskCues *cues = psk_map_find(resources->cues, psk_hash_string(type->form));
    const PskCues *verb_cues = psk_map_find(resources->cues, type->keys[PSK_WORDNET_VERB]);
    /* In capitals, "WHO" asks nothing. */
    if (length < 2 || !g_ascii_isupper(written[1]) || type->is_stop_word || length > 3)
        type->cues = cues ? *cues : verb_cues ? *verb_cues : 0;
    return type;
}

static PskWordType *get_type(PskWordReader *reader, const char *text, PskSpan span)
{
    PskWordType **type =
        psk_map_get(reader->types, psk_hash_bytes(text + span.start, psk_span_length(span)));
    if (!*type)
        *type = make_type(reader, text + span.start, psk_span_length(span));
    return *type;
}

static gboolean is_alnum(const char *at)
{
    return (guchar)*at < 0x80 ? g_ascii_isalnum(*at) : g_unichar_isalnum(g_utf8_get_char(at));
}

/* Whether the mark is inside a word, as in "1,200", "U.S", "isn't" and "COVID-19". */
static gboolean is_inner_mark(const char *start, const char *at)
{
    const char *next = g_utf8_next_char(at);
    if (*at == ',' || *at == '.')
        return (g_ascii_isdigit(at[-1]) && g_ascii_isdigit(*next)) ||
               (*at == '.' && (at - 1 == start || at[-2] == '.') && g_ascii_isalpha(*next) &&
                !g_ascii_isalpha(next[1]));
    if (*at == '-')
        return g_ascii_isalpha(at[-1]) && g_ascii_isdigit(*next);
    return g_unichar_ismark(g_utf8_get_char(at)) ||
           ((*at == '\'' || g_str_has_prefix(at, "’")) && is_alnum(next));
}

static void add_word(PskWordReader *reader, const PskPassage *passage, PskSpan span)
{
    const char *text = passage->text;
    PskWord word = {get_type(reader, text, span), .span = span};
    word.weight =
        word.type->is_stop_word || word.type->cues & PSK_CUE_FILLER ? 0 : word.type->weight;
    for (guint i = 0; i < passage->n_names; i++)
        word.is_name |= psk_word_is_in(&word, passage->names[i]);
    const char *meaning = g_hash_table_lookup(reader->resources->amount_words, word.type->form);
    GArray *words = reader->words;
    if (meaning && words->len > 0 && (!g_ascii_isdigit(*meaning) || text[span.start - 1] == '-') &&
        g_array_index(words, PskWord, words->len - 1).amount.value != 0)
        return; /* the "million" of "3 million" */
    if (g_ascii_isdigit(text[span.start]) || (meaning && g_ascii_isdigit(*meaning))) {
        word.amount = psk_amount_read(reader->resources->amount_words, text + span.start,
                                      strlen(text + span.start));
        word.weight = NUMBER_WEIGHT;
    }
    g_array_append_val(words, word);
}

static void split_words(PskWordReader *reader, const PskPassage *passage)
{
    g_array_set_size(reader->words, 0);
    /* An outlet's name, a label or a link around the text is no part of what it says. */
    PskSubstr text = psk_clean_line(reader->resources->word_table, passage->text).text;
    for (const char *at = text.start; at < text.end;) {
        const char *start = at;
        while (at < text.end && (is_alnum(at) || (at > start && is_inner_mark(start, at))))
            at = g_utf8_next_char(at);
        if (at > start)
            add_word(reader, passage, (PskSpan){start - passage->text, at - passage->text});
        else
            at = g_utf8_next_char(at);
    }
    /* In a text of function words only, they are all that there is to compare. */
    float total = 0;
    for (guint i = 0; i < reader->words->len; i++)
        total += g_array_index(reader->words, PskWord, i).weight;
    for (guint i = 0; i < reader->words->len && total == 0; i++) {
        PskWord *word = &g_array_index(reader->words, PskWord, i);
        word->weight = word->type->weight;
    }
}

gboolean psk_word_has_lemma(const PskWord *word, const char *lemma)
{
    return g_str_equal(word->type->form, lemma) || g_strcmp0(word->type->lemmas[0], lemma) == 0 ||
           g_strcmp0(word->type->lemmas[1], lemma) == 0;
}

const PskWord *psk_text_find_neighbour(const PskText *text, const PskWord *word, int step)
{
    for (gssize i = word - text->words + step; i >= 0 && i < (gssize)text->n_words; i += step)
        if (text->words[i].weight > 0)
            return &text->words[i];
    return NULL;
}

const PskTextUnit *psk_text_find_statement(const PskText *text)
{
    const PskTextUnit *found = NULL;
    gboolean is_asserted = FALSE;
    for (guint i = 0; i < text->n_propositions && !is_asserted; i++) {
        const PskProposition *proposition = text->propositions[i].proposition;
        is_asserted = proposition->flags & PSK_PROPOSITION_ASSERTED &&
                      proposition->predicate->kind != PSK_PREDICATE_NOUN;
        found = is_asserted || !found ? &text->propositions[i] : found;
    }
    return found;
}

static PskWord *find_main_word(const PskText *text, const PskProposition *proposition)
{
    const PskPredicate *predicate = proposition->predicate;
    const char *lemma = psk_predicate_is(predicate, PSK_PREDICATE_LIGHT) && predicate->objects.n > 0
                            ? predicate->objects.items[predicate->objects.n - 1]
                            : predicate->head;
    PskWord *found = NULL;
    for (PskWord *word = text->words; word < text->words + text->n_words; word++)
        if (psk_word_has_lemma(word, lemma) && (!found || psk_word_is_in(word, proposition->span)))
            found = word;
    return found;
}

static PskWordType *find_phrasal_type(PskWordReader *reader, const PskPredicate *predicate)
{
    if (!*predicate->particle || predicate->kind != PSK_PREDICATE_VERB)
        return NULL;
    g_autofree char *lemma = g_strconcat(predicate->head, " ", predicate->particle, NULL);
    PskWordType *type = get_type(reader, lemma, (PskSpan){0, strlen(lemma)});
    return type->is_known ? type : NULL;
}

static void read_units(PskWordReader *reader, const PskPassage *passage, PskText *text)
{
    for (guint i = 0; i < passage->n_propositions; i++) {
        const PskProposition *proposition = &passage->propositions[i];
        if (proposition->flags & PSK_PROPOSITION_OVERRULED)
            continue;
        PskTextUnit *unit = &text->propositions[text->n_propositions++];
        *unit = (PskTextUnit){proposition, .main_word = find_main_word(text, proposition)};
        for (guint slot = 0; slot < proposition->predicate->n_slots; slot++)
            unit->entities[slot] =
                psk_entity_read(reader->entities, passage, &proposition->args[slot]);
        if (unit->main_word && !unit->main_word->proposition) {
            unit->main_word->proposition = proposition;
            unit->main_word->phrasal = find_phrasal_type(reader, proposition->predicate);
        }
    }
    for (guint i = 0; i < passage->n_names; i++) {
        PskSpan span = passage->names[i];
        PskArgument name = {PSK_ARGUMENT_NAME, span, span, span};
        text->names[text->n_names++] =
            (PskTextUnit){NULL, span, {psk_entity_read(reader->entities, passage, &name)}};
    }
}

PskText psk_word_reader_read(PskWordReader *reader, PskPassage *passage, PskArena *arena)
{
    PskReading *article = psk_arena_array(arena, PskReading, 1);
    *article = (PskReading){.passages = passage, .n_passages = 1};
    passage->article = article;
    split_words(reader, passage);
    PskText text = {
        .text = passage->text,
        .words = psk_arena_copy(arena, reader->words->data, sizeof(PskWord) * reader->words->len),
        .n_words = reader->words->len,
        .propositions = psk_arena_array(arena, PskTextUnit, passage->n_propositions),
        .names = psk_arena_array(arena, PskTextUnit, passage->n_names),
    };
    read_units(reader, passage, &text);
    return text;
}
