// Ranges for use inside a character class. `\p{…}` would take far longer to compile.

export const KANA = String.raw`\u3041-\u30ff`;
export const HAN = String.raw`\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\ud840-\ud888\udc00-\udfff`;
export const WIDE_PUNCTUATION = String.raw`\u3000-\u3004\u3008-\u303f\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff65`;
/** Japanese and Chinese, which put no spaces between their words. */
export const UNSPACED = String.raw`\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f`;
