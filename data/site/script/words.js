/* Matches words as people type them against phrases, which hold lemmas, and against names. */
/* exported readTyped, holdsAll, holdsWhole */

/**
 * @typedef {object} TypedWord
 * @property {string} text
 * @property {string[]} forms the text, and the lemmas that it may stand for
 * @property {boolean} isOptional an auxiliary, an article or a slot
 */

/**
 * As psk_dup_search_words() in the engine.
 * @param {string} text
 */
function splitWords(text) {
  const letters = [...text.normalize("NFKD").replace(/\p{M}/gu, "")];
  const plain = letters.map((letter) => letter.toLowerCase()).join("");
  return plain.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/**
 * As add_stems() in the engine, from the same data/words/endings.txt.
 * @param {string} word
 * @param {string[][]} lines
 */
function guessStems(word, lines) {
  return lines
    .filter(([form]) => form.startsWith("-") && word.endsWith(form.slice(1)))
    .flatMap(([form, listed]) =>
      listed.split(" ").map((instead) => word.slice(0, 1 - form.length) + instead.replace("-", "")),
    )
    .filter((stem) => stem.length > 1);
}

/**
 * The words that a match must have, and those that only make it a better one.
 * @param {string} text
 * @returns {Promise<{required: TypedWord[], all: TypedWord[]}>}
 */
async function readTyped(text) {
  const lines = (await loadRecord("x-forms")).split("\n").map((line) => line.split("\t"));
  const spelled = text.replace(/\{a[01]\}/g, " x ").replace(/\b\w+n['’]t\b/gi, "not");
  const all = splitWords(spelled).map((word) => {
    const meanings = lines.filter(([form]) => form === word).map(([, lemma]) => lemma);
    const isOptional = meanings.includes("") || word === "b";
    // Half of "bought" should not make "buy" vanish while it is being typed.
    const begun = lines.filter(([form]) => word.length > 3 && form.startsWith(word));
    const lemmas = [...meanings, ...begun.map(([, lemma]) => lemma)];
    const stems = isOptional ? [] : guessStems(word, lines);
    const forms = [word, ...lemmas, ...stems].filter(Boolean);
    return { text: word, forms: [...new Set(forms)], isOptional };
  });
  const required = all.filter((word) => !word.isOptional);
  return { required: required.length > 0 ? required : all, all };
}

/**
 * Whether each typed word begins one of the words, or is a form of one.
 * @param {TypedWord[]} typed
 * @param {string} words
 */
function holdsAll(typed, words) {
  const spaced = ` ${words} `;
  return typed.every(
    ({ text, forms }) =>
      spaced.includes(` ${text}`) || forms.some((form) => spaced.includes(` ${form} `)),
  );
}

/**
 * Whether each required word is one of the words, or a form of one.
 * @param {TypedWord[]} required
 * @param {string[]} words
 */
function holdsWhole(required, words) {
  return required.every(({ forms }) => forms.some((form) => words.includes(form)));
}
