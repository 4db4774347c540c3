export const JAPANESE = new Map();
