/* Fetches records from the shards that engine/release/site/shards.h describes.
 *
 * The engine joins the files of this folder into one script, so they share a scope. */
/* exported ROOT, hashKey, loadRecord */

const SETTINGS = document.documentElement.dataset;
const ROOT = SETTINGS.root ?? "";

/** @type {Map<number, Promise<Map<string, string>>>} */
const shards = new Map();
/** @type {Map<number, (deflated: string) => void>} */
const receivers = new Map();

window.paraspike = (number, deflated) => receivers.get(number)?.(deflated);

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
 * A shard that fails is forgotten, so that the next try asks for it again.
 * @param {number} number
 * @returns {Promise<string>}
 */
function fetchShard(number) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${ROOT}site/shards/${number}.js?${SETTINGS.stamp}`;
    // A shard has called paraspike() by the time that it has loaded, unless it is damaged.
    script.onload = script.onerror = () => {
      if (receivers.delete(number)) shards.delete(number);
      reject(new Error(`${script.src} could not be loaded`));
    };
    receivers.set(number, (deflated) => {
      receivers.delete(number);
      resolve(deflated);
    });
    document.head.append(script);
  });
}

/** @param {string} deflated */
async function readShard(deflated) {
  const binary = atob(deflated);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  const fields = (await new Response(stream).text()).split("\f");
  /** @type {Map<string, string>} */
  const records = new Map();
  for (let i = 1; i < fields.length; i += 2) records.set(fields[i - 1], fields[i]);
  return records;
}

/**
 * Gives "" where the release has no such record.
 * @param {string} key
 */
async function loadRecord(key) {
  const number = hashKey(key) % Number(SETTINGS.shards);
  if (!shards.has(number)) shards.set(number, fetchShard(number).then(readShard));
  return (await shards.get(number))?.get(key) ?? "";
}
