/* Builds the record of a predicate from its words. */
#pragma once

#include "core/predicate.h"

/* The function words of data/words/template-words.txt. Read-only once made. */
typedef struct PskPredicateBuilder PskPredicateBuilder;

PskPredicateBuilder *psk_predicate_builder_new(GError **error);
void psk_predicate_builder_free(PskPredicateBuilder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPredicateBuilder, psk_predicate_builder_free)

/* A hash of the word list. */
guint64 psk_predicate_builder_get_stamp(const PskPredicateBuilder *builder);

/* `words` are the predicate's in their order, with "{a0}" and "{a1}" for its slots. The record
 * keeps the pointers to them, and to `head`. */
const PskPredicate *psk_predicate_build(const PskPredicateBuilder *builder, PskPredicateKind kind,
                                        gboolean is_passive, const char *const *words,
                                        guint n_words, const char *head, PskArena *arena);

/* For an event noun, whose words are "[{a0}'s | no] NOUN [PREPOSITION SLOT]". `verb` is its root,
 * with "_" before any particle, and `roles` has one for each slot. */
const PskPredicate *psk_predicate_build_noun(const PskPredicateBuilder *builder,
                                             const char *const *words, guint n_words,
                                             const char *verb, const PskSlotRole *roles,
                                             PskArena *arena);
