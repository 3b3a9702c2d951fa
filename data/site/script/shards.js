/* Fetches records from the shards that engine/release/site/shards.h describes.
 *
 * The engine joins the files of this folder into one script, so they share a scope. */
/* exported ROOT, hashKey, loadRecord */

const SETTINGS = document.documentElement.dataset;
const ROOT = SETTINGS.root ?? "";
/** By the first letter of their keys. */
const SHARD_COUNTS = new Map(SETTINGS.shards?.split(" ").map((of) => [of[0], Number(of.slice(1))]));

/** @type {Map<string, Promise<Map<string, string>>>} */
const shards = new Map();
/** @type {Map<string, (deflated: string) => void>} */
const receivers = new Map();

window.paraspike = (name, deflated) => receivers.get(name)?.(deflated);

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
 * @param {string} name
 * @returns {Promise<string>}
 */
function fetchShard(name) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${ROOT}site/shards/${name}.js?${SETTINGS.stamp}`;
    // A shard has called paraspike() by the time that it has loaded, unless it is damaged.
    script.onload = script.onerror = () => {
      if (receivers.delete(name)) shards.delete(name);
      reject(new Error(`${script.src} could not be loaded`));
    };
    receivers.set(name, (deflated) => {
      receivers.delete(name);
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
  const count = SHARD_COUNTS.get(key[0]);
  if (!count) return "";
  const name = key[0] + (hashKey(key) % count);
  if (!shards.has(name)) shards.set(name, fetchShard(name).then(readShard));
  return (await shards.get(name))?.get(key) ?? "";
}
