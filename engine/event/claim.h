/* Claims: the propositions of a day that count as news, each with its source and its entities. */
#pragma once

#include "event/entity.h"
#include "event/usage.h"
#include "story/digest.h"

typedef struct {
    const PskDigest *article;
    const PskPassageDigest *sentence;
    const PskProposition *proposition;
    PskEntity args[2];
} PskClaim;

/* The argument's reduced words, which are not terminated. */
static inline const char *psk_claim_get_argument(const PskClaim *claim, int slot, gsize *length)
{
    *length = psk_span_length(claim->proposition->args[slot].core);
    return claim->sentence->passage->text + claim->proposition->args[slot].core.start;
}

/* Whether it comes after the first sentence of a lead. */
static inline gboolean psk_claim_is_late(const PskClaim *claim)
{
    return claim->sentence > claim->article->passages &&
           claim->sentence[-1].passage->kind == PSK_PASSAGE_LEAD;
}

typedef struct {
    const PskVocabulary *vocabulary;
    const PskEntityReader *entities;
    const PskBoilerplate *boilerplate;
    const PskUsage *usage;
    /* PSK_PROPOSITION_BY_PATTERN or PSK_PROPOSITION_BY_TREE for that extractor alone, or 0. */
    PskPropositionFlags extractor;
} PskClaimRules;

/* Whether the proposition comes from the rules' extractor and meets the lexical constraint. */
gboolean psk_claim_rules_admit(const PskClaimRules *rules, const PskProposition *proposition);

typedef struct {
    PskDay *day;
    PskDigest *digests;
    PskClaim *claims; /* in the order of the day's readings */
    guint n_claims;
} PskClaims;

/* Takes the day. */
PskClaims *psk_claims_new(const PskClaimRules *rules, PskDay *day);
void psk_claims_free(PskClaims *claims);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskClaims, psk_claims_free)
