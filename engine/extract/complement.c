#include "extract/complement.h"

#include "extract/argument.h"
#include "extract/negation.h"
#include "extract/role.h"
#include "extract/verb.h"

void psk_wording_inline_noun(PskWording *phrase, const PskSyntax *tree, const PskNode *noun)
{
    psk_wording_add_noun(phrase, tree, noun);
    psk_wording_negate_by(phrase, psk_node_find_negative_determiner(noun));
}

void psk_wording_add_particles(PskWording *phrase, const PskValency *valency)
{
    for (guint i = 0; i < G_N_ELEMENTS(valency->particles) && valency->particles[i]; i++)
        psk_wording_add(phrase, PSK_WORDING_FORM, valency->particles[i]);
}

/* forces X "to close", lets X "use app" */
static gboolean add_caused_action(PskWording *phrase, const PskSyntax *tree, const PskNode *verb)
{
    PskValency valency = psk_valency_read(tree, verb);
    gboolean has_noun = valency.object && psk_role_can_inline(valency.object);
    gboolean has_adjective = valency.result && !psk_node_is_nominal(valency.result);
    if (verb->xpos != PSK_XPOS_VB || valency.open || valency.has_clause || valency.is_ill_formed ||
        (verb->classes & PSK_WORD_LIGHT_VERB && !has_noun && !has_adjective &&
         !valency.particles[0]))
        return FALSE;
    if (psk_node_find_negation(verb))
        psk_wording_add(phrase, PSK_WORDING_NOT, NULL);
    psk_wording_add_marker(phrase, verb);
    psk_wording_add(phrase, PSK_WORDING_LEMMA, verb);
    psk_wording_add_particles(phrase, &valency);
    if (has_noun)
        psk_wording_inline_noun(phrase, tree, valency.object);
    if (has_adjective)
        psk_wording_add(phrase, PSK_WORDING_FORM, valency.result);
    if ((valency.object && !has_noun) || valency.n_obliques > 0)
        phrase->flags |= PSK_PROPOSITION_PARTIAL;
    return TRUE;
}

gboolean psk_wording_add_after_object(PskWording *phrase, const PskSyntax *tree,
                                      const PskValency *valency)
{
    const PskNode *oblique = valency->n_obliques > 0 ? valency->obliques[0] : NULL;
    if (valency->result && !psk_node_is_nominal(valency->result)) {
        psk_wording_add(phrase, PSK_WORDING_FORM, valency->result);
    } else if (valency->result && psk_role_can_inline(valency->result)) {
        psk_wording_inline_noun(phrase, tree, valency->result);
    } else if (oblique && valency->predicate->classes & PSK_WORD_LIGHT_VERB &&
               psk_role_is_idiom(tree, psk_node_find_preposition(oblique), oblique)) {
        psk_wording_add_preposition(phrase, oblique);
        psk_wording_inline_noun(phrase, tree, oblique);
    } else {
        return valency->open && valency->predicate->classes & PSK_WORD_CAUSATIVE &&
               add_caused_action(phrase, tree, valency->open);
    }
    return TRUE;
}
