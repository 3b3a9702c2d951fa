/* The complements of a verb that become words of its template, and not arguments. */
#pragma once

#include "extract/valency.h"

/* A noun with "no" negates the phrase. */
void psk_wording_inline_noun(PskWording *phrase, const PskSyntax *tree, const PskNode *noun);

void psk_wording_add_particles(PskWording *phrase, const PskValency *valency);

/* What follows the object and is still the verb's: finds X "guilty", puts X "on hold", forces X "to
 * close". FALSE, with the phrase unchanged, if there is nothing that a template can hold. */
gboolean psk_wording_add_after_object(PskWording *phrase, const PskSyntax *tree,
                                      const PskValency *valency);
