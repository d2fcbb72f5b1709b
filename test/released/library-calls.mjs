// Makes a recorded call of the library. fixtures/released/README.md describes the form.

/** A dictionary cannot be written in JSON, so `{ "parse": [ARGUMENTS] }` stands for one. */
function withDictionaries(library, args) {
  return args.map((arg) =>
    arg?.dict?.parse ? { ...arg, dict: library.parseDictionary(...arg.dict.parse) } : arg,
  );
}

function outcomeOf(action) {
  try {
    return { value: JSON.parse(JSON.stringify(action())) };
  } catch ({ name, code, message }) {
    return { error: { name, code, message } };
  }
}

/** The outcome of the call itself or, if it has `steps`, of each member of what it returned. */
export function callLibrary(library, { call, args, steps }) {
  const make = () => library[call](...withDictionaries(library, args));
  if (steps === undefined) return [outcomeOf(make)];
  const made = make();
  return steps.map(([member, ...values]) =>
    outcomeOf(() => (typeof made[member] === 'function' ? made[member](...values) : made[member])),
  );
}
