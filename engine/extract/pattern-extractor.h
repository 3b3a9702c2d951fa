/* Propositions from part-of-speech tags, by ReVerb's pattern (Fader, Soderland and Etzioni, 2011).
 *
 *     V | V P | V W* P     V = verb particle? adverb?
 *                          W = noun | adjective | adverb | pronoun | determiner
 *                          P = preposition | particle | "to"
 *
 * The longest match is taken at each verb, and matches that touch are joined. The arguments are the
 * nearest noun phrases on either side, passing over a relative pronoun. ReVerb's other test, that
 * the corpus shows the phrase with enough different arguments, needs the corpus and is left to the
 * caller. The tree is asked only for what ReVerb does not give: tense, voice, negation
 * and assertion. */
#pragma once

#include "extract/extractions.h"

void psk_extract_by_pattern(const PskSyntax *tree, PskExtractions *found);
