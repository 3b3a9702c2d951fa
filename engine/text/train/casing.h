/* Changes the letter case of a training sentence in place. */
#pragma once

#include "text/train/example.h"

/* Takes the capital from the first word, unless it is a name's. */
void psk_uncapitalize(PskArena *arena, PskExample tree);

/* Gives the first word a capital, and at random a word after a colon. */
void psk_capitalize(const PskWorkshop *shop, PskExample tree);

/* Title Case in one of its house styles, with the given chance. Now and then all lower case, all
 * upper case, or one shouted word. */
void psk_vary_case(const PskWorkshop *shop, PskExample tree, double title_case_chance);
