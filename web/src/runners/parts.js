// Loads a runtime's own files, which were written to be fetched, in a worker that cannot fetch.

/** Any address does, since only a file's name is looked at. */
export const NOWHERE = "https://runtime.invalid/";

/** @param {Parts} parts @param {string[]} scripts */
export async function install(parts, scripts) {
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(parts[name], {
      status: parts[name] ? 200 : 404,
      headers: { "Content-Type": type },
    });
  };
  for (const name of scripts) globalThis.eval(await parts[name].text());
}
