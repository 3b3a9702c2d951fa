#include "invented.h"

#include "../support/support.h"
#include "core/template.h"
#include "lexicon/file.h"

static PskPhrase intern(PskLexicon *lexicon, const char *template)
{
    static const struct {
        const char *word, *head, *root;
        PskPredicateKind kind;
        gboolean is_passive;
    } irregular[] = {
        {"resignation", "resignation", "resign", PSK_PREDICATE_NOUN},
        {"takeover", "takeover", "take", PSK_PREDICATE_NOUN},
        {"be sold", "sell", "sell", PSK_PREDICATE_VERB, TRUE},
    };
    PskPhrase phrase = test_make_phrase(template, NULL);
    PskPredicate predicate = *phrase.predicate;
    for (gsize i = 0; i < G_N_ELEMENTS(irregular); i++) {
        if (!strstr(template, irregular[i].word))
            continue;
        predicate = *test_build_phrase(template, irregular[i].head, irregular[i].kind,
                                       irregular[i].is_passive)
                         .predicate;
        predicate.root = irregular[i].root;
    }
    phrase.predicate = psk_predicate_table_intern(lexicon->predicates, &predicate, NULL);
    return phrase;
}

static void add_rule(PskLexicon *lexicon, const char *first, const char *second,
                     PskRuleRelation relation, PskType type)
{
    PskPhrase phrases[] = {intern(lexicon, first), intern(lexicon, second)};
    guint rank = lexicon->rules->len + 1;
    PskRule rule = {.id = psk_templates_get_id(first, second),
                    .rank = rank,
                    .predicates = {phrases[0].predicate, phrases[1].predicate},
                    .map = phrases[1].map,
                    .templates = {first, second},
                    .relation = relation,
                    .confidence = 1 - rank / 64.0,
                    .n_stories = 30 - rank,
                    .n_days = 20 - rank,
                    .types = {PSK_TYPE_ORGANIZATION, type},
                    .diverse = TRUE,
                    .args = {"Norvik", phrases[0].predicate->n_slots > 1 ? "Halden" : ""},
                    .common_args = {NULL, type == PSK_TYPE_THING ? "missile" : NULL}};
    g_array_append_val(lexicon->rules, rule);
}

/* A rule joins the first member to each of the others. */
static void add_sense(PskLexicon *lexicon, PskType type, const char *const *templates)
{
    guint rank = lexicon->senses->len + 1, n = g_strv_length((char **)templates);
    PskSense sense = {rank,
                      rank,
                      templates[0],
                      {PSK_TYPE_ORGANIZATION, type},
                      psk_arena_array(lexicon->arena, PskSenseMember, n),
                      n};
    for (guint i = 0; i < n; i++) {
        PskPhrase phrase = intern(lexicon, templates[i]);
        sense.members[i] = (PskSenseMember){phrase.predicate,   phrase.map,        templates[i],
                                            0.96875 - i / 32.0, PSK_RELATION_SAME, 30 - rank - i};
        if (i > 0)
            add_rule(lexicon, templates[0], templates[i], PSK_RELATION_SAME, type);
    }
    g_array_append_val(lexicon->senses, sense);
}

#define TEMPLATES(...) ((const char *const[]){__VA_ARGS__, NULL})

PskLexicon *invented_lexicon_new(void)
{
    PskLexicon *lexicon = psk_lexicon_new();
    add_sense(lexicon, PSK_TYPE_ORGANIZATION,
              TEMPLATES("{a0} buy {a1}", "{a0} snap up {a1}", "{a0}'s takeover of {a1}",
                        "{a1} be sold to {a0}"));
    add_sense(lexicon, PSK_TYPE_PERSON, TEMPLATES("{a0} fire {a1}", "{a0} sack {a1}"));
    add_sense(lexicon, PSK_TYPE_THING, TEMPLATES("{a0} launch {a1}", "{a0} fire {a1}"));
    add_sense(lexicon, PSK_TYPE_ANY,
              TEMPLATES("{a0} resign from {a1}", "{a0} step down from {a1}"));
    add_sense(lexicon, PSK_TYPE_ANY, TEMPLATES("{a0} resign", "{a0} step down"));
    add_rule(lexicon, "resignation of {a0}", "{a0} leave", PSK_RELATION_ENTAILS, PSK_TYPE_ANY);
    add_rule(lexicon, "{a0} open fire on {a1}", "{a0} shoot at {a1}", PSK_RELATION_SAME,
             PSK_TYPE_PERSON);
    add_rule(lexicon, "{a0} bankroll {a1}", "{a0} fund {a1}", PSK_RELATION_SAME, PSK_TYPE_ANY);
    add_rule(lexicon, "{a0} take lead over {a1}", "{a0} overtake {a1}", PSK_RELATION_SAME,
             PSK_TYPE_ANY);
    return lexicon;
}

char *invented_lexicon_write(gboolean with_examples)
{
    g_autoptr(PskLexicon) lexicon = invented_lexicon_new();
    g_autoptr(GBytes) bytes = psk_lexicon_pack(lexicon, with_examples);
    g_autofree char *path = test_scratch_path(PSK_LEXICON_FILE);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
    return g_path_get_dirname(path);
}
