// Asks the server.

import { t, translatedError } from "./language.js";

export async function ask(question, parameters = {}, signal = null) {
  let response;
  try {
    response = await fetch(`api/${question}?${new URLSearchParams(parameters)}`, { signal });
  } catch {
    throw new Error(t("The server does not answer. Is ruigo explore still running?"));
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(translatedError(answer.error));
  return answer;
}

let waiting = new AbortController();

/** Gives up the last slow question: a browser has only a few connections, and searches need one. */
export function askSlow(question, parameters) {
  waiting.abort();
  waiting = new AbortController();
  return ask(question, parameters, waiting.signal);
}
