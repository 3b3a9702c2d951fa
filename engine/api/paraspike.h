/* libparaspike: look up paraphrases and compare texts with a lexicon; import dated English news,
 * mine its paraphrases, and export a release.
 *
 * This is the whole installed interface, and later versions keep it. Calls block. One thread uses a
 * miner or a paraphraser at a time. A call that fails returns FALSE or NULL and sets a GError whose
 * message can be shown as it is. Text is UTF-8. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define PSK_PUBLIC __attribute__((visibility("default")))

/* A project file, and the settings with which it is worked on. */
typedef struct PskMiner PskMiner;

/* Opens the project, making it if there is none. A NULL path gives a temporary one. */
PSK_PUBLIC PskMiner *psk_miner_open(const char *path, GError **error);
PSK_PUBLIC void psk_miner_free(PskMiner *miner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskMiner, psk_miner_free)

/* The method that is mined, searched and exported, by its name in `paraspike mine --method`. The
 * default is "combined". */
PSK_PUBLIC gboolean psk_miner_set_method(PskMiner *miner, const char *name, GError **error);

/* A mine uses the weights that were last chosen for the project, or else learns them with its
 * labels; a notice says so where they are not the shipped ones. This chooses anew at the next mine:
 * the shipped weights, or with FALSE the learned ones. */
PSK_PUBLIC void psk_miner_use_shipped_weights(PskMiner *miner, gboolean shipped);

/* With FALSE, a mine judges by the project's news alone, without the shipped lexicon's counts. */
PSK_PUBLIC void psk_miner_use_prior(PskMiner *miner, gboolean use);

/* 0, the default, is every core. */
PSK_PUBLIC void psk_miner_set_threads(PskMiner *miner, guint threads);

/* Cancelling it, from any thread, fails an import, a mine or an export and leaves the project
 * whole. NULL, the default, is none. */
PSK_PUBLIC void psk_miner_set_cancellable(PskMiner *miner, GCancellable *cancellable);

/* `progress` hears how far a stage is; `total` is 0 where that is not known. `notice` hears of what
 * does not stop a call, such as a skipped record. Both run on the calling thread, and may be NULL.
 */
PSK_PUBLIC void psk_miner_set_callbacks(PskMiner *miner,
                                        void (*progress)(const char *stage, guint64 done,
                                                         guint64 total, gpointer user_data),
                                        void (*notice)(const char *message, gpointer user_data),
                                        gpointer user_data);

/* Adds a file or a folder. What the project already has is not added again. */
PSK_PUBLIC gboolean psk_miner_import(PskMiner *miner, const char *path, GError **error);
PSK_PUBLIC gboolean psk_miner_mine(PskMiner *miner, GError **error);

/* Writes the pairs that are more likely right than wrong, or all where the method is not
 * calibrated. `folder` must be missing, empty or an earlier release. */
PSK_PUBLIC gboolean psk_miner_export(PskMiner *miner, const char *folder, GError **error);

/* Pairs of templates, best first. The list does not need its miner. */
typedef struct PskPairList PskPairList;

/* The pairs of a phrase, given as a template or as in the news ("bought"), each with the phrase as
 * its first template. A NULL phrase gives the whole ranking. Unlike a release, the list holds
 * pairs of any confidence. */
PSK_PUBLIC PskPairList *psk_miner_find(PskMiner *miner, const char *phrase, GError **error);
PSK_PUBLIC void psk_pair_list_free(PskPairList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPairList, psk_pair_list_free)

PSK_PUBLIC guint psk_pair_list_get_length(const PskPairList *list);

/* Such as "{a0} buy {a1}" or "{a0}'s takeover of {a1}". The two templates of a pair have the same
 * slots, which may be {a0} alone: "{a0} die" and "death of {a0}". `side` is 0 or 1. The list owns
 * the string. */
PSK_PUBLIC const char *psk_pair_list_get_template(const PskPairList *list, guint pair, guint side);

/* The chance that the pair is right, or NAN where the method is not calibrated. */
PSK_PUBLIC double psk_pair_list_get_confidence(const PskPairList *list, guint pair);

/* The number of events that support it. */
PSK_PUBLIC guint psk_pair_list_get_n_events(const PskPairList *list, guint pair);

/* A lexicon, in which to look up phrases and with which to compare texts. It needs no project. */
typedef struct PskParaphraser PskParaphraser;

/* `path` is a release's folder, or NULL for the shipped lexicon. */
PSK_PUBLIC PskParaphraser *psk_paraphraser_open(const char *path, GError **error);
PSK_PUBLIC void psk_paraphraser_free(PskParaphraser *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskParaphraser, psk_paraphraser_free)

/* Compares two headlines or sentences. Sets the chance that both report one event, and the chance
 * that the first implies the second; either pointer may be NULL. Returns the predicates that were
 * aligned, each with the first text's as its first template, and with 0 events. */
PSK_PUBLIC PskPairList *psk_paraphraser_compare(PskParaphraser *self, const char *text1,
                                                const char *text2, double *same_event,
                                                double *entails, GError **error);

/* Rules, as in a release's lexicon.tsv. The list owns its strings, and does not need its maker. */
typedef struct PskRuleList PskRuleList;

/* The rules of a word in any inflection, a phrase ("step down", "A fire B") or a headline. Those of
 * the phrase itself come before those that only hold its words, and each lot is in order of rank.
 */
PSK_PUBLIC PskRuleList *psk_paraphraser_look_up(PskParaphraser *self, const char *phrase,
                                                GError **error);
PSK_PUBLIC void psk_rule_list_free(PskRuleList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskRuleList, psk_rule_list_free)

PSK_PUBLIC guint psk_rule_list_get_length(const PskRuleList *list);

/* `side` is 0 or 1, and the phrase may be on either. */
PSK_PUBLIC const char *psk_rule_list_get_template(const PskRuleList *list, guint rule, guint side);

/* "same", or "entails" where the first template implies the second. */
PSK_PUBLIC const char *psk_rule_list_get_relation(const PskRuleList *list, guint rule);
PSK_PUBLIC double psk_rule_list_get_confidence(const PskRuleList *list, guint rule);
PSK_PUBLIC guint psk_rule_list_get_n_stories(const PskRuleList *list, guint rule);

/* What usually fills slot 0 or 1, such as "person" or "any"; "" where there is no such slot. */
PSK_PUBLIC const char *psk_rule_list_get_type(const PskRuleList *list, guint rule, guint slot);

/* The name of a sense that holds both templates, which is its most central template, or NULL. */
PSK_PUBLIC const char *psk_rule_list_get_sense(const PskRuleList *list, guint rule);

#undef PSK_PUBLIC

G_END_DECLS
