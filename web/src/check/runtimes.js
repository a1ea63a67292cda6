// The files of the Python and C++ runtimes, which only the site has. Each is fetched from beside the
// page when it is first needed, and kept.
import { element } from "../dom.js";
import { say } from "../words.js";

const CACHE = "tessera.runtimes";
// A download that brings nothing for so long has hung.
const STALL_MS = 30_000;

/** @type {Manifest} */
const manifest = JSON.parse(element("runtimes").textContent ?? "");

/** @param {CodeLanguage} language */
export function canCheck(language) {
  if (["java", "csharp", "kotlin"].includes(language)) return false;
  const runtime = language === "python" ? "python" : "clang";
  return language === "javascript" || (runtime in manifest && location.protocol !== "file:");
}

/** There is none on plain HTTP or in some private windows, where the browser's own cache serves. */
async function openCache() {
  try {
    const cache = await caches.open(CACHE);
    const current = Object.values(manifest).flatMap((files) => files.map(({ path }) => path));
    const own = new URL("runtimes/", location.href).href;
    for (const { url } of await cache.keys()) {
      if (url.startsWith(own) && !current.some((path) => url.endsWith(path))) cache.delete(url);
    }
    return cache;
  } catch {
    return null;
  }
}

/** @param {string} path @param {AbortSignal} signal @param {(bytes: number) => void} onBytes */
async function download(path, signal, onBytes) {
  const response = await fetch(path, { signal });
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

/** Throws if the file is cut or damaged. @param {Blob} packed */
const unpacked = (packed) =>
  new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();

/**
 * @param {Runtime} runtime
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onProgress In bytes, and only while downloading.
 * @returns {Promise<Parts>}
 */
export async function partsOf(runtime, signal, onProgress) {
  const files = manifest[runtime] ?? [];
  const cache = files.length > 0 ? await openCache() : null;
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const stall = new AbortController();
  let timer = 0;
  /** @param {number} more */
  function advance(more) {
    onProgress((done += more), total);
    clearTimeout(timer);
    timer = window.setTimeout(() => stall.abort(new Error(say("download_hung"))), STALL_MS);
  }
  const parts = files.map(async ({ name, path, bytes }) => {
    const kept = await cache
      ?.match(path)
      .then(async (response) => response && unpacked(await response.blob()))
      .catch(() => null);
    if (kept) {
      done += bytes;
      return [name, kept];
    }
    advance(0);
    const packed = await download(path, AbortSignal.any([signal, stall.signal]), advance);
    const part = await unpacked(packed);
    await cache?.put(path, new Response(packed)).catch(() => {}); // The disk may be full.
    return [name, part];
  });
  try {
    return Object.fromEntries(await Promise.all(parts));
  } catch (error) {
    throw stall.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}
