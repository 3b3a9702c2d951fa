/* WordNet 3.0, read in place: the files are mapped, words are found by text/sorted-file.h and
 * synsets by their byte offsets. Loading costs nothing, a look-up about a microsecond, and any
 * number of threads may share one object.
 *
 * Lemmas may be given in any letter case. The words of a lemma are parted by spaces: "step down".
 */
#pragma once

#include <glib.h>

typedef enum {
    PSK_WORDNET_NOUN,
    PSK_WORDNET_VERB,
    PSK_WORDNET_ADJECTIVE,
    PSK_WORDNET_ADVERB,
    PSK_WORDNET_N_CLASSES,
} PskWordNetClass;

typedef enum {
    PSK_WORDNET_ANTONYM = '!',
    PSK_WORDNET_HYPERNYM = '@', /* of an instance too */
    PSK_WORDNET_ENTAILMENT = '*',
    PSK_WORDNET_CAUSE = '>',
    PSK_WORDNET_VERB_GROUP = '$',
    PSK_WORDNET_SIMILAR_TO = '&',
    PSK_WORDNET_DERIVATION = '+',
} PskWordNetRelation;

/* Unique across the word classes, and never 0. */
typedef guint32 PskSynset;

typedef struct PskWordNet PskWordNet;

/* From $WNSEARCHDIR, or else the folder that the build was configured with. */
PskWordNet *psk_wordnet_load(GError **error);
void psk_wordnet_free(PskWordNet *wordnet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskWordNet, psk_wordnet_free)

gboolean psk_wordnet_knows(const PskWordNet *wordnet, PskWordNetClass class, const char *lemma);

/* Writes up to `most` synsets, the commonest sense first, and returns how many it wrote. */
guint psk_wordnet_find_synsets(const PskWordNet *wordnet, PskWordNetClass class, const char *lemma,
                               PskSynset *synsets, guint most);

/* How often the lemma occurs in WordNet's tagged texts. `sense` counts from 1; 0 sums them all. */
guint psk_wordnet_count_tags(const PskWordNet *wordnet, PskWordNetClass class, const char *lemma,
                             guint sense);

/* The lemmas of which `form` is an irregular form: "bought" gives "buy". These two lists are never
 * NULL, and their words are in lower case. */
GStrv psk_wordnet_dup_irregular_bases(const PskWordNet *wordnet, PskWordNetClass class,
                                      const char *form);

/* The reverse, for all lemmas at once: a map from "go" to a GPtrArray of "gone" and "went". */
GHashTable *psk_wordnet_map_irregular_forms(const PskWordNet *wordnet, PskWordNetClass class);

/* The known lemmas of which `form` is an inflection, irregular ones first. */
GStrv psk_wordnet_dup_base_forms(const PskWordNet *wordnet, PskWordNetClass class,
                                 const char *form);

static inline PskWordNetClass psk_synset_get_class(PskSynset synset)
{
    return synset % PSK_WORDNET_N_CLASSES;
}

/* The number of the synset's lexicographer file, as in lexnames(5WN): 14 is noun.group, 15
 * noun.location, 18 noun.person, 28 noun.time, 32 verb.communication, 38 verb.motion. */
guint psk_wordnet_get_lexicographer_file(const PskWordNet *wordnet, PskSynset synset);

/* Writes up to `most` synsets that this one, or any of its words, points to. Returns how many. */
guint psk_wordnet_follow(const PskWordNet *wordnet, PskSynset synset, PskWordNetRelation relation,
                         PskSynset *targets, guint most);

/* The verb of the noun's commonest sense that has one: "acquire" for "acquisition". Or NULL. */
char *psk_wordnet_dup_derived_verb(const PskWordNet *wordnet, const char *noun);
