/* Data augmentation: constructions that are common in headlines and rare in treebanks, made by
 * changing a clause. Each function returns a new tree, or the same one if it does not fit. */
#pragma once

#include "text/train/example.h"

/* "Man wins appeal" and "Driver jailed for fraud" make "Man jailed for fraud wins appeal". */
PskExample psk_augment_participle(const PskWorkshop *shop, PskExample tree, PskExample lender);

/* "Norvik cuts jobs" and "Airline closes base" make "Norvik cuts jobs, closes base". */
PskExample psk_augment_second_verb(const PskWorkshop *shop, PskExample tree, PskExample lender);

/* Puts one of the phrases in quotation marks: "Norvik rejects 'unfair' offer". */
PskExample psk_augment_quotes(const PskWorkshop *shop, PskExample tree);
