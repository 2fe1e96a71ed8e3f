/** Checks an imported file against the save's schema. It is large, so it loads only when it is needed. */
import { validateSave } from '../../schema/generated/validate-save.js';
import { provide } from '../book-data.ts';

provide(validateSave);
