#include "event/claim.h"

gboolean psk_claim_rules_admit(const PskClaimRules *rules, const PskProposition *proposition)
{
    PskPropositionFlags flags = proposition->flags;
    if (rules->extractor ? !(flags & rules->extractor) : flags & PSK_PROPOSITION_OVERRULED)
        return FALSE;
    gboolean rests_on_tree =
        flags & PSK_PROPOSITION_BY_TREE && rules->extractor != PSK_PROPOSITION_BY_PATTERN;
    return rests_on_tree || psk_usage_is_general(rules->usage, proposition->template);
}

static void add_claims(GArray *claims, const PskClaimRules *rules, PskCast *cast,
                       const PskDigest *article, const PskPassageDigest *sentence)
{
    const PskPassage *passage = sentence->passage;
    for (guint i = 0; i < passage->n_propositions; i++) {
        PskClaim claim = {article, sentence, &passage->propositions[i]};
        if (!psk_claim_rules_admit(rules, claim.proposition))
            continue;
        for (int slot = 0; slot < 2; slot++)
            claim.args[slot] = psk_cast_describe(cast, article->reading, passage->text,
                                                 &claim.proposition->args[slot]);
        if (claim.args[0].name.n_terms > 0 && claim.args[1].name.n_terms > 0 &&
            claim.args[0].literal != claim.args[1].literal)
            g_array_append_val(claims, claim);
    }
}

PskClaims *psk_claims_new(const PskClaimRules *rules, PskDay *day)
{
    PskDigest *digests = psk_digests_make(day->arena, rules->vocabulary, day, rules->boilerplate);
    g_autoptr(PskCast) cast = psk_cast_new(rules->entities);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(PskClaim));
    for (const PskDigest *article = digests; article < digests + day->n_readings; article++)
        for (guint p = 0; p < article->reading->n_passages; p++)
            if (!article->passages[p].is_boilerplate)
                add_claims(found, rules, cast, article, &article->passages[p]);

    PskClaims *claims = g_new0(PskClaims, 1);
    *claims = (PskClaims){.day = day, .digests = digests, .n_claims = found->len};
    claims->claims = (PskClaim *)(gpointer)g_array_free(found, FALSE);
    return claims;
}

void psk_claims_free(PskClaims *claims)
{
    psk_day_free(claims->day);
    g_free(claims->claims);
    g_free(claims);
}
