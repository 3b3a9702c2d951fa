#include "text/train/notation.h"

#include "base/error.h"
#include "text/lemmatizer.h"
#include "text/network.h"

enum { MOST_WORDS = PSK_PARSER_MOST_TOKENS, UNATTACHED = -2 };

typedef struct {
    const char *name;
    PskUpos upos;
    PskXpos xpos; /* NONE where the word decides */
} Mark;

static const Mark MARKS[] = {
    {"v", PSK_UPOS_VERB},
    {"d", PSK_UPOS_VERB, PSK_XPOS_VBD},
    {"e", PSK_UPOS_VERB, PSK_XPOS_VBN},
    {"b", PSK_UPOS_VERB, PSK_XPOS_VB},
    {"n", PSK_UPOS_NOUN},
    {"N", PSK_UPOS_PROPN, PSK_XPOS_NNP},
    {"a", PSK_UPOS_ADJ, PSK_XPOS_JJ},
    {"r", PSK_UPOS_ADV, PSK_XPOS_RB},
    {"p", PSK_UPOS_ADP, PSK_XPOS_RP},
    {"i", PSK_UPOS_ADP, PSK_XPOS_IN},
    {"c", PSK_UPOS_SCONJ, PSK_XPOS_IN},
    {"x", PSK_UPOS_AUX, PSK_XPOS_VBZ},
    {"w", PSK_UPOS_PRON, PSK_XPOS_WDT},
    {"$", PSK_UPOS_SYM, PSK_XPOS_CURRENCY},
    {"s", PSK_UPOS_PART, PSK_XPOS_POS},
    {"#", PSK_UPOS_NUM, PSK_XPOS_CD},
};

static const struct {
    const char *name;
    PskDep dep;
} SHORT_RELATIONS[] = {
    {"s", PSK_DEP_NSUBJ},        {"sp", PSK_DEP_NSUBJ_PASS}, {"o", PSK_DEP_OBJ},
    {"io", PSK_DEP_IOBJ},        {"l", PSK_DEP_OBL},         {"by", PSK_DEP_OBL_AGENT},
    {"t", PSK_DEP_OBL_UNMARKED}, {"m", PSK_DEP_NMOD},        {"g", PSK_DEP_NMOD_POSS},
    {"d", PSK_DEP_NMOD_DESC},    {"k", PSK_DEP_COMPOUND},    {"ap", PSK_DEP_APPOS},
    {"x", PSK_DEP_XCOMP},        {"c", PSK_DEP_CCOMP},       {"a", PSK_DEP_ADVCL},
    {"n", PSK_DEP_ACL},          {"rc", PSK_DEP_ACL_RELCL},  {"j", PSK_DEP_CONJ},
    {"p", PSK_DEP_PARATAXIS},    {"r", PSK_DEP_ADVMOD},
};

typedef struct {
    GHashTable *usual_tags; /* from a form to a PskWord that has its commonest tags */
    const PskWordNet *wordnet;
    PskLemmatizer *lemmatizer;
    PskArena *arena;
    const char *at;
    PskWord words[MOST_WORDS + 1]; /* a word without a form follows the last */
    int length;
} Reader;

/* Verbs are left out, since the notation marks them. So are first words, for their capitals. */
static GHashTable *find_usual_tags(const GArray *treebank)
{
    GHashTable *usual = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) highest = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < treebank->len; i++) {
        PskExample tree = g_array_index(treebank, PskExample, i);
        for (PskWord *word = tree.words + 1; word < tree.words + tree.length; word++) {
            if (word->upos == PSK_UPOS_VERB || word->upos == PSK_UPOS_X)
                continue;
            char *key = g_strdup_printf("%s %d %d", word->form, word->upos, word->xpos);
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1;
            g_hash_table_insert(counts, key, GUINT_TO_POINTER(count));
            if (count > GPOINTER_TO_UINT(g_hash_table_lookup(highest, word->form))) {
                g_hash_table_insert(highest, (char *)word->form, GUINT_TO_POINTER(count));
                g_hash_table_insert(usual, (char *)word->form, word);
            }
        }
    }
    return usual;
}

static void tag_noun(const Reader *reader, PskWord *word)
{
    g_autofree char *base = psk_lemmatizer_dup_lemma(reader->lemmatizer, word->form, PSK_XPOS_NNS);
    gboolean is_plural =
        g_ascii_strcasecmp(base, word->form) && !g_str_has_suffix(word->form, "us");
    word->upos = PSK_UPOS_NOUN;
    word->xpos = is_plural ? PSK_XPOS_NNS : PSK_XPOS_NN;
}

static void tag_verb(const Reader *reader, PskWord *word)
{
    if (psk_wordnet_knows(reader->wordnet, PSK_WORDNET_VERB, word->form))
        word->xpos = PSK_XPOS_VBP;
    else if (g_str_has_suffix(word->form, "s"))
        word->xpos = PSK_XPOS_VBZ;
    else if (g_str_has_suffix(word->form, "ing"))
        word->xpos = PSK_XPOS_VBG;
    else
        word->xpos = g_str_has_suffix(word->form, "ed") ? PSK_XPOS_VBN : PSK_XPOS_VBP;
}

static void tag_unmarked(const Reader *reader, PskWord *word)
{
    const char *form = word->form;
    const PskWord *usual = g_hash_table_lookup(reader->usual_tags, form);
    gboolean is_link = strstr(form, "://") != NULL;
    gboolean is_name = g_ascii_isupper(*form) || *form == '@' || *form == '#' || is_link;
    PskWord tags = {.upos = PSK_UPOS_PROPN, .xpos = is_link ? PSK_XPOS_ADD : PSK_XPOS_NNP};
    if (g_unichar_type(g_utf8_get_char(form)) == G_UNICODE_CURRENCY_SYMBOL)
        tags = (PskWord){.upos = PSK_UPOS_SYM, .xpos = PSK_XPOS_CURRENCY};
    else if (strspn(form, "0123456789.,") == strlen(form) && g_ascii_isdigit(*form))
        tags = (PskWord){.upos = PSK_UPOS_NUM, .xpos = PSK_XPOS_CD};
    else if (usual && (is_name == (usual->upos == PSK_UPOS_PROPN) || usual->upos == PSK_UPOS_ADJ ||
                       usual->upos == PSK_UPOS_PRON))
        tags = *usual;
    else if (!is_name && !psk_wordnet_knows(reader->wordnet, PSK_WORDNET_NOUN, form) &&
             psk_wordnet_knows(reader->wordnet, PSK_WORDNET_ADJECTIVE, form))
        tags = (PskWord){.upos = PSK_UPOS_ADJ, .xpos = PSK_XPOS_JJ};
    else if (!is_name)
        tags.upos = PSK_UPOS_NOUN;
    word->upos = tags.upos;
    word->xpos = tags.xpos;
    if (word->upos == PSK_UPOS_NOUN && word->xpos == PSK_XPOS_NNP)
        tag_noun(reader, word);
}

static gboolean tag_marked(const Reader *reader, PskWord *word, const char *name, GError **error)
{
    for (const Mark *mark = MARKS; mark < MARKS + G_N_ELEMENTS(MARKS); mark++) {
        if (!g_str_equal(mark->name, name))
            continue;
        word->upos = mark->upos;
        word->xpos = mark->xpos;
        if (!mark->xpos)
            (mark->upos == PSK_UPOS_VERB ? tag_verb : tag_noun)(reader, word);
        return TRUE;
    }
    return psk_fail(error, PSK_ERROR_INPUT, "there is no mark \"/%s\"", name);
}

/* Reads "word", "word/mark" or "First_Last", and says whether a star made it the head. */
static gboolean read_word(Reader *reader, gboolean *is_starred, GError **error)
{
    gsize length = strcspn(reader->at, " ()");
    *is_starred = reader->at[length - 1] == '*';
    char *rest = psk_arena_string(reader->arena, reader->at, (gssize)length - *is_starred);
    reader->at += length;
    char *mark = strstr(rest, "://") ? NULL : strchr(rest, '/');
    if (mark)
        *mark++ = '\0';
    int first = reader->length;
    gboolean is_name = strchr(rest, '_') != NULL;
    for (const char *form; (form = strsep(&rest, "_"));) {
        if (reader->length == MOST_WORDS || *form == '\0')
            return psk_fail(error, PSK_ERROR_INPUT, "a word is empty, or the line is too long");
        PskWord *word = &reader->words[reader->length++];
        *word = (PskWord){form,
                          form,
                          PSK_UPOS_PROPN,
                          PSK_XPOS_NNP,
                          word == &reader->words[first] ? UNATTACHED : first,
                          PSK_DEP_FLAT};
        if (mark && !tag_marked(reader, word, mark, error))
            return FALSE;
        if (!mark && !is_name)
            tag_unmarked(reader, word);
    }
    return TRUE;
}

static int rate_as_head(const PskWord *word)
{
    static const int ratings[PSK_N_UPOS] = {
        [PSK_UPOS_VERB] = 5, [PSK_UPOS_NOUN] = 5, [PSK_UPOS_PROPN] = 5, [PSK_UPOS_SYM] = 5,
        [PSK_UPOS_PRON] = 5, [PSK_UPOS_NUM] = 4,  [PSK_UPOS_ADJ] = 3,   [PSK_UPOS_ADV] = 2,
    };
    return MAX(ratings[word->upos], word->upos != PSK_UPOS_PUNCT);
}

static PskDep find_relation(const PskWord *word, const PskWord *head, gboolean is_passive)
{
    gboolean of_verb = head->upos == PSK_UPOS_VERB;
    switch (word->upos) {
    case PSK_UPOS_ADJ:
    case PSK_UPOS_VERB:
        return PSK_DEP_AMOD;
    case PSK_UPOS_ADP:
        return word->xpos == PSK_XPOS_RP ? PSK_DEP_COMPOUND_PRT
               : of_verb                 ? PSK_DEP_MARK
                                         : PSK_DEP_CASE;
    case PSK_UPOS_ADV:
        return PSK_DEP_ADVMOD;
    case PSK_UPOS_AUX:
        if (!g_str_equal(word->lemma, "be"))
            return PSK_DEP_AUX;
        return !of_verb ? PSK_DEP_COP : is_passive ? PSK_DEP_AUX_PASS : PSK_DEP_AUX;
    case PSK_UPOS_CCONJ:
        return PSK_DEP_CC;
    case PSK_UPOS_DET:
        return PSK_DEP_DET;
    case PSK_UPOS_NUM:
        return word > head && head->upos == PSK_UPOS_PROPN ? PSK_DEP_FLAT : PSK_DEP_NUMMOD;
    case PSK_UPOS_PART:
        return word->xpos == PSK_XPOS_POS  ? PSK_DEP_CASE
               : word->xpos == PSK_XPOS_TO ? PSK_DEP_MARK
                                           : PSK_DEP_ADVMOD;
    case PSK_UPOS_PRON:
        return PSK_DEP_NMOD_POSS;
    case PSK_UPOS_PUNCT:
        return PSK_DEP_PUNCT;
    case PSK_UPOS_SCONJ:
        return PSK_DEP_MARK;
    default:
        return PSK_DEP_COMPOUND;
    }
}

/* Settles the tags that depend on the head: "to" and "after" before a verb or before a noun. */
static void agree_with_head(Reader *reader, PskWord *word, PskWord *head, gboolean in_clause)
{
    const PskWord *usual = g_hash_table_lookup(reader->usual_tags, word->form);
    if (word->upos == PSK_UPOS_AUX && usual)
        word->lemma = g_str_equal(word->form, "'s") ? "be" : usual->lemma;
    gboolean is_to = g_str_equal(word->form, "to");
    if (head->xpos == PSK_XPOS_VBP && word < head && (is_to || word->upos == PSK_UPOS_AUX))
        head->xpos = PSK_XPOS_VB;
    gboolean before_be = is_to && word[1].form && g_str_equal(word[1].form, "be");
    if (is_to && (head->xpos == PSK_XPOS_VB || before_be)) {
        word->upos = PSK_UPOS_PART;
        word->xpos = PSK_XPOS_TO;
    } else if ((is_to || word->xpos == PSK_XPOS_IN) && word != head) {
        word->upos = head->upos == PSK_UPOS_VERB || in_clause ? PSK_UPOS_SCONJ : PSK_UPOS_ADP;
        word->xpos = PSK_XPOS_IN;
    }
}

/* Words of inner phrases have their relations already, and wait only for their head. */
static void attach_words(Reader *reader, int first, int head, const gboolean *is_bare)
{
    PskWord *words = reader->words;
    int subject = -1;
    for (int i = reader->length - 1; i >= first; i--)
        if (words[i].head == UNATTACHED && !is_bare[i] &&
            (words[i].dep == PSK_DEP_NSUBJ || words[i].dep == PSK_DEP_NSUBJ_PASS))
            subject = i;
    for (int i = first; i < reader->length; i++) {
        if (words[i].head != UNATTACHED || i == head)
            continue;
        words[i].head = head;
        if (!is_bare[i])
            continue;
        agree_with_head(reader, &words[i], &words[head], i < subject);
        words[i].dep = find_relation(&words[i], &words[head], words[head].xpos == PSK_XPOS_VBN);
        if (words[i].upos == PSK_UPOS_NUM && i + 1 < reader->length && is_bare[i + 1] &&
            words[i + 1].upos == PSK_UPOS_NUM) {
            words[i].head = i + 1;
            words[i].dep = PSK_DEP_COMPOUND;
        }
    }
}

static PskDep read_relation(Reader *reader)
{
    g_autofree char *name = g_strndup(reader->at, strcspn(reader->at, " ()"));
    reader->at += strlen(name);
    for (guint i = 0; i < G_N_ELEMENTS(SHORT_RELATIONS); i++)
        if (g_str_equal(SHORT_RELATIONS[i].name, name))
            return SHORT_RELATIONS[i].dep;
    return psk_dep_from_name(name);
}

static int read_phrase(Reader *reader, int depth, GError **error);

static gboolean read_bracket(Reader *reader, int depth, GError **error)
{
    reader->at++;
    PskDep dep = read_relation(reader);
    if (dep == PSK_DEP_DEP || depth == MOST_WORDS)
        return psk_fail(error, PSK_ERROR_INPUT, "a bracket must start with a relation");
    int head = read_phrase(reader, depth + 1, error);
    if (head < 0)
        return FALSE;
    if (*reader->at != ')')
        return psk_fail(error, PSK_ERROR_INPUT, "a bracket is not closed");
    reader->at++;
    reader->words[head].dep = dep;
    return TRUE;
}

/* Returns the phrase's head, or -1 on failure. */
static int read_phrase(Reader *reader, int depth, GError **error)
{
    gboolean is_bare[MOST_WORDS] = {0};
    int first = reader->length;
    int head = -1;
    int best = 0;
    while (*(reader->at += strspn(reader->at, " ")) && *reader->at != ')') {
        int word = reader->length;
        gboolean is_bracket = *reader->at == '(';
        gboolean is_starred = FALSE;
        if (is_bracket ? !read_bracket(reader, depth, error)
                       : !read_word(reader, &is_starred, error))
            return -1;
        is_bare[word] = !is_bracket;
        int rating = is_starred ? G_MAXINT : rate_as_head(&reader->words[word]);
        if (!is_bracket && rating >= best) {
            head = word;
            best = rating;
        }
    }
    if (head < 0)
        psk_fail(error, PSK_ERROR_INPUT, "a phrase has no word of its own");
    else
        attach_words(reader, first, head, is_bare);
    return head;
}

static gboolean read_tree(Reader *reader, const char *line, GArray *trees, GError **error)
{
    memset(reader->words, 0, sizeof reader->words);
    reader->length = 0;
    reader->at = line;
    int root = read_phrase(reader, 0, error);
    if (root < 0)
        return FALSE;
    if (*reader->at)
        return psk_fail(error, PSK_ERROR_INPUT, "a bracket is closed that was not opened");
    reader->words[root].head = PSK_NO_HEAD;
    reader->words[root].dep = PSK_DEP_ROOT;
    PskExample tree = psk_example_copy(reader->arena, (PskExample){reader->words, reader->length});
    g_array_append_val(trees, tree);
    return TRUE;
}

gboolean psk_notation_parse(const char *text, const GArray *treebank, const PskWordNet *wordnet,
                            PskArena *arena, GArray *trees, GError **error)
{
    g_autoptr(GHashTable) usual_tags = find_usual_tags(treebank);
    g_autoptr(PskLemmatizer) lemmatizer = psk_lemmatizer_new(wordnet, "");
    Reader reader = {usual_tags, wordnet, lemmatizer, arena};
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (guint i = 0; lines[i]; i++) {
        const char *line = g_strstrip(lines[i]);
        if (*line && *line != '#' && !read_tree(&reader, line, trees, error)) {
            g_prefix_error(error, "line %u: ", i + 1);
            return FALSE;
        }
    }
    return TRUE;
}
