// A worker has only one set of globals, so each run of a script is undone after it.

// Node has these too. A program may take any other lower-case name, such as `location`, for its own.
const SHARED = new Set(
  `globalThis undefined eval isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI
  encodeURIComponent escape unescape atob btoa structuredClone queueMicrotask performance constructor`.split(
    /\s+/,
  ),
);
const BUILT_IN =
  `Object Function Array Number Boolean String Symbol BigInt Math JSON Date RegExp Error Map Set
  WeakMap WeakSet Promise Reflect Int8Array Uint8Array Int16Array Uint16Array Int32Array Uint32Array
  Float64Array`.split(/\s+/);
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const { is, isExtensible } = Object;

export function hideBrowser() {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (/^[a-z]/.test(name) && !SHARED.has(name)) deleteProperty(scope, name);
    }
  }
}

/** Returns what puts the globals back as they are now, and tells whether it could. */
export function rememberGlobals() {
  const constructors = BUILT_IN.map((name) => Reflect.get(globalThis, name));
  /** @type {object[]} */
  const objects = [
    globalThis,
    ...constructors,
    ...constructors.flatMap((one) => one.prototype ?? []),
  ];
  const remembered = objects.map((object) => ({
    object,
    keys: ownKeys(object),
    known: new Set(ownKeys(object)),
    before: ownKeys(object).map(
      (key) => /** @type {PropertyDescriptor} */ (getOwnPropertyDescriptor(object, key)),
    ),
  }));
  // Plain loops, since the program may have replaced any method of an array.
  return () => {
    let whole = true;
    for (let i = 0; i < remembered.length; i++) {
      const { object, keys, known, before } = remembered[i];
      for (let k = 0; k < keys.length; k++) {
        const now = getOwnPropertyDescriptor(object, keys[k]);
        if (now && is(now.value, before[k].value) && now.get === before[k].get) continue;
        whole = defineProperty(object, keys[k], before[k]) && whole;
      }
      const present = ownKeys(object);
      for (let k = 0; k < present.length; k++) {
        if (!known.has(present[k])) whole = deleteProperty(object, present[k]) && whole;
      }
      whole &&= isExtensible(object);
    }
    return whole;
  };
}
