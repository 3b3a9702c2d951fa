#include "evaluate/extraction/carb.h"

#include "base/error.h"
#include "core/template.h"
#include "extract/detokenizer.h"
#include "ingest/lines.h"

enum { RELATION, FIRST_ARGUMENT, OTHER_ARGUMENTS, N_PARTS };

typedef struct {
    GStrv words[N_PARTS];
    gboolean is_speech; /* the arguments of "said" may come in either order */
    double confidence;
} Tuple;

typedef struct {
    GArray *gold;
    GArray *found;
} Item;

struct PskCarb {
    GPtrArray *sentences; /* in the file's order */
    GHashTable *items;    /* by sentence */
    GArray *thresholds;
};

typedef struct {
    double precision;
    double recall;
} Match;

static void clear_tuple(gpointer tuple)
{
    for (guint i = 0; i < N_PARTS; i++)
        g_strfreev(((Tuple *)tuple)->words[i]);
}

static void free_item(gpointer data)
{
    Item *item = data;
    g_array_unref(item->gold);
    g_array_unref(item->found);
    g_free(item);
}

static GStrv split_words(const char *text)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++)
        if (**word)
            g_strv_builder_add(builder, *word);
    return g_strv_builder_end(builder);
}

static void add_tuple(GArray *tuples, const char *relation, const char *first, const char *others,
                      double confidence)
{
    Tuple tuple = {{split_words(relation), split_words(first), split_words(others)},
                   g_regex_match_simple("said|says|told|added|adds", relation, 0, 0),
                   confidence};
    g_array_append_val(tuples, tuple);
}

static Item *ensure_item(PskCarb *carb, const char *sentence)
{
    Item *item = g_hash_table_lookup(carb->items, sentence);
    if (item)
        return item;
    item = g_new(Item, 1);
    *item =
        (Item){g_array_new(FALSE, FALSE, sizeof(Tuple)), g_array_new(FALSE, FALSE, sizeof(Tuple))};
    g_array_set_clear_func(item->gold, clear_tuple);
    g_array_set_clear_func(item->found, clear_tuple);
    char *key = g_strdup(sentence);
    g_ptr_array_add(carb->sentences, key);
    g_hash_table_insert(carb->items, key, item);
    return item;
}

/* A field marked "C: " is the context of a tuple, which is not scored. */
static gboolean add_gold(char *line, gpointer user_data, GError **error)
{
    PskCarb *carb = user_data;
    g_auto(GStrv) fields = g_strsplit(g_strstrip(line), "\t", -1);
    if (!g_utf8_validate(line, -1, NULL) || g_strv_length(fields) < 2)
        return psk_fail(
            error, PSK_ERROR_INPUT,
            "expected a sentence, a relation and its arguments, in UTF-8 with tabs between");
    const char *first = NULL;
    g_autoptr(GString) others = g_string_new(NULL);
    for (char **field = fields + 2; *field; field++) {
        if (strstr(*field, "C: "))
            continue;
        if (first)
            g_string_append_printf(others, " %s", *field);
        first = first ? first : *field;
    }
    add_tuple(ensure_item(carb, g_strstrip(fields[0]))->gold, fields[1], first ? first : "",
              others->str, 1);
    return TRUE;
}

static gboolean read_gold(PskCarb *carb, const char *path, GError **error)
{
    return psk_for_each_line(path, add_gold, carb, error) &&
           (carb->sentences->len > 0 ||
            psk_fail(error, PSK_ERROR_INPUT, "%s: it holds no tuples", path));
}

PskCarb *psk_carb_load(const char *path, GError **error)
{
    g_autoptr(PskCarb) carb = g_new(PskCarb, 1);
    carb->sentences = g_ptr_array_new_with_free_func(g_free);
    carb->items = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_item);
    carb->thresholds = g_array_new(FALSE, FALSE, sizeof(double));
    return read_gold(carb, path, error) ? g_steal_pointer(&carb) : NULL;
}

void psk_carb_free(PskCarb *carb)
{
    g_hash_table_unref(carb->items);
    g_ptr_array_unref(carb->sentences);
    g_array_unref(carb->thresholds);
    g_free(carb);
}

void psk_carb_add(PskCarb *carb, const char *sentence, const char *relation, const char *arg0,
                  const char *arg1, double confidence)
{
    Item *item = g_hash_table_lookup(carb->items, sentence);
    if (!item)
        return;
    add_tuple(item->found, relation, arg0, arg1, confidence);
    for (guint i = 0; i < carb->thresholds->len; i++)
        if (g_array_index(carb->thresholds, double, i) == confidence)
            return;
    g_array_append_val(carb->thresholds, confidence);
}

/* The gold tuples have the sentence's own spacing, which the passage's text may lack. */
static void add_proposition(PskCarb *carb, const char *sentence, const char *text,
                            const PskProposition *proposition)
{
    g_autofree char *relation = psk_template_fill(proposition->surface, "", "");
    g_autofree char *arg0 = psk_span_dup(
        psk_detokenized_span_find(proposition->args[0].whole, text, sentence), sentence);
    g_autofree char *arg1 = psk_span_dup(
        psk_detokenized_span_find(proposition->args[1].whole, text, sentence), sentence);
    psk_carb_add(carb, sentence, relation, arg0, arg1, proposition->confidence);
}

void psk_carb_add_reading(PskCarb *carb, const PskReader *reader)
{
    g_autoptr(PskReaderScratch) scratch = psk_reader_scratch_new(reader);
    g_autoptr(PskArena) arena = psk_arena_new();
    guint n = carb->sentences->len;
    PskPassage *passages = psk_arena_array(arena, PskPassage, n);
    psk_reader_read_lines(reader, scratch, (const char *const *)carb->sentences->pdata, n, arena,
                          passages);
    for (guint i = 0; i < n; i++)
        for (guint j = 0; j < passages[i].n_propositions; j++)
            if (!(passages[i].propositions[j].flags & PSK_PROPOSITION_OVERRULED) &&
                psk_predicate_is_binary_verb(passages[i].propositions[j].predicate))
                add_proposition(carb, carb->sentences->pdata[i], passages[i].text,
                                &passages[i].propositions[j]);
}

static guint count_word(GStrv words, const char *word, guint n)
{
    guint count = 0;
    for (guint i = 0; i < n && words[i]; i++)
        count += g_str_equal(words[i], word);
    return count;
}

/* The size of the intersection of two bags of words. */
static guint count_shared(GStrv gold, GStrv found)
{
    guint shared = 0;
    for (guint i = 0; gold[i]; i++)
        shared += count_word(gold, gold[i], i) < count_word(found, gold[i], G_MAXUINT);
    return shared;
}

static Match match_parts(const Tuple *gold, GStrv const found[N_PARTS])
{
    guint shared = 0;
    guint n_gold = 0;
    guint n_found = 0;
    for (guint part = 0; part < N_PARTS; part++) {
        if (part != RELATION && !gold->words[part][0])
            continue;
        shared += count_shared(gold->words[part], found[part]);
        if (shared == 0)
            return (Match){0, 0};
        n_gold += g_strv_length(gold->words[part]);
        n_found += g_strv_length(found[part]);
    }
    return (Match){(double)shared / n_found, (double)shared / n_gold};
}

static Match match_tuples(const Tuple *gold, const Tuple *found)
{
    Match straight = match_parts(gold, found->words);
    if (!gold->is_speech)
        return straight;
    Match crossed =
        match_parts(gold, (GStrv[]){found->words[RELATION], found->words[OTHER_ARGUMENTS],
                                    found->words[FIRST_ARGUMENT]});
    gboolean is_better =
        crossed.precision > straight.precision ||
        (crossed.precision == straight.precision && crossed.recall > straight.recall);
    return is_better ? crossed : straight;
}

/* Takes the best cell of a table, strikes out its row and column, and so on. */
static double sum_greedily(double *table, guint n_rows, guint n_columns)
{
    double sum = 0;
    for (guint step = 0; step < MIN(n_rows, n_columns); step++) {
        guint best = 0;
        for (guint cell = 1; cell < n_rows * n_columns; cell++)
            best = table[cell] > table[best] ? cell : best;
        sum += table[best];
        for (guint cell = 0; cell < n_rows * n_columns; cell++)
            if (cell / n_columns == best / n_columns || cell % n_columns == best % n_columns)
                table[cell] = 0;
    }
    return sum;
}

/* Adds to the sums that `score` holds in place of its precision and recall. */
static void score_item(const Item *item, double threshold, PskCarbScore *score)
{
    guint n_found = item->found->len;
    g_autofree double *precisions = g_new0(double, item->gold->len *n_found + 1);
    for (guint i = 0; i < item->gold->len; i++) {
        double recall = 0;
        for (guint j = 0; j < n_found; j++) {
            const Tuple *found = &g_array_index(item->found, Tuple, j);
            if (found->confidence < threshold)
                continue;
            Match match = match_tuples(&g_array_index(item->gold, Tuple, i), found);
            precisions[i * n_found + j] = match.precision;
            recall = MAX(recall, match.recall);
            score->n_extractions += i == 0;
        }
        score->recall += recall;
    }
    score->precision += sum_greedily(precisions, item->gold->len, n_found);
    score->n_gold += item->gold->len;
}

static PskCarbScore score_at(const PskCarb *carb, double threshold)
{
    PskCarbScore score = {.n_sentences = carb->sentences->len};
    for (guint i = 0; i < carb->sentences->len; i++)
        score_item(g_hash_table_lookup(carb->items, carb->sentences->pdata[i]), threshold, &score);
    score.precision /= MAX(score.n_extractions, 1);
    score.recall /= score.n_gold;
    if (score.recall > 0)
        score.f1 = 2 * score.precision * score.recall / (score.precision + score.recall);
    return score;
}

PskCarbScore psk_carb_score(const PskCarb *carb)
{
    PskCarbScore best = score_at(carb, -G_MAXDOUBLE);
    for (guint i = 0; i < carb->thresholds->len; i++) {
        PskCarbScore score = score_at(carb, g_array_index(carb->thresholds, double, i));
        best = score.f1 > best.f1 ? score : best;
    }
    return best;
}
