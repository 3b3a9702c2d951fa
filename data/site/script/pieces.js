/* Fetches records. The engine spreads them over pieces by the hashes of their keys. A piece is a
 * script that calls paraspike(), since a page that is opened from disk may load nothing else.
 *
 * The engine joins the files of this folder into one script, so they share a scope. */
/* exported ROOT, hashKey, loadRecord */

const SETTINGS = document.documentElement.dataset;
const ROOT = SETTINGS.root ?? "";

/** @type {Map<string, string>} */
const records = new Map();
/** @type {Map<number, Promise<void>>} */
const pieces = new Map();

window.paraspike = (piece) => {
  for (const [key, record] of Object.entries(piece)) records.set(key, record);
};

/**
 * As psk_hash_key() in the engine.
 * @param {string} key
 */
function hashKey(key) {
  let hash = 2166136261;
  for (const character of key.split(".")[0]) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 16777619);
  }
  return (hash ^ (hash >>> 16)) >>> 0;
}

/**
 * A piece that fails is forgotten, so that the next try asks for it again.
 * @param {number} number
 * @returns {Promise<void>}
 */
function fetchPiece(number) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${ROOT}site/pieces/${number}.js?${SETTINGS.stamp}`;
    script.onload = () => resolve();
    script.onerror = () => {
      pieces.delete(number);
      reject(new Error(`${script.src} could not be loaded`));
    };
    document.head.append(script);
  });
}

/**
 * Gives "" where the release has no such record.
 * @param {string} key
 */
async function loadRecord(key) {
  const number = hashKey(key) % Number(SETTINGS.pieces);
  if (!pieces.has(number)) pieces.set(number, fetchPiece(number));
  await pieces.get(number);
  return records.get(key) ?? "";
}
