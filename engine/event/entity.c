#include "event/entity.h"

#include "base/data.h"
#include "base/map.h"
#include "event/spelling.h"

typedef struct {
    PskName name;
    PskTerm initials;
} FullName;

struct PskEntityReader {
    const PskAliases *aliases;
    const PskWordNet *wordnet;
    GHashTable *amount_words;
    PskMap *senses;          /* by head word */
    PskSpellings *spellings; /* of the day in hand */
    const PskReading *article;
    GArray *names; /* that article's FullNames */
    GArray *terms;
};

PskEntityReader *psk_entity_reader_new(const PskAliases *aliases, const PskWordNet *wordnet,
                                       GError **error)
{
    GHashTable *amount_words = psk_word_list_load("amounts.txt", error);
    if (!amount_words)
        return NULL;
    PskEntityReader *reader = g_new(PskEntityReader, 1);
    *reader = (PskEntityReader){aliases,
                                wordnet,
                                amount_words,
                                psk_map_new(sizeof(PskEntitySenses)),
                                psk_spellings_new(),
                                NULL,
                                g_array_new(FALSE, FALSE, sizeof(FullName)),
                                g_array_new(FALSE, FALSE, sizeof(PskTerm))};
    return reader;
}

void psk_entity_reader_free(PskEntityReader *reader)
{
    g_hash_table_unref(reader->amount_words);
    psk_map_free(reader->senses);
    psk_spellings_free(reader->spellings);
    g_array_unref(reader->names);
    g_array_unref(reader->terms);
    g_free(reader);
}

void psk_entity_reader_start_day(PskEntityReader *reader)
{
    psk_spellings_free(reader->spellings);
    reader->spellings = psk_spellings_new();
    reader->article = NULL;
}

static PskName read_name(PskEntityReader *reader, const char *text, PskSpan span)
{
    return psk_aliases_read(reader->aliases, text + span.start, psk_span_length(span),
                            reader->terms);
}

/* The capitals that begin the words, as a term. 0 for fewer than two. */
static PskTerm read_initials(PskEntityReader *reader, const char *text, PskSpan span)
{
    char letters[PSK_MOST_NAME_TERMS];
    guint length = 0;
    for (guint32 at = span.start; at < span.end && length < sizeof letters; at++)
        if (g_ascii_isupper(text[at]) &&
            (at == span.start || text[at - 1] == ' ' || text[at - 1] == '-'))
            letters[length++] = text[at];
    if (length < 2)
        return 0;
    PskName name = read_name(reader, letters, (PskSpan){0, length});
    return name.n_terms == 1 ? name.terms[0] : 0;
}

static void list_names(PskEntityReader *reader, const PskReading *reading)
{
    reader->article = reading;
    g_array_set_size(reader->names, 0);
    for (const PskPassage *passage = reading->passages;
         passage < reading->passages + reading->n_passages; passage++) {
        for (guint i = 0; i < passage->n_names; i++) {
            FullName name = {read_name(reader, passage->text, passage->names[i]),
                             read_initials(reader, passage->text, passage->names[i])};
            g_array_append_val(reader->names, name);
        }
    }
}

static gboolean is_short_for(const PskName *shorter, const PskName *longer)
{
    return psk_name_get_last(shorter) == psk_name_get_last(longer) &&
           psk_name_contains(longer, shorter);
}

/* Where the article has two different longer names, the short one is left as it is. */
static void find_full_name(const PskEntityReader *reader, PskEntity *entity)
{
    const FullName *found = NULL;
    for (guint i = 0; i < reader->names->len; i++) {
        const FullName *other = &g_array_index(reader->names, FullName, i);
        if (other->name.n_terms <= entity->name.n_terms ||
            !(is_short_for(&entity->name, &other->name) ||
              psk_name_is_acronym(&entity->name, other->initials)))
            continue;
        if (!found || psk_name_contains(&found->name, &other->name))
            found = other;
        else if (!psk_name_contains(&other->name, &found->name))
            return;
    }
    if (found) {
        entity->full_name = found->name;
        entity->initials = found->initials;
    }
}

/* "composer" in both "the composer Ada Okonta" and "Ada Okonta, a composer of operas". */
static void find_descriptions(PskEntityReader *reader, const char *text,
                              const PskArgument *argument, PskEntity *entity)
{
    static const char *const endings[] = {",",      " of ",  " who", " which ",
                                          " that ", " and ", " in ", " for "};
    if (argument->whole.start < argument->core.start) {
        PskName before =
            read_name(reader, text, (PskSpan){argument->whole.start, argument->core.start});
        entity->descriptions[0] = psk_name_get_last(&before);
    }
    PskSpan after = {argument->core.end + 1, argument->whole.end};
    if (after.start >= after.end || text[argument->core.end] != ',')
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        const char *ending = g_strstr_len(text + after.start, psk_span_length(after), endings[i]);
        after.end = ending ? (guint32)(ending - text) : after.end;
    }
    PskName apposition = read_name(reader, text, after);
    entity->descriptions[1] = psk_name_get_last(&apposition);
}

PskEntity psk_entity_read(PskEntityReader *reader, const PskPassage *sentence,
                          const PskArgument *argument)
{
    const char *text = sentence->text;
    PskEntity entity = {.kind = argument->kind, .name = read_name(reader, text, argument->core)};
    for (guint i = 0; i < reader->terms->len; i++)
        entity.literal = psk_hash_join(entity.literal, g_array_index(reader->terms, PskTerm, i));
    const PskMergedNames *merged = psk_aliases_find_merged(reader->aliases, &entity.name);
    if (merged)
        entity.literal = merged->literal;
    entity.full_name = entity.name;
    PskName head = read_name(reader, text, argument->head);
    entity.head = psk_name_get_last(&head);
    if (entity.kind == PSK_ARGUMENT_NAME || !psk_name_has(&entity.name, entity.head))
        entity.head = psk_name_get_last(&entity.name);

    if (entity.kind == PSK_ARGUMENT_NAME) {
        if (reader->article != sentence->article)
            list_names(reader, sentence->article);
        entity.initials = read_initials(reader, text, argument->core);
        find_full_name(reader, &entity);
        find_descriptions(reader, text, argument, &entity);
        merged = merged ? merged : psk_aliases_find_merged(reader->aliases, &entity.full_name);
    } else if (entity.kind != PSK_ARGUMENT_TIME) {
        guint32 start = entity.kind == PSK_ARGUMENT_AMOUNT
                            ? argument->core.start
                            : MIN(argument->whole.start, argument->core.start);
        entity.amount =
            psk_amount_read(reader->amount_words, text + start, argument->core.end - start);
    }
    entity.chosen_name = merged ? merged->chosen : NULL;
    return entity;
}

static PskEntitySenses look_up_senses(const PskWordNet *wordnet, const char *word)
{
    PskEntitySenses senses;
    senses.n = psk_wordnet_find_synsets(wordnet, PSK_WORDNET_NOUN, word, senses.synsets,
                                        PSK_MOST_ENTITY_SENSES);
    g_auto(GStrv) bases =
        senses.n ? NULL : psk_wordnet_dup_base_forms(wordnet, PSK_WORDNET_NOUN, word);
    return bases && bases[0] ? look_up_senses(wordnet, bases[0]) : senses;
}

void psk_entity_add_variants(PskEntityReader *reader, const PskPassage *sentence,
                             const PskArgument *argument, PskEntity *entity)
{
    entity->spelling =
        psk_spellings_settle(reader->spellings, sentence->text + argument->core.start,
                             psk_span_length(argument->core), entity->literal);
    if (entity->kind != PSK_ARGUMENT_COMMON)
        return;
    guint64 key = psk_span_hash_folded(argument->head, sentence->text);
    gboolean is_new = psk_map_add(reader->senses, key);
    PskEntitySenses *senses = psk_map_get(reader->senses, key);
    if (is_new) {
        g_autofree char *word = psk_span_dup(argument->head, sentence->text);
        *senses = look_up_senses(reader->wordnet, word);
    }
    entity->senses = *senses;
}

guint psk_entity_get_specificity(const PskEntity *entity)
{
    if (entity->kind == PSK_ARGUMENT_NAME)
        return 2;
    if (entity->amount.value != 0)
        return entity->amount.value >= PSK_LEAST_TELLING_COUNT || entity->amount.unit;
    return entity->name.n_terms > 1;
}
