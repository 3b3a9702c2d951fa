#include "text/parser.h"

#include "base/arena.h"
#include "base/data.h"
#include "base/error.h"
#include "base/order.h"
#include "text/batch-parser.h"

enum { MOST = PSK_PARSER_MOST_TOKENS };

struct PskParser {
    const PskKernel *kernel;
    PskParserModel *model;
    PskWordNet *wordnet;
    PskEncoder *encoder;
    PskLemmatizer *lemmatizer;
};

struct PskParserScratch {
    PskWordCache *words;
    PskTreeCache *trees;
    PskBatchParser *batch_parser;
};

/* A piece, with its place in a sentence. */
typedef struct {
    PskPiece piece;
    guint64 hash; /* of all that its result depends on */
    PskSentence *sentence;
    guint first;
    float *confidences;
} Job;

static const PskKernel *choose_kernel(GError **error)
{
    const char *name = g_getenv("PARASPIKE_KERNEL");
    const PskKernel *kernel = psk_kernel_find(name && *name ? name : NULL);
    if (kernel)
        return kernel;
    g_autoptr(GString) usable = g_string_new(NULL);
    for (const PskKernel *const *other = psk_kernels; *other; other++)
        if (psk_kernel_find((*other)->name))
            g_string_append_printf(usable, "%s%s", usable->len ? ", " : "", (*other)->name);
    psk_fail(error, PSK_ERROR_INPUT, "PARASPIKE_KERNEL must be one that this processor has: %s",
             usable->str);
    return NULL;
}

PskParser *psk_parser_load(const char *path, GError **error)
{
    g_autofree char *shipped = psk_data_dup_path("models/parser.model");
    const PskKernel *kernel = choose_kernel(error);
    g_autoptr(PskParserModel) model =
        kernel ? psk_parser_model_load(path ? path : shipped, error) : NULL;
    PskWordNet *wordnet = model ? psk_wordnet_load(error) : NULL;
    if (!wordnet)
        return NULL;
    PskParser *parser = g_new0(PskParser, 1);
    parser->kernel = kernel;
    parser->wordnet = wordnet;
    parser->encoder = psk_encoder_new(kernel, &model->weights);
    parser->lemmatizer = psk_lemmatizer_new(wordnet, model->lemmas);
    parser->model = g_steal_pointer(&model);
    return parser;
}

void psk_parser_free(PskParser *parser)
{
    psk_lemmatizer_free(parser->lemmatizer);
    psk_encoder_free(parser->encoder);
    psk_wordnet_free(parser->wordnet);
    psk_parser_model_free(parser->model);
    g_free(parser);
}

const PskWordNet *psk_parser_get_wordnet(const PskParser *parser)
{
    return parser->wordnet;
}

guint64 psk_parser_get_stamp(const PskParser *parser)
{
    return parser->model->stamp;
}

PskParserScratch *psk_parser_scratch_new(const PskParser *parser)
{
    PskParserScratch *scratch = g_new(PskParserScratch, 1);
    scratch->words =
        psk_word_cache_new(parser->model, parser->encoder, parser->wordnet, parser->lemmatizer);
    scratch->trees = psk_tree_cache_new();
    scratch->batch_parser =
        psk_batch_parser_new(parser->kernel, parser->model, parser->encoder, scratch->words);
    return scratch;
}

void psk_parser_scratch_free(PskParserScratch *scratch)
{
    psk_batch_parser_free(scratch->batch_parser);
    psk_tree_cache_free(scratch->trees);
    psk_word_cache_free(scratch->words);
    g_free(scratch);
}

static Job make_job(PskSentence *sentence, guint first, float *confidences, PskArena *arena)
{
    guint n = MIN(MOST, sentence->n_tokens - first);
    PskWordKey *keys = psk_arena_array(arena, PskWordKey, n);
    psk_find_word_keys(sentence, first, n, keys);
    guint64 hash = confidences != NULL;
    for (guint i = 0; i < n; i++)
        hash = psk_hash_join(hash, psk_word_key_hash(&keys[i]));
    return (Job){{keys, (int)n, confidences != NULL},
                 hash,
                 sentence,
                 first,
                 confidences ? confidences + first : NULL};
}

static void set_tokens(PskParserScratch *scratch, const Job *job, const PskParsedWord *words)
{
    for (int i = 0; i < job->piece.length; i++) {
        PskToken *token = &job->sentence->tokens[job->first + i];
        token->upos = words[i].upos;
        token->xpos = words[i].xpos;
        token->dep = words[i].dep;
        token->head = words[i].head == i ? PSK_NO_HEAD : (int)job->first + words[i].head;
        if (job->confidences)
            job->confidences[i] = words[i].confidence;
    }
    psk_word_cache_set_lemmas(scratch->words, job->sentence, job->first, job->piece.length,
                              job->piece.keys);
}

/* Equal pieces come together. */
static int compare_longest_first(gconstpointer first, gconstpointer second)
{
    const Job *a = *(const Job *const *)first, *b = *(const Job *const *)second;
    int order = b->piece.length - a->piece.length;
    return order ? order : PSK_COMPARE(a->hash, b->hash);
}

static void run_jobs(PskParserScratch *scratch, GPtrArray *jobs, PskArena *arena)
{
    g_ptr_array_sort(jobs, compare_longest_first);
    Job **all = (Job **)jobs->pdata;
    const PskPiece **pieces = psk_arena_array(arena, const PskPiece *, jobs->len);
    guint n_pieces = 0;
    for (guint i = 0; i < jobs->len; i++) {
        PskPiece *piece = &all[i]->piece;
        if (i > 0 && compare_longest_first(&all[i - 1], &all[i]) == 0) {
            piece->words = all[i - 1]->piece.words;
        } else {
            piece->words = psk_arena_array(arena, PskParsedWord, piece->length);
            pieces[n_pieces++] = piece;
        }
    }
    for (guint done = 0; done < n_pieces;)
        done += psk_batch_parser_parse(scratch->batch_parser, pieces + done, n_pieces - done);
    for (guint i = 0; i < jobs->len; i++) {
        set_tokens(scratch, all[i], all[i]->piece.words);
        psk_tree_cache_add(scratch->trees, all[i]->hash, all[i]->piece.words, all[i]->piece.length);
    }
}

static void join_pieces(PskSentence *sentence)
{
    int root = PSK_NO_HEAD;
    for (guint i = 0; i < sentence->n_tokens; i++) {
        PskToken *token = &sentence->tokens[i];
        if (token->head == PSK_NO_HEAD && root == PSK_NO_HEAD) {
            root = (int)i;
        } else if (token->head == PSK_NO_HEAD) {
            token->head = root;
            token->dep = PSK_DEP_PARATAXIS;
        }
    }
}

void psk_parser_parse(PskParserScratch *scratch, PskSentence **sentences, guint n,
                      float **confidences)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GPtrArray) jobs = g_ptr_array_sized_new(n);
    for (guint i = 0; i < n; i++) {
        for (guint first = 0; first < sentences[i]->n_tokens; first += MOST) {
            Job job = make_job(sentences[i], first, confidences ? confidences[i] : NULL, arena);
            const PskParsedWord *known =
                psk_tree_cache_find(scratch->trees, job.hash, job.piece.length);
            if (known)
                set_tokens(scratch, &job, known);
            else
                g_ptr_array_add(jobs, psk_arena_copy(arena, &job, sizeof job));
        }
    }
    run_jobs(scratch, jobs, arena);
    for (guint i = 0; i < n; i++)
        if (sentences[i]->n_tokens > MOST)
            join_pieces(sentences[i]);
}
