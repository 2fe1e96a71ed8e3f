import type { ErrorObject } from 'ajv';
import { validateBook, validateLibrary } from '../../../schema/generated/validators.js';
import type { Validator } from '../parse/yaml-data.ts';

// Which keys a file with `use` may have is known only once its libraries have been read.

const isOtherKey = ({ keyword, instancePath }: ErrorObject): boolean =>
  keyword === 'additionalProperties' && instancePath === '';

function allowingOtherKeys(validate: Validator, ifItHas: string): Validator {
  const check: Validator = (data) => {
    validate(data);
    const mayHaveOthers = typeof data === 'object' && data !== null && !!Reflect.get(data, ifItHas);
    check.errors = (validate.errors ?? []).filter((error) => !mayHaveOthers || !isOtherKey(error));
    return check.errors.length === 0;
  };
  return check;
}

export const validateBookFile = allowingOtherKeys(validateBook, 'use');
export const validateLibraryFile = allowingOtherKeys(validateLibrary, 'name');

/** The keys that were let through, and those that the schema has. */
export function otherKeysIn(data: unknown, validate: Validator): { others: string[]; known: string[] } {
  validate(data);
  const errors = (validate.errors ?? []).filter(isOtherKey);
  return {
    others: errors.map(({ params }) => params.additionalProperty),
    known: Object.keys(errors[0]?.parentSchema?.properties ?? {}),
  };
}
